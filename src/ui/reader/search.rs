//! Finding text in the rows, whatever its accents and case, and across the end of a row.

use std::ops::Range;

use rayon::prelude::*;

use crate::render::{Line, Style};
use crate::source::spanish::fold_char;

/// More than any lesson has, so that only a long document is shared among threads.
const ROWS_PER_TASK: usize = 4096;

pub(super) struct Search {
    /// All the rows, folded.
    text: String,
    row_starts: Vec<usize>,
    matches: Vec<Range<usize>>,
    current: usize,
}

impl Search {
    pub fn new(rows: &[Line]) -> Self {
        let fold_rows = |rows: &[Line]| {
            let mut text = String::with_capacity(rows.iter().map(|row| row.text().len() + 1).sum());
            let mut start_of = |row: &Line| {
                let start = text.len();
                fold_row(row.text(), |_, c| text.push(c));
                start
            };
            (Vec::from_iter(rows.iter().map(&mut start_of)), text)
        };
        let (mut text, mut row_starts) = (String::new(), Vec::with_capacity(rows.len()));
        for (starts, piece) in rows.par_chunks(ROWS_PER_TASK).map(fold_rows).collect::<Vec<_>>() {
            row_starts.extend(starts.into_iter().map(|start| text.len() + start));
            text += &piece;
        }
        Self { text, row_starts, matches: Vec::new(), current: 0 }
    }

    /// The current match becomes the first from `row` on.
    pub fn find(&mut self, query: &str, row: usize) {
        let mut folded = String::new();
        fold_row(query, |_, c| folded.push(c));
        let query = folded.trim_end();
        self.matches.clear();
        if !query.is_empty() {
            self.matches.extend(self.text.match_indices(query).map(|(at, _)| at..at + query.len()));
        }
        let from = self.row_starts.get(row).copied().unwrap_or(0);
        self.current = self.matches.iter().position(|found| found.start >= from).unwrap_or(0);
    }

    pub fn next(&mut self) {
        self.current = (self.current + 1) % self.matches.len().max(1);
    }

    pub fn previous(&mut self) {
        self.current = self.current.checked_sub(1).unwrap_or(self.matches.len().saturating_sub(1));
    }

    /// The row of the current match.
    pub fn row(&self) -> Option<usize> {
        let found = self.matches.get(self.current)?;
        Some(self.row_starts.partition_point(|&start| start <= found.start) - 1)
    }

    pub fn state(&self) -> String {
        match self.matches.len() {
            0 => "no aparece".to_owned(),
            total => format!("{} de {total}", self.current + 1),
        }
    }

    /// `line`, which is row number `row`, with its matches standing out.
    pub fn marked(&self, row: usize, line: &Line) -> Line {
        let Some(&(mut at)) = self.row_starts.get(row) else { return line.clone() };
        let mut found: Vec<(usize, Range<usize>)> = Vec::new();
        fold_row(line.text(), |bytes, c| {
            let index = self.matches.partition_point(|found| found.end <= at);
            if self.matches.get(index).is_some_and(|found| found.start <= at) {
                match found.last_mut() {
                    Some((last, range)) if *last == index => range.end = bytes.end,
                    _ => found.push((index, bytes)),
                }
            }
            at += c.len_utf8();
        });
        found.into_iter().fold(line.clone(), |line, (index, bytes)| {
            let look = if index == self.current { Style::CAUTION.bold() } else { Style::PLAIN };
            line.restyled(bytes, |_| Style { reverse: true, ..look })
        })
    }
}

/// Gives each folded character with the bytes it comes from. Every word is followed by one space.
fn fold_row(row: &str, mut each: impl FnMut(Range<usize>, char)) {
    let mut in_word = false;
    for (at, c) in row.char_indices().chain([(row.len(), ' ')]) {
        let bytes = at..(at + c.len_utf8()).min(row.len());
        let is_gap = c.is_whitespace() || matches!(c, '─'..='╿' | '↪');
        match is_gap {
            true if in_word => each(bytes, ' '),
            true => {}
            false => fold_char(c, |c| each(bytes.clone(), c)),
        }
        in_word = !is_gap;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_is_found_where_two_tasks_meet() {
        let mut rows = vec![Line::plain("año"); ROWS_PER_TASK * 2];
        (rows[ROWS_PER_TASK - 1], rows[ROWS_PER_TASK]) = (Line::plain("una"), Line::plain("sesión"));
        let mut search = Search::new(&rows);
        search.find("una sesion", 0);
        assert_eq!(search.row(), Some(ROWS_PER_TASK - 1));
        search.find("sesion", 0);
        assert_eq!(search.row(), Some(ROWS_PER_TASK));
    }

    #[test]
    fn a_phrase_is_found_across_rows_whatever_its_accents() {
        let rows = ["", "│ Abre UNA", "│ sesión ya"].map(Line::plain);
        let mut search = Search::new(&rows);
        search.find("una  sesion", 2);
        assert_eq!((search.row(), search.state().as_str()), (Some(1), "1 de 1"));
        let marked = search.marked(2, &rows[2]);
        assert_eq!(marked.spans().find(|(_, style)| style.reverse).map(|(text, _)| text), Some("sesión"));
    }
}
