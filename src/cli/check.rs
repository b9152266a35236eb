use super::practice::FolderArg;
use super::{App, Exit};
use crate::source::Result;
use crate::ui::Ui;

/// Comprueba los pasos de una práctica
///
/// Termina con 0 si está completa y con 1 si falta algo.
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    pub folder: FolderArg,
    /// Da por visto un paso que no se puede observar, o que has hecho con tu propio claude
    #[arg(long = "confirmar", value_name = "PASO", value_delimiter = ',')]
    confirm: Vec<usize>,
    /// Escribe solo JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    ui.outlive_reader();
    let mut guide = args.folder.guide(ui, app)?;
    args.confirm.iter().try_for_each(|&step| guide.folder.confirm(&guide.exercise, step))?;
    if args.confirm.is_empty() {
        guide.record()?
    } else {
        guide.check()?
    }
    if args.json {
        ui.json(&guide.report)?;
    } else {
        ui.blocks(&guide.overview())?;
        ui.blank()?;
        match guide.report.current() {
            Some(step) => ui.blocks(&[guide.step_text(step.number)])?,
            None => ui.say("Práctica completa. Sigue el curso con: camino")?,
        }
    }
    Ok(if guide.report.complete { Exit::Fine } else { Exit::Failed })
}
