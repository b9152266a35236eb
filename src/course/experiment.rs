//! `lessons/experimentos/NAME.yaml`: what to do with the real client, and what must then hold, for a claim to stand.
//!
//! An experiment is run as an exercise of one step, whose solution is its actions.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, Tag};
use schemars::JsonSchema;
use serde::Deserialize;

use super::check::Check;
use super::exercise::{Action, Plan, Solution, StepPlan};
use super::script::Cue;
use super::{Course, Exercise, Files, Lesson};
use crate::source::yaml::Spanned;
use crate::source::{Result, markdown};

/// Experiments are in this folder of `lessons`, and their ids start with it.
pub const FOLDER: &str = "experimentos/";

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Experiment {
    /// What it shows, in a sentence.
    #[serde(rename = "afirma")]
    #[schemars(with = "String")]
    claim: Spanned<String>,
    /// It only happens on a terminal, so it takes one to run it.
    #[serde(rename = "interactivo", default)]
    interactive: bool,
    /// Besides the client.
    #[serde(rename = "necesita", default)]
    needs: Vec<String>,
    /// By path, from `proyecto/` or `casa/`.
    #[serde(rename = "ficheros", default)]
    files: BTreeMap<String, String>,
    #[serde(rename = "guion", default)]
    script: Vec<Cue>,
    #[serde(rename = "acciones")]
    actions: Vec<Action>,
    #[serde(rename = "comprueba")]
    checks: Vec<Check>,
}

/// An O mark of a lesson.
#[derive(Debug)]
pub struct Claim {
    pub lesson: String,
    pub path: String,
    pub line: usize,
    /// The id of the experiment that it links to, if it links to one.
    pub experiment: Option<String>,
}

/// The folder that holds them, relative to the course.
pub fn folder() -> String {
    format!("lessons/{}", FOLDER.trim_end_matches('/'))
}

pub fn path_of(id: &str) -> Option<String> {
    id.starts_with(FOLDER).then(|| format!("lessons/{id}.yaml"))
}

pub(super) fn load(files: &Files, id: &str, path: &str) -> Result<Exercise> {
    let mut experiment: Experiment = files.yaml(path)?;
    let claim = &experiment.claim;
    let mut lesson = Lesson::parse(path, format!("## Haz esto\n\n1. {}\n", claim.value.trim()))?;
    (lesson.id, lesson.title) = (id.to_owned(), claim.value.trim().to_owned());
    experiment.needs.push("cliente".to_owned());
    let step = StepPlan {
        number: Spanned::new(1, claim.referenced, claim.defined),
        checks: experiment.checks,
        slips: Vec::new(),
        confirmed_by_student: false,
        installs: false,
        hints: Vec::new(),
    };
    let plan = Plan {
        needs: experiment.needs,
        script: experiment.script,
        request_limit: None,
        steps: vec![step],
        solution: Some(Solution { explanation: lesson.title.clone(), actions: experiment.actions }),
        other_solutions: Vec::new(),
        mistakes: Vec::new(),
    };
    let exercise = Exercise::new(files, lesson, plan, path)?;
    Ok(Exercise { inline_template: experiment.files, interactive: experiment.interactive, ..exercise })
}

impl Course {
    pub fn experiment_ids(&self) -> Result<Vec<String>> {
        let paths = self.files().list(&folder())?;
        Ok(paths.iter().filter_map(|path| id_of(path.strip_prefix("lessons/")?)).collect())
    }
}

fn id_of(link: &str) -> Option<String> {
    link.trim_start_matches("./").strip_suffix(".yaml").filter(|id| id.starts_with(FOLDER)).map(String::from)
}

impl Lesson {
    pub fn claims(&self) -> Vec<Claim> {
        let events: Vec<_> = markdown::parser(self.body()).into_offset_iter().collect();
        let claims = events.windows(2).filter_map(|pair| match pair {
            [(Event::Start(Tag::Link { dest_url, .. }), range), (Event::Text(text), _)] => {
                markdown::observed_version(text).map(|_| Claim {
                    lesson: self.id.clone(),
                    path: self.path.clone(),
                    line: self.line_at(range.start),
                    experiment: id_of(dest_url),
                })
            }
            _ => None,
        });
        claims.collect()
    }
}
