use std::borrow::Cow;
use std::path::{Component, Path, PathBuf};

use serde::de::DeserializeOwned;
use walkdir::WalkDir;

use crate::source::file::{self, Encoding, UTF_8};
use crate::source::{IoContext, Problem, Result, yaml};

static BUNDLED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));

/// Where a course's files are. Paths are relative to the course, with `/` between their parts.
/// No path, and no link, leads out of a course's folder.
pub enum Files {
    Bundled,
    Folder { root: PathBuf, encoding: &'static Encoding },
}

impl Files {
    pub(super) fn folder(folder: &Path, encoding: &'static Encoding) -> Result<Self> {
        let root = dunce::canonicalize(folder).trying("abrir el curso", folder)?;
        if !root.is_dir() {
            return Err(Problem::new("Un curso es una carpeta.")
                .cure("Indica la carpeta que contiene las lecciones.")
                .in_file(folder));
        }
        Ok(Self::Folder { root, encoding })
    }

    /// The path to show in a message.
    pub fn locate(&self, path: &str) -> PathBuf {
        match self {
            Self::Bundled => PathBuf::from(path),
            Self::Folder { root, .. } => root.join(path),
        }
    }

    pub fn exists(&self, path: &str) -> bool {
        match self {
            Self::Bundled => bundled(path).is_some(),
            Self::Folder { root, .. } => is_inside(path) && root.join(path).is_file(),
        }
    }

    pub fn is_folder(&self, path: &str) -> bool {
        match self {
            Self::Bundled => self.walk(path).is_ok_and(|files| !files.is_empty()),
            Self::Folder { root, .. } => is_inside(path) && root.join(path).is_dir(),
        }
    }

    /// The inverse of [`Self::locate`].
    pub fn relative(&self, located: &Path) -> Option<String> {
        let parts = located.strip_prefix(self.locate("")).ok()?.iter().map(|part| part.to_string_lossy());
        Some(parts.filter(|part| part != ".").collect::<Vec<_>>().join("/"))
    }

    /// The file or folder of the course that a user means, from the course or from the current folder.
    pub fn named(&self, name: &str) -> Option<String> {
        let from_course = || self.relative(&self.locate(name)).filter(|path| self.exists(path) || self.is_folder(path));
        dunce::canonicalize(name)
            .ok()
            .and_then(|real| self.relative(&real).filter(|_| self.locate("").is_absolute()))
            .or_else(from_course)
    }

    /// The files directly in `folder`, sorted; none if it does not exist.
    pub fn list(&self, folder: &str) -> Result<Vec<String>> {
        self.find(folder, 1)
    }

    /// The files at any depth under `folder`, sorted.
    pub fn walk(&self, folder: &str) -> Result<Vec<String>> {
        self.find(folder, usize::MAX)
    }

    fn find(&self, folder: &str, depth: usize) -> Result<Vec<String>> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let Self::Folder { root, .. } = self else {
            let from = BUNDLED.partition_point(|(path, _)| **path < *prefix);
            let below = BUNDLED[from..].iter().map_while(|(path, _)| Some((path, path.strip_prefix(&prefix)?)));
            return Ok(below
                .filter(|(_, rest)| rest.matches('/').count() < depth)
                .map(|(path, _)| path.to_string())
                .collect());
        };
        let start = root.join(folder);
        let mut paths = Vec::new();
        if start.is_dir() {
            if !dunce::canonicalize(&start).trying("leer la carpeta", &start)?.starts_with(root) {
                let problem = Problem::new("Esta carpeta es un enlace que sale del curso.");
                return Err(problem.cure("Pon en su lugar una copia de la carpeta.").in_file(start));
            }
            for entry in WalkDir::new(&start).min_depth(1).max_depth(depth) {
                let entry = entry.map_err(std::io::Error::from).trying("leer la carpeta", &start)?;
                let rest = entry.path().strip_prefix(&start).unwrap_or(entry.path());
                let parts: Vec<_> = rest.iter().map(|part| part.to_string_lossy()).collect();
                let litter = parts.iter().any(|part| {
                    matches!(&**part, "__pycache__" | ".DS_Store") || part.starts_with("._") || part.starts_with(".#")
                });
                if !entry.file_type().is_dir() && !litter {
                    paths.push(format!("{prefix}{}", parts.join("/")));
                }
            }
        }
        paths.sort();
        Ok(paths)
    }

    pub fn bytes(&self, path: &str) -> Result<Cow<'static, [u8]>> {
        let missing = || Problem::new("El curso no tiene este fichero.").in_file(path);
        match self {
            Self::Bundled => bundled(path).map(Cow::Borrowed).ok_or_else(missing),
            Self::Folder { .. } => file::read_bytes(&self.real_path(path)?).map(Cow::Owned),
        }
    }

    /// Where a file is once links are followed, if that is still in the course.
    pub fn real_path(&self, path: &str) -> Result<PathBuf> {
        let Self::Folder { root, .. } = self else { return Ok(self.locate(path)) };
        let shown = root.join(path);
        let real = dunce::canonicalize(&shown).trying("leer", &shown)?;
        if !real.starts_with(root) || !real.is_file() {
            return Err(Problem::new(
                "No es un fichero del curso: es un enlace que sale de su carpeta, o algo que no se puede copiar.",
            )
            .cure("Pon en su lugar una copia del fichero.")
            .in_file(shown));
        }
        Ok(real)
    }

    pub fn text(&self, path: &str) -> Result<String> {
        let encoding = match self {
            Self::Bundled => UTF_8,
            Self::Folder { encoding, .. } => encoding,
        };
        let bytes = self.bytes(path)?;
        file::decode(&bytes, encoding).map(Cow::into_owned).map_err(|problem| problem.in_file(self.locate(path)))
    }

    pub fn yaml<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        yaml::parse(&self.text(path)?).map_err(|problem| problem.in_file(self.locate(path)))
    }
}

fn bundled(path: &str) -> Option<&'static [u8]> {
    BUNDLED.binary_search_by_key(&path, |(name, _)| name).ok().map(|index| BUNDLED[index].1)
}

/// Whether a relative path stays under the folder it is joined to, on every system.
pub(crate) fn is_inside(path: &str) -> bool {
    !path.contains(['\\', ':'])
        && Path::new(path).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}
