use std::path::{Path, PathBuf};

use super::request::{Kind, Part};
use crate::context::{self, Place};

/// Where a session takes place: the folders it sees, and where its trace goes.
#[derive(Clone, Debug)]
pub struct Stage {
    pub place: Place,
    /// Only a practice folder keeps a trace.
    pub trace: Option<PathBuf>,
}

impl Stage {
    /// The same stage, with the session opened in another folder.
    pub fn at(&self, folder: &Path) -> Self {
        Self { place: Place { folder: folder.to_owned(), ..self.place.clone() }, trace: self.trace.clone() }
    }

    /// A path as the student knows it: from the project's root, or from `~`.
    pub fn label(&self, path: &Path) -> String {
        self.place.label(path)
    }

    /// A path as the student typed it, from the working folder or from `~`.
    pub fn resolve(&self, typed: &str) -> PathBuf {
        let in_home = typed
            .strip_prefix('~')
            .and_then(|rest| rest.strip_prefix(std::path::is_separator))
            .or((typed == "~").then_some(""));
        let path = in_home.map_or_else(|| self.place.folder.join(typed), |rest| self.place.home.join(rest));
        dunce::canonicalize(&path).unwrap_or(path)
    }

    /// Whether a session here may look at a resolved path: in a practice folder, only at its two folders.
    pub fn reaches(&self, path: &Path) -> bool {
        let climbs = path.components().any(|part| part == std::path::Component::ParentDir);
        self.place
            .ceiling
            .as_ref()
            .is_none_or(|project| !climbs && (path.starts_with(project) || path.starts_with(&self.place.home)))
    }

    /// What the client would send for an instruction file if it loaded it now.
    pub fn text_on_disk(&self, path: &Path) -> Option<String> {
        context::text_of(&self.place, path).map(|text| text.trim().to_owned())
    }

    /// The instruction files of which a request carries only copies that differ from the disk.
    pub fn stale_files(&self, parts: &[Part]) -> Vec<String> {
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut stale: Vec<String> = Vec::new();
        // The last copy decides: a resumed session sends the old one and then the new.
        for part in parts.iter().filter(|part| part.kind == Kind::Instructions) {
            stale.retain(|name| *name != part.name);
            if self.text_on_disk(Path::new(&part.name)).is_none_or(|text| words(&text) != words(&part.text)) {
                stale.push(part.name.clone());
            }
        }
        stale
    }
}
