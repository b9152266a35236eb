//! Imported questions as a new quiz of a course.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Imported, Labels};
use crate::course::{Course, Question};
use crate::source::path::lands_in;
use crate::source::spanish::fold;
use crate::source::{Problem, Result, file, yaml};

const LONGEST_NAME: usize = 60;
const EXTENSIONS: [&str; 6] = ["txt", "gift", "aiken", "xml", "csv", "tsv"];

pub struct Quiz {
    pub name: String,
    pub questions: Vec<Question>,
    /// The course already has this very quiz, so there is nothing to write.
    pub is_known: bool,
    /// The name that was wanted, if another quiz has it.
    pub displaced: Option<String>,
}

/// `Tema 1.gift.txt` is `tema-1`.
pub fn name_for(mut path: &Path) -> String {
    while let Some(stem) = path.file_stem()
        && path.extension().is_some_and(|found| EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
    {
        path = Path::new(stem);
    }
    Some(slug(&path.file_name().unwrap_or_default().to_string_lossy()))
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| "preguntas".to_owned())
}

/// Safe as an id, as a file's name and as a word of a command.
fn slug(text: &str) -> String {
    let text = fold(text);
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '_'));
    let slug = words.map(|word| word.trim_matches('.')).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    slug[..slug.len().min(LONGEST_NAME)].trim_end_matches(['-', '.']).to_owned()
}

fn path_of(course: &Course, name: &str) -> PathBuf {
    course.files().locate("quizzes").join(format!("{name}.yaml"))
}

fn own_id(labels: &Labels) -> Option<String> {
    labels.name.as_deref().map(slug).filter(|own| own.contains(|c: char| c.is_ascii_alphabetic()))
}

/// Whether importing `new` gave `known`. Its id may have had a number added, to tell it from another.
fn is_same((known, new): (&Question, &Imported)) -> bool {
    let Labels { name: _, family, task, scenario, source } = &new.labels;
    let unnumbered = known.id.rsplit_once('-').filter(|(_, copy)| copy.parse::<usize>().is_ok()).map(|(id, _)| id);
    known.spanish == new.wording
        && [&known.family, &known.task, &known.scenario, &known.source] == [family, task, scenario, source]
        && own_id(&new.labels).is_none_or(|id| known.id == id || unnumbered == Some(&id))
}

impl Quiz {
    /// Finds a name and ids that nothing in `course` has.
    pub fn plan(course: &Course, wanted: &str, imported: Vec<Imported>) -> Result<Self> {
        let (mut name, mut displaced) = (wanted.to_owned(), None);
        for copy in 2.. {
            if path_of(course, &name).symlink_metadata().is_err() {
                break;
            }
            let mut questions = course.read_quiz(&name).questions;
            let is_same = questions.len() == imported.len() && questions.iter().zip(&imported).all(is_same);
            if is_same && !imported.is_empty() {
                questions.iter_mut().zip(&imported).for_each(|(known, new)| known.line = new.line);
                return Ok(Self { name, questions, is_known: true, displaced: None });
            }
            (name, displaced) = (format!("{wanted}-{copy}"), Some(wanted.to_owned()));
        }
        let mut taken: HashSet<String> = course.read_questions()?.questions.into_iter().map(|known| known.id).collect();
        let mut copies = HashMap::new();
        let question = |(Imported { line, labels, wording }, number): (Imported, usize)| {
            let base = own_id(&labels).unwrap_or_else(|| format!("{}-{number}", slug(&name)));
            let (mut id, copy) = (base.clone(), copies.entry(base.clone()).or_insert(1));
            while !taken.insert(id.clone()) {
                *copy += 1;
                id = format!("{base}-{copy}");
            }
            Question {
                id,
                family: labels.family,
                task: labels.task,
                scenario: labels.scenario,
                source: labels.source,
                lesson: Some(name.clone()),
                spanish: wording,
                line,
                ..Question::default()
            }
        };
        let questions = imported.into_iter().zip(1..).map(question).collect();
        Ok(Self { name, questions, is_known: false, displaced })
    }

    pub fn save(&self, course: &Course) -> Result<()> {
        let folder = course.files().locate("quizzes");
        if !lands_in(&folder, &course.files().locate("")) {
            return Err(Problem::new("Es un enlace que sale del curso.")
                .cure("Pon en su lugar una carpeta.")
                .in_file(folder));
        }
        file::write_new(&path_of(course, &self.name), &file::marked_as_utf8(&self.to_yaml()?))
    }

    /// It is read back first: a quiz that would not open as it is meant is not written.
    pub(super) fn to_yaml(&self) -> Result<String> {
        let quiz = QuizFile { preguntas: self.questions.iter().map(Entry::of).collect() };
        let text = yaml::write(&quiz)?;
        match yaml::parse::<QuizFile>(&text) {
            Ok(read) if read == quiz => Ok(text),
            _ => {
                Err(Problem::new("Estas preguntas no caben en un solo cuestionario.")
                    .cure("Divide el fichero en varios."))
            }
        }
    }
}

#[derive(Deserialize, Serialize, PartialEq)]
struct QuizFile {
    preguntas: Vec<Entry>,
}

#[derive(Deserialize, Serialize, PartialEq)]
struct Entry {
    id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    familia: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tarea: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    escenario: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fuente: Option<String>,
    enunciado: String,
    opciones: Vec<OptionEntry>,
}

#[derive(Deserialize, Serialize, PartialEq)]
struct OptionEntry {
    texto: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    correcta: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    explicacion: Option<String>,
}

impl Entry {
    fn of(question: &Question) -> Self {
        let Question { id, family, task, scenario, source, spanish, .. } = question.clone();
        let options = spanish.options.into_iter();
        Self {
            id,
            familia: family,
            tarea: task,
            escenario: scenario,
            fuente: source,
            enunciado: spanish.stem,
            opciones: options
                .map(|option| OptionEntry {
                    texto: option.text,
                    correcta: option.correct,
                    explicacion: option.explanation,
                })
                .collect(),
        }
    }
}
