//! The real binary, run as a user would, in an emptied environment.

#[cfg(unix)]
mod shared_context;

mod banks;

mod shared_banks;

mod class;

#[cfg(target_os = "linux")]
mod faults;

mod fuzz;

#[cfg(target_os = "linux")]
mod limits;

mod stored;

#[cfg(unix)]
mod completions;
mod diagnosis;

mod exchange;

mod glossary;

mod hooks;

mod author_new;

mod author_review;
mod context;

mod read;

mod shared_markdown;

mod shared_tokens;

mod student;

mod terminal;

mod exercises;

#[cfg(unix)]
mod lab;
#[cfg(target_os = "linux")]
mod real;

mod one_window;

mod own_course;

mod practice;

mod usage;

mod progress;

mod questions;

mod bank;

mod mock;

mod papers;

mod readiness;

mod study;

mod search;
