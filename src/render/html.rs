//! Raw HTML loses its tags and comments, not its text.

use pulldown_cmark::Event;

use super::inline::{CODE, Inline};
use crate::source::markdown;

const BLOCKS: &str = "address article aside blockquote body br caption center dd details div dl dt figcaption figure \
    footer form h1 h2 h3 h4 h5 h6 head header hr html iframe li main nav ol p pre script section style summary table \
    tbody textarea tfoot thead title tr ul";
const OTHERS: &str = "a abbr audio b big button cite code col colgroup del em font i img input ins kbd label link mark \
    meta picture q s samp small source span strike strong sub sup td th tt u var video wbr";
const LONGEST_ENTITY: usize = 34;

/// Anything else between angle brackets, such as `<nombre>`, is a placeholder and stays.
pub(super) fn push(inline: &mut Inline, html: &str) {
    let (mut rest, mut preformatted) = (html, false);
    while let Some(at) = rest.find('<') {
        text(inline, &rest[..at], preformatted);
        rest = &rest[at..];
        let closing = rest.starts_with("</");
        let after = &rest[1 + usize::from(closing)..];
        let name = after.split(|c: char| c.is_whitespace() || "<>/".contains(c)).next().unwrap_or_default();
        let among = |names: &'static str| names.split(' ').find(|known| known.eq_ignore_ascii_case(name));
        let end = if rest.starts_with("<!--") {
            rest.find("-->").map(|at| at + "-->".len())
        } else if let Some(name) = among(BLOCKS).or_else(|| among(OTHERS)) {
            tag_end(rest).inspect(|&end| {
                preformatted = if name == "pre" { !closing } else { preformatted };
                if among(BLOCKS).is_some() {
                    inline.line_break();
                }
                tag(inline, name, closing, &rest[..end]);
            })
        } else {
            inline.push("<");
            Some(1)
        };
        let Some(end) = end else { break };
        rest = &rest[end..];
    }
    text(inline, rest, preformatted);
}

fn tag_end(tag: &str) -> Option<usize> {
    let mut quote = None;
    let end = tag.bytes().position(|byte| {
        match quote {
            None if matches!(byte, b'"' | b'\'') => quote = Some(byte),
            Some(open) if open == byte => quote = None,
            _ => {}
        }
        quote.is_none() && byte == b'>'
    });
    end.map(|at| at + 1)
}

fn tag(inline: &mut Inline, name: &str, closing: bool, tag: &str) {
    let is_heading = matches!(name.as_bytes(), [b'h', b'1'..=b'6']);
    let bold = is_heading || matches!(name, "b" | "strong" | "summary");
    let (italic, code) = (matches!(name, "i" | "em"), matches!(name, "code" | "kbd" | "tt"));
    match (name, closing) {
        ("a", false) => inline.open_link(&decoded(attribute(tag, "href"))),
        ("a", true) => inline.close_link(false),
        ("img", false) => {
            inline.open_image(&decoded(attribute(tag, "src")));
            text(inline, attribute(tag, "alt"), false);
            inline.close_image();
        }
        ("li", false) => inline.push("• "),
        ("td" | "th", _) => inline.space(),
        (_, false) if bold || italic || code => inline.open(|style| {
            style.bold |= bold;
            style.italic |= italic;
            style.color = code.then_some(CODE).or(style.color);
        }),
        (_, true) if bold || italic || code => inline.close(),
        _ => {}
    }
}

fn attribute<'a>(tag: &'a str, name: &str) -> &'a str {
    let mut values = tag.match_indices(name).filter(|&(at, _)| tag[..at].ends_with(char::is_whitespace));
    let value = values.find_map(|(at, _)| tag[at + name.len()..].trim_start().strip_prefix('='));
    let value = value.unwrap_or_default().trim_start();
    match value.chars().next() {
        Some(quote @ ('"' | '\'')) => value[1..].split(quote).next(),
        _ => value.split([' ', '\n', '>']).next(),
    }
    .unwrap_or_default()
}

fn text(inline: &mut Inline, text: &str, preformatted: bool) {
    let is_gap = |c: char| if preformatted { c == '\n' } else { c.is_ascii_whitespace() };
    for (index, piece) in decoded(text).split(is_gap).enumerate() {
        match index {
            0 => {}
            _ if preformatted => inline.line_break(),
            _ => inline.space(),
        }
        inline.push(piece);
    }
}

/// With its entities replaced, by the Markdown parser, which knows them all.
fn decoded(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_name =
            |name: &str| name.len() < LONGEST_ENTITY && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '#');
        match piece.split_once(';').filter(|(name, _)| is_name(name)) {
            Some((name, rest)) => {
                for event in markdown::parser(&format!("&{name};")) {
                    if let Event::Text(character) = event {
                        plain.push_str(&character);
                    }
                }
                plain.push_str(rest);
            }
            None => plain.extend(["&", piece]),
        }
    }
    plain
}
