//! Where the student stands, what comes next, and how answers are graded. It reads neither the clock nor the store.

mod card;
mod path;
mod score;
mod standing;

pub use card::{Card, letter};
pub use path::{next, open_round};
pub use score::{Score, Verdicts};
pub use standing::Standing;
