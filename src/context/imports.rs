//! The `@path` imports of an instruction file.

use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::comments;

/// The extensions that the client imports. It also takes a name with none.
const TEXT_EXTENSIONS: &str = "adoc asciidoc astro bash bat c cc cfg cjs clj cljc cljs cmake cmd conf config cpp cs css \
    csv cts cxx dart diff edn ejs elm env erb erl ex exs f f90 f95 fish for go gql gradle graphql h hbs hpp hrl hs htm \
    html hxx ini jade java js json jsx kt kts latex less lhs lock log lua make makefile md mjs ml mli mts org patch php \
    pl pm properties proto ps1 pug py pyi pyw r rake rb rs rst sass sbt scala scss sh sql svelte swift tex text toml ts \
    tsx txt vue xml yaml yml zsh";

/// The paths that `body` imports, as written, in order and each once.
pub fn find(body: &str) -> Vec<String> {
    let mut seen = HashSet::new();
    words(body).iter().filter_map(|word| path_in(word)).filter(|path| seen.insert(path.clone())).collect()
}

/// The words with an `@` in the places where the client looks for imports, as written.
pub fn words(body: &str) -> Vec<String> {
    if !body.contains('@') {
        return Vec::new();
    }
    let mut found = Vec::new();
    let mut parents = Vec::new();
    // Text that no markup interrupts, and the source of a list item's paragraph.
    let (mut run, mut item) = (0..0, 0..0);
    // The client reads plain CommonMark: tables and strikethrough are just text to it.
    for (event, range) in Parser::new(body).into_offset_iter() {
        let is_prose =
            matches!(event, Event::Text(_)) && !matches!(parents.last(), Some(TagEnd::CodeBlock | TagEnd::Image));
        if !is_prose || range.start != run.end || run.is_empty() {
            found.extend(mentions(unescaped(body, &run)));
            run = range.start..range.start;
        }
        if is_prose {
            run.end = range.end;
        }
        // In a list item the client also scans the source, code spans and comments included.
        if is_block_edge(&event) {
            found.extend(mentions(&body[std::mem::take(&mut item)]));
        } else if matches!(parents[..], [.., TagEnd::Item] | [.., TagEnd::Item, TagEnd::Paragraph]) {
            item = if item.is_empty() { range.clone() } else { item.start..range.end.max(item.end) };
        }
        match event {
            Event::Start(tag) => {
                if tag == Tag::HtmlBlock {
                    found.extend(mentions(&comments::residue(&body[range]).unwrap_or_default()));
                }
                parents.push(tag.to_end());
            }
            Event::End(_) => drop(parents.pop()),
            _ => {}
        }
    }
    found
}

fn is_block_edge(event: &Event) -> bool {
    let end = match event {
        Event::Start(tag) => tag.to_end(),
        Event::End(end) => *end,
        _ => return matches!(event, Event::Rule),
    };
    !matches!(end, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image)
}

/// A run of text, less its first character if a backslash escapes it.
fn unescaped<'a>(body: &'a str, run: &Range<usize>) -> &'a str {
    let text = &body[run.clone()];
    if body[..run.start].ends_with('\\') { text.get(1..).unwrap_or(text) } else { text }
}

fn mentions(text: &str) -> Vec<String> {
    if !text.contains('@') {
        return Vec::new();
    }
    // An escaped space belongs to the path: NUL, which no path holds, stands for it while the words are split.
    let text = text.replace("\\ ", "\0");
    text.split_whitespace().filter(|word| word.contains('@')).map(|word| word.replace('\0', "\\ ")).collect()
}

/// The path that a word imports.
pub fn path_in(word: &str) -> Option<String> {
    let word = word.strip_prefix('@')?.replace("\\ ", " ");
    importable(word.split(['\\', '#']).next()?).map(String::from)
}

pub fn is_text(extension: &str) -> bool {
    TEXT_EXTENSIONS.split(' ').any(|known| known.eq_ignore_ascii_case(extension))
}

fn importable(path: &str) -> Option<&str> {
    let starts_well = path.starts_with(|first: char| first.is_ascii_alphanumeric() || "._-/".contains(first));
    if !starts_well && !path.starts_with("~/") {
        return None;
    }
    let extension = |path| Path::new(path).extension().map(|extension| extension.to_string_lossy());
    // Punctuation is only forgiven after an extension.
    let bare = path.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '}']);
    if extension(bare).is_some_and(|extension| is_text(&extension)) {
        return Some(bare);
    }
    extension(path).is_none().then_some(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(body: &str, expected: &[&str]) {
        assert_eq!(find(body), expected, "{body}");
    }

    #[test]
    fn an_import_starts_a_word_or_follows_markup() {
        check("Lee @a.md y **@b.md**, `x`@c.md\n@a.md \\*@d.md", &["a.md", "b.md", "c.md", "d.md"]);
        check("yo@a.md (@b.md) \"@c.md\" \\@d.md ~~@e.md~~ &#64;f.md x_@g.md", &[]);
    }

    #[test]
    fn code_html_and_images_hide_it_except_in_a_list_item() {
        check("` @a.md `\n\n    @b.md\n\n<div>\n@c.md\n</div>\n\n![@d.md](u) <!-- @e.md -->", &[]);
        check("- ` @a.md `\n- `@b.md`\n- x\n  ```\n  @c.md\n  ```\n\n1. ` @d.md `\n\n2. y", &["a.md", "d.md"]);
        check("<!-- @a.md --> @b.md", &["b.md"]);
    }

    #[test]
    fn punctuation_is_forgiven_after_an_extension() {
        check("@a.md). @b.md#parte @c.md?! @LEEME @copia(1)", &["a.md", "b.md", "c.md", "LEEME", "copia(1)"]);
        check("@LEEME. @a.md» @b.md\" @c.md:12", &[]);
    }

    #[test]
    fn names_and_types() {
        check(
            "@mis\\ notas.md @./índice.md @~/a.TXT @.env @a_b_c.md",
            &["mis notas.md", "./índice.md", "~/a.TXT", ".env", "a_b_c.md"],
        );
        check("@índice.md @~a.md @a.mdx @a.pdf @.env.example @", &[]);
    }
}
