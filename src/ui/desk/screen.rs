//! The desk on a full screen: the step on top, what has happened in the middle, the prompt below.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::InputRequest;
use tui_input::backend::crossterm::EventHandler;
use unicode_width::UnicodeWidthChar;

use super::{Desk, Host};
use crate::course::outline::Place;
use crate::render::{self, Line, Style};
use crate::source::Result;
use crate::ui::block::Block;
use crate::ui::screen::{Input, Screen};
use crate::ui::view::{Scroll, key_bar, title_bar};
use crate::ui::{Flow, Ui};

/// Saves are noticed by looking, since notifications never arrive on some drives.
const WATCH_EVERY: Duration = Duration::from_millis(250);
/// The title, the rule over the log, the prompt and the keys.
const FRAME_ROWS: usize = 4;
/// The rows of the log that a tall step must leave.
const LEAST_LOG: usize = 5;

struct Window<'u> {
    ui: &'u mut Ui,
    screen: Screen,
    /// Typed while a command was running.
    typed_ahead: VecDeque<Input>,
}

impl Host for Window<'_> {
    fn lend(&mut self, run: &mut dyn FnMut(&mut Ui) -> Result<()>) -> Result<()> {
        self.screen.suspend(|| run(self.ui))?
    }

    fn interrupted(&mut self) -> bool {
        match self.screen.next(Some(Duration::ZERO)) {
            Ok(Input::Interrupt) | Err(_) => {
                self.typed_ahead.clear();
                return true;
            }
            Ok(Input::Tick) => {}
            Ok(input) => self.typed_ahead.push_back(input),
        }
        false
    }
}

#[derive(Default)]
struct View {
    log: Vec<Block>,
    /// The log, laid out at `width`.
    lines: Vec<Line>,
    width: usize,
    scroll: Scroll,
    log_rows: usize,
    input: tui_input::Input,
    /// Lines entered before, and which of them the arrows have brought back.
    entered: Vec<String>,
    recalled: usize,
    /// A finished step that stays on top, so that its "Tienes que ver" can be compared with the result.
    lingering: Option<usize>,
    /// How many of the lines entered belong to earlier steps.
    step_start: usize,
}

pub(super) fn run(desk: &mut Desk, ui: &mut Ui) -> Result<Flow> {
    let mut window = Window { screen: Screen::open(ui)?, ui, typed_ahead: VecDeque::new() };
    let mut view = View::default();
    loop {
        view.draw(desk, &mut window.screen)?;
        let input = window.typed_ahead.pop_front().map_or_else(|| window.screen.next(Some(WATCH_EVERY)), Ok)?;
        let line = match input {
            Input::Interrupt if view.input.value().is_empty() => return Ok(Flow::Quit),
            Input::Interrupt => {
                view.input.reset();
                None
            }
            Input::Tick => desk.watch().map(|()| None)?,
            Input::Resize => None,
            Input::Paste(text) if text.trim().contains(['\r', '\n']) => {
                // Lines of a paste are entered one by one, as the step that they were copied from means.
                let text = text.trim().replace("\r\n", "\n");
                let lines = text.rsplit(['\r', '\n']).map(|line| Input::Paste(line.to_owned()));
                let inputs = lines.flat_map(|line| [Input::Key(KeyCode::Enter.into()), line]).skip(1);
                inputs.for_each(|input| window.typed_ahead.push_front(input));
                None
            }
            Input::Paste(text) => {
                view.paste(text.trim());
                None
            }
            Input::Key(key) => view.key(desk, key),
        };
        let Some(line) = line else { continue };
        let step = desk.current();
        if view.lingering.take().is_some() && line.is_empty() && step.is_some() {
            continue;
        }
        if !line.is_empty() {
            desk.news.push(Block::Typed(desk.prompt(), line.clone()));
            view.draw(desk, &mut window.screen)?;
        }
        if let Some(flow) = desk.enter(&mut window, &line)? {
            return Ok(flow);
        }
        if desk.current() != step {
            let has_result = desk.news.iter().any(|block| matches!(block, Block::Picture(_) | Block::Output(_)));
            view.lingering = step.filter(|&old| has_result && desk.current().unwrap_or(desk.steps() + 1) == old + 1);
            view.step_start = view.entered.len();
        }
    }
}

impl View {
    /// Returns the line that the key enters, if it enters one.
    fn key(&mut self, desk: &Desk, key: KeyEvent) -> Option<String> {
        let control = key.modifiers == KeyModifiers::CONTROL;
        match key.code {
            KeyCode::Enter => {
                let line = self.input.value_and_reset().trim().to_owned();
                self.entered.extend((!line.is_empty()).then(|| line.clone()));
                self.recalled = self.entered.len();
                return Some(line);
            }
            KeyCode::Char('e') if control => return Some("/editar".to_owned()),
            KeyCode::Char('d') if control && self.input.value().is_empty() => return Some("/exit".to_owned()),
            KeyCode::Tab => self.suggest(desk),
            KeyCode::Up | KeyCode::Down => {
                self.recalled = if key.code == KeyCode::Up {
                    self.recalled.saturating_sub(1)
                } else {
                    self.entered.len().min(self.recalled + 1)
                };
                self.input = self.entered.get(self.recalled).map_or("", String::as_str).into();
            }
            KeyCode::PageUp | KeyCode::PageDown => drop(self.scroll.key(&key, self.lines.len(), self.log_rows)),
            KeyCode::Char(c) if c.is_control() => {}
            // AltGr, which Spanish keyboards need for `@` and `~`, arrives on Windows as Ctrl and Alt.
            KeyCode::Char(c) if key.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT) => {
                self.input.handle(InputRequest::InsertChar(c));
            }
            _ => drop(self.input.handle_event(&Event::Key(key))),
        }
        None
    }

    fn paste(&mut self, line: &str) {
        let pasted = line.chars().map(|c| if c == '\t' { ' ' } else { c }).filter(|c| !c.is_control());
        let (typed, cursor) = (self.input.value().chars(), self.input.cursor());
        let before: String = typed.clone().take(cursor).chain(pasted).collect();
        let cursor_after = before.chars().count();
        self.input = tui_input::Input::new(before + &String::from_iter(typed.skip(cursor))).with_cursor(cursor_after);
    }

    /// Fills the prompt with the next thing that the step says to type.
    fn suggest(&mut self, desk: &Desk) {
        let Some(step) = desk.guide.as_ref().and_then(|guide| guide.current_step()) else { return };
        let pending = step.commands.iter().find(|(_, command)| {
            !self.entered[self.step_start..].iter().any(|line| line.trim_start_matches('!') == command)
        });
        if let Some((place, command)) = pending.or(step.commands.first()) {
            let would_be_sent = desk.session.is_some() && !desk.is_camino(command);
            let escape = if *place == Place::Terminal && would_be_sent { "!" } else { "" };
            self.input = format!("{escape}{command}").into();
            self.lingering = None;
        }
    }

    fn draw(&mut self, desk: &mut Desk, screen: &mut Screen) -> Result<()> {
        let (width, height) = screen.size();
        let inner = width.saturating_sub(2).max(1);
        let laid_out = if std::mem::replace(&mut self.width, width) == width { self.log.len() } else { 0 };
        let was_at_end = self.scroll.top.saturating_add(self.log_rows) >= self.lines.len();
        if was_at_end || laid_out == 0 || !desk.news.is_empty() {
            self.scroll.to_end();
        }
        if laid_out == 0 {
            self.lines.clear();
        }
        self.log.append(&mut desk.news);
        self.lines.extend(self.log[laid_out..].iter().flat_map(|block| block.lines(inner)).map(indented));

        let mut rows = self.panel(desk, width, height.saturating_sub(FRAME_ROWS + LEAST_LOG));
        self.log_rows = height.saturating_sub(rows.len() + FRAME_ROWS - 1);
        let log = self.scroll.window(&self.lines, self.log_rows);
        let place = if desk.session.is_some() { "Sesión simulada" } else { "Terminal" };
        rows.push(title_bar(
            &format!("{place} · {}", desk.working_folder()),
            if self.scroll.top > 0 { "RePág: más arriba" } else { "" },
            width,
        ));
        rows.extend(log);

        let room = inner.saturating_sub(2).max(1);
        let hidden = self.input.visual_scroll(room);
        let mut passed = 0;
        let visible = self.input.value().trim_start_matches(|c: char| {
            let is_hidden = passed < hidden;
            passed += c.width().unwrap_or(0);
            is_hidden
        });
        rows.push(indented(Line::styled(desk.prompt(), Style::ACCENT.bold()).with(visible, Style::PLAIN)));
        let cursor = (3 + self.input.visual_cursor().saturating_sub(hidden), rows.len() - 1);
        rows.push(key_bar(&self.keys(desk), width));
        screen.draw(&rows, Some(cursor))
    }

    /// The title and the step, without its blank lines, in at most `room` rows besides the title.
    fn panel(&self, desk: &Desk, width: usize, room: usize) -> Vec<Line> {
        let Some(guide) = &desk.guide else { return Vec::new() };
        let marks: String =
            guide.report.steps.iter().map(|step| if step.state.is_over() { '●' } else { '○' }).collect();
        let shown = self.lingering.or(desk.current());
        let state =
            shown.map_or("completa".to_owned(), |number| format!("Paso {number} de {}", guide.report.steps.len()));
        let mut lines = shown
            .map(|number| render::markdown(&guide.step(number).markdown, width.saturating_sub(2).max(1)))
            .unwrap_or_default();
        lines.retain(|line| !line.text().trim().is_empty());
        if lines.len() > room {
            lines.truncate(room.saturating_sub(1));
            lines.push(Line::styled("… el paso sigue en /leccion", Style::DIM));
        }
        if shown.is_none() {
            lines.push(Line::styled("✓ Práctica completa.", Style::GOOD.bold()));
        }
        [title_bar(&guide.exercise.lesson.label(), &format!("{state} {marks}"), width)]
            .into_iter()
            .chain(lines.into_iter().map(indented))
            .collect()
    }

    fn keys(&self, desk: &Desk) -> Vec<(&'static str, &'static str)> {
        let Some(guide) = &desk.guide else {
            return vec![
                ("/exit", "salir"),
                ("/ayuda", "órdenes"),
                ("/ver", "leer la petición"),
                ("Ctrl-E", "editar CLAUDE.md"),
            ];
        };
        let first = match guide.current_step() {
            None => ("Intro", "práctica completa: seguir"),
            Some(_) if self.lingering.is_some() => ("Intro", "paso siguiente"),
            Some(step) if step.commands.is_empty() && step.file.is_none() => ("Intro", "comprobar"),
            Some(step) if step.commands.is_empty() => ("Ctrl-E", "editar"),
            Some(step) if step.file.is_some() => {
                return vec![("Ctrl-E", "editar"), ("Tab", "la orden"), ("Ctrl-C", "salir"), ("/ayuda /pista", "")];
            }
            Some(_) => ("Tab", "escribir la orden"),
        };
        vec![first, ("Ctrl-C", "salir"), ("/ayuda /pista /saltar", "")]
    }
}

fn indented(line: Line) -> Line {
    let mut indented = Line::plain(" ");
    indented.append(&line);
    indented
}
