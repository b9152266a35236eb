//! The `<question>` elements of a file, one at a time. No entity is ever expanded.

use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

use crate::source::{Problem, Result, line_at};

const MAX_DEPTH: usize = 64;
const MAX_ELEMENTS_PER_QUESTION: usize = 100_000;

pub(super) struct Element<'a> {
    tag: BytesStart<'a>,
    pub content: String,
    children: Vec<Element<'a>>,
}

impl<'a> Element<'a> {
    fn is(&self, name: &str) -> bool {
        self.tag.name().0.eq_ignore_ascii_case(name)
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.is(name))
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.is(name))
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        Some(self.tag.try_get_attribute(name).ok()??.value.trim().to_owned())
    }

    /// What its `<text>` holds, or else what it holds itself.
    pub fn text(&self) -> &str {
        self.child("text").unwrap_or(self).content.trim()
    }
}

/// Hands `take` each question, with its line.
pub(super) fn questions(text: &str, mut take: impl FnMut(&Element, usize) -> Result<()>) -> Result<()> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().allow_dangling_amp = true;
    reader.config_mut().expand_empty_elements = true;
    // The elements that are open in the current question. Tags inside a `<text>` are part of that text.
    let (mut open, mut open_in_text) = (Vec::<Element>::new(), 0);
    let (mut depth, mut elements, mut line, mut counted_to) = (0, 0, 1, 0);
    loop {
        let from = reader.buffer_position() as usize;
        let refuse = |message: String, cure: &str| Err(Problem::new(message).cure(cure).at_line(line_at(text, from)));
        let event = reader.read_event().map_err(|_| malformed(line_at(text, reader.error_position() as usize)))?;
        let source = text.get(from..reader.buffer_position() as usize).unwrap_or_default();
        let is_in_text = open.last().is_some_and(|element| element.is("text"));
        let mut write = |piece: &str| {
            if let Some(element) = open.last_mut().filter(|element| !element.is("file")) {
                element.content += piece;
            }
        };
        match event {
            Event::DocType(declaration) if declaration.contains("<!ENTITY") => {
                return refuse("El XML declara entidades, que no se admiten.".into(), "Quita el bloque <!DOCTYPE …>.");
            }
            Event::Start(_) if depth == MAX_DEPTH || elements == MAX_ELEMENTS_PER_QUESTION => {
                let limits = format!("El XML supera el límite de {MAX_DEPTH} niveles o el de etiquetas por pregunta.");
                return refuse(limits, "Expórtalo de nuevo desde Moodle.");
            }
            Event::Start(tag) => {
                depth += 1;
                let element = Element { tag, content: String::new(), children: Vec::new() };
                if is_in_text {
                    open_in_text += 1;
                    write(source);
                } else if !open.is_empty() {
                    elements += 1;
                    open.push(element);
                } else if element.is("question") {
                    line += text.as_bytes()[counted_to..from].iter().filter(|&&byte| byte == b'\n').count();
                    (counted_to, elements) = (from, 0);
                    open.push(element);
                }
            }
            Event::End(_) => {
                depth -= 1;
                if open_in_text > 0 {
                    open_in_text -= 1;
                    write(source);
                } else if let Some(element) = open.pop() {
                    match open.last_mut() {
                        Some(parent) => parent.children.push(element),
                        None => take(&element, line)?,
                    }
                }
            }
            Event::Text(piece) => write(&piece),
            Event::CData(piece) => write(&piece),
            Event::GeneralRef(name) => match name.resolve_char_ref() {
                Ok(Some(character)) => write(character.encode_utf8(&mut [0; 4])),
                // `&nbsp;` and the like are left for the HTML that they belong to.
                _ => write(resolve_predefined_entity(&name).unwrap_or(source)),
            },
            Event::Eof if depth > 0 => {
                return refuse(
                    "El XML se acaba sin cerrar sus etiquetas.".into(),
                    "Puede estar cortado: expórtalo de nuevo.",
                );
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn malformed(line: usize) -> Problem {
    Problem::new("El XML está mal escrito: hay una etiqueta sin cerrar o un < suelto.")
        .cure("Cierra la etiqueta, o pon el texto entre <![CDATA[ y ]]>.")
        .at_line(line)
}
