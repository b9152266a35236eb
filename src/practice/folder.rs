use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::context::Place;
use crate::course::exercise::{HOME, PROJECT, TEMPLATE, TemplateFile};
use crate::course::{Course, Exercise};
use crate::lab::Stage;
use crate::source::path::lands_in;
use crate::source::{IoContext, Problem, Result, file, fingerprint};

/// What `camino` keeps about the practice, out of the sessions' sight.
const PRIVATE: &str = ".practica";
const MARKER: &str = "practica.json";
const TRACE: &str = "traza.jsonl";
const SAVED_SESSION: &str = "sesion.json";
const SET_ASIDE: &str = "anteriores";
const FORMAT: u32 = 1;
/// A watch for saves looks at no more files than this.
const MAX_WATCHED: usize = 5000;

/// A folder with `proyecto/`, where sessions open, and `casa/`, which stands for the student's home.
#[derive(Clone, Debug)]
pub struct Folder {
    root: PathBuf,
}

/// It names ids, never commands.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(default)]
struct Marker {
    formato: u32,
    /// Absent for the bundled course.
    curso: Option<String>,
    leccion: String,
    /// The fingerprint of each file as it was handed out.
    originales: BTreeMap<String, String>,
    confirmados: BTreeSet<usize>,
    /// Hints already given, by step.
    pistas: BTreeMap<usize, usize>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Scaffolded {
    New,
    AsItWas,
    /// The course changed. These files of the student's were left as they had them.
    Updated {
        kept: Vec<String>,
    },
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Activity {
    files: Vec<(PathBuf, u64, SystemTime)>,
    confirmed: BTreeSet<usize>,
}

impl Folder {
    /// The practice folder that holds `path`, if any.
    pub fn holding(path: &Path) -> Result<Option<Self>> {
        let path = dunce::canonicalize(path).trying("abrir", path)?;
        let root = path.ancestors().find(|folder| folder.join(PRIVATE).join(MARKER).is_file());
        let folder = root.map(|root| Self { root: root.to_owned() });
        folder.iter().try_for_each(Self::refuse_newer).map(|()| folder)
    }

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
    pub(super) fn write(&self, file: &TemplateFile) -> Result<()> {
        let path = self.root.join(&file.path);
        if !lands_in(&path, &self.root) {
            return Err(Problem::new("Un enlace lo saca de la carpeta de prácticas.")
                .cure("Quita el enlace y repite.")
                .in_file(path));
        }
        file::write_atomic(&path, &file.bytes)
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn project(&self) -> PathBuf {
        self.root.join(PROJECT)
    }

    /// Sessions and checks see `proyecto/` and `casa/`, and nothing above them.
    pub fn stage(&self) -> Stage {
        let place = Place { ceiling: Some(self.project()), ..Place::new(self.project(), self.root.join(HOME)) };
        Stage { place, trace: Some(self.trace()) }
    }

    /// The stage of a session opened at `path`, if that is a folder of the project, or else at its root.
    pub fn stage_at(&self, path: &Path) -> Stage {
        let folder =
            dunce::canonicalize(path).ok().filter(|folder| folder.is_dir() && folder.starts_with(self.project()));
        self.stage().at(&folder.unwrap_or_else(|| self.project()))
    }

    pub fn trace(&self) -> PathBuf {
        self.private(TRACE)
    }

    /// Where the guide keeps the session that was open when the student left.
    pub fn saved_session(&self) -> PathBuf {
        self.private(SAVED_SESSION)
    }

    /// The course's key, `None` for the bundled one, and the lesson's id.
    pub fn identity(&self) -> Result<(Option<String>, String)> {
        self.marker().map(|marker| (marker.curso, marker.leccion))
    }

    pub(super) fn confirmed(&self) -> Result<BTreeSet<usize>> {
        Ok(self.marker()?.confirmados)
    }

    pub fn confirm(&self, exercise: &Exercise, step: usize) -> Result<()> {
        if !(1..=exercise.outline.steps.len()).contains(&step) {
            return Err(Problem::new(format!("Esta práctica no tiene un paso {step}."))
                .cure("Mira los pasos con: camino comprobar"));
        }
        if !super::report::can_confirm(exercise, step) {
            return Err(Problem::new(format!("El paso {step} se comprueba en tus ficheros y no se puede confirmar."))
                .cure("Hazlo y guarda."));
        }
        let mut marker = self.marker()?;
        marker.confirmados.insert(step);
        self.save(&marker)
    }

    /// Counts one more hint for a step, and returns how many have been asked for.
    pub fn take_hint(&self, step: usize) -> Result<usize> {
        let mut marker = self.marker()?;
        let asked = *marker.pistas.entry(step).and_modify(|asked| *asked += 1).or_insert(1);
        self.save(&marker).map(|()| asked)
    }

    /// Whether a file is not as it was handed out: edited, created or deleted.
    pub(super) fn touched(&self, path: &str) -> Result<bool> {
        Ok(self.fingerprint_of(path).as_ref() != self.marker()?.originales.get(path))
    }

    /// Whether any of the files that were handed out has been edited or deleted.
    pub(super) fn touched_any(&self) -> Result<bool> {
        Ok(self.marker()?.originales.iter().any(|(path, print)| self.fingerprint_of(path).as_ref() != Some(print)))
    }

    fn fingerprint_of(&self, path: &str) -> Option<String> {
        let path = self.root.join(path);
        let content = || path.is_file().then(|| file::read_bytes(&path).ok()).flatten();
        path.symlink_metadata().is_ok().then(|| fingerprint(content()))
    }

    /// The student's files, each with its size and the time it was saved. A change means a save.
    pub(super) fn saves(&self) -> Vec<(PathBuf, u64, SystemTime)> {
        // The real client keeps its own records among the student's configuration, and rewrites them all the time.
        let Place { config, home, .. } = self.stage().place;
        let caches = [".cache", ".local", "AppData", "Library"];
        let records = ["projects", "sessions", "backups", "plugins", "shell-snapshots", "session-env", "file-history"];
        let is_litter = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            matches!(&*name, ".git" | ".venv" | "node_modules" | "__pycache__")
                || name.ends_with(".swp")
                || (entry.path().parent() == Some(&home) && caches.contains(&&*name))
                || (entry.path().parent() == Some(&config) && records.contains(&&*name))
        };
        let walk = |name| {
            WalkDir::new(self.root.join(name)).sort_by_file_name().into_iter().filter_entry(|entry| !is_litter(entry))
        };
        let entries = walk(PROJECT).chain(walk(HOME)).take(MAX_WATCHED).flatten();
        entries.filter_map(|entry| stamp(entry.path())).collect()
    }

    /// Differs whenever a verdict might: after a save, a request or a confirmation.
    pub fn activity(&self) -> Activity {
        let files = self.saves().into_iter().chain(stamp(&self.trace())).collect();
        Activity { files, confirmed: self.confirmed().unwrap_or_default() }
    }

    fn private(&self, name: &str) -> PathBuf {
        self.root.join(PRIVATE).join(name)
    }

    fn marker(&self) -> Result<Marker> {
        let path = self.private(MARKER);
        let damaged = |_| {
            Problem::new("El fichero está dañado.")
                .cure("Empieza en otra carpeta con: camino practicar --carpeta CARPETA")
                .in_file(&path)
        };
        self.refuse_newer()?;
        serde_json::from_str(&file::read_text(&path, file::UTF_8)?).map_err(damaged)
    }

    /// Looks only at the number, since a newer format may have changed all the rest.
    fn refuse_newer(&self) -> Result<()> {
        let text = file::read_text(&self.private(MARKER), file::UTF_8).unwrap_or_default();
        let marker: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
        if marker["formato"].as_u64() > Some(FORMAT.into()) {
            return Err(Problem::new("Esta práctica es de una versión más nueva de camino.")
                .cure("Actualiza camino.")
                .in_file(&self.root));
        }
        Ok(())
    }

    fn save(&self, marker: &Marker) -> Result<()> {
        file::write_json(&self.private(MARKER), marker)
    }
}

/// A folder's own time is left out: editors change it with their temporary files.
fn stamp(path: &Path) -> Option<(PathBuf, u64, SystemTime)> {
    let metadata = path.metadata().ok()?;
    let (size, time) =
        if metadata.is_dir() { (0, SystemTime::UNIX_EPOCH) } else { (metadata.len(), metadata.modified().ok()?) };
    Some((path.to_owned(), size, time))
}
