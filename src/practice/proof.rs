//! Proves that an exercise judges rightly: untouched it fails, each mistake fails as it should, solved it passes.

use std::path::Path;

use super::actor::{Actor, Rig};
use super::{Folder, Report, StepState};
use crate::course::exercise::{Action, Mistake, plan_path};
use crate::course::{Exercise, experiment};
use crate::source::spanish::fold;
use crate::source::{Result, file};

const ON_WINDOWS: &str = "solución con CRLF y BOM";

/// One attempt, and what was wrong with its verdict, if anything.
#[derive(Debug)]
pub struct Trial {
    pub name: String,
    pub fault: Option<String>,
}

/// With `keep`, each attempt's folder stays there, under its name.
pub fn prove(rig: Rig, exercise: &Exercise, keep: Option<&Path>) -> Result<Vec<Trial>> {
    let trial = |name: &str, actions: &[Action], judge: &dyn Fn(&Report) -> Option<String>| {
        let keep = keep.map(|keep| keep.join(fold(name).replace(|c: char| !c.is_ascii_alphanumeric(), "-")));
        let report = attempt(rig, exercise, actions, name == ON_WINDOWS, keep.as_deref())
            .map_err(|problem| problem.in_file(rig.course.files().locate(&plan_path(exercise.id()))))?;
        Ok(Trial { name: name.to_owned(), fault: judge(&report) })
    };
    let already_done = |report: &Report| {
        report.steps.iter().find_map(|step| match step.state {
            StepState::Done | StepState::Confirmed if exercise.checks_work(step.number) => {
                Some(format!("El paso {} pasa sin hacer nada.", step.number))
            }
            StepState::Uncheckable => Some(format!("El paso {} no se puede comprobar: {}", step.number, step.message)),
            _ => None,
        })
    };
    let mut trials = vec![trial("sin tocar", &[], &already_done)?];
    for mistake in &exercise.plan.mistakes {
        trials.push(trial(&mistake.name, &mistake.actions, &|report| misjudged(mistake, report))?);
    }
    let refused =
        |report: &Report| report.current().map(|step| format!("No pasa el paso {}: {}", step.number, step.message));
    trials.push(match &exercise.plan.solution {
        Some(solution) => trial("solución", &solution.actions, &refused)?,
        None => Trial { name: "solución".to_owned(), fault: Some("No hay solución.".to_owned()) },
    });
    let saves = |action: &Action| matches!(action, Action::Copy(_) | Action::Append { .. } | Action::Replace { .. });
    // An experiment is about the client, and has no student.
    if let Some(solution) = exercise.plan.solution.as_ref().filter(|_| experiment::path_of(exercise.id()).is_none())
        && solution.actions.iter().any(saves)
    {
        trials.push(trial(ON_WINDOWS, &solution.actions, &refused)?);
    }
    for other in &exercise.plan.other_solutions {
        trials.push(trial(&other.explanation, &other.actions, &refused)?);
    }
    Ok(trials)
}

fn misjudged(mistake: &Mistake, report: &Report) -> Option<String> {
    let Some(step) = report.current() else { return Some("Se da por buena.".to_owned()) };
    let said = format!("{} {}", step.message, step.remedy.as_ref().map_or("", |remedy| &remedy.symptom));
    let fitting = step.number == mistake.step && step.refused && fold(&said).contains(&fold(&mistake.says));
    let verb = if step.refused { "falla" } else { "queda sin juzgar" };
    (!fitting).then(|| {
        format!("Debía fallar el paso {} con «{}», y {verb} el {}: {said}", mistake.step, mistake.says, step.number)
    })
}

fn attempt(rig: Rig, exercise: &Exercise, actions: &[Action], on_windows: bool, keep: Option<&Path>) -> Result<Report> {
    let scratch = file::temporary_folder()?;
    // Real paths have spaces and accents, and a check must not mind.
    let root = keep.map_or_else(|| scratch.path().join("Mis prácticas"), Path::to_owned);
    let (folder, _) = Folder::scaffold(rig.course, rig.course_key, exercise, &root)?;
    let mut actor = Actor::new(rig, exercise, &folder, scratch.path().join("datos"));
    actor.on_windows = on_windows;
    actions.iter().try_for_each(|action| actor.act(action))?;
    drop(actor);
    Report::of(rig.course, rig.kit, exercise, &folder)
}
