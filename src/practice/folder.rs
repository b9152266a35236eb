//! A practice folder: its parts, and what is remembered about it.

mod activity;
mod scaffold;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use self::activity::Activity;
pub use self::scaffold::Scaffolded;
use crate::context::Place;
use crate::course::Exercise;
use crate::course::exercise::{HOME, PROJECT};
use crate::lab::Stage;
use crate::source::{IoContext, Problem, Result, file, fingerprint};

/// What `camino` keeps about the practice, out of the sessions' sight.
const PRIVATE: &str = ".practica";
const SET_ASIDE: &str = "anteriores";
const MARKER: &str = "practica.json";
const TRACE: &str = "traza.jsonl";
const SAVED_SESSION: &str = "sesion.json";
const FORMAT: u32 = 1;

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
    /// The first step that was not over at the last check; one past the last if all were.
    paso: Option<usize>,
}

impl Folder {
    /// The practice folder that holds `path`, if any. Other folders beside its parts are the user's own projects.
    pub fn holding(path: &Path) -> Result<Option<Self>> {
        let path = dunce::canonicalize(path).trying("abrir", path)?;
        let start = if path.is_dir() { &path } else { path.parent().unwrap_or(&path) };
        let is_in_part =
            |root: &Path| [PROJECT, HOME, PRIVATE, SET_ASIDE].iter().any(|it| start.starts_with(root.join(it)));
        let mut roots = start.ancestors().filter(|&root| root == start || is_in_part(root));
        let root = roots.find(|root| root.join(PRIVATE).join(MARKER).is_file());
        let folder = root.map(|root| Self { root: root.to_owned() });
        folder.iter().try_for_each(Self::refuse_newer).map(|()| folder)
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

    /// The step that the last check left the student on, for whoever may run no check.
    pub fn step(&self) -> Result<Option<usize>> {
        Ok(self.marker()?.paso)
    }

    pub fn remember_step(&self, step: usize) -> Result<()> {
        let marker = self.marker()?;
        if marker.paso == Some(step) { Ok(()) } else { self.save(&Marker { paso: Some(step), ..marker }) }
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
