//! `sandbox-templates/ID/`: a lesson's exercise, with its plan and its files.

mod plan;
mod template;

use std::collections::BTreeMap;

pub use self::plan::{Action, Mistake, Plan, Solution, StepPlan};
pub use self::template::{TemplateFile, check_practice_path, real_name};
use super::check::Check;
use super::needs::Needs;
use super::outline::Outline;
use super::{Files, Lesson};
use crate::source::{Problem, Result, yaml};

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
