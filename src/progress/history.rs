use std::collections::HashMap;
use std::path::PathBuf;

use super::{Answer, Event, Goal, Mock, Moment, Part, Round, State, StepState, Topic, now};

/// What a student's events add up to.
#[derive(Debug, Default)]
pub struct History {
    lessons: HashMap<String, LessonHistory>,
    last: Option<(String, Part)>,
    answers: Vec<Answer>,
    /// When each answer was given.
    moments: Vec<Moment>,
    topics: HashMap<String, Topic>,
    mocks: Vec<Mock>,
    goal: (Option<Goal>, Moment),
    /// When each question was last found to be gone from the course.
    retired: HashMap<String, Moment>,
    pub(super) damaged: usize,
}

#[derive(Debug, Default)]
struct LessonHistory {
    parts: [State; Part::ALL.len()],
    completed: [Option<Moment>; Part::ALL.len()],
    place: usize,
    folders: Vec<PathBuf>,
    steps: HashMap<usize, StepState>,
    round: Option<Round>,
}

impl History {
    /// Takes in an event that has just happened.
    pub fn apply(&mut self, event: Event) {
        self.apply_at(event, now());
    }

    /// Takes in the next event. Those of mocks and plans add up to the same in any order, as two computers give them.
    pub fn apply_at(&mut self, event: Event, moment: Moment) {
        match event {
            Event::Part { lesson, part, state } => {
                let history = self.work_on(lesson, part);
                if history.parts[part as usize] != State::Completed {
                    history.parts[part as usize] = state;
                    history.completed[part as usize] = (state == State::Completed).then_some(moment);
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
            Event::Answer(answer) => {
                self.answers.push(answer);
                self.moments.push(moment);
            }
            Event::Topics(topics) => self.topics.extend(topics.into_iter().map(|it| (it.question.clone(), it))),
            Event::Paper(paper) => self.mock_named(&paper.id).begin(paper, moment),
            Event::Mark { mock, mark, at } => self.mock_named(&mock).note(mark, at, moment),
            Event::Clock { mock, used } => self.mock_named(&mock).tick(used, moment),
            Event::HandIn { mock } => self.mock_named(&mock).hand_in(moment),
            Event::Goal(goal) if moment >= self.goal.1 => self.goal = (goal, moment),
            Event::Goal(_) => {}
            Event::Retired(questions) => {
                for question in questions {
                    let latest = self.retired.entry(question).or_default();
                    *latest = moment.max(*latest);
                }
            }
        }
    }

    /// Puts in order of time what a merge of two logs may have left out of it.
    pub(super) fn settle(&mut self) {
        self.mocks.retain(|mock| !mock.paper.questions.is_empty());
        self.mocks.sort_by_key(|mock| mock.started);
        if !self.moments.is_sorted() {
            let mut dated: Vec<_> = self.moments.drain(..).zip(self.answers.drain(..)).collect();
            dated.sort_by_key(|&(moment, _)| moment);
            (self.moments, self.answers) = dated.into_iter().unzip();
        }
        // A later answer shows that a retired question came back.
        for (moment, answer) in self.moments.iter().zip(&self.answers) {
            if self.retired.get(&answer.question).is_some_and(|retired| moment > retired) {
                self.retired.remove(&answer.question);
            }
        }
    }

    fn mock_named(&mut self, id: &str) -> &mut Mock {
        let known = self.mocks.iter().rposition(|mock| mock.paper.id == id);
        let at = known.unwrap_or_else(|| {
            self.mocks.push(Mock::named(id));
            self.mocks.len() - 1
        });
        &mut self.mocks[at]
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
        self.lessons.is_empty() && self.answers.is_empty() && self.mocks.is_empty() && self.goal.0.is_none()
    }

    /// Once completed, always completed.
    pub fn part(&self, lesson: &str, part: Part) -> State {
        self.lessons.get(lesson).map_or(State::Pending, |history| history.parts[part as usize])
    }

    pub fn completed_at(&self, lesson: &str, part: Part) -> Option<Moment> {
        self.lessons.get(lesson)?.completed[part as usize]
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

    /// [`Self::answers`], each with when it was given.
    pub fn dated_answers(&self) -> impl DoubleEndedIterator<Item = (Moment, &Answer)> {
        self.moments.iter().copied().zip(&self.answers)
    }

    /// Only exam questions have one.
    pub fn topic(&self, question: &str) -> Option<&Topic> {
        self.topics.get(question)
    }

    /// Every mock ever begun, oldest first.
    pub fn mocks(&self) -> &[Mock] {
        &self.mocks
    }

    /// The mock, or the placement test, that is waiting to be finished. Beginning another one drops it.
    pub fn open_mock(&self, short: bool) -> Option<&Mock> {
        self.mocks.iter().rfind(|mock| mock.paper.short == short).filter(|mock| mock.handed_in.is_none())
    }

    /// The goal in force, and when it was set.
    pub fn goal(&self) -> Option<(Goal, Moment)> {
        Some((self.goal.0?, self.goal.1))
    }

    pub fn is_retired(&self, question: &str) -> bool {
        self.retired.contains_key(question)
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
