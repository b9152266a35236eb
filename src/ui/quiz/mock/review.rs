//! The whole paper at a glance, from where it is handed in.

use crossterm::event::KeyCode;

use super::full::{Way, frame};
use super::{Ending, Hall, name};
use crate::render::{Line, Style};
use crate::source::Result;
use crate::ui::marks::{aside, cell};
use crate::ui::quiz::full::quits;
use crate::ui::quiz::layout;
use crate::ui::screen::Screen;
use crate::ui::view::Scroll;

const CELL_WIDTH: usize = 13;

pub(super) fn show(screen: &mut Screen, hall: &mut Hall) -> Result<Way> {
    let entries = &hall.sitting.entries;
    let last = entries.len() - 1;
    let mut cursor = entries.iter().position(|it| it.flagged || !it.is_answered()).unwrap_or(hall.sitting.at);
    let (mut scroll, mut confirming) = (Scroll::default(), false);
    loop {
        if hall.is_over() {
            return Ok(Way::Out(Ending::HandedIn));
        }
        let (status, keys): (_, &[_]) = if confirming {
            let question = format!("{} ¿Entregas ya?", hall.pending());
            (Line::styled(question, Style::CAUTION.bold()), &[("s", "sí, entregar y corregir"), ("n", "no, volver")])
        } else {
            let keys = &[("←↑↓→", "mover"), ("Intro", "ir a la pregunta"), ("e", "entregar"), ("q", "pausa")];
            (Line::styled(hall.pending(), Style::BOLD), keys)
        };
        let frame = frame(screen, hall, (name(hall.sitting), "Resumen"), Line::new(), &status, keys);
        let across = (frame.width / CELL_WIDTH).max(1);
        let mut body = grid(hall, cursor, across);
        body.push(Line::new());
        body.extend(aside("? marcada para revisar   – sin responder   ! faltan o sobran opciones", frame.width));
        scroll.reveal(cursor / across..cursor / across + 1, frame.height);
        let Some(key) = frame.show(screen, &body, &mut scroll)? else { continue };
        match key.code {
            KeyCode::Char('s' | 'S') if confirming => return Ok(Way::Out(Ending::HandedIn)),
            KeyCode::Enter if confirming => {}
            _ if confirming => confirming = false,
            KeyCode::Char('e' | 'E') => confirming = true,
            KeyCode::Enter => return hall.save(cursor).map(|()| Way::Question),
            KeyCode::Char('r' | 'R') | KeyCode::F(3) => return Ok(Way::Question),
            KeyCode::Left => cursor = cursor.saturating_sub(1),
            KeyCode::Right => cursor = (cursor + 1).min(last),
            KeyCode::Up => cursor = cursor.checked_sub(across).unwrap_or(cursor),
            KeyCode::Down => cursor = (cursor + across).min(last),
            KeyCode::Home => cursor = 0,
            KeyCode::End => cursor = last,
            _ if quits(&key) => return Ok(Way::Out(Ending::Paused)),
            _ => {}
        }
    }
}

fn grid(hall: &Hall, cursor: usize, across: usize) -> Vec<Line> {
    let entries = &hall.sitting.entries;
    let mut rows = vec![Line::new(); entries.len().div_ceil(across)];
    for (at, entry) in entries.iter().enumerate() {
        let (answer, style) = match entry.is_answered() {
            true => (layout::letters(&entry.picked), Style::ACCENT),
            false if entry.picked.is_empty() => ("–".to_owned(), Style::DIM),
            false => (format!("{}!", layout::letters(&entry.picked)), Style::CAUTION),
        };
        let line = Line::styled(if at == cursor { ">" } else { " " }, Style::ACCENT.bold())
            .with(format!("{:>2}.", at + 1), Style { reverse: at == cursor, ..Style::PLAIN })
            .with(format!(" {answer}"), style)
            .with(if entry.flagged { " ?" } else { "" }, Style::CAUTION.bold());
        rows[at / across].append(&cell(&line, CELL_WIDTH));
    }
    rows
}
