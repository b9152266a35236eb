//! Imports that bring nothing. An `@` also starts names of people, packages and decorators, which are left alone.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::context::loader::{MAX_IMPORT_HOPS, Refusal};
use crate::context::{Code, Instruction, Inventory, Item, Kind, Load, Walk, front_matter, imports};

const OPENERS: [char; 7] = ['(', '[', '"', '\'', '«', '“', '¿'];
/// With any other extension, a bare word may be a library or a domain: `@Chart.js`, `@ejemplo.org`.
const DOCUMENTS: [&str; 6] = ["md", "txt", "json", "yaml", "yml", "toml"];
const MAX_WORDS_IN_A_NAME: usize = 6;

/// `loaded` holds the real path of every instruction file that loads in any way.
pub fn check(walk: &Walk, file: &Instruction, source: &str, loaded: &HashSet<PathBuf>, inventory: &mut Inventory) {
    let words = imports::words(front_matter::split(source).1);
    if words.is_empty() {
        return;
    }
    let (real, places) = (walk.real(&file.path), places(source));
    let mut seen = HashSet::new();
    for word in words.iter().filter(|word| seen.insert(*word)) {
        let Some(written) = word.trim_start_matches(OPENERS).strip_prefix('@') else { continue };
        let (line, rest) = places.get(key(written)).copied().unwrap_or((1, ""));
        let import = Import { walk, file, real: &real, line, loaded };
        match imports::path_in(word) {
            _ if import.has_spaces(rest, inventory) => {}
            Some(path) if !import.target(&path).is_dir() => import.check_target(&path, inventory),
            _ => import.check_spelling(word, written, inventory),
        }
    }
}

/// The line on which each `@word` first appears, and that line from the word on.
fn places(source: &str) -> HashMap<&str, (usize, &str)> {
    let mut places = HashMap::new();
    for (index, line) in source.lines().enumerate() {
        for (at, _) in line.match_indices('@').filter(|(at, _)| !line[..*at].ends_with('`')) {
            places.entry(key(&line[at + 1..])).or_insert((index + 1, &line[at + 1..]));
        }
    }
    places
}

/// The part of a path that is the same with and without the markup around it.
fn key(text: &str) -> &str {
    bare(text.split(|c: char| c.is_whitespace() || "*`]\\@<".contains(c)).next().unwrap_or(text))
}

/// A path without the punctuation, anchor or line number that follows it.
fn bare(text: &str) -> &str {
    let text = text.split(['#', ':']).next().unwrap_or(text);
    text.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '/')
}

struct Import<'a> {
    walk: &'a Walk,
    file: &'a Instruction,
    real: &'a Path,
    line: usize,
    loaded: &'a HashSet<PathBuf>,
}

impl Import<'_> {
    fn target(&self, path: &str) -> PathBuf {
        self.walk.loader().target(self.real, path)
    }

    /// A file that is there and that nothing else loads.
    fn is_lost(&self, path: &str) -> bool {
        self.target(path).is_file() && !self.loaded.contains(&self.walk.real(&self.target(path)))
    }

    fn miswritten(&self, path: &str, cause: &str, cure: String, inventory: &mut Inventory) {
        inventory.warn(
            Code::MiswrittenImport,
            (&self.file.path, self.line),
            format!("«{path}» no se importa: {cause}."),
            cure,
        );
        let reason = format!("su importación en {} está mal escrita", self.walk.place.label(&self.file.path));
        inventory.items.push(Item::new(&self.target(path), Kind::Instructions, Load::Never, reason));
    }

    /// `rest` is the line from the start of the path.
    fn has_spaces(&self, rest: &str, inventory: &mut Inventory) -> bool {
        let rest = &rest[..rest.floor_char_boundary(300)];
        let ends = rest.match_indices(' ').map(|(end, _)| end).chain([rest.len()]).skip(1).take(MAX_WORDS_IN_A_NAME);
        let mut paths = ends.map(|end| bare(&rest[..end]).trim_start_matches(OPENERS));
        let Some(path) = paths.find(|path| path.contains(' ') && self.is_lost(path)) else { return false };
        self.miswritten(
            path,
            "la ruta acaba en el primer espacio",
            format!("Escribe @{}", path.replace(' ', "\\ ")),
            inventory,
        );
        true
    }

    fn check_spelling(&self, word: &str, written: &str, inventory: &mut Inventory) {
        let path = bare(written).trim_start_matches(OPENERS).replace("\\ ", " ").replace('\\', "/");
        if !self.is_lost(&path) {
            return;
        }
        let extension = Path::new(&path).extension().map(|extension| extension.to_string_lossy());
        let (cause, cure) = match extension.filter(|extension| !imports::is_text(extension)) {
            Some(extension) => (
                format!("Claude Code no importa ficheros .{extension}"),
                "Pásalo a .md, o quita la @ y deja que Claude lo lea.".to_owned(),
            ),
            None if path.starts_with(|first: char| !first.is_ascii()) => {
                ("empieza por una letra que no es ASCII".to_owned(), format!("Escribe @./{path}"))
            }
            None if written.contains('\\') => {
                ("la ruta acaba en la barra invertida".to_owned(), format!("Escribe @{}", path.replace(' ', "\\ ")))
            }
            None if !word.starts_with('@') => {
                ("hay un signo pegado a la @".to_owned(), "Deja un espacio antes de la @.".to_owned())
            }
            None => ("hay un signo pegado a la ruta".to_owned(), format!("Escribe @{path} entre espacios.")),
        };
        self.miswritten(&path, &cause, cure, inventory);
    }

    fn check_target(&self, path: &str, inventory: &mut Inventory) {
        let (target, place) = (self.target(path), (self.file.path.as_path(), self.line));
        if self.loaded.contains(&self.walk.real(&target)) {
            return;
        }
        // A file that would be accepted from here was too many hops away.
        let refusal = self.walk.loader().refusal(&target, self.file.scope, 1).unwrap_or(Refusal::TooDeep);
        let message = format!("«{path}» no se importa: {}.", refusal.reason());
        match refusal {
            Refusal::Missing => return self.check_missing(path, inventory),
            Refusal::TooDeep => {
                inventory.warn(
                    Code::DeepImport,
                    place,
                    message,
                    format!("Impórtalo desde más arriba: solo se siguen {MAX_IMPORT_HOPS} saltos."),
                );
            }
            Refusal::Outside => inventory.warn(Code::NeedsApproval, place, message, super::passed_over::APPROVAL_CURE),
            Refusal::Unreadable => {
                inventory.warn(Code::Unreadable, place, message, super::passed_over::UNREADABLE_CURE)
            }
            _ => {}
        }
        inventory.items.push(Item::new(&target, Kind::Instructions, Load::Never, refusal.reason()));
    }

    fn check_missing(&self, path: &str, inventory: &mut Inventory) {
        let (target, place) = (self.target(path), (self.file.path.as_path(), self.line));
        if self.is_lost(bare(path)) {
            return self.miswritten(
                bare(path),
                "hay un signo pegado a la ruta",
                "Deja un espacio tras la ruta.".to_owned(),
                inventory,
            );
        }
        let above = self.real.ancestors().skip(1).take_while(|folder| folder.starts_with(&self.walk.place.folder));
        let climbs = above.take(8).position(|folder| folder.join(path).is_file());
        let extension = Path::new(path).extension().map(|extension| extension.to_string_lossy().to_lowercase());
        let is_document = extension.as_ref().is_some_and(|extension| DOCUMENTS.contains(&extension.as_str()));
        // `@/lib/a.ts` is a bundler's alias.
        let is_path = ["./", "../", "~/"].iter().any(|start| path.starts_with(start))
            || (extension.is_some() && path.find('/').is_some_and(|at| at > 0));
        if !(is_document || is_path || climbs.is_some()) {
            return;
        }
        let cure = match climbs {
            Some(levels) => format!(
                "La ruta se cuenta desde el fichero que importa: escribe @{}{}",
                "../".repeat(levels),
                path.trim_start_matches("./")
            ),
            None => "Corrige la ruta o, si no es una importación, ponla entre acentos graves.".to_owned(),
        };
        // Each person has their own, or none.
        let code = if path.starts_with("~/") && self.file.scope == crate::context::Scope::Project {
            Code::NeedsApproval
        } else {
            Code::BrokenImport
        };
        inventory.warn(
            code,
            place,
            format!("«@{path}» no importa nada: no existe {}.", self.walk.place.label(&target)),
            cure,
        );
    }
}
