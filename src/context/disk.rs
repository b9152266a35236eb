//! Files and paths, treated as the client treats them.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::source::file;

/// The client skips a larger instruction file.
const MAX_BYTES: u64 = 4 << 20;

/// The text of a regular file. The client takes every file for UTF-8, whatever it holds.
pub fn read(path: &Path) -> Option<String> {
    // Asked before opening, because opening a FIFO blocks.
    fs::metadata(path).ok().filter(|about| about.is_file() && about.len() <= MAX_BYTES)?;
    let bytes = file::read_bytes(path).ok()?;
    Some(file::UTF_8.decode_with_bom_removal(&bytes).0.into_owned())
}

/// The path with its links resolved, if it exists.
pub fn real(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| tidy(path))
}

/// Resolves `.` and `..` without looking at the disk.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for component in path.components() {
        match component {
            Component::ParentDir => drop(tidied.pop()),
            Component::CurDir => {}
            _ => tidied.push(component),
        }
    }
    tidied
}
