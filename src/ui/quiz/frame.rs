//! What surrounds a question on the whole screen: title, marks so far, a status and the keys.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Sheet, layout};
use crate::render::{Line, Style, hang};
use crate::source::Result;
use crate::ui::screen::{Input, Screen};
use crate::ui::view::{Scroll, key_bar, title_bar};

const MARGIN: &str = " ";
const MAX_TEXT_WIDTH: usize = 96;

pub(super) struct Frame {
    columns: usize,
    /// Of the text inside.
    pub width: usize,
    /// Of the window on the body.
    pub height: usize,
    /// How long to wait for a key before asking to be drawn again; for ever, at first.
    pub patience: Option<Duration>,
    header: Vec<Line>,
    footer: Vec<Line>,
}

impl Frame {
    /// `current` is the card on show, if any. `status` lays out what stays in view however the body scrolls.
    pub fn new(
        screen: &Screen,
        sheet: &Sheet,
        current: Option<usize>,
        status: impl FnOnce(usize) -> Vec<Line>,
        keys: &[(&str, &str)],
    ) -> Self {
        let columns = screen.size().0;
        let place =
            current.map_or("Resultado".to_owned(), |index| format!("Pregunta {} de {}", index + 1, sheet.cards.len()));
        let header = vec![title_bar(&sheet.title, &place, columns), trail(sheet, current, columns)];
        Self::around(screen, header, status, keys)
    }

    /// With any header.
    pub fn around(
        screen: &Screen,
        header: Vec<Line>,
        status: impl FnOnce(usize) -> Vec<Line>,
        keys: &[(&str, &str)],
    ) -> Self {
        let (columns, rows) = screen.size();
        let width = columns.saturating_sub(2 * MARGIN.len()).min(MAX_TEXT_WIDTH);
        let mut footer = status(width);
        if !footer.is_empty() {
            footer = hang(&Line::plain(MARGIN), footer);
        }
        footer.extend(key_rows(keys, columns));
        let height = rows.saturating_sub(header.len() + footer.len() + 1).max(1);
        Self { columns, width, height, patience: None, header, footer }
    }

    /// Draws, and waits for a key. Ctrl-C comes as Escape; `None` only asks for drawing again.
    pub fn show(&self, screen: &mut Screen, body: &[Line], scroll: &mut Scroll) -> Result<Option<KeyEvent>> {
        let mut rows = self.header.clone();
        rows.extend(hang(&Line::plain(MARGIN), scroll.window(body, self.height)));
        let hidden = match (scroll.top > 0, scroll.top + self.height < body.len()) {
            (_, true) => " ↓ sigue abajo ",
            (true, false) => " ↑ hay más arriba ",
            (false, false) => "",
        };
        let rule = "─".repeat(self.columns.saturating_sub(hidden.chars().count()));
        rows.push(Line::styled(rule, Style::DIM).with(hidden, Style::ACCENT.bold()));
        rows.extend(self.footer.iter().cloned());
        screen.draw(&rows, None)?;
        Ok(match screen.next(self.patience)? {
            Input::Interrupt => Some(KeyCode::Esc.into()),
            Input::Key(key) if !key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) => Some(key),
            _ => None,
        })
    }
}

/// A sign for each question, on the right; nothing when they do not fit.
fn trail(sheet: &Sheet, current: Option<usize>, columns: usize) -> Line {
    let (Some(current), Some(indent)) = (current, columns.checked_sub(2 * sheet.marks.len())) else {
        return Line::new();
    };
    let mut line = Line::plain(" ".repeat(indent));
    for (index, mark) in sheet.marks.iter().enumerate() {
        line.append(&match mark {
            Some(right) => layout::mark(*right),
            None if index == current => Line::styled("● ", Style::ACCENT),
            None => Line::styled("○ ", Style::DIM),
        });
    }
    line
}

/// Every key, on as many rows as it takes.
fn key_rows(mut keys: &[(&str, &str)], columns: usize) -> Vec<Line> {
    let mut rows = Vec::new();
    while !keys.is_empty() {
        let fits = |&count: &usize| key_bar(&keys[..count], usize::MAX).width() <= columns;
        let (row, rest) = keys.split_at((1..=keys.len()).rev().find(fits).unwrap_or(1));
        rows.push(key_bar(row, columns));
        keys = rest;
    }
    rows
}
