//! A mock's questions on the whole screen.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::{Ending, Hall, name, opens_a_scenario, review, scenario, time};
use crate::render::{Line, Style, wrap};
use crate::source::Result;
use crate::study::letter;
use crate::ui::quiz::frame::Frame;
use crate::ui::quiz::full::{quits, scroll_by};
use crate::ui::quiz::picker::Picker;
use crate::ui::quiz::{layout, other_language};
use crate::ui::screen::Screen;
use crate::ui::view::{Scroll, title_bar};

/// With less time than this, the clock stands out.
const LITTLE_TIME: Duration = Duration::from_secs(300);

/// Where the student goes from a screen.
pub(super) enum Way {
    Question,
    Review,
    Out(Ending),
}

pub(super) fn sit(screen: &mut Screen, hall: &mut Hall) -> Result<Ending> {
    let (mut way, mut first) = (Way::Question, true);
    loop {
        way = match way {
            Way::Question => ask(screen, hall, std::mem::take(&mut first))?,
            Way::Review => review::show(screen, hall)?,
            Way::Out(ending) => return Ok(ending),
        };
    }
}

/// A frame with the clock in its title, which asks to be drawn again when the clock's second changes.
pub(super) fn frame(
    screen: &Screen,
    hall: &Hall,
    (title, place): (&str, &str),
    second_row: Line,
    status: &Line,
    keys: &[(&str, &str)],
) -> Frame {
    let left = hall.clock.left();
    let shown = Duration::from_secs(left.as_secs_f64().ceil() as u64);
    let clock = Line::styled(
        format!("quedan {} ", time(shown)),
        if left < LITTLE_TIME { Style::CAUTION.bold() } else { Style::BOLD },
    );
    let mut bar = title_bar(title, &format!("{place} ·"), screen.size().0.saturating_sub(clock.width()));
    bar.append(&clock);
    let mut frame = Frame::around(screen, vec![bar, second_row], |width| wrap(status, width), keys);
    frame.patience = Some(Duration::from_nanos(left.subsec_nanos().into()) + Duration::from_millis(1));
    frame
}

/// `first` is the first question of this session, which shows its scenario wherever it is in the paper.
fn ask(screen: &mut Screen, hall: &mut Hall, first: bool) -> Result<Way> {
    let at = hall.sitting.at;
    let (mut picker, mut scroll) = (Picker::holding(&hall.sitting.entries[at].picked), Scroll::default());
    let mut with_scenario = first || opens_a_scenario(hall.sitting, at);
    loop {
        if hall.is_over() {
            return Ok(Way::Out(Ending::HandedIn));
        }
        hall.start_timing();
        let (sitting, entry) = (&*hall.sitting, &hall.sitting.entries[at]);
        let (card, setting) = (&entry.card, layout::scenario(&hall.exam.scenarios, &entry.card));
        let letters = format!("a-{}", letter(card.option_count() - 1));
        // With very many options, their letters come first.
        let free = card.position('m').is_none();
        let key = |usual, other| if free { usual } else { other };
        let mut keys =
            vec![(&*letters, "elegir"), ("←→", "ir"), (key("m", "F2"), "marcar"), (key("r", "F3"), "resumen")];
        keys.extend(setting.map(|_| (key("v", "F4"), "escenario")));
        keys.extend(card.is_bilingual().then(|| ("Tab", other_language(sitting.language))));
        keys.push((key("q", "Esc"), "pausa"));
        let title = setting.map_or(name(sitting), |it| layout::text(&it.title, card.language(sitting.language)));
        let place = format!("Pregunta {} de {}", at + 1, sitting.entries.len());
        let frame = frame(screen, hall, (title, &place), trail(hall, screen.size().0), &status(hall), &keys);
        let above = if with_scenario { scenario(hall.exam, sitting, at, frame.width) } else { Vec::new() };
        let body = picker.lay_out(above, card, sitting.language, frame.width, frame.height);
        let Some(key) = frame.show(screen, &body, &mut scroll)?.filter(|_| !hall.is_over()) else { continue };
        if picker.key(&key, card, &mut scroll, frame.height) {
            if picker.picked != entry.picked {
                hall.sitting.entries[at].picked.clone_from(&picker.picked);
                hall.save(at)?;
            }
            continue;
        }
        match key.code {
            KeyCode::Enter | KeyCode::Right if !hall.is_last() => return hall.save(at + 1).map(|()| Way::Question),
            KeyCode::Left if at > 0 => return hall.save(at - 1).map(|()| Way::Question),
            KeyCode::Enter | KeyCode::Right | KeyCode::Char('r' | 'R') | KeyCode::F(3) => {
                return hall.save(at).map(|()| Way::Review);
            }
            KeyCode::Char('m' | 'M') | KeyCode::F(2) => {
                hall.sitting.entries[at].flagged ^= true;
                hall.save(at)?;
            }
            KeyCode::Backspace | KeyCode::Delete => {
                picker = Picker::default();
                hall.sitting.entries[at].picked.clear();
                hall.save(at)?;
            }
            KeyCode::Char('v' | 'V') | KeyCode::F(4) => (with_scenario, scroll.top) = (!with_scenario, 0),
            KeyCode::Tab if card.is_bilingual() => {
                hall.sitting.language = hall.sitting.language.other();
                hall.save(at)?;
            }
            _ if quits(&key) => return Ok(Way::Out(Ending::Paused)),
            _ => scroll_by(key, &mut scroll, &body, &frame),
        }
    }
}

fn status(hall: &Hall) -> Line {
    let entry = &hall.sitting.entries[hall.sitting.at];
    let onward = if hall.is_last() { "Intro: ir al resumen." } else { "Intro: siguiente." };
    let text = match entry.card.key().len() {
        1 if entry.is_answered() => format!("Has elegido la {}. {onward}", layout::letters(&entry.picked)),
        1 => layout::instruction(&entry.card),
        needed if entry.is_answered() => format!("Has elegido las {needed}. {onward}"),
        needed => format!("Elige {needed} opciones. Llevas {}.", entry.picked.len()),
    };
    let flag = if entry.flagged { "  ? Marcada para revisar" } else { "" };
    Line::styled(text, Style::BOLD).with(flag, Style::CAUTION.bold())
}

/// A sign for each question, on the right; nothing when they do not fit.
fn trail(hall: &Hall, columns: usize) -> Line {
    let Some(indent) = columns.checked_sub(hall.sitting.entries.len() + 1) else { return Line::new() };
    let mut line = Line::plain(" ".repeat(indent));
    for (at, entry) in hall.sitting.entries.iter().enumerate() {
        let (sign, style) = match (entry.flagged, entry.is_answered()) {
            (true, _) => ("?", Style::CAUTION.bold()),
            (false, true) => ("•", Style::ACCENT),
            (false, false) => ("·", Style::DIM),
        };
        line.push(sign, Style { reverse: at == hall.sitting.at, ..style });
    }
    line
}
