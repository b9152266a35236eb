//! Choosing among a card's options with letters and arrows.

use std::ops::Range;

use crossterm::event::{KeyCode, KeyEvent};

use super::layout;
use crate::progress::Language;
use crate::render::{Line, Style, markdown};
use crate::study::Card;
use crate::ui::view::Scroll;

/// It starts with nothing chosen, so that an Enter meant for the screen before answers nothing.
#[derive(Default)]
pub(super) struct Picker {
    cursor: Option<usize>,
    pub picked: Vec<usize>,
    /// The rows of each option, as last laid out.
    rows: Vec<Range<usize>>,
}

impl Picker {
    /// For going back to a question.
    pub fn holding(picked: &[usize]) -> Self {
        Self { cursor: picked.first().copied(), picked: picked.to_vec(), rows: Vec::new() }
    }

    /// The stem and the options, after the `lines` that go above them.
    pub fn lay_out(
        &mut self,
        mut lines: Vec<Line>,
        card: &Card,
        language: Language,
        width: usize,
        height: usize,
    ) -> Vec<Line> {
        lines.extend(markdown(card.stem(language), width));
        let options = card.options(language).into_iter().enumerate();
        let options: Vec<_> =
            options.map(|(position, option)| layout::item(&self.prefix(card, position), &option.text, width)).collect();
        let airy = lines.len() + options.iter().map(|rows| rows.len() + 1).sum::<usize>() <= height;
        self.rows.clear();
        for (position, option) in options.into_iter().enumerate() {
            if airy || position == 0 {
                lines.push(Line::new());
            }
            self.rows.push(lines.len()..lines.len() + option.len());
            lines.extend(option);
        }
        lines
    }

    fn prefix(&self, card: &Card, position: usize) -> Line {
        let picked = self.picked.contains(&position);
        let tick = match (card.key().len(), picked) {
            (1, true) => "(•) ",
            (1, false) => "( ) ",
            (_, true) => "[x] ",
            (_, false) => "[ ] ",
        };
        Line::styled(if self.cursor == Some(position) { "> " } else { "  " }, Style::ACCENT.bold())
            .with(tick, if picked { Style::ACCENT.bold() } else { Style::DIM })
            .with(layout::label(position), if picked { Style::ACCENT.bold() } else { Style::BOLD })
    }

    /// Returns whether it used the key. An arrow is left to scroll while there is text to read before it moves on.
    pub fn key(&mut self, key: &KeyEvent, card: &Card, scroll: &mut Scroll, height: usize) -> bool {
        let bottom = scroll.top + height;
        let target = match (key.code, self.cursor) {
            (KeyCode::Down, None) if self.rows[0].start < bottom => Some(0),
            (KeyCode::Down, Some(at)) if self.rows[at].end <= bottom => Some(at + 1),
            (KeyCode::Up, Some(at)) if self.rows[at].start >= scroll.top => at.checked_sub(1),
            (KeyCode::Char(' '), cursor) => cursor,
            (KeyCode::Char(typed), _) => card.position(typed),
            _ => None,
        };
        let Some(position) = target.filter(|&position| position < self.rows.len()) else { return false };
        self.cursor = Some(position);
        scroll.reveal(self.rows[position].clone(), height);
        if card.key().len() == 1 {
            self.picked = vec![position];
        } else if matches!(key.code, KeyCode::Char(_)) {
            match self.picked.binary_search(&position) {
                Ok(at) => drop(self.picked.remove(at)),
                Err(at) => self.picked.insert(at, position),
            }
        }
        true
    }
}
