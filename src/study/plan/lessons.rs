//! Which lessons go into a plan, and in what order.

use super::days::Days;
use super::{QUESTION_MINUTES, Work};
use crate::course::exam::lesson_for;
use crate::course::{Audience, Course, Lesson};
use crate::progress::{History, Part};
use crate::source::Result;
use crate::study::{Calendar, Readiness, Standing};

const WORDS_A_MINUTE: usize = 150;
const PRACTICE_MINUTES: u32 = 15;
/// Of a task's gain, for a lesson that touches the task but is not the one that teaches it.
const SIDE_SHARE: f64 = 0.25;
/// Below this expected percent, a student with time for everything is best served by the course's own order.
const BEGINNER: usize = 40;
const DAYS_OF_A_LONG_PLAN: usize = 21;

struct Candidate {
    id: String,
    /// The parts still to do.
    works: Vec<(Work, u32)>,
    gain: f64,
    /// Of its domain, weakest first; last for a lesson outside the exam.
    rank: usize,
    begun: bool,
    for_everyone: bool,
    project: bool,
}

impl Candidate {
    fn minutes(&self) -> u32 {
        self.works.iter().map(|(_, minutes)| minutes).sum()
    }
}

pub(super) struct Candidates {
    lessons: Vec<Candidate>,
    known: Vec<String>,
    /// With no sign of where the student is weak, and for a beginner.
    no_data: bool,
    beginner: bool,
    /// Of the readings and exercises completed today.
    pub minutes_today: u32,
}

impl Candidates {
    pub fn of(course: &Course, history: &History, calendar: &Calendar, readiness: Option<&Readiness>) -> Result<Self> {
        let standings = Standing::all(course, history)?;
        let all: Vec<Lesson> = standings.iter().map(|standing| standing.lesson.clone()).collect();
        let weakest = readiness.map(Readiness::weakest_first).unwrap_or_default();
        let rank = |task: &str| weakest.iter().position(|(domain, _)| domain.tasks.iter().any(|it| it.id == task));
        let expected = readiness.and_then(|it| it.estimate).map(|estimate| estimate.expected);
        let beginner = expected.is_some_and(|expected| expected < BEGINNER);
        let (mut lessons, mut known, mut minutes_today) = (Vec::new(), Vec::new(), 0);
        for Standing { lesson, parts, questions } in &standings {
            let minutes = |part| match part {
                Part::Reading => lesson.body().split_whitespace().count().div_ceil(WORDS_A_MINUTE).max(1) as u32,
                Part::Practice => lesson.project_minutes.map_or(PRACTICE_MINUTES, u32::from),
                Part::Questions => *questions as u32 * QUESTION_MINUTES,
            };
            let today = |&part: &Part| history.completed_at(&lesson.id, part).is_some_and(|at| calendar.is_today(at));
            minutes_today += [Part::Reading, Part::Practice].into_iter().filter(today).map(minutes).sum::<u32>();
            let work =
                |part| (Work::Lesson { id: lesson.id.clone(), title: lesson.title.clone(), part }, minutes(part));
            let works: Vec<_> =
                parts.iter().filter(|(_, state)| state.is_open()).map(|&(part, _)| work(part)).collect();
            if works.is_empty() || lesson.optional {
                continue;
            }
            let mut tasks: Vec<&str> = [&lesson.id].into_iter().chain(&lesson.tasks).map(String::as_str).collect();
            tasks.retain(|task| rank(task).is_some());
            tasks.dedup();
            let too_basic = lesson.audience == Some(Audience::Beginners) && expected.is_some() && !beginner;
            if too_basic || readiness.is_some_and(|it| !tasks.is_empty() && tasks.iter().all(|task| it.knows(task))) {
                known.push(lesson.id.clone());
                continue;
            }
            let teaches = |task: &str| lesson_for(&all, task).is_some_and(|teacher| teacher.id == lesson.id);
            let gain =
                |task: &&str| readiness.map_or(0.0, |it| it.gain(task)) * if teaches(task) { 1.0 } else { SIDE_SHARE };
            lessons.push(Candidate {
                id: lesson.id.clone(),
                gain: tasks.iter().map(gain).sum(),
                rank: tasks
                    .iter()
                    .filter(|task| teaches(task))
                    .filter_map(|task| rank(task))
                    .min()
                    .unwrap_or(usize::MAX),
                begun: works.len() < parts.len(),
                for_everyone: lesson.audience == Some(Audience::Everyone),
                project: lesson.project_minutes.is_some(),
                works,
            });
        }
        let no_data = readiness.is_none_or(|it| it.score().answered == 0);
        Ok(Self { lessons, known, no_data, beginner, minutes_today })
    }

    /// Returns the lessons left out because they are known, and those left out for lack of time.
    pub fn book(mut self, days: &mut Days) -> (Vec<String>, Vec<String>) {
        let all_fit = self.lessons.iter().map(Candidate::minutes).sum::<u32>() <= days.room();
        let course_order = all_fit && (self.no_data || (self.beginner && days.len() >= DAYS_OF_A_LONG_PLAN));
        let mut order: Vec<usize> = (0..self.lessons.len()).collect();
        if !all_fit {
            // Short of time, more lessons read are worth more than fewer practised.
            for lesson in self.lessons.iter_mut().filter(|lesson| !lesson.project) {
                lesson.works.retain(|(work, _)| !matches!(work, Work::Lesson { part: Part::Practice, .. }));
            }
        }
        let lessons = &self.lessons;
        if !course_order {
            // The weakest domain's best lesson, any that is half done, those for everyone; then by gain for the time.
            let worth = |at: usize| lessons[at].gain / f64::from(lessons[at].minutes().max(1));
            order.sort_by(|&a, &b| worth(b).total_cmp(&worth(a)));
            let first = order.iter().copied().min_by_key(|&at| lessons[at].rank);
            order.sort_by_key(|&at| (Some(at) != first, !lessons[at].begun, !lessons[at].for_everyone));
            let mut room = days.room();
            order.retain(|&at| room.checked_sub(lessons[at].minutes()).map(|left| room = left).is_some());
            // The end of a day may be too short to use: what that costs comes off the least useful lessons.
            let counts: Vec<usize> = (1..=order.len()).collect();
            let in_turn = |count: usize| {
                let mut chosen = order[..count].to_vec();
                chosen.sort_by_key(|&at| (lessons[at].rank, !lessons[at].begun, at));
                chosen
            };
            let fit = |&count: &usize| book_each(&mut days.clone(), lessons, &in_turn(count)).len() == count;
            order = in_turn(counts.partition_point(fit));
        }
        let mut booked = vec![false; lessons.len()];
        book_each(days, lessons, &order).into_iter().for_each(|at| booked[at] = true);
        let left_out = self.lessons.into_iter().zip(booked).filter(|(_, booked)| !booked);
        (self.known, left_out.map(|(lesson, _)| lesson.id).collect())
    }
}

/// Returns those of `order` that had room.
fn book_each(days: &mut Days, lessons: &[Candidate], order: &[usize]) -> Vec<usize> {
    let mut day = 0;
    let mut book = |at: usize| days.book_in_turn(day, &lessons[at].works).map(|last| day = last).is_some();
    order.iter().copied().filter(|&at| book(at)).collect()
}
