//! A question's text that Markdown takes for markup, so that the student never reads it.

use std::collections::HashSet;

use html5gum::{Token, Tokenizer};
use pulldown_cmark::Event;

use crate::render;
use crate::source::html::{self, Origin};
use crate::source::markdown;

/// What is wrong with a text that is not blank, if anything.
pub(super) fn fault(text: &str) -> Option<String> {
    if let Some(name) = text.contains('<').then(|| lone_tag(text)).flatten() {
        return Some(format!("La etiqueta «{name}» se toma por HTML y no se ve."));
    }
    is_swallowed(text.trim()).then(|| "Este texto se toma por una marca de Markdown y no se ve.".to_owned())
}

/// A tag with no partner is being talked about. Some need none, if they have something to act on.
fn lone_tag(text: &str) -> Option<String> {
    let raw = markdown::parser(text).filter_map(|event| match event {
        Event::Html(html) | Event::InlineHtml(html) => Some(html.into_string()),
        _ => None,
    });
    let (mut opened, mut sourced, mut closed) = (HashSet::new(), HashSet::new(), HashSet::new());
    for Ok(token) in Tokenizer::new(&html::tamed(&raw.collect::<String>(), Origin::Markdown)) {
        let (names, name) = match &token {
            Token::StartTag(tag) if html::attribute(tag, "src").is_empty() => (&mut opened, &tag.name),
            Token::StartTag(tag) => (&mut sourced, &tag.name),
            Token::EndTag(tag) => (&mut closed, &tag.name),
            _ => continue,
        };
        names.insert(String::from_utf8_lossy(name).into_owned());
    }
    let is_implied = |name: &str| !closed.is_empty() && matches!(name, "p" | "li" | "tr" | "td" | "th" | "hr" | "col");
    let unclosed = opened.difference(&closed).filter(|name| *name != "br" && !is_implied(name));
    let unopened = closed.difference(&opened).filter(|name| !sourced.contains(*name));
    unclosed.map(|name| format!("<{name}>")).chain(unopened.map(|name| format!("</{name}>"))).min()
}

/// Such as `#`, `>`, `-`, `<br>` or `<!-- a -->`, which leave at most a bullet or a rule.
fn is_swallowed(text: &str) -> bool {
    let is_drawn = |c: char| c.is_whitespace() || "•─━│╭╰".contains(c) && !text.contains(c);
    !text.is_empty()
        && !text.starts_with(char::is_alphanumeric)
        && render::markdown(text, render::MEASURE).iter().all(|line| line.text().chars().all(is_drawn))
}

#[cfg(test)]
mod tests {
    use super::fault;

    #[test]
    fn only_what_the_student_would_miss_is_a_fault() {
        let lost = "<summary>¦<div>¦¿Para qué sirve <div>?¦Cierra con </p>¦Usa <img>¦<br>¦<b></b>¦<!-- a -->¦#¦>¦*¦---";
        for text in lost.split('¦') {
            assert!(fault(text).is_some(), "{text}");
        }
        let seen = "`<div>`¦\\<div>¦<nombre>¦a<br>b¦in<b>c</b>¦<img src=a alt=b>¦<ul><li>a</ul>¦a < b¦•¦\\#¦- a¦¿?";
        for text in seen.split('¦') {
            assert_eq!(fault(text), None, "{text}");
        }
    }
}
