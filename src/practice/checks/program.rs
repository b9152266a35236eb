//! Checks that the exercise's `comprobar.py` makes.

use std::collections::HashMap;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;

use super::{Judge, Verdict};
use crate::course::check::Kind;
use crate::lab::scripts::Scripts;
use crate::practice::StepState;
use crate::process::{self, Limits};
use crate::source::{Problem, Result};

const LIMITS: Limits = Limits { time: Duration::from_secs(60), output: 1 << 20 };

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Finding {
    estado: StepState,
    #[serde(default)]
    mensaje: String,
    pub si_no_sale: Option<String>,
    /// The last entry of the run that it judged, if it judged one.
    entrada: Option<usize>,
}

pub(super) type Findings = Result<HashMap<String, Finding>>;

impl Judge<'_> {
    /// The script runs once, for all of the exercise's functions.
    pub(super) fn finding(&self, function: &str) -> Result<&Finding> {
        let findings = self.findings.get_or_init(|| self.run_checker()).as_ref().map_err(Problem::clone)?;
        findings.get(function).ok_or_else(|| Problem::new(format!("comprobar.py no ha juzgado «{function}».")))
    }

    /// Returns the position in the trace at which it was met, if it looks at the trace.
    pub(super) fn program(&self, function: &str, step: Option<usize>) -> std::result::Result<Option<usize>, Verdict> {
        let finding = self.finding(function).map_err(|problem| Verdict::Unknown(problem.to_string()))?;
        let (message, at) = (finding.mensaje.clone(), finding.entrada.filter(|&at| at < self.trace.entries.len()));
        Err(match (finding.estado, at) {
            (StepState::Done, _) => return Ok(at),
            (StepState::Failed, Some(at)) => match self.failed_at(at, message, super::RUN_AGAIN) {
                // Running the starter as it came is no attempt at repairing it.
                Verdict::Fails(fault) if step.is_some_and(|step| !self.was_worked_on(step)) => Verdict::Early(fault),
                verdict => verdict,
            },
            (StepState::Failed, None) if step.is_none_or(|step| self.was_worked_on(step)) => Verdict::Fails(message),
            (StepState::Uncheckable, _) => Verdict::Unknown(message),
            _ => Verdict::Untried(message),
        })
    }

    /// Whether the file that the step names, if it names one, is no longer as it was handed out.
    fn was_worked_on(&self, step: usize) -> bool {
        let Some(name) = &self.exercise.outline.steps[step - 1].file else { return true };
        let path = name.strip_prefix("~/").map_or_else(|| format!("proyecto/{name}"), |rest| format!("casa/{rest}"));
        self.folder.touched(&path).unwrap_or(true)
    }

    fn run_checker(&self) -> Findings {
        let checks = self.exercise.plan.steps.iter().flat_map(|step| step.checks.iter().chain(&step.slips));
        let functions =
            checks.filter_map(|check| if let Kind::Program(name) = check.kind() { Some(name) } else { None });
        let input = json!({
            "carpeta": self.folder.root(),
            "traza": self.folder.trace(),
            "semilla": fastrand::u32(..),
            "funciones": functions.collect::<Vec<_>>(),
        });
        let scripts = Scripts::unpack(self.course, self.exercise)?;
        let command = scripts.command(self.kit, "comprobar")?;
        let finished = process::run(command, input.to_string().as_bytes(), LIMITS, &mut || false)?;
        serde_json::from_str(&finished.stdout).map_err(|_| {
            let why = finished.ending.complaint(LIMITS);
            let why = why.as_deref().or(finished.stderr.lines().next_back()).unwrap_or("");
            Problem::new(format!("La comprobación no ha podido terminar. {why}"))
        })
    }
}
