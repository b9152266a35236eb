//! The line on the living specs: each capability and how many requirements it has.

use std::collections::BTreeMap;
use std::path::Path;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::page::cut;
use super::{Project, notes};
use crate::source::spanish::{count, fold};
use crate::source::{Problem, markdown};

const MAX_LINE: usize = 400;

/// A capability is a file of the folder, or a subfolder with all its files.
pub fn line(project: &Project, folder: &Path, notices: &mut Vec<Problem>) -> Option<String> {
    let mut capabilities = BTreeMap::<String, usize>::new();
    for path in notes::markdown_files(folder, Some(project), notices) {
        let name = path.with_extension("").strip_prefix(folder).ok()?.iter().next()?.to_string_lossy().into_owned();
        if !name.eq_ignore_ascii_case("readme") {
            *capabilities.entry(name).or_default() += notes::text(&path, notices).map_or(0, |text| requirements(&text));
        }
    }
    let each: Vec<String> = capabilities.iter().map(|(name, found)| format!("{name} ({found})")).collect();
    let line = format!(
        "Specs vivas en {}/: {} y {}: {}",
        project.shown(folder),
        count(capabilities.len(), "capacidad", "capacidades"),
        count(capabilities.values().sum(), "requisito", "requisitos"),
        each.join(", ")
    );
    (!capabilities.is_empty()).then(|| cut(&line, MAX_LINE))
}

/// Headings that name a requirement; if there are none, the items listed under "Requisitos".
fn requirements(text: &str) -> usize {
    let (mut headings, mut items, mut depth, mut listing) = (0, 0, 0, false);
    let mut events = markdown::parser(markdown::split_front_matter(text).1);
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::Heading { .. }) => {
                let title = fold(&notes::inline_text(&mut events));
                let word = title.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
                headings += usize::from(matches!(word, Some("requisito" | "requirement" | "req")));
                listing = matches!(word, Some("requisitos" | "requirements"));
            }
            Event::Start(Tag::List(_)) => depth += 1,
            Event::End(TagEnd::List(_)) => depth -= 1,
            Event::Start(Tag::Item) => items += usize::from(listing && depth == 1),
            _ => {}
        }
    }
    if headings > 0 { headings } else { items }
}
