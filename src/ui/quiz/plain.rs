//! Questions line by line, for pipes and screen readers: nothing moves the cursor, and verdicts are words.

use super::{Reply, Sheet, layout};
use crate::progress::Language;
use crate::render::{Line, Style, wrap};
use crate::source::Result;
use crate::source::spanish::{count, fold};
use crate::study::{Card, letter};
use crate::ui::{Flow, Ui};

pub(super) fn introduce(ui: &mut Ui, sheet: &Sheet) -> Result<()> {
    ui.lines(&wrap(&Line::styled(format!("{}: {}", sheet.kind, sheet.title), Style::BOLD), ui.width()))?;
    ui.lines(&layout::notice(sheet, ui.width()))?;
    ui.say("Responde con la letra y pulsa Intro. También puedes escribir «saltar» o «salir».")?;
    if sheet.cards.iter().any(|card| card.is_bilingual()) {
        ui.say("Escribe «idioma» para cambiar entre español e inglés.")?;
    }
    match sheet.score().answered {
        0 => Ok(()),
        done => ui.say(&format!("Sigues donde lo dejaste, con {}.", count(done, "respondida", "respondidas"))),
    }
}

pub(super) fn ask(ui: &mut Ui, sheet: &mut Sheet, index: usize) -> Result<Reply> {
    show(ui, sheet, index)?;
    loop {
        let card = &sheet.cards[index];
        let Some(typed) = ui.ask(&prompt(card))? else { return Ok(Reply::Left(Flow::Quit)) };
        match (fold(&typed).as_str(), card.parse(&typed)) {
            ("salir", _) | ("q", Err(_)) => return Ok(Reply::Left(Flow::Quit)),
            ("saltar", _) | ("s", Err(_)) => return Ok(Reply::Left(Flow::Skipped)),
            ("idioma", _) if card.is_bilingual() => {
                sheet.switch_language();
                show(ui, sheet, index)?;
            }
            ("idioma", _) => ui.say("Esta pregunta no tiene traducción.")?,
            (_, Ok(picked)) => return Ok(Reply::Picked(picked)),
            (_, Err(problem)) => ui.say(&format!("{problem} Prueba otra vez, o escribe «salir»."))?,
        }
    }
}

pub(super) fn prompt(card: &Card) -> String {
    match card.key().len() {
        1 => format!("Tu respuesta (a-{}): ", letter(card.option_count() - 1)),
        needed => format!("Tus {needed} letras, con comas: "),
    }
}

fn show(ui: &mut Ui, sheet: &Sheet, index: usize) -> Result<()> {
    let setting = sheet.setting(index).map(|title| format!(" · {title}")).unwrap_or_default();
    ui.blank()?;
    show_card(
        ui,
        &format!("Pregunta {} de {}{setting}", index + 1, sheet.cards.len()),
        &sheet.cards[index],
        sheet.language,
    )
}

pub(super) fn show_card(ui: &mut Ui, heading: &str, card: &Card, language: Language) -> Result<()> {
    ui.lines(&wrap(&Line::styled(heading, Style::ACCENT.bold()), ui.width()))?;
    ui.markdown(card.stem(language))?;
    ui.blank()?;
    for (position, option) in card.options(language).into_iter().enumerate() {
        let prefix = Line::plain("  ").with(layout::label(position), Style::BOLD);
        ui.lines(&layout::item(&prefix, &option.text, ui.width()))?;
    }
    ui.blank()?;
    ui.say(&layout::instruction(card))
}

pub(super) fn explain(ui: &mut Ui, sheet: &Sheet, index: usize, picked: &[usize]) -> Result<()> {
    let card = &sheet.cards[index];
    ui.blank()?;
    ui.lines(&layout::verdict(card, picked, ui.width()))?;
    ui.lines(&layout::explanations(card, sheet.language, picked, ui.width()))
}

pub(super) fn conclude(ui: &mut Ui, sheet: &Sheet, advice: &str) -> Result<()> {
    ui.blank()?;
    ui.lines(&layout::result(sheet, advice, ui.width()))
}
