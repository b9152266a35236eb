use super::drill::{self, Selection};
use super::round::Quiz;
use super::{App, Exit};
use crate::course::Question;
use crate::progress::{Event, Language, Round, State, new_id};
use crate::source::spanish::count;
use crate::source::{Problem, Result};
use crate::study::{self, Card, Score, Verdicts};
use crate::ui::quiz::Sheet;
use crate::ui::{Flow, Ui};

/// Responde a las preguntas de una lección, o practica un dominio, una tarea o tus fallos
///
/// Cada respuesta se guarda y se corrige al momento. Si dejas a medias las de una lección, sigues por la misma.
#[derive(clap::Args)]
pub(super) struct Args {
    /// La lección, como 0.4, o el nombre de un fichero de quizzes
    #[arg(value_name = "LECCIÓN")]
    lesson: Option<String>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args, Default)]
pub(super) struct Options {
    /// Baraja siempre igual: el mismo número da el mismo orden
    #[arg(long = "semilla", value_name = "N")]
    seed: Option<u64>,
    /// Idioma de las preguntas que tienen traducción: es o en
    #[arg(long = "idioma", value_name = "IDIOMA", value_parser = language)]
    pub language: Option<Language>,
}

impl Options {
    pub fn in_english(english: bool) -> Self {
        Self { seed: None, language: english.then_some(Language::English) }
    }

    /// The one given, or a new one.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u32(..).into())
    }
}

pub(super) fn language(code: &str) -> Result<Language> {
    match code.to_lowercase().as_str() {
        "es" => Ok(Language::Spanish),
        "en" => Ok(Language::English),
        _ => Err(Problem::new("Usa es o en.")),
    }
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let id = args.lesson.as_deref();
    let title = id.map(|id| title(app, id)).transpose()?;
    if args.selection.is_given() {
        return drill::run(ui, app, id, &args.selection, &args.options).map(|_| Exit::Fine);
    }
    let (Some(id), Some(title)) = (id, title) else {
        return Err(Problem::new("Falta qué preguntas quieres.")
            .cure("Indica una lección, como 0.4, o añade --dominio, --tarea o --falladas."));
    };
    let questions = app.course.quiz(id)?;
    if questions.is_empty() {
        return Err(Problem::new(format!("La lección {id} no tiene preguntas."))
            .cure("Mira cuáles las tienen con: camino temario"));
    }
    let has_lesson = title.is_some();
    let mut quiz = begin(app, id, title, &questions, &args.options)?;
    let flow = quiz.play(ui, |score| advice(id, has_lesson, score))?;
    let Score { answered, right } = quiz.sheet.score();
    let (total, onward) = (questions.len(), if has_lesson { " Sigue el curso con: camino" } else { "" });
    ui.say(&match flow {
        _ if answered == total => {
            format!("Guardado: {} de {total} en {id}.{onward}", count(right, "acierto", "aciertos"))
        }
        Flow::Skipped => format!("Preguntas saltadas. Vuelve a ellas con: camino preguntas {id}"),
        _ => format!("Guardado: llevas {answered} de {total}. Sigue con: camino preguntas {id}"),
    })?;
    Ok(Exit::Fine)
}

/// The lesson's, or `None` for a quiz that has no lesson.
fn title(app: &App, id: &str) -> Result<Option<String>> {
    if app.course.has_quiz(id) {
        return Ok(app.course.find_lesson(id)?.map(|lesson| lesson.label()));
    }
    let names = app.course.quiz_names()?;
    match app.course.lesson(id) {
        Err(_) if app.course.lesson_paths()?.is_empty() && !names.is_empty() => {
            let names = crate::source::spanish::list(names, "o");
            Err(Problem::new(format!("No hay ningunas preguntas «{id}».")).cure(format!("Usa {names}.")))
        }
        found => Ok(Some(found?.label())),
    }
}

/// Asks a lesson's questions, and records how that part of the lesson was left.
pub fn ask_lesson(ui: &mut Ui, app: &App, id: &str) -> Result<Flow> {
    let questions = app.course.quiz(id)?;
    if questions.is_empty() {
        return Ok(Flow::Finished);
    }
    begin(app, id, title(app, id)?, &questions, &Options::default())?.play(ui, |score| advice(id, true, score))
}

/// Takes up the round left half-way, or starts one. It writes, so a store that cannot be written fails here.
fn begin<'a>(
    app: &App,
    id: &'a str,
    title: Option<String>,
    questions: &'a [Question],
    options: &Options,
) -> Result<Quiz<'a>> {
    let notice = app.course.manifest()?.quiz_notice;
    let store = app.store()?;
    let history = store.history()?;
    let fresh = || Round { id: new_id(), seed: options.seed() };
    let mut round = study::open_round(&history, id, questions).cloned().unwrap_or_else(fresh);
    round.seed = options.seed.unwrap_or(round.seed);
    let verdicts = Verdicts::of_round(history.answers(), &round.id);
    let mut cards = Card::deal(questions, round.seed);
    // Another seed or a changed course must not put an answered question after an unanswered one.
    cards.sort_by_key(|card| verdicts.on(card.question).is_none());
    let last_language = history.answers().iter().rfind(|answer| answer.round == round.id).map(|last| last.language);
    let sheet = Sheet {
        kind: "Comprobación",
        title: title.unwrap_or_else(|| id.to_owned()),
        notice,
        scenarios: Vec::new(),
        marks: cards.iter().map(|card| verdicts.on(card.question)).collect(),
        cards,
        language: options.language.or(last_language).unwrap_or_default(),
    };
    store.record(Event::Round { lesson: id.to_owned(), round: round.clone() })?;
    let quiz = Quiz { store, lesson: Some(id), round: round.id, sheet };
    quiz.record(if quiz.sheet.first_unanswered().is_some() { State::Started } else { State::Completed })?;
    Ok(quiz)
}

fn advice(id: &str, has_lesson: bool, score: Score) -> String {
    if score.right == score.answered {
        return format!("Sin fallos. Puedes repetirlas otro día con `camino preguntas {id}`.");
    }
    let reread = if has_lesson { format!("- Relee la lección: `camino leer {id}`\n") } else { String::new() };
    format!("Para afianzar lo que has fallado:\n\n{reread}- Repite las preguntas: `camino preguntas {id}`")
}
