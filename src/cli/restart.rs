use super::practice::FolderArg;
use super::{App, Exit};
use crate::source::Result;
use crate::ui::Ui;

/// Deja una práctica como al principio, y guarda aparte lo que tenías
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    pub folder: FolderArg,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let mut guide = args.folder.guide(ui, app)?;
    ui.blocks(&[guide.restart()?]).map(|()| Exit::Fine)
}
