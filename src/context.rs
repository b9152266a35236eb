//! What Claude Code loads in a folder, and when. It reads no environment and runs nothing.

use std::path::{Path, PathBuf};

use crate::source::file;

/// The version of Claude Code whose behaviour this module follows.
pub const CLIENT_VERSION: &str = "2.1.358";

/// Where a session opens.
#[derive(Clone, Debug)]
pub struct Place {
    pub folder: PathBuf,
    pub home: PathBuf,
    pub config: PathBuf,
    /// The last folder that the walk up from `folder` looks at.
    pub ceiling: Option<PathBuf>,
}

impl Place {
    pub fn new(folder: impl Into<PathBuf>, home: impl Into<PathBuf>) -> Self {
        let home = home.into();
        Self { folder: folder.into(), config: home.join(".claude"), home, ceiling: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Instructions,
    Rule,
    Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    User,
    Project,
    Local,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instruction {
    pub path: PathBuf,
    pub kind: Kind,
    pub scope: Scope,
    /// What the client sends for this file.
    pub text: String,
}

/// The instructions of a session's first request, in its order.
pub fn at_start(place: &Place) -> Vec<Instruction> {
    [(&place.config, Scope::User), (&place.folder, Scope::Project)].into_iter().filter_map(read).collect()
}

/// What reading `file` brings that was not loaded at start.
pub fn after_reading(place: &Place, file: &Path) -> Vec<Instruction> {
    let file = place.folder.join(file);
    let below = file.ancestors().skip(1).filter(|folder| folder.starts_with(&place.folder) && *folder != place.folder);
    below.filter_map(|folder| read((&folder.to_owned(), Scope::Project))).collect()
}

fn read((folder, scope): (&PathBuf, Scope)) -> Option<Instruction> {
    let path = folder.join("CLAUDE.md");
    let text = file::read_text(&path, file::UTF_8).ok()?;
    Some(Instruction { path, kind: Kind::Instructions, scope, text })
}
