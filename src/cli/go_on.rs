//! `camino` alone: lesson, exercise, questions, next lesson, from where the student stopped.

use super::{App, Exit, mock, practice, questions, syllabus, today};
use crate::course::Lesson;
use crate::progress::{Event, History, Part, State, Store};
use crate::source::Result;
use crate::source::spanish::fold;
use crate::study;
use crate::ui::advice::for_this_course;
use crate::ui::reader::{self, Document, Left};
use crate::ui::{Flow, Ui};

pub(super) const FAREWELL: &str = "Queda guardado. Para seguir donde estabas, escribe: camino";

pub(super) fn run(ui: &mut Ui, app: &App) -> Result<Exit> {
    let store = app.store()?;
    store.ensure_writable()?;
    let history = store.history()?;
    if history.is_empty() && !greet(ui, app)? {
        return Ok(Exit::Fine);
    }
    let Some(mut history) = today::offer(ui, app, &store, history)? else {
        return ui.say(FAREWELL).map(|()| Exit::Fine);
    };
    loop {
        let Some((lesson, part)) = study::next(&app.course, &history)? else {
            ui.markdown(&syllabus::what_next(app, &history, &study::Standing::all(&app.course, &history)?)?)?;
            return Ok(Exit::Fine);
        };
        let starts_optional = lesson.optional && part == Part::Reading;
        let mut flow = if starts_optional { announce_optional(ui, &lesson)? } else { Flow::Finished };
        if flow == Flow::Finished {
            let next = parts(app, &lesson)?.into_iter().find(|&later| later != Part::Reading);
            flow = work_on(
                ui,
                app,
                &store,
                &history,
                &lesson,
                part,
                next.map_or("la lección siguiente", syllabus::part_name),
            )?;
        }
        match flow {
            Flow::Quit => return ui.say(FAREWELL).map(|()| Exit::Fine),
            Flow::Skipped if starts_optional => {
                for part in parts(app, &lesson)?.into_iter().filter(|&part| history.part(&lesson.id, part).is_open()) {
                    store.record(Event::Part { lesson: lesson.id.clone(), part, state: State::Skipped })?;
                }
            }
            _ => {}
        }
        history = store.history()?;
    }
}

fn parts(app: &App, lesson: &Lesson) -> Result<Vec<Part>> {
    Ok(study::Standing::parts_of(&app.course, lesson, app.course.quiz_length(&lesson.id)?).collect())
}

/// In lines the notice stays in view, and the reading has its own prompt. The reader would cover it.
fn announce_optional(ui: &mut Ui, lesson: &Lesson) -> Result<Flow> {
    ui.say(&format!("\nLa lección {} es opcional: puedes saltarla entera.", lesson.label()))?;
    if ui.full_screen() { ask_to_go_on(ui, "la lección") } else { Ok(Flow::Finished) }
}

/// `next` is what a reading leads to.
pub(super) fn work_on(
    ui: &mut Ui,
    app: &App,
    store: &Store,
    history: &History,
    lesson: &Lesson,
    part: Part,
    next: &str,
) -> Result<Flow> {
    match part {
        Part::Reading => read(ui, store, lesson, history.place(&lesson.id), next),
        Part::Practice => practice::guide_lesson(ui, app, &lesson.id, None),
        Part::Questions => questions::ask_lesson(ui, app, &lesson.id),
    }
}

/// Returns whether the newcomer wants the first lesson now.
fn greet(ui: &mut Ui, app: &App) -> Result<bool> {
    let manifest = app.course.manifest()?;
    ui.markdown(&format!("# {}\n\n{}", manifest.title, manifest.welcome))?;
    ui.blank()?;
    let has_test = !app.course.bank_paths()?.is_empty();
    if has_test {
        ui.markdown(
            "¿Ya sabes algo, o tienes fecha de examen?\n\n\
             - `camino simulacro --corto` es una prueba de nivel: te dice qué te falta.\n\
             - `camino plan` lo reparte entre los días que tengas.",
        )?;
        ui.blank()?;
    }
    // In a pipe the lesson follows at once: its own prompt waits.
    if !ui.full_screen() {
        return Ok(true);
    }
    let prompt = if has_test {
        "Pulsa Intro para empezar, o escribe n para la prueba de nivel. "
    } else {
        "Pulsa Intro para empezar. "
    };
    match ui.ask(prompt)?.map(|typed| fold(&typed)).as_deref() {
        Some("n" | "nivel") if has_test => {
            ui.blank()?;
            mock::sit(ui, app, &mock::Args::of(true, Default::default())).map(|_| false)
        }
        typed => Ok(typed.is_some_and(|typed| !matches!(typed, "q" | "salir"))),
    }
}

fn read(ui: &mut Ui, store: &Store, lesson: &Lesson, start: usize, next: &str) -> Result<Flow> {
    let mark = |state| store.record(Event::Part { lesson: lesson.id.clone(), part: Part::Reading, state });
    mark(State::Started)?;
    let markdown = &for_this_course(lesson.body());
    let mut saved = Ok(());
    let document = Document { title: &lesson.label(), markdown, start, next: Some(next) };
    let left = reader::read(ui, &document, &mut |offset| {
        saved = store.record(Event::Place { lesson: lesson.id.clone(), offset })
    })?;
    saved?;
    let flow = match left {
        Left::Finished if !ui.full_screen() => ask_to_go_on(ui, next)?,
        Left::Finished => Flow::Finished,
        Left::Skipped => Flow::Skipped,
        Left::Quit { .. } => Flow::Quit,
    };
    match flow {
        Flow::Finished => mark(State::Completed)?,
        Flow::Skipped => mark(State::Skipped)?,
        Flow::Quit => {}
    }
    Ok(flow)
}

fn ask_to_go_on(ui: &mut Ui, next: &str) -> Result<Flow> {
    ui.blank()?;
    loop {
        match ui
            .ask(&format!("Intro: ir a {next} · s: saltar · q: salir > "))?
            .map(|typed| fold(typed.trim_start_matches('/')))
            .as_deref()
        {
            Some("") => return Ok(Flow::Finished),
            Some("s" | "saltar") => return Ok(Flow::Skipped),
            Some("q" | "salir") | None => return Ok(Flow::Quit),
            Some(_) => {}
        }
    }
}
