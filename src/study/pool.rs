//! The questions that mocks are made of, and the plan that they follow.

use std::collections::{BTreeSet, HashSet};

use crate::course::exam::{Domain, Task};
use crate::course::{Course, Exam, Question, Usage, natural_order};
use crate::progress::{Event, History, Moment, Topic};
use crate::source::Result;

/// For a course with no plan of its own.
const DEFAULT_QUESTIONS: usize = 20;
const DEFAULT_MINUTES_A_QUESTION: usize = 2;

pub struct Pool {
    pub exam: Exam,
    pub questions: Vec<Question>,
}

impl Pool {
    /// The bank or, in a course that has none, the lessons' questions.
    pub fn load(course: &Course) -> Result<Self> {
        let bank = course.bank()?;
        Self::new(course, if bank.is_empty() { course.questions()? } else { bank })
    }

    /// Each question is given a task, if need be that of its lesson or its file.
    pub fn new(course: &Course, mut questions: Vec<Question>) -> Result<Self> {
        for question in questions.iter_mut().filter(|question| question.task.is_none()) {
            let stem = question.path.rsplit('/').next().map(|name| name.trim_end_matches(".yaml").to_owned());
            question.task = question.lesson.clone().or(stem);
        }
        let exam = match course.exam()? {
            Some(exam) => exam,
            None => improvised(course, &questions)?,
        };
        Ok(Self { exam, questions })
    }

    /// Tells a history, in memory only, what the questions are about today.
    pub fn introduce(&self, history: &mut History) {
        // Topics are not dated.
        history.apply_at(topics(&self.questions), Moment::default());
    }
}

/// The event that says what the bank's questions among these are about.
pub fn topics<'a>(questions: impl IntoIterator<Item = &'a Question>) -> Event {
    let topic = |question: &Question| Topic {
        question: question.id.clone(),
        family: family_of(question).to_owned(),
        task: task_of(question).to_owned(),
    };
    Event::Topics(questions.into_iter().filter(|question| question.usage == Usage::Exam).map(topic).collect())
}

/// A question with no family is one by itself.
pub(super) fn family_of(question: &Question) -> &str {
    question.family.as_deref().unwrap_or(&question.id)
}

pub(super) fn task_of(question: &Question) -> &str {
    question.task.as_deref().unwrap_or_default()
}

/// One domain with the tasks of the bank's questions, or of all of them if there is no bank.
fn improvised(course: &Course, questions: &[Question]) -> Result<Exam> {
    let has_bank = questions.iter().any(|question| question.usage == Usage::Exam);
    let examined = || questions.iter().filter(|question| !has_bank || question.usage == Usage::Exam);
    let lessons = course.lessons()?;
    let task = |id: &str| Task {
        id: id.to_owned(),
        title: lessons.iter().find(|lesson| lesson.id == id).map(|lesson| lesson.title.clone()).unwrap_or_default(),
    };
    let mut tasks: Vec<Task> = examined().map(task_of).collect::<BTreeSet<_>>().into_iter().map(task).collect();
    tasks.sort_by(|a, b| natural_order(&a.id, &b.id));
    let count = examined().map(family_of).collect::<HashSet<_>>().len().min(DEFAULT_QUESTIONS);
    Ok(Exam {
        questions: count,
        minutes: (count * DEFAULT_MINUTES_A_QUESTION) as u32,
        domains: vec![Domain { id: "1".into(), title: "Todo el curso".into(), weight: 1.0, questions: count, tasks }],
        ..Exam::default()
    })
}
