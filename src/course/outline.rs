//! The parts of a lesson that the program acts on: its sections, its steps and its "Si no sale".

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use crate::source::markdown;
use crate::source::spanish::fold;

pub const STEPS_HEADING: &str = "Haz esto";
pub const REMEDIES_HEADING: &str = "Si no sale";
pub const SOURCES_HEADING: &str = "De dónde sale todo esto";
pub const NEXT_HEADING: &str = "Siguiente";

#[derive(Debug, Default)]
pub struct Outline {
    pub sections: Vec<Section>,
    /// The Markdown between the "Haz esto" heading and its first step.
    pub preamble: String,
    pub steps: Vec<Step>,
    pub remedies: Vec<Remedy>,
}

/// A heading of the first two levels. Offsets are bytes into the lesson's body.
#[derive(Debug)]
pub struct Section {
    pub title: String,
    pub offset: usize,
}

/// An item of the numbered list under "Haz esto".
#[derive(Clone, Debug, Default)]
pub struct Step {
    /// The item as a document of its own, links included.
    pub markdown: String,
    pub offset: usize,
    pub place: Option<Place>,
    /// What to type: the lines of the code blocks under a "Terminal" or "Dentro de la sesión" label.
    pub commands: Vec<(Place, String)>,
    /// The file named beside the "Editor" label.
    pub file: Option<String>,
    pub has_expectation: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Terminal,
    Session,
    Editor,
}

/// An item of the list under "Si no sale": the symptom in bold, then cause and cure.
#[derive(Clone, Debug)]
pub struct Remedy {
    pub symptom: String,
    pub markdown: String,
}

type Located<'a> = (Event<'a>, Range<usize>);

impl Outline {
    pub fn of(body: &str) -> Self {
        let parser = markdown::parser(body);
        let definitions: String =
            parser.reference_definitions().iter().map(|(_, link)| format!("\n{}", &body[link.span.clone()])).collect();
        let standalone = |text: String| format!("{}\n{definitions}", text.trim_end());
        let mut events = parser.into_offset_iter();
        let mut outline = Self::default();
        let (mut section, mut section_start, mut numbered) = (String::new(), 0, false);
        let mut section_level = HeadingLevel::H2;
        while let Some((event, range)) = events.next() {
            match event {
                Event::Start(Tag::Heading { level, .. }) => {
                    let title = plain_text(&mut events);
                    let folded = fold(title.trim_end_matches([':', '.']));
                    if level <= HeadingLevel::H2 || [STEPS_HEADING, REMEDIES_HEADING].map(fold).contains(&folded) {
                        (section, section_start, section_level) = (folded, range.end, level);
                        outline.sections.push(Section { title, offset: range.start });
                    } else if level <= section_level {
                        section.clear();
                    }
                }
                Event::Start(Tag::List(first)) => numbered = first.is_some(),
                Event::Start(Tag::Item) => {
                    let inside = enclosed(&mut events);
                    let markdown = || standalone(unindent_item(&body[range.clone()]));
                    if numbered && section == fold(STEPS_HEADING) {
                        if outline.steps.is_empty() {
                            outline.preamble = body[section_start..range.start].trim().to_owned();
                        }
                        outline.steps.push(Step { markdown: markdown(), offset: range.start, ..Step::read(inside) });
                    } else if section == fold(REMEDIES_HEADING) {
                        let mut bold = inside
                            .into_iter()
                            .skip_while(|(event, _)| !matches!(event, Event::Start(Tag::Strong)))
                            .skip(1);
                        outline.remedies.push(Remedy { symptom: plain_text(&mut bold), markdown: markdown() });
                    }
                }
                _ => {}
            }
        }
        if !outline.preamble.is_empty() {
            outline.preamble = standalone(outline.preamble);
        }
        outline
    }

    /// The entry of "Si no sale" whose symptom holds these words.
    pub fn remedy(&self, words: &str) -> Option<&Remedy> {
        self.remedies.iter().find(|remedy| fold(&remedy.symptom).contains(&fold(words)))
    }
}

impl Step {
    fn read(events: Vec<Located>) -> Self {
        let mut step = Self::default();
        let mut events = events.into_iter();
        let mut label = None;
        while let Some((event, _)) = events.next() {
            match event {
                Event::Start(Tag::Strong) => {
                    let text = fold(plain_text(&mut events).trim_end_matches([':', '.']));
                    if text == fold(markdown::EXPECTATION_LABEL) {
                        (step.has_expectation, label) = (true, None);
                    } else if let Some(place) = Place::named(&text) {
                        step.place.get_or_insert(place);
                        label = Some(place);
                    }
                }
                Event::Code(name) if label == Some(Place::Editor) => {
                    step.file.get_or_insert_with(|| name.to_string());
                }
                Event::End(TagEnd::Paragraph) if label == Some(Place::Editor) => label = None,
                Event::Start(Tag::CodeBlock(_)) if label.is_some_and(|place| place != Place::Editor) => {
                    step.commands.extend(
                        plain_text(&mut events)
                            .lines()
                            .filter(|line| !line.trim().is_empty())
                            .filter_map(|line| Some((label?, line.to_owned()))),
                    );
                }
                _ => {}
            }
        }
        step
    }
}

impl Place {
    fn named(folded: &str) -> Option<Self> {
        match folded {
            "terminal" => Some(Self::Terminal),
            "dentro de la sesion" => Some(Self::Session),
            "editor" => Some(Self::Editor),
            _ => None,
        }
    }
}

pub(super) fn first_heading(body: &str) -> Option<String> {
    let mut events = markdown::parser(body).into_offset_iter();
    events.find(|(event, _)| matches!(event, Event::Start(Tag::Heading { .. })))?;
    Some(plain_text(&mut events))
}

/// The events up to the end of the element that has just started.
fn enclosed<'a>(events: &mut impl Iterator<Item = Located<'a>>) -> Vec<Located<'a>> {
    let mut depth = 1;
    let inside = events.take_while(|(event, _)| {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        depth > 0
    });
    inside.collect()
}

fn plain_text<'a>(events: &mut impl Iterator<Item = Located<'a>>) -> String {
    let mut text = String::new();
    for (event, _) in enclosed(events) {
        match event {
            Event::Text(piece) | Event::Code(piece) => text.push_str(&piece),
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            _ => {}
        }
    }
    text
}

/// A list item's source without its marker and the indentation that the marker imposes.
fn unindent_item(item: &str) -> String {
    let content = item.trim_start().trim_start_matches(|c: char| !c.is_whitespace()).trim_start_matches([' ', '\t']);
    let indent = item.len() - content.len();
    let lines = content.lines().map(|line| {
        let spaces = line.bytes().take(indent).take_while(|&byte| byte == b' ').count();
        line.strip_prefix('\t').unwrap_or(&line[spaces..])
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    const LESSON: &str = "# Título\n\n1. No es un paso.\n\n## Haz esto\n\nAntes.\n\n1. Abre [esto][a].\n\n   **Terminal**\n\n   ```sh\n   camino sesion\n   ```\n\n   **Tienes que ver:** algo así:\n\n   ```\n   salida\n   ```\n\n2. Edita `otro`.\n\n   **Editor** · `CLAUDE.md`\n\n   1. Tampoco.\n\n## Si no sale\n\n- **No aparece la `línea`.** Guarda.\n\n[a]: https://example.com\n";

    #[test]
    fn a_section_ends_at_the_next_heading_that_is_not_below_it() {
        let text = "### Haz esto\n\n1. a\n\n#### Luego\n\n2. b\n\n### Para pensar\n\n1. c\n\n\
                    #### Si no sale\n\n- **d**\n\n### Enlaces\n\n- **e**\n";
        let outline = Outline::of(text);
        assert_eq!((outline.steps.len(), outline.remedies.len()), (2, 1));
    }

    #[test]
    fn steps_and_remedies_are_read_from_the_lesson() {
        for text in [LESSON.to_owned(), LESSON.replace('\n', "\r\n")] {
            let outline = Outline::of(&text);
            let [first, second] = &outline.steps[..] else { panic!("{:?}", outline.steps) };
            assert_eq!((first.place, first.has_expectation), (Some(Place::Terminal), true));
            assert_eq!(first.commands, [(Place::Terminal, "camino sesion".to_owned())]);
            assert!(first.markdown.starts_with("Abre [esto][a].\n\n**Terminal**\n\n```sh\ncamino sesion\n```"));
            assert!(first.markdown.ends_with("[a]: https://example.com"));
            assert_eq!((second.file.as_deref(), second.has_expectation), (Some("CLAUDE.md"), false));
            assert!(outline.preamble.starts_with("Antes."));
            assert_eq!(outline.remedy("no aparece la linea").unwrap().symptom, "No aparece la línea.");
        }
    }
}
