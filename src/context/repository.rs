//! The git repository around a folder, found without running git.

use std::path::{Path, PathBuf};

use super::disk;

pub struct Repository {
    pub checkout: PathBuf,
    /// The main checkout. It differs from `checkout` in a linked worktree.
    pub main: PathBuf,
}

impl Repository {
    /// `folders` goes from the top down to the working folder.
    pub fn find(folders: &[PathBuf]) -> Option<Self> {
        let checkout = folders.iter().rfind(|folder| folder.join(".git").exists())?;
        Some(Self { main: main_checkout(checkout).unwrap_or_else(|| checkout.clone()), checkout: checkout.clone() })
    }

    /// Whether `folder` is in the main checkout, around this worktree, and so repeats the worktree's own files.
    pub fn repeats(&self, folder: &Path) -> bool {
        folder.starts_with(&self.main) && !folder.starts_with(&self.checkout)
    }
}

fn main_checkout(worktree: &Path) -> Option<PathBuf> {
    let private = worktree.join(disk::read(&worktree.join(".git"))?.strip_prefix("gitdir:")?.trim());
    let common = disk::real(&private.join(disk::read(&private.join("commondir"))?.trim()));
    // A bare repository has no checkout, and stands for it.
    if common.ends_with(".git") { common.parent().map(Path::to_owned) } else { Some(common) }
}
