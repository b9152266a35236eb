//! Other people's Markdown, against the parser's own account of its text and the HTML of the CommonMark examples.

use std::fs;
use std::path::{Path, PathBuf};

use camino_al_examen::{render, source::markdown};
use pulldown_cmark::{Event, TagEnd};
use regex::Regex;
use serde_json::Value;

use crate::student::Student;

fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(path)
}

/// The words of `text` that `shown` has fewer times. A word wider than the page may be split.
fn lost<'a>(text: &'a str, shown: &'a str, width: usize) -> Vec<&'a str> {
    let mut unseen = std::collections::BTreeMap::new();
    let words = text.split_whitespace().flat_map(|chunk| {
        let splittable = chunk.chars().count() > width - 10;
        chunk.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(move |word| (word, splittable))
    });
    let joined: String = shown.chars().filter(|c| c.is_alphanumeric()).collect();
    for (word, splittable) in words {
        if !splittable || !joined.contains(word) {
            *unseen.entry(word).or_insert(0) += 1;
        }
    }
    for word in shown.split(|c: char| !c.is_alphanumeric()) {
        unseen.entry(word).and_modify(|times| *times -= 1);
    }
    unseen.into_iter().filter(|&(_, times)| times > 0).map(|(word, _)| word).collect()
}

fn markup() -> Regex {
    Regex::new(r#"(?s)<!--.*?-->|</?[a-zA-Z](?:"[^"]*"|'[^']*'|[^>])*>|&#?\w+;"#).unwrap()
}

fn text_of(document: &str) -> String {
    let (mut text, mut html, markup) = (String::new(), String::new(), markup());
    for event in markdown::parser(markdown::split_front_matter(document).1) {
        match event {
            Event::Text(words) | Event::Code(words) => text.push_str(&words),
            Event::Html(part) => html.push_str(&part),
            Event::End(TagEnd::HtmlBlock) => {
                let entity_or_space = |found: &regex::Captures| match markdown::parser(&found[0]).nth(1) {
                    Some(Event::Text(character)) if found[0].starts_with('&') => character.to_string(),
                    _ => " ".to_owned(),
                };
                text.push_str(&markup.replace_all(&std::mem::take(&mut html), entity_or_space));
            }
            Event::Start(pulldown_cmark::Tag::Emphasis | pulldown_cmark::Tag::Strong) => {}
            Event::End(TagEnd::Emphasis | TagEnd::Strong) => {}
            _ => text.push(' '),
        }
    }
    text
}

#[test]
#[ignore = "needs ../shared"]
fn real_documents_lose_no_word() {
    let files = ["seeds", "inputs/markdown"].into_iter().flat_map(|folder| fs::read_dir(shared(folder)).unwrap());
    let paths: Vec<_> =
        files.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() != "json").collect();
    assert!(paths.len() >= 16);
    for path in paths {
        let document = fs::read_to_string(&path).unwrap();
        let text = text_of(document.trim_start_matches('\u{feff}'));
        for width in [40, 60, 80] {
            let shown = Student::new().run(&["leer", path.to_str().unwrap(), "--ancho", &width.to_string()]).ok();
            assert_eq!(lost(&text, &shown, width), [""; 0], "{path:?} at {width}");
            assert!(render::markdown(&document, width).iter().all(|line| line.width() <= width), "{path:?} at {width}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn commonmark_examples_lose_no_text() {
    let examples = fs::read(shared("inputs/markdown/commonmark-0.31.2.json")).unwrap();
    let examples: Vec<Value> = serde_json::from_slice(&examples).unwrap();
    assert_eq!(examples.len(), 652);
    let markup = markup();
    let mut losses = Vec::new();
    for (example, width) in examples.iter().flat_map(|example| [(example, 40), (example, 60), (example, 80)]) {
        let expected = markup.replace_all(example["html"].as_str().unwrap(), "");
        let lines = render::markdown(example["markdown"].as_str().unwrap(), width);
        let mut shown = lines.iter().flat_map(|line| line.text().chars());
        if !expected.chars().filter(|c| !c.is_whitespace()).all(|c| shown.any(|other| other == c)) {
            losses.push(format!("{}: {}", example["example"], example["markdown"]));
        }
    }
    assert_eq!(losses, [""; 0]);
}
