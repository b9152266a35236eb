use std::path::Path;

use serde_json::json;

use super::review_figures;
use crate::author::lint::{self, Finding, Level, Review};
use crate::cli::{App, Exit};
use crate::course::Files;
use crate::render::{Line, Style, hang, wrap};
use crate::source::Result;
use crate::source::spanish::count;
use crate::ui::Ui;

/// Busca todos los fallos de un curso, sin ejecutar nada
///
/// Revisa lecciones, prácticas y preguntas, y mide si estas se aciertan sin saber. Sale con 1 si hay errores; las
/// notas no cuentan.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Informa solo de estas lecciones (con su práctica y sus preguntas), ficheros o carpetas. O la carpeta de
    /// un curso
    #[arg(value_name = "LECCIÓN|RUTA")]
    only: Vec<String>,
    /// Escribe solo JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    ui.outlive_reader();
    let today = jiff::ZonedDateTime::now().date();
    let is_part = |name| matches!(app.course.files(), Files::Folder { .. }) && app.course.files().named(name).is_some();
    let (app, only) = match &args.only[..] {
        [folder] if Path::new(folder).is_dir() && !is_part(folder) && app.course.lesson(folder).is_err() => {
            (&app.with_course(Path::new(folder))?, &[][..])
        }
        only => (app, only),
    };
    let review = ui.working("Revisando", |advance| lint::review(&app.course, only, today, advance))?;
    let (errors, notes) = (review.count(Level::Error), review.count(Level::Note));
    if args.json {
        ui.json(&json!({
            "curso": review.title,
            "errores": errors,
            "notas": notes,
            "problemas": review.findings,
            "lecciones": review.lessons,
        "examen": review.bank,
        "preguntas_de_lecciones": review.quizzes,
        }))?;
    } else {
        if review.quizzes.questions > 0 {
            ui.markdown(&review_figures::quizzes(&review.quizzes)).and_then(|()| ui.blank())?;
        }
        if review.bank.questions > 0 {
            ui.markdown(&review_figures::bank(&review.bank)).and_then(|()| ui.blank())?;
        }
        // Errors go last, where hundreds of notes cannot push them off the screen.
        let of = |level| review.findings.iter().filter(move |finding| finding.level == level);
        of(Level::Note).chain(of(Level::Error)).try_for_each(|finding| show(ui, finding))?;
        summary(ui, &review)?;
    }
    Ok(if errors == 0 { Exit::Fine } else { Exit::Failed })
}

fn show(ui: &mut Ui, finding: &Finding) -> Result<()> {
    let (label, style) = match finding.level {
        Level::Error => ("Error", Style::BAD),
        Level::Note => ("Nota", Style::CAUTION),
    };
    let place = finding.line.map_or(finding.path.clone(), |line| format!("{}:{line}", finding.path));
    ui.line(&Line::styled(label, style.bold()).with(format!(" {place}"), Style::BOLD))?;
    let (indent, room) = (Line::plain("  "), ui.width().saturating_sub(4).max(1));
    ui.lines(&hang(&indent, wrap(&Line::plain(&finding.message), room)))?;
    if let Some(snippet) = &finding.snippet {
        ui.line(&Line::styled(format!("  │ {snippet}"), Style::DIM).truncated(ui.width()))?;
    }
    if let Some(cure) = &finding.cure {
        ui.lines(&hang(&Line::styled("  → ", Style::ACCENT), wrap(&Line::plain(cure), room)))?;
    }
    ui.blank()
}

fn summary(ui: &mut Ui, review: &Review) -> Result<()> {
    let (errors, notes) = (review.count(Level::Error), review.count(Level::Note));
    let verdict = match errors {
        0 => Line::styled("✓ Sin errores", Style::GOOD.bold()),
        _ => Line::styled(format!("✗ {}", count(errors, "error", "errores")), Style::BAD.bold()),
    };
    let rest = format!(
        " · {} · {} de «{}»",
        count(notes, "nota", "notas"),
        count(review.lessons, "lección", "lecciones"),
        review.title
    );
    ui.lines(&wrap(&verdict.with(rest, Style::PLAIN), ui.width()))
}
