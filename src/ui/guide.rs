//! An exercise under way: its verdicts, kept in the progress store, and the help that goes with them.

use std::path::Path;

use super::block::Block;
use crate::course::exercise::{Action, PROJECT};
use crate::course::outline::Step;
use crate::course::{Course, Exercise};
use crate::lab::Kit;
use crate::practice::{Folder, Report, StepReport, StepState};
use crate::progress::{self, Event, History, Part, State, Store};
use crate::render::{Line, Style};
use crate::source::markdown::{escaped, fenced};
use crate::source::{Result, file};

pub struct Guide<'a> {
    pub course: &'a Course,
    pub kit: Kit,
    pub exercise: Exercise,
    pub folder: Folder,
    pub report: Report,
    store: Store,
    history: History,
}

impl<'a> Guide<'a> {
    pub fn open(course: &'a Course, kit: Kit, exercise: Exercise, folder: Folder, store: Store) -> Result<Self> {
        let report = Report::of(course, &kit, &exercise, &folder)?;
        Ok(Self { course, kit, exercise, folder, report, history: store.history()?, store })
    }

    pub fn check(&mut self) -> Result<()> {
        self.report = Report::of(self.course, &self.kit, &self.exercise, &self.folder)?;
        self.record()
    }

    /// Stores the verdicts that have changed.
    pub fn record(&mut self) -> Result<()> {
        let lesson = self.exercise.id().to_owned();
        let changed = self.report.steps.iter().filter_map(|step| {
            let state = match step.state {
                StepState::Done => progress::StepState::Done,
                StepState::Confirmed => progress::StepState::Confirmed,
                StepState::Failed => progress::StepState::Failed,
                StepState::Pending | StepState::Uncheckable => return None,
            };
            (self.history.step(&lesson, step.number) != Some(state)).then(|| Event::Step {
                lesson: lesson.clone(),
                number: step.number,
                state,
            })
        });
        let mut events: Vec<Event> = changed.collect();
        if self.report.complete && self.history.part(&lesson, Part::Practice) != State::Completed {
            events.push(Event::Part { lesson, part: Part::Practice, state: State::Completed });
        }
        for event in events {
            self.store.record(event.clone())?;
            self.history.apply(event);
        }
        // A folder that can only be read can still be checked.
        let _ = self.folder.remember_step(self.report.current().map_or(self.report.steps.len() + 1, |it| it.number));
        Ok(())
    }

    pub fn skip(&self) -> Result<()> {
        self.store.record(Event::Part {
            lesson: self.exercise.id().to_owned(),
            part: Part::Practice,
            state: State::Skipped,
        })
    }

    pub fn step(&self, number: usize) -> &Step {
        &self.exercise.outline.steps[number - 1]
    }

    /// The step that the student is on, as the lesson has it.
    pub fn current_step(&self) -> Option<&Step> {
        self.report.current().map(|step| self.step(step.number))
    }

    pub fn step_text(&self, number: usize) -> Block {
        Block::Markdown(format!("### Paso {number} de {}\n\n{}", self.report.steps.len(), self.step(number).markdown))
    }

    /// A line for each step.
    pub fn overview(&self) -> Vec<Block> {
        self.report.steps.iter().flat_map(verdict).collect()
    }

    pub fn hint(&self) -> Result<Block> {
        let Some(step) = self.report.current() else { return Ok(Block::text("Ya has hecho todos los pasos.")) };
        let hints = self.exercise.step_plan(step.number).map_or(&[][..], |plan| &plan.hints);
        if hints.is_empty() {
            return Ok(Block::text(format!(
                "El paso {} no tiene pistas. {} Si te atascas, mira la solución.",
                step.number, step.message
            )));
        }
        let asked = self.folder.take_hint(step.number)?.min(hints.len());
        Ok(Block::Markdown(format!(
            "**Pista {asked} de {} para el paso {}.** {}",
            hints.len(),
            step.number,
            hints[asked - 1]
        )))
    }

    /// The explanation and the solved files, to read. The student's files stay as they are.
    pub fn solution(&self) -> Result<String> {
        let Some(solution) = &self.exercise.plan.solution else {
            return Ok("Esta práctica no trae solución.".to_owned());
        };
        let mut text = format!("## Solución\n\n{}\n\n", solution.explanation);
        for action in &solution.actions {
            let Action::Copy(name) = action else { continue };
            for solved in self.exercise.files(self.course.files(), name)? {
                let language = Path::new(&solved.path).extension().unwrap_or_default().to_string_lossy();
                let shown = solved.path.strip_prefix(&format!("{PROJECT}/")).unwrap_or(&solved.path);
                text += &format!(
                    "### {}\n\n{}\n",
                    escaped(shown),
                    fenced(&file::decode(&solved.bytes, file::UTF_8)?, &language)
                );
            }
        }
        Ok(text)
    }

    pub fn restart(&mut self) -> Result<Block> {
        let aside = self.folder.restart(self.course, &self.exercise)?;
        self.check()?;
        Ok(Block::Output(format!("La práctica está como al principio. Lo que tenías queda en:\n{}", aside.display())))
    }
}

/// A step's state in words and, for a failure, the entry of "Si no sale" that fits.
pub fn verdict(step: &StepReport) -> Vec<Block> {
    let label = |state: &str| format!("Paso {} {state}.", step.number);
    let quiet = |mark: &str, state, style| {
        Block::Labelled(Line::styled(format!("{mark} {} ", label(state)), style), step.message.clone())
    };
    let line = match step.state {
        StepState::Done => Block::good(&label("hecho"), ""),
        StepState::Confirmed => Block::good(&label("confirmado por ti"), ""),
        StepState::Failed => Block::bad(&label("fallido"), &step.message),
        StepState::Pending => quiet("·", "pendiente", Style::BOLD),
        StepState::Uncheckable => quiet("?", "sin comprobar", Style::CAUTION.bold()),
    };
    // The cure would give away a step that has not been tried.
    let remedy = step
        .remedy
        .iter()
        .filter(|_| step.state == StepState::Failed)
        .map(|remedy| Block::Markdown(format!("*Si no sale.* {}", remedy.markdown)));
    [line].into_iter().chain(remedy).collect()
}
