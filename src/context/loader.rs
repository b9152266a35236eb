//! Loads instruction files with their imports, each real file once.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::document::Document;
use super::filters::Filters;
use super::{Instruction, Kind, Place, Scope, disk};

const MAX_IMPORT_HOPS: usize = 4;

pub struct Loader<'a> {
    place: &'a Place,
    filters: &'a Filters,
    /// Real paths of the files and rule folders met so far, even of rules that then did not apply.
    seen: HashSet<PathBuf>,
}

impl<'a> Loader<'a> {
    pub fn new(place: &'a Place, filters: &'a Filters) -> Self {
        Self { place, filters, seen: HashSet::new() }
    }

    /// A file such as `CLAUDE.md`, then what it imports. It may be a link to anywhere.
    pub fn file(&mut self, path: &Path, scope: Scope) -> Vec<Instruction> {
        self.load(path, Kind::Instructions, scope, &[])
    }

    /// Whether [`Self::file`] would load anything.
    pub fn accepts(&mut self, path: &Path, scope: Scope) -> bool {
        self.admit(path, scope, 0).is_some()
    }

    /// Every rule under `folder`, each followed by what it imports, whatever their `paths`.
    pub fn rules(&mut self, folder: &Path, scope: Scope) -> Vec<Instruction> {
        if !self.follow(folder, scope).is_some_and(|real| self.seen.insert(real)) {
            return Vec::new();
        }
        let mut entries: Vec<_> =
            fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        entries.sort();
        let mut rules = Vec::new();
        for entry in entries {
            if entry.is_dir() {
                rules.extend(self.rules(&entry, scope));
            } else if entry.to_string_lossy().ends_with(".md")
                && !self.filters.keep_out(&entry, scope)
                && let Some(real) = self.follow(&entry, scope)
            {
                rules.extend(self.load(&real, Kind::Rule, scope, &[]));
            }
        }
        rules
    }

    /// The real path of a rule or a folder of rules, unless a link takes it out of reach.
    fn follow(&self, path: &Path, scope: Scope) -> Option<PathBuf> {
        Some(disk::real(path)).filter(|real| real == path || self.is_in_reach(real, scope))
    }

    /// A project leads out of the working folder only once the user approves it in a dialog.
    fn is_in_reach(&self, real: &Path, scope: Scope) -> bool {
        scope == Scope::User || real.starts_with(&self.place.folder)
    }

    /// `importers` is the chain of files that led to this one.
    fn load(&mut self, path: &Path, kind: Kind, scope: Scope, importers: &[&Path]) -> Vec<Instruction> {
        let Some((real, document)) = self.admit(path, scope, importers.len()) else { return Vec::new() };
        let Document { text, imports, paths } = document;
        let imported_by = importers.last().map(|importer| importer.to_path_buf());
        let mut loaded = vec![Instruction { path: path.to_owned(), kind, scope, text, imported_by, paths }];
        let importers = [importers, &[path]].concat();
        for import in imports {
            let target = import
                .strip_prefix("~/")
                .map_or_else(|| real.with_file_name(&import), |rest| self.place.home.join(rest));
            loaded.extend(self.load(&disk::tidy(&target), Kind::Instructions, scope, &importers));
        }
        loaded
    }

    /// Every reason for the client to pass over a file that it was led to.
    fn admit(&mut self, path: &Path, scope: Scope, hops: usize) -> Option<(PathBuf, Document)> {
        if hops > MAX_IMPORT_HOPS || !path.is_file() {
            return None;
        }
        let real = disk::real(path);
        let refused = hops > 0 && !self.is_in_reach(&real, scope)
            || self.filters.keep_out(path, scope)
            || self.filters.keep_out(&real, scope);
        if refused || !self.seen.insert(real.clone()) {
            return None;
        }
        let document = Document::parse(&disk::read(&real)?);
        (!document.text.trim().is_empty()).then_some((real, document))
    }
}
