use serde::{Deserialize, Serialize};

use super::Files;
use crate::source::yaml::{self, Spanned};
use crate::source::{Problem, Result};

/// Options are answered by letter.
pub const MAX_OPTIONS: usize = 26;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// Stable across corrections: the student's history hangs on it.
    pub id: String,
    /// Questions of one family share their options.
    pub family: Option<String>,
    pub usage: Usage,
    pub task: Option<String>,
    pub scenario: Option<String>,
    /// The lesson to reread.
    pub lesson: Option<String>,
    pub source: Option<String>,
    pub spanish: Wording,
    /// The same options in the same order, in English.
    pub english: Option<Wording>,
    /// Where it is written, relative to the course.
    pub path: String,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Usage {
    #[serde(rename = "leccion")]
    Lesson,
    #[serde(rename = "examen")]
    Exam,
}

/// A question in one language. Every text is Markdown.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Wording {
    #[serde(rename = "enunciado")]
    pub stem: String,
    #[serde(rename = "opciones")]
    pub options: Vec<Choice>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    #[serde(rename = "texto")]
    pub text: String,
    #[serde(rename = "correcta", default)]
    pub correct: bool,
    #[serde(rename = "explicacion", default)]
    pub explanation: Option<String>,
}

impl Question {
    /// The positions of the right options, as written.
    pub fn key(&self) -> Vec<usize> {
        self.spanish.key()
    }

    /// Why it cannot be asked, if it cannot.
    pub fn fault(&self) -> Option<Problem> {
        let id = &self.id;
        let problem =
            if !(2..=MAX_OPTIONS).contains(&self.spanish.options.len()) {
                Problem::new(format!("La pregunta «{id}» tiene {} opciones.", self.spanish.options.len()))
                    .cure(format!("Deja entre 2 y {MAX_OPTIONS}."))
            } else if self.key().is_empty() {
                Problem::new(format!("La pregunta «{id}» no tiene ninguna opción correcta."))
                    .cure("Añade «correcta: true» a la que lo sea.")
            } else if self.english.as_ref().is_some_and(|english| {
                english.key() != self.key() || english.options.len() != self.spanish.options.len()
            }) {
                Problem::new(format!("La traducción de «{id}» no tiene la misma clave."))
                    .cure("Pon las mismas opciones, en el mismo orden y con las mismas correctas.")
            } else {
                return None;
            };
        Some(problem.at_line(self.line))
    }
}

impl Wording {
    pub fn key(&self) -> Vec<usize> {
        (0..self.options.len()).filter(|&index| self.options[index].correct).collect()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct QuizFile {
    preguntas: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: Spanned<String>,
    familia: Option<String>,
    tarea: Option<String>,
    escenario: Option<String>,
    fuente: Option<String>,
    enunciado: String,
    opciones: Vec<Choice>,
    en: Option<Wording>,
}

pub(super) fn load_quiz(files: &Files, id: &str) -> Result<Vec<Question>> {
    let path = format!("quizzes/{id}.yaml");
    if !files.exists(&path) {
        return Ok(Vec::new());
    }
    let entries = files.yaml::<QuizFile>(&path)?.preguntas.into_iter();
    let questions = entries.map(|entry| Question {
        line: yaml::line_of(&entry.id),
        id: entry.id.value,
        family: entry.familia,
        usage: Usage::Lesson,
        task: entry.tarea,
        scenario: entry.escenario,
        lesson: Some(id.to_owned()),
        source: entry.fuente,
        spanish: Wording { stem: entry.enunciado, options: entry.opciones },
        english: entry.en,
        path: path.clone(),
    });
    let playable =
        |question: Question| question.fault().map_or(Ok(question), |problem| Err(problem.in_file(files.locate(&path))));
    questions.map(playable).collect()
}
