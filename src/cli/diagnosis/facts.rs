//! What an installation is like. The fields are the keys of the JSON, and none may hold a secret.

use std::io::IsTerminal;
use std::path::Path;
use std::time::Duration;

use serde::Serialize;

use crate::cli::app::{self, App};
use crate::course::needs::Needs;
use crate::course::{self, Files};
use crate::lab::{Kit, launch, python};
use crate::process::{self, Ending, Limits};
use crate::progress::Store;
use crate::source::path::shortened;
use crate::source::{Problem, Result, file, fingerprint};

const LIMITS: Limits = Limits { time: Duration::from_secs(10), output: 4 << 10 };
/// Only their names are reported.
const VARIABLES: [&str; 6] =
    ["CAMINO_CURSO", "CAMINO_DATOS", "CAMINO_CLIENTE", "CAMINO_PYTHON", "CLAUDE_CONFIG_DIR", "NO_COLOR"];

#[derive(Serialize)]
pub struct Facts {
    pub camino: Program,
    pub en_path: bool,
    pub sistema: &'static str,
    pub arquitectura: &'static str,
    pub terminal: Terminal,
    pub curso: Course,
    pub progreso: Progress,
    pub practicas: String,
    pub cliente: Option<Program>,
    pub git: Option<Program>,
    /// The system's.
    pub python: Option<Program>,
    /// The course's own Python.
    pub entorno: Option<Program>,
    pub paquetes: Vec<Package>,
    pub variables: Vec<&'static str>,
}

#[derive(Serialize)]
pub struct Program {
    pub ruta: String,
    pub version: Option<String>,
}

#[derive(Serialize)]
pub struct Terminal {
    pub tipo: Option<String>,
    pub columnas: Option<u16>,
    pub filas: Option<u16>,
}

#[derive(Default, Serialize)]
pub struct Course {
    /// Absent for the bundled one.
    pub carpeta: Option<String>,
    pub lecciones: usize,
    pub ficheros: usize,
    /// The same for two people who have the same course.
    pub huella: String,
    pub error: Option<String>,
}

#[derive(Default, Serialize)]
pub struct Progress {
    pub carpeta: String,
    pub vacio: bool,
    pub respuestas: usize,
    pub lineas_danadas: usize,
    pub error: Option<String>,
}

#[derive(Serialize)]
pub struct Package {
    pub nombre: String,
    pub pedida: String,
    pub instalada: Option<String>,
}

impl Facts {
    pub fn gather(app: &App) -> Result<Self> {
        let (kit, home) = (app.kit()?, file::temporary_folder()?);
        let program = |path: &Path| Program { ruta: shown(path), version: version(path, &kit, home.path()) };
        let needs = Needs::everything(app.course.files());
        let mut curso = needs
            .clone()
            .and_then(|_| course(app))
            .unwrap_or_else(|problem| Course { error: Some(worded(&problem)), ..Course::default() });
        if let Files::Folder { root, .. } = app.course.files() {
            curso.carpeta = Some(shown(root));
        }
        let needs = needs.unwrap_or_default();
        let packages = needs.packages.iter().zip(kit.python.versions(&needs)).map(|((name, package), instalada)| {
            Package { nombre: name.clone(), pedida: package.version.clone(), instalada }
        });
        let size = std::io::stdout().is_terminal().then(crossterm::terminal::size).and_then(std::io::Result::ok);
        let (columnas, filas) = size.unzip();
        Ok(Self {
            camino: Program { ruta: shown(&kit.camino), version: Some(env!("CARGO_PKG_VERSION").to_owned()) },
            en_path: which::which("camino").is_ok(),
            sistema: std::env::consts::OS,
            arquitectura: std::env::consts::ARCH,
            terminal: Terminal { tipo: std::env::var("TERM").ok(), columnas, filas },
            curso,
            progreso: progress(&app.store_folder()?),
            practicas: shown(&app.practices_folder()?),
            cliente: kit.client().ok().as_deref().map(program),
            git: which::which("git").ok().as_deref().map(program),
            python: python::of_system().ok().as_deref().map(program),
            entorno: kit.python.exists().then(|| program(&kit.python.interpreter())),
            paquetes: packages.collect(),
            variables: VARIABLES.into_iter().filter(|name| app::path_variable(name).is_some()).collect(),
        })
    }
}

/// Asked with an empty home and none of the student's credentials. Of the answer, only the number is kept.
fn version(program: &Path, kit: &Kit, home: &Path) -> Option<String> {
    let mut command = launch::sealed(program, kit, home);
    command.arg("--version").current_dir(home).env("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1");
    let finished = process::run(command, b"", LIMITS, &mut || false).ok()?;
    let is_number = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit()) && word.contains('.');
    let number = finished.stdout.split_whitespace().find(is_number);
    number.filter(|_| finished.ending == Ending::Exited(0)).map(String::from)
}

fn course(app: &App) -> Result<Course> {
    let files = app.course.files();
    let paths = course::FOLDERS.map(|folder| files.walk(folder)).into_iter().collect::<Result<Vec<_>>>()?.concat();
    let prints = paths.iter().map(|path| Ok(fingerprint([path.as_bytes(), &files.bytes(path)?])));
    Ok(Course {
        lecciones: app.course.lessons()?.len(),
        ficheros: paths.len(),
        huella: fingerprint(prints.collect::<Result<Vec<_>>>()?)[..8].to_owned(),
        ..Course::default()
    })
}

fn progress(folder: &Path) -> Progress {
    let (store, unread) = (Store::at(folder.to_owned()), Progress { carpeta: shown(folder), ..Progress::default() });
    match store.history() {
        Ok(history) => Progress {
            vacio: history.is_empty(),
            respuestas: history.answers().len(),
            lineas_danadas: history.damaged(),
            // Asking would create a store that does not exist yet.
            error: folder.exists().then(|| store.ensure_writable().err()).flatten().as_ref().map(worded),
            ..unread
        },
        Err(problem) => Progress { error: Some(worded(&problem)), ..unread },
    }
}

/// With `~` for the home folder, whose name is often the person's.
fn shown(path: &Path) -> String {
    let home = std::env::home_dir().into_iter().chain(app::home().ok()).find(|home| path.starts_with(home));
    shortened(path, None, home.as_deref()).display().to_string()
}

fn worded(problem: &Problem) -> String {
    Problem { path: problem.path.as_deref().map(|path| shown(path).into()), ..problem.clone() }.to_string()
}
