//! The way through the course: lesson, exercise, questions, next lesson.

use super::Verdicts;
use crate::course::{Course, Lesson, Question};
use crate::progress::{History, Part, Round, State};
use crate::source::Result;

/// Where `camino` goes on: the lesson last worked on, from the part last worked on, then the lessons after it, then
/// those before. `None` once every part is completed or skipped.
pub fn next(course: &Course, history: &History) -> Result<Option<(Lesson, Part)>> {
    let lessons = course.lessons()?;
    Ok(next_among(course, lessons.iter().collect(), history)?.map(|(lesson, part)| (lesson.clone(), part)))
}

/// [`next`], for whoever has already read the lessons.
pub fn next_among<'a>(
    course: &Course,
    mut lessons: Vec<&'a Lesson>,
    history: &History,
) -> Result<Option<(&'a Lesson, Part)>> {
    let last = history.last().and_then(|(id, part)| Some((lessons.iter().position(|lesson| lesson.id == id)?, part)));
    let (start, mut from) = last.unwrap_or((0, Part::Reading));
    lessons.rotate_left(start);
    for lesson in lessons {
        let mut parts = Part::ALL;
        parts.sort_by_key(|&part| part < from);
        for part in parts {
            if !history.part(&lesson.id, part).is_open() {
                continue;
            }
            let questions = if part == Part::Questions { course.quiz_length(&lesson.id)? } else { 0 };
            if has(course, &lesson.id, part, questions) {
                return Ok(Some((lesson, part)));
            }
        }
        from = Part::Reading;
    }
    Ok(None)
}

/// The round of a lesson's questions that was left half-way, or whose end was never recorded.
pub fn open_round<'a>(history: &'a History, lesson: &str, questions: &[Question]) -> Option<&'a Round> {
    history.round(lesson).filter(|round| {
        history.part(lesson, Part::Questions) != State::Completed
            || Verdicts::of_round(history.answers(), &round.id).score(questions).answered < questions.len()
    })
}

/// Whether a lesson with so many `questions` has a part.
pub(super) fn has(course: &Course, lesson: &str, part: Part, questions: usize) -> bool {
    match part {
        Part::Reading => true,
        Part::Practice => course.has_exercise(lesson),
        Part::Questions => questions > 0,
    }
}
