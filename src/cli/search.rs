use serde_json::json;

use super::{App, Exit, glossary};
use crate::course::glossary::{Found, Glossary};
use crate::course::search::{Hit, search};
use crate::render::{Line, Style, hang, wrap};
use crate::source::spanish::count;
use crate::source::{Problem, Result};
use crate::ui::Ui;

/// More terms than these would push the lessons off the screen.
const MOST_TERMS: usize = 3;

/// Busca un texto en el glosario y en las lecciones
///
/// Dan igual las tildes, las mayúsculas y los plurales. Con varias palabras, salen las lecciones que las tienen todas.
/// Un término del glosario se busca en español y en inglés.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Lo que buscas. Si empieza por un guion, escribe antes «--»
    #[arg(value_name = "TEXTO", required = true)]
    words: Vec<String>,
    /// Escribe solo JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let text = args.words.join(" ");
    if text.trim().is_empty() {
        return Err(Problem::new("No hay nada que buscar.").cure("Prueba con: camino buscar sesión"));
    }
    let lessons = app.course.lessons()?;
    let glossary = Glossary::load(app.course.files())?;
    let Found { named, partial } = glossary.find(&text);
    // A word that is part of several terms does not say which one is meant.
    let is_clear = !named.is_empty() || partial.len() == 1;
    let terms = if named.is_empty() { partial } else { named };
    let hits = search(&lessons, &text, if is_clear { &terms } else { &[] });
    if args.json {
        let entry = |hit: &Hit| {
            json!({
                "id": hit.lesson.id,
                "titulo": hit.lesson.title,
                "seccion": hit.section,
                "linea": hit.lesson.line_at(hit.offset),
                "fragmento": snippet(hit).text(),
            })
        };
        ui.json(&json!({ "terminos": terms, "resultados": hits.iter().map(entry).collect::<Vec<_>>() }))?;
        return Ok(Exit::Fine);
    }
    if terms.len() > MOST_TERMS {
        ui.say(&format!("Está en {} términos del glosario: camino glosario {text}\n", terms.len()))?;
    } else if !terms.is_empty() {
        ui.markdown(&glossary::entries(&terms))?;
        ui.blank()?;
    }
    if let Some(best) = hits.first() {
        hits.iter().try_for_each(|hit| show(ui, hit))?;
        let found = count(hits.len(), "lección", "lecciones");
        ui.say(&format!("Aparece en {found}. Empieza por: camino leer {}", best.lesson.id))?;
    } else if !terms.is_empty() {
        ui.say("No aparece en ninguna lección.")?;
    } else {
        ui.say(&format!("No hay nada sobre «{text}». Prueba con menos palabras, o mira el índice: camino temario"))?;
    }
    Ok(Exit::Fine)
}

fn show(ui: &mut Ui, hit: &Hit) -> Result<()> {
    let mut heading = Line::styled(hit.lesson.label(), Style::BOLD);
    if !hit.section.is_empty() && !hit.section.ends_with(&hit.lesson.title) {
        heading.push(&format!(" › {}", hit.section), Style::DIM);
    }
    ui.lines(&wrap(&heading, ui.width()))?;
    let indent = Line::plain("  ");
    ui.lines(&hang(&indent, wrap(&snippet(hit), ui.width().saturating_sub(indent.width()))))?;
    ui.blank()
}

fn snippet(hit: &Hit) -> Line {
    let mut line = Line::new();
    for (index, (word, sought)) in hit.snippet.iter().enumerate() {
        line.pad(usize::from(index > 0));
        line.push(word, if *sought { Style::ACCENT.bold() } else { Style::PLAIN });
    }
    line
}
