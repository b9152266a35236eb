mod export;
mod import;

use serde_json::{Value, json};

use super::syllabus::{block_name, by_block, what_next};
use super::{App, Exit};
use crate::progress::{Part, State, Store};
use crate::render::{Line, Style, bar, wrap};
use crate::source::Result;
use crate::source::spanish::{count, number};
use crate::study::{Score, Standing};
use crate::ui::Ui;

const MAX_NAME_WIDTH: usize = 48;
const MAX_BAR_WIDTH: usize = 24;
/// Room for "100 de 100" and a space on each side of the bar.
const FIGURES_WIDTH: usize = 12;

/// Muestra cuánto llevas y cómo te va con las preguntas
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

/// So many out of so many.
#[derive(Clone, Copy)]
struct Share {
    done: usize,
    total: usize,
}

impl Share {
    fn completed(states: impl Iterator<Item = State>) -> Self {
        let Score { answered, right } = states.map(|state| state == State::Completed).collect();
        Self { done: right, total: answered }
    }

    fn of_lessons(standings: &[Standing]) -> Self {
        Self::completed(standings.iter().map(Standing::state))
    }

    fn of_part(standings: &[Standing], part: Part) -> Self {
        Self::completed(standings.iter().filter_map(|standing| standing.part(part)))
    }

    /// Rounded down, so that 100 means all.
    fn percent(self) -> usize {
        (100 * self.done).checked_div(self.total).unwrap_or(0)
    }

    fn json(self) -> Value {
        json!({ "completadas": self.done, "total": self.total })
    }
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    match &args.exchange {
        Some(Exchange::Export(own)) => return export::run(ui, app, own, args.json),
        Some(Exchange::Import(own)) => return import::run(ui, app, own, args.json),
        None => {}
    }
    let history = Store::at(app.store_folder()?).history()?;
    let standings = Standing::all(&app.course, &history)?;
    let whole = Share::completed(standings.iter().flat_map(|standing| &standing.parts).map(|&(_, state)| state));
    let ever: Score = history.answers().iter().map(|answer| answer.correct).collect();
    if args.json {
        ui.json(&json!({
            "respuestas": ever.answered,
            "aciertos": ever.right,
            "porcentaje": whole.percent(),
            "lecciones": Share::of_lessons(&standings).json(),
            "lecturas": Share::of_part(&standings, Part::Reading).json(),
            "practicas": Share::of_part(&standings, Part::Practice).json(),
            "comprobaciones": Share::of_part(&standings, Part::Questions).json(),
            "registros_ilegibles": history.damaged(),
        }))?;
        return Ok(Exit::Fine);
    }
    let manifest = app.course.manifest()?;
    let title = format!("{}: llevas el {} %", manifest.title, whole.percent());
    let parts = [("Lecturas", Part::Reading), ("Prácticas", Part::Practice), ("Comprobaciones", Part::Questions)];
    chart(ui, &title, parts.map(|(name, part)| (name.to_owned(), Share::of_part(&standings, part))))?;
    let blocks =
        by_block(&standings).map(|(block, lessons)| (block_name(&manifest, block), Share::of_lessons(lessons)));
    chart(ui, "Lecciones completadas", blocks)?;
    let tried = standings.iter().filter(|standing| standing.score.answered > 0);
    let marks = tried
        .map(|Standing { lesson, score, .. }| (lesson.label(), Share { done: score.right, total: score.answered }));
    chart(ui, "Aciertos, según tu última respuesta a cada pregunta", marks)?;
    if ever.answered > 0 {
        let (right, all) = (count(ever.right, "acierto", "aciertos"), count(ever.answered, "respuesta", "respuestas"));
        ui.say(&format!("En total, {right} en {all}."))?;
    }
    if history.damaged() > 0 {
        let damaged = count(history.damaged(), "registro dañado", "registros dañados");
        ui.say(&format!("El progreso tiene {damaged}, sin contar aquí. El resto está bien."))?;
    }
    ui.markdown(&what_next(app, &history, &standings)?)?;
    Ok(Exit::Fine)
}

/// A heading and a bar for each row that has something to count.
fn chart(ui: &mut Ui, heading: &str, rows: impl IntoIterator<Item = (String, Share)>) -> Result<()> {
    let rows: Vec<_> = rows.into_iter().filter(|(_, share)| share.total > 0).collect();
    if rows.is_empty() {
        return Ok(());
    }
    ui.lines(&wrap(&Line::styled(heading, Style::BOLD), ui.width()))?;
    let name_width = (ui.width() / 2).min(MAX_NAME_WIDTH);
    let bar_width = (ui.width() - name_width).saturating_sub(FIGURES_WIDTH).min(MAX_BAR_WIDTH);
    for (name, share) in rows {
        let style = if share.done == share.total { Style::GOOD } else { Style::ACCENT };
        let mut line = Line::plain(format!("  {name}")).truncated(name_width);
        line.pad(name_width.saturating_sub(line.width()) + 1);
        line.append(&bar(share.done as f64 / share.total as f64, bar_width, style));
        line.push(&format!(" {} de {}", number(share.done), number(share.total)), Style::PLAIN);
        ui.line(&line)?;
    }
    ui.blank()
}
