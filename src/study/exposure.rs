//! Which families the student has met, and how each first meeting went.

use std::collections::{HashMap, HashSet};

use crate::progress::{History, Mock, Moment, Topic};

/// The order is that of freshness: a family that was in an older paper, or in none, comes back first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Seen {
    pub in_paper: Option<Moment>,
    pub answered: Option<Moment>,
}

/// The questions that a mock has shown, or will. One that was dropped showed only those that were visited.
fn exposed<'a>(history: &'a History, mock: &'a Mock) -> impl Iterator<Item = &'a String> {
    let is_open = history.open_mock(mock.paper.short).is_some_and(|open| open.paper.id == mock.paper.id);
    let whole = is_open || mock.handed_in.is_some();
    mock.paper.questions.iter().filter(move |id| whole || mock.mark(id).is_some())
}

/// By the id of each question that was ever answered or in a paper.
pub(super) fn seen_questions(history: &History) -> HashMap<&str, Seen> {
    let mut seen: HashMap<&str, Seen> = HashMap::new();
    for (moment, answer) in history.dated_answers() {
        seen.entry(&answer.question).or_default().answered = Some(moment);
    }
    for mock in history.mocks() {
        exposed(history, mock).for_each(|id| seen.entry(id).or_default().in_paper = Some(mock.started));
    }
    seen
}

/// The families of the mocks that are not handed in yet, about which nothing must be explained.
pub(super) fn under_way(history: &History) -> HashSet<&str> {
    let open = [false, true].into_iter().filter_map(|short| history.open_mock(short));
    open.flat_map(|mock| &mock.paper.questions).filter_map(|id| Some(history.topic(id)?.family.as_str())).collect()
}

/// A try at a question: an answer, or a blank in a mock that was handed in with that question seen.
pub(super) struct Attempt<'a> {
    moment: Moment,
    pub question: &'a str,
    pub round: &'a str,
    pub correct: bool,
}

/// Oldest first. Were blanks left out, skipping what one does not know would look like knowing more.
pub(super) fn attempts(history: &History) -> Vec<Attempt<'_>> {
    let mut attempts = Vec::from_iter(history.dated_answers().map(|(moment, answer)| Attempt {
        moment,
        question: &answer.question,
        round: &answer.round,
        correct: answer.correct,
    }));
    for mock in history.mocks() {
        let Some(moment) = mock.handed_in else { continue };
        let blanks = mock.paper.questions.iter().filter(|id| mock.mark(id).is_some_and(|mark| mark.chosen.is_empty()));
        attempts.extend(blanks.map(|id| Attempt { moment, question: id, round: &mock.paper.id, correct: false }));
    }
    attempts.sort_by_key(|attempt| attempt.moment);
    attempts
}

/// The first attempt in each family of the bank, unless an earlier paper had already shown that family.
pub(super) fn first_attempts(history: &History) -> Vec<(&Topic, Attempt<'_>)> {
    let mut first_paper: HashMap<&str, &Mock> = HashMap::new();
    for mock in history.mocks() {
        for topic in exposed(history, mock).filter_map(|id| history.topic(id)) {
            first_paper.entry(&topic.family).or_insert(mock);
        }
    }
    let mut met = HashSet::new();
    let first = attempts(history).into_iter().filter_map(|attempt| {
        let topic = history.topic(attempt.question).filter(|topic| met.insert(&topic.family))?;
        let paper = first_paper.get(topic.family.as_str());
        let spoilt = paper.is_some_and(|mock| mock.started < attempt.moment && mock.paper.id != attempt.round);
        (!spoilt).then_some((topic, attempt))
    });
    first.collect()
}
