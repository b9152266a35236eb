//! "Am I ready?", from the first attempt in each family and nothing else.

use std::collections::HashMap;

use super::posterior::Posterior;
use super::{Score, exposure};
use crate::course::Exam;
use crate::course::exam::{Domain, Task};
use crate::progress::History;

/// How often, in percent, the interval holds the student's true share.
pub const CONFIDENCE: usize = 90;
/// With fewer first attempts there is no figure.
const LEAST_ATTEMPTS: usize = 20;
/// How far the tasks never tried may be from the rest because the student chose to leave them out.
const UNTRIED_DOUBT: f64 = 0.25;
/// A student who knows their weak tasks and drills them beforehand drags the model down, though not the plain average
/// by task. The interval reaches this much further towards that average, as a share of their disagreement.
const CHOICE_DOUBT: f64 = 0.5;
/// A task is known with this expected chance, and this share of its own attempts right.
const KNOWN: f64 = 0.75;

/// A domain with the marks in each of its tasks.
pub struct DomainMarks<'a> {
    pub domain: &'a Domain,
    pub tasks: Vec<(&'a Task, Score)>,
}

impl<'a> DomainMarks<'a> {
    /// From verdicts, each with its task.
    pub fn all<'t>(exam: &'a Exam, verdicts: impl IntoIterator<Item = (&'t str, bool)>) -> Vec<Self> {
        let mut scores: HashMap<&str, Score> = HashMap::new();
        for (task, right) in verdicts {
            scores.entry(task).or_default().add(right);
        }
        let task = |task: &'a Task| (task, scores.get(task.id.as_str()).copied().unwrap_or_default());
        let examined = exam.domains.iter().filter(|domain| !domain.tasks.is_empty());
        examined.map(|domain| Self { domain, tasks: domain.tasks.iter().map(task).collect() }).collect()
    }

    pub fn score(&self) -> Score {
        self.tasks.iter().map(|&(_, score)| score).sum()
    }

    fn untried_share(&self) -> f64 {
        self.tasks.iter().filter(|(_, score)| score.answered == 0).count() as f64 / self.tasks.len() as f64
    }

    /// Of the tasks tried, each counting the same however often it was.
    fn average_by_task(&self) -> f64 {
        let tried = || self.tasks.iter().map(|&(_, score)| score).filter(|score| score.answered > 0);
        tried().map(Score::share).sum::<f64>() / tried().count() as f64
    }

    /// At least half of its tasks have been tried.
    pub fn is_sampled(&self) -> bool {
        self.untried_share() <= 0.5
    }
}

/// In percent. The ends are rounded outwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub expected: usize,
    pub low: usize,
    pub high: usize,
}

pub struct Readiness<'a> {
    pub domains: Vec<DomainMarks<'a>>,
    /// `None` with too little data.
    pub estimate: Option<Estimate>,
    /// In step with `domains`: each one's share of the exam, and the expected chance in each of its tasks.
    weights: Vec<f64>,
    chances: Vec<Vec<f64>>,
}

impl<'a> Readiness<'a> {
    pub fn of(exam: &'a Exam, history: &History) -> Self {
        let attempts = exposure::first_attempts(history);
        Self::from_marks(DomainMarks::all(exam, attempts.iter().map(|(topic, it)| (topic.task.as_str(), it.correct))))
    }

    pub fn from_marks(domains: Vec<DomainMarks<'a>>) -> Self {
        let total: f64 = domains.iter().map(|marks| marks.domain.weight).sum();
        let weights: Vec<f64> = domains.iter().map(|marks| marks.domain.weight / total).collect();
        let scores = domains.iter().map(|marks| marks.tasks.iter().map(|&(_, score)| score).collect());
        let posterior = Posterior::of(&weights.iter().copied().zip(scores).collect::<Vec<_>>());
        let attempts: usize = domains.iter().map(|marks| marks.score().answered).sum();
        let estimate = (attempts >= LEAST_ATTEMPTS && domains.iter().all(DomainMarks::is_sampled)).then(|| {
            let untried: f64 = domains.iter().zip(&weights).map(|(marks, weight)| marks.untried_share() * weight).sum();
            let (low, high) = posterior.interval(CONFIDENCE as f64 / 100.0);
            let plain: f64 = domains.iter().zip(&weights).map(|(marks, weight)| marks.average_by_task() * weight).sum();
            let pull = CHOICE_DOUBT * (plain - posterior.mean);
            let (low, high) = (low + pull.min(0.0), high + pull.max(0.0));
            Estimate {
                expected: (100.0 * posterior.mean).round() as usize,
                low: (100.0 * (low - untried * UNTRIED_DOUBT)).floor() as usize,
                high: (100.0 * (high + untried * UNTRIED_DOUBT)).ceil().min(100.0) as usize,
            }
        });
        Self { domains, estimate, weights, chances: posterior.tasks }
    }

    pub fn score(&self) -> Score {
        self.domains.iter().map(DomainMarks::score).sum()
    }

    /// The domains with the expected chance in each, weakest first. Among equals, the heaviest.
    pub fn weakest_first(&self) -> Vec<(&'a Domain, f64)> {
        let chance = |tasks: &Vec<f64>| tasks.iter().sum::<f64>() / tasks.len() as f64;
        let mut domains: Vec<_> =
            self.domains.iter().map(|it| it.domain).zip(self.chances.iter().map(chance)).collect();
        let percent = |chance: f64| (100.0 * chance).round() as usize;
        domains.sort_by(|a, b| percent(a.1).cmp(&percent(b.1)).then(b.0.weight.total_cmp(&a.0.weight)));
        domains
    }

    fn find(&self, task: &str) -> Option<(usize, usize)> {
        let within = |marks: &DomainMarks| marks.tasks.iter().position(|(known, _)| known.id == task);
        self.domains.iter().enumerate().find_map(|(domain, marks)| Some((domain, within(marks)?)))
    }

    /// The share of the exam that mastering a task would add.
    pub fn gain(&self, task: &str) -> f64 {
        self.find(task).map_or(0.0, |(domain, task)| {
            self.weights[domain] / self.chances[domain].len() as f64 * (1.0 - self.chances[domain][task])
        })
    }

    /// One right answer is not enough, unless the rest of its domain backs it.
    pub fn knows(&self, task: &str) -> bool {
        self.find(task).is_some_and(|(domain, task)| {
            let Score { answered, right } = self.domains[domain].tasks[task].1;
            answered > 0 && right as f64 >= KNOWN * answered as f64 && self.chances[domain][task] >= KNOWN
        })
    }
}
