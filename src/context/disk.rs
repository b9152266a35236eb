//! Files and paths, treated as the client treats them.

use std::borrow::Cow;
use std::fs;
use std::path::{Component, Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::source::file;

/// The client skips a larger instruction file.
const MAX_BYTES: u64 = 4 << 20;
/// Far more than any configuration has: it bounds the cost of a link to a huge tree.
const MAX_ENTRIES: usize = 50_000;

/// The text of a regular file, taken for UTF-8 whatever it holds, as the client does with instructions.
pub fn read(path: &Path) -> Option<String> {
    Some(file::UTF_8.decode_with_bom_removal(&read_bytes(path)?).0.into_owned())
}

pub fn read_bytes(path: &Path) -> Option<Vec<u8>> {
    // Asked before opening, because opening a FIFO blocks.
    fs::metadata(path).ok().filter(|about| about.is_file() && about.len() <= MAX_BYTES)?;
    file::read_bytes(path).ok()
}

/// What a folder holds, by name. Nothing if it cannot be listed.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    entries.sort();
    entries
}

/// The files at any depth under a folder, by name, through links but not round their loops.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| entry.file_name() != "node_modules").take(MAX_ENTRIES).flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path).collect()
}

pub fn name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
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
