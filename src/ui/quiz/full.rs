//! Questions on the whole screen: asking, explaining and the result.

use crossterm::event::{KeyCode, KeyEvent};

use super::frame::Frame;
use super::picker::Picker;
use super::{Reply, Sheet, layout, other_language};
use crate::render::{Line, Style, markdown, wrap};
use crate::source::Result;
use crate::study::{Card, letter};
use crate::ui::Flow;
use crate::ui::screen::Screen;
use crate::ui::view::Scroll;

pub(super) fn ask(screen: &mut Screen, sheet: &mut Sheet, index: usize) -> Result<Reply> {
    let (mut picker, mut scroll, mut refused) = (Picker::default(), Scroll::default(), false);
    loop {
        let card = &sheet.cards[index];
        let needed = card.key().len();
        let letters = format!("{} o a-{}", if needed == 1 { "↑↓" } else { "Espacio" }, letter(card.option_count() - 1));
        let mut keys =
            if needed == 1 { vec![(&*letters, "elegir")] } else { vec![("↑↓", "mover"), (&*letters, "marcar")] };
        // With very many options, their letters come first.
        let free = |key| card.position(key).is_none();
        keys.extend([("Intro", "responder"), (if free('s') { "s" } else { "Supr" }, "saltar")]);
        keys.push((if free('q') { "q" } else { "Esc" }, "salir"));
        keys.extend(language_key(sheet, index));
        let status = |width| wrap(&status(card, picker.picked.len(), refused), width);
        let frame = Frame::new(screen, sheet, Some(index), status, &keys);
        let setting = Vec::from_iter(sheet.setting(index).map(|title| Line::styled(title, Style::DIM)));
        let mut body = picker.lay_out(setting, card, sheet.language, frame.width, frame.height);
        // The notice takes spare rows only: the result shows it whatever happens.
        let notice = layout::notice(sheet, frame.width);
        if body.len() + notice.len() < frame.height {
            body.resize(frame.height - notice.len(), Line::new());
            body.extend(notice);
        }
        let Some(key) = frame.show(screen, &body, &mut scroll)? else { continue };
        refused = false;
        if picker.key(&key, card, &mut scroll, frame.height) {
            continue;
        }
        match key.code {
            KeyCode::Enter if picker.picked.len() == needed => return Ok(Reply::Picked(picker.picked)),
            KeyCode::Enter => refused = true,
            KeyCode::Char('s' | 'S') | KeyCode::Delete => return Ok(Reply::Left(Flow::Skipped)),
            KeyCode::Tab if card.is_bilingual() => sheet.switch_language(),
            _ if quits(&key) => return Ok(Reply::Left(Flow::Quit)),
            _ => scroll_by(key, &mut scroll, &body, &frame),
        }
    }
}

fn status(card: &Card, picked: usize, refused: bool) -> Line {
    let text = match (card.key().len(), refused) {
        (1, true) => "Antes de pulsar Intro, elige una opción.".to_owned(),
        (1, false) => layout::instruction(card),
        (needed, true) => format!("Marca {needed} opciones, con Espacio o con su letra. Llevas {picked}."),
        (_, false) => format!("{} Llevas {picked}.", layout::instruction(card)),
    };
    Line::styled(text, if refused { Style::CAUTION.bold() } else { Style::BOLD })
}

pub(super) fn explain(screen: &mut Screen, sheet: &mut Sheet, index: usize, picked: &[usize]) -> Result<Flow> {
    let (mut scroll, mut fresh) = (Scroll::default(), true);
    loop {
        let card = &sheet.cards[index];
        let next = if sheet.first_unanswered().is_some() { "siguiente" } else { "ver el resultado" };
        let mut keys = vec![("Intro", next), ("↑↓", "leer"), ("q", "salir")];
        keys.extend(language_key(sheet, index));
        let frame = Frame::new(screen, sheet, Some(index), |width| layout::verdict(card, picked, width), &keys);
        let mut body = markdown(card.stem(sheet.language), frame.width);
        let stem_rows = body.len();
        body.extend(layout::explanations(card, sheet.language, picked, frame.width));
        // The stem has just been read: the explanations get the room.
        if std::mem::take(&mut fresh) && body.len() > frame.height {
            scroll.top = stem_rows + 1;
        }
        let Some(key) = frame.show(screen, &body, &mut scroll)? else { continue };
        match key.code {
            KeyCode::Enter => return Ok(Flow::Finished),
            KeyCode::Tab if card.is_bilingual() => sheet.switch_language(),
            _ if quits(&key) => return Ok(Flow::Quit),
            _ => scroll_by(key, &mut scroll, &body, &frame),
        }
    }
}

pub(super) fn conclude(screen: &mut Screen, sheet: &Sheet, advice: &str) -> Result<Flow> {
    let mut scroll = Scroll::default();
    loop {
        let notice = |width| layout::notice(sheet, width);
        let frame = Frame::new(screen, sheet, None, notice, &[("Intro", "continuar"), ("q", "salir")]);
        let body = layout::result(sheet, advice, frame.width);
        let Some(key) = frame.show(screen, &body, &mut scroll)? else { continue };
        match key.code {
            KeyCode::Enter => return Ok(Flow::Finished),
            _ if quits(&key) => return Ok(Flow::Quit),
            _ => scroll_by(key, &mut scroll, &body, &frame),
        }
    }
}

fn language_key(sheet: &Sheet, index: usize) -> Option<(&'static str, &'static str)> {
    sheet.cards[index].is_bilingual().then(|| ("Tab", other_language(sheet.language)))
}

pub(super) fn quits(key: &KeyEvent) -> bool {
    matches!(key.code, KeyCode::Esc | KeyCode::Char('q' | 'Q'))
}

pub(super) fn scroll_by(key: KeyEvent, scroll: &mut Scroll, body: &[Line], frame: &Frame) {
    let key = if key.code == KeyCode::Char(' ') { KeyCode::PageDown.into() } else { key };
    scroll.key(&key, body.len(), frame.height);
}
