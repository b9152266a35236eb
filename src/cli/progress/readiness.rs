//! The part of `progreso` that answers "am I ready?".

use serde_json::{Value, json};

use crate::course::Exam;
use crate::render::{Line, Style};
use crate::source::Result;
use crate::source::spanish::{count, list};
use crate::study::{CONFIDENCE, Calendar, DomainMarks, Estimate, Readiness, Trend};
use crate::ui::Ui;
use crate::ui::marks::{self, aside, heading};

const MOCKS_SHOWN: usize = 10;
const MAX_SCALE_WIDTH: usize = 60;
/// Room for "  0 % " and " 100 %".
const SCALE_ENDS: usize = 12;

pub(in crate::cli) fn domains_json(domains: &[DomainMarks]) -> Value {
    let domain = |marks: &DomainMarks| {
        let tasks =
            marks.tasks.iter().map(|(task, it)| json!({ "id": task.id, "aciertos": it.right, "total": it.answered }));
        let (domain, score) = (marks.domain, marks.score());
        json!({
            "id": domain.id,
            "titulo": domain.title,
            "peso": domain.weight,
            "aciertos": score.right,
            "total": score.answered,
            "tareas": tasks.collect::<Vec<_>>(),
        })
    };
    domains.iter().map(domain).collect()
}

pub(super) fn json(readiness: &Readiness) -> Value {
    json!({
        "primeros_intentos": readiness.score().answered,
        "datos_suficientes": readiness.estimate.is_some(),
        "esperado": readiness.estimate.map(|estimate| estimate.expected),
        "intervalo": readiness.estimate.map(|estimate| [estimate.low, estimate.high]),
        "confianza": CONFIDENCE,
        "dominios": domains_json(&readiness.domains),
    })
}

pub(super) fn trend_json(trend: &[Trend], calendar: &Calendar) -> Value {
    let point = |mock: &Trend| {
        json!({
            "fecha": calendar.day(mock.handed_in).date(),
            "corto": mock.short,
            "aciertos": mock.score.right,
            "total": mock.score.answered,
            "repetidas": mock.repeated,
        })
    };
    trend.iter().map(point).collect()
}

pub(super) fn map(ui: &mut Ui, readiness: &Readiness) -> Result<()> {
    ui.lines(&heading("Tareas del examen, por tu primer intento en cada familia de preguntas", ui.width()))?;
    ui.lines(&marks::map(&readiness.domains, ui.width()))?;
    ui.blank()
}

pub(super) fn trend(ui: &mut Ui, trend: &[Trend], calendar: &Calendar) -> Result<()> {
    if trend.is_empty() {
        return Ok(());
    }
    ui.lines(&heading("Simulacros", ui.width()))?;
    for mock in &trend[trend.len().saturating_sub(MOCKS_SHOWN)..] {
        let kind = if mock.short { "Nivel" } else { "Completo" };
        let repeated = if mock.repeated > 0 {
            format!(" · {}", count(mock.repeated, "repetida", "repetidas"))
        } else {
            String::new()
        };
        let name =
            Line::plain(format!("  {:>6}  {kind}", calendar.day(mock.handed_in).short())).with(repeated, Style::DIM);
        ui.line(&marks::score_row(&name, mock.score, ui.width()))?;
    }
    ui.blank()
}

pub(super) fn verdict(ui: &mut Ui, readiness: &Readiness, exam: &Exam) -> Result<()> {
    ui.lines(&heading("¿Cómo vas para el examen?", ui.width()))?;
    let attempts = count(readiness.score().answered, "primer intento", "primeros intentos");
    let Some(estimate @ Estimate { expected, low, high }) = readiness.estimate else {
        let thin: Vec<&str> =
            readiness.domains.iter().filter(|it| !it.is_sampled()).map(|it| it.domain.id.as_str()).collect();
        let thin = match thin.len() {
            all if all == 0 || all == readiness.domains.len() => String::new(),
            1 => format!(", y casi nada del dominio {}", thin[0]),
            _ => format!(", y casi nada de los dominios {}", list(thin, "y")),
        };
        ui.say(&format!("Aún hay pocos datos para decirlo: llevas {attempts} en preguntas de examen{thin}."))?;
        ui.markdown("Para tener una estimación, haz la prueba de nivel: `camino simulacro --corto`")?;
        return ui.blank();
    };
    ui.markdown(&format!(
        "En preguntas nuevas acertarías un **{expected} %**: entre el **{low} %** y el **{high} %**."
    ))?;
    ui.line(&scale(estimate, ui.width()))?;
    let method = format!(
        "Intervalo del {CONFIDENCE} %, con {attempts} y el peso de cada dominio. Repetir preguntas no lo sube."
    );
    ui.lines(&aside(&format!("{method} {}", exam.result_notice), ui.width()))?;
    if let [(weakest, _), _, ..] = readiness.weakest_first()[..] {
        ui.markdown(&format!("Tu dominio más flojo es el {0}: `camino preguntas --dominio {0}`", weakest.id))?;
    }
    ui.blank()
}

/// The interval, on a line from 0 to 100.
fn scale(estimate: Estimate, width: usize) -> Line {
    let steps = width.saturating_sub(SCALE_ENDS).clamp(2, MAX_SCALE_WIDTH);
    let [low, expected, high] =
        [estimate.low, estimate.expected, estimate.high].map(|it| (it * (steps - 1) + 50) / 100);
    let mut line = Line::styled("  0 % ", Style::DIM);
    for step in 0..steps {
        match step {
            _ if step == expected => line.push("●", Style::ACCENT.bold()),
            _ if (low..=high).contains(&step) => line.push("━", Style::ACCENT),
            _ => line.push("·", Style::DIM),
        }
    }
    line.with(" 100 %", Style::DIM)
}
