mod json;

use std::time::Duration;

use super::questions::Options;
use super::{App, Exit};
use crate::course::Question;
use crate::progress::{Event, History, Mock, Paper, Store, new_id};
use crate::source::spanish::{count, fold};
use crate::source::{Problem, Result};
use crate::study::{self, Dealer, Outcome, Pool, Sitting};
use crate::ui::marks::heading;
use crate::ui::quiz::mock::{self, Ending, name, result, time};
use crate::ui::{Flow, Ui};

/// Haz un examen de prueba, con reloj y sin ayudas
///
/// Nada se corrige hasta que entregas. Si sales o se cierra la terminal, el reloj se para y sigues donde estabas.
#[derive(clap::Args, Default)]
pub(super) struct Args {
    /// Prueba de nivel: una pregunta por tarea
    #[arg(long = "corto")]
    pub short: bool,
    /// Escribe las preguntas sin empezar ni guardar nada
    #[arg(long = "hoja")]
    sheet: bool,
    /// Con --hoja, añade las soluciones al final
    #[arg(long = "soluciones", requires = "sheet", conflicts_with = "json")]
    key: bool,
    /// Descarta el que tienes a medias y empieza otro
    #[arg(long = "nuevo", conflicts_with_all = ["sheet", "json"])]
    fresh: bool,
    /// Vuelve a mostrar el último resultado
    #[arg(long = "resultado", conflicts_with_all = ["sheet", "fresh"])]
    result: bool,
    /// Escribe solo JSON: el último resultado o, con --hoja, las preguntas
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    pub options: Options,
}

impl Args {
    pub fn of(short: bool, options: Options) -> Self {
        Self { short, options, ..Self::default() }
    }
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    if !(args.sheet || args.result || args.json) {
        return sit(ui, app, args).map(|_| Exit::Fine);
    }
    let (pool, history) = load(app, &app.store()?)?;
    if !args.sheet {
        let finished =
            history.mocks().iter().filter(|mock| mock.handed_in.is_some() && (mock.paper.short || !args.short));
        let last = finished.max_by_key(|mock| mock.handed_in).ok_or_else(|| {
            Problem::new("Aún no has entregado ningún simulacro.").cure("Haz uno con: camino simulacro")
        })?;
        let mut outcome = Outcome::of(&pool, &history, last);
        outcome.sitting.language = args.options.language.unwrap_or(outcome.sitting.language);
        if args.json { ui.json(&json::result(&outcome)) } else { result::show(ui, &outcome, &app.course.lessons()?) }?;
        return Ok(Exit::Fine);
    }
    let paper = deal(&pool, &history, args)?;
    let seed = paper.seed;
    let mut sitting = Sitting::of(&Mock::new(paper), &pool.questions);
    sitting.language = args.options.language.unwrap_or_default();
    if args.json {
        ui.json(&json::paper(&sitting, &pool.exam, seed))?;
    } else {
        introduce(ui, app, &pool, &sitting)?;
        ui.say(&format!("Semilla: {seed}."))?;
        mock::print(ui, &sitting, &pool.exam, args.key)?;
    }
    Ok(Exit::Fine)
}

fn load(app: &App, store: &Store) -> Result<(Pool, History)> {
    super::drill::with_history(store, || Pool::load(&app.course))
}

fn deal(pool: &Pool, history: &History, args: &Args) -> Result<Paper> {
    let (dealer, seed) = (Dealer::new(pool, history), args.options.seed());
    let questions = if args.short { dealer.placement(seed) } else { dealer.paper(seed) };
    if questions.is_empty() {
        return Err(Problem::new("Este curso no tiene preguntas para un simulacro.")
            .cure("Si es tuyo, añádelas en quizzes/examen, con una «tarea» de lessons/examen.yaml."));
    }
    // A paper of any length keeps the exam's pace.
    let minutes = (pool.exam.minutes as usize * questions.len()).div_ceil(pool.exam.questions);
    let (limit, ids) = (Duration::from_secs(60 * minutes as u64), questions.iter().map(|it| it.id.clone()));
    Ok(Paper { id: new_id(), seed, short: args.short, limit, questions: ids.collect() })
}

/// Goes on with the mock left half-way, or starts one. `Flow::Finished` means that it was handed in.
pub(super) fn sit(ui: &mut Ui, app: &App, args: &Args) -> Result<Flow> {
    let store = app.store()?;
    store.ensure_writable()?;
    let ((pool, history), lessons) = (load(app, &store)?, app.course.lessons()?);
    let playable = |mock: &&Mock| !args.fresh && !Sitting::of(mock, &pool.questions).entries.is_empty();
    let open = history.open_mock(args.short).filter(playable);
    let mock = open.cloned().map_or_else(|| deal(&pool, &history, args).map(Mock::new), Ok)?;
    let mut sitting = Sitting::of(&mock, &pool.questions);
    sitting.language = args.options.language.unwrap_or(sitting.language);
    if open.is_some() {
        ui.say(&format!("{}: sigues donde lo dejaste. {}", name(&sitting), standing(&sitting, &mock)))?;
    } else {
        introduce(ui, app, &pool, &sitting)?;
        if ui.full_screen() && !ready(ui)? {
            return Ok(Flow::Quit);
        }
        let questions: Vec<&Question> = sitting.entries.iter().map(|entry| entry.card.question).collect();
        store.record_all([study::topics(questions), Event::Paper(mock.paper.clone())])?;
    }
    let ending = mock::sit(ui, &mut sitting, &pool.exam, &store, mock.used())?;
    drop(history);
    let mut history = store.history()?;
    let flag = if args.short { " --corto" } else { "" };
    let saved =
        |history: &History| history.mocks().iter().find(|it| it.paper.id == sitting.id).unwrap_or(&mock).clone();
    if saved(&history).handed_in.is_none() {
        if ending == Ending::Paused {
            let standing = standing(&sitting, &saved(&history));
            ui.say(&format!("En pausa. {standing}\nSigue con: camino simulacro{flag}"))?;
            return Ok(Flow::Quit);
        }
        let events = sitting.hand_in(&history);
        store.record_all(events.clone())?;
        events.into_iter().for_each(|event| history.apply(event));
    }
    result::show(ui, &Outcome::of(&pool, &history, &saved(&history)), &lessons)?;
    ui.blank()?;
    ui.markdown("- Para verlo otra vez: `camino simulacro --resultado`\n- Para saber cómo vas: `camino progreso`")?;
    if history.goal().is_none() {
        ui.markdown("- Si tienes fecha de examen: `camino plan --dias 10 --minutos 60`")?;
    }
    Ok(Flow::Finished)
}

fn standing(sitting: &Sitting, mock: &Mock) -> String {
    let left = time(sitting.limit - mock.used());
    format!("Llevas {} de {} y quedan {left}.", sitting.answered(), sitting.entries.len())
}

fn introduce(ui: &mut Ui, app: &App, pool: &Pool, sitting: &Sitting) -> Result<()> {
    let (questions, minutes) = (sitting.entries.len(), sitting.limit.as_secs() as usize / 60);
    let size = format!("{} en {}", count(questions, "pregunta", "preguntas"), count(minutes, "minuto", "minutos"));
    ui.lines(&heading(&format!("{}: {size}", name(sitting)), ui.width()))?;
    let planned = if sitting.short { pool.exam.tasks().count() } else { pool.exam.questions };
    if questions < planned {
        ui.say(&format!("Deberían ser {planned}, pero el curso no tiene bastantes."))?;
    }
    ui.markdown(&app.course.manifest()?.quiz_notice)
}

fn ready(ui: &mut Ui) -> Result<bool> {
    ui.blank()?;
    ui.markdown(
        "- No verás ninguna corrección hasta que entregues.\n\
         - Puedes volver atrás, cambiar una respuesta y marcar preguntas para revisarlas.\n\
         - Con varias opciones correctas, solo cuenta si aciertas todas.\n\
         - Si sales, el reloj se para y sigues después por donde ibas.",
    )?;
    ui.blank()?;
    let typed = ui.ask("Pulsa Intro para empezar, o escribe q para dejarlo. ")?;
    Ok(typed.is_some_and(|typed| !matches!(fold(&typed).as_str(), "q" | "salir" | "n" | "no")))
}
