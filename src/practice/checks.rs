//! Evaluates the checks that an exercise declares. They test the outcome, so any right solution passes.

mod context;
mod files;
mod program;
mod requests;

use std::cell::OnceCell;
use std::collections::HashMap;

use super::Folder;
use crate::course::check::{Check, Kind};
use crate::course::{Course, Exercise};
use crate::lab::{Kit, Trace};
use crate::source::Result;
use crate::source::spanish::loose;

const RUN_AGAIN: &str = "Falta ejecutarlo otra vez en el laboratorio.";

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Holds,
    /// There is nothing yet to judge.
    Untried(String),
    Fails(String),
    /// It fails on the very work that finished an earlier step, which was no attempt at this one.
    Early(String),
    Unknown(String),
}

pub(super) struct Judge<'a> {
    course: &'a Course,
    pub kit: &'a Kit,
    exercise: &'a Exercise,
    folder: &'a Folder,
    trace: Trace,
    /// The entry of the trace that completed each step.
    completed_at: HashMap<usize, usize>,
    findings: OnceCell<program::Findings>,
}

impl<'a> Judge<'a> {
    pub fn new(course: &'a Course, kit: &'a Kit, exercise: &'a Exercise, folder: &'a Folder) -> Result<Self> {
        let trace = Trace::read(&folder.trace())?;
        Ok(Self { course, kit, exercise, folder, trace, completed_at: HashMap::new(), findings: OnceCell::new() })
    }

    /// `step` is the step that the check completes, if it does.
    pub fn check(&mut self, check: &Check, step: Option<usize>) -> Verdict {
        let found = match check.kind() {
            Kind::File(check) => return self.on_file(&check.path, self.file(check)),
            Kind::Value(check) => return self.on_file(&check.path, self.value(check)),
            Kind::Context(check) => return self.context(check),
            Kind::Session(check) => self.session(check).map(Some),
            Kind::Request(check) => self.request(check).map(Some),
            Kind::Output(check) => self.output(check).map(Some),
            Kind::Program(function) => self.program(function, step),
        };
        match found {
            Ok(entry) => {
                if let Some((step, entry)) = step.zip(entry) {
                    self.completed_at.entry(step).and_modify(|at| *at = entry.max(*at)).or_insert(entry);
                }
                Verdict::Holds
            }
            Err(verdict) => verdict,
        }
    }

    /// Words of the symptom to show when a check fails: those that its function gave, or else its own.
    pub fn symptom(&self, check: &Check) -> Option<String> {
        let Kind::Program(function) = check.kind() else { return check.remedy.clone() };
        self.finding(function).ok().and_then(|finding| finding.si_no_sale.clone()).or_else(|| check.remedy.clone())
    }

    /// A fault in a file that the student has not touched is work still to do, not a failure.
    fn on_file(&self, path: &str, fault: Result<Option<String>>) -> Verdict {
        Self::on_work(fault, self.folder.touched(path))
    }

    fn on_work(fault: Result<Option<String>>, touched: Result<bool>) -> Verdict {
        match fault.and_then(|fault| Ok((fault, touched?))) {
            Ok((None, _)) => Verdict::Holds,
            Ok((Some(fault), true)) => Verdict::Fails(fault),
            Ok((Some(fault), false)) => Verdict::Untried(fault),
            Err(problem) => Verdict::Unknown(problem.to_string()),
        }
    }

    /// A path of the practice folder as the lessons write it.
    fn label(&self, path: &str) -> String {
        let label = self.folder.stage().label(&self.folder.root().join(path));
        if label.is_empty() { path.to_owned() } else { label }
    }
}

/// The first of the wanted texts that `subject` lacks, or of the unwanted that it holds, in words.
fn text_fault(subject: &str, text: &str, holds: &[String], lacks: &[String]) -> Option<String> {
    if holds.is_empty() && lacks.is_empty() {
        return None;
    }
    let text = loose(text);
    phrase_fault(subject, holds, lacks, |phrase| text.contains(&loose(phrase)))
}

fn phrase_fault(subject: &str, holds: &[String], lacks: &[String], has: impl Fn(&str) -> bool) -> Option<String> {
    let missing = holds.iter().find(|wanted| !has(wanted)).map(|wanted| format!("{subject} no contiene «{wanted}»."));
    let spare = || lacks.iter().find(|unwanted| has(unwanted));
    missing.or_else(|| spare().map(|unwanted| format!("{subject} aún contiene «{unwanted}».")))
}
