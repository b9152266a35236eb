//! The library behind the `camino` binary. `ARCHITECTURE.md` is its map.

pub mod author;

pub mod cli;

pub mod context;

pub mod course;

pub mod lab;

pub mod practice;

pub mod process;

pub mod progress;

pub mod render;

pub mod resume;

pub mod source;

pub mod tokens;

pub mod study;

pub mod ui;
