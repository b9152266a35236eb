//! Fitting lines to a width.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::line::{Line, Style, columns, fitting};

const TAB_STOP: usize = 4;

/// Breaks a line between words. Only a word wider than `width` is split. An empty line stays one line.
pub fn wrap(line: &Line, width: usize) -> Vec<Line> {
    filled(line.text(), width).map(|row| line.part(row)).collect()
}

/// The bytes of each row when `text` is broken between words.
pub(super) fn filled(text: &str, width: usize) -> impl Iterator<Item = Range<usize>> {
    let text = text.trim_end_matches(' ');
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let rest = &text[start..];
        let length = row_length(rest, width);
        let after = rest[length..].trim_start_matches(' ');
        next = (!after.is_empty()).then(|| text.len() - after.len());
        Some(start..start + rest[..length].trim_end_matches(' ').len())
    })
}

fn row_length(text: &str, width: usize) -> usize {
    let end = cut(text, width);
    if end == text.len() || text.as_bytes()[end] == b' ' {
        return end;
    }
    let row = &text[..end];
    let between_words = row.rfind(' ').filter(|&at| !row[..at].trim_start().is_empty());
    between_words.or_else(|| row.rfind('/').map(|at| at + 1).filter(|&at| at > end / 2)).unwrap_or(end)
}

/// How many bytes go on a row of `width` columns: at least one character, so that wrapping always advances.
pub(super) fn cut(text: &str, width: usize) -> usize {
    match fitting(text, width) {
        0 => text.graphemes(true).next().map_or(0, str::len),
        length => length,
    }
}

/// Like [`cut`], but after a space if there is one in the row's second half: an earlier one would waste the row.
pub(super) fn cut_after_space(text: &str, width: usize) -> usize {
    let fits = cut(text, width);
    let space = text[..fits].rfind(' ').filter(|&space| fits < text.len() && space > fits / 2);
    space.map_or(fits, |space| space + 1)
}

/// Puts `prefix` before the first line and as many blanks before the rest.
pub fn hang(prefix: &Line, lines: Vec<Line>) -> Vec<Line> {
    let mut lines = lines.into_iter();
    let mut first = prefix.clone();
    first.append(&lines.next().unwrap_or_default());
    let rest = lines.map(|line| {
        let mut indented = Line::new();
        indented.pad(if line.text().is_empty() { 0 } else { prefix.width() });
        indented.append(&line);
        indented
    });
    std::iter::once(first).chain(rest).collect()
}

/// A progress bar whose two parts differ in shape. It looks empty only at 0 and full only at 1.
pub fn bar(fraction: f64, width: usize, style: Style) -> Line {
    let least = usize::from(fraction > 0.0);
    let most = width.saturating_sub(usize::from(fraction < 1.0));
    let full = ((fraction * width as f64).round() as usize).max(least).min(most);
    Line::styled("█".repeat(full), style).with("░".repeat(width - full), Style::DIM)
}

/// Plain text such as a program's output: every line and space is kept, and a long line goes on after its last space.
pub fn verbatim(text: &str, width: usize) -> Vec<Line> {
    let mut rows = Vec::new();
    for line in text.lines() {
        let line = Line::plain(without_tabs(line));
        let mut start = 0;
        loop {
            let end = start + cut_after_space(&line.text()[start..], width);
            rows.push(line.part(start..end));
            start = end;
            if start == line.text().len() {
                break;
            }
        }
    }
    rows
}

pub(super) fn without_tabs(line: &str) -> String {
    let (mut spaced, mut column) = (String::with_capacity(line.len()), 0);
    for piece in line.split_inclusive('\t') {
        let Some(text) = piece.strip_suffix('\t') else { return spaced + piece };
        column += columns(text);
        let blanks = TAB_STOP - column % TAB_STOP;
        spaced.push_str(text);
        spaced.extend(std::iter::repeat_n(' ', blanks));
        column += blanks;
    }
    spaced
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(lines: &[Line]) -> Vec<&str> {
        lines.iter().map(Line::text).collect()
    }

    #[test]
    fn wrapping_counts_columns_and_splits_only_what_cannot_fit() {
        assert_eq!(texts(&wrap(&Line::plain("añadí más  texto"), 9)), ["añadí más", "texto"]);
        assert_eq!(texts(&wrap(&Line::plain("日本語です ya"), 5)), ["日本", "語で", "す ya"]);
        assert_eq!(texts(&wrap(&Line::plain("e\u{301}e\u{301}"), 0)), ["e\u{301}", "e\u{301}"]);
        assert_eq!(texts(&wrap(&Line::new(), 5)), [""]);
    }

    #[test]
    fn output_keeps_its_spaces_and_loses_its_escapes() {
        assert_eq!(texts(&verbatim("a\tb  c\r\n\n\x1b[2J", 6)), ["a   b ", " c", "", " [2J"]);
        assert_eq!(texts(&verbatim("una frase larga", 12)), ["una frase ", "larga"]);
    }

    #[test]
    fn a_bar_is_empty_or_full_only_when_it_is() {
        let bars = [0.0, 0.01, 0.99, 1.0, 7.0, f64::NAN].map(|fraction| bar(fraction, 3, Style::GOOD));
        assert_eq!(texts(&bars), ["░░░", "█░░", "██░", "███", "███", "░░░"]);
    }

    #[test]
    fn hanging_and_truncating() {
        assert_eq!(texts(&hang(&Line::plain("a) "), wrap(&Line::plain("uno dos"), 3))), ["a) uno", "   dos"]);
        assert_eq!(texts(&[0, 4, 6].map(|width| Line::plain("sesión").truncated(width))), ["", "ses…", "sesión"]);
    }
}
