//! A mock line by line, for pipes and screen readers.

use super::{Ending, Hall, opens_a_scenario, scenario, time};
use crate::course::Exam;
use crate::source::Result;
use crate::source::spanish::{fold, list};
use crate::study::{Entry, Sitting};
use crate::ui::Ui;
use crate::ui::quiz::{layout, plain};

const HELP: &str = "Responde con la letra y pulsa Intro; solo con Intro, pasas a la siguiente. También puedes escribir \
    el número de una pregunta, «atras», «marcar», «borrar», «escenario», «idioma», «entregar» (antes ves el resumen) o \
    «salir», que para el reloj.";

pub(super) fn sit(ui: &mut Ui, hall: &mut Hall) -> Result<Ending> {
    ui.say(HELP)?;
    // The question last printed, and the scenario last told.
    let (mut shown, mut told) = (None, None);
    while !hall.is_over() {
        let at = hall.sitting.at;
        let entry = &hall.sitting.entries[at];
        if shown.replace(at) != Some(at) {
            let setting = entry.card.question.scenario.as_ref();
            let with_scenario = told.replace(setting) != Some(setting) || opens_a_scenario(hall.sitting, at);
            show(ui, hall.exam, hall.sitting, at, with_scenario, &format!(" · quedan {}", time(hall.clock.left())))?;
            state(ui, entry)?;
        }
        let prompt = plain::prompt(&entry.card);
        hall.start_timing();
        let typed = ui.ask(&prompt)?;
        if hall.is_over() {
            break;
        }
        let Some(typed) = typed else { return Ok(Ending::Paused) };
        let entry = &mut hall.sitting.entries[at];
        let mut to = Some(at);
        match (fold(&typed).as_str(), entry.card.parse(&typed)) {
            ("salir" | "pausa", _) | ("q", Err(_)) => return Ok(Ending::Paused),
            ("" | "saltar" | "siguiente", _) => to = Some(at + 1),
            ("atras" | "anterior", _) => (to, shown) = (Some(at.saturating_sub(1)), None),
            ("entregar" | "resumen", _) => to = None,
            ("marcar", _) | ("m", Err(_)) => {
                entry.flagged ^= true;
                ui.say(if entry.flagged { "Marcada para revisar." } else { "Ya no está marcada." })?;
            }
            ("borrar", _) => (entry.picked, shown) = (Vec::new(), None),
            ("escenario", _) => (shown, told) = (None, None),
            ("idioma", _) if !entry.card.is_bilingual() => ui.say("Esta pregunta no tiene traducción.")?,
            ("idioma", _) => (hall.sitting.language, shown, told) = (hall.sitting.language.other(), None, None),
            ("ayuda" | "?", _) => ui.say(HELP)?,
            (_, Ok(picked)) => (entry.picked, to) = (picked, Some(at + 1)),
            (word, Err(problem)) => match number(word, hall.sitting) {
                Some(wanted) => (to, shown) = (Some(wanted), None),
                None => ui.say(&format!("{problem} Prueba otra vez, o escribe «ayuda»."))?,
            },
        }
        let to = to.filter(|&to| to < hall.sitting.entries.len());
        hall.save(to.unwrap_or(at))?;
        if to.is_none() {
            if let Some(ending) = review(ui, hall)? {
                return Ok(ending);
            }
            shown = None;
        }
    }
    Ok(Ending::HandedIn)
}

fn number(typed: &str, sitting: &Sitting) -> Option<usize> {
    typed.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < sitting.entries.len())
}

pub(super) fn show(
    ui: &mut Ui,
    exam: &Exam,
    sitting: &Sitting,
    at: usize,
    with_scenario: bool,
    note: &str,
) -> Result<()> {
    ui.blank()?;
    if with_scenario {
        ui.lines(&scenario(exam, sitting, at, ui.width()))?;
    }
    let heading = format!("Pregunta {} de {}{note}", at + 1, sitting.entries.len());
    plain::show_card(ui, &heading, &sitting.entries[at].card, sitting.language)
}

fn state(ui: &mut Ui, entry: &Entry) -> Result<()> {
    if !entry.picked.is_empty() {
        ui.say(&format!("Tienes elegido: {}.", layout::letters(&entry.picked)))?;
    }
    if entry.flagged { ui.say("Está marcada para revisar.") } else { Ok(()) }
}

/// `None` is going back to a question.
fn review(ui: &mut Ui, hall: &mut Hall) -> Result<Option<Ending>> {
    ui.blank()?;
    ui.say(&format!("Resumen · quedan {}\n{}", time(hall.clock.left()), hall.pending()))?;
    let numbers = |wanted: fn(&Entry) -> bool| {
        let entries = hall.sitting.entries.iter().zip(1..).filter(|(entry, _)| wanted(entry));
        list(entries.map(|(_, number): (_, usize)| number.to_string()), "y")
    };
    for (name, numbers) in [("Sin responder", numbers(|it| !it.is_answered())), ("Marcadas", numbers(|it| it.flagged))]
    {
        if !numbers.is_empty() {
            ui.say(&format!("{name}: {numbers}."))?;
        }
    }
    loop {
        let typed = ui.ask("¿Entregas? Escribe «sí», o el número de una pregunta para volver: ")?.map(|it| fold(&it));
        match typed.as_deref() {
            _ if hall.is_over() => return Ok(Some(Ending::HandedIn)),
            Some("si" | "s" | "entregar") => return Ok(Some(Ending::HandedIn)),
            None | Some("salir" | "pausa" | "q") => return Ok(Some(Ending::Paused)),
            Some("no" | "n" | "atras") => return Ok(None),
            Some(word) => {
                if let Some(at) = number(word, hall.sitting) {
                    return hall.save(at).map(|()| None);
                }
            }
        }
    }
}
