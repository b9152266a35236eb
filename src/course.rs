//! A course as typed values: lessons, questions and exercises, from the binary or from a folder.
//!
//! Nothing is parsed until it is asked for, so showing one lesson costs the same in any course.

mod bank;
pub mod check;
pub mod exam;
pub mod exercise;
pub mod experiment;
mod files;
pub mod glossary;
mod lesson;
mod manifest;
pub mod needs;
pub mod outline;
mod question;
pub mod script;
pub mod search;

use std::path::Path;

use rayon::prelude::*;

pub(crate) use bank::BankFile;
pub use exam::Exam;
pub use exercise::Exercise;
pub use files::Files;
pub use lesson::{Audience, Lesson, natural_order};
pub use manifest::{Block, Manifest, PATH as MANIFEST_PATH};
pub(crate) use question::QuizFile;
pub use question::{Choice, MAX_OPTIONS, Notes, Question, Reading, Usage, Wording, quiz_path};

use crate::source::file::Encoding;
use crate::source::{Problem, Result};

/// The folders that make up a course.
pub const FOLDERS: [&str; 3] = ["lessons", "quizzes", "sandbox-templates"];

pub struct Course {
    files: Files,
}

impl Course {
    pub fn bundled() -> Self {
        Self { files: Files::Bundled }
    }

    pub fn from_folder(folder: &Path, encoding: &'static Encoding) -> Result<Self> {
        Ok(Self { files: Files::folder(folder, encoding)? })
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    pub fn manifest(&self) -> Result<Manifest> {
        Manifest::load(&self.files)
    }

    /// The paths of the lessons' files: those in `lessons/`, or beside it in a folder of plain notes.
    pub fn lesson_paths(&self) -> Result<Vec<String>> {
        let markdown = |folder| -> Result<Vec<String>> {
            let paths = self.files.list(folder)?.into_iter();
            Ok(paths.filter(|path| path.to_lowercase().ends_with(".md")).collect())
        };
        let paths = markdown("lessons")?;
        if paths.is_empty() { markdown("") } else { Ok(paths) }
    }

    /// Every lesson, in the order of the course.
    pub fn lessons(&self) -> Result<Vec<Lesson>> {
        let paths = self.lesson_paths()?;
        let mut lessons = paths.iter().map(|path| Lesson::load(&self.files, path)).collect::<Result<Vec<_>>>()?;
        lessons.sort_by(Lesson::course_order);
        Ok(lessons)
    }

    pub fn find_lesson(&self, id: &str) -> Result<Option<Lesson>> {
        // A file is normally named after its id, which saves opening the others.
        for path in self.lesson_paths()?.iter().filter(|path| Lesson::id_from_path(path) == id) {
            let lesson = Lesson::load(&self.files, path)?;
            if lesson.id == id {
                return Ok(Some(lesson));
            }
        }
        Ok(self.lessons()?.into_iter().find(|lesson| lesson.id == id))
    }

    pub fn lesson(&self, id: &str) -> Result<Lesson> {
        self.find_lesson(id)?.ok_or_else(|| {
            Problem::new(format!("No hay ninguna lección «{id}».")).cure("Mira las que hay con: camino temario")
        })
    }

    /// The questions in `quizzes/ID.yaml`, in the file's order; none if there is no such file.
    pub fn quiz(&self, id: &str) -> Result<Vec<Question>> {
        self.read_quiz(id).playable()
    }

    /// Like [`Self::quiz`], with what is wrong instead of failing.
    pub fn read_quiz(&self, id: &str) -> Reading {
        question::read_quiz(&self.files, id)
    }

    /// How many questions [`Self::quiz`] has, without reading them.
    pub fn quiz_length(&self, id: &str) -> Result<usize> {
        question::quiz_length(&self.files, id)
    }

    pub fn has_quiz(&self, id: &str) -> bool {
        self.files.exists(&question::quiz_path(id))
    }

    /// The name of every `quizzes/NAME.yaml`, whether or not it has a lesson, in natural order.
    pub fn quiz_names(&self) -> Result<Vec<String>> {
        let name = |path: &String| Some(path.strip_prefix("quizzes/")?.strip_suffix(".yaml")?.to_owned());
        let mut names: Vec<String> = self.files.list("quizzes")?.iter().filter_map(name).collect();
        names.sort_by(|a, b| natural_order(a, b));
        Ok(names)
    }

    /// The files of the exam bank, `quizzes/examen/*.yaml`, in natural order.
    pub fn bank_paths(&self) -> Result<Vec<String>> {
        bank::paths(&self.files)
    }

    /// The exam questions; none if the course has no bank.
    pub fn bank(&self) -> Result<Vec<Question>> {
        self.read_bank(&self.bank_paths()?).playable()
    }

    /// Some of [`Self::bank_paths`], with what is wrong instead of failing.
    pub fn read_bank(&self, paths: &[String]) -> Reading {
        let mut reading = bank::read(&self.files, paths);
        // A lesson that cannot be read is reported by whoever reads lessons; here it is just not a candidate.
        let paths = if reading.questions.is_empty() { Vec::new() } else { self.lesson_paths().unwrap_or_default() };
        let mut lessons: Vec<Lesson> = paths.iter().filter_map(|path| Lesson::load(&self.files, path).ok()).collect();
        lessons.sort_by(|a, b| natural_order(&a.id, &b.id));
        for question in reading.questions.iter_mut().filter(|question| question.lesson.is_none()) {
            let lesson = question.task.as_deref().and_then(|task| exam::lesson_for(&lessons, task));
            question.lesson = lesson.map(|lesson| lesson.id.clone());
        }
        reading
    }

    /// Every question: those of all the quizzes, then the bank.
    pub fn questions(&self) -> Result<Vec<Question>> {
        self.read_questions()?.playable()
    }

    /// Like [`Self::questions`], with what is wrong instead of failing.
    pub fn read_questions(&self) -> Result<Reading> {
        let bank = self.read_bank(&self.bank_paths()?);
        Ok([self.read_quizzes()?, bank].into_iter().collect())
    }

    /// [`Self::read_questions`], less the bank.
    pub fn read_quizzes(&self) -> Result<Reading> {
        let quizzes: Vec<Reading> = self.quiz_names()?.par_iter().map(|name| self.read_quiz(name)).collect();
        Ok(quizzes.into_iter().collect())
    }

    /// The plan of the exam that the course prepares, if it has one.
    pub fn exam(&self) -> Result<Option<Exam>> {
        Exam::load(&self.files)
    }

    pub fn has_exercise(&self, id: &str) -> bool {
        self.files.exists(&exercise::plan_path(id))
    }

    /// A lesson's exercise, or an experiment.
    pub fn exercise(&self, id: &str) -> Result<Exercise> {
        if let Some(path) = experiment::path_of(id) {
            return experiment::load(&self.files, id, &path);
        }
        let lesson = self.lesson(id)?;
        if !self.has_exercise(id) {
            return Err(Problem::new(format!("La lección {id} no tiene práctica."))
                .cure(format!("Léela con: camino leer {id}")));
        }
        Exercise::load(&self.files, lesson)
    }
}
