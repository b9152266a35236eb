//! Questions for scripts. Texts are what the student reads; `markdown` has them as written.

use serde::Serialize;

use super::export::Item;
use super::{Bank, Format, Omitted, shown};
use crate::course::{Choice, Usage, Wording};

#[derive(Serialize)]
pub struct Report<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    formato: Option<&'static str>,
    preguntas: Vec<Entry<'a>>,
    omitidas: &'a [Omitted],
    avisos: Vec<Warning>,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: &'a str,
    familia: Option<&'a str>,
    uso: Usage,
    tarea: Option<&'a str>,
    escenario: Option<&'a str>,
    leccion: Option<&'a str>,
    fuente: Option<&'a str>,
    linea: usize,
    #[serde(flatten)]
    read: Wording,
    markdown: &'a Wording,
}

#[derive(Serialize)]
struct Warning {
    linea: usize,
    mensaje: String,
}

impl<'a> Report<'a> {
    pub fn of_export(items: &[Item<'a>]) -> Self {
        Self { formato: None, preguntas: items.iter().map(entry).collect(), omitidas: &[], avisos: Vec::new() }
    }

    pub fn of_import(items: &[Item<'a>], format: Format, bank: &'a Bank) -> Self {
        let notes = bank.notes.iter().flat_map(|(note, lines)| lines.iter().map(move |&line| (line, note)));
        let mut avisos: Vec<_> = notes.map(|(linea, note)| Warning { linea, mensaje: note.to_string() }).collect();
        avisos.sort_by_key(|warning| warning.linea);
        Self { formato: Some(format.code()), omitidas: &bank.omitted, avisos, ..Self::of_export(items) }
    }
}

fn entry<'a>(&Item { question, wording }: &Item<'a>) -> Entry<'a> {
    Entry {
        id: &question.id,
        familia: question.family.as_deref(),
        uso: question.usage,
        tarea: question.task.as_deref(),
        escenario: question.scenario.as_deref(),
        leccion: question.lesson.as_deref(),
        fuente: question.source.as_deref(),
        linea: question.line,
        read: as_read(wording),
        markdown: wording,
    }
}

pub(super) fn as_read(wording: &Wording) -> Wording {
    let option = |option: &Choice| Choice {
        text: shown::plain(&option.text),
        explanation: option.explanation.as_deref().map(shown::plain),
        ..option.clone()
    };
    Wording { stem: shown::plain(&wording.stem), options: wording.options.iter().map(option).collect() }
}
