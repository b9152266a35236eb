//! Question banks in other programs' formats.
//!
//! A reader turns a file into drafts, whose texts are still HTML or plain text; `draft` makes them questions, or
//! says why it cannot. Nothing here touches the disk but `quiz`.

mod aiken;
mod detect;
mod draft;
pub mod export;
mod gift;
mod html;
pub mod json;
mod key;
mod moodle;
mod note;
mod prose;
pub mod quiz;
mod shown;
mod table;
mod xml;

use std::collections::BTreeMap;

pub use detect::refuse_documents;
pub use note::Note;

use crate::course::Wording;
use crate::source::spanish::number;
use crate::source::{Problem, Result};

/// In one file, counting those that are left out.
pub const MAX_QUESTIONS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Gift,
    Aiken,
    Moodle,
    Csv,
}

/// All that was in a file.
#[derive(Debug, Default)]
pub struct Bank {
    pub questions: Vec<Imported>,
    pub omitted: Vec<Omitted>,
    /// What did not come through whole, with the lines where it happens.
    pub notes: BTreeMap<Note, Vec<usize>>,
}

#[derive(Debug)]
pub struct Imported {
    pub line: usize,
    pub labels: Labels,
    pub wording: Wording,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Labels {
    /// The question's id or title in the file, from which its id here is made.
    pub name: Option<String>,
    pub family: Option<String>,
    pub task: Option<String>,
    pub scenario: Option<String>,
    pub source: Option<String>,
}

#[derive(Debug, PartialEq, serde::Serialize)]
pub struct Omitted {
    #[serde(rename = "linea")]
    pub line: usize,
    #[serde(rename = "motivo")]
    pub reason: String,
}

/// Reads a file's text, in the given format or else in the one that it looks like.
pub fn read(text: &str, format: Option<Format>) -> Result<(Format, Bank)> {
    // Files that were joined have a BOM at each seam.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
    let text = without_fence(text);
    let format = format.map_or_else(|| detect::format(&text), Ok)?;
    let mut bank = Bank::default();
    match format {
        Format::Gift => gift::read(&text, &mut bank),
        Format::Aiken => aiken::read(&text, &mut bank),
        Format::Moodle => moodle::read(&text, &mut bank),
        Format::Csv => table::read(&text, &mut bank),
    }?;
    if bank.questions.is_empty() && bank.omitted.is_empty() {
        return Err(Problem::new(format!("Leído como {}, no tiene ninguna pregunta.", format.name()))
            .cure("Comprueba que es el fichero que querías."));
    }
    Ok((format, bank))
}

/// What is copied from a chat comes between two ``` lines. The other lines keep their numbers.
fn without_fence(text: String) -> String {
    let opened = text.strip_prefix("```").and_then(|rest| Some(&rest[rest.find('\n')?..]));
    opened.and_then(|rest| rest.trim_end().strip_suffix("\n```")).map(str::to_owned).unwrap_or(text)
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Gift => "GIFT",
            Self::Aiken => "Aiken",
            Self::Moodle => "Moodle XML",
            Self::Csv => "CSV",
        }
    }

    /// As it is typed after `--formato`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Gift => "gift",
            Self::Aiken => "aiken",
            Self::Moodle => "moodle",
            Self::Csv => "csv",
        }
    }
}

impl Bank {
    /// Takes the question that starts at `line`, or the reason why it is left out.
    fn add(&mut self, line: usize, draft: draft::Outcome<draft::Draft>) -> Result<()> {
        if self.questions.len() + self.omitted.len() == MAX_QUESTIONS {
            return Err(Problem::new(format!("Tiene más de {} preguntas, que es el límite.", number(MAX_QUESTIONS)))
                .cure("Divídelo en varios ficheros.")
                .at_line(line));
        }
        match draft.and_then(draft::Draft::finish) {
            Ok((labels, wording, notes)) => {
                self.questions.push(Imported { line, labels, wording });
                notes.into_iter().for_each(|note| self.note(line, note));
            }
            Err(reason) => self.omitted.push(Omitted { line, reason }),
        }
        Ok(())
    }

    fn note(&mut self, line: usize, note: Note) {
        self.notes.entry(note).or_default().push(line);
    }
}

impl Labels {
    /// Takes a Moodle tag, if it is one of those that the export writes, such as `tarea:1.5`.
    fn take_tag(&mut self, tag: &str) {
        let Some((name, value)) = tag.split_once(':') else { return };
        let label = match name {
            "familia" => &mut self.family,
            "tarea" => &mut self.task,
            "escenario" => &mut self.scenario,
            _ => return,
        };
        *label = Some(value.to_owned());
    }
}

#[cfg(test)]
mod properties;
#[cfg(test)]
mod tests;
