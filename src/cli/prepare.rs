use std::path::PathBuf;
use std::process::Command;

use super::practice::FolderArg;
use super::{App, Exit, trust};
use crate::course::needs::Needs;
use crate::lab::python;
use crate::practice::Folder;
use crate::source::{IoContext, Problem, Result};
use crate::ui::Ui;

/// Instala lo que necesita una práctica en el entorno de Python del curso
///
/// El entorno es uno para todas las prácticas y no toca el Python de tu sistema. Es la única orden de camino que descarga algo.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Una lección, como 1.1, o su carpeta de prácticas; si no la indicas, la carpeta actual
    #[arg(value_name = "LECCIÓN", default_value = ".")]
    target: String,
    /// Instala lo de todas las prácticas, para trabajar después sin red
    #[arg(long = "todo")]
    everything: bool,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let path = PathBuf::from(&args.target);
    let needs = if args.everything {
        Needs::everything(app.course.files())?
    } else if !path.is_dir() || app.course.has_exercise(&args.target) {
        app.course.exercise(&args.target)?.needs
    } else if Folder::holding(&path)?.is_some() {
        FolderArg { path }.open(app)?.1.needs
    } else {
        return Err(Problem::new("Esta no es una carpeta de prácticas.").cure("Indica la lección, o añade --todo."));
    };
    let kit = app.kit()?;
    if needs.python {
        trust::ensure(ui, app)?;
        if !kit.python.exists() {
            ui.say(&format!("Creando el entorno de Python en {}", kit.python.0.display()))?;
            let cure = "En Debian y Ubuntu, instala antes el paquete python3-venv.";
            // Half an environment would pass for a whole one.
            step(ui, kit.python.creation()?, cure)
                .inspect_err(|_| drop(std::fs::remove_file(kit.python.interpreter())))?;
        }
        let lacking = kit.python.lacks(&needs);
        if !lacking.is_empty() {
            ui.say(&format!("Instalando {}…", python::download(&lacking)))?;
            step(ui, kit.python.installation(&lacking), "Revisa tu conexión y repite.")?;
        }
    }
    kit.missing(&needs).into_iter().next().map_or(Ok(()), Err)?;
    ui.say("Todo listo.").map(|()| Exit::Fine)
}

fn step(ui: &mut Ui, mut command: Command, cure: &str) -> Result<()> {
    ui.flush()?;
    if command.status().trying("ejecutar", command.get_program())?.success() {
        return Ok(());
    }
    Err(Problem::new("Python no ha podido terminar.").cure(cure))
}
