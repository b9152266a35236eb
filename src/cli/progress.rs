mod export;
mod import;
mod readiness;

use serde_json::{Value, json};

pub(super) use self::readiness::domains_json;
use super::syllabus::{block_name, by_block, what_next};
use super::{App, Exit, review};
use crate::progress::{Part, State};
use crate::render::{Line, Style};
use crate::source::Result;
use crate::source::spanish::{count, number};
use crate::study::{Pool, Readiness, Schedule, Score, Standing, Trend, Verdicts};
use crate::ui::{Ui, marks};

/// Beside the map of the exam, only the lessons that go worst are listed.
const WEAK_LESSONS_SHOWN: usize = 5;

/// Muestra cuánto llevas y cómo vas para el examen
#[derive(clap::Args)]
pub(super) struct Args {
    /// Escribe solo JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    exchange: Option<Exchange>,
}

#[derive(clap::Subcommand)]
enum Exchange {
    #[command(name = "exportar")]
    Export(export::Args),
    #[command(name = "importar")]
    Import(import::Args),
}

/// How many are completed, out of how many.
fn completed(states: impl Iterator<Item = State>) -> Score {
    states.map(|state| state == State::Completed).collect()
}

fn of_lessons(standings: &[Standing]) -> Score {
    completed(standings.iter().map(Standing::state))
}

fn of_part(standings: &[Standing], part: Part) -> Score {
    completed(standings.iter().filter_map(|standing| standing.part(part)))
}

fn completed_json(score: Score) -> Value {
    json!({ "completadas": score.right, "total": score.answered })
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    match &args.exchange {
        Some(Exchange::Export(own)) => return export::run(ui, app, own, args.json),
        Some(Exchange::Import(own)) => return import::run(ui, app, own, args.json),
        None => {}
    }
    let store = app.store()?;
    let (pool, history) = super::drill::with_history(&store, || Pool::new(&app.course, app.course.bank()?))?;
    let readiness = (!pool.questions.is_empty()).then(|| Readiness::of(&pool.exam, &history));
    let (calendar, trend) = (review::calendar(), Trend::all(&history));
    let due = Schedule::of(&history, &calendar).due_in(&app.course, &pool.questions, calendar.today)?;
    let standings = Standing::all(&app.course, &history)?;
    let whole = completed(standings.iter().flat_map(|standing| &standing.parts).map(|&(_, state)| state));
    let ever: Score = history.answers().iter().map(|answer| answer.correct).collect();
    if args.json {
        ui.json(&json!({
            "respuestas": ever.answered,
            "aciertos": ever.right,
            "porcentaje": whole.percent(),
            "lecciones": completed_json(of_lessons(&standings)),
            "lecturas": completed_json(of_part(&standings, Part::Reading)),
            "practicas": completed_json(of_part(&standings, Part::Practice)),
            "comprobaciones": completed_json(of_part(&standings, Part::Questions)),
            "preparacion": readiness.as_ref().map(readiness::json),
            "simulacros": readiness::trend_json(&trend, &calendar),
            "repasos_pendientes": due,
            "registros_ilegibles": history.damaged(),
        }))?;
        return Ok(Exit::Fine);
    }
    let manifest = app.course.manifest()?;
    let title = format!("{}: llevas el {} %", manifest.title, whole.percent());
    let parts = [("Lecturas", Part::Reading), ("Prácticas", Part::Practice), ("Preguntas", Part::Questions)];
    chart(ui, &title, parts.map(|(name, part)| (name.to_owned(), of_part(&standings, part))))?;
    let blocks = by_block(&standings).map(|(block, lessons)| (block_name(&manifest, block), of_lessons(lessons)));
    chart(ui, "Lecciones completadas", blocks)?;
    let (verdicts, mut marks) = (Verdicts::latest(history.answers()), Vec::new());
    for Standing { lesson, .. } in
        standings.iter().filter(|it| it.part(Part::Questions).is_some_and(|it| it != State::Pending))
    {
        let score = verdicts.score(&app.course.quiz(&lesson.id)?);
        marks.extend((score.answered > 0).then(|| (lesson.label(), score)));
    }
    let mut heading = "Aciertos, según tu última respuesta a cada pregunta";
    if readiness.is_some() && marks.len() > WEAK_LESSONS_SHOWN {
        marks.sort_by_key(|(_, score)| score.percent());
        marks.truncate(WEAK_LESSONS_SHOWN);
        heading = "Las lecciones con menos aciertos, según tu última respuesta a cada pregunta";
    }
    chart(ui, heading, marks)?;
    if ever.answered > 0 {
        let (right, all) = (count(ever.right, "acierto", "aciertos"), count(ever.answered, "respuesta", "respuestas"));
        ui.say(&format!("En total, {right} en {all}."))?;
    }
    if history.damaged() > 0 {
        let damaged = count(history.damaged(), "registro dañado", "registros dañados");
        ui.say(&format!("El progreso tiene {damaged}, sin contar aquí. El resto está bien."))?;
    }
    // The answer comes last, where it stays in view.
    if ever.answered > 0 || history.damaged() > 0 {
        ui.blank()?;
    }
    readiness.iter().try_for_each(|readiness| readiness::map(ui, readiness))?;
    readiness::trend(ui, &trend, &calendar)?;
    readiness.iter().try_for_each(|readiness| readiness::verdict(ui, readiness, &pool.exam))?;
    if due > 0 {
        ui.markdown(&review::due_notice(due))?;
    }
    ui.markdown(&what_next(app, &history, &standings)?)?;
    Ok(Exit::Fine)
}

/// A heading and a bar for each row that has something to count.
fn chart(ui: &mut Ui, heading: &str, rows: impl IntoIterator<Item = (String, Score)>) -> Result<()> {
    let rows: Vec<_> = rows.into_iter().filter(|(_, score)| score.answered > 0).collect();
    if rows.is_empty() {
        return Ok(());
    }
    ui.lines(&marks::heading(heading, ui.width()))?;
    for (name, score) in rows {
        let style = if score.right == score.answered { Style::GOOD } else { Style::ACCENT };
        let figures = format!("{} de {}", number(score.right), number(score.answered));
        ui.line(&marks::row(&Line::plain(format!("  {name}")), score.share(), style, &figures, ui.width()))?;
    }
    ui.blank()
}
