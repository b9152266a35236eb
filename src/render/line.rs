use std::ops::Range;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Accents from the terminal's own palette, so that they suit its background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub color: Option<Color>,
    pub bold: bool,
    pub dim: bool,
    pub italic: bool,
    pub underline: bool,
    pub reverse: bool,
    pub strike: bool,
}

impl Style {
    pub const PLAIN: Self =
        Self { color: None, bold: false, dim: false, italic: false, underline: false, reverse: false, strike: false };
    pub const BOLD: Self = Self::PLAIN.bold();
    pub const DIM: Self = Self { dim: true, ..Self::PLAIN };
    pub const ACCENT: Self = Self::color(Color::Cyan);
    pub const GOOD: Self = Self::color(Color::Green);
    pub const BAD: Self = Self::color(Color::Red);
    pub const CAUTION: Self = Self::color(Color::Yellow);

    pub const fn color(color: Color) -> Self {
        Self { color: Some(color), ..Self::PLAIN }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

/// One row of styled text. It never holds a control character, whatever is pushed into it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    text: String,
    runs: Vec<Run>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Run {
    end: usize,
    style: Style,
    link: Option<Arc<str>>,
}

impl Line {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn plain(text: impl AsRef<str>) -> Self {
        Self::styled(text, Style::PLAIN)
    }

    pub fn styled(text: impl AsRef<str>, style: Style) -> Self {
        Self::new().with(text, style)
    }

    pub fn with(mut self, text: impl AsRef<str>, style: Style) -> Self {
        self.push(text.as_ref(), style);
        self
    }

    pub fn push(&mut self, text: &str, style: Style) {
        self.push_link(text, style, None);
    }

    /// Text that leads to an address.
    pub(super) fn push_link(&mut self, text: &str, style: Style, link: Option<&Arc<str>>) {
        // Only these bytes can start a control character. Without an early exit the scans are vectorised.
        let bytes = text.as_bytes();
        let is_pair = |found, (&first, &second): (&u8, &u8)| {
            found | ((first == 0xc2) & (second < 0xa0)) | ((first == 0xe2) & (second < 0x82))
        };
        let suspect = bytes.iter().fold(false, |found, byte| found | matches!(byte, ..0x20 | 0x7f | 0xc2 | 0xe2))
            && (bytes.iter().fold(false, |found, byte| found | byte.is_ascii_control())
                || bytes.iter().zip(&bytes[1..]).fold(false, is_pair));
        if suspect {
            self.text.extend(text.chars().map(|c| if is_control(c) { ' ' } else { c }));
        } else {
            self.text.push_str(text);
        }
        self.end_run(style, link);
    }

    fn end_run(&mut self, style: Style, link: Option<&Arc<str>>) {
        let end = self.text.len();
        match self.runs.last_mut() {
            Some(last) if last.end == end || (last.style == style && last.link.as_ref() == link) => last.end = end,
            None if end == 0 => {}
            _ => self.runs.push(Run { end, style, link: link.cloned() }),
        }
    }

    pub fn append(&mut self, other: &Self) {
        self.append_part(other, 0..other.text.len());
    }

    /// Appends some bytes of another line, with their styles.
    pub(super) fn append_part(&mut self, other: &Self, bytes: Range<usize>) {
        let mut start = bytes.start;
        for run in &other.runs[other.runs.partition_point(|run| run.end <= bytes.start)..] {
            if start >= bytes.end {
                break;
            }
            let end = run.end.min(bytes.end);
            self.text.push_str(&other.text[start..end]);
            self.end_run(run.style, run.link.as_ref());
            start = end;
        }
    }

    /// Some bytes of the line, with their styles.
    pub fn part(&self, bytes: Range<usize>) -> Self {
        let mut part = Self::new();
        part.append_part(self, bytes);
        part
    }

    /// Keeps the first `length` bytes.
    pub(super) fn truncate(&mut self, length: usize) {
        self.text.truncate(length);
        let kept = if length == 0 { 0 } else { self.runs.partition_point(|run| run.end < length) + 1 };
        self.runs.truncate(kept);
        if let Some(last) = self.runs.last_mut() {
            last.end = self.text.len();
        }
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.runs.clear();
    }

    /// The same line with another look for some of its bytes.
    pub fn restyled(&self, bytes: Range<usize>, change: impl Fn(Style) -> Style) -> Self {
        let mut line = self.part(0..bytes.start);
        let mut middle = self.part(bytes.clone());
        middle.runs.iter_mut().for_each(|run| run.style = change(run.style));
        line.append(&middle);
        line.append_part(self, bytes.end..self.text.len());
        line
    }

    /// What is left after the first `columns`.
    pub fn scrolled(&self, columns: usize) -> Self {
        self.part(fitting(&self.text, columns)..self.text.len())
    }

    /// Appends blank columns.
    pub fn pad(&mut self, columns: usize) {
        self.text.extend(std::iter::repeat_n(' ', columns));
        self.end_run(Style::PLAIN, None);
    }

    /// The line, with blanks after it until it is `width` wide.
    pub fn padded(mut self, width: usize) -> Self {
        self.pad(width.saturating_sub(self.width()));
        self
    }

    /// The line, or as much of it as fits followed by an ellipsis.
    pub fn truncated(&self, width: usize) -> Self {
        if self.width() <= width {
            return self.clone();
        }
        let Some(room) = width.checked_sub(1) else { return Self::new() };
        let kept = self.part(0..fitting(&self.text, room));
        let style = kept.runs.last().map_or(Style::PLAIN, |run| run.style);
        kept.with("…", style)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// In terminal columns.
    pub fn width(&self) -> usize {
        columns(&self.text)
    }

    pub fn spans(&self) -> impl Iterator<Item = (&str, Style)> {
        self.linked_spans().map(|(text, style, _)| (text, style))
    }

    /// Each span with the address it leads to, if any.
    pub fn linked_spans(&self) -> impl Iterator<Item = (&str, Style, Option<&str>)> {
        let mut start = 0;
        self.runs.iter().map(move |run| {
            (&self.text[std::mem::replace(&mut start, run.end)..run.end], run.style, run.link.as_deref())
        })
    }
}

/// Also the characters that break a line or reorder the text around them.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Below U+0300, which covers Spanish, every character takes one column.
fn is_latin(text: &str) -> bool {
    text.bytes().fold(0, u8::max) < 0xcc
}

pub(super) fn columns(text: &str) -> usize {
    if is_latin(text) { text.chars().count() } else { text.width() }
}

/// How many bytes of `text` fit in `width` columns, without splitting a character from its accents.
pub(super) fn fitting(text: &str, width: usize) -> usize {
    let mut rest = text.chars();
    width.checked_sub(1).and_then(|last| rest.nth(last));
    let end = text.len() - rest.as_str().len();
    // The character after the cut counts too: it may be an accent.
    if is_latin(&text[..text.ceil_char_boundary(end + 1)]) {
        return end;
    }
    let mut used = 0;
    let overflowing = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += columns(grapheme);
        used > width
    });
    overflowing.map_or(text.len(), |(at, _)| at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_scan_misses_no_control_character() {
        for c in '\0'..'\u{3000}' {
            let shown = if is_control(c) { ' ' } else { c };
            assert_eq!(Line::plain(format!("─{c}")).text(), format!("─{shown}"));
        }
    }
}
