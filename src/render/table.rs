//! Tables: in columns when every word fits whole, and otherwise one block per row.

use pulldown_cmark::Alignment;

use super::inline::Text;
use super::line::columns;
use super::page::Page;
use super::{Line, Style};

const SEPARATOR: &str = " │ ";
const RIGHT_MARGIN: usize = 2;
/// A longer header is shown whole in the first block only, or the output would outgrow the input without limit.
const LONGEST_REPEATED_HEADER: usize = 300;

/// The first row is the header.
pub(super) fn draw(page: &mut Page, alignments: &[Alignment], cells: &[Text]) {
    let count = alignments.len().max(1);
    let with_right_margin = page.room().saturating_sub(page.layout.margin.min(RIGHT_MARGIN));
    match widths(cells, count, with_right_margin).or_else(|| widths(cells, count, page.room())) {
        Some(widths) => grid(page, alignments, cells, &widths),
        None => blocks(page, cells, count),
    }
}

fn widths(cells: &[Text], count: usize, room: usize) -> Option<Vec<usize>> {
    let room = room.checked_sub((count - 1) * columns(SEPARATOR))?;
    let (mut widths, mut wanted) = (vec![1; count], vec![1; count]);
    for (cell, column) in cells.iter().zip((0..count).cycle()) {
        widths[column] = cell.line.text().split(' ').map(columns).fold(widths[column], usize::max);
        wanted[column] = wanted[column].max(cell.line.width());
    }
    // Each spare column goes to the narrowest that still wraps.
    for _ in 0..room.checked_sub(widths.iter().sum())? {
        let wrapping = widths.iter_mut().zip(&wanted).filter(|(width, wanted)| **width < **wanted);
        let Some((narrowest, _)) = wrapping.min() else { break };
        *narrowest += 1;
    }
    Some(widths)
}

fn grid(page: &mut Page, alignments: &[Alignment], cells: &[Text], widths: &[usize]) {
    let rule = |stroke: &str, cross: &str| {
        let strokes: Vec<String> = widths.iter().map(|&width| stroke.repeat(width)).collect();
        Line::styled(strokes.join(&[stroke, cross, stroke].concat()), Style::DIM)
    };
    let (under_header, between_rows) = (rule("━", "┿"), rule("─", "┼"));
    let mut body = cells.iter().zip(widths.iter().cycle()).skip(widths.len());
    let wraps = body.any(|(cell, &width)| cell.rows(width).nth(1).is_some());
    let mut line = Line::new();
    for (index, row) in cells.chunks(widths.len()).enumerate() {
        if index > 1 && wraps {
            page.line(&between_rows, 0);
        }
        let mut pieces: Vec<_> = row.iter().zip(widths).map(|(cell, &width)| cell.rows(width).peekable()).collect();
        while pieces.iter_mut().any(|pieces| pieces.peek().is_some()) {
            line.clear();
            for (column, (cell, pieces)) in row.iter().zip(&mut pieces).enumerate() {
                let piece = pieces.next().unwrap_or_default();
                let spare = widths[column].saturating_sub(columns(&cell.line.text()[piece.clone()]));
                let before = match alignments.get(column) {
                    Some(Alignment::Right) => spare,
                    Some(Alignment::Center) => spare / 2,
                    _ => 0,
                };
                line.push(if column == 0 { "" } else { SEPARATOR }, Style::DIM);
                line.pad(before);
                line.append_part(&cell.line, piece);
                line.pad(spare - before);
            }
            line.truncate(line.text().trim_end_matches(' ').len());
            page.line(&line, row[0].offset_at(0));
        }
        if index == 0 {
            page.line(&under_header, 0);
        }
    }
}

fn blocks(page: &mut Page, cells: &[Text], count: usize) {
    let (header, body) = cells.split_at(count.min(cells.len()));
    if body.is_empty() {
        header.iter().for_each(|cell| page.prose(cell));
    }
    let repeated: Vec<Line> = header.iter().map(|name| name.line.truncated(LONGEST_REPEATED_HEADER)).collect();
    for (index, row) in body.chunks(count).enumerate() {
        page.rule("─", page.measure(), Style::DIM);
        for ((name, repeated), cell) in header.iter().zip(&repeated).zip(row) {
            let mut line = if index == 0 { &name.line } else { repeated }.clone();
            line.push(if name.is_empty() { "" } else { ": " }, Style::BOLD);
            line.append(&cell.line);
            let text = Text::from(line);
            text.rows(page.measure()).for_each(|piece| page.line(&text.line.part(piece), cell.offset_at(0)));
        }
    }
    page.rule("─", page.measure(), Style::DIM);
}
