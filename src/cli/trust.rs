//! A course from a folder is someone else's input: nothing of it runs until the user says so.

use super::App;
use crate::course::{Files, experiment};
use crate::source::spanish::fold;
use crate::source::{Problem, Result, file, fingerprint};
use crate::ui::Ui;

/// In the course's store. It holds the fingerprint of what was accepted.
const ACCEPTED: &str = "confianza.txt";

/// Asks once, and again whenever the course's scripts, templates or experiments change.
pub(super) fn ensure(ui: &mut Ui, app: &App) -> Result<()> {
    let files = app.course.files();
    let Files::Folder { root, .. } = files else { return Ok(()) };
    let paths = [files.walk("sandbox-templates")?, files.walk(&experiment::folder())?];
    let prints = paths.concat().into_iter().map(|path| Ok(fingerprint([path.as_bytes(), &files.bytes(&path)?])));
    let print = fingerprint(prints.collect::<Result<Vec<_>>>()?);
    let path = app.store_folder()?.join(ACCEPTED);
    let accepted = file::read_text(&path, file::UTF_8).ok();
    if accepted.as_ref() == Some(&print) {
        return Ok(());
    }
    let warning = format!(
        "El curso de {} {}puede ejecutar cualquier programa con tus permisos.",
        root.display(),
        if accepted.is_some() { "ha cambiado, y " } else { "" }
    );
    if !app.trust {
        if !ui.is_attended() {
            return Err(Problem::new(warning).cure("Si confías en quien lo ha escrito, añade --confiar."));
        }
        ui.say(&warning)?;
        let answer = ui.ask("¿Confías en quien lo ha escrito? (s/N) ")?.unwrap_or_default();
        if !matches!(fold(&answer).as_str(), "s" | "si") {
            return Err(Problem::new("No se ha ejecutado nada.").cure("Puedes leer sus lecciones con: camino leer"));
        }
    }
    file::write_atomic(&path, print.as_bytes())
}
