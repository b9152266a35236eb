use super::practice::FolderArg;
use super::{App, Exit};
use crate::source::Result;
use crate::ui::Ui;

/// Enseña la solución de una práctica, sin tocar tus ficheros
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    pub folder: FolderArg,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let guide = args.folder.guide(ui, app)?;
    ui.markdown(&guide.solution()?).map(|()| Exit::Fine)
}
