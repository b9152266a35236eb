//! A course as typed values: lessons, questions and exercises, from the binary or from a folder.
//!
//! Nothing is parsed until it is asked for, so showing one lesson costs the same in any course.

pub mod check;
pub mod exercise;
mod files;
mod lesson;
mod manifest;
pub mod outline;
mod question;
pub mod search;

use std::path::Path;

pub use exercise::Exercise;
pub use files::Files;
pub use lesson::{Lesson, natural_order};
pub use manifest::{Block, Manifest};
pub use question::{Choice, Question, Usage, Wording};

use crate::source::file::Encoding;
use crate::source::{Problem, Result};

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
        lessons.sort_by(|a, b| a.block.cmp(&b.block).then_with(|| natural_order(&a.id, &b.id)));
        Ok(lessons)
    }

    pub fn find_lesson(&self, id: &str) -> Result<Option<Lesson>> {
        // A file is normally named after its id, which saves opening the others.
        for path in self.lesson_paths()?.iter().filter(|path| lesson::id_from_path(path) == id) {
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
        question::load_quiz(&self.files, id)
    }

    pub fn has_exercise(&self, id: &str) -> bool {
        self.files.exists(&exercise::plan_path(id))
    }

    pub fn exercise(&self, id: &str) -> Result<Exercise> {
        let lesson = self.lesson(id)?;
        if !self.has_exercise(id) {
            return Err(Problem::new(format!("La lección {id} no tiene práctica."))
                .cure(format!("Léela con: camino leer {id}")));
        }
        Exercise::load(&self.files, lesson)
    }
}
