//! The pager.

use super::Ui;
use crate::source::Result;

pub struct Document<'a> {
    pub title: &'a str,
    pub markdown: &'a str,
    /// Where to open it, as a byte offset into the Markdown.
    pub start: usize,
    /// What Enter leads to at the end, such as "la práctica".
    pub next: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Left {
    Finished,
    Skipped,
    Quit { reached_end: bool },
}

pub fn read(ui: &mut Ui, document: &Document, _on_move: &mut dyn FnMut(usize)) -> Result<Left> {
    ui.markdown(document.markdown).map(|()| Left::Finished)
}
