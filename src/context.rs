//! What Claude Code loads in a folder, and when. It reads no environment and runs nothing.
//!
//! The rules are those of the real client, as recorded, quirks included. `walk` knows where it looks for instructions,
//! `loader` which of them it accepts, and `document` what it sends of each. `skills`, `agents`, `hooks` and `servers`
//! know the other features. `inventory` puts it all together, with what `faults` finds wrong.

mod account;
pub mod advice;
mod agents;
pub mod budget;
mod comments;
mod disk;
mod document;
mod faults;
mod filters;
mod front_matter;
mod hooks;
mod imports;
mod instructions;
mod inventory;
mod invocation;
mod item;
mod json;
mod listing;
mod loader;
mod memory;
mod patterns;
mod repository;
mod roots;
pub mod sections;
mod servers;
mod settings;
mod shapes;
mod skills;
mod subfolders;
#[cfg(test)]
mod tests;
mod walk;
mod warning;

use std::path::{Path, PathBuf};

pub use inventory::Inventory;
pub use item::{Item, Kind, Load};
use walk::Walk;
pub use warning::{Code, Warning};

use crate::source::path::{shortened, slashed};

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

    /// A path as the user knows it: from the project's root, or from `~`.
    pub fn label(&self, path: &Path) -> String {
        let project = self.ceiling.as_ref().unwrap_or(&self.folder);
        slashed(&shortened(path, Some(project), Some(&self.home)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    User,
    Project,
    Local,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// As the client names it: a linked rule by its target, any other link by its own path.
    pub path: PathBuf,
    pub kind: Kind,
    pub scope: Scope,
    /// What the client sends for this file.
    pub text: String,
    /// The file whose `@` import brought this one.
    pub imported_by: Option<PathBuf>,
    /// The patterns of its `paths` key. They only restrict rules and what rules import.
    pub paths: Vec<String>,
}

/// The instructions of a session's first request, in its order.
pub fn at_start(place: &Place) -> Vec<Instruction> {
    Walk::new(place).at_start()
}

/// What reading `file` brings that was not loaded at start. A relative path starts at the working folder.
pub fn after_reading(place: &Place, file: &Path) -> Vec<Instruction> {
    Walk::new(place).after_reading(file)
}

/// What the client would send for an instruction file if it loaded it now.
pub fn text_of(place: &Place, path: &Path) -> Option<String> {
    let as_memory = || at_start(place).into_iter().find(|file| file.kind == Kind::Memory && file.path == path);
    match path.ends_with("MEMORY.md").then(as_memory).flatten() {
        Some(memory) => Some(memory.text),
        None => Some(document::Document::parse(&disk::read(path)?).text),
    }
}
