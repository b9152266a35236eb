//! How many questions there are, and of what.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use crate::author::guess::{self, Measure};
use crate::course::{Exam, Question, natural_order};
use crate::progress::Language;

#[derive(Debug, Serialize)]
pub struct Figures {
    #[serde(rename = "preguntas")]
    pub questions: usize,
    /// A question without a family is one of its own.
    #[serde(rename = "familias")]
    pub families: usize,
    #[serde(rename = "varias_respuestas")]
    pub several_answers: usize,
    #[serde(rename = "en_ingles")]
    pub in_english: usize,
    #[serde(rename = "dominios")]
    pub domains: Vec<Tally>,
    #[serde(rename = "tareas")]
    pub tasks: Vec<Tally>,
    #[serde(rename = "escenarios")]
    pub scenarios: Vec<Tally>,
    /// One for each language that has questions.
    #[serde(rename = "adivinable")]
    pub guessing: Vec<Measure>,
}

#[derive(Debug, Serialize)]
pub struct Tally {
    pub id: String,
    #[serde(rename = "preguntas")]
    pub questions: usize,
}

impl Figures {
    pub(super) fn of(questions: &[&Question], exam: Option<&Exam>) -> Self {
        let tasks = || questions.iter().filter_map(|question| question.task.as_ref());
        let domains = || exam.iter().flat_map(|exam| &exam.domains);
        let named: HashSet<_> = questions.iter().filter_map(|question| question.family.as_ref()).collect();
        Self {
            questions: questions.len(),
            families: named.len() + questions.iter().filter(|question| question.family.is_none()).count(),
            several_answers: questions.iter().filter(|question| question.key().len() > 1).count(),
            in_english: questions.iter().filter(|question| question.english.is_some()).count(),
            domains: tally(domains().map(|it| &it.id), tasks().filter_map(|task| Some(&exam?.domain_of(task)?.id))),
            tasks: tally(domains().flat_map(|domain| &domain.tasks).map(|task| &task.id), tasks()),
            scenarios: tally(
                exam.iter().flat_map(|exam| &exam.scenarios).map(|scenario| &scenario.id),
                questions.iter().filter_map(|question| question.scenario.as_ref()),
            ),
            guessing: Language::ALL.into_iter().filter_map(|language| guess::measure(questions, language)).collect(),
        }
    }
}

/// What is `known` is listed even if it is never `seen`.
fn tally<'a>(known: impl Iterator<Item = &'a String>, seen: impl Iterator<Item = &'a String>) -> Vec<Tally> {
    let mut counts: BTreeMap<_, _> = known.map(|id| (id, 0)).collect();
    seen.for_each(|id| *counts.entry(id).or_default() += 1);
    let mut all: Vec<Tally> = counts.into_iter().map(|(id, questions)| Tally { id: id.clone(), questions }).collect();
    all.sort_by(|a, b| natural_order(&a.id, &b.id));
    all
}
