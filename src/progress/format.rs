//! The saved format, which is frozen once released: hence types of its own.
//!
//! JSON Lines. The first line is `{"formato":1}`. Each of the others is an event with a random id and a time, so
//! that two stores merge as a union. New kinds of event and new keys need no new version: a reader passes over
//! what it does not know, and no line is ever rewritten.

use std::borrow::Cow;
use std::path::PathBuf;
use std::time::Duration;

use jiff::civil::Date;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::{Answer, Chosen, Event, Goal, Language, Mark, Moment, Paper, Part, Round, State, StepState, Topic, new_id};
use crate::source::{Problem, Result};

const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Header {
    formato: u64,
}

#[derive(Deserialize, Serialize)]
struct Record<'a> {
    #[serde(borrow)]
    id: Cow<'a, str>,
    /// Microseconds since 1970, UTC.
    t: u64,
    /// Never to leave this machine.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    local: bool,
    evento: Saved,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum Saved {
    Parte {
        leccion: String,
        #[serde(with = "SavedPart")]
        parte: Part,
        #[serde(with = "SavedState")]
        estado: State,
    },
    Lugar {
        leccion: String,
        posicion: usize,
    },
    Carpeta {
        leccion: String,
        ruta: PathBuf,
    },
    Paso {
        leccion: String,
        numero: usize,
        #[serde(with = "SavedStepState")]
        estado: StepState,
    },
    Ronda {
        leccion: String,
        ronda: String,
        semilla: u64,
    },
    Respuesta {
        pregunta: String,
        ronda: String,
        /// Position and fingerprint of each option.
        elegidas: Vec<(usize, String)>,
        acierto: bool,
        #[serde(with = "SavedLanguage")]
        idioma: Language,
        ms: u64,
    },
    Temas {
        /// Id, family and task of each question.
        preguntas: Vec<(String, String, String)>,
    },
    Simulacro {
        simulacro: String,
        semilla: u64,
        corto: bool,
        ms: u64,
        preguntas: Vec<String>,
    },
    Marca {
        simulacro: String,
        pregunta: String,
        elegidas: Vec<(usize, String)>,
        revisar: bool,
        #[serde(with = "SavedLanguage")]
        idioma: Language,
        ms: u64,
        posicion: usize,
    },
    Reloj {
        simulacro: String,
        ms: u64,
    },
    Entrega {
        simulacro: String,
    },
    Objetivo {
        /// The exam's date and the minutes a day.
        examen: Option<(Date, u32)>,
    },
    Retiradas {
        preguntas: Vec<String>,
    },
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "Part")]
enum SavedPart {
    #[serde(rename = "lectura")]
    Reading,
    #[serde(rename = "practica")]
    Practice,
    #[serde(rename = "preguntas")]
    Questions,
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "State")]
enum SavedState {
    #[serde(rename = "pendiente")]
    Pending,
    #[serde(rename = "empezada")]
    Started,
    #[serde(rename = "completada")]
    Completed,
    #[serde(rename = "saltada")]
    Skipped,
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "StepState")]
enum SavedStepState {
    #[serde(rename = "hecho")]
    Done,
    #[serde(rename = "confirmado")]
    Confirmed,
    #[serde(rename = "fallido")]
    Failed,
}

#[derive(Deserialize, Serialize)]
#[serde(remote = "Language")]
enum SavedLanguage {
    #[serde(rename = "es")]
    Spanish,
    #[serde(rename = "en")]
    English,
}

/// What a line of the file turns out to be.
pub(super) enum Entry {
    Event(Event, Moment),
    /// The header, a blank, or an event of a later version.
    Other,
    Damaged,
}

pub(super) fn header() -> String {
    format!("{{\"formato\":{VERSION}}}\n")
}

/// Refuses a file whose first line announces a format that this version does not know.
pub(super) fn check_header(line: &[u8]) -> Result<()> {
    match serde_json::from_slice(line) {
        Ok(Header { formato }) if formato > VERSION => {
            Err(Problem::new(format!("El progreso es de una versión más nueva de camino (formato {formato})."))
                .cure("Actualiza camino; el fichero sigue intacto."))
        }
        _ => Ok(()),
    }
}

pub(super) fn read(line: &[u8]) -> Entry {
    // Checking the whole line as UTF-8 once is quicker than checking each of its strings.
    let Ok(text) = str::from_utf8(line) else { return Entry::Damaged };
    match serde_json::from_str::<Record>(text) {
        Ok(record) => Entry::Event(record.evento.into(), record.t),
        Err(_) if line.trim_ascii().is_empty() || serde_json::from_slice::<IgnoredAny>(line).is_ok() => Entry::Other,
        Err(_) => Entry::Damaged,
    }
}

/// The line for an event, with its end.
pub(super) fn write(event: Event, time: Moment) -> Result<String> {
    let record =
        Record { id: new_id().into(), t: time, local: matches!(event, Event::Folder { .. }), evento: event.into() };
    // A path is the only thing in a record that JSON may be unable to hold.
    let line = serde_json::to_string(&record).map_err(|_| {
        Problem::new("La ruta de la carpeta de prácticas no es texto UTF-8.").cure("Elige otra con --carpeta.")
    })?;
    Ok(line + "\n")
}

fn saved_options(chosen: Vec<Chosen>) -> Vec<(usize, String)> {
    chosen.into_iter().map(|option| (option.position, option.fingerprint)).collect()
}

fn chosen_options(saved: Vec<(usize, String)>) -> Vec<Chosen> {
    saved.into_iter().map(|(position, fingerprint)| Chosen { position, fingerprint }).collect()
}

impl From<Event> for Saved {
    fn from(event: Event) -> Self {
        match event {
            Event::Part { lesson, part, state } => Self::Parte { leccion: lesson, parte: part, estado: state },
            Event::Place { lesson, offset } => Self::Lugar { leccion: lesson, posicion: offset },
            Event::Folder { lesson, path } => Self::Carpeta { leccion: lesson, ruta: path },
            Event::Step { lesson, number, state } => Self::Paso { leccion: lesson, numero: number, estado: state },
            Event::Round { lesson, round } => Self::Ronda { leccion: lesson, ronda: round.id, semilla: round.seed },
            Event::Answer(answer) => Self::Respuesta {
                pregunta: answer.question,
                ronda: answer.round,
                elegidas: saved_options(answer.chosen),
                acierto: answer.correct,
                idioma: answer.language,
                ms: answer.time.as_millis() as u64,
            },
            Event::Topics(topics) => Self::Temas {
                preguntas: topics.into_iter().map(|topic| (topic.question, topic.family, topic.task)).collect(),
            },
            Event::Paper(paper) => Self::Simulacro {
                simulacro: paper.id,
                semilla: paper.seed,
                corto: paper.short,
                ms: paper.limit.as_millis() as u64,
                preguntas: paper.questions,
            },
            Event::Mark { mock, mark, at } => Self::Marca {
                simulacro: mock,
                pregunta: mark.question,
                elegidas: saved_options(mark.chosen),
                revisar: mark.flagged,
                idioma: mark.language,
                ms: mark.time.as_millis() as u64,
                posicion: at,
            },
            Event::Clock { mock, used } => Self::Reloj { simulacro: mock, ms: used.as_millis() as u64 },
            Event::HandIn { mock } => Self::Entrega { simulacro: mock },
            Event::Goal(goal) => Self::Objetivo { examen: goal.map(|goal| (goal.date, goal.minutes)) },
            Event::Retired(questions) => Self::Retiradas { preguntas: questions },
        }
    }
}

impl From<Saved> for Event {
    fn from(saved: Saved) -> Self {
        match saved {
            Saved::Parte { leccion, parte, estado } => Self::Part { lesson: leccion, part: parte, state: estado },
            Saved::Lugar { leccion, posicion } => Self::Place { lesson: leccion, offset: posicion },
            Saved::Carpeta { leccion, ruta } => Self::Folder { lesson: leccion, path: ruta },
            Saved::Paso { leccion, numero, estado } => Self::Step { lesson: leccion, number: numero, state: estado },
            Saved::Ronda { leccion, ronda, semilla } => {
                Self::Round { lesson: leccion, round: Round { id: ronda, seed: semilla } }
            }
            Saved::Respuesta { pregunta, ronda, elegidas, acierto, idioma, ms } => Self::Answer(Answer {
                question: pregunta,
                round: ronda,
                chosen: chosen_options(elegidas),
                correct: acierto,
                language: idioma,
                time: Duration::from_millis(ms),
            }),
            Saved::Temas { preguntas } => Self::Topics(
                preguntas.into_iter().map(|(question, family, task)| Topic { question, family, task }).collect(),
            ),
            Saved::Simulacro { simulacro, semilla, corto, ms, preguntas } => Self::Paper(Paper {
                id: simulacro,
                seed: semilla,
                short: corto,
                limit: Duration::from_millis(ms),
                questions: preguntas,
            }),
            Saved::Marca { simulacro, pregunta, elegidas, revisar, idioma, ms, posicion } => Self::Mark {
                mock: simulacro,
                mark: Mark {
                    question: pregunta,
                    chosen: chosen_options(elegidas),
                    flagged: revisar,
                    language: idioma,
                    time: Duration::from_millis(ms),
                },
                at: posicion,
            },
            Saved::Reloj { simulacro, ms } => Self::Clock { mock: simulacro, used: Duration::from_millis(ms) },
            Saved::Entrega { simulacro } => Self::HandIn { mock: simulacro },
            Saved::Objetivo { examen } => Self::Goal(examen.map(|(date, minutes)| Goal { date, minutes })),
            Saved::Retiradas { preguntas } => Self::Retired(preguntas),
        }
    }
}
