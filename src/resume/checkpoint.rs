//! `.camino/checkpoint.json`: where the last turn left the repository.

use std::fs::{self, File};
use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::project::FOLDER;
use super::{GitStatus, Project, notes};
use crate::source::{IoContext, Problem, Result};

pub(super) const NAME: &str = "checkpoint.json";
pub(super) const IGNORE_FILE: (&str, &str) = (".gitignore", "checkpoint.json\n.tmp*\n");
const FORMAT: u32 = 1;

#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Checkpoint {
    formato: u32,
    /// RFC 3339, in UTC.
    #[serde(rename = "fecha")]
    pub(super) time: String,
    #[serde(rename = "sesion")]
    session: Option<String>,
    /// `None` without git.
    pub(super) git: Option<GitStatus>,
}

impl Checkpoint {
    pub fn new(time: String, session: Option<String>, git: Option<GitStatus>) -> Self {
        Self { formato: FORMAT, time, session, git }
    }

    /// One that is damaged, or of a later format, counts as none: the next turn replaces it.
    pub(super) fn read(project: &Project, notices: &mut Vec<Problem>) -> Option<Self> {
        let path = project.file(NAME);
        let checkpoint = serde_json::from_str::<Self>(&notes::text(&path, notices)?).ok();
        checkpoint.filter(|checkpoint| checkpoint.formato == FORMAT).or_else(|| {
            notices.push(Problem::new("No se entiende.").cure("El próximo turno lo reescribe.").in_file(path));
            None
        })
    }

    /// Unlike `write_atomic`, it does not wait for the disk, since every turn writes another. And it follows no
    /// link, since a cloned project could point one at any file of the user's.
    pub fn write(&self, project: &Project) -> Result<()> {
        let (folder, path) = (project.root.join(FOLDER), project.file(NAME));
        if folder.is_symlink() {
            return Err(Problem::new("Es un enlace, y el hook solo escribe dentro del proyecto.")
                .cure("Cámbialo por una carpeta.")
                .in_file(folder));
        }
        let write = || -> io::Result<()> {
            fs::create_dir_all(&folder)?;
            if let Ok(mut ignore) = File::create_new(folder.join(IGNORE_FILE.0)) {
                ignore.write_all(IGNORE_FILE.1.as_bytes())?;
            }
            let mut draft = tempfile::Builder::new().make_in(&folder, |draft| File::create_new(draft))?;
            draft.write_all((serde_json::to_string_pretty(self)? + "\n").as_bytes())?;
            draft.persist(&path).map(drop).map_err(|failure| failure.error)
        };
        write().trying("escribir", &path)
    }
}
