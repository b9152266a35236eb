use std::ops::RangeInclusive;

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::source::markdown;

const BOX_DRAWING: RangeInclusive<char> = '\u{2500}'..='\u{259f}';

#[derive(Default)]
pub(super) struct Passage {
    pub text: String,
    /// The heading above it, or its own text if it is one.
    pub section: String,
    pub offset: usize,
    pub kind: Kind,
}

/// From the one that makes the best snippet.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Prose,
    RowOrCode,
    #[default]
    Heading,
}

/// The text as it is read, a paragraph, heading, item, row or block of code at a time.
pub(super) fn passages(body: &str) -> Vec<Passage> {
    let (mut passages, mut text, mut section, mut offset) = (Vec::new(), String::new(), String::new(), 0);
    let mut link_start = 0;
    for (event, range) in markdown::parser(body).into_offset_iter() {
        match event {
            Event::Text(piece) | Event::Code(piece) => {
                if text.is_empty() {
                    offset = range.start;
                }
                text.extend(piece.chars().map(|c| if BOX_DRAWING.contains(&c) { ' ' } else { c }));
            }
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            Event::Start(Tag::TableCell) if !text.is_empty() => text.push_str(" · "),
            Event::Start(Tag::Link { .. }) => link_start = text.len(),
            // A source's mark is not part of the sentence.
            Event::End(TagEnd::Link) if text.get(link_start..) == Some("V") => {
                text.truncate(text[..link_start].trim_end().len());
            }
            Event::Start(Tag::List(_) | Tag::CodeBlock(_) | Tag::BlockQuote(_) | Tag::Heading { .. })
            | Event::End(
                TagEnd::Paragraph
                | TagEnd::Heading(_)
                | TagEnd::Item
                | TagEnd::CodeBlock
                | TagEnd::TableHead
                | TagEnd::TableRow,
            ) if !text.is_empty() => {
                let kind = match event {
                    Event::End(TagEnd::Heading(_)) => Kind::Heading,
                    Event::End(TagEnd::CodeBlock | TagEnd::TableHead | TagEnd::TableRow) => Kind::RowOrCode,
                    _ => Kind::Prose,
                };
                if kind == Kind::Heading {
                    section.clone_from(&text);
                }
                passages.push(Passage { text: std::mem::take(&mut text), section: section.clone(), offset, kind });
            }
            _ => {}
        }
    }
    passages
}
