use std::collections::HashMap;
use std::path::PathBuf;

use super::{Answer, Event, Part, Round, State, StepState};

/// What a student's events add up to.
#[derive(Debug, Default)]
pub struct History {
    lessons: HashMap<String, LessonHistory>,
    last: Option<(String, Part)>,
    answers: Vec<Answer>,
    pub(super) damaged: usize,
}

#[derive(Debug, Default)]
struct LessonHistory {
    parts: [State; Part::ALL.len()],
    place: usize,
    folders: Vec<PathBuf>,
    steps: HashMap<usize, StepState>,
    round: Option<Round>,
}

impl History {
    /// Takes in the next event.
    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Part { lesson, part, state } => {
                let known = &mut self.work_on(lesson, part).parts[part as usize];
                if *known != State::Completed {
                    *known = state;
                }
            }
            Event::Place { lesson, offset } => self.work_on(lesson, Part::Reading).place = offset,
            Event::Folder { lesson, path } => {
                let folders = &mut self.work_on(lesson, Part::Practice).folders;
                folders.retain(|known| *known != path);
                folders.insert(0, path);
            }
            Event::Step { lesson, number, state } => {
                self.work_on(lesson, Part::Practice).steps.insert(number, state);
            }
            Event::Round { lesson, round } => self.work_on(lesson, Part::Questions).round = Some(round),
            Event::Answer(answer) => self.answers.push(answer),
        }
    }

    fn work_on(&mut self, lesson: String, part: Part) -> &mut LessonHistory {
        self.last = Some((lesson.clone(), part));
        let history = self.lessons.entry(lesson).or_default();
        if history.parts[part as usize] == State::Pending {
            history.parts[part as usize] = State::Started;
        }
        history
    }

    pub fn is_empty(&self) -> bool {
        self.lessons.is_empty() && self.answers.is_empty()
    }

    /// Once completed, always completed.
    pub fn part(&self, lesson: &str, part: Part) -> State {
        self.lessons.get(lesson).map_or(State::Pending, |history| history.parts[part as usize])
    }

    /// Where the reading stopped.
    pub fn place(&self, lesson: &str) -> usize {
        self.lessons.get(lesson).map_or(0, |history| history.place)
    }

    /// The practice folders that this store scaffolded, latest first.
    pub fn folders(&self, lesson: &str) -> &[PathBuf] {
        self.lessons.get(lesson).map_or(&[], |history| &history.folders)
    }

    /// The latest verdict on a step.
    pub fn step(&self, lesson: &str, number: usize) -> Option<StepState> {
        self.lessons.get(lesson)?.steps.get(&number).copied()
    }

    /// The latest pass through a lesson's questions, finished or not.
    pub fn round(&self, lesson: &str) -> Option<&Round> {
        self.lessons.get(lesson)?.round.as_ref()
    }

    /// The lesson and part last worked on.
    pub fn last(&self) -> Option<(&str, Part)> {
        self.last.as_ref().map(|(lesson, part)| (lesson.as_str(), *part))
    }

    /// Every answer ever given, oldest first.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// How many records could not be read.
    pub fn damaged(&self) -> usize {
        self.damaged
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(states: &[State]) -> State {
        let mut history = History::default();
        for &state in states {
            history.apply(Event::Part { lesson: "1".into(), part: Part::Reading, state });
            history.apply(Event::Place { lesson: "1".into(), offset: 0 });
        }
        history.part("1", Part::Reading)
    }

    #[test]
    fn skipping_can_be_undone_and_completing_cannot() {
        assert_eq!(after(&[State::Started, State::Skipped]), State::Skipped);
        assert_eq!(after(&[State::Skipped, State::Started]), State::Started);
        assert_eq!(after(&[State::Completed, State::Started, State::Skipped]), State::Completed);
    }

    #[test]
    fn folders_come_latest_first_and_once() {
        let mut history = History::default();
        for path in ["a", "b", "a"] {
            history.apply(Event::Folder { lesson: "1".into(), path: path.into() });
        }
        assert_eq!(history.folders("1"), ["a", "b"].map(PathBuf::from));
    }
}
