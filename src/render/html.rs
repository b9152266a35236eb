//! Raw HTML loses its tags and comments, not its text or what they do to its meaning.

use html5gum::{StartTag, Token, Tokenizer};

use super::inline::{CODE, Inline};
use crate::source::html::{self, Origin, attribute};

pub(super) fn push(inline: &mut Inline, html: &str) {
    let mut preformatted = false;
    for Ok(token) in Tokenizer::new(&html::tamed(html, Origin::Markdown)) {
        let (name, start) = match &token {
            Token::StartTag(tag) => (&tag.name, Some(tag)),
            Token::EndTag(tag) => (&tag.name, None),
            Token::String(words) => {
                text(inline, &String::from_utf8_lossy(words), preformatted);
                continue;
            }
            _ => continue,
        };
        let name = &*String::from_utf8_lossy(name);
        preformatted = if name == "pre" { start.is_some() } else { preformatted };
        tag(inline, name, start);
    }
}

/// With no `start`, it is the closing tag.
fn tag(inline: &mut Inline, name: &str, start: Option<&StartTag<()>>) {
    if matches!(name, "td" | "th") {
        return inline.space();
    }
    if matches!(name, "br" | "iframe") || html::is_block(name) {
        inline.line_break();
    }
    let is_heading = matches!(name.as_bytes(), [b'h', b'1'..=b'6']);
    let bold = is_heading || matches!(name, "b" | "strong" | "summary");
    let (italic, code) = (matches!(name, "i" | "em"), matches!(name, "code" | "kbd" | "tt"));
    match (name, start) {
        ("a", Some(tag)) => inline.open_link(&attribute(tag, "href")),
        ("a", None) => inline.close_link(false),
        ("img", Some(tag)) => {
            inline.open_image(&attribute(tag, "src"));
            text(inline, &attribute(tag, "alt"), false);
            inline.close_image();
        }
        ("sup" | "sub", Some(_)) => inline.open_index(name == "sup"),
        ("sup" | "sub", None) => inline.close_index(),
        ("s" | "del" | "strike", Some(_)) => inline.open_struck(),
        ("s" | "del" | "strike", None) => inline.close_struck(),
        ("u" | "ins" | "mark", Some(_)) => inline.open(|style| style.underline = true),
        ("u" | "ins" | "mark", None) => inline.close(),
        ("q", _) => inline.push(if start.is_some() { "«" } else { "»" }),
        ("li", Some(_)) => inline.push("• "),
        (_, Some(_)) if bold || italic || code => inline.open(|style| {
            style.bold |= bold;
            style.italic |= italic;
            style.color = code.then_some(CODE).or(style.color);
        }),
        (_, None) if bold || italic || code => inline.close(),
        _ => {}
    }
}

fn text(inline: &mut Inline, text: &str, preformatted: bool) {
    let is_gap = |c: char| if preformatted { c == '\n' } else { c.is_ascii_whitespace() };
    for (index, piece) in text.split(is_gap).enumerate() {
        match index {
            0 => {}
            _ if preformatted => inline.line_break(),
            _ => inline.space(),
        }
        inline.push(piece);
    }
}
