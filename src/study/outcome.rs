//! How mocks came out.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::pool::task_of;
use super::{DomainMarks, Entry, Pool, Score, Sitting, Verdicts, exposure};
use crate::course::Exam;
use crate::progress::{Answer, History, Mock, Moment};

const LESSONS_TO_SUGGEST: usize = 3;

/// One mock that was handed in. A blank counts as a miss.
pub struct Outcome<'a> {
    pub exam: &'a Exam,
    pub sitting: Sitting<'a>,
    /// For each entry, the verdict that was given when it was handed in.
    pub verdicts: Vec<bool>,
    pub used: Duration,
    score: Score,
}

impl<'a> Outcome<'a> {
    pub fn of(pool: &'a Pool, history: &History, mock: &Mock) -> Self {
        let (sitting, given) =
            (Sitting::of(mock, &pool.questions), Verdicts::of_round(history.answers(), &mock.paper.id));
        let verdicts = sitting.entries.iter().map(|entry| given.on(entry.card.question) == Some(true)).collect();
        Self { exam: &pool.exam, sitting, verdicts, used: mock.used(), score: given.score_paper(&mock.paper) }
    }

    pub fn score(&self) -> Score {
        self.score
    }

    /// How many of its questions the course no longer has. They count in the score, but have no entry.
    pub fn gone(&self) -> usize {
        self.score.answered - self.sitting.entries.len()
    }

    pub fn ran_out(&self) -> bool {
        self.used >= self.sitting.limit
    }

    pub fn domains(&self) -> Vec<DomainMarks<'a>> {
        let tasks = self.sitting.entries.iter().map(|entry| task_of(entry.card.question));
        DomainMarks::all(self.exam, tasks.zip(self.verdicts.iter().copied()))
    }

    /// Each with its position in the paper.
    pub fn misses(&self) -> impl Iterator<Item = (usize, &Entry<'a>)> {
        self.sitting.entries.iter().enumerate().filter(|&(at, _)| !self.verdicts[at])
    }

    /// The lessons whose misses weigh most in the exam, each with how many it has.
    pub fn lessons_to_reread(&self) -> Vec<(&'a str, usize)> {
        let domains = self.domains();
        let mut lessons: Vec<(&str, usize, f64)> = Vec::new();
        for question in self.misses().map(|(_, entry)| entry.card.question) {
            let Some(lesson) = question.lesson.as_deref() else { continue };
            let own = domains.iter().find(|marks| marks.tasks.iter().any(|(task, _)| task.id == task_of(question)));
            let weight = own.map_or(0.0, |marks| marks.domain.weight / marks.score().answered as f64);
            match lessons.iter_mut().find(|(known, ..)| *known == lesson) {
                Some((_, misses, sum)) => (*misses, *sum) = (*misses + 1, *sum + weight),
                None => lessons.push((lesson, 1, weight)),
            }
        }
        lessons.sort_by(|a, b| b.2.total_cmp(&a.2).then(a.0.cmp(b.0)));
        lessons.into_iter().take(LESSONS_TO_SUGGEST).map(|(lesson, misses, _)| (lesson, misses)).collect()
    }
}

/// A mock as a point in the trend.
pub struct Trend {
    pub handed_in: Moment,
    pub short: bool,
    pub score: Score,
    /// Answers in families of the bank that the student had already met.
    pub repeated: usize,
}

impl Trend {
    /// Oldest first.
    pub fn all(history: &History) -> Vec<Self> {
        let mut rounds: HashMap<&str, Vec<&Answer>> =
            history.mocks().iter().map(|mock| (mock.paper.id.as_str(), Vec::new())).collect();
        for answer in history.answers() {
            if let Some(round) = rounds.get_mut(answer.round.as_str()) {
                round.push(answer);
            }
        }
        let first = exposure::first_attempts(history);
        let first: HashSet<(&str, &str)> = first.iter().map(|(_, it)| (it.round, it.question)).collect();
        let point = |mock: &Mock| {
            let id = mock.paper.id.as_str();
            let answered: HashSet<&str> = rounds[id].iter().map(|answer| answer.question.as_str()).collect();
            let repeats = |question: &&&str| history.topic(question).is_some() && !first.contains(&(id, question));
            Some(Self {
                handed_in: mock.handed_in?,
                short: mock.paper.short,
                score: Verdicts::latest(rounds[id].iter().copied()).score_paper(&mock.paper),
                repeated: answered.iter().filter(repeats).count(),
            })
        };
        history.mocks().iter().filter_map(point).collect()
    }
}
