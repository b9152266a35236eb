use jiff::civil::Date;
use serde_json::{Value, json};

use super::app::number_in;
use super::{App, Exit, review};
use crate::progress::{Event, Goal, Part};
use crate::source::{Problem, Result};
use crate::study::plan::{Item, Plan, Work};
use crate::study::{Calendar, Day};
use crate::ui::{self, Ui};

const MINUTES: std::ops::RangeInclusive<u32> = 10..=720;
const DAYS: std::ops::RangeInclusive<i64> = 1..=730;

/// Reparte el estudio entre los días que faltan para el examen
///
/// Empieza por lo que peor llevas, se salta lo que ya sabes y guarda sitio para dos simulacros. Se rehace cada día.
#[derive(clap::Args)]
pub(super) struct Args {
    /// El día del examen, como 2027-03-15 o 15/03/2027
    #[arg(long = "fecha", value_name = "FECHA", value_parser = date)]
    date: Option<Date>,
    /// En lugar de la fecha, cuántos días de estudio quedan, contando hoy
    #[arg(long = "dias", alias = "días", value_name = "N", conflicts_with = "date")]
    days: Option<u32>,
    /// Minutos de estudio al día
    #[arg(long = "minutos", value_name = "N", value_parser = minutes)]
    minutes: Option<u32>,
    /// Muestra todos los días, no solo las dos primeras semanas y los simulacros
    #[arg(long = "entero")]
    whole: bool,
    /// Quita el plan; tu progreso no cambia
    #[arg(long = "quitar", conflicts_with_all = ["date", "days", "minutes", "whole"])]
    drop: bool,
    /// Escribe solo JSON
    #[arg(long)]
    json: bool,
}

fn date(text: &str) -> Result<Date> {
    let dashed = text.trim().replace(['/', '.'], "-");
    let parsed = Date::strptime("%d-%m-%Y", &dashed).or_else(|_| Date::strptime("%Y-%m-%d", &dashed));
    let parsed = parsed.or_else(|_| text.parse());
    parsed
        .ok()
        .filter(|date| date.year() >= 1000)
        .ok_or_else(|| Problem::new("Escribe un día que exista, como 2027-03-15 o 15/03/2027."))
}

fn minutes(text: &str) -> Result<u32> {
    number_in(text, MINUTES)
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let (store, calendar) = (app.store()?, review::calendar());
    let mut history = store.history()?;
    let before = history.goal().map(|(goal, _)| goal);
    let goal = if args.drop { None } else { goal(args, before, &calendar)? };
    if goal != before {
        store.record(Event::Goal(goal))?;
        history.apply(Event::Goal(goal));
    }
    match Plan::of(&app.course, &history, &calendar, review::due(&history, &calendar))? {
        Some(plan) if args.json => ui.json(&plan_json(&plan))?,
        Some(plan) => ui::plan::show(ui, &plan, args.whole)?,
        None if args.json => ui.json(&json!({ "fecha": null, "minutos": null, "dias": [] }))?,
        None if args.drop => ui.markdown("Ya no hay plan: `camino` sigue el curso en orden.")?,
        None => ui.markdown(
            "Aún no tienes plan. Di cuándo es el examen y cuánto puedes estudiar al día, por ejemplo:\n\n\
             ```\ncamino plan --dias 10 --minutos 60\n```\n\n\
             En lugar de `--dias` puedes poner `--fecha` y el día del examen.",
        )?,
    }
    Ok(Exit::Fine)
}

/// What is not given stays as it was.
fn goal(args: &Args, before: Option<Goal>, calendar: &Calendar) -> Result<Option<Goal>> {
    let day = args.date.map(Day::of).or(args.days.map(|days| Day(calendar.today.0 + i64::from(days))));
    if day.is_some_and(|day| !DAYS.contains(&(day.0 - calendar.today.0))) {
        let cure = format!("Elige un día desde mañana hasta dentro de {} días.", DAYS.end());
        return Err(Problem::new("No se puede hacer un plan para esa fecha.").cure(cure));
    }
    match (day.map(Day::date).or(before.map(|goal| goal.date)), args.minutes.or(before.map(|goal| goal.minutes))) {
        (Some(date), Some(minutes)) => Ok(Some(Goal { date, minutes })),
        (None, None) => Ok(None),
        (Some(_), None) => {
            Err(Problem::new("Falta cuánto puedes estudiar al día.").cure("Añade, por ejemplo, --minutos 60."))
        }
        (None, Some(_)) => Err(Problem::new("Falta cuándo es el examen.").cure("Añade --fecha o --dias.")),
    }
}

fn plan_json(plan: &Plan) -> Value {
    let day = |(day, items): &(Day, Vec<Item>)| {
        let minutes: u32 = items.iter().map(|item| item.minutes).sum();
        json!({ "fecha": day.date(), "minutos": minutes, "trabajo": items.iter().map(item_json).collect::<Vec<_>>() })
    };
    json!({
        "fecha": plan.goal.date,
        "minutos": plan.goal.minutes,
        "minutos_hechos_hoy": plan.minutes_done_today,
        "dias": plan.days.iter().map(day).collect::<Vec<_>>(),
        "sabidas": plan.known,
        "sin_tiempo": plan.no_time,
        "simulacros_sin_tiempo": plan.mocks_left_out,
    })
}

fn item_json(item: &Item) -> Value {
    let language = |english| if english { " --idioma en" } else { "" };
    let (mut value, command) = match &item.work {
        Work::Placement => (json!({ "tipo": "nivel" }), "simulacro --corto".to_owned()),
        Work::Mock { english } => (json!({ "tipo": "simulacro" }), format!("simulacro{}", language(*english))),
        Work::Review => (json!({ "tipo": "repaso" }), format!("repasar --cuantas {}", item.questions())),
        Work::Drill { domain, english } => (
            json!({ "tipo": "dominio", "dominio": domain }),
            format!("preguntas --dominio {domain} --cuantas {}{}", item.questions(), language(*english)),
        ),
        Work::Lesson { id, part, .. } => {
            let verb = super::syllabus::part_command(*part);
            let name = match part {
                Part::Reading => "lectura",
                Part::Practice => "practica",
                Part::Questions => "preguntas",
            };
            (json!({ "tipo": "leccion", "leccion": id, "parte": name }), format!("{verb} {id}"))
        }
    };
    value["minutos"] = json!(item.minutes);
    value["continua"] = json!(item.unfinished);
    value["orden"] = json!(format!("camino {command}"));
    value
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_as_people_type_it_and_a_short_year_is_not_guessed() {
        for typed in ["2027-03-05", "05/03/2027", "5/3/2027", "5-3-2027", "05.03.2027", "2027/3/5", " 2027-03-05 "] {
            assert_eq!(date(typed), Ok(jiff::civil::date(2027, 3, 5)), "{typed}");
        }
        for typed in ["5/3/27", "27-03-05", "03/15/2027", "30/02/2027", "5 de marzo", ""] {
            assert!(date(typed).is_err(), "{typed}");
        }
    }
}
