//! How a mock came out: raw marks, time, and each miss with its reasons.

use crossterm::event::KeyCode;

use super::{name, time};
use crate::course::Lesson;
use crate::progress::Language;
use crate::render::{Line, Style, markdown};
use crate::source::Result;
use crate::source::spanish::count;
use crate::study::{Entry, Outcome};
use crate::ui::Ui;
use crate::ui::advice::for_this_course;
use crate::ui::marks::{self, aside, cell, heading};
use crate::ui::quiz::frame::Frame;
use crate::ui::quiz::full::{quits, scroll_by};
use crate::ui::quiz::{layout, other_language};
use crate::ui::screen::Screen;
use crate::ui::view::{Scroll, title_bar};

const TIME_CELL_WIDTH: usize = 13;

/// The whole screen turns pages, a miss on each. Lines have the summary last, where it stays in view.
pub fn show(ui: &mut Ui, outcome: &Outcome, lessons: &[Lesson]) -> Result<()> {
    let width = ui.width();
    if ui.full_screen() {
        browse(&mut Screen::open(ui)?, outcome, lessons)?;
        ui.blank()?;
        return ui.lines(&[headline(outcome, width), advice(outcome, lessons, width)].concat());
    }
    ui.blank()?;
    if outcome.misses().next().is_some() {
        ui.lines(&headline(outcome, width))?;
        ui.say("Primero van los fallos y, después, el resumen.")?;
        ui.blank()?;
    }
    for (at, entry) in outcome.misses() {
        ui.lines(&miss(outcome, at, entry, outcome.sitting.language, width))?;
        ui.blank()?;
    }
    ui.lines(&summary(outcome, lessons, width))
}

fn browse(screen: &mut Screen, outcome: &Outcome, lessons: &[Lesson]) -> Result<()> {
    let misses: Vec<_> = outcome.misses().collect();
    let (mut page, mut scroll, mut language) = (0_usize, Scroll::default(), outcome.sitting.language);
    loop {
        let current = page.checked_sub(1).map(|index| misses[index]);
        let place = if page == 0 { "Resultado".to_owned() } else { format!("Fallo {page} de {}", misses.len()) };
        let mut keys = vec![("↑↓", "leer")];
        keys.extend((page < misses.len()).then_some(("→", if page == 0 { "ver los fallos" } else { "siguiente" })));
        keys.extend((page > 0).then_some(("←", if page == 1 { "resultado" } else { "anterior" })));
        keys.extend(current.filter(|(_, it)| it.card.is_bilingual()).map(|_| ("Tab", other_language(language))));
        keys.push(("q", "salir"));
        let header = vec![title_bar(name(&outcome.sitting), &place, screen.size().0), Line::new()];
        let frame = Frame::around(screen, header, |_| Vec::new(), &keys);
        let body = match current {
            Some((at, entry)) => miss(outcome, at, entry, language, frame.width),
            None => summary(outcome, lessons, frame.width),
        };
        let Some(key) = frame.show(screen, &body, &mut scroll)? else { continue };
        match key.code {
            KeyCode::Enter if scroll.top + frame.height < body.len() => {
                scroll_by(KeyCode::PageDown.into(), &mut scroll, &body, &frame);
            }
            KeyCode::Right | KeyCode::Enter if page < misses.len() => (page, scroll.top) = (page + 1, 0),
            KeyCode::Left if page > 0 => (page, scroll.top) = (page - 1, 0),
            KeyCode::Tab => language = language.other(),
            _ if quits(&key) => return Ok(()),
            _ => scroll_by(key, &mut scroll, &body, &frame),
        }
    }
}

fn headline(outcome: &Outcome, width: usize) -> Vec<Line> {
    let (score, late) = (outcome.score(), if outcome.ran_out() { "Se acabó el tiempo. " } else { "" });
    heading(&format!("{late}Has acertado {} de {} ({} %).", score.right, score.answered, score.percent()), width)
}

fn summary(outcome: &Outcome, lessons: &[Lesson], width: usize) -> Vec<Line> {
    let entries = &outcome.sitting.entries;
    let mut lines = headline(outcome, width);
    let blank = match entries.iter().filter(|entry| entry.picked.is_empty()).count() {
        0 => String::new(),
        1 => " Dejaste 1 en blanco, que cuenta como fallo.".to_owned(),
        blank => format!(" Dejaste {blank} en blanco, que cuentan como fallos."),
    };
    let gone = match outcome.gone() {
        0 => String::new(),
        gone => format!(" {} en el curso.", count(gone, "pregunta ya no está", "preguntas ya no están")),
    };
    lines.extend(markdown(
        &format!("Has usado {} de {}.{blank}{gone}", time(outcome.used), time(outcome.sitting.limit)),
        width,
    ));
    lines.extend(layout::dimmed(&outcome.exam.result_notice, width));
    lines.extend(advice(outcome, lessons, width));
    lines.push(Line::new());
    lines.extend(heading("Por dominio y tarea", width));
    lines.extend(marks::map(&outcome.domains(), width));
    lines.push(Line::new());
    lines.extend(times(outcome, width));
    lines
}

fn advice(outcome: &Outcome, lessons: &[Lesson], width: usize) -> Vec<Line> {
    let item = |(id, misses): (&str, usize)| {
        let lesson = lessons.iter().find(|lesson| lesson.id == id)?;
        let line =
            Line::plain("  ").with(for_this_course(&format!("camino leer {id}")), Style::color(crate::render::CODE));
        let line = line.with(format!("  {} · ", count(misses, "fallo", "fallos")), Style::DIM);
        Some(line.with(&lesson.title, Style::PLAIN).truncated(width))
    };
    let items: Vec<Line> = outcome.lessons_to_reread().into_iter().filter_map(item).collect();
    if items.is_empty() {
        return items;
    }
    [vec![Line::new()], heading("Las lecciones con las que más ganarías", width), items].concat()
}

fn times(outcome: &Outcome, width: usize) -> Vec<Line> {
    let entries = &outcome.sitting.entries;
    let per_question = |whole: std::time::Duration| whole / entries.len().max(1) as u32;
    let (mean, allowed) = (per_question(outcome.used), per_question(outcome.sitting.limit));
    let across = (width / TIME_CELL_WIDTH).max(1);
    let mut rows = vec![Line::new(); entries.len().div_ceil(across)];
    for (at, entry) in entries.iter().enumerate() {
        let style = if entry.time > allowed { Style::CAUTION.bold() } else { Style::DIM };
        let mut line = Line::plain(format!("{:>3}. ", at + 1));
        line.append(&layout::mark(outcome.verdicts[at]).with(time(entry.time), style));
        rows[at / across].append(&cell(&line, TIME_CELL_WIDTH));
    }
    let pace = format!("De media, {}; hay {} para cada una.", time(mean), time(allowed));
    [heading("Tiempo por pregunta", width), rows, aside(&pace, width)].concat()
}

fn miss(outcome: &Outcome, at: usize, entry: &Entry, language: Language, width: usize) -> Vec<Line> {
    let card = &entry.card;
    let task = card.question.task.as_deref().and_then(|task| outcome.exam.task(task));
    let task = task.map(|task| format!(" · {} {}", task.id, task.title)).unwrap_or_default();
    let blank = if entry.picked.is_empty() { " · en blanco" } else { "" };
    let title = Line::styled(format!("Pregunta {}", at + 1), Style::ACCENT.bold())
        .with(format!("{} · {}{blank}", task.trim_end(), time(entry.time)), Style::DIM);
    [
        crate::render::wrap(&title, width),
        markdown(card.stem(language), width),
        vec![Line::new()],
        layout::verdict(card, &entry.picked, width),
        layout::explanations(card, language, &entry.picked, width),
    ]
    .concat()
}
