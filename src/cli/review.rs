use std::collections::HashMap;
use std::num::NonZeroUsize;

use jiff::tz::TimeZone;
use serde_json::json;

use super::questions::Options;
use super::{App, Exit, drill};
use crate::course::Question;
use crate::progress::{self, Event, History};
use crate::source::Result;
use crate::source::spanish::count;
use crate::study::{Calendar, Schedule};
use crate::ui::{Flow, Ui};

/// Repasa las preguntas que estás a punto de olvidar
///
/// Lo que aciertas tarda cada vez más en volver; lo que fallas vuelve al día siguiente. El día cambia a las 4:00.
#[derive(clap::Args, Default)]
pub(super) struct Args {
    /// Cuántas como máximo; si no lo dices, todas las de hoy
    #[arg(long = "cuantas", alias = "cuántas", value_name = "N", value_parser = drill::how_many)]
    pub most: Option<NonZeroUsize>,
    /// Escribe solo JSON con lo que toca, sin preguntar
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub options: Options,
}

pub(super) fn calendar() -> Calendar {
    Calendar::new(TimeZone::system(), progress::now())
}

/// How many questions wait for review, as far as the history alone can tell.
pub(super) fn due(history: &History, calendar: &Calendar) -> usize {
    Schedule::of(history, calendar).due(calendar.today).filter(|id| !history.is_retired(id)).count()
}

pub(super) fn due_notice(due: usize) -> String {
    format!("Tienes {} para repasar hoy: `camino repasar`", count(due, "pregunta", "preguntas"))
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    review(ui, app, args).map(|_| Exit::Fine)
}

pub(super) fn review(ui: &mut Ui, app: &App, args: &Args) -> Result<Flow> {
    let (store, calendar) = (app.store()?, calendar());
    let (pool, history) = drill::load(app, &store)?;
    let by_id: HashMap<&str, &Question> = pool.questions.iter().map(|it| (it.id.as_str(), it)).collect();
    let mut schedule = Schedule::of(&history, &calendar);
    let gone = schedule.due(calendar.today).filter(|id| !by_id.contains_key(id) && !history.is_retired(id));
    let gone: Vec<String> = gone.map(str::to_owned).collect();
    schedule.retain(|id| by_id.contains_key(id));
    let (due, next): (Vec<&str>, _) = (schedule.due(calendar.today).collect(), schedule.next(calendar.today));
    if args.json {
        let next = next.map(|(day, count)| json!({ "fecha": day.date(), "preguntas": count }));
        ui.json(&json!({ "pendientes": due.len(), "preguntas": due, "proximo": next }))?;
        return Ok(Flow::Finished);
    }
    if !gone.is_empty() {
        // Or `camino`, which opens no questions, would count them as due for ever.
        store.record(Event::Retired(gone))?;
    }
    if due.is_empty() {
        ui.markdown(&match next {
            Some((day, waiting)) => {
                let when =
                    if day.0 == calendar.today.0 + 1 { "mañana".to_owned() } else { format!("el {}", day.name()) };
                format!(
                    "Hoy no hay nada que repasar. El próximo repaso es {when}: {}.",
                    count(waiting, "pregunta", "preguntas")
                )
            }
            None => {
                "No hay nada que repasar: aquí vuelven las preguntas que ya has respondido. Sigue con `camino`.".into()
            }
        })?;
        return Ok(Flow::Finished);
    }
    let questions: Vec<&Question> =
        due.iter().take(args.most.map_or(usize::MAX, NonZeroUsize::get)).map(|id| by_id[id]).collect();
    drill::play(ui, app, store, ("Repaso", "Lo que toca hoy".to_owned()), &questions, &pool.exam, &args.options)
}
