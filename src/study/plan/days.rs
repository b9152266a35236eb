//! The minutes of each day, and the work that takes them. No day is ever given more than it has.

use super::{Item, QUESTION_MINUTES, Work};
use crate::progress::Goal;
use crate::study::Day;

/// A shorter piece of something long is not worth starting, or leaving for another day.
const LEAST_PIECE: u32 = 5;

#[derive(Clone)]
pub(super) struct Days {
    today: Day,
    rooms: Vec<u32>,
    items: Vec<Vec<Item>>,
}

impl Days {
    pub fn new(today: Day, goal: Goal, done_today: u32) -> Self {
        let count = (Day::of(goal.date).0 - today.0).max(0) as usize;
        let rooms = (0..count).map(|day| goal.minutes.saturating_sub(if day == 0 { done_today } else { 0 }));
        Self { today, rooms: rooms.collect(), items: vec![Vec::new(); count] }
    }

    pub fn len(&self) -> usize {
        self.rooms.len()
    }

    pub fn room(&self) -> u32 {
        self.rooms.iter().fold(0, |sum, &room| sum.saturating_add(room))
    }

    /// Whether a day is in the second half of a plan that was made on `set`.
    pub fn is_late(&self, day: usize, set: Day) -> bool {
        self.today.0 + day as i64 - set.0 >= self.len() as i64 - day as i64
    }

    fn book(&mut self, day: usize, work: &Work, minutes: u32, unfinished: bool) {
        self.rooms[day] -= minutes;
        self.items[day].push(Item { work: work.clone(), minutes, unfinished });
    }

    /// As many whole questions as fit in `most` minutes of one day.
    pub fn book_questions(&mut self, day: usize, work: Work, most: u32) {
        let minutes = self.rooms.get(day).map_or(0, |&room| room.min(most)) / QUESTION_MINUTES * QUESTION_MINUTES;
        let least = if work == Work::Review { QUESTION_MINUTES } else { LEAST_PIECE };
        if minutes >= least {
            self.book(day, &work, minutes, false);
        }
    }

    /// As soon as possible, over several days if need be. What has no room is left out.
    pub fn book_from_today(&mut self, work: Work, minutes: u32) {
        for (day, minutes, unfinished) in self.pieces(0, minutes).0 {
            self.book(day, &work, minutes, unfinished);
        }
    }

    /// Books all of some works, one after another from `first` on, or none. Returns the day of the last.
    pub fn book_in_turn(&mut self, mut first: usize, works: &[(Work, u32)]) -> Option<usize> {
        let before = (self.rooms.clone(), self.items.iter().map(Vec::len).collect::<Vec<_>>());
        for (work, minutes) in works {
            let (pieces, fits) = self.pieces(first, *minutes);
            if !fits {
                self.rooms = before.0;
                self.items.iter_mut().zip(before.1).for_each(|(items, length)| items.truncate(length));
                return None;
            }
            for (day, minutes, unfinished) in pieces {
                self.book(day, work, minutes, unfinished);
                first = day;
            }
        }
        Some(first)
    }

    /// The day, minutes and whether more follows, of each piece; and whether they make the whole.
    fn pieces(&self, first: usize, mut left: u32) -> (Vec<(usize, u32, bool)>, bool) {
        let mut pieces = Vec::new();
        for (day, &room) in self.rooms.iter().enumerate().skip(first) {
            let piece = if room >= left { left } else { room.min(left.saturating_sub(LEAST_PIECE)) };
            if left > 0 && piece >= left.min(LEAST_PIECE) {
                left -= piece;
                pieces.push((day, piece, left > 0));
            }
        }
        (pieces, left == 0)
    }

    /// So that it ends on day `last`, or as soon after as there is room. Returns the day on which it starts.
    pub fn book_ending(&mut self, last: usize, work: Work, minutes: u32) -> usize {
        let fits = |&day: &usize| self.rooms[..=day].iter().map(|&room| u64::from(room)).sum::<u64>() >= minutes.into();
        let (mut start, mut left) = ((last..self.len()).find(fits).unwrap_or(last), minutes);
        for day in (0..=start).rev() {
            let piece = self.rooms[day].min(left);
            if piece > 0 {
                self.book(day, &work, piece, left < minutes);
                (start, left) = (day, left - piece);
            }
        }
        start
    }

    /// In each day: the placement test, lessons, practice, and a mock last.
    pub fn finish(mut self) -> Vec<(Day, Vec<Item>)> {
        for items in &mut self.items {
            items.sort_by_key(|item| match item.work {
                Work::Placement => 0,
                Work::Lesson { .. } => 1,
                Work::Drill { .. } => 2,
                Work::Review => 3,
                Work::Mock { english } => 4 + u8::from(english),
            });
        }
        (self.today.0..).map(Day).zip(self.items).collect()
    }
}
