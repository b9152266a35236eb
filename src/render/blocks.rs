//! One pass over a document's blocks. Rows go out as they are made, so none is kept.

use pulldown_cmark::{
    Alignment, BlockQuoteKind, CodeBlockKind, Event, HeadingLevel, LinkType, OffsetIter, Tag, TagEnd,
};

use super::code::{self, Code};
use super::inline::{Inline, Text};
use super::page::Page;
use super::{Color, Layout, Line, Mark, Style, html, table};
use crate::source::markdown;

const BULLETS: [&str; 3] = ["• ", "◦ ", "▪ "];

/// Hands each row to `sink`, with the byte of `text` that it comes from, and returns the marks that it found.
pub fn document(text: &str, layout: Layout, sink: &mut dyn FnMut(&Line, usize)) -> Vec<Mark> {
    // The parser misses the fences of a file whose lines end in a bare CR. Every offset stays the same.
    let with_feeds = (!text.contains('\n')).then(|| text.replace('\r', "\n"));
    let text = with_feeds.as_deref().unwrap_or(text);
    let (_, body) = markdown::split_front_matter(text);
    let mut blocks = Blocks {
        events: markdown::parser(body).into_offset_iter().peekable(),
        body_start: text.len() - body.len(),
        page: Page::new(layout, sink),
        inline: Inline::new(layout.clickable),
        lists: Vec::new(),
        table: (Vec::new(), Vec::new()),
        code_title: None,
        highlight_budget: if layout.highlight { code::HIGHLIGHT_BUDGET } else { 0 },
    };
    while let Some((event, range)) = blocks.events.next() {
        blocks.event(event, blocks.body_start + range.start);
    }
    blocks.unlisted_sources();
    blocks.inline.marks.all
}

struct Blocks<'a, 'b> {
    events: std::iter::Peekable<OffsetIter<'a>>,
    body_start: usize,
    page: Page<'b>,
    inline: Inline,
    /// The next number of each open list; none for bullets.
    lists: Vec<Option<u64>>,
    table: (Vec<Alignment>, Vec<Text>),
    code_title: Option<Line>,
    highlight_budget: usize,
}

impl Blocks<'_, '_> {
    fn event(&mut self, event: Event, offset: usize) {
        match event {
            Event::Start(tag) => self.start(tag, offset),
            Event::End(tag) => self.end(tag),
            Event::Text(text) | Event::InlineMath(text) | Event::DisplayMath(text) => {
                self.inline.anchor(offset);
                self.inline.push(&text);
            }
            Event::Code(text) => {
                self.inline.anchor(offset);
                self.inline.code(&text);
            }
            Event::Html(text) | Event::InlineHtml(text) => html::push(&mut self.inline, &text),
            Event::FootnoteReference(label) => self.inline.push_styled(&format!("[{label}]"), Style::ACCENT),
            Event::SoftBreak => self.inline.space(),
            Event::HardBreak => self.inline.line_break(),
            Event::TaskListMarker(true) => self.inline.push_styled("[✓] ", Style::GOOD),
            Event::TaskListMarker(false) => self.inline.push("[\u{a0}] "),
            Event::Rule => {
                self.flush();
                self.page.rule("─", self.page.measure(), Style::DIM);
                self.page.gap();
            }
        }
    }

    fn start(&mut self, tag: Tag, offset: usize) {
        match tag {
            Tag::Emphasis => self.inline.open(|style| style.italic = true),
            Tag::Strong => self.inline.open(|style| style.bold = true),
            Tag::Strikethrough => self.inline.open_struck(),
            Tag::Link { link_type: LinkType::Email, dest_url, .. } => {
                self.inline.open_link(&format!("mailto:{dest_url}"));
            }
            Tag::Link { dest_url, .. } => self.inline.open_link(&dest_url),
            Tag::Image { dest_url, .. } => self.inline.open_image(&dest_url),
            Tag::TableCell if self.table.1.len() < self.table.0.len() => self.inline.open(|style| style.bold = true),
            block => {
                self.flush();
                self.start_block(block, offset);
            }
        }
    }

    fn start_block(&mut self, tag: Tag, offset: usize) {
        match tag {
            Tag::Heading { level, .. } => self.inline.open(|style| {
                *style = match level {
                    HeadingLevel::H1 | HeadingLevel::H2 | HeadingLevel::H3 => Style::ACCENT.bold(),
                    _ => Style::BOLD,
                }
            }),
            Tag::BlockQuote(kind) => self.quote(kind, offset),
            Tag::CodeBlock(kind) => {
                let info = if let CodeBlockKind::Fenced(info) = &kind { info } else { "" };
                let language = info.split([' ', ',', '{']).next().unwrap_or_default();
                let code = Code { text: &self.literal(), language, title: self.code_title.take(), offset };
                code::draw(&mut self.page, code, &mut self.highlight_budget);
                self.page.gap();
            }
            Tag::HtmlBlock => {
                let text = self.literal();
                self.inline.anchor(offset);
                html::push(&mut self.inline, &text);
                self.flush();
                self.page.gap();
            }
            Tag::List(first) => self.lists.push(first),
            Tag::Item => {
                let marker = match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}. ", std::mem::replace(number, *number + 1)),
                    _ => BULLETS[self.lists.len().saturating_sub(1) % BULLETS.len()].to_owned(),
                };
                self.item(&marker);
            }
            Tag::FootnoteDefinition(label) => self.item(&format!("[{label}] ")),
            Tag::Table(alignments) => self.table = (alignments, Vec::new()),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis | TagEnd::Strong => self.inline.close(),
            TagEnd::Strikethrough => self.inline.close_struck(),
            TagEnd::Link => self.inline.close_link(self.lists.last() == Some(&None)),
            TagEnd::Image => self.inline.close_image(),
            TagEnd::Paragraph => self.paragraph(),
            TagEnd::Heading(level) => self.heading(level),
            TagEnd::Item | TagEnd::FootnoteDefinition | TagEnd::BlockQuote(_) => {
                self.flush();
                self.page.close();
                if tag != TagEnd::Item {
                    self.page.gap();
                }
            }
            TagEnd::List(_) => {
                self.lists.pop();
                if self.lists.is_empty() {
                    self.page.gap();
                }
            }
            TagEnd::TableCell => {
                self.inline.finish();
                self.table.1.push(std::mem::take(&mut self.inline.text));
            }
            TagEnd::Table => {
                table::draw(&mut self.page, &self.table.0, &self.table.1);
                self.page.gap();
            }
            _ => {}
        }
    }

    /// The content of a code or HTML block, up to its end.
    fn literal(&mut self) -> String {
        let mut literal = String::new();
        while let Some((Event::Text(text) | Event::Html(text), _)) = self.events.next() {
            literal.push_str(&text);
        }
        literal
    }

    fn flush(&mut self) {
        self.inline.finish();
        if !self.inline.text.is_empty() {
            self.page.prose(&self.inline.text);
        }
        self.inline.text.clear();
    }

    /// In a step, a short bold label before a command says where to type it, and becomes its title.
    fn paragraph(&mut self) {
        self.inline.finish();
        let line = &mut self.inline.text.line;
        let label = line.spans().next().filter(|(_, style)| style.bold);
        if let Some((label, _)) = label {
            if label.starts_with(markdown::EXPECTATION_LABEL) {
                *line = line.restyled(0..label.len(), |_| Style::GOOD.bold());
            } else if matches!(self.events.peek(), Some((Event::Start(Tag::CodeBlock(_)), _)))
                && !line.text().ends_with(['.', ':'])
                && line.width() + "╭─  ".chars().count() <= self.page.measure()
            {
                self.code_title = Some(line.clone());
                return self.inline.text.clear();
            }
        }
        self.flush();
        self.page.gap();
    }

    fn heading(&mut self, level: HeadingLevel) {
        self.page.gap();
        let width = self.inline.text.line.width().min(self.page.measure());
        self.flush();
        match level {
            HeadingLevel::H1 => self.page.rule("━", self.page.measure(), Style::ACCENT),
            HeadingLevel::H2 if width > 0 => self.page.rule("─", width, Style::ACCENT),
            HeadingLevel::H3 if width > 0 => self.page.rule("┄", width, Style::DIM),
            _ => {}
        }
        self.page.gap();
    }

    fn item(&mut self, marker: &str) {
        if !self.page.open_item(&Line::styled(marker, Style::ACCENT.bold())) {
            self.inline.push_styled(marker, Style::ACCENT.bold());
        }
    }

    fn quote(&mut self, kind: Option<BlockQuoteKind>, offset: usize) {
        let (title, color) = match kind {
            None => return self.page.open_quote(&Line::styled("│ ", Style::DIM)),
            Some(BlockQuoteKind::Note) => ("Nota", Color::Blue),
            Some(BlockQuoteKind::Tip) => ("Consejo", Color::Green),
            Some(BlockQuoteKind::Important) => ("Importante", Color::Magenta),
            Some(BlockQuoteKind::Warning) => ("Advertencia", Color::Yellow),
            Some(BlockQuoteKind::Caution) => ("Cuidado", Color::Red),
        };
        self.page.open_quote(&Line::styled("┃ ", Style::color(color)));
        self.page.line(&Line::styled(title, Style::color(color).bold()), offset);
    }

    /// A mark must lead somewhere even if the document has no list of sources.
    fn unlisted_sources(&mut self) {
        self.page.gap();
        for mark in self.inline.marks.all.iter().filter(|mark| mark.title.is_none()) {
            let address = mark.address.as_deref().unwrap_or_default();
            let line = Line::styled(&mark.label, mark.style).with(format!(" {address}"), Style::DIM);
            self.page.prose(&line.into());
        }
    }
}
