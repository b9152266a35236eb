//! What the student did: events, the store that keeps them, and the history that they add up to.

mod event;
mod exchange;
mod format;
mod history;
mod mock;
mod store;

pub use event::{Answer, Chosen, Event, Goal, Language, Moment, Part, Round, State, StepState, Topic, new_id, now};
pub use exchange::Export;
pub use history::History;
pub use mock::{Mark, Mock, Paper};
pub use store::Store;
