use super::practice::FolderArg;
use super::{App, Exit};
use crate::source::Result;
use crate::ui::Ui;

/// Da una pista para el paso en que estás; repítela para otra más clara
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    pub folder: FolderArg,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let guide = args.folder.guide(ui, app)?;
    ui.blocks(&[guide.hint()?]).map(|()| Exit::Fine)
}
