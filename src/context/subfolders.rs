//! The folders under the working folder that bring something when a file in them is read.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;
use ignore::gitignore::GitignoreBuilder;

use super::{Inventory, Walk, disk};
use crate::source::spanish::number;

const MAX_FOLDERS: usize = 20_000;
const MARKS: [&str; 4] = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", ".claude"];
/// Other people's code, or none. Reading a file in one still brings what it holds.
const UNSEARCHED: [&str; 7] = [".git", ".claude", "node_modules", ".venv", "venv", "__pycache__", ".cache"];

/// Those that hold one of `reads`, and those that have instructions or a `.claude` and that git does not ignore.
pub fn configured(walk: &Walk, reads: &[PathBuf], inventory: &mut Inventory) -> Vec<PathBuf> {
    let mut folders = WalkBuilder::new(&walk.place.folder)
        .standard_filters(false)
        .git_ignore(true)
        .require_git(false)
        .filter_entry(|entry| {
            entry.file_type().is_some_and(|kind| kind.is_dir())
                && !UNSEARCHED.iter().any(|name| entry.file_name() == *name)
        })
        .build()
        .flatten()
        .skip(1);
    let searched = folders.by_ref().take(MAX_FOLDERS).map(ignore::DirEntry::into_path);
    let mut found: BTreeSet<_> =
        searched.filter(|folder| MARKS.iter().any(|mark| folder.join(mark).exists())).collect();
    if folders.next().is_some() {
        inventory
            .unmeasured
            .push(format!("lo que se cargue al leer más allá de las primeras {} subcarpetas", number(MAX_FOLDERS)));
    }
    found.extend(holding(walk, reads));
    found.into_iter().collect()
}

pub fn holding(walk: &Walk, reads: &[PathBuf]) -> Vec<PathBuf> {
    let folders: BTreeSet<_> = reads.iter().flat_map(|file| walk.above(file)).collect();
    folders.into_iter().map(Path::to_owned).collect()
}

/// Whether the repository's own ignore files take in a folder.
pub fn is_ignored(walk: &Walk, folder: &Path) -> bool {
    let Some(repository) = &walk.repository else { return false };
    let holders = folder.ancestors().skip(1).take_while(|holder| holder.starts_with(&repository.checkout));
    let excluded = (repository.checkout.as_path(), repository.main.join(".git/info/exclude"));
    // The nearest file that speaks of it decides.
    let verdict =
        holders.map(|holder| (holder, holder.join(".gitignore"))).chain([excluded]).find_map(|(base, file)| {
            let mut patterns = GitignoreBuilder::new(base);
            // Git too passes over a pattern that it cannot read.
            disk::read(&file)?.lines().for_each(|line| drop(patterns.add_line(None, line)));
            let patterns = patterns.build().ok()?;
            let found = patterns.matched_path_or_any_parents(folder, true);
            (!found.is_none()).then(|| found.is_ignore())
        });
    verdict == Some(true)
}
