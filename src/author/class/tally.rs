//! Adding the students up, one at a time.

mod answers;

use std::cmp::Reverse;
use std::collections::HashSet;

use self::answers::Answers;
use super::report::{Lesson, Quiz, Report, SELF_REPORTED, Skipped, Step, Student};
use super::roster::Person;
use crate::course::{Course, Exam};
use crate::progress::{Event, Export, History, Part, State, StepState};
use crate::source::{Problem, Result};
use crate::study::Standing;

pub struct Tally {
    title: String,
    exam: Option<Exam>,
    /// The course is read once, and each student's states are written over these.
    standings: Vec<Standing>,
    lessons: Vec<Lesson>,
    quizzes: Vec<Quiz>,
    /// For each lesson.
    steps: Vec<Vec<Step>>,
    answers: Answers,
    students: Vec<Student>,
}

impl Tally {
    pub fn new(course: &Course) -> Result<Self> {
        let standings = Standing::all(course, &History::default())?;
        let lesson = |Standing { lesson, questions, .. }: &Standing| Lesson {
            id: lesson.id.clone(),
            title: lesson.title.clone(),
            questions: *questions,
            here: 0,
            completed: 0,
        };
        let steps = |Standing { lesson, .. }: &Standing| {
            let total = if course.has_exercise(&lesson.id) { lesson.outline().steps.len() } else { 0 };
            (1..=total).map(|number| Step { lesson: lesson.id.clone(), number, ..Step::default() }).collect()
        };
        let loose = Standing::loose_quizzes(course, &standings)?;
        let quiz = |id: &String| Ok(Quiz { id: id.clone(), questions: course.quiz_length(id)? });
        Ok(Self {
            quizzes: loose.iter().map(quiz).collect::<Result<_>>()?,
            title: course.manifest()?.title,
            exam: course.exam()?,
            lessons: standings.iter().map(lesson).collect(),
            steps: standings.iter().map(steps).collect(),
            answers: Answers::new(course.questions()?, &standings, &loose),
            students: Vec::new(),
            standings,
        })
    }

    /// Returns how many records could not be counted.
    pub fn add(&mut self, person: &Person, export: &Export) -> usize {
        let (mut failed, mut understood) = (HashSet::new(), 0);
        let history = export.history(|event| {
            understood += 1;
            if let Event::Step { lesson, number, state: StepState::Failed } = event {
                failed.insert((lesson.clone(), *number));
            }
        });
        let last_time = export.records.last().and_then(|record| i64::try_from(record.time).ok());
        let last_time = last_time.and_then(|time| jiff::Timestamp::from_microsecond(time).ok());
        let mut student = Student {
            name: person.name.clone(),
            id: person.id.clone(),
            files: person.submissions.iter().map(|submission| submission.file.path.display().to_string()).collect(),
            lesson: history.last().map(|(lesson, _)| lesson.to_owned()),
            last_day: last_time.map(|time| jiff::tz::TimeZone::system().to_datetime(time).date().to_string()),
            ..Student::default()
        };
        self.add_lessons(&history, &mut student);
        self.add_steps(&history, &failed, &mut student);
        self.answers.add(&history, &mut student);
        self.students.push(student);
        export.damaged + export.records.len() - understood
    }

    fn add_lessons(&mut self, history: &History, student: &mut Student) {
        let (mut done, mut parts) = (0, 0);
        for (standing, lesson) in self.standings.iter_mut().zip(&mut self.lessons) {
            for (part, state) in &mut standing.parts {
                *state = history.part(&lesson.id, *part);
                (done, parts) = (done + usize::from(*state == State::Completed), parts + 1);
            }
            let completed = usize::from(standing.state() == State::Completed);
            lesson.completed += completed;
            student.completed += completed;
            lesson.here += usize::from(student.lesson.as_ref() == Some(&lesson.id));
        }
        student.percent = (100 * done).checked_div(parts).unwrap_or(0);
    }

    fn add_steps(&mut self, history: &History, failed: &HashSet<(String, usize)>, student: &mut Student) {
        for (steps, lesson) in self.steps.iter_mut().zip(&self.lessons) {
            let practice = history.part(&lesson.id, Part::Practice);
            let untried = steps.iter().all(|step| history.step(&lesson.id, step.number).is_none());
            // Skipping an exercise without trying it is not getting stuck.
            if practice == State::Pending || (practice == State::Skipped && untried) {
                continue;
            }
            let mut stopped = false;
            for step in steps {
                let state = history.step(&lesson.id, step.number);
                student.checked_steps += usize::from(state == Some(StepState::Done));
                student.confirmed_steps += usize::from(state == Some(StepState::Confirmed));
                if !stopped {
                    stopped = practice != State::Completed && state.is_none_or(|state| state == StepState::Failed);
                    step.reached += 1;
                    step.stuck += usize::from(stopped);
                    step.failed += usize::from(failed.contains(&(lesson.id.clone(), step.number)));
                }
            }
        }
    }

    pub fn finish(self, skipped: &[Problem], mut notices: Vec<String>) -> Report {
        let mut steps: Vec<Step> =
            self.steps.into_iter().flatten().filter(|step| step.stuck + step.failed > 0).collect();
        steps.sort_by_key(|step| Reverse((step.stuck, step.failed)));
        notices.extend(self.answers.notice());
        let (tasks, questions) = self.answers.finish(self.exam.as_ref());
        let skipped = skipped.iter().map(|problem| Skipped {
            path: problem.path.clone().unwrap_or_default().display().to_string(),
            line: problem.line,
            reason: Problem { path: None, line: None, ..problem.clone() }.to_string(),
        });
        Report {
            course: self.title,
            caveat: SELF_REPORTED,
            students: self.students,
            lessons: self.lessons,
            quizzes: self.quizzes,
            tasks,
            questions,
            steps,
            skipped: skipped.collect(),
            notices,
        }
    }
}
