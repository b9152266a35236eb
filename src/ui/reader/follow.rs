//! The pager on a document that someone is editing. It polls, which sees every way of saving on every kind of drive.

use std::time::Duration;

use super::{Document, Reader};
use crate::source::{Result, markdown};
use crate::ui::Ui;
use crate::ui::screen::{Input, Screen};

const POLL: Duration = Duration::from_millis(200);

#[derive(Clone, PartialEq, Eq)]
pub struct Version {
    pub title: String,
    pub markdown: String,
}

/// Shows what `load` gives, again whenever that changes, and scrolls to the change. A problem takes the document's
/// place until it is put right. Without a full screen the document is printed once.
pub fn read(ui: &mut Ui, load: &dyn Fn() -> Result<Version>) -> Result<()> {
    let mut current = load();
    let mut good = current.clone()?;
    if !ui.full_screen() {
        return ui.markdown(&good.markdown);
    }
    let mut screen = Screen::open(ui)?;
    let (mut top, mut change) = (0, None);
    loop {
        let text =
            current.as_ref().map_or_else(|problem| markdown::escaped(&problem.to_string()), |it| it.markdown.clone());
        let title = format!("{} · se actualiza al guardar", good.title);
        let document = Document { title: &title, markdown: &text, start: 0, next: None };
        let mut reader = Reader::new(&document, ui.layout());
        reader.resize(screen.size());
        reader.go_to(top);
        if let Some(row) = change.take().map(|offset| reader.sheet.row_at(offset))
            && !(top..top + reader.height()).contains(&row)
        {
            reader.go_to(row.saturating_sub(reader.height() / 3));
        }
        let saved = loop {
            let (rows, cursor) = reader.frame();
            screen.draw(&rows, cursor)?;
            match screen.next(Some(POLL))? {
                Input::Key(key) if reader.key(key).is_some() => return Ok(()),
                Input::Interrupt => return Ok(()),
                Input::Resize => reader.resize(screen.size()),
                Input::Key(_) | Input::Paste(_) => {}
                Input::Tick => match load() {
                    saved if saved != current => break saved,
                    _ => {}
                },
            }
        };
        // Half-way through a save the file may be empty or missing, which must not lose the place.
        if current.as_ref() == Ok(&good) {
            top = reader.scroll.top;
        }
        if let Some(saved) = saved.as_ref().ok().filter(|saved| !saved.markdown.is_empty()) {
            let same = saved.markdown.bytes().zip(good.markdown.bytes()).take_while(|(new, old)| new == old).count();
            change = (saved.markdown != good.markdown).then_some(same);
            good = saved.clone();
        }
        current = saved;
    }
}
