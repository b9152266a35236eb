//! Making a practice folder, bringing it up to date and starting it afresh, without ever losing work.

use std::fs;
use std::path::{Path, PathBuf};

use super::{FORMAT, Folder, MARKER, Marker, PRIVATE, SET_ASIDE};
use crate::course::exercise::{HOME, PROJECT, TEMPLATE, TemplateFile};
use crate::course::{Course, Exercise};
use crate::source::path::lands_in;
use crate::source::{IoContext, Problem, Result, file, fingerprint};

#[derive(Debug, PartialEq, Eq)]
pub enum Scaffolded {
    New,
    AsItWas,
    /// The course changed. These files of the student's were left as they had them.
    Updated {
        kept: Vec<String>,
    },
}

impl Folder {
    /// Makes the folder, or brings it up to date. Nothing that the student wrote or deleted is undone.
    pub fn scaffold(
        course: &Course,
        course_key: Option<&str>,
        exercise: &Exercise,
        root: &Path,
    ) -> Result<(Self, Scaffolded)> {
        let template = exercise.files(course.files(), TEMPLATE)?;
        file::create_folder(root)?;
        let folder = Self { root: dunce::canonicalize(root).trying("abrir", root)? };
        let is_new = !folder.private(MARKER).exists();
        let other_folder = "Elige otra con --carpeta.";
        if is_new {
            if let Some(taken) = [PROJECT, HOME].into_iter().find(|name| folder.root.join(name).exists()) {
                return Err(Problem::new(format!("Ya tiene algo llamado «{taken}» que no es de una práctica."))
                    .cure(other_folder)
                    .in_file(root));
            }
            // Written first, so that a run cut short is finished by the next one.
            folder.save(&Marker {
                formato: FORMAT,
                curso: course_key.map(String::from),
                leccion: exercise.id().to_owned(),
                ..Marker::default()
            })?;
        }
        let mut marker = folder.marker()?;
        if marker.leccion != exercise.id() || marker.curso.as_deref() != course_key {
            return Err(Problem::new(format!("Esta carpeta es de otra práctica ({}).", marker.leccion))
                .cure(other_folder)
                .in_file(root));
        }
        for name in [PROJECT, HOME] {
            file::create_folder(&folder.root.join(name))?;
        }
        let (was_empty, mut changed, mut kept) = (marker.originales.is_empty(), false, Vec::new());
        for file in template {
            let print = fingerprint([&file.bytes]);
            if marker.originales.get(&file.path) == Some(&print) {
                continue;
            }
            match folder.fingerprint_of(&file.path) {
                on_disk if on_disk.as_ref() == marker.originales.get(&file.path) => folder.write(&file)?,
                on_disk if on_disk.as_ref() == Some(&print) => {}
                _ => kept.push(file.path.clone()),
            }
            marker.originales.insert(file.path, print);
            changed = true;
        }
        if changed {
            folder.save(&marker)?;
        }
        let outcome = match (is_new || (was_empty && changed), changed) {
            (true, _) => Scaffolded::New,
            (false, true) => Scaffolded::Updated { kept },
            (false, false) => Scaffolded::AsItWas,
        };
        Ok((folder, outcome))
    }

    /// Moves the student's work to a numbered folder, which it returns, and scaffolds afresh.
    /// `proyecto/` itself stays, since a terminal may be open in it.
    pub fn restart(&self, course: &Course, exercise: &Exercise) -> Result<PathBuf> {
        let marker = self.marker()?;
        let aside = (1..)
            .map(|number: u32| self.root.join(SET_ASIDE).join(number.to_string()))
            .find(|path| !path.exists())
            .unwrap_or_default();
        for name in [PROJECT, HOME, PRIVATE] {
            let (from, to) = (self.root.join(name), aside.join(name));
            file::create_folder(&to)?;
            for entry in fs::read_dir(&from).into_iter().flatten() {
                let name = entry.trying("leer la carpeta", &from)?.file_name();
                if from.join(&name) != self.private(MARKER) {
                    fs::rename(from.join(&name), to.join(&name)).trying("apartar", from.join(&name))?;
                }
            }
        }
        let fresh =
            Marker { formato: FORMAT, curso: marker.curso.clone(), leccion: marker.leccion, ..Marker::default() };
        let scaffold = |()| Self::scaffold(course, marker.curso.as_deref(), exercise, &self.root);
        self.save(&fresh).and_then(scaffold).map_err(|problem| Problem {
            message: format!("{} Tu trabajo está en {}.", problem.message, aside.display()),
            ..problem
        })?;
        Ok(aside)
    }

    /// Writes a file of the course, never through a link that leaves the folder.
    pub(in crate::practice) fn write(&self, file: &TemplateFile) -> Result<()> {
        let path = self.root.join(&file.path);
        if !lands_in(&path, &self.root) {
            return Err(Problem::new("Un enlace lo saca de la carpeta de prácticas.")
                .cure("Quita el enlace y repite.")
                .in_file(path));
        }
        file::write_atomic(&path, &file.bytes)
    }
}
