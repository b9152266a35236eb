//! Which lessons go into a plan, and in what order.

use super::days::Days;
use super::{QUESTION_MINUTES, Work};
use crate::course::exam::lesson_for;
use crate::course::{Course, Lesson};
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
        let (mut lessons, mut known, mut minutes_today) = (Vec::new(), Vec::new(), 0);
        for Standing { lesson, parts, questions } in &standings {
            let minutes = |part| match part {
                Part::Reading => lesson.body().split_whitespace().count().div_ceil(WORDS_A_MINUTE).max(1) as u32,
                Part::Practice => PRACTICE_MINUTES,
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
            if readiness.is_some_and(|it| !tasks.is_empty() && tasks.iter().all(|task| it.knows(task))) {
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
                works,
            });
        }
        let no_data = readiness.is_none_or(|it| it.score().answered == 0);
        let beginner = readiness.and_then(|it| it.estimate).is_some_and(|estimate| estimate.expected < BEGINNER);
        Ok(Self { lessons, known, no_data, beginner, minutes_today })
    }

    /// Returns the lessons left out because they are known, and those left out for lack of time.
    pub fn book(mut self, days: &mut Days) -> (Vec<String>, Vec<String>) {
        let all_fit = self.lessons.iter().map(Candidate::minutes).sum::<u32>() <= days.room();
        let course_order = all_fit && (self.no_data || (self.beginner && days.len() >= DAYS_OF_A_LONG_PLAN));
        let mut order: Vec<usize> = (0..self.lessons.len()).collect();
        if !all_fit {
            // Short of time, more lessons read are worth more than fewer practised.
            for lesson in &mut self.lessons {
                lesson.works.retain(|(work, _)| !matches!(work, Work::Lesson { part: Part::Practice, .. }));
            }
        }
        let lessons = &self.lessons;
        if !course_order {
            // The weakest domain's best lesson, and any that is half done; then those that gain most, while they fit.
            order.sort_by(|&a, &b| lessons[b].gain.total_cmp(&lessons[a].gain));
            let first = order.iter().copied().min_by_key(|&at| lessons[at].rank);
            order.sort_by_key(|&at| (Some(at) != first, !lessons[at].begun));
            let mut room = days.room();
            order.retain(|&at| room.checked_sub(lessons[at].minutes()).map(|left| room = left).is_some());
            order.sort_by_key(|&at| (lessons[at].rank, !lessons[at].begun, at));
        }
        let (mut day, mut booked) = (0, vec![false; lessons.len()]);
        for at in order {
            if let Some(last) = days.book_in_turn(day, &lessons[at].works) {
                (day, booked[at]) = (last, true);
            }
        }
        let left_out = self.lessons.into_iter().zip(booked).filter(|(_, booked)| !booked);
        (self.known, left_out.map(|(lesson, _)| lesson.id).collect())
    }
}
