use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use jiff::civil::Date;

use super::{Mark, Paper};

/// Microseconds since 1970, UTC.
pub type Moment = u64;

pub fn now() -> Moment {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as Moment
}

/// The parts of a lesson, in the order in which they are done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part {
    Reading,
    Practice,
    Questions,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Reading, Self::Practice, Self::Questions];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Pending,
    Started,
    Completed,
    Skipped,
}

impl State {
    /// Whether the course has yet to lead the student through it.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Pending | Self::Started)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepState {
    Done,
    /// The student says so; nothing checked it.
    Confirmed,
    Failed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub enum Language {
    #[default]
    #[serde(rename = "es")]
    Spanish,
    #[serde(rename = "en")]
    English,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Spanish, Self::English];

    pub fn name(self) -> &'static str {
        match self {
            Self::Spanish => "español",
            Self::English => "inglés",
        }
    }

    pub fn other(self) -> Self {
        if self == Self::Spanish { Self::English } else { Self::Spanish }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Part {
        lesson: String,
        part: Part,
        state: State,
    },
    /// The reading position.
    Place {
        lesson: String,
        offset: usize,
    },
    /// A practice folder that this store scaffolded. It means nothing on another machine.
    Folder {
        lesson: String,
        path: PathBuf,
    },
    Step {
        lesson: String,
        number: usize,
        state: StepState,
    },
    /// A pass through a lesson's questions begins or goes on.
    Round {
        lesson: String,
        round: Round,
    },
    Answer(Answer),
    /// What some exam questions are about, so that the history can be weighed without opening the bank.
    Topics(Vec<Topic>),
    /// A mock exam begins. Its answers are those whose round is its id, and come when it is handed in.
    Paper(Paper),
    Mark {
        mock: String,
        mark: Mark,
        /// The position in the paper that the student is now at.
        at: usize,
    },
    /// How much of a mock's time is gone.
    Clock {
        mock: String,
        used: Duration,
    },
    HandIn {
        mock: String,
    },
    /// `None` drops the plan.
    Goal(Option<Goal>),
    /// Answered questions that the course no longer has.
    Retired(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    pub question: String,
    pub family: String,
    pub task: String,
}

/// The day of the exam, and the time to study each day until then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub date: Date,
    pub minutes: u32,
}

/// One pass through a set of questions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub id: String,
    /// Decides the order of questions and options.
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub question: String,
    /// The id of the round it belongs to.
    pub round: String,
    pub chosen: Vec<Chosen>,
    /// The verdict that the student was given.
    pub correct: bool,
    pub language: Language,
    /// How long the question was on show.
    pub time: Duration,
}

/// An option, named in two ways: correcting its text keeps the first, and moving it keeps the second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chosen {
    /// Counted from 0 in the course's file, not on the screen.
    pub position: usize,
    /// Of its Spanish text.
    pub fingerprint: String,
}

/// An id that no other terminal or machine will make.
pub fn new_id() -> String {
    // The standard library keys its hasher with the system's randomness, which a clock-seeded generator is not.
    use std::hash::{BuildHasher, RandomState};
    format!("{:016x}", RandomState::new().hash_one(()))
}
