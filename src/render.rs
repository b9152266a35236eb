//! Markdown to styled lines of a given width. It does no I/O and does not know whether a terminal exists.

mod line;

pub use line::{Color, Line, Style};
