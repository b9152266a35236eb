//! What the student did: events, the store that keeps them, and the history that they add up to.

mod event;
mod format;
mod history;
mod store;

pub use event::{Answer, Chosen, Event, Language, Part, Round, State, StepState, new_id};
pub use history::History;
pub use store::Store;
