//! Choosing the questions of a paper, with an eye on the papers after it.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;

use super::Pool;
use super::exposure::{self, Seen};
use super::pool::{family_of, task_of};
use super::stock::{Need, Sets, Stock};
use crate::course::{Exam, Question, Usage};
use crate::progress::History;

/// How many mocks a student is kept unseen families for.
const FRESH_MOCKS: usize = 3;
/// Draws of scenarios: enough to meet every set when there are few, and a sample when there are many.
const DRAWS: usize = 400;

struct Family<'a> {
    id: &'a str,
    task: &'a str,
    domain: usize,
    questions: Vec<&'a Question>,
    serves: Sets,
    seen: Option<Seen>,
}

pub struct Dealer<'a> {
    exam: &'a Exam,
    sets: Vec<Vec<&'a str>>,
    families: Vec<Family<'a>>,
    met: HashMap<&'a str, Seen>,
    /// The unseen families, by domain.
    unseen: Vec<Stock>,
    /// How many of the next mocks are to be all unseen.
    horizon: usize,
    /// Their sets, once something else has asked for families.
    reserved: Option<Vec<Sets>>,
}

impl<'a> Dealer<'a> {
    /// With a bank among the pool's questions, it deals only from the bank.
    pub fn new(pool: &'a Pool, history: &'a History) -> Self {
        let exam = &pool.exam;
        let has_bank = pool.questions.iter().any(|question| question.usage == Usage::Exam);
        let questions = || pool.questions.iter().filter(|question| !has_bank || question.usage == Usage::Exam);
        let sets = scenario_sets(exam, questions().filter_map(|question| scenario_of(exam, question)).collect());
        let domains = exam.domains.iter().enumerate();
        let domains: HashMap<&str, usize> =
            domains.flat_map(|(at, domain)| domain.tasks.iter().map(move |task| (task.id.as_str(), at))).collect();
        let met = exposure::seen_questions(history);
        let (mut families, mut places) = (Vec::new(), HashMap::new());
        for question in questions() {
            let (id, task) = (family_of(question), task_of(question));
            let Some(&domain) = domains.get(task) else { continue };
            let at = *places.entry(id).or_insert(families.len());
            if at == families.len() {
                families.push(Family { id, task, domain, questions: Vec::new(), serves: 0, seen: None });
            }
            let family = &mut families[at];
            family.questions.push(question);
            family.serves |= served(exam, &sets, question);
            family.seen = family.seen.max(met.get(question.id.as_str()).copied());
        }
        let fresh = || families.iter().filter(|family| family.seen.is_none());
        let stock = |domain| Stock::new(fresh().filter(|it| it.domain == domain).map(|it| it.serves));
        let taken = history.mocks().iter().filter(|mock| !mock.paper.short && mock.handed_in.is_some()).count()
            + usize::from(history.open_mock(false).is_some());
        let fillable = (fresh().count() / exam.questions.max(1)).max(usize::from(taken == 0));
        let (unseen, horizon) = ((0..exam.domains.len()).map(stock).collect(), FRESH_MOCKS.saturating_sub(taken));
        Self { exam, sets, families, met, unseen, horizon: horizon.min(fillable), reserved: None }
    }

    /// A mock, grouped by scenario. It is short of the plan's count only if the bank is.
    pub fn paper(mut self, seed: u64) -> Vec<&'a Question> {
        let mut random = Rng::with_seed(seed);
        random.shuffle(&mut self.families);
        let sets = self.choose_sets(self.horizon.max(1), Some(&mut random));
        let (mut by_task, mut by_scenario) = (HashMap::new(), HashMap::new());
        let mut paper = Vec::new();
        for (domain, share) in self.exam.domains.iter().map(|domain| domain.questions).enumerate() {
            let mut left: Vec<&Family> =
                self.families.iter().filter(|it| it.domain == domain && it.serves & sets[0] != 0).collect();
            let mut needs: Vec<Need> = sets.iter().map(|&set| (set, share)).collect();
            while needs[0].1 > 0 && !left.is_empty() {
                let before = needs.clone();
                needs[0].1 -= 1;
                let load = |question: &Question| by_scenario.get(&scenario_of(self.exam, question)).copied();
                let best = |family: &Family<'a>, random: &mut Rng| {
                    let fitting = family.questions.iter().filter(|it| served(self.exam, &self.sets, it) & sets[0] != 0);
                    fitting.copied().min_by_key(|it| (self.met.get(it.id.as_str()), load(it), random.u32(..)))
                };
                // Unseen first, then by the age of their last paper; tasks and scenarios as even as they can be.
                left.sort_by_cached_key(|it| {
                    let lightest = best(it, &mut random).and_then(load);
                    (it.seen.map(|seen| seen.in_paper), by_task.get(it.task).copied(), lightest, it.seen)
                });
                let stock = &mut self.unseen[domain];
                let harmless =
                    left.iter().position(|it| it.seen.is_none() && stock.can_give(it.serves, &before, &needs));
                let family = left.remove(harmless.unwrap_or(0));
                if family.seen.is_none() {
                    stock.take(family.serves);
                }
                let Some(question) = best(family, &mut random) else { continue };
                *by_task.entry(family.task).or_insert(0) += 1;
                *by_scenario.entry(scenario_of(self.exam, question)).or_insert(0) += 1;
                paper.push(question);
            }
        }
        self.grouped(paper, &mut random)
    }

    /// A placement test: one question per task, from families that the mocks can do without when there are any.
    pub fn placement(mut self, seed: u64) -> Vec<&'a Question> {
        let mut random = Rng::with_seed(seed);
        random.shuffle(&mut self.families);
        let mut paper = Vec::new();
        for task in self.exam.tasks() {
            let mut own: Vec<usize> =
                (0..self.families.len()).filter(|&at| self.families[at].task == task.id).collect();
            // Of the unseen, those that serve fewest papers; of the seen, the oldest.
            own.sort_by_key(|&at| (self.families[at].seen, self.families[at].serves.count_ones()));
            let harmless = own.iter().copied().find(|&at| self.families[at].seen.is_some() || self.can_spare(at));
            let Some(at) = harmless.or(own.first().copied()) else { continue };
            self.spend(at);
            let questions = self.families[at].questions.iter().copied();
            paper.extend(questions.min_by_key(|it| (self.met.get(it.id.as_str()), random.u32(..))));
        }
        self.grouped(paper, &mut random)
    }

    /// Whether a drill may show a question. If that takes an unseen family, it is no longer counted on.
    pub(super) fn release(&mut self, question: &Question) -> bool {
        let is_its = |family: &Family| family.seen.is_none() && family.id == family_of(question);
        let Some(at) = self.families.iter().position(is_its).filter(|_| question.usage == Usage::Exam) else {
            return true;
        };
        // Each mock is also left one family of each task.
        let of_task = self.families.iter().filter(|it| it.task == self.families[at].task && it.seen.is_none());
        let spare = of_task.count() > self.horizon && self.can_spare(at);
        if spare {
            self.spend(at);
        }
        spare
    }

    fn can_spare(&mut self, at: usize) -> bool {
        let sets = self.reserved.take().unwrap_or_else(|| self.choose_sets(self.horizon, None));
        let Family { domain, serves, .. } = self.families[at];
        let needs: Vec<Need> = sets.iter().map(|&set| (set, self.exam.domains[domain].questions)).collect();
        self.reserved = Some(sets);
        self.unseen[domain].can_give(serves, &needs, &needs)
    }

    fn spend(&mut self, at: usize) {
        let family = &mut self.families[at];
        if family.seen.is_none() {
            family.seen = Some(Seen::default());
            self.unseen[family.domain].take(family.serves);
        }
    }

    /// The sets of scenarios of the next `count` papers: those that fill the shares and repeat least, soonest paper
    /// first. Among equals, any one by `random`, or without it those that leave most to spare.
    fn choose_sets(&mut self, count: usize, random: Option<&mut Rng>) -> Vec<Sets> {
        let shares: Vec<usize> = self.exam.domains.iter().map(|domain| domain.questions).collect();
        let unfilled = |set: Sets| -> usize {
            let supply = |domain| self.families.iter().filter(|it| it.domain == domain && it.serves & set != 0).count();
            shares.iter().enumerate().map(|(domain, share)| share.saturating_sub(supply(domain))).sum()
        };
        let mut sets: Vec<Sets> = (0..self.sets.len()).map(|at| 1 << at).collect();
        let least = sets.iter().map(|&set| unfilled(set)).min();
        sets.retain(|&set| Some(unfilled(set)) == least);
        let any_will_do = random.map(|random| random.shuffle(&mut sets)).is_some();
        let mut best: Option<(Vec<isize>, Vec<Sets>)> = None;
        for number in 0..sets.len().pow(count as u32) {
            let digits = (0..count).rev().map(|place| number / sets.len().pow(place as u32) % sets.len());
            let papers: Vec<Sets> = digits.map(|digit| sets[digit]).collect();
            // When all must be served alike, their order is of no account.
            if !any_will_do && !papers.is_sorted() {
                continue;
            }
            let mut total = |papers: &[Sets], floor: isize| -> isize {
                let needs = |share| papers.iter().map(|&set| (set, share)).collect::<Vec<Need>>();
                self.unseen.iter_mut().zip(&shares).map(|(it, &share)| it.shortfall(&needs(share)).max(floor)).sum()
            };
            let cost: Vec<isize> = if any_will_do {
                (1..=count).map(|first| total(&papers[..first], 0)).collect()
            } else {
                vec![total(&papers, 0), total(&papers, isize::MIN)]
            };
            if any_will_do && cost.iter().all(|&lacking| lacking == 0) {
                return papers;
            }
            if best.as_ref().is_none_or(|(known, _)| cost < *known) {
                best = Some((cost, papers));
            }
        }
        best.map(|(_, papers)| papers).unwrap_or_default()
    }

    fn grouped(&self, mut paper: Vec<&'a Question>, random: &mut Rng) -> Vec<&'a Question> {
        let mut order: Vec<&str> = self.exam.scenarios.iter().map(|scenario| scenario.id.as_str()).collect();
        random.shuffle(&mut order);
        random.shuffle(&mut paper);
        paper.sort_by_key(|question| order.iter().position(|&id| Some(id) == question.scenario.as_deref()));
        paper
    }
}

/// A scenario that the plan does not have is as none: such a question fits any paper.
fn scenario_of<'a>(exam: &'a Exam, question: &Question) -> Option<&'a str> {
    exam.scenario(question.scenario.as_deref()?).map(|scenario| scenario.id.as_str())
}

fn served(exam: &Exam, sets: &[Vec<&str>], question: &Question) -> Sets {
    let scenario = scenario_of(exam, question);
    let holding = sets.iter().enumerate().filter(|(_, set)| scenario.is_none_or(|id| set.contains(&id)));
    holding.fold(0, |sets, (at, _)| sets | 1 << at)
}

/// The sets that a paper can be drawn from. There is always one, even if empty.
fn scenario_sets<'a>(exam: &Exam, in_use: BTreeSet<&'a str>) -> Vec<Vec<&'a str>> {
    let mut scenarios = Vec::from_iter(in_use);
    let size = exam.scenarios_per_paper.unwrap_or(usize::MAX).min(scenarios.len());
    let (mut random, mut sets) = (Rng::with_seed(0), BTreeSet::new());
    for _ in 0..DRAWS {
        random.shuffle(&mut scenarios);
        if sets.len() < Sets::BITS as usize {
            sets.insert(BTreeSet::from_iter(scenarios[..size].iter().copied()));
        }
    }
    sets.into_iter().map(Vec::from_iter).collect()
}
