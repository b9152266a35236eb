//! A study plan as a table of days.

use super::Ui;
use super::marks::{aside, cell, heading};
use crate::progress::Part;
use crate::render::{Line, Style, hang, wrap};
use crate::source::Result;
use crate::source::spanish::{count, list};
use crate::study::Day;
use crate::study::plan::{Item, Plan, Work};

const DAYS_SHOWN: usize = 14;
const DAY_WIDTH: usize = 12;
const MINUTES_WIDTH: usize = 8;
const MAX_WIDTH: usize = 96;

/// A day's work as it is told: the parts of one lesson go together.
pub fn groups(items: &[Item]) -> impl Iterator<Item = &[Item]> {
    items.chunk_by(
        |a, b| matches!((&a.work, &b.work), (Work::Lesson { id: a, .. }, Work::Lesson { id: b, .. }) if a == b),
    )
}

fn describe(group: &[Item]) -> Line {
    let (item, language) = (&group[0], |english: bool| if english { ", en inglés" } else { "" });
    let part = |item: &Item| match item.work {
        Work::Lesson { part: Part::Reading, .. } => "lectura",
        Work::Lesson { part: Part::Practice, .. } => "práctica",
        _ => "preguntas",
    };
    let (name, style, detail) = match &item.work {
        Work::Placement => ("Prueba de nivel".to_owned(), Style::ACCENT.bold(), String::new()),
        Work::Mock { english } => (format!("Simulacro{}", language(*english)), Style::ACCENT.bold(), String::new()),
        Work::Review => ("Repaso".to_owned(), Style::PLAIN, String::new()),
        Work::Drill { domain, english } => {
            let name = format!("{} del dominio {domain}", count(item.questions(), "pregunta", "preguntas"));
            (name + language(*english), Style::PLAIN, String::new())
        }
        Work::Lesson { id, title, .. } => {
            (format!("{id} {title}"), Style::PLAIN, format!(" · {}", list(group.iter().map(part), "y")))
        }
    };
    let rest = if group.iter().any(|item| item.unfinished) { " (sigue otro día)" } else { "" };
    Line::styled(name, style).with(detail + rest, Style::DIM)
}

fn row(prefix: &Line, group: &[Item], width: usize) -> Vec<Line> {
    let minutes: u32 = group.iter().map(|item| item.minutes).sum();
    let room = width.min(MAX_WIDTH).saturating_sub(prefix.width() + MINUTES_WIDTH).max(1);
    let mut lines = wrap(&describe(group), room);
    lines[0] = cell(&lines[0], room).with(format!(" {minutes:>3} min"), Style::DIM);
    hang(prefix, lines)
}

/// What is left of today, numbered.
pub fn today(ui: &mut Ui, plan: &Plan) -> Result<()> {
    let left = if plan.days.len() == 1 {
        "El examen es mañana".into()
    } else {
        format!("Faltan {} días para el examen", plan.days.len())
    };
    let state = if plan.today().is_empty() { "Por hoy has terminado." } else { "Hoy te toca:" };
    ui.lines(&heading(&format!("{left}. {state}"), ui.width()))?;
    for (group, number) in groups(plan.today()).zip(1..) {
        ui.lines(&row(&Line::styled(format!("{number:>3}. "), Style::ACCENT.bold()), group, ui.width()))?;
    }
    Ok(())
}

pub fn show(ui: &mut Ui, plan: &Plan, whole: bool) -> Result<()> {
    let (exam_day, width) = (Day::of(plan.goal.date).name(), ui.width());
    if plan.days.is_empty() {
        return arrived(ui, plan);
    }
    let days = count(plan.days.len(), "día", "días");
    ui.lines(&heading(
        &format!("Tu plan: {days} de {} minutos hasta el examen del {exam_day}", plan.goal.minutes),
        width,
    ))?;
    ui.blank()?;
    let mut hidden = false;
    for (index, (day, items)) in plan.days.iter().enumerate() {
        if !(whole || index < DAYS_SHOWN || items.iter().any(|item| matches!(item.work, Work::Mock { .. }))) {
            if !std::mem::replace(&mut hidden, true) {
                ui.lines(&aside("…           (todos los días, con --entero)", width))?;
            }
            continue;
        }
        hidden = false;
        let mut label =
            cell(&Line::styled(if index == 0 { "hoy".to_owned() } else { day.name() }, Style::BOLD), DAY_WIDTH);
        if items.is_empty() {
            ui.line(
                &label
                    .clone()
                    .with(if index == 0 && plan.minutes_done_today > 0 { "Hecho" } else { "Libre" }, Style::DIM),
            )?;
        }
        for group in groups(items) {
            ui.lines(&row(&std::mem::replace(&mut label, cell(&Line::new(), DAY_WIDTH)), group, width))?;
        }
    }
    ui.blank()?;
    notes(plan).iter().try_for_each(|note| ui.say(note))?;
    ui.markdown("El plan se rehace según avanzas. Para el trabajo de hoy, escribe: `camino`")
}

/// For a plan with no days left.
pub fn arrived(ui: &mut Ui, plan: &Plan) -> Result<()> {
    let day = Day::of(plan.goal.date).name();
    ui.markdown(&format!("Tu plan terminaba con el examen del {day}. Haz otro con `camino plan --dias N`, o quítalo con `camino plan --quitar`."))
}

fn notes(plan: &Plan) -> Vec<String> {
    let items = || plan.days.iter().flat_map(|(_, items)| items);
    let has = |wanted: fn(&Work) -> bool| items().any(|item| wanted(&item.work));
    let notes = [
        (!plan.known.is_empty())
            .then(|| format!("Te saltas lo que ya has demostrado saber: {}.", list(&plan.known, "y"))),
        (!plan.no_time.is_empty()).then(|| {
            format!(
                "Sin tiempo para {}: entran antes las que más suben tus aciertos.",
                count(plan.no_time.len(), "lección", "lecciones")
            )
        }),
        (plan.mocks_left_out > 0).then(|| "Con este tiempo no caben los dos simulacros recomendados.".to_owned()),
        items()
            .any(|item| item.unfinished && matches!(item.work, Work::Mock { .. }))
            .then(|| "Un simulacro se puede pausar, pero enseña más si lo haces de una vez.".to_owned()),
        has(|work| *work == Work::Placement)
            .then(|| "Tras la prueba de nivel, el plan empezará por lo que peor lleves.".to_owned()),
        has(|work| matches!(work, Work::Mock { english: true } | Work::Drill { english: true, .. }))
            .then(|| "Hay sesiones en inglés, para que te acostumbres. Tab cambia de idioma.".to_owned()),
    ];
    notes.into_iter().flatten().collect()
}
