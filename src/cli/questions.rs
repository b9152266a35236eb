use std::time::Instant;

use super::{App, Exit};
use crate::course::{Lesson, Question};
use crate::progress::{Event, Language, Part, Round, State, Store, new_id};
use crate::source::spanish::count;
use crate::source::{Problem, Result};
use crate::study::{self, Card, Score, Verdicts};
use crate::ui::quiz::{Reply, Sheet, View};
use crate::ui::{Flow, Ui};

/// Responde a las preguntas de una lección
///
/// Cada respuesta se guarda y se corrige al momento. Si sales a medias, sigues por la misma pregunta.
#[derive(clap::Args)]
pub(super) struct Args {
    /// La lección, como 0.4
    #[arg(value_name = "LECCIÓN")]
    lesson: String,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args, Default)]
struct Options {
    /// Baraja siempre igual: el mismo número da el mismo orden
    #[arg(long = "semilla", value_name = "N")]
    seed: Option<u64>,
    /// Idioma de las preguntas que tienen traducción: es o en
    #[arg(long = "idioma", value_name = "IDIOMA", value_parser = language)]
    language: Option<Language>,
}

fn language(code: &str) -> Result<Language> {
    match code.to_lowercase().as_str() {
        "es" => Ok(Language::Spanish),
        "en" => Ok(Language::English),
        _ => Err(Problem::new("Usa es o en.")),
    }
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let lesson = app.course.lesson(&args.lesson)?;
    let id = &lesson.id;
    let questions = app.course.quiz(id)?;
    if questions.is_empty() {
        return Err(Problem::new(format!("La lección {id} no tiene preguntas."))
            .cure("Mira cuáles las tienen con: camino temario"));
    }
    let mut quiz = Quiz::begin(app, &lesson, &questions, &args.options)?;
    let flow = quiz.play(ui)?;
    let Score { answered, right } = quiz.sheet.score();
    let total = questions.len();
    ui.say(&match flow {
        _ if answered == total => {
            format!("Guardado: {} de {total} en {id}. Sigue el curso con: camino", count(right, "acierto", "aciertos"))
        }
        Flow::Skipped => format!("Preguntas saltadas. Vuelve a ellas con: camino preguntas {id}"),
        _ => format!("Guardado: llevas {answered} de {total}. Sigue con: camino preguntas {id}"),
    })?;
    Ok(Exit::Fine)
}

/// Asks a lesson's questions, and records how that part of the lesson was left.
pub fn ask_lesson(ui: &mut Ui, app: &App, lesson_id: &str) -> Result<Flow> {
    let questions = app.course.quiz(lesson_id)?;
    if questions.is_empty() {
        return Ok(Flow::Finished);
    }
    Quiz::begin(app, &app.course.lesson(lesson_id)?, &questions, &Options::default())?.play(ui)
}

/// A round of a lesson's questions, tied to the store.
struct Quiz<'a> {
    store: Store,
    lesson: &'a str,
    round: Round,
    sheet: Sheet<'a>,
}

impl<'a> Quiz<'a> {
    /// Takes up the round left half-way, or starts one. It writes, so a store that cannot be written fails here.
    fn begin(app: &App, lesson: &'a Lesson, questions: &'a [Question], options: &Options) -> Result<Self> {
        let notice = app.course.manifest()?.quiz_notice;
        let store = Store::at(app.store_folder()?);
        let history = store.history()?;
        let fresh = || Round { id: new_id(), seed: fastrand::u32(..).into() };
        let mut round = study::open_round(&history, &lesson.id, questions).cloned().unwrap_or_else(fresh);
        round.seed = options.seed.unwrap_or(round.seed);
        let verdicts = Verdicts::of_round(history.answers(), &round.id);
        let mut cards = Card::deal(questions, round.seed);
        // Another seed or a changed course must not put an answered question after an unanswered one.
        cards.sort_by_key(|card| verdicts.on(card.question).is_none());
        let last_language = history.answers().iter().rfind(|answer| answer.round == round.id).map(|last| last.language);
        let sheet = Sheet {
            title: lesson.label(),
            notice,
            marks: cards.iter().map(|card| verdicts.on(card.question)).collect(),
            cards,
            language: options.language.or(last_language).unwrap_or_default(),
        };
        store.record(Event::Round { lesson: lesson.id.clone(), round: round.clone() })?;
        let quiz = Self { store, lesson: &lesson.id, round, sheet };
        quiz.record(if quiz.sheet.first_unanswered().is_some() { State::Started } else { State::Completed })?;
        Ok(quiz)
    }

    fn play(&mut self, ui: &mut Ui) -> Result<Flow> {
        let mut view = View::open(ui, &self.sheet)?;
        while let Some(index) = self.sheet.first_unanswered() {
            let shown = Instant::now();
            let picked = match view.ask(&mut self.sheet, index)? {
                Reply::Picked(picked) => picked,
                Reply::Left(Flow::Skipped) => return self.record(State::Skipped).map(|()| Flow::Skipped),
                Reply::Left(flow) => return Ok(flow),
            };
            let answer = self.sheet.cards[index].answer(&picked, &self.round.id, self.sheet.language, shown.elapsed());
            self.sheet.marks[index] = Some(answer.correct);
            // Saved first: a verdict on screen is already on disk.
            self.store.record(Event::Answer(answer))?;
            if self.sheet.first_unanswered().is_none() {
                self.record(State::Completed)?;
            }
            if view.explain(&mut self.sheet, index, &picked)? == Flow::Quit {
                return Ok(Flow::Quit);
            }
        }
        view.conclude(&self.sheet, &self.advice())
    }

    fn record(&self, state: State) -> Result<()> {
        self.store.record(Event::Part { lesson: self.lesson.to_owned(), part: Part::Questions, state })
    }

    fn advice(&self) -> String {
        let (Score { answered, right }, id) = (self.sheet.score(), self.lesson);
        if right == answered {
            format!("Sin fallos. Puedes repetirlas otro día con `camino preguntas {id}`.")
        } else {
            format!(
                "Para afianzar lo que has fallado:\n\n\
                 - Relee la lección: `camino leer {id}`\n\
                 - Repite las preguntas: `camino preguntas {id}`"
            )
        }
    }
}
