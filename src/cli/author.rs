//! `camino autor`: one file per subcommand.

mod class;

mod preview;

mod review;
mod review_figures;

mod verify;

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
    #[command(name = "revisar")]
    Review(review::Args),
    #[command(name = "vista")]
    Preview(preview::Args),
    #[command(name = "verificar")]
    Verify(verify::Args),
    #[command(name = "clase")]
    Class(class::Args),
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    match &args.command {
        Command::Review(args) => review::run(ui, app, args),
        Command::Preview(args) => preview::run(ui, app, args),
        Command::Verify(args) => verify::run(ui, app, args),
        Command::Class(args) => class::run(ui, app, args),
    }
}
