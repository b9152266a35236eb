//! Finding the progress files among whatever was handed in.

use std::collections::HashSet;
use std::fs::File;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::lms::{self, Sender};
use crate::progress::Export;
use crate::source::{IoContext, Problem, Result};

const MAX_FILES: usize = 100_000;

pub struct Found {
    pub path: PathBuf,
    /// From the name of the folder that the instructor gave, or of the file's own.
    pub short: PathBuf,
}

pub struct Submission<'a> {
    pub file: &'a Found,
    pub sender: Option<Sender>,
    /// The one that the student typed.
    pub name: Option<String>,
    /// Hashes of its records' ids, oldest first.
    pub records: Vec<u64>,
}

/// Every file, once, and the folders that could not be read. What systems leave lying around is passed over.
pub fn find(paths: &[PathBuf]) -> Result<(Vec<Found>, Vec<Problem>)> {
    let is_litter = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() > 0 && (name.starts_with('.') || matches!(&*name, "__MACOSX" | "Thumbs.db" | "desktop.ini"))
    };
    let (mut files, mut problems, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for given in paths {
        let real = dunce::canonicalize(given).trying("abrir", given)?;
        let top = if real.is_dir() { &real } else { real.parent().unwrap_or(&real) };
        let above = top.parent().unwrap_or(Path::new(""));
        for entry in WalkDir::new(&real).sort_by_file_name().into_iter().filter_entry(|entry| !is_litter(entry)) {
            match entry {
                Ok(entry) if entry.path().is_file() && seen.insert(entry.path().to_owned()) => {
                    let inside = entry.path().strip_prefix(&real).unwrap_or(entry.path());
                    let path = if entry.depth() == 0 { given.clone() } else { given.join(inside) };
                    files.push(Found { path, short: entry.path().strip_prefix(above).unwrap_or(inside).to_owned() });
                }
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(given).to_owned();
                    problems.push(Problem::io("leer la carpeta", &error.into()).in_file(path));
                }
            }
            if files.len() > MAX_FILES {
                return Err(Problem::new("Tiene más de 100 000 ficheros, que es el límite.")
                    .cure("Indica solo la carpeta de las entregas.")
                    .in_file(given));
            }
        }
    }
    Ok((files, problems))
}

impl Found {
    pub fn open(&self, course_id: &str) -> Result<Submission<'_>> {
        // A stray video is not read whole.
        let mut start = Vec::new();
        File::open(&self.path).and_then(|file| file.take(256).read_to_end(&mut start)).trying("leer", &self.path)?;
        if !Export::may_start_with(&start) {
            return Err(Export::not_one(&self.path));
        }
        let export = Export::read(&self.path)?;
        export.check_course(course_id).map_err(|problem| problem.in_file(&self.path))?;
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let records = export.records.iter().map(|record| hasher.hash_one(&record.id)).collect();
        Ok(Submission { file: self, sender: lms::sender(&self.short), name: export.name, records })
    }
}
