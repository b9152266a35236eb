//! Choosing questions to practise with.

use std::collections::HashSet;

use fastrand::Rng;

use super::pool::{family_of, task_of};
use super::{Dealer, Pool, Verdicts, exposure};
use crate::course::{Question, Usage};
use crate::progress::History;

/// All that is given must hold.
#[derive(Default)]
pub struct Filter<'a> {
    pub domain: Option<&'a str>,
    pub task: Option<&'a str>,
    pub lesson: Option<&'a str>,
    /// The latest answer was wrong.
    pub missed: bool,
    /// Also the families that the next mocks need.
    pub reserved_too: bool,
}

pub struct Drill<'a> {
    pub questions: Vec<&'a Question>,
    /// How many more would have been asked, were they not kept for mocks.
    pub withheld: usize,
}

impl<'a> Drill<'a> {
    /// Up to `most` questions: those never answered, then those missed, then the longest unseen.
    pub fn choose(pool: &'a Pool, history: &'a History, filter: &Filter, most: usize, seed: u64) -> Self {
        let (verdicts, met) = (Verdicts::of_attempts(history), exposure::seen_questions(history));
        let passes = |question: &&Question| {
            let domain = || pool.exam.domain_of(task_of(question)).map(|domain| domain.id.as_str());
            filter.task.is_none_or(|task| task == task_of(question))
                && filter.domain.is_none_or(|wanted| domain() == Some(wanted))
                && filter.lesson.is_none_or(|lesson| question.lesson.as_deref() == Some(lesson))
                && (!filter.missed || verdicts.on(question) == Some(false))
        };
        let mut waiting: Vec<&Question> = pool.questions.iter().filter(passes).collect();
        Rng::with_seed(seed).shuffle(&mut waiting);
        waiting.sort_by_cached_key(|question| {
            let last = met.get(question.id.as_str()).and_then(|seen| seen.answered);
            (verdicts.on(question), last, question.usage == Usage::Lesson)
        });
        let (under_way, mut dealer) = (exposure::under_way(history), Dealer::new(pool, history));
        let (mut questions, mut siblings, mut families, mut withheld) = (Vec::new(), Vec::new(), HashSet::new(), 0);
        for question in waiting {
            if questions.len() == most {
                break;
            }
            if under_way.contains(family_of(question)) || !(filter.reserved_too || dealer.release(question)) {
                withheld += 1;
            } else if families.insert(family_of(question)) {
                questions.push(question);
            } else {
                siblings.push(question);
            }
        }
        // A second question with the same options only fills the room that is left.
        questions.extend(siblings.into_iter().take(most - questions.len()));
        Self { withheld: withheld.min(most - questions.len()), questions }
    }
}
