//! The text of one block, gathered with its emphasis and links before it is wrapped.

use std::ops::Range;
use std::sync::Arc;

use super::marks::Marks;
use super::text::filled;
use super::{Color, Line, Style};
use crate::source::html::Index;
use crate::source::markdown;

/// The colour of code within a sentence.
pub const CODE: Color = Color::Magenta;

#[derive(Default)]
pub(super) struct Text {
    pub line: Line,
    /// Where the author broke the line.
    breaks: Vec<usize>,
    /// Bytes of `line`, each with the byte of the Markdown that it comes from.
    anchors: Vec<(usize, usize)>,
}

impl From<Line> for Text {
    fn from(line: Line) -> Self {
        Self { line, ..Self::default() }
    }
}

impl Text {
    pub fn is_empty(&self) -> bool {
        self.line.text().is_empty()
    }

    pub fn rows(&self, width: usize) -> impl Iterator<Item = Range<usize>> {
        let text = self.line.text();
        let starts = std::iter::once(0).chain(self.breaks.iter().copied()).filter(|&start| start < text.len());
        starts.zip(self.breaks.iter().copied().chain([text.len()])).flat_map(move |(start, end)| {
            filled(&text[start..end], width).map(move |row| start + row.start..start + row.end)
        })
    }

    pub fn offset_at(&self, byte: usize) -> usize {
        let before = &self.anchors[..self.anchors.partition_point(|&(at, _)| at <= byte)];
        before.last().map_or(0, |&(at, offset)| offset + byte.saturating_sub(at))
    }

    pub fn clear(&mut self) {
        self.line.clear();
        self.breaks.clear();
        self.anchors.clear();
    }
}

/// A link whose text is still being gathered.
struct Link {
    address: Arc<str>,
    is_web: bool,
    start: usize,
}

#[derive(Default)]
pub(super) struct Inline {
    pub text: Text,
    pub marks: Marks,
    clickable: bool,
    style: Style,
    outer_styles: Vec<Style>,
    links: Vec<Link>,
    indices: Vec<Index>,
}

impl Inline {
    pub fn new(clickable: bool) -> Self {
        Self { clickable, ..Self::default() }
    }

    /// What is pushed next comes from this byte of the Markdown.
    pub fn anchor(&mut self, offset: usize) {
        self.text.anchors.push((self.text.line.text().len(), offset));
    }

    pub fn push(&mut self, text: &str) {
        self.push_styled(text, self.style);
    }

    pub fn push_styled(&mut self, text: &str, style: Style) {
        let link = self.links.first().filter(|link| link.is_web).map(|link| &link.address);
        self.text.line.push_link(text, style, link);
    }

    pub fn code(&mut self, text: &str) {
        self.push_styled(text, Style { color: Some(CODE), ..self.style });
    }

    pub fn space(&mut self) {
        if !self.text.is_empty() && !self.text.line.text().ends_with(' ') {
            self.push(" ");
        }
    }

    pub fn line_break(&mut self) {
        self.space();
        let end = self.text.line.text().len();
        if end > self.text.breaks.last().copied().unwrap_or(0) {
            self.text.breaks.push(end);
        }
    }

    pub fn open(&mut self, change: impl FnOnce(&mut Style)) {
        self.outer_styles.push(self.style);
        change(&mut self.style);
    }

    pub fn close(&mut self) {
        self.style = self.outer_styles.pop().unwrap_or_default();
    }

    /// The tildes stay, because struck text must not read as true where there are no styles.
    pub fn open_struck(&mut self) {
        self.push_styled("~~", Style::DIM);
        self.open(|style| style.strike = true);
    }

    pub fn close_struck(&mut self) {
        self.close();
        self.push_styled("~~", Style::DIM);
    }

    pub fn open_index(&mut self, is_raised: bool) {
        let index = Index::after(self.text.line.text(), is_raised);
        self.push(index.opening);
        self.indices.push(index);
    }

    pub fn close_index(&mut self) {
        let Some(index) = self.indices.pop() else { return };
        let Text { line, breaks, anchors } = &mut self.text;
        let has_link = || line.part(index.start..line.text().len()).linked_spans().any(|(.., link)| link.is_some());
        let starts_inside =
            breaks.last() > Some(&index.start) || self.links.last().map(|it| it.start) > Some(index.start);
        match index.small(line.text()).filter(|_| !starts_inside && (!self.links.is_empty() || !has_link())) {
            Some(small) => {
                line.truncate(index.start);
                anchors.truncate(anchors.partition_point(|&(at, _)| at <= index.start));
                self.push(&small);
            }
            None => self.push(index.closing()),
        }
    }

    pub fn open_link(&mut self, address: &str) {
        let is_web = markdown::is_web(address);
        self.links.push(Link { address: address.into(), is_web, start: self.text.line.text().len() });
        self.open(|style| style.underline |= is_web);
    }

    /// In a bulleted list, a link to a cited source shows the number of its marks.
    pub fn close_link(&mut self, in_bullets: bool) {
        let Some(link) = self.links.pop() else { return };
        self.close();
        if !self.links.is_empty() {
            return;
        }
        let Text { line, breaks, .. } = &mut self.text;
        let words = line.part(link.start..line.text().len());
        let target = link.is_web.then_some(&link.address);
        let is_one_line = breaks.last().is_none_or(|&at| at <= link.start);
        if is_one_line && let Some(mark) = self.marks.cite(words.text(), &link.address) {
            let word_end = line.text()[..link.start].trim_end_matches(' ').len();
            let glued = word_end < link.start && breaks.last().is_none_or(|&at| at < word_end);
            line.truncate(if glued { word_end } else { link.start });
            line.push(if glued { "\u{a0}" } else { "" }, Style::PLAIN);
            line.push_link(&mark.label, mark.style, target);
            return;
        }
        if in_bullets
            && is_one_line
            && let Some(mark) = self.marks.list(words.text(), &link.address)
        {
            line.truncate(link.start);
            line.push_link(&mark.label, mark.style, target);
            line.push("\u{a0}", Style::PLAIN);
            line.append(&words);
        }
        let address = link.address.strip_prefix("mailto:").unwrap_or(&link.address);
        if link.is_web && words.text() != address && (!self.clickable || words.text().is_empty()) {
            self.space();
            self.text.line.push_link(&format!("<{address}>"), Style::DIM, target);
        }
    }

    pub fn open_image(&mut self, address: &str) {
        self.open_link(address);
        self.push_styled("▣\u{a0}", Style::DIM);
        self.open(|style| style.italic = true);
    }

    pub fn close_image(&mut self) {
        self.close();
        self.close_link(false);
    }

    /// Ends whatever raw HTML left open.
    pub fn finish(&mut self) {
        while !self.indices.is_empty() {
            self.close_index();
        }
        while !self.links.is_empty() {
            self.close_link(false);
        }
        self.style = Style::PLAIN;
        self.outer_styles.clear();
    }
}
