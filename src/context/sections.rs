//! The sections of the instructions that a session carries, by what they cost.

use std::cmp::Reverse;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::{Inventory, Item, Load, disk, front_matter};
use crate::source::{LineEnds, markdown};
use crate::tokens;

/// A heading and what follows it, up to the next heading of any level.
pub struct Section<'a> {
    pub item: &'a Item,
    /// Empty for what comes before the first heading.
    pub title: String,
    pub line: usize,
    pub text: &'a str,
    pub tokens: usize,
}

/// Those of the files that load at start or after the reads, dearest first.
pub fn ranked(inventory: &Inventory) -> Vec<Section<'_>> {
    let carried = inventory.items.iter().filter(|item| item.kind.is_instructions() && item.load <= Load::AfterRead);
    let mut sections: Vec<_> = carried.flat_map(of).collect();
    sections.sort_by_key(|section| Reverse(section.tokens));
    sections
}

/// In the order of the file.
pub fn of(item: &Item) -> Vec<Section<'_>> {
    let (text, source) = (item.text(), disk::read(&item.real).unwrap_or_default());
    let starts = headings(text);
    let ends = starts.iter().skip(1).map(|(start, _)| *start).chain([text.len()]);
    // What is sent lacks the front matter and the comments, so each section is looked for in the source.
    let mut lines = heading_lines(&source).into_iter();
    let section = |((start, title), end): (&(usize, String), usize)| {
        let text = Some(&text[*start..end]).filter(|text| !text.trim().is_empty())?;
        let line = if title.is_empty() { None } else { lines.find(|(written, _)| written == title) };
        Some(Section {
            item,
            title: title.clone(),
            line: line.map_or(1, |(_, number)| number),
            text,
            tokens: tokens::estimate(text),
        })
    };
    starts.iter().zip(ends).filter_map(section).collect()
}

/// The start of the line of each heading, and its words, after an entry for the beginning.
fn headings(text: &str) -> Vec<(usize, String)> {
    let (mut found, mut inside) = (vec![(0, String::new())], false);
    for (event, range) in markdown::parser(text).into_offset_iter() {
        match (event, found.last_mut()) {
            (Event::Start(Tag::Heading { .. }), _) => {
                found.push((text[..range.start].rfind('\n').map_or(0, |end| end + 1), String::new()));
                inside = true;
            }
            (Event::End(TagEnd::Heading(_)), _) => inside = false,
            (Event::Text(words) | Event::Code(words), Some((_, title))) if inside => *title += &words,
            _ => {}
        }
    }
    found
}

/// The words of each heading of a file, and its line.
fn heading_lines(source: &str) -> Vec<(String, usize)> {
    let body = front_matter::split(source).1;
    let (offset, ends) = (source.len() - body.len(), LineEnds::default());
    let placed = |(start, title)| (title, ends.line_at(source, offset + start));
    headings(body).into_iter().map(placed).collect()
}
