//! Where the student stands and what comes next. It reads neither the clock nor the store.

mod path;

pub use path::{lesson_state, next, parts};
