//! A mock as it is being sat: what is marked, where the student is, and what handing it in records.

use std::collections::HashMap;
use std::time::Duration;

use super::Card;
use crate::course::Question;
use crate::progress::{Event, History, Language, Mark, Mock};

pub struct Entry<'a> {
    pub card: Card<'a>,
    /// Positions on the card, in order.
    pub picked: Vec<usize>,
    pub flagged: bool,
    pub time: Duration,
    language: Language,
}

impl Entry<'_> {
    /// It has as many options marked as it asks for.
    pub fn is_answered(&self) -> bool {
        self.picked.len() == self.card.key().len()
    }
}

pub struct Sitting<'a> {
    pub id: String,
    pub short: bool,
    pub limit: Duration,
    pub entries: Vec<Entry<'a>>,
    pub at: usize,
    pub language: Language,
}

impl<'a> Sitting<'a> {
    /// A mock as it was left, less any question that the course no longer has.
    pub fn of(mock: &Mock, questions: &'a [Question]) -> Self {
        let by_id: HashMap<&str, &Question> = questions.iter().map(|it| (it.id.as_str(), it)).collect();
        let entry = |id: &String| {
            let (card, mark) = (Card::new(by_id.get(id.as_str())?, mock.paper.seed), mock.mark(id));
            Some(Entry {
                picked: mark.map(|mark| card.positions(&mark.chosen)).unwrap_or_default(),
                flagged: mark.is_some_and(|mark| mark.flagged),
                time: mark.map(|mark| mark.time).unwrap_or_default(),
                language: mark.map(|mark| mark.language).unwrap_or_default(),
                card,
            })
        };
        let entries: Vec<Entry> = mock.paper.questions.iter().filter_map(entry).collect();
        let (paper, at) = (&mock.paper, mock.at.min(entries.len().saturating_sub(1)));
        Self { id: paper.id.clone(), short: paper.short, limit: paper.limit, entries, at, language: mock.language }
    }

    pub fn answered(&self) -> usize {
        self.entries.iter().filter(|entry| entry.is_answered()).count()
    }

    /// Adds `spent` to the question on show and moves to `to`. Returns the event that keeps both.
    pub fn turn(&mut self, spent: Duration, to: usize) -> Event {
        let entry = &mut self.entries[self.at];
        (entry.time, entry.language, self.at) = (entry.time + spent, self.language, to);
        let mark = Mark {
            question: entry.card.question.id.clone(),
            chosen: entry.card.chosen(&entry.picked),
            flagged: entry.flagged,
            language: entry.language,
            time: entry.time,
        };
        Event::Mark { mock: self.id.clone(), mark, at: to }
    }

    /// The answers and the end, less what a write that was cut short, or another terminal, already recorded.
    pub fn hand_in(&self, history: &History) -> Vec<Event> {
        let recorded = super::Verdicts::of_round(history.answers(), &self.id);
        let tried = self.entries.iter().filter(|entry| !entry.picked.is_empty());
        let missing = tried.filter(|entry| recorded.on(entry.card.question).is_none());
        let answers = missing.map(|it| Event::Answer(it.card.answer(&it.picked, &self.id, it.language, it.time)));
        answers.chain([Event::HandIn { mock: self.id.clone() }]).collect()
    }
}
