use std::collections::HashMap;

use super::exposure;
use crate::course::Question;
use crate::progress::{Answer, History, Paper};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Score {
    #[serde(rename = "respuestas")]
    pub answered: usize,
    #[serde(rename = "aciertos")]
    pub right: usize,
}

impl Score {
    pub fn add(&mut self, right: bool) {
        self.answered += 1;
        self.right += usize::from(right);
    }

    pub fn share(self) -> f64 {
        self.right as f64 / self.answered.max(1) as f64
    }

    /// Rounded down, so that 100 means all.
    pub fn percent(self) -> usize {
        100 * self.right / self.answered.max(1)
    }
}

impl FromIterator<bool> for Score {
    fn from_iter<T: IntoIterator<Item = bool>>(verdicts: T) -> Self {
        verdicts.into_iter().map(|right| Self { answered: 1, right: right.into() }).sum()
    }
}

impl std::iter::Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |a, b| Self { answered: a.answered + b.answered, right: a.right + b.right })
    }
}

/// The latest verdict on each question, among some answers.
pub struct Verdicts<'a>(HashMap<&'a str, bool>);

impl<'a> Verdicts<'a> {
    pub fn latest(answers: impl IntoIterator<Item = &'a Answer>) -> Self {
        Self(answers.into_iter().map(|answer| (answer.question.as_str(), answer.correct)).collect())
    }

    /// Also counts as a miss a question that was seen and left blank in a mock.
    pub fn of_attempts(history: &'a History) -> Self {
        Self(exposure::attempts(history).into_iter().map(|attempt| (attempt.question, attempt.correct)).collect())
    }

    pub fn of_round(answers: &'a [Answer], round: &str) -> Self {
        Self::latest(answers.iter().filter(|answer| answer.round == round))
    }

    pub fn on(&self, question: &Question) -> Option<bool> {
        self.0.get(question.id.as_str()).copied()
    }

    /// A mock's score, over the paper as it was dealt, whatever has left the course since. A blank counts as a miss.
    pub fn score_paper(&self, paper: &Paper) -> Score {
        paper.questions.iter().map(|id| self.0.get(id.as_str()) == Some(&true)).collect()
    }

    pub fn score(&self, questions: &[Question]) -> Score {
        questions.iter().filter_map(|question| self.on(question)).collect()
    }
}
