use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Files;
use crate::source::yaml::{self, Spanned};
use crate::source::{Problem, Result};

/// Options are answered by letter.
pub const MAX_OPTIONS: usize = 26;

#[derive(Clone, Debug, Default, PartialEq)]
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
    pub notes: Notes,
    /// Where it is written, relative to the course.
    pub path: String,
    pub line: usize,
}

/// What the bank says about a question for authors and reviewers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// The fact of the situation that decides the key.
    pub fact: Option<String>,
    /// The key rests on the exam's guide, and the source is only background.
    pub doctrine: bool,
    /// The kind of mistake that each option is, in the options' order. Empty outside the bank.
    pub traps: Vec<Option<String>>,
}

/// All that could be read, beside all that is wrong with it.
#[derive(Debug, Default)]
pub struct Reading {
    /// Faulty ones included: they may have no key, or too few options.
    pub questions: Vec<Question>,
    /// Each names its file. A file that is not valid YAML gives one problem and no questions.
    pub problems: Vec<Problem>,
}

impl Reading {
    /// The questions, if every one of them can be asked.
    pub fn playable(self) -> Result<Vec<Question>> {
        self.problems.into_iter().next().map_or(Ok(self.questions), Err)
    }

    pub(super) fn failed(problem: Problem) -> Self {
        Self { questions: Vec::new(), problems: vec![problem] }
    }
}

impl FromIterator<Reading> for Reading {
    fn from_iter<I: IntoIterator<Item = Reading>>(readings: I) -> Self {
        readings.into_iter().fold(Self::default(), |mut all, reading| {
            all.questions.extend(reading.questions);
            all.problems.extend(reading.problems);
            all
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Usage {
    #[default]
    #[serde(rename = "leccion")]
    Lesson,
    #[serde(rename = "examen")]
    Exam,
}

/// A question in one language. Every text is Markdown.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wording {
    #[serde(rename = "enunciado")]
    pub stem: String,
    #[serde(rename = "opciones")]
    pub options: Vec<Choice>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize, JsonSchema)]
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
                Problem::new(format!("La pregunta «{id}» no tiene ninguna opción correcta.")).cure(match self.usage {
                    Usage::Lesson => "Añade «correcta: true» a la que lo sea.",
                    Usage::Exam => "Nómbrala en «correctas».",
                })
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

impl Choice {
    /// Its text and, if it has one, its explanation.
    pub fn texts(&self) -> impl Iterator<Item = &String> {
        [&self.text].into_iter().chain(&self.explanation)
    }
}

impl Wording {
    pub fn key(&self) -> Vec<usize> {
        (0..self.options.len()).filter(|&index| self.options[index].correct).collect()
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct QuizFile {
    preguntas: Vec<Entry>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Entry {
    #[schemars(with = "String")]
    id: Spanned<String>,
    familia: Option<String>,
    tarea: Option<String>,
    escenario: Option<String>,
    fuente: Option<String>,
    #[serde(default)]
    doctrina: bool,
    enunciado: String,
    opciones: Vec<Choice>,
    en: Option<Wording>,
}

/// Where a course keeps the questions of a lesson, or the quiz of that name.
pub fn quiz_path(id: &str) -> String {
    format!("quizzes/{id}.yaml")
}

pub(super) fn quiz_length(files: &Files, id: &str) -> Result<usize> {
    if !files.exists(&quiz_path(id)) {
        return Ok(0);
    }
    count_items(&files.text(&quiz_path(id))?).map_or_else(|| Ok(read_quiz(files, id).playable()?.len()), Ok)
}

/// The length of a block list under a lone `preguntas:`, if the text has that shape. Whatever is inside an item is
/// indented further than its dash, so the dashes can be counted without parsing.
fn count_items(text: &str) -> Option<usize> {
    let mut lines =
        text.lines().filter(|line| !matches!(line.trim_start().chars().next(), None | Some('#'))).peekable();
    lines.next().filter(|line| line.trim_end() == "preguntas:")?;
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let level = indent(lines.peek()?);
    let outermost = lines.filter(|line| indent(line) <= level);
    outermost.map(|line| (indent(line) == level && line[level..].starts_with("- ")).then_some(1)).sum()
}

pub(super) fn read_quiz(files: &Files, id: &str) -> Reading {
    let path = quiz_path(id);
    if !files.exists(&path) {
        return Reading::default();
    }
    let entries = match files.yaml::<QuizFile>(&path) {
        Ok(file) => file.preguntas,
        Err(problem) => return Reading::failed(problem),
    };
    let question = |entry: Entry| Question {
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
        notes: Notes { doctrine: entry.doctrina, ..Notes::default() },
        path: path.clone(),
    };
    let questions: Vec<Question> = entries.into_iter().map(question).collect();
    let faults = questions.iter().filter_map(Question::fault);
    Reading { problems: faults.map(|problem| problem.in_file(files.locate(&path))).collect(), questions }
}

#[cfg(test)]
mod tests {
    use super::count_items;
    use crate::course::Course;

    #[test]
    fn counting_agrees_with_parsing_or_declines() {
        let course = Course::bundled();
        for name in course.quiz_names().unwrap() {
            let text = course.files().text(&super::quiz_path(&name)).unwrap();
            assert_eq!(count_items(&text), Some(course.quiz(&name).unwrap().len()), "{name}");
        }
        assert_eq!(count_items("# a\npreguntas:\n- id: a\n  enunciado: |\n    - no\n\n# - no\n- id: b\n"), Some(2));
        for other in
            ["preguntas: []", "preguntas:\n  [{id: a}]", "preguntas:\n  -\n    id: a", "preguntas:\n - a\nb: c"]
        {
            assert_eq!(count_items(other), None, "{other}");
        }
    }
}
