//! Our Markdown as the student reads it, in HTML and in plain text.

use pulldown_cmark::{CowStr, Event, LinkType, Tag, TagEnd};

use crate::render::{self, Layout};
use crate::source::html::{self, Index};
use crate::source::markdown::{self, is_web};

/// What stands for an image, as in the terminal.
const IMAGE: &str = "▣ ";

/// A single paragraph has no `<p>` around it, so that it can stand beside an option's letter.
pub(super) fn html(text: &str) -> String {
    let mut is_listing = false;
    // A browser joins a run of spaces into one.
    let spaced = |text: CowStr<'_>| CowStr::from(text.replace("  ", "\u{a0} "));
    let events = events(text).into_iter().map(|event| match event {
        Event::Text(text) if !is_listing => Event::Text(spaced(text)),
        Event::Code(text) if text.trim() != &*text => Event::Code(text.replace(' ', "\u{a0}").into()),
        Event::Code(text) => Event::Code(spaced(text)),
        other => {
            is_listing =
                matches!(other, Event::Start(Tag::CodeBlock(_))) || is_listing && matches!(other, Event::Text(_));
            other
        }
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    let html = printable(html.trim_end());
    let inner = html.strip_prefix("<p>").and_then(|rest| rest.strip_suffix("</p>"));
    inner.filter(|inner| !inner.contains("<p>")).unwrap_or(&html).to_owned()
}

pub(super) fn plain(text: &str) -> String {
    let (mut out, mut lists, mut links) = (String::new(), Vec::<Option<u64>>::new(), Vec::new());
    // Where the text of the latest item or row starts.
    let mut start = 0;
    // A row ends with its last cell that is not empty.
    let (mut cell_start, mut row_end) = (0, 0);
    let mut indices = Vec::new();
    for event in events(text) {
        let gap = if lists.is_empty() { "\n\n" } else { "\n" };
        match event {
            Event::Text(text) | Event::Code(text) => out += &text,
            Event::HardBreak => out.push('\n'),
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough) => out += "~~",
            Event::InlineHtml(tag) if matches!(&*tag, "<sup>" | "<sub>") => {
                let index = Index::after(&out, &*tag == "<sup>");
                out += index.opening;
                indices.push(index);
            }
            Event::InlineHtml(tag) if matches!(&*tag, "</sup>" | "</sub>") => {
                let Some(index) = indices.pop() else { continue };
                match index.small(&out) {
                    Some(small) => out.replace_range(index.start.., &small),
                    None => out += index.closing(),
                }
            }
            Event::Start(Tag::Link { dest_url, .. }) => links.push((dest_url, out.len())),
            Event::Start(Tag::Image { dest_url, .. }) => {
                out += IMAGE;
                links.push((dest_url, out.len()));
            }
            Event::End(TagEnd::Link | TagEnd::Image) => {
                let Some((address, from)) = links.pop() else { continue };
                let address = address.strip_prefix("mailto:").unwrap_or(&address);
                if out.get(from..) != Some(address) {
                    out += &format!(" ({address})");
                }
            }
            Event::Start(Tag::List(first)) => {
                separate(&mut out, start, gap);
                lists.push(first);
            }
            Event::End(TagEnd::List(_)) => drop(lists.pop()),
            Event::Start(Tag::Item) => {
                if !out.ends_with("\n\n") {
                    separate(&mut out, start, "\n");
                }
                out += &"  ".repeat(lists.len().saturating_sub(1).min(16));
                out += &match lists.last_mut() {
                    Some(Some(number)) => format!("{}. ", std::mem::replace(number, *number + 1)),
                    _ => "• ".to_owned(),
                };
                start = out.len();
            }
            Event::Start(Tag::TableHead) => row_end = out.len(),
            Event::Start(Tag::TableRow) => {
                out.push('\n');
                row_end = out.len();
            }
            Event::Start(Tag::TableCell) => cell_start = out.len(),
            Event::End(TagEnd::TableCell) => {
                row_end = if out.len() > cell_start { out.len() } else { row_end };
                out += " | ";
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => out.truncate(row_end),
            Event::Start(Tag::Paragraph | Tag::Heading { .. } | Tag::CodeBlock(_) | Tag::Table(_)) => {
                separate(&mut out, start, gap);
            }
            _ => {}
        }
    }
    printable(out.replace('\u{a0}', " ").trim())
}

/// Ends the text so far with `gap`, unless nothing has been written since `start`.
fn separate(out: &mut String, start: usize, gap: &str) {
    if out.len() != start {
        out.truncate(out.trim_end_matches('\n').len());
        out.push_str(gap);
    }
}

/// The terminal shows a control character as a space, and XML cannot hold one.
pub(super) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t') || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}

/// A text's events, with no address that is not on the web and no raw HTML but emphasis.
fn events(text: &str) -> Vec<Event<'_>> {
    let (mut events, mut kept_links, mut block) = (Vec::new(), Vec::new(), String::new());
    for event in markdown::parser(text) {
        match event {
            Event::SoftBreak => events.push(Event::Text(" ".into())),
            Event::Html(html) => block += &html,
            Event::Start(Tag::HtmlBlock) => events.push(Event::Start(Tag::Paragraph)),
            Event::End(TagEnd::HtmlBlock) => {
                events.extend(raw_html(&std::mem::take(&mut block)));
                events.push(Event::End(TagEnd::Paragraph));
            }
            Event::InlineHtml(tag) => events.extend(inline_html(&tag)),
            Event::FootnoteReference(label) => events.push(Event::Text(format!("[{label}]").into())),
            Event::TaskListMarker(done) => events.push(Event::Text(if done { "[✓] " } else { "[ ] " }.into())),
            Event::Start(Tag::Link { link_type, ref dest_url, .. } | Tag::Image { link_type, ref dest_url, .. }) => {
                let is_kept = link_type == LinkType::Email || is_web(dest_url);
                kept_links.push(is_kept);
                if is_kept {
                    events.push(event);
                } else if matches!(event, Event::Start(Tag::Image { .. })) {
                    events.push(Event::Text(IMAGE.into()));
                }
            }
            Event::End(TagEnd::Link | TagEnd::Image) if kept_links.pop() == Some(false) => {}
            other => events.push(other),
        }
    }
    events
}

/// The tags that are kept lose their attributes.
fn inline_html(tag: &str) -> Vec<Event<'static>> {
    let slash = if tag.starts_with("</") { "/" } else { "" };
    match &*html::name_at(&tag[1 + slash.len()..]) {
        "br" => vec![Event::HardBreak],
        "s" | "del" | "strike" if slash.is_empty() => vec![Event::Start(Tag::Strikethrough)],
        "s" | "del" | "strike" => vec![Event::End(TagEnd::Strikethrough)],
        name @ ("b" | "i" | "strong" | "em" | "u" | "ins" | "mark" | "sup" | "sub") => {
            vec![Event::InlineHtml(format!("<{slash}{name}>").into())]
        }
        _ => raw_html(tag),
    }
}

/// The renderer decides what is a tag and what is a placeholder, such as `<nombre>`.
fn raw_html(html: &str) -> Vec<Event<'static>> {
    const WIDE: usize = 1 << 20;
    let mut events = Vec::new();
    render::document(html, Layout { measure: WIDE, ..Layout::new(WIDE) }, &mut |line, _| {
        events.extend([Event::Text(line.text().to_owned().into()), Event::HardBreak]);
    });
    events.pop();
    events
}
