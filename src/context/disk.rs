//! Files and paths, treated as the client treats them.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::source::file;

/// The client skips a larger instruction file.
const MAX_BYTES: u64 = 4 << 20;

/// The text of a regular file, taken for UTF-8 whatever it holds, as the client does with instructions.
pub fn read(path: &Path) -> Option<String> {
    Some(file::UTF_8.decode_with_bom_removal(&read_bytes(path)?).0.into_owned())
}

pub fn read_bytes(path: &Path) -> Option<Vec<u8>> {
    // Asked before opening, because opening a FIFO blocks.
    fs::metadata(path).ok().filter(|about| about.is_file() && about.len() <= MAX_BYTES)?;
    file::read_bytes(path).ok()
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
