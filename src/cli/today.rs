//! What `camino` alone offers before the next lesson: the plan's work for today, or the reviews that are due.

use std::num::NonZeroUsize;

use super::drill::{self, Selection};
use super::questions::Options;
use super::{App, go_on, mock, review, syllabus};
use crate::progress::{History, Store};
use crate::source::Result;
use crate::source::spanish::fold;
use crate::study::plan::{Item, Plan, Work};
use crate::ui::{self, Flow, Ui};

/// Returns the history, if the student then wants to go on with the course.
pub(super) fn offer(ui: &mut Ui, app: &App, store: &Store, mut history: History) -> Result<Option<History>> {
    loop {
        if history.answers().is_empty() && history.mocks().is_empty() && history.goal().is_none() {
            return Ok(Some(history));
        }
        let calendar = review::calendar();
        let due = review::due(&history, &calendar);
        let choice = match Plan::of(&app.course, &history, &calendar, due)? {
            Some(plan) if !plan.days.is_empty() => from_plan(ui, &plan, due)?,
            over => {
                over.iter().try_for_each(|plan| ui::plan::arrived(ui, plan))?;
                without_plan(ui, &history, due)?
            }
        };
        match choice {
            Choice::Course => return Ok(Some(history)),
            Choice::Leave => return Ok(None),
            Choice::Do(works, most) => {
                for at in 0..works.len() {
                    if work_on(ui, app, store, &history, &works[at..], most)? == Flow::Quit {
                        return Ok(None);
                    }
                }
                ui.blank()?;
            }
        }
        history = store.history()?;
    }
}

enum Choice {
    /// One after another, as the parts of a lesson are; and with how many questions, at most.
    Do(Vec<Work>, Option<NonZeroUsize>),
    Course,
    Leave,
}

fn from_plan(ui: &mut Ui, plan: &Plan, due: usize) -> Result<Choice> {
    ui::plan::today(ui, plan)?;
    if due > 0 {
        ui.markdown(&review::due_notice(due))?;
    }
    ui.blank()?;
    let works: Vec<&[Item]> = ui::plan::groups(plan.today()).collect();
    let prompt = match works.len() {
        0 => "c: seguir el curso en orden · Intro: salir > ",
        1 => "Intro: empezar · c: seguir el curso en orden · q: salir > ",
        _ => "Intro: la primera · número: otra · c: el curso en orden · q: salir > ",
    };
    loop {
        let chosen = match ui.ask(prompt)?.map(|typed| fold(&typed)).as_deref() {
            None | Some("q" | "salir") => return Ok(Choice::Leave),
            Some("") if works.is_empty() => return Ok(Choice::Leave),
            Some("c" | "curso") => return Ok(Choice::Course),
            Some("") => works.first(),
            Some(typed) => typed.parse::<usize>().ok().and_then(|number| works.get(number.checked_sub(1)?)),
        };
        if let Some(group) = chosen {
            let works = group.iter().map(|item| item.work.clone()).collect();
            return Ok(Choice::Do(works, NonZeroUsize::new(group[0].questions())));
        }
    }
}

fn without_plan(ui: &mut Ui, history: &History, due: usize) -> Result<Choice> {
    let waiting = [
        history.open_mock(false).map(|_| {
            (
                "Tienes un simulacro a medias: `camino simulacro`".to_owned(),
                "s",
                "seguir el simulacro",
                Work::Mock { english: false },
            )
        }),
        history.open_mock(true).map(|_| {
            (
                "Tienes la prueba de nivel a medias: `camino simulacro --corto`".to_owned(),
                "n",
                "seguir la prueba de nivel",
                Work::Placement,
            )
        }),
        (due > 0).then(|| (review::due_notice(due), "r", "repasar", Work::Review)),
    ];
    let waiting: Vec<_> = waiting.into_iter().flatten().collect();
    waiting.iter().try_for_each(|(notice, ..)| ui.markdown(notice))?;
    // In lines the notices stay in view, so the lesson follows at once. The reader would cover them.
    if waiting.is_empty() || !ui.full_screen() {
        return Ok(Choice::Course);
    }
    let keys: String = waiting.iter().map(|(_, key, name, _)| format!("{key}: {name} · ")).collect();
    loop {
        match ui.ask(&format!("Intro: seguir el curso · {keys}q: salir > "))?.map(|typed| fold(&typed)).as_deref() {
            None | Some("q" | "salir") => return Ok(Choice::Leave),
            Some("") => return Ok(Choice::Course),
            Some(typed) => {
                if let Some((.., work)) =
                    waiting.iter().find(|(_, key, name, _)| typed == *key || name.split(' ').next_back() == Some(typed))
                {
                    return Ok(Choice::Do(vec![work.clone()], None));
                }
            }
        }
    }
}

/// Does the first of `works`.
fn work_on(
    ui: &mut Ui,
    app: &App,
    store: &Store,
    history: &History,
    works: &[Work],
    most: Option<NonZeroUsize>,
) -> Result<Flow> {
    let next = match works.get(1) {
        Some(Work::Lesson { part, .. }) => syllabus::part_name(*part),
        _ => "tu plan",
    };
    match &works[0] {
        Work::Placement => mock::sit(ui, app, &mock::Args::of(true, Options::default())),
        Work::Mock { english } => mock::sit(ui, app, &mock::Args::of(false, Options::in_english(*english))),
        Work::Review => review::review(ui, app, &review::Args { most, ..Default::default() }),
        Work::Drill { domain, english } => {
            let selection = Selection { domain: Some(domain.clone()), most, ..Selection::default() };
            drill::run(ui, app, None, &selection, &Options::in_english(*english))
        }
        Work::Lesson { id, part, .. } => go_on::work_on(ui, app, store, history, &app.course.lesson(id)?, *part, next),
    }
}
