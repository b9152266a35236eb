//! The glossary, and the variants that it avoids in the prose of lessons and questions.

use std::collections::{HashMap, HashSet};

use pulldown_cmark::{Event, Tag, TagEnd};

use super::finding::{Findings, at};
use super::typed;
use crate::course::glossary::{Glossary, PATH, Term, words};
use crate::course::{Lesson, Question};
use crate::source::{Problem, markdown, yaml};

struct Variant<'a> {
    words: Vec<String>,
    written: &'a str,
    term: &'a Term,
}

/// By their first word.
type Variants<'a> = HashMap<String, Vec<Variant<'a>>>;

pub(super) fn check(found: &mut Findings, lessons: &[Lesson], questions: &[Question]) {
    let glossary = found.loaded(PATH, Glossary::load(found.files)).unwrap_or_default();
    let variants = entries(found, &glossary);
    if variants.is_empty() {
        return;
    }
    for lesson in lessons {
        for (offset, problem) in uses(lesson.body(), &variants) {
            found.missing("termino-evitado", &lesson.path, problem.at_line(lesson.line_at(offset)));
        }
    }
    for of_file in questions.chunk_by(|a, b| a.path == b.path) {
        let path = &of_file[0].path;
        let mut spanish = HashSet::new();
        for wording in of_file.iter().map(|question| &question.spanish) {
            let options = wording.options.iter().flat_map(|it| [&it.text].into_iter().chain(&it.explanation));
            spanish.extend(options.chain([&wording.stem]).map(String::as_str));
        }
        let text = found.files.text(path).unwrap_or_default();
        for value in yaml::scalars(&text).unwrap_or_default().iter().filter(|value| spanish.contains(&*value.value)) {
            for (_, problem) in uses(&value.value, &variants) {
                found.missing("termino-evitado", path, problem.at_line(value.line));
            }
        }
    }
}

/// Checks the glossary itself, and returns the variants that make sense.
fn entries<'a>(found: &mut Findings, glossary: &'a Glossary) -> Variants<'a> {
    let text = found.files.text(PATH).unwrap_or_default();
    let values = typed::check(found, PATH, &text, 0);
    let lines = values.iter().filter(|value| value.key == "es").map(|value| value.line);
    let names: HashSet<Vec<String>> = glossary.terms.iter().map(|term| words(&term.spanish)).collect();
    let (mut seen, mut variants) = (HashSet::new(), Variants::new());
    for (term, line) in glossary.terms.iter().zip(lines.chain(std::iter::repeat(1))) {
        if term.spanish.trim().is_empty() || term.definition.trim().is_empty() {
            found.error("texto-vacio", PATH, at(line, "Falta el término o su definición.", "Escríbelo."));
        } else if !seen.insert(term.spanish.to_lowercase()) {
            let message = format!("«{}» ya está en el glosario.", term.spanish);
            found.error("termino-repetido", PATH, at(line, message, "Junta las dos entradas."));
        }
        for written in &term.avoided {
            let words = words(written);
            if names.contains(&words) {
                let message = format!("«{written}» se evita, pero es un término del glosario.");
                found.error("termino-repetido", PATH, at(line, message, "Quítalo de «evita»."));
            } else if let Some(first) = words.first() {
                variants.entry(first.clone()).or_default().push(Variant { words, written, term });
            }
        }
    }
    variants
}

/// Each use of a variant, with the offset of its line.
fn uses(text: &str, variants: &Variants) -> Vec<(usize, Problem)> {
    let (words, offsets): (Vec<String>, Vec<usize>) = prose(text).into_iter().unzip();
    let mut uses = Vec::new();
    for (index, word) in words.iter().enumerate() {
        for variant in variants.get(word).into_iter().flatten().filter(|it| words[index..].starts_with(&it.words)) {
            let problem = Problem::new(format!("El glosario evita «{}».", variant.written));
            let cure = format!("Escribe «{}». Si citas la palabra, ponla en cursiva.", variant.term.spanish);
            uses.push((offsets[index], problem.cure(cure)));
        }
    }
    uses
}

/// The words outside code, italics and paths, with an empty one wherever a phrase cannot go on.
fn prose(text: &str) -> Vec<(String, usize)> {
    let (mut all, mut quoted) = (Vec::new(), 0);
    for (event, range) in markdown::parser(text).into_offset_iter() {
        let gap = || (String::new(), range.start);
        match event {
            Event::Start(Tag::Emphasis | Tag::CodeBlock(_)) => quoted += 1,
            Event::End(TagEnd::Emphasis | TagEnd::CodeBlock) => {
                quoted -= 1;
                all.push(gap());
            }
            Event::Text(piece) if quoted == 0 => {
                for token in piece.split_whitespace() {
                    let is_path = token.trim_matches(|c: char| !c.is_alphanumeric()).contains(['/', '.', '_']);
                    if !is_path {
                        all.extend(words(token).into_iter().map(|word| (word, range.start)));
                    }
                    all.extend((is_path || !token.ends_with(char::is_alphanumeric)).then(gap));
                }
            }
            Event::SoftBreak
            | Event::Start(Tag::Strong | Tag::Link { .. })
            | Event::End(TagEnd::Strong | TagEnd::Link) => {}
            _ => all.push(gap()),
        }
    }
    all
}
