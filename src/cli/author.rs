//! `camino autor`: one file per subcommand.

mod class;

mod export;
mod import;
mod new;

mod preview;

mod review;
mod review_figures;

mod verify;

use std::path::Path;

use clap::Subcommand;

use super::{App, Exit};
use crate::course::{Files, MANIFEST_PATH};
use crate::source::Result;
use crate::ui::Ui;

/// Herramientas para quien escribe un curso o da clase con él
///
/// Trabajan con el curso de --curso; si no, con el de la carpeta actual; y si no, con el incluido.
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(name = "nuevo")]
    New(new::Args),
    #[command(name = "revisar")]
    Review(review::Args),
    #[command(name = "vista")]
    Preview(preview::Args),
    #[command(name = "verificar")]
    Verify(verify::Args),
    #[command(name = "importar")]
    Import(import::Args),
    #[command(name = "exportar")]
    Export(export::Args),
    #[command(name = "clase")]
    Class(class::Args),
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let here = (matches!(app.course.files(), Files::Bundled) && Path::new(MANIFEST_PATH).is_file())
        .then(|| app.with_course(Path::new(".")))
        .transpose()?;
    let app = here.as_ref().unwrap_or(app);
    match &args.command {
        Command::New(args) => new::run(ui, app, args),
        Command::Review(args) => review::run(ui, app, args),
        Command::Preview(args) => preview::run(ui, app, args),
        Command::Verify(args) => verify::run(ui, app, args),
        Command::Import(args) => import::run(ui, app, args),
        Command::Export(args) => export::run(ui, app, args),
        Command::Class(args) => class::run(ui, app, args),
    }
}
