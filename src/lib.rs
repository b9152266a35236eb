//! The library behind the `camino` binary. `ARCHITECTURE.md` is its map.

pub mod cli;

pub mod context;

pub mod course;

pub mod progress;

pub mod render;

pub mod source;

pub mod tokens;

pub mod study;

pub mod ui;
