//! `sandbox-templates/ID/ejercicio.yaml`: how each step of a lesson is checked, and the attempts that prove it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::check::Check;
use super::files::is_inside;
use super::needs::Needs;
use super::outline::Outline;
use super::script::Cue;
use super::{Files, Lesson};
use crate::source::yaml::{self, Spanned};
use crate::source::{Problem, Result};

/// The folder of an exercise that is copied for the student.
pub const TEMPLATE: &str = "plantilla";
/// The folder that holds the solved files, laid out like the template.
pub const SOLUTION: &str = "solucion";
/// The Python that judges what YAML cannot, and the Python that chooses replies.
pub const CHECKER: &str = "comprobar.py";
pub const PLAYER: &str = "guion.py";
pub const PROJECT: &str = "proyecto";
pub const HOME: &str = "casa";

pub struct Exercise {
    pub lesson: Lesson,
    /// The steps are written once, in the lesson.
    pub outline: Outline,
    pub plan: Plan,
    pub needs: Needs,
    /// An experiment's files.
    pub(super) inline_template: BTreeMap<String, String>,
    /// It is an experiment that needs the client on a terminal.
    pub interactive: bool,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// `cliente`, `python`, and names from `paquetes.yaml`.
    #[serde(rename = "necesita", default)]
    pub needs: Vec<String>,
    /// The first cue that fits a request answers it.
    #[serde(rename = "guion", default)]
    pub script: Vec<Cue>,
    /// A program that sends more requests than this is in a loop.
    #[serde(rename = "limite_peticiones")]
    pub request_limit: Option<usize>,
    #[serde(rename = "pasos")]
    pub steps: Vec<StepPlan>,
    #[serde(rename = "solucion")]
    pub solution: Option<Solution>,
    /// Other right ways of doing it, which must pass too. Students do not see them.
    #[serde(rename = "alternativas", default)]
    pub other_solutions: Vec<Solution>,
    #[serde(rename = "errores", default)]
    pub mistakes: Vec<Mistake>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StepPlan {
    /// Its number in the lesson's "Haz esto".
    #[serde(rename = "paso")]
    #[schemars(with = "usize")]
    pub number: Spanned<usize>,
    /// All must hold.
    #[serde(rename = "comprueba", default)]
    pub checks: Vec<Check>,
    /// Known slips. While the step is not done, the first that holds explains why.
    #[serde(rename = "tropiezos", default)]
    pub slips: Vec<Check>,
    /// It cannot be observed, so the student confirms it.
    #[serde(rename = "confirma", default)]
    pub confirmed_by_student: bool,
    /// It is done once all that the exercise needs is installed.
    #[serde(rename = "instala", default)]
    pub installs: bool,
    /// From the faintest to the plainest.
    #[serde(rename = "pistas", default)]
    pub hints: Vec<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Solution {
    #[serde(rename = "explicacion")]
    pub explanation: String,
    #[serde(rename = "acciones")]
    pub actions: Vec<Action>,
}

/// A plausible wrong attempt, and how it must be refused.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    #[serde(rename = "nombre")]
    pub name: String,
    #[serde(rename = "acciones")]
    pub actions: Vec<Action>,
    /// The step that must fail.
    #[serde(rename = "paso")]
    pub step: usize,
    /// Words of the failure's message, or of the symptom it shows from "Si no sale".
    #[serde(rename = "dice")]
    pub says: String,
}

/// One thing a student does. Paths start at the practice folder.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum Action {
    /// Copies a folder of the exercise over the practice folder.
    #[serde(rename = "copia")]
    Copy(String),
    #[serde(rename = "anade")]
    Append {
        #[serde(rename = "ruta")]
        path: String,
        #[serde(rename = "texto")]
        text: String,
    },
    #[serde(rename = "cambia")]
    Replace {
        #[serde(rename = "ruta")]
        path: String,
        #[serde(rename = "de")]
        old: String,
        #[serde(rename = "a")]
        new: String,
    },
    #[serde(rename = "crea_carpeta")]
    MakeFolder(String),
    #[serde(rename = "borra")]
    Remove(String),
    /// Opens a new session in a folder.
    #[serde(rename = "abre")]
    Open(String),
    /// Types a line in the session, opening one in `proyecto` if need be.
    #[serde(rename = "escribe")]
    Type(String),
    #[serde(rename = "confirma")]
    Confirm(usize),
    /// Opens the real client in `proyecto` with these arguments, for the lines that follow.
    #[serde(rename = "cliente")]
    OpenClient(Vec<String>),
    /// Runs a command line in `proyecto`, with no shell.
    #[serde(rename = "ejecuta")]
    Run(String),
}

/// A file of a template, under the name it takes in the practice folder.
pub struct TemplateFile {
    pub path: String,
    pub bytes: Vec<u8>,
}

impl Exercise {
    pub(super) fn load(files: &Files, lesson: Lesson) -> Result<Self> {
        let path = plan_path(&lesson.id);
        Self::new(files, lesson, files.yaml(&path)?, &path)
    }

    pub(super) fn new(files: &Files, lesson: Lesson, plan: Plan, path: &str) -> Result<Self> {
        let has_scripts = [CHECKER, PLAYER].iter().any(|name| files.exists(&file_path(&lesson.id, name)));
        let needs =
            Needs::named(files, &plan.needs, has_scripts).map_err(|problem| problem.in_file(files.locate(path)))?;
        let outline = lesson.outline();
        let exercise = Self { lesson, outline, plan, needs, inline_template: BTreeMap::new(), interactive: false };
        for step in &exercise.plan.steps {
            let at = |problem: Problem| problem.in_file(files.locate(path)).at_line(yaml::line_of(&step.number));
            if !(1..=exercise.outline.steps.len()).contains(&step.number.value) {
                let message = format!("El «Haz esto» de la lección no tiene un paso {}.", step.number.value);
                return Err(at(Problem::new(message).cure("Los pasos son los elementos de su lista numerada.")));
            }
            step.checks.iter().chain(&step.slips).try_for_each(Check::validate).map_err(at)?;
        }
        Ok(exercise)
    }

    pub fn id(&self) -> &str {
        &self.lesson.id
    }

    pub fn step_plan(&self, number: usize) -> Option<&StepPlan> {
        self.plan.steps.iter().find(|step| step.number.value == number)
    }

    pub fn uses_session(&self) -> bool {
        self.outline.steps.iter().any(|step| step.place == Some(super::outline::Place::Session))
    }

    /// Whether a step asks for work in the folder, rather than for something installed, which may be there already.
    pub fn checks_work(&self, number: usize) -> bool {
        !self.step_plan(number).is_some_and(|step| step.installs && step.checks.is_empty())
    }

    /// The files in one of the exercise's folders, such as [`TEMPLATE`], under their real names.
    pub fn files(&self, files: &Files, folder: &str) -> Result<Vec<TemplateFile>> {
        if folder == TEMPLATE && !self.inline_template.is_empty() {
            let load = |(path, text): (&String, &String)| {
                check_practice_path(path).map(|()| TemplateFile { path: path.clone(), bytes: text.clone().into() })
            };
            return self.inline_template.iter().map(load).collect();
        }
        let folder = file_path(self.id(), folder);
        let load = |stored: &String| {
            let path = real_name(&stored[folder.len() + 1..]);
            check_practice_path(&path).map_err(|problem| problem.in_file(files.locate(stored)))?;
            Ok(TemplateFile { path, bytes: files.bytes(stored)?.into_owned() })
        };
        files.walk(&folder)?.iter().map(load).collect()
    }
}

pub fn plan_path(id: &str) -> String {
    super::experiment::path_of(id).unwrap_or_else(|| file_path(id, "ejercicio.yaml"))
}

/// The path in the course of something in an exercise's folder.
pub fn file_path(id: &str, name: &str) -> String {
    format!("sandbox-templates/{id}/{name}")
}

/// Templates keep neutral names, so that they act on nobody who opens the course with Claude Code:
/// `punto-claude` stands for `.claude`, and `CLAUDE.md.plantilla` for `CLAUDE.md`.
pub fn real_name(stored: &str) -> String {
    let stored = stored.strip_suffix(".plantilla").unwrap_or(stored);
    let parts =
        stored.split('/').map(|part| part.strip_prefix("punto-").map_or(part.to_owned(), |rest| format!(".{rest}")));
    parts.collect::<Vec<_>>().join("/")
}

/// A course is someone else's input: its paths stay in `proyecto/` or `casa/`, and never make a `.git`,
/// whose configuration could run any command.
pub fn check_practice_path(path: &str) -> Result<()> {
    // Windows drops trailing dots and spaces, and also knows `.git` by its short name.
    let is_git = |part: &str| matches!(part.trim_end_matches(['.', ' ']).to_lowercase().as_str(), ".git" | "git~1");
    let only_dots = |part: &str| part.trim_matches(['.', ' ']).is_empty();
    if is_inside(path)
        && matches!(path.split('/').next(), Some(PROJECT | HOME))
        && !path.split('/').any(|part| is_git(part) || only_dots(part))
    {
        return Ok(());
    }
    Err(Problem::new(format!("La ruta «{path}» no vale en una práctica."))
        .cure("Empieza por proyecto/ o casa/, y no uses «..» ni «.git»."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neutral_names_are_restored() {
        assert_eq!(real_name("proyecto/punto-claude/CLAUDE.md.plantilla"), "proyecto/.claude/CLAUDE.md");
    }

    #[test]
    fn no_path_leaves_the_practice_folder_or_makes_a_repository() {
        for stored in [
            "../x",
            "/etc/x",
            "x",
            "proyecto/../../x",
            "proyecto/punto-./x",
            "proyecto/punto-git/config",
            "casa/.GIT./config",
            "proyecto/a\\..\\b",
            "proyecto/c:x",
        ] {
            assert!(check_practice_path(&real_name(stored)).is_err(), "{stored}");
        }
        assert!(check_practice_path("proyecto/.gitignore").is_ok());
    }
}
