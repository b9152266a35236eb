//! From a lesson to its practice folder, and from a practice folder to its course.

use std::path::{Path, PathBuf};

use super::App;
use crate::course::Files;
use crate::practice::Folder;
use crate::source::{Problem, Result, file};

/// In the course's store, and not in the practice folder, which may come from someone else.
const COURSE_PATH: &str = "carpeta.txt";

pub(super) fn remember_course(app: &App) -> Result<()> {
    let Files::Folder { root, .. } = app.course.files() else { return Ok(()) };
    file::write_atomic(&app.store_folder()?.join(COURSE_PATH), root.to_string_lossy().as_bytes())
}

/// The course of the practice folder that holds `path`, if it is still where it was last practised from.
pub(super) fn course_at(app: &App, path: &Path) -> Option<App> {
    let key = Folder::holding(path).ok()??.identity().ok()?.0;
    let key = key.filter(|key| key.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'))?;
    let root = file::read_text(&app.store_folder_of(Some(key.clone())).ok()?.join(COURSE_PATH), file::UTF_8).ok()?;
    let found = app.with_course(Path::new(&root)).ok()?;
    (found.course_key().ok()? == Some(key)).then_some(found)
}

/// `path` itself, unless nothing has that name and it is the id of a lesson with an exercise.
pub(super) fn folder_named(app: &App, path: &Path) -> Result<PathBuf> {
    let Some(id) = path.to_str().filter(|id| !path.exists() && app.course.has_exercise(id)) else {
        return Ok(path.to_owned());
    };
    let history = app.store()?.history()?;
    history.folders(id).iter().find(|folder| folder.is_dir()).cloned().ok_or_else(|| {
        Problem::new(format!("Aún no tienes la carpeta de la práctica {id}."))
            .cure(format!("Créala con: camino practicar {id}"))
    })
}
