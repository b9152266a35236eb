//! Where the student stands, what comes next, and how answers are graded. It reads neither the clock nor the store.

mod card;
mod path;
mod score;

pub use card::{Card, letter};
pub use path::{lesson_state, next, open_round, parts};
pub use score::{Score, Verdicts};
