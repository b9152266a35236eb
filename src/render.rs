//! Markdown to styled lines of a given width. It does no I/O and does not know whether a terminal exists.

mod blocks;
mod code;
mod highlight;
mod html;
mod inline;
mod line;
mod marks;
mod page;
mod table;
mod text;

pub use blocks::document;
pub use inline::CODE;
pub use line::{Color, Line, Style};
pub use marks::Mark;
pub use text::{bar, hang, verbatim, wrap};

/// The longest line of prose that is comfortable to read.
pub const MEASURE: usize = 88;

/// What becomes of code that is wider than the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WideCode {
    /// It overflows, so that it can be copied.
    Unbroken,
    Folded,
    /// For a view that can scroll sideways.
    FoldedExceptDiagrams,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// All the columns there are. Tables and code may use them.
    pub width: usize,
    /// Blank columns on the left, which wide code gives up.
    pub margin: usize,
    /// The columns for prose, after the margin.
    pub measure: usize,
    pub wide_code: WideCode,
    pub highlight: bool,
    /// Links can be clicked, so their addresses need not be shown.
    pub clickable: bool,
}

impl Layout {
    /// No line is wider than `width`.
    pub fn new(width: usize) -> Self {
        Self { width, margin: 0, measure: MEASURE, wide_code: WideCode::Folded, highlight: true, clickable: false }
    }
}

/// A document or a fragment, with no blank line before or after it and no line wider than `width`.
pub fn markdown(text: &str, width: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    document(text, Layout::new(width), &mut |line, _| lines.push(line.clone()));
    lines
}

#[cfg(test)]
mod tests;
