//! The real binary, run as a user would, in an emptied environment.

mod student;

#[allow(dead_code)]
mod terminal;

mod usage;

mod progress;

mod questions;

mod search;
