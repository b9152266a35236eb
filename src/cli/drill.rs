//! `preguntas` by domain, by task or of the misses, and what it shares with `repasar`.

use std::num::NonZeroUsize;

use super::App;
use super::questions::Options;
use super::round::Quiz;
use crate::course::{Exam, Question};
use crate::progress::{History, Store, new_id};
use crate::source::spanish::{count, list};
use crate::source::{Problem, Result};
use crate::study::{self, Card, Drill, Filter, Pool, Score};
use crate::ui::quiz::Sheet;
use crate::ui::{Flow, Ui};

const DEFAULT_COUNT: usize = 10;

#[derive(clap::Args, Default)]
pub(super) struct Selection {
    /// Practica un dominio del examen, como 1
    #[arg(long = "dominio", value_name = "DOMINIO")]
    pub domain: Option<String>,
    /// Practica una tarea del examen, como 1.5
    #[arg(long = "tarea", value_name = "TAREA")]
    pub task: Option<String>,
    /// Solo las que fallaste la última vez
    #[arg(long = "falladas")]
    pub missed: bool,
    /// Cuántas como máximo; si no lo dices, 10, o todas las falladas
    #[arg(long = "cuantas", alias = "cuántas", value_name = "N", value_parser = how_many)]
    pub most: Option<NonZeroUsize>,
    /// Usa también las que se reservan para tus próximos simulacros
    #[arg(long = "sin-reserva")]
    pub reserved_too: bool,
}

pub(super) fn how_many(text: &str) -> Result<NonZeroUsize> {
    text.parse().map_err(|_| Problem::new("Usa un número mayor que cero."))
}

impl Selection {
    pub fn is_given(&self) -> bool {
        self.domain.is_some() || self.task.is_some() || self.missed || self.most.is_some()
    }

    /// Refuses a domain or a task that the exam does not have.
    fn title(&self, pool: &Pool) -> Result<String> {
        let exam = &pool.exam;
        let mut parts = Vec::from_iter(self.missed.then(|| "Tus fallos".to_owned()));
        if let Some(id) = &self.domain {
            let known = || format!("Usa {}.", list(exam.domains.iter().map(|domain| &domain.id), "o"));
            let domain = exam.domains.iter().find(|domain| domain.id == *id);
            let domain = domain.ok_or_else(|| Problem::new(format!("No hay ningún dominio «{id}».")).cure(known()))?;
            parts.push(format!("Dominio {id} · {}", domain.title));
        }
        if let Some(id) = &self.task {
            if exam.task(id).is_none() && pool.questions.iter().all(|question| question.task.as_ref() != Some(id)) {
                let known = format!("Usa {}.", list(exam.tasks().map(|task| &task.id), "o"));
                return Err(Problem::new(format!("No hay ninguna tarea «{id}».")).cure(known));
            }
            let title = exam.task(id).map(|task| &task.title).filter(|title| !title.is_empty());
            parts.push(title.map_or(format!("Tarea {id}"), |title| format!("Tarea {id} · {title}")));
        }
        Ok(if parts.is_empty() { "Preguntas variadas".to_owned() } else { parts.join(" · ") })
    }
}

/// Reads the two side by side, and tells the history what the questions are about today.
pub(super) fn with_history(store: &Store, pool: impl FnOnce() -> Result<Pool> + Send) -> Result<(Pool, History)> {
    let (pool, history) = rayon::join(pool, || store.history());
    let (pool, mut history) = (pool?, history?);
    pool.introduce(&mut history);
    Ok((pool, history))
}

/// Every question of the course, and the history.
pub(super) fn load(app: &App, store: &Store) -> Result<(Pool, History)> {
    let (pool, history) = with_history(store, || Pool::new(&app.course, app.course.questions()?))?;
    if pool.questions.is_empty() {
        return Err(Problem::new("Este curso no tiene preguntas.").cure("Si es tuyo, añádelas en la carpeta quizzes."));
    }
    Ok((pool, history))
}

pub(super) fn run(
    ui: &mut Ui,
    app: &App,
    lesson: Option<&str>,
    selection: &Selection,
    options: &Options,
) -> Result<Flow> {
    let store = app.store()?;
    let (pool, history) = load(app, &store)?;
    let title = selection.title(&pool)?;
    let Selection { domain, task, missed, most, reserved_too } = selection;
    let filter = Filter {
        domain: domain.as_deref(),
        task: task.as_deref(),
        lesson,
        missed: *missed,
        reserved_too: *reserved_too,
    };
    let most = most.map_or(if *missed { usize::MAX } else { DEFAULT_COUNT }, NonZeroUsize::get);
    let drill = Drill::choose(&pool, &history, &filter, most, options.seed());
    let flow = match drill.questions.is_empty() {
        false => play(ui, app, store, ("Práctica", title), &drill.questions, &pool.exam, options)?,
        true if drill.withheld > 0 => Flow::Finished,
        true if *missed => ui.say("No tienes preguntas falladas pendientes.").map(|()| Flow::Finished)?,
        true => ui.say("No hay preguntas que cumplan lo que pides.").map(|()| Flow::Finished)?,
    };
    if drill.withheld > 0 && [false, true].iter().any(|&short| history.open_mock(short).is_some()) {
        ui.say("Faltan las de tu simulacro a medias, que vuelven cuando lo entregues, y las reservadas para otros.")?;
    } else if drill.withheld > 0 {
        let start = if drill.questions.is_empty() { "Todas las que hay" } else { "Las demás" };
        ui.say(&format!("{start} se reservan para tus próximos simulacros."))?;
        ui.markdown("Cada simulacro libera las suyas. Para usarlas ya, añade `--sin-reserva`.")?;
    }
    Ok(flow)
}

/// Asks some questions in the order given. `kind` and `title` name the round.
pub(super) fn play(
    ui: &mut Ui,
    app: &App,
    store: Store,
    (kind, title): (&'static str, String),
    questions: &[&Question],
    exam: &Exam,
    options: &Options,
) -> Result<Flow> {
    let seed = options.seed();
    let sheet = Sheet {
        kind,
        title,
        notice: app.course.manifest()?.quiz_notice,
        scenarios: exam.scenarios.clone(),
        cards: questions.iter().map(|question| Card::new(question, seed)).collect(),
        marks: vec![None; questions.len()],
        language: options.language.unwrap_or_default(),
    };
    store.record(study::topics(questions.iter().copied()))?;
    let mut quiz = Quiz { store, lesson: None, round: new_id(), sheet };
    let flow = quiz.play(ui, |score| match score.right == score.answered {
        true => "Sin fallos. `camino repasar` te las traerá de nuevo antes de que las olvides.".to_owned(),
        false => "Lo fallado vuelve mañana en `camino repasar`, o ahora con `camino preguntas --falladas`.".to_owned(),
    })?;
    let Score { answered, right } = quiz.sheet.score();
    if answered > 0 {
        ui.say(&format!("Guardado: {} de {answered}.", count(right, "acierto", "aciertos")))?;
    }
    Ok(flow)
}
