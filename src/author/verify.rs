//! Runs a course's experiments and exercises against the real client and SDKs.

use std::path::Path;

use serde::Serialize;

use crate::course::Exercise;
use crate::course::exercise::Action;
use crate::course::experiment::{self, Claim};
use crate::practice::actor::{self, Rig};
use crate::practice::proof;
use crate::source::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum State {
    #[serde(rename = "se-cumple")]
    Holds,
    #[serde(rename = "ha-cambiado")]
    Changed,
    /// Something that it needs is not installed.
    #[serde(rename = "saltada")]
    Skipped,
    /// It takes a terminal, so it is not run here.
    #[serde(rename = "interactiva")]
    Interactive,
}

/// An exercise or an experiment, and the claims that hang on it.
pub struct Subject {
    pub id: String,
    pub claims: Vec<Claim>,
}

#[derive(Debug)]
pub struct Outcome {
    pub state: State,
    pub attempts: usize,
    pub details: Vec<String>,
}

impl Subject {
    pub fn is_experiment(&self) -> bool {
        experiment::path_of(&self.id).is_some()
    }

    pub fn verify(&self, rig: Rig, keep: Option<&Path>) -> Outcome {
        let verdict = |state, details| Outcome { state, attempts: 0, details };
        let exercise = match rig.course.exercise(&self.id) {
            Ok(exercise) if exercise.interactive => return verdict(State::Interactive, Vec::new()),
            Ok(exercise) => exercise,
            Err(problem) => return verdict(State::Changed, vec![problem.to_string()]),
        };
        let mut needs = exercise.needs.clone();
        needs.client |= types_in_session(&exercise);
        let missing = rig.kit.missing(&needs);
        if !missing.is_empty() {
            return verdict(State::Skipped, missing.iter().map(ToString::to_string).collect());
        }
        // What can be done in the built-in session must get the same verdicts from the real client.
        let built_in = (!exercise.needs.client).then_some(("", rig));
        let real = needs.client.then_some(("con Claude Code", Rig { client: Some(&actor::headless), ..rig }));
        let mut outcome = verdict(State::Holds, Vec::new());
        for (how, rig) in built_in.into_iter().chain(real) {
            match proof::prove(
                rig,
                &exercise,
                keep.map(|keep| keep.join(&self.id).join(how.replace(' ', "-"))).as_deref(),
            ) {
                Ok(trials) => {
                    outcome.attempts += trials.len();
                    let faults = trials.into_iter().filter_map(|trial| match self.is_experiment() {
                        true => trial.fault,
                        false => Some(format!("{}: {}", format!("«{}» {how}", trial.name).trim_end(), trial.fault?)),
                    });
                    outcome.details.extend(faults);
                }
                Err(problem) => outcome.details.push(problem.to_string()),
            }
        }
        Outcome { state: if outcome.details.is_empty() { State::Holds } else { State::Changed }, ..outcome }
    }
}

fn types_in_session(exercise: &Exercise) -> bool {
    exercise.plan.solution.iter().flat_map(|solution| &solution.actions).any(|action| matches!(action, Action::Type(_)))
}

/// What there is to run for the lessons or experiments named, or for all; and the claims that no experiment backs.
pub fn subjects(rig: Rig, names: &[String]) -> Result<(Vec<Subject>, Vec<Claim>)> {
    let course = rig.course;
    let (experiments, lessons): (Vec<String>, Vec<String>) =
        names.iter().cloned().partition(|name| experiment::path_of(name).is_some());
    let (experiments, lessons) = match names {
        [] => (course.experiment_ids()?, course.lessons()?),
        _ => (experiments, lessons.iter().map(|id| course.lesson(id)).collect::<Result<_>>()?),
    };
    let exercises = lessons.iter().filter(|lesson| course.has_exercise(&lesson.id)).map(|lesson| lesson.id.clone());
    let mut subjects: Vec<Subject> =
        exercises.chain(experiments).map(|id| Subject { id, claims: Vec::new() }).collect();
    let mut unbacked = Vec::new();
    for claim in lessons.iter().flat_map(|lesson| lesson.claims()) {
        let Some(id) = claim.experiment.clone() else {
            unbacked.push(claim);
            continue;
        };
        match subjects.iter_mut().find(|subject| subject.id == id) {
            Some(subject) => subject.claims.push(claim),
            None => subjects.push(Subject { id, claims: vec![claim] }),
        }
    }
    Ok((subjects, unbacked))
}
