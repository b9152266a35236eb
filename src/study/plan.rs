//! Each day's work until the exam. It is worked out afresh from the history, so a missed day needs no repair.

mod days;
mod lessons;

use self::days::Days;
use super::{Calendar, Day, Readiness};
use crate::course::{Course, Exam};
use crate::progress::{Goal, History, Moment, Part};
use crate::source::Result;

/// To answer a question and read why.
const QUESTION_MINUTES: u32 = 2;
const MOCKS: u32 = 2;
/// Mocks are planned only if they leave this much for studying.
const STUDY_MINUTES_A_MOCK: u32 = 30;
const DRILL_MINUTES: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Work {
    Placement,
    Mock { english: bool },
    Review,
    Lesson { id: String, title: String, part: Part },
    Drill { domain: String, english: bool },
}

#[derive(Clone, Debug)]
pub struct Item {
    pub work: Work,
    pub minutes: u32,
    /// It does not fit in the day, and goes on in a later one.
    pub unfinished: bool,
}

impl Item {
    /// Of a review or a drill.
    pub fn questions(&self) -> usize {
        (self.minutes / QUESTION_MINUTES) as usize
    }
}

pub struct Plan {
    pub goal: Goal,
    /// From today to the eve of the exam, with what is still to do.
    pub days: Vec<(Day, Vec<Item>)>,
    pub minutes_done_today: u32,
    /// How many of the mocks that are still wanted have no room.
    pub mocks_left_out: u32,
    /// Lessons left out because the student has shown that they know them, and for lack of time.
    pub known: Vec<String>,
    pub no_time: Vec<String>,
}

impl Plan {
    /// `None` without a goal. `due` is how many questions wait for review. It opens no question of the bank.
    pub fn of(course: &Course, history: &History, calendar: &Calendar, due: usize) -> Result<Option<Self>> {
        let Some((goal, set)) = history.goal() else { return Ok(None) };
        let has_questions = !(course.bank_paths()?.is_empty() && course.quiz_names()?.is_empty());
        let exam = course.exam()?.filter(|_| has_questions);
        let readiness = exam.as_ref().map(|exam| Readiness::of(exam, history));
        let candidates = lessons::Candidates::of(course, history, calendar, readiness.as_ref())?;
        let (mock_minutes, question_minutes) = minutes_today(history, calendar);
        let minutes_done_today = mock_minutes + question_minutes + candidates.minutes_today;
        let mut days = Days::new(calendar.today, goal, minutes_done_today);
        let mut mocks_left_out = 0;
        if let (Some(exam), Some(readiness)) = (&exam, &readiness) {
            mocks_left_out = book_mocks(&mut days, exam, history, goal, (set, calendar.day(set)));
            book_placement(&mut days, exam, history, readiness);
        }
        // Today's reviews are known. Later days keep a fifth of their time, as there will be some.
        days.book_questions(0, Work::Review, (due as u32 * QUESTION_MINUTES).min(goal.minutes / 3));
        for day in (1..days.len()).filter(|_| has_questions) {
            days.book_questions(day, Work::Review, goal.minutes / 5);
        }
        let (known, no_time) = candidates.book(&mut days);
        if let (Some(exam), Some(readiness)) = (&exam, &readiness) {
            let weakest = readiness.weakest_first();
            // The weaker half of the domains, in turn.
            for (day, (domain, _)) in (0..days.len()).zip(weakest[..weakest.len().div_ceil(2)].iter().cycle()) {
                let english = exam.in_english && days.is_late(day, calendar.day(set));
                let minutes = DRILL_MINUTES.saturating_sub(if day == 0 { question_minutes } else { 0 });
                days.book_questions(day, Work::Drill { domain: domain.id.clone(), english }, minutes);
            }
        }
        Ok(Some(Self { goal, days: days.finish(), minutes_done_today, mocks_left_out, known, no_time }))
    }

    pub fn today(&self) -> &[Item] {
        self.days.first().map_or(&[], |(_, items)| items)
    }
}

/// In mocks, by their clock, and in other questions, at the usual pace.
fn minutes_today(history: &History, calendar: &Calendar) -> (u32, u32) {
    let mocks = history.mocks().iter().map(|mock| mock.used() - mock.used_while(|at| !calendar.is_today(at)));
    let today = history.dated_answers().rev().take_while(|&(moment, _)| calendar.day(moment) >= calendar.today);
    let loose = today.filter(|(_, answer)| history.mocks().iter().all(|mock| mock.paper.id != answer.round));
    (mocks.map(|used| (used.as_secs() / 60) as u32).sum(), loose.count() as u32 * QUESTION_MINUTES)
}

fn minutes_left(history: &History, short: bool) -> Option<u32> {
    history.open_mock(short).map(|mock| (mock.paper.limit - mock.used()).as_secs().div_ceil(60).max(1) as u32)
}

/// One half-way and one at the end, in English if the exam is. Returns how many have no room.
fn book_mocks(days: &mut Days, exam: &Exam, history: &History, goal: Goal, (set, set_day): (Moment, Day)) -> u32 {
    let sat = history.mocks().iter().filter(|mock| !mock.paper.short && mock.handed_in.is_some_and(|at| at >= set));
    let mut done = sat.count() as u32;
    if let Some(minutes) = minutes_left(history, false) {
        days.book_from_today(Work::Mock { english: false }, minutes);
        done += 1;
    }
    // By all the time that there was, so that a mock does not drop out as the lessons before it use theirs.
    let whole = (Day::of(goal.date).0 - set_day.0).max(0) as u64 * u64::from(goal.minutes);
    let affordable = (whole / (u64::from(exam.minutes) + u64::from(STUDY_MINUTES_A_MOCK))).min(MOCKS.into()) as u32;
    let count = affordable.saturating_sub(done).min(days.room() / exam.minutes);
    if count > 0 {
        // The eve is left for going over the misses, if that leaves days to study before each mock.
        let spare_eve = days.len() >= 5 && days.room() >= count * exam.minutes + (count + 2) * goal.minutes;
        let last = days.len() - 1 - usize::from(spare_eve);
        let first_day = days.book_ending(last, Work::Mock { english: exam.in_english }, exam.minutes);
        if count > 1 {
            let middle = (0..days.len()).find(|&day| days.is_late(day + 1, set_day)).unwrap_or(0);
            days.book_ending(middle.min(first_day), Work::Mock { english: false }, exam.minutes);
        }
    }
    MOCKS.saturating_sub(done + count)
}

/// First of all, if nothing is known of the student and it leaves at least as long to act on it.
fn book_placement(days: &mut Days, exam: &Exam, history: &History, readiness: &Readiness) {
    let minutes = (exam.minutes as usize * exam.tasks().count()).div_ceil(exam.questions) as u32;
    let wanted = readiness.estimate.is_none() && history.mocks().is_empty() && days.room() / 2 >= minutes;
    if let Some(minutes) = minutes_left(history, true).or(wanted.then_some(minutes)) {
        days.book_from_today(Work::Placement, minutes);
    }
}
