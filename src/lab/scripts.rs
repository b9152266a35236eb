//! An exercise's Python, set up to run: copied to a temporary folder, beside the module that all of them share.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::{Kit, python};
use crate::course::exercise::file_path;
use crate::course::{Course, Exercise};
use crate::source::{IoContext, Result};

const MODULE: (&str, &str) = ("practica.py", include_str!("practica.py"));

/// The folder lasts as long as this does.
pub struct Scripts(TempDir);

impl Scripts {
    /// Takes the files directly in the exercise's folder: the scripts, and any data that they read.
    pub fn unpack(course: &Course, exercise: &Exercise) -> Result<Self> {
        let folder = crate::source::file::temporary_folder()?;
        let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).trying("escribir", name);
        let home = file_path(exercise.id(), "");
        for path in course.files().list(home.trim_end_matches('/'))? {
            write(&path[home.len()..], &course.files().bytes(&path)?)?;
        }
        write(MODULE.0, MODULE.1.as_bytes())?;
        Ok(Self(folder))
    }

    /// `job` is `comprobar` or `guion`. The script, and what it starts, get no credential of the student's.
    pub fn command(&self, kit: &Kit, job: &str) -> Result<Command> {
        if !kit.python.exists() {
            return Err(python::not_ready(&[]));
        }
        let mut command = super::launch::sealed(kit.python.interpreter(), kit, self.0.path());
        command.args(["-E", "-B", "-X", "utf8", MODULE.0, job]).current_dir(self.0.path());
        Ok(command)
    }
}
