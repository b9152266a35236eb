use std::collections::HashSet;

use super::path;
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
            let parts =
                Self::parts_of(course, &lesson, questions).map(|part| (part, history.part(&lesson.id, part))).collect();
            Ok(Self { parts, questions, lesson })
        };
        course.lessons()?.into_iter().map(standing).collect()
    }

    /// The names of the quizzes that belong to no lesson.
    pub fn loose_quizzes(course: &Course, standings: &[Self]) -> Result<Vec<String>> {
        let lessons: HashSet<&String> = standings.iter().map(|standing| &standing.lesson.id).collect();
        Ok(course.quiz_names()?.into_iter().filter(|name| !lessons.contains(name)).collect())
    }

    pub fn parts_of(course: &Course, lesson: &Lesson, questions: usize) -> impl Iterator<Item = Part> + use<> {
        let present = Part::ALL.map(|part| path::has(course, &lesson.id, part, questions));
        Part::ALL.into_iter().zip(present).filter_map(|(part, present)| present.then_some(part))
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
