//! Loads instruction files with their imports, each real file once.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::document::Document;
use super::{Instruction, Kind, Scope, Walk, disk};

pub const MAX_IMPORT_HOPS: usize = 4;

pub struct Loader<'a> {
    walk: &'a Walk,
    /// Real paths of the files and rule folders met so far, even of rules that then did not apply.
    seen: HashSet<PathBuf>,
}

/// Why the client passes over a file that it was led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooDeep,
    Missing,
    Outside,
    Excluded,
    Denied,
    Repeated,
    Unreadable,
    Empty,
}

impl Refusal {
    pub fn reason(self) -> &'static str {
        match self {
            Self::TooDeep => "queda a más de cuatro importaciones del primer fichero",
            Self::Missing => "no existe",
            Self::Outside => "está fuera de la carpeta de trabajo y falta tu aprobación",
            Self::Excluded => "lo excluye claudeMdExcludes",
            Self::Denied => "lo prohíbe una regla Read de permissions.deny",
            Self::Repeated => "ya se ha cargado",
            Self::Unreadable => "ocupa más de 4 MiB o no se puede leer",
            Self::Empty => "está vacío",
        }
    }
}

impl<'a> Loader<'a> {
    pub fn new(walk: &'a Walk) -> Self {
        Self { walk, seen: HashSet::new() }
    }

    /// A file such as `CLAUDE.md`, then what it imports. It may be a link to anywhere.
    pub fn file(&mut self, path: &Path, scope: Scope) -> Vec<Instruction> {
        self.load(path, Kind::Instructions, scope, &[])
    }

    /// Whether [`Self::file`] would load anything.
    pub fn accepts(&mut self, path: &Path, scope: Scope) -> bool {
        self.admit(path, scope, 0).is_ok()
    }

    /// Why a file that is `hops` imports away would not load.
    pub fn refusal(mut self, path: &Path, scope: Scope, hops: usize) -> Option<Refusal> {
        self.admit(path, scope, hops).err()
    }

    /// Where an import written in `importer` leads.
    pub fn target(&self, importer: &Path, import: &str) -> PathBuf {
        let in_home = import.strip_prefix("~/").map(|rest| self.walk.place.home.join(rest));
        disk::tidy(&in_home.unwrap_or_else(|| importer.with_file_name(import)))
    }

    /// Every rule under `folder`, each followed by what it imports, whatever their `paths`.
    pub fn rules(&mut self, folder: &Path, scope: Scope) -> Vec<Instruction> {
        if !self.follow(folder, scope).is_some_and(|real| self.seen.insert(real)) {
            return Vec::new();
        }
        let mut rules = Vec::new();
        for entry in disk::entries(folder) {
            if entry.is_dir() {
                rules.extend(self.rules(&entry, scope));
            } else if entry.to_string_lossy().ends_with(".md")
                && self.walk.filters.refusal(&entry, scope).is_none()
                && let Some(real) = self.follow(&entry, scope)
            {
                rules.extend(self.load(&real, Kind::Rule, scope, &[]));
            }
        }
        rules
    }

    /// The real path of a rule or a folder of rules, unless a link takes it out of reach.
    pub fn follow(&self, path: &Path, scope: Scope) -> Option<PathBuf> {
        Some(self.walk.real(path)).filter(|real| real == path || self.is_in_reach(real, scope))
    }

    /// A project leads out of the working folder only once the user approves it in a dialog.
    fn is_in_reach(&self, real: &Path, scope: Scope) -> bool {
        scope == Scope::User
            || real.starts_with(&self.walk.place.folder)
            || self.walk.approved("hasClaudeMdExternalIncludesApproved")
    }

    /// `importers` is the chain of files that led to this one.
    fn load(&mut self, path: &Path, kind: Kind, scope: Scope, importers: &[&Path]) -> Vec<Instruction> {
        let Ok((real, document)) = self.admit(path, scope, importers.len()) else { return Vec::new() };
        let (text, paths) = (document.text.clone(), document.paths.clone());
        let imported_by = importers.last().map(|importer| importer.to_path_buf());
        let mut loaded = vec![Instruction { path: path.to_owned(), kind, scope, text, imported_by, paths }];
        let importers = [importers, &[path]].concat();
        for import in &document.imports {
            loaded.extend(self.load(&self.target(&real, import), Kind::Instructions, scope, &importers));
        }
        loaded
    }

    fn admit(&mut self, path: &Path, scope: Scope, hops: usize) -> Result<(PathBuf, Rc<Document>), Refusal> {
        if hops > MAX_IMPORT_HOPS {
            return Err(Refusal::TooDeep);
        }
        if !path.is_file() {
            return Err(Refusal::Missing);
        }
        let real = self.walk.real(path);
        if let Some(refusal) = [path, &real].iter().find_map(|path| self.walk.filters.refusal(path, scope)) {
            return Err(refusal);
        }
        if hops > 0 && !self.is_in_reach(&real, scope) {
            return Err(Refusal::Outside);
        }
        if !self.seen.insert(real.clone()) {
            return Err(Refusal::Repeated);
        }
        let document = self.walk.document(&real).ok_or(Refusal::Unreadable)?;
        if document.text.trim().is_empty() { Err(Refusal::Empty) } else { Ok((real, document)) }
    }
}
