//! When each answered question is to be asked again, by FSRS with its default parameters.

use std::collections::{HashMap, HashSet};

use fsrs::{FSRS, FSRSItem, FSRSReview};

use super::{Calendar, Day, exposure};
use crate::course::{Course, Question};
use crate::progress::History;
use crate::source::Result;

/// A question comes back when the chance of remembering it falls to this.
const RETENTION: f32 = 0.9;
const AGAIN: u32 = 1;
const GOOD: u32 = 3;

/// Each question's id with its day, soonest first. Those of a mock that is under way are left out.
pub struct Schedule<'a>(Vec<(Day, &'a str)>);

impl<'a> Schedule<'a> {
    pub fn of(history: &'a History, calendar: &Calendar) -> Self {
        let mut reviews: HashMap<&str, (Day, Vec<FSRSReview>)> = HashMap::new();
        for (moment, answer) in history.dated_answers() {
            let (day, rating) = (calendar.day(moment), if answer.correct { GOOD } else { AGAIN });
            let (last, known) = reviews.entry(&answer.question).or_insert((day, Vec::new()));
            let delta_t = (day.0 - last.0).max(0) as u32;
            // Getting it right minutes after seeing the key says nothing of memory; missing it does.
            if delta_t > 0 || known.last().is_none_or(|before| rating < before.rating) {
                known.push(FSRSReview { rating, delta_t });
                *last = day;
            }
        }
        let under_way = exposure::under_way(history);
        reviews.retain(|id, _| history.topic(id).is_none_or(|topic| !under_way.contains(topic.family.as_str())));
        let model = FSRS::default();
        let due = |(id, (last, reviews)): (&'a str, (Day, Vec<FSRSReview>))| {
            // A miss always comes back the next day.
            let remembered = reviews.last().is_some_and(|review| review.rating == GOOD);
            let memory = model.memory_state(FSRSItem { reviews }, None).ok().filter(|_| remembered);
            let days = memory.map_or(1.0, |memory| model.next_interval(Some(memory.stability), RETENTION, GOOD));
            (Day(last.0 + days.round().max(1.0) as i64), id)
        };
        let mut schedule: Vec<_> = reviews.into_iter().map(due).collect();
        schedule.sort_unstable();
        Self(schedule)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&str) -> bool) {
        self.0.retain(|(_, id)| keep(id));
    }

    /// The most overdue first.
    pub fn due(&self, today: Day) -> impl Iterator<Item = &'a str> {
        self.0.iter().take_while(move |(day, _)| *day <= today).map(|&(_, id)| id)
    }

    /// How many of those due the course has today. Its quizzes are read only if the `bank` lacks some.
    pub fn due_in(&self, course: &Course, bank: &[Question], today: Day) -> Result<usize> {
        let mut missing: HashSet<&str> = self.due(today).collect();
        let due = missing.len();
        bank.iter().for_each(|question| _ = missing.remove(question.id.as_str()));
        if !missing.is_empty() {
            course.read_quizzes()?.questions.iter().for_each(|question| _ = missing.remove(question.id.as_str()));
        }
        Ok(due - missing.len())
    }

    /// The next day after `today` with something due, and how much.
    pub fn next(&self, today: Day) -> Option<(Day, usize)> {
        let &(next, _) = self.0.iter().find(|(day, _)| *day > today)?;
        Some((next, self.0.iter().filter(|(day, _)| *day == next).count()))
    }
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;

    use super::*;
    use crate::progress::{Answer, Event};

    /// The day on which a question is due after these answers, each a day and a verdict.
    fn due_after(answers: &[(u64, bool)]) -> i64 {
        let mut history = History::default();
        for &(day, correct) in answers {
            let (language, time) = Default::default();
            let answer = Answer { question: "p".into(), round: "r".into(), chosen: vec![], correct, language, time };
            history.apply_at(Event::Answer(answer), (day * 24 + 12) * 3_600_000_000);
        }
        Schedule::of(&history, &Calendar::new(TimeZone::UTC, 0)).0[0].0.0
    }

    #[test]
    fn right_answers_space_it_out_and_a_miss_brings_it_back_tomorrow() {
        assert_eq!(due_after(&[(0, true)]), 2);
        assert_eq!(due_after(&[(0, true), (2, true)]), 2 + 11);
        assert_eq!(due_after(&[(0, true), (2, true), (13, true)]), 13 + 46);
        assert_eq!(due_after(&[(0, true), (2, true), (13, true), (59, false)]), 60);
    }

    #[test]
    fn repeating_on_the_same_day_can_only_bring_it_forward() {
        assert_eq!(due_after(&[(0, true); 20]), 2);
        assert_eq!(due_after(&[(0, false), (0, true), (0, true)]), 1);
        assert_eq!(due_after(&[(0, true), (0, false)]), 1);
    }
}
