use serde_json::{Value, json};

use super::{App, Exit, review};
use crate::course::Manifest;
use crate::process::shell;
use crate::progress::{History, Part, State};
use crate::render::{Line, Style, hang, wrap};
use crate::source::Result;
use crate::source::spanish::count;
use crate::study::{self, Day, Standing, Verdicts};
use crate::ui::Ui;

/// With less room than this for the titles, a lesson's details go on a line of their own.
const LEAST_TITLE_WIDTH: usize = 28;

/// Muestra los bloques y las lecciones, con su estado
#[derive(clap::Args)]
pub(super) struct Args {
    /// Escribe solo JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let history = app.store()?.history()?;
    let standings = Standing::all(&app.course, &history)?;
    let manifest = app.course.manifest()?;
    if args.json {
        let blocks =
            by_block(&standings).map(|(block, _)| json!({ "numero": block, "titulo": manifest.block_title(block) }));
        let lessons: Vec<Value> = standings.iter().map(lesson_json).collect();
        ui.json(&json!({ "lecciones": lessons, "bloques": blocks.collect::<Vec<_>>() }))?;
        return Ok(Exit::Fine);
    }
    ui.lines(&wrap(&Line::styled(&manifest.title, Style::BOLD), ui.width()))?;
    let columns = Columns::of(&standings, ui.width());
    for (block, standings) in by_block(&standings) {
        ui.blank()?;
        ui.lines(&wrap(&Line::styled(block_name(&manifest, block), Style::ACCENT.bold()), ui.width()))?;
        standings.iter().try_for_each(|standing| ui.lines(&columns.row(standing)))?;
    }
    let loose = Standing::loose_quizzes(&app.course, &standings)?;
    if !loose.is_empty() && !standings.is_empty() {
        ui.blank()?;
        ui.line(&Line::styled("Preguntas sin lección", Style::ACCENT.bold()))?;
        ui.markdown(&quiz_list(&loose))?;
    }
    ui.blank()?;
    ui.markdown(&what_next(app, &history, &standings)?)?;
    Ok(Exit::Fine)
}

fn quiz_list(names: &[String]) -> String {
    names.iter().map(|name| format!("- `camino preguntas {}`\n", shell::word(name))).collect()
}

fn lesson_json(standing: &Standing) -> Value {
    let (lesson, part) = (&standing.lesson, |part| standing.part(part).map(state_name));
    json!({
        "id": lesson.id,
        "titulo": lesson.title,
        "bloque": lesson.block,
        "tareas": lesson.tasks,
        "opcional": lesson.optional,
        "practica": standing.part(Part::Practice).is_some(),
        "preguntas": standing.questions,
        "estado": state_name(standing.state()),
        "partes": { "lectura": part(Part::Reading), "practica": part(Part::Practice), "preguntas": part(Part::Questions) },
    })
}

struct Columns {
    id: usize,
    /// `None` when the details go below the title.
    title: Option<usize>,
    total: usize,
}

impl Columns {
    fn of(standings: &[Standing], total: usize) -> Self {
        let widest = |cell: fn(&Standing) -> Line| standings.iter().map(|row| cell(row).width()).max().unwrap_or(0);
        let id = widest(|row| Line::plain(&row.lesson.id)).min(total / 4);
        let title = widest(|row| Line::plain(&row.lesson.title));
        let room = total.saturating_sub(prefix(State::Pending, "", id).width() + widest(details) + 2);
        Self { id, title: (room >= title.min(LEAST_TITLE_WIDTH)).then_some(title.min(room)), total }
    }

    fn row(&self, standing: &Standing) -> Vec<Line> {
        let prefix = prefix(standing.state(), &standing.lesson.id, self.id);
        let room = self.total.saturating_sub(prefix.width());
        let title = Line::plain(&standing.lesson.title);
        let lines = match self.title.filter(|&width| width + 2 + details(standing).width() <= room) {
            Some(width) => {
                let mut lines = wrap(&title, width);
                let gap = width.saturating_sub(lines[0].width()) + 2;
                lines[0].pad(gap);
                lines[0].append(&details(standing));
                lines
            }
            None => [wrap(&title, room), wrap(&details(standing), room)].concat(),
        };
        hang(&prefix, lines)
    }
}

fn prefix(state: State, id: &str, id_width: usize) -> Line {
    let (sign, style) = look(state);
    Line::styled(format!(" {sign} "), style).with(format!("{id:id_width$}  "), Style::BOLD)
}

fn details(standing: &Standing) -> Line {
    let contents = [
        standing.part(Part::Practice).map(|_| "práctica".to_owned()),
        standing.part(Part::Questions).map(|_| count(standing.questions, "pregunta", "preguntas")),
        standing.lesson.optional.then(|| "opcional".to_owned()),
    ];
    let contents = contents.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let state = standing.state();
    let width = if contents.is_empty() { 0 } else { state_name(State::Completed).len() + 2 };
    Line::styled(format!("{:width$}", state_name(state)), look(state).1).with(contents, Style::DIM)
}

fn look(state: State) -> (char, Style) {
    match state {
        State::Pending => ('○', Style::DIM),
        State::Started => ('●', Style::ACCENT),
        State::Completed => ('✓', Style::GOOD),
        State::Skipped => ('»', Style::CAUTION),
    }
}

fn state_name(state: State) -> &'static str {
    match state {
        State::Pending => "pendiente",
        State::Started => "empezada",
        State::Completed => "completada",
        State::Skipped => "saltada",
    }
}

pub(super) fn by_block(standings: &[Standing]) -> impl Iterator<Item = (u32, &[Standing])> {
    standings.chunk_by(|a, b| a.lesson.block == b.lesson.block).map(|block| (block[0].lesson.block, block))
}

pub(super) fn block_name(manifest: &Manifest, block: u32) -> String {
    manifest.block_title(block).map_or(format!("Bloque {block}"), |title| format!("Bloque {block} · {title}"))
}

/// Its name and its command.
fn wording(part: Part) -> (&'static str, &'static str) {
    match part {
        Part::Reading => ("la lectura", "leer"),
        Part::Practice => ("la práctica", "practicar"),
        Part::Questions => ("las preguntas", "preguntas"),
    }
}

pub(super) fn part_command(part: Part) -> &'static str {
    wording(part).1
}

pub(super) fn part_name(part: Part) -> &'static str {
    wording(part).0
}

/// Markdown that tells the student what to type now.
pub(super) fn what_next(app: &App, history: &History, standings: &[Standing]) -> Result<String> {
    let next = study::next_among(&app.course, standings.iter().map(|standing| &standing.lesson).collect(), history)?;
    if next.is_some() && history.goal().is_some_and(|(goal, _)| Day::of(goal.date) > review::calendar().today) {
        return Ok("Para ver lo que toca hoy en tu plan, escribe: `camino`".to_owned());
    }
    if let Some((lesson, part)) = next {
        let verb = if history.is_empty() { "empezar por" } else { "seguir con" };
        return Ok(format!("Para {verb} {} de {}, escribe: `camino`", wording(part).0, lesson.id));
    }
    let skipped = standings.iter().find_map(|standing| {
        let &(part, _) = standing.parts.iter().find(|&&(_, state)| state == State::Skipped)?;
        Some((wording(part), &standing.lesson.id))
    });
    if let Some(((name, command), id)) = skipped {
        return Ok(format!("Solo te queda lo que saltaste. Vuelve a {name} de {id} con `camino {command} {id}`."));
    }
    let (has_bank, names) = (!app.course.bank_paths()?.is_empty(), app.course.quiz_names()?);
    if standings.is_empty() && (has_bank || !names.is_empty()) {
        let quizzes = quiz_list(&names);
        return Ok(format!("Este curso no tiene lecciones, solo preguntas:\n\n{quizzes}- `camino simulacro`"));
    }
    if has_bank {
        return Ok(
            "Has completado el curso. Para repasar, usa `camino repasar`; para medirte, `camino simulacro`.".into()
        );
    }
    let (verdicts, mut marks) = (Verdicts::latest(history.answers()), Vec::new());
    for Standing { lesson, questions, .. } in standings.iter().filter(|standing| standing.questions > 0) {
        marks.push((100 * verdicts.score(&app.course.quiz(&lesson.id)?).right / questions, &lesson.id));
    }
    Ok(match marks.into_iter().min_by_key(|&(percent, _)| percent) {
        Some((_, id)) => format!("Has completado el curso. Para repasar, empieza por `camino preguntas {id}`."),
        None => "Has completado el curso. Para volver a un tema, usa `camino buscar`.".to_owned(),
    })
}
