//! A document laid out for one size of screen.

use crate::render::{self, Layout, Line, Mark, Style, WideCode};

#[derive(Default)]
pub(super) struct Sheet {
    pub rows: Vec<Line>,
    /// The byte of the Markdown that each row comes from.
    offsets: Vec<usize>,
    marks: Vec<Mark>,
}

impl Sheet {
    /// Prose goes in a column in the middle of the screen.
    pub fn new(markdown: &str, base: Layout, columns: usize) -> Self {
        let least_margin = if columns < 60 { 1 } else { 2 };
        let measure = base.measure.min(columns.saturating_sub(2 * least_margin));
        let margin = (columns - measure) / 2;
        let layout = Layout { width: columns, margin, measure, wide_code: WideCode::FoldedExceptDiagrams, ..base };
        let (mut rows, mut offsets) = (Vec::new(), Vec::new());
        let marks = render::document(markdown, layout, &mut |row, offset| {
            rows.push(row.clone());
            offsets.push(offset);
        });
        Self { rows, offsets, marks }
    }

    pub fn offset_of(&self, row: usize) -> usize {
        self.offsets.get(row).copied().unwrap_or(0)
    }

    pub fn row_at(&self, offset: usize) -> usize {
        self.offsets.partition_point(|&start| start <= offset).saturating_sub(1)
    }

    pub fn marks_in<'a>(&'a self, rows: &'a [Line]) -> impl Iterator<Item = &'a Mark> {
        self.marks.iter().filter(|mark| rows.iter().any(|row| row.text().contains(&mark.label)))
    }

    /// Where the marks in `rows` lead.
    pub fn sources(&self, rows: &[Line], width: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        for mark in self.marks_in(rows) {
            let label = Line::styled(format!(" {} ", mark.label), mark.style);
            let room = width.saturating_sub(label.width());
            let parts = mark.title.iter().map(Line::plain).chain(
                mark.address.iter().map(|address| Line::styled(address, Style { underline: true, ..Style::PLAIN })),
            );
            lines.extend(render::hang(&label, parts.flat_map(|part| render::wrap(&part, room)).collect()));
        }
        if lines.is_empty() { render::wrap(&Line::plain(" No hay marcas en esta pantalla."), width) } else { lines }
    }
}
