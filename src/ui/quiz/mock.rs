//! Sitting a mock exam against the clock, with nothing graded until it is handed in.

mod full;
mod plain;
pub mod result;
mod review;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::layout;
use crate::course::Exam;
use crate::progress::{Event, Language, Store};
use crate::render::{Line, Style, markdown, wrap};
use crate::source::Result;
use crate::source::spanish::count;
use crate::study::Sitting;
use crate::ui::Ui;
use crate::ui::screen::Screen;

/// How often the clock is saved while nothing else is: the most that a closed terminal gives back.
const HEARTBEAT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Paused,
    /// By the student, or by the clock.
    HandedIn,
}

/// It runs only while the mock is open.
#[derive(Clone, Copy)]
struct Clock {
    used_before: Duration,
    started: Instant,
    limit: Duration,
}

impl Clock {
    fn used(self) -> Duration {
        (self.used_before + self.started.elapsed()).min(self.limit)
    }

    fn left(self) -> Duration {
        self.limit - self.used()
    }

    fn event(self, mock: &str) -> Event {
        Event::Clock { mock: mock.to_owned(), used: self.used() }
    }
}

/// A mock that is being sat, tied to the store.
struct Hall<'a, 'q> {
    sitting: &'a mut Sitting<'q>,
    exam: &'a Exam,
    store: &'a Store,
    clock: Clock,
    /// Since when the question on show has been, if one is.
    shown: Option<Instant>,
}

/// Everything that the student does is on disk before it is on screen. Handing in is left to the caller.
pub fn sit(ui: &mut Ui, sitting: &mut Sitting, exam: &Exam, store: &Store, used: Duration) -> Result<Ending> {
    let clock = Clock { used_before: used, started: Instant::now(), limit: sitting.limit };
    let id = sitting.id.clone();
    let mut hall = Hall { sitting, exam, store, clock, shown: None };
    let (running, stopped) = mpsc::channel::<()>();
    let ending = std::thread::scope(|scope| {
        // On a thread, as reading a line cannot be interrupted. A store that fails is reported at the next key.
        scope.spawn(move || {
            while stopped.recv_timeout(HEARTBEAT.min(clock.left())) == Err(RecvTimeoutError::Timeout) {
                let over = clock.left().is_zero();
                if store.record(clock.event(&id)).is_err() || over {
                    break;
                }
            }
        });
        let _running = running;
        if ui.full_screen() { full::sit(&mut Screen::open(ui)?, &mut hall) } else { plain::sit(ui, &mut hall) }
    })?;
    hall.save(hall.sitting.at).map(|()| ending)
}

impl Hall<'_, '_> {
    /// Keeps the question on show as it stands, and goes to the one at `to`.
    fn save(&mut self, to: usize) -> Result<()> {
        let spent = self.shown.take().map(|since| since.elapsed().min(self.clock.limit)).unwrap_or_default();
        self.store.record_all([self.sitting.turn(spent, to), self.clock.event(&self.sitting.id)])
    }

    /// Counts the time from now on as the current question's, unless it is already counting.
    fn start_timing(&mut self) {
        self.shown.get_or_insert_with(Instant::now);
    }

    fn is_over(&self) -> bool {
        self.clock.left().is_zero()
    }

    fn is_last(&self) -> bool {
        self.sitting.at + 1 == self.sitting.entries.len()
    }

    /// "3 sin responder y 1 marcada para revisar", or that all is answered.
    fn pending(&self) -> String {
        let flagged = self.sitting.entries.iter().filter(|entry| entry.flagged).count();
        let flagged = (flagged > 0).then(|| format!(" y {} para revisar", count(flagged, "marcada", "marcadas")));
        match self.sitting.entries.len() - self.sitting.answered() {
            0 => format!("Tienes todas respondidas{}.", flagged.unwrap_or_default()),
            blank => format!("Tienes {blank} sin responder{}.", flagged.unwrap_or_default()),
        }
    }
}

pub fn name(sitting: &Sitting) -> &'static str {
    if sitting.short { "Prueba de nivel" } else { "Simulacro" }
}

/// "1:59:58", or "0:42" under an hour.
pub fn time(duration: Duration) -> String {
    match duration.as_secs_f64().round() as u64 {
        seconds @ 3600.. => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

fn opens_a_scenario(sitting: &Sitting, at: usize) -> bool {
    let scenario = |at: usize| &sitting.entries[at].card.question.scenario;
    at == 0 || scenario(at) != scenario(at - 1)
}

/// The title and text of a question's scenario, beside a rule; nothing if it has none.
fn scenario(exam: &Exam, sitting: &Sitting, at: usize, width: usize) -> Vec<Line> {
    let card = &sitting.entries[at].card;
    let (Some(scenario), room) = (layout::scenario(&exam.scenarios, card), width.saturating_sub(2)) else {
        return Vec::new();
    };
    let language = card.language(sitting.language);
    let word = if language == Language::English { "Scenario" } else { "Escenario" };
    let mut lines =
        wrap(&Line::styled(format!("{word}: {}", layout::text(&scenario.title, language)), Style::BOLD), room);
    lines.extend(markdown(layout::text(&scenario.text, language), room));
    let ruled = |line: Line| {
        let mut ruled = Line::styled("│ ", Style::ACCENT);
        ruled.append(&line);
        ruled
    };
    lines.into_iter().map(ruled).chain([Line::new()]).collect()
}

/// The whole paper, to be printed, with its key at the end if that is wanted.
pub fn print(ui: &mut Ui, sitting: &Sitting, exam: &Exam, with_key: bool) -> Result<()> {
    for at in 0..sitting.entries.len() {
        plain::show(ui, exam, sitting, at, opens_a_scenario(sitting, at), "")?;
    }
    if with_key {
        ui.blank()?;
        ui.line(&Line::styled("Soluciones", Style::BOLD))?;
        for (at, entry) in sitting.entries.iter().enumerate() {
            ui.say(&format!("{}. {}", at + 1, layout::letters(&entry.card.key())))?;
        }
    }
    Ok(())
}
