//! Telling, without running a check, that something has happened in a practice folder.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::WalkDir;

use super::Folder;
use crate::context::Place;
use crate::course::exercise::{HOME, PROJECT};

/// A watch for saves looks at no more files than this.
const MAX_WATCHED: usize = 5000;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Activity {
    files: Vec<(PathBuf, u64, SystemTime)>,
    confirmed: BTreeSet<usize>,
}

impl Folder {
    /// The student's files, each with its size and the time it was saved. A change means a save.
    pub(in crate::practice) fn saves(&self) -> Vec<(PathBuf, u64, SystemTime)> {
        // The real client keeps its own records among the student's configuration, and rewrites them all the time.
        let Place { config, home, .. } = self.stage().place;
        let caches = [".cache", ".local", "AppData", "Library"];
        let records = ["projects", "sessions", "backups", "plugins", "shell-snapshots", "session-env", "file-history"];
        let is_litter = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            matches!(&*name, ".git" | ".venv" | "node_modules" | "__pycache__")
                || name.ends_with(".swp")
                || (entry.path().parent() == Some(&home) && caches.contains(&&*name))
                || (entry.path().parent() == Some(&config) && records.contains(&&*name))
        };
        let walk = |name| {
            WalkDir::new(self.root.join(name)).sort_by_file_name().into_iter().filter_entry(|entry| !is_litter(entry))
        };
        let entries = walk(PROJECT).chain(walk(HOME)).take(MAX_WATCHED).flatten();
        entries.filter_map(|entry| stamp(entry.path())).collect()
    }

    /// Differs whenever a verdict might: after a save, a request or a confirmation.
    pub fn activity(&self) -> Activity {
        let files = self.saves().into_iter().chain(stamp(&self.trace())).collect();
        Activity { files, confirmed: self.confirmed().unwrap_or_default() }
    }
}

/// A folder's own time is left out: editors change it with their temporary files.
fn stamp(path: &Path) -> Option<(PathBuf, u64, SystemTime)> {
    let metadata = path.metadata().ok()?;
    let (size, time) =
        if metadata.is_dir() { (0, SystemTime::UNIX_EPOCH) } else { (metadata.len(), metadata.modified().ok()?) };
    Some((path.to_owned(), size, time))
}
