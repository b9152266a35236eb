//! `camino autor`: one file per subcommand.

mod preview;

use clap::Subcommand;

use super::{App, Exit};
use crate::source::Result;
use crate::ui::Ui;

/// Herramientas para quien escribe un curso o da clase con él
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(name = "vista")]
    Preview(preview::Args),
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    match &args.command {
        Command::Preview(args) => preview::run(ui, app, args),
    }
}
