//! The wording and the lines that both ways of asking share.

use super::Sheet;
use crate::course::exam::{Scenario, Text};
use crate::course::{Choice, Question, Usage};
use crate::progress::Language;
use crate::render::{Line, Style, hang, markdown, wrap};
use crate::source::spanish::list;
use crate::study::{Card, Score, letter};
use crate::ui::advice::for_this_course;

/// Markdown beside a prefix.
pub(super) fn item(prefix: &Line, text: &str, width: usize) -> Vec<Line> {
    hang(prefix, markdown(text, width.saturating_sub(prefix.width())))
}

pub(super) fn label(position: usize) -> String {
    format!("{}) ", letter(position))
}

/// "a,c".
pub(super) fn letters(positions: &[usize]) -> String {
    positions.iter().map(|&position| letter(position).to_string()).collect::<Vec<_>>().join(",")
}

pub(super) fn scenario<'a>(scenarios: &'a [Scenario], card: &Card) -> Option<&'a Scenario> {
    scenarios.iter().find(|scenario| Some(&scenario.id) == card.question.scenario.as_ref())
}

pub(super) fn text(text: &Text, language: Language) -> &str {
    text.en.as_ref().filter(|_| language == Language::English).unwrap_or(&text.es)
}

pub(super) fn instruction(card: &Card) -> String {
    match card.key().len() {
        1 => "Elige una opción.".to_owned(),
        needed => format!("Elige {needed} opciones. Solo cuenta si aciertas todas."),
    }
}

pub(super) fn notice(sheet: &Sheet, width: usize) -> Vec<Line> {
    dimmed(&sheet.notice, width)
}

pub(super) fn dimmed(text: &str, width: usize) -> Vec<Line> {
    markdown(text, width).iter().map(|line| Line::styled(line.text(), Style::DIM)).collect()
}

pub(super) fn mark(right: bool) -> Line {
    if right { Line::styled("✓ ", Style::GOOD.bold()) } else { Line::styled("✗ ", Style::BAD.bold()) }
}

pub(super) fn verdict(card: &Card, picked: &[usize], width: usize) -> Vec<Line> {
    let right = card.is_right(picked);
    let key = card.key();
    let letters = list(key.iter().map(|&position| format!("la {}", letter(position))), "y");
    let line = if right {
        mark(right).with("Correcto.", Style::GOOD.bold())
    } else {
        let verb = if key.len() == 1 { "Era" } else { "Eran" };
        mark(right).with("Incorrecto.", Style::BAD.bold()).with(format!(" {verb} {letters}."), Style::BOLD)
    };
    wrap(&line, width)
}

/// Every option, with whether it is right, whether it was picked, and why.
pub(super) fn explanations(card: &Card, language: Language, picked: &[usize], width: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for (position, option) in card.options(language).into_iter().enumerate() {
        let picked = picked.contains(&position);
        let marker = if option.correct || picked { mark(option.correct) } else { Line::plain("  ") };
        let prefix = marker.with(label(position), Style::BOLD);
        let indent = Line::plain(" ".repeat(prefix.width()));
        lines.push(Line::new());
        lines.extend(item(&prefix, &option.text, width));
        lines.extend(item(&indent, &reason(option, picked), width));
    }
    lines.extend(further_reading(card.question, width));
    lines
}

/// A lesson's own questions come right after it, and it lists their sources.
fn further_reading(question: &Question, width: usize) -> Vec<Line> {
    let lesson = question.lesson.iter().map(|lesson| format!("Para releerlo: camino leer {lesson}"));
    let label = if question.notes.doctrine { "Es criterio de la guía del examen. Contexto" } else { "Fuente" };
    let notes = lesson.chain(question.source.iter().map(|source| format!("{label}: {source}")));
    let lines: Vec<Line> =
        notes.flat_map(|note| wrap(&Line::styled(for_this_course(&note), Style::DIM), width)).collect();
    if question.usage == Usage::Exam && !lines.is_empty() { [vec![Line::new()], lines].concat() } else { Vec::new() }
}

fn reason(option: &Choice, picked: bool) -> String {
    let verdict = match (option.correct, picked) {
        (true, true) => "**Correcta, y la elegiste.**",
        (true, false) => "**Correcta, y no la elegiste.**",
        (false, true) => "**Incorrecta, y la elegiste.**",
        (false, false) => "*Incorrecta.*",
    };
    let explanation = option.explanation.as_deref().unwrap_or_default().trim();
    // On the next line of the same paragraph, an explanation that starts with a list or a fence is still one.
    format!("{verdict}\n{explanation}")
}

pub(super) fn result(sheet: &Sheet, advice: &str, width: usize) -> Vec<Line> {
    let Score { answered, right } = sheet.score();
    let mut lines = wrap(&Line::styled(format!("Has acertado {right} de {answered}."), Style::BOLD), width);
    lines.push(Line::new());
    for (index, (card, &right)) in sheet.cards.iter().zip(&sheet.marks).enumerate() {
        let right = right == Some(true);
        let word = if right { "Bien" } else { "Mal " };
        let mut line = mark(right).with(format!("{:>2}. {word}  ", index + 1), Style::PLAIN);
        let stem = markdown(card.stem(sheet.language), width);
        line.push(&stem.iter().map(Line::text).collect::<Vec<_>>().join(" "), Style::DIM);
        lines.push(line.truncated(width));
    }
    lines.push(Line::new());
    lines.extend(markdown(&for_this_course(advice), width));
    lines
}
