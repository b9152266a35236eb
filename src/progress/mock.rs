//! What is kept of a mock exam.

use std::collections::HashMap;
use std::time::Duration;

use super::{Chosen, Language, Moment};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paper {
    pub id: String,
    /// Decides the order of each question's options.
    pub seed: u64,
    /// A placement test.
    pub short: bool,
    pub limit: Duration,
    /// Their ids, in the paper's order.
    pub questions: Vec<String>,
}

/// How one question of a paper stands. It is not graded, and a later one replaces it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub question: String,
    pub chosen: Vec<Chosen>,
    pub flagged: bool,
    pub language: Language,
    /// On show, over all the visits.
    pub time: Duration,
}

#[derive(Clone, Debug, Default)]
pub struct Mock {
    pub paper: Paper,
    pub started: Moment,
    pub handed_in: Option<Moment>,
    /// Where the student was, and in which language.
    pub at: usize,
    pub language: Language,
    last_marked: Moment,
    marks: HashMap<String, (Moment, Mark)>,
    clock: Vec<(Moment, Duration)>,
}

impl Mock {
    pub fn new(paper: Paper) -> Self {
        Self { paper, ..Self::default() }
    }

    pub(super) fn named(id: &str) -> Self {
        Self::new(Paper { id: id.to_owned(), ..Paper::default() })
    }

    pub(super) fn begin(&mut self, paper: Paper, moment: Moment) {
        (self.paper, self.started) = (paper, moment);
    }

    pub(super) fn note(&mut self, mark: Mark, at: usize, moment: Moment) {
        if moment >= self.last_marked {
            (self.at, self.language, self.last_marked) = (at, mark.language, moment);
        }
        if self.marks.get(&mark.question).is_none_or(|&(known, _)| moment >= known) {
            self.marks.insert(mark.question.clone(), (moment, mark));
        }
    }

    pub(super) fn tick(&mut self, used: Duration, moment: Moment) {
        self.clock.push((moment, used));
    }

    pub(super) fn hand_in(&mut self, moment: Moment) {
        self.handed_in = Some(self.handed_in.map_or(moment, |known| known.min(moment)));
    }

    /// `None` if the question was never on show.
    pub fn mark(&self, question: &str) -> Option<&Mark> {
        self.marks.get(question).map(|(_, mark)| mark)
    }

    pub fn used(&self) -> Duration {
        self.used_while(|_| true)
    }

    /// The furthest that the clock got at the moments that count.
    pub fn used_while(&self, counts: impl Fn(Moment) -> bool) -> Duration {
        let readings = self.clock.iter().filter(|&&(moment, _)| counts(moment));
        readings.map(|&(_, used)| used).max().unwrap_or_default().min(self.paper.limit)
    }
}
