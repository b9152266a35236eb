//! Sections of text, folded until they fit in what the client accepts.

use std::collections::HashMap;

use crate::source::{utf16_length, utf16_prefix};

/// The text stays under this length. Past 10,000 the client keeps only its first 2 KB.
pub const LIMIT: usize = 9500;
pub const SUMMARY: usize = 160;
/// The longest that the line standing for a section's folded items can be.
const FOLD_LINE: usize = 300;

/// On one line, with no control characters, and no longer than `max`.
pub fn cut(text: &str, max: usize) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    let line = words.take(max).collect::<Vec<_>>().join(" ");
    if utf16_length(&line) <= max {
        return line;
    }
    format!("{}…", utf16_prefix(&line, max - 1))
}

pub struct Item {
    pub line: String,
    /// What is left of it when folded, with a count if others share it.
    pub group: String,
}

pub struct Section {
    heading: &'static str,
    /// Never folded, so whoever writes them bounds them.
    fixed: Vec<String>,
    items: Vec<Item>,
    /// How many items have a line of their own.
    unfolded: usize,
}

impl Section {
    pub fn new(heading: &'static str, fixed: Vec<String>, items: Vec<Item>) -> Self {
        Self { heading, fixed, unfolded: items.len(), items }
    }

    pub fn text(&self) -> String {
        if self.fixed.is_empty() && self.items.is_empty() {
            return String::new();
        }
        let folded = self.folded_line();
        let items = self.items[..self.unfolded].iter().map(|item| &item.line);
        let lines = self.fixed.iter().chain(items).chain(&folded);
        format!("\n## {}\n{}", self.heading, lines.map(|line| bullet(line)).collect::<String>())
    }

    /// Folds items, from the last, until the text is `excess` shorter or none is left.
    pub fn fold(&mut self, excess: usize) {
        let (before, mut saved) = (utf16_length(&self.text()), 0);
        while excess > 0 && saved < excess + FOLD_LINE + utf16_length(&bullet("")) && self.unfolded > 0 {
            self.unfolded -= 1;
            saved += utf16_length(&bullet(&self.items[self.unfolded].line));
        }
        // A line or two can be shorter than their fold.
        if utf16_length(&self.text()) > before {
            self.unfolded = self.items.len();
        }
    }

    fn folded_line(&self) -> Option<String> {
        let folded = &self.items[self.unfolded..];
        let mut counts = HashMap::<&str, usize>::new();
        folded.iter().for_each(|item| *counts.entry(&item.group).or_default() += 1);
        let groups = folded.iter().filter_map(|Item { group, .. }| match counts.remove(group.as_str())? {
            1 => Some(group.clone()),
            many => Some(format!("{group} ({many})")),
        });
        let groups = groups.collect::<Vec<_>>().join(", ");
        (!folded.is_empty()).then(|| cut(&format!("Sin detallar, por espacio ({}): {groups}", folded.len()), FOLD_LINE))
    }
}

/// Even a file's name can hold a line break.
fn bullet(line: &str) -> String {
    format!("- {}\n", line.replace(char::is_control, " "))
}
