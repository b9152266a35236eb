use std::collections::HashMap;

use crate::course::Question;
use crate::progress::Answer;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub answered: usize,
    pub right: usize,
}

impl FromIterator<bool> for Score {
    fn from_iter<T: IntoIterator<Item = bool>>(verdicts: T) -> Self {
        verdicts.into_iter().fold(Self::default(), |score, right| Self {
            answered: score.answered + 1,
            right: score.right + usize::from(right),
        })
    }
}

/// The latest verdict on each question, among some answers.
pub struct Verdicts<'a>(HashMap<&'a str, bool>);

impl<'a> Verdicts<'a> {
    pub fn latest(answers: impl IntoIterator<Item = &'a Answer>) -> Self {
        Self(answers.into_iter().map(|answer| (answer.question.as_str(), answer.correct)).collect())
    }

    pub fn of_round(answers: &'a [Answer], round: &str) -> Self {
        Self::latest(answers.iter().filter(|answer| answer.round == round))
    }

    pub fn on(&self, question: &Question) -> Option<bool> {
        self.0.get(question.id.as_str()).copied()
    }

    pub fn score(&self, questions: &[Question]) -> Score {
        questions.iter().filter_map(|question| self.on(question)).collect()
    }
}
