//! What the checks need to know of a Markdown text, gathered in one reading.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, LinkType, Tag, TagEnd};
use regex::Regex;

use crate::source::markdown;
use crate::source::spanish::fold;

static HTML_ANCHOR: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"\b(?:id|name)=["']([^"']+)"#).expect("valid"));

#[derive(Default)]
pub(super) struct Page {
    /// Headings, and the bold words that open a paragraph: see [`name`].
    pub parts: Vec<(String, usize)>,
    pub anchors: HashSet<String>,
    pub links: Vec<Link>,
    /// Outermost list items.
    pub items: Vec<Item>,
    pub fences: Vec<Fence>,
    /// The first line of each paragraph's box drawing.
    pub drawings: Vec<usize>,
}

pub(super) struct Link {
    pub text: String,
    /// For an undefined reference, its label.
    pub address: String,
    pub defined: bool,
    pub line: usize,
    /// The [`name`] of the heading of the first two levels that it is under.
    pub section: String,
    /// An index into the page's items.
    pub item: Option<usize>,
}

pub(super) struct Item {
    pub text: String,
    pub line: usize,
    pub section: String,
}

pub(super) struct Fence {
    pub language: String,
    pub code: String,
    /// Of the opening fence.
    pub line: usize,
}

/// A title as it is compared.
pub(super) fn name(title: &str) -> String {
    fold(title.trim_matches([' ', ':', '.', '¿', '?']))
}

impl Link {
    pub fn is_verified_mark(&self) -> bool {
        self.text == "V"
    }

    /// The version of an `O 2.1.358` mark.
    pub fn observed_version(&self) -> Option<&str> {
        markdown::observed_version(&self.text)
    }

    /// The address and the anchor.
    pub fn split(&self) -> (&str, &str) {
        self.address.split_once('#').unwrap_or((&self.address, ""))
    }
}

impl Page {
    /// `first_line` is the line of the file on which `body` starts.
    pub fn read(body: &str, first_line: usize) -> Self {
        let ends = crate::source::LineEnds::default();
        let line_at = |offset: usize| first_line - 1 + ends.line_at(body, offset);
        let mut page = Self::default();
        // Each open element, with where it starts in the source and in `text`.
        let (mut open, mut text) = (Vec::new(), String::new());
        let (mut section, mut repeats) = (String::new(), HashMap::new());
        let (mut item_depth, mut in_code, mut drawn) = (0, false, false);
        for (event, range) in markdown::parser_keeping_broken_links(body).into_offset_iter() {
            match event {
                Event::Start(tag) => {
                    item_depth += usize::from(tag == Tag::Item);
                    in_code = matches!(tag, Tag::CodeBlock(_));
                    drawn &= !matches!(tag, Tag::Paragraph | Tag::Item | Tag::Table(_));
                    open.push((tag, range.start, text.len()));
                }
                Event::Text(piece) => {
                    if !in_code && !drawn && piece.contains(|c| ('\u{2500}'..='\u{257f}').contains(&c)) {
                        page.drawings.push(line_at(range.start));
                        drawn = true;
                    }
                    text += &piece;
                }
                Event::Code(piece) => text += &piece,
                Event::SoftBreak | Event::HardBreak => text.push(' '),
                Event::Html(html) | Event::InlineHtml(html) => {
                    page.anchors.extend(HTML_ANCHOR.captures_iter(&html).map(|found| found[1].to_lowercase()));
                }
                Event::End(end) => {
                    let Some((tag, offset, start)) = open.pop() else { continue };
                    let (inside, line) = (&text[start..], line_at(offset));
                    in_code = false;
                    item_depth -= usize::from(end == TagEnd::Item);
                    match tag {
                        Tag::Heading { level, .. } => {
                            let anchor = slug(inside);
                            let earlier: &mut usize = repeats.entry(anchor.clone()).or_default();
                            page.anchors.insert(if *earlier == 0 { anchor } else { format!("{anchor}-{earlier}") });
                            *earlier += 1;
                            page.parts.push((name(inside), line));
                            if level <= HeadingLevel::H2 {
                                section = name(inside);
                            }
                        }
                        Tag::Strong if item_depth == 0 && section_opener(body, offset) => {
                            page.parts.push((name(inside), line));
                        }
                        Tag::Link { link_type, dest_url, id, .. } | Tag::Image { link_type, dest_url, id, .. } => {
                            let bare = matches!(link_type, LinkType::ShortcutUnknown | LinkType::CollapsedUnknown);
                            let defined = !bare && link_type != LinkType::ReferenceUnknown;
                            let link = Link {
                                text: inside.to_owned(),
                                address: if defined { dest_url } else { id }.to_string(),
                                defined,
                                line,
                                section: section.clone(),
                                item: (item_depth > 0).then_some(page.items.len()),
                            };
                            // Words in square brackets are ordinary text, unless they are a mark.
                            let is_link = !bare || link.is_verified_mark() || link.observed_version().is_some();
                            page.links.extend((is_link && link_type != LinkType::Email).then_some(link));
                        }
                        Tag::Item if item_depth == 0 => {
                            page.items.push(Item { text: inside.to_owned(), line, section: section.clone() });
                        }
                        Tag::CodeBlock(CodeBlockKind::Fenced(info)) => {
                            let language = info.split([' ', ',']).next().unwrap_or("").to_lowercase();
                            page.fences.push(Fence { language, code: inside.to_owned(), line });
                        }
                        _ => {}
                    }
                }
                _ => {}
            }
        }
        page
    }

    /// The line of a heading or an opening label.
    pub fn part(&self, title: &str) -> Option<usize> {
        let wanted = name(title);
        self.parts.iter().find(|(name, _)| *name == wanted).map(|&(_, line)| line)
    }
}

/// Whether only a quotation mark or blanks come before `offset` on its line.
fn section_opener(body: &str, offset: usize) -> bool {
    body[..offset].chars().rev().find(|c| !matches!(c, ' ' | '>')).is_none_or(|c| c == '\n')
}

/// The anchor that git hosts give a heading.
fn slug(title: &str) -> String {
    let kept = title.trim().to_lowercase().replace(|c: char| !c.is_alphanumeric() && !matches!(c, ' ' | '-' | '_'), "");
    kept.replace(' ', "-")
}
