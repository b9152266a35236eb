//! One window for a whole exercise: the step, a terminal, the built-in session and the editor.
//!
//! [`Desk`] decides what each typed line does. `screen` and `plain` are the two ways of showing it.

mod commands;
mod plain;
mod programs;
mod screen;

use std::path::PathBuf;

use super::block::Block;
use super::guide::{self, Guide};
use super::{Flow, Ui};
use crate::course::outline::Place;
use crate::lab::picture::Picture;
use crate::lab::session::Shown;
use crate::lab::{Session, Stage};
use crate::practice::{Activity, StepState};
use crate::render::{Line, Style};
use crate::source::{Problem, Result, file};

pub struct Desk<'a> {
    /// Its folder is the terminal's working folder.
    stage: Stage,
    /// Absent when the desk is only a session.
    guide: Option<Guide<'a>>,
    session: Option<Session>,
    last_picture: Option<Picture>,
    /// What has happened since it was last shown.
    news: Vec<Block>,
    /// The folder as it was when last checked.
    activity: Activity,
    is_command: IsCommand,
}

/// Whether a word names one of this program's commands.
pub type IsCommand = fn(&str) -> bool;

/// What the desk needs from whoever shows it.
trait Host {
    /// Gives the terminal to something else for a while.
    fn lend(&mut self, run: &mut dyn FnMut(&mut Ui) -> Result<()>) -> Result<()>;
    /// Whether the student has asked to stop what is running.
    fn interrupted(&mut self) -> bool;
}

/// Where the student was when they left.
#[derive(serde::Deserialize, serde::Serialize)]
struct Saved<S> {
    folder: PathBuf,
    session: Option<S>,
}

impl<'a> Desk<'a> {
    pub fn session(stage: Stage, is_command: IsCommand) -> Result<Self> {
        let mut desk = Self::new(stage, None, is_command);
        desk.open_session()?;
        Ok(desk)
    }

    /// `opening` is shown first.
    pub fn exercise(guide: Guide<'a>, opening: Vec<Block>, is_command: IsCommand) -> Self {
        let saved = file::read_bytes(&guide.folder.saved_session()).ok();
        let saved = saved.and_then(|bytes| serde_json::from_slice::<Saved<Session>>(&bytes).ok());
        let mut desk = Self { news: opening, ..Self::new(guide.folder.stage(), Some(guide), is_command) };
        if let Some(saved) = saved.filter(|saved| saved.folder.is_dir() && desk.stage.reaches(&saved.folder)) {
            desk.stage = desk.stage.at(&saved.folder);
            desk.session = saved
                .session
                .filter(|session| session.folder == saved.folder)
                .map(|session| session.resumed(&desk.stage));
        }
        if desk.session.is_some() {
            desk.news.push(Block::text("La sesión (una simulación, sin modelo) sigue abierta, tal como la dejaste."));
        }
        desk
    }

    fn new(stage: Stage, guide: Option<Guide<'a>>, is_command: IsCommand) -> Self {
        let activity = guide.as_ref().map(|guide| guide.folder.activity()).unwrap_or_default();
        Self { stage, guide, session: None, last_picture: None, news: Vec::new(), activity, is_command }
    }

    pub fn run(mut self, ui: &mut Ui) -> Result<Flow> {
        if ui.full_screen() { screen::run(&mut self, ui) } else { plain::run(&mut self, ui) }
    }

    fn prompt(&self) -> &'static str {
        if self.session.is_some() { "> " } else { "$ " }
    }

    /// The number of the step that the student is on.
    fn current(&self) -> Option<usize> {
        Some(self.guide.as_ref()?.report.current()?.number)
    }

    fn steps(&self) -> usize {
        self.guide.as_ref().map_or(0, |guide| guide.report.steps.len())
    }

    fn is_complete(&self) -> bool {
        self.guide.as_ref().is_some_and(|guide| guide.report.complete)
    }

    /// Acts on a typed line, and checks the exercise. Returns how the student left, if they did.
    fn enter(&mut self, host: &mut dyn Host, line: &str) -> Result<Option<Flow>> {
        if line.is_empty() && self.is_complete() {
            return Ok(Some(Flow::Finished));
        }
        let outcome = if line.is_empty() { Ok(None) } else { self.act(host, line) };
        match outcome {
            Ok(None) => {}
            Ok(flow) => return Ok(flow),
            Err(problem) if problem.closed_pipe => return Err(problem),
            Err(problem) => self.news.push(Block::problem(&problem)),
        }
        if let Some(guide) = &self.guide {
            file::write_json(
                &guide.folder.saved_session(),
                &Saved { folder: self.stage.place.folder.clone(), session: self.session.as_ref() },
            )?;
        }
        // A check can take a run of Python. What `camino preparar` installs leaves no sign in the folder.
        let is_due = line.is_empty() || self.is_camino(line.trim_start_matches('!')) || self.awaits_tools();
        if is_due { self.check(line.is_empty()) } else { self.watch() }.map(|()| None)
    }

    /// Whether the current step waits for something to be installed.
    fn awaits_tools(&self) -> bool {
        let Some(guide) = &self.guide else { return false };
        guide.report.current().is_some_and(|step| {
            step.state == StepState::Uncheckable
                || guide.exercise.step_plan(step.number).is_some_and(|plan| plan.installs)
        })
    }

    fn act(&mut self, host: &mut dyn Host, line: &str) -> Result<Option<Flow>> {
        if let Some(command) = commands::find(self, line) {
            return command.run(self, host);
        }
        let step = self.guide.as_ref().and_then(Guide::current_step);
        let is_for_session =
            step.is_some_and(|step| step.place == Some(Place::Session)) || line.starts_with(['/', '¿']);
        let needs_client = self.guide.as_ref().is_some_and(|guide| guide.exercise.needs.client);
        match line.strip_prefix('!') {
            Some(line) => self.terminal(host, line.trim())?,
            None if self.session.is_some() && !self.is_camino(line) => self.send(line)?,
            None if is_for_session && needs_client && !programs::is_ours(line) => {
                return Err(
                    Problem::new("Este paso se hace dentro de Claude Code.").cure("Ábrelo con: camino laboratorio")
                );
            }
            None if is_for_session && !programs::is_ours(line) => self.open_session().and_then(|()| self.send(line))?,
            None => self.terminal(host, line)?,
        }
        Ok(None)
    }

    fn open_session(&mut self) -> Result<()> {
        self.session = Some(Session::open(&self.stage)?);
        self.news.push(Block::Labelled(
            Line::styled("Sesión simulada. ", Style::ACCENT.bold()),
            format!("Es una simulación, sin modelo: monta las peticiones como Claude Code y te las enseña. Carpeta de trabajo: {}", self.working_folder()),
        ));
        Ok(())
    }

    fn send(&mut self, line: &str) -> Result<()> {
        let Some(session) = &mut self.session else { return Ok(()) };
        for shown in session.enter(&self.stage, line)? {
            self.news.push(match shown {
                Shown::Picture(picture) => Block::Picture(self.last_picture.insert(picture).clone()),
                Shown::Reply(text) => Block::Labelled(Line::styled("● ", Style::ACCENT), text),
                Shown::Notice(text) => Block::text(text),
            });
        }
        Ok(())
    }

    /// From the practice folder, if there is one.
    fn working_folder(&self) -> String {
        let folder = &self.stage.place.folder;
        let root = self.stage.place.ceiling.as_ref().and_then(|project| project.parent());
        root.and_then(|root| folder.strip_prefix(root).ok()).unwrap_or(folder).display().to_string()
    }

    /// Checks the exercise if something was saved or sent, in this window or another.
    fn watch(&mut self) -> Result<()> {
        let changed = self.guide.as_ref().is_some_and(|guide| guide.folder.activity() != self.activity);
        if changed { self.check(false) } else { Ok(()) }
    }

    /// Tells what has changed; if `asked`, also how the current step stands.
    fn check(&mut self, asked: bool) -> Result<()> {
        let Some(guide) = &mut self.guide else { return Ok(()) };
        // Taken first, so that a save during the check brings another.
        let activity = guide.folder.activity();
        let was_tried = std::mem::replace(&mut self.activity, activity) != self.activity;
        let before = guide.report.clone();
        guide.check()?;
        let newly_over = guide
            .report
            .steps
            .iter()
            .zip(&before.steps)
            .filter(|(now, before)| now.state.is_over() && !before.state.is_over());
        self.news.extend(newly_over.flat_map(|(step, _)| guide::verdict(step)));
        if let Some(step) = guide.report.current() {
            // The work that finished one step was no attempt at the next, though what a program still lacks is worth saying.
            let was_reached = before.current().is_none_or(|old| old.number >= step.number);
            let is_due = if step.state == StepState::Pending {
                let has_moved_on = was_reached && before.steps[step.number - 1].message != step.message;
                (step.refused || has_moved_on) && guide.exercise.needs.python
            } else {
                was_reached
            };
            if asked || (was_tried && is_due) {
                self.news.extend(guide::verdict(step));
            }
        }
        Ok(())
    }
}
