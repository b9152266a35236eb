use serde::{Deserialize, Serialize};

use super::Folder;
use super::checks::{Judge, Verdict};
use crate::course::check::Check;
use crate::course::outline::Remedy;
use crate::course::{Course, Exercise};
use crate::lab::Kit;
use crate::source::Result;

#[derive(Clone, Debug, Serialize)]
pub struct Report {
    #[serde(rename = "leccion")]
    pub lesson: String,
    #[serde(rename = "completa")]
    pub complete: bool,
    #[serde(rename = "pasos")]
    pub steps: Vec<StepReport>,
}

#[derive(Clone, Debug, Serialize)]
pub struct StepReport {
    #[serde(rename = "numero")]
    pub number: usize,
    #[serde(rename = "estado")]
    pub state: StepState,
    #[serde(rename = "mensaje")]
    pub message: String,
    #[serde(rename = "si_no_sale", serialize_with = "symptom")]
    pub remedy: Option<Remedy>,
    /// The work as it stands was judged and does not do, whether or not it was meant for this step.
    #[serde(skip)]
    pub refused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum StepState {
    #[serde(rename = "hecho")]
    Done,
    /// On the student's word.
    #[serde(rename = "confirmado")]
    Confirmed,
    #[serde(rename = "pendiente")]
    Pending,
    #[serde(rename = "fallido")]
    Failed,
    /// The check could not run, which says nothing about the student's work.
    #[serde(rename = "no-comprobable")]
    Uncheckable,
}

fn symptom<S: serde::Serializer>(remedy: &Option<Remedy>, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    remedy.as_ref().map(|remedy| &remedy.symptom).serialize(serializer)
}

impl StepState {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Done | Self::Confirmed)
    }
}

impl Report {
    /// Judges every step as the folder stands. It changes nothing.
    pub fn of(course: &Course, kit: &Kit, exercise: &Exercise, folder: &Folder) -> Result<Self> {
        let confirmed = folder.confirmed()?;
        let mut judge = Judge::new(course, kit, exercise, folder)?;
        let mut steps: Vec<StepReport> = Vec::new();
        for number in 1..=exercise.outline.steps.len() {
            let mut step = judge_step(&mut judge, exercise, number, confirmed.contains(&number));
            // Only the step the student is on can fail: later ones have not been tried.
            if step.refused && steps.iter().any(|earlier| !earlier.state.is_over()) {
                step = StepReport {
                    state: StepState::Pending,
                    message: "Termina antes los pasos anteriores.".to_owned(),
                    remedy: None,
                    refused: false,
                    ..step
                };
            }
            steps.push(step);
        }
        Ok(Self { lesson: exercise.id().to_owned(), complete: steps.iter().all(|step| step.state.is_over()), steps })
    }

    /// The first step that is not over.
    pub fn current(&self) -> Option<&StepReport> {
        self.steps.iter().find(|step| !step.state.is_over())
    }
}

/// A step that nothing checks, or that happens in a session, which may be the student's own.
pub fn can_confirm(exercise: &Exercise, step: usize) -> bool {
    exercise.step_plan(step).is_none_or(|plan| {
        (plan.checks.is_empty() && !plan.installs)
            || plan.confirmed_by_student
            || plan.checks.iter().any(Check::needs_trace)
    })
}

fn judge_step(judge: &mut Judge, exercise: &Exercise, number: usize, confirmed: bool) -> StepReport {
    let report =
        |state, message: &str| StepReport { number, state, message: message.to_owned(), remedy: None, refused: false };
    let refused = |judge: &Judge, state, check: &Check, message: String| StepReport {
        remedy: judge.symptom(check).and_then(|words| exercise.outline.remedy(&words)).cloned(),
        refused: true,
        ..report(state, check.failure.as_ref().unwrap_or(&message))
    };
    let plan = exercise.step_plan(number);
    let (checks, slips) = plan.map_or((&[][..], &[][..]), |plan| (&plan.checks, &plan.slips));
    let installs = plan.is_some_and(|plan| plan.installs);
    if let Some(missing) = installs.then(|| judge.kit.missing(&exercise.needs).into_iter().next()).flatten() {
        return report(StepState::Pending, &missing.to_string());
    }
    let mut on_their_word = (checks.is_empty() && !installs) || plan.is_some_and(|plan| plan.confirmed_by_student);
    for check in checks {
        let unmet = match judge.check(check, Some(number)) {
            Verdict::Holds => continue,
            _ if confirmed && check.needs_trace() => {
                on_their_word = true;
                continue;
            }
            Verdict::Unknown(message) => return report(StepState::Uncheckable, &message),
            Verdict::Untried(message) => report(StepState::Pending, &message),
            Verdict::Early(message) => refused(judge, StepState::Pending, check, message),
            Verdict::Fails(message) => refused(judge, StepState::Failed, check, message),
        };
        let slip = slips.iter().find(|slip| judge.check(slip, None) == Verdict::Holds);
        return slip
            .map_or(unmet, |slip| refused(judge, StepState::Failed, slip, "Todavía no está como se pide.".to_owned()));
    }
    match (on_their_word, confirmed) {
        (false, _) => report(StepState::Done, "Comprobado."),
        (true, true) => report(StepState::Confirmed, "Lo has confirmado tú."),
        (true, false) => {
            report(StepState::Pending, "Este paso no se puede observar: confírmalo cuando lo hayas visto.")
        }
    }
}
