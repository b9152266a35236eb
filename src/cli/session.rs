use std::path::PathBuf;

use super::{App, Exit, app};
use crate::lab::Stage;
use crate::practice::Folder;
use crate::source::Result;
use crate::ui::Ui;
use crate::ui::desk::Desk;

/// Abre la sesión simulada: una simulación, sin modelo, que enseña cada petición
///
/// Acepta mensajes, /context, /clear, /compact, /leer RUTA y /NOMBRE para una skill. Solo lee ficheros: no ejecuta herramientas ni hooks, y no usa la red.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Una carpeta de prácticas o un proyecto tuyo; si no la indicas, la actual
    #[arg(value_name = "CARPETA", default_value = ".")]
    pub folder: PathBuf,
}

pub(super) fn run(ui: &mut Ui, _app: &App, args: &Args) -> Result<Exit> {
    Desk::session(stage(&args.folder)?, super::is_command)?.run(ui).map(|_| Exit::Fine)
}

/// What a session opened at `path` sees: in a practice folder its own two folders, elsewhere the student's.
pub(super) fn stage(path: &std::path::Path) -> Result<Stage> {
    Ok(match Folder::holding(path)? {
        Some(folder) => folder.stage_at(path),
        None => Stage { place: app::own_place(path)?, trace: None },
    })
}
