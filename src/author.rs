//! What instructors use: the course lint, new courses, question formats and the class report.

mod citation;

pub mod class;

pub mod formats;

pub mod guess;

pub mod lint;

pub mod scaffold;

pub mod schema;

pub mod spreadsheet;

pub mod verify;
