//! Telling tags from text that only looks like them. A browser would swallow `List<String>` or `x<y`.

mod index;

use std::collections::HashSet;

use html5gum::StartTag;

pub use self::index::Index;

const BLOCKS: &str = "address article aside blockquote caption center dd details div dl dt figcaption figure footer \
    h1 h2 h3 h4 h5 h6 header hr li ol p pre section summary table tbody td tfoot th thead tr ul";
const OTHERS: &str = "a abbr audio b big br cite code col colgroup del em embed font i iframe img ins kbd mark object \
    q s samp small source span strike strong sub sup track tt u var video wbr";
/// Never closed, and not shown, in what editors paste.
const INVISIBLE: &str = "meta link input param";
/// Of whole pages and forms. In Markdown they are tags; a question that has one unclosed is about it.
const PAGE_BLOCKS: &str = "body form head html main nav textarea title";
const PAGE_OTHERS: &str = "button input label link meta picture";
const LONGEST_ENTITY: usize = 34;

/// Who wrote some HTML, which decides what is a tag in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Editor,
    /// A line's end is a break unless it touches a tag, and a tag that is never closed is being talked about, as in
    /// "¿Para qué sirve <div>?".
    Hand,
    /// A piece of a Markdown file, so its tags may be closed in another. Only known names count: `<nombre>` is a
    /// placeholder. `<style>` and `<script>` stay too, so that what they hold is not taken for prose.
    Markdown,
}

pub fn is_block(name: &str) -> bool {
    among(BLOCKS, name) || among(PAGE_BLOCKS, name)
}

/// Trimmed, and empty if the tag lacks it.
pub fn attribute(tag: &StartTag<()>, name: &str) -> String {
    tag.attributes.get(name.as_bytes()).map_or(String::new(), |value| String::from_utf8_lossy(value).trim().into())
}

fn among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// The same HTML, with every `<` and `&` that is text written as an entity.
pub fn tamed(html: &str, origin: Origin) -> String {
    let closers = html.split("</").skip(1).take_while(|_| origin != Origin::Markdown);
    let closed: HashSet<String> = closers.map(name_at).collect();
    let last_comment_end = html.rfind("-->").unwrap_or(0);
    let markup_at = |at: usize| {
        let rest = html[at..].strip_prefix('<')?;
        if rest.starts_with("!--") {
            return html.get(at..last_comment_end + "-->".len())?.find("-->").map(|end| end + "-->".len());
        }
        let (name, length) = (name_at(rest.strip_prefix('/').unwrap_or(rest)), tag_length(rest)? + 1);
        let (tag, is_known) = (&html[at..at + length], among(OTHERS, &name) || among(BLOCKS, &name));
        let is_tag = match &*name {
            "" => false,
            _ if origin == Origin::Markdown => is_known || among(PAGE_BLOCKS, &name) || among(PAGE_OTHERS, &name),
            _ if origin == Origin::Editor => {
                is_known || closed.contains(&name) || tag.ends_with("/>") || among(INVISIBLE, &name)
            }
            "br" | "hr" => true,
            "img" | "source" | "embed" => tag.to_ascii_lowercase().contains("src"),
            "p" | "li" | "tr" | "td" => !closed.is_empty(),
            _ => is_known && closed.contains(&name),
        };
        is_tag.then_some(length)
    };
    let (mut out, mut at, mut tag_end) = (String::with_capacity(html.len()), 0, None);
    while let Some(found) = html[at..].find(['<', '&', '\n']) {
        out += &html[at..at + found];
        at += found;
        if let Some(length) = markup_at(at) {
            out += &html[at..at + length];
            at += length;
            tag_end = Some(at);
            continue;
        }
        out += match html.as_bytes()[at] {
            b'<' => "&lt;",
            b'&' if is_entity(&html[at + 1..]) => "&",
            b'&' => "&amp;",
            _ if origin == Origin::Hand && tag_end != Some(at) && markup_at(at + 1).is_none() => "<br>",
            _ => "\n",
        };
        at += 1;
    }
    out + &html[at..]
}

/// The name of a tag that starts `text`, after its `<` or `</`, in lower case; empty if there is none.
pub fn name_at(text: &str) -> String {
    let length = text.find(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, ':' | '-')).unwrap_or(text.len());
    let is_name = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text[length..].starts_with(|c: char| c.is_ascii_whitespace() || matches!(c, '>' | '/'));
    if is_name { text[..length].to_ascii_lowercase() } else { String::new() }
}

/// Up to its `>`. Giving up at the next `<` keeps the whole scan linear.
fn tag_length(tag: &str) -> Option<usize> {
    let mut quote = None;
    for (at, byte) in tag.bytes().enumerate() {
        match (quote, byte) {
            (None, b'>') => return Some(at + 1),
            (None, b'<') => return None,
            (None, b'"' | b'\'') => quote = Some(byte),
            _ if quote == Some(byte) => quote = None,
            _ => {}
        }
    }
    None
}

fn is_entity(after_ampersand: &str) -> bool {
    let mut name = after_ampersand.bytes().take(LONGEST_ENTITY);
    after_ampersand.starts_with("nbsp")
        || name.find(|&byte| !byte.is_ascii_alphanumeric() && byte != b'#') == Some(b';')
}
