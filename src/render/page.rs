//! Rows on their way out: the indentation of lists and quotes, and the space between blocks.

use std::ops::Range;

use super::inline::Text;
use super::{Layout, Line, Style};

/// Receives each row with the byte of the Markdown that it comes from. The offsets always grow.
pub(super) type Sink<'a> = &'a mut dyn FnMut(&Line, usize);

pub(super) struct Page<'a> {
    pub layout: Layout,
    sink: Sink<'a>,
    indent: Line,
    /// The length of `indent` outside each open container.
    outer: Vec<usize>,
    /// Stands for `indent` on the next row, to show the markers of the items that start there.
    markers: Option<Line>,
    /// A blank row is due, with this many bytes of `indent`.
    gap: Option<usize>,
    last_offset: Option<usize>,
    row: Line,
}

impl<'a> Page<'a> {
    pub fn new(layout: Layout, sink: Sink<'a>) -> Self {
        let mut indent = Line::new();
        indent.pad(layout.margin);
        Self { layout, sink, indent, outer: Vec::new(), markers: None, gap: None, last_offset: None, row: Line::new() }
    }

    pub fn indent(&self) -> usize {
        self.indent.width()
    }

    /// The columns left for prose.
    pub fn measure(&self) -> usize {
        self.layout.width.min(self.layout.margin + self.layout.measure).saturating_sub(self.indent()).max(1)
    }

    /// The columns left before the edge.
    pub fn room(&self) -> usize {
        self.layout.width.saturating_sub(self.indent()).max(1)
    }

    fn has_marker(&self) -> bool {
        self.markers.is_some()
    }

    /// Opens a container whose every row starts with `bar`.
    pub fn open_quote(&mut self, bar: &Line) {
        self.open(bar, bar);
    }

    /// Opens a container whose first row starts with `marker`. Returns false if there is no room to show it.
    pub fn open_item(&mut self, marker: &Line) -> bool {
        self.open(marker, &Line::plain(" ".repeat(marker.width())))
    }

    fn open(&mut self, first: &Line, rest: &Line) -> bool {
        self.outer.push(self.indent.text().len());
        // Deep nesting stops indenting, so that there is always room for the text.
        let fits = self.indent() + first.width() <= self.layout.margin + self.measure();
        if fits {
            self.markers.get_or_insert_with(|| self.indent.clone()).append(first);
            self.indent.append(rest);
        }
        fits
    }

    pub fn close(&mut self) {
        if self.has_marker() {
            self.line(&Line::new(), 0);
        }
        let length = self.outer.pop().unwrap_or_default();
        self.indent = self.indent.part(0..length);
        self.gap = self.gap.map(|gap| gap.min(length));
    }

    /// Asks for a blank row before whatever comes next.
    pub fn gap(&mut self) {
        if self.last_offset.is_some() {
            self.gap.get_or_insert(self.indent.text().len());
        }
    }

    pub fn prose(&mut self, text: &Text) {
        for row in text.rows(self.measure()) {
            self.part(&text.line, row.clone(), text.offset_at(row.start));
        }
    }

    pub fn rule(&mut self, stroke: &str, width: usize, style: Style) {
        self.line(&Line::styled(stroke.repeat(width), style), 0);
    }

    pub fn line(&mut self, line: &Line, offset: usize) {
        self.part(line, 0..line.text().len(), offset);
    }

    fn part(&mut self, line: &Line, bytes: Range<usize>, offset: usize) {
        self.start_row();
        let markers = self.markers.take();
        let prefix = markers.as_ref().unwrap_or(&self.indent);
        let shown = if bytes.is_empty() { prefix.text().trim_end() } else { prefix.text() };
        self.row.append_part(prefix, 0..shown.len());
        self.row.append_part(line, bytes);
        self.send(offset);
    }

    /// A row after nothing but `blanks`, so that no quote bar is copied with it.
    pub fn bare_line(&mut self, blanks: usize, line: &Line, offset: usize) {
        self.start_row();
        self.row.pad(if line.text().is_empty() { 0 } else { blanks });
        self.row.append(line);
        self.send(offset);
    }

    fn start_row(&mut self) {
        if let Some(gap) = self.gap.take() {
            self.row.append_part(&self.indent, 0..self.indent.text()[..gap].trim_end().len());
            self.send(0);
        }
    }

    fn send(&mut self, offset: usize) {
        let offset = self.last_offset.map_or(0, |last| offset.max(last + 1));
        self.last_offset = Some(offset);
        (self.sink)(&self.row, offset);
        self.row.clear();
    }
}
