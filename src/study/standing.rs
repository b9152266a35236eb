use crate::course::{Course, Lesson};
use crate::progress::{History, Part, State};
use crate::source::Result;

/// How far a student has got with a lesson.
pub struct Standing {
    pub lesson: Lesson,
    /// Only those that the lesson has.
    pub parts: Vec<(Part, State)>,
    pub questions: usize,
}

impl Standing {
    /// Of every lesson, in the order of the course.
    pub fn all(course: &Course, history: &History) -> Result<Vec<Self>> {
        let standing = |lesson: Lesson| {
            let questions = course.quiz_length(&lesson.id)?;
            let present = [true, course.has_exercise(&lesson.id), questions > 0];
            let parts = Part::ALL.into_iter().zip(present).filter(|&(_, present)| present);
            let parts = parts.map(|(part, _)| (part, history.part(&lesson.id, part))).collect();
            Ok(Self { parts, questions, lesson })
        };
        course.lessons()?.into_iter().map(standing).collect()
    }

    pub fn part(&self, part: Part) -> Option<State> {
        self.parts.iter().find(|&&(known, _)| known == part).map(|&(_, state)| state)
    }

    /// Completed when all its parts are, and skipped when only skipped ones are left.
    pub fn state(&self) -> State {
        let all = |test: fn(State) -> bool| self.parts.iter().all(|&(_, state)| test(state));
        if all(|state| state == State::Pending) {
            State::Pending
        } else if all(|state| state == State::Completed) {
            State::Completed
        } else if all(|state| !state.is_open()) {
            State::Skipped
        } else {
            State::Started
        }
    }
}
