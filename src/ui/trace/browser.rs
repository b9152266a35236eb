//! The requests of a trace on a full screen, one at a time, kept up to date while others are sent.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::{Sent, page};
use crate::lab::Stage;
use crate::render::{self, Line};
use crate::source::Result;
use crate::ui::screen::{Input, Screen};
use crate::ui::view::{Scroll, key_bar, title_bar};
use crate::ui::{Ui, picture};

const WATCH_EVERY: Duration = Duration::from_millis(250);
const KEYS: [(&str, &str); 5] =
    [("←→", "petición"), ("↑↓", "parte"), ("Intro", "leerla"), ("t", "todo y respuesta"), ("q", "salir")];

pub(super) fn run(ui: &mut Ui, stage: &Stage, mut sent: Sent, number: Option<usize>) -> Result<()> {
    let size = || stage.trace.as_ref().and_then(|path| path.metadata().ok()).map(|file| file.len());
    let (mut screen, mut scroll, mut known_size) = (Screen::open(ui)?, Scroll::default(), None);
    let (mut number, mut row, mut shown) = (number.unwrap_or(sent.len()), 0, None);
    loop {
        if number > 0 && shown.as_ref().is_none_or(|(at, _)| *at != number) {
            shown = Some((number, sent.picture(stage, number)));
        }
        let picture = shown.as_ref().map(|(_, picture)| picture).filter(|_| number > 0);
        row = row.min(picture.map_or(0, |picture| picture.rows.len().saturating_sub(1)));
        let (width, height) = screen.size();
        let (inner, room) = (width.saturating_sub(2).max(1), height.saturating_sub(2));
        let (lines, selected) = match picture {
            Some(picture) => {
                let (lines, selected) = picture::with_selection(picture, picture.rows.get(row), inner);
                ([lines, render::wrap(&sent.outcome(number), inner)].concat(), selected)
            }
            None => {
                (render::wrap(&Line::plain("Aún no hay ninguna petición. Aparecerán aquí según se envíen."), inner), 0)
            }
        };
        scroll.reveal(selected.saturating_sub(2)..(selected + 3).min(lines.len()), room);
        let mut rows = vec![title_bar("Traza", &format!("{number} de {}", sent.len()), width)];
        rows.extend(render::hang(&Line::plain(" "), scroll.window(&lines, room)));
        rows.push(key_bar(&KEYS, width));
        screen.draw(&rows, None)?;
        let key = match screen.next(Some(WATCH_EVERY))? {
            Input::Key(key) => key.code,
            Input::Interrupt => return Ok(()),
            Input::Tick if size() != known_size => {
                let was_last = number == sent.len();
                (known_size, sent, shown) = (size(), Sent::at(stage)?, None);
                number = if was_last { sent.len() } else { number.min(sent.len()) };
                continue;
            }
            _ => continue,
        };
        let text = match (key, picture.and_then(|picture| picture.rows.get(row))) {
            (KeyCode::Char('q') | KeyCode::Esc, _) => return Ok(()),
            (KeyCode::Enter, Some(row)) => row.parts.iter().map(|part| picture::part_text(stage, part)).collect(),
            (KeyCode::Char('t'), _) if number > 0 => sent.text(stage, number, "")?,
            _ => String::new(),
        };
        match key {
            _ if !text.is_empty() => screen.suspend(|| page(ui, number, &text))??,
            KeyCode::Up => row = row.saturating_sub(1),
            KeyCode::Down => row += 1,
            KeyCode::Left => number -= usize::from(number > 1),
            KeyCode::Right => number = sent.len().min(number + 1),
            KeyCode::Home => number = sent.len().min(1),
            KeyCode::End => number = sent.len(),
            _ => {}
        }
    }
}
