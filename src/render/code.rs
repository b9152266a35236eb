//! Code blocks: a rule above and below, and nothing at the sides that would be copied with a command.

use super::page::Page;
use super::text::{cut_after_space, without_tabs};
use super::{Line, Style, WideCode, highlight};

const INSET: usize = 2;
const CONTINUATION: &str = "↪ ";
/// Highlighting is slow, so a document's code is plain past this many bytes.
pub(super) const HIGHLIGHT_BUDGET: usize = 32 << 10;

pub(super) struct Code<'a> {
    pub text: &'a str,
    pub language: &'a str,
    /// Shown in the upper rule in place of the language.
    pub title: Option<Line>,
    pub offset: usize,
}

pub(super) fn draw(page: &mut Page, code: Code, highlight_budget: &mut usize) {
    let plain: Vec<String> = code.text.lines().map(without_tabs).collect();
    let highlighted = highlight_budget
        .checked_sub(code.text.len())
        .and_then(|left| highlight::lines(code.language, &plain).inspect(|_| *highlight_budget = left));
    let lines = highlighted.unwrap_or_else(|| plain.iter().map(Line::plain).collect());
    let widest = lines.iter().map(Line::width).max().unwrap_or(0);
    let width = page.layout.width;
    let folded = match page.layout.wide_code {
        WideCode::Unbroken => false,
        WideCode::Folded => true,
        WideCode::FoldedExceptDiagrams => !code.text.contains(|c| matches!(c, '─'..='╿')),
    };
    let inset = page.indent() + INSET;
    // The margin is given up to keep lines whole, but not for lines that will be folded anyway.
    let blanks = if folded && widest > width { inset.min(width / 2) } else { inset.min(width.saturating_sub(widest)) };
    let frame = page.measure().max((blanks + widest).saturating_sub(page.indent())).min(page.room());
    let language = (!matches!(code.language, "" | "text" | "txt")).then(|| Line::styled(code.language, Style::DIM));
    page.line(&rule("╭", code.title.or(language), frame), code.offset);
    let mut offset = code.offset;
    for (line, source) in lines.iter().zip(code.text.split_inclusive('\n')) {
        if folded {
            fold(line, width - blanks).for_each(|row| page.bare_line(blanks, &row, offset));
        } else {
            page.bare_line(blanks, line, offset);
        }
        offset += source.len();
    }
    page.line(&rule("╰", None, frame), 0);
}

fn rule(corner: &str, title: Option<Line>, width: usize) -> Line {
    let mut rule = Line::styled(corner, Style::DIM);
    if let Some(title) = title {
        rule.push("─ ", Style::DIM);
        rule.append(&title);
        rule.pad(1);
    }
    rule.push(&"─".repeat(width.saturating_sub(rule.width())), Style::DIM);
    rule.truncated(width)
}

/// Every character is kept.
fn fold(line: &Line, width: usize) -> impl Iterator<Item = Line> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let mut row = if start == 0 { Line::new() } else { Line::styled(CONTINUATION, Style::DIM) };
        let rest = &line.text()[start..];
        let length = cut_after_space(rest, width.saturating_sub(row.width()));
        row.append_part(line, start..start + length);
        next = (length < rest.len()).then_some(start + length);
        Some(row)
    })
}
