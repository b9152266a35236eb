mod input;
mod install;
mod position;
mod session;

use clap::{CommandFactory, Subcommand};

pub(super) use self::position::position;
use super::{App, Cli, Exit};
use crate::resume::Hook;
use crate::source::Result;
use crate::ui::Ui;

/// Hooks para que cada sesión de Claude Code retome el trabajo
///
/// Empieza por «camino hook instalar» en la carpeta de tu proyecto.
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    #[command(name = "instalar")]
    Install(install::InstallArgs),
    #[command(name = "quitar")]
    Remove(install::RemoveArgs),
    /// Escribe el contexto con el que empieza una sesión (SessionStart)
    #[command(name = "inicio")]
    Start,
    /// Guarda .camino/checkpoint.json tras un turno (Stop)
    #[command(name = "parada")]
    Stop,
}

/// `app` is `None` when the course cannot be opened, which must not stop a hook.
pub(super) fn run(ui: &mut Ui, app: Option<&App>, args: &Args) -> Result<Exit> {
    match &args.action {
        Action::Install(args) => install::install(ui, args)?,
        Action::Remove(args) => install::remove(ui, args)?,
        Action::Start => session::run(ui, app, Hook::Start),
        Action::Stop => session::run(ui, app, Hook::Stop),
    }
    Ok(Exit::Fine)
}

/// Whether the client may be the caller, even if the command line cannot be parsed. Exit 2 would block its session.
pub(super) fn may_be_a_hook() -> bool {
    let cli = Cli::command();
    let mut words = std::env::args_os().skip(1).skip_while(|word| cli.find_subcommand(word).is_none());
    words.next().is_some_and(|command| command == "hook") && !words.any(|word| word == "instalar" || word == "quitar")
}
