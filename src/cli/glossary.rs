use serde_json::json;

use super::{App, Exit};
use crate::course::glossary::{Glossary, PATH, Term};
use crate::source::markdown::escaped;
use crate::source::{Result, spanish};
use crate::ui::Ui;
use crate::ui::reader::{self, Document};

/// Muestra los términos del curso, en español y en inglés
///
/// Puedes escribir el término en cualquiera de los dos idiomas, o solo una de sus palabras.
#[derive(clap::Args)]
pub(super) struct Args {
    /// El que buscas; sin él, salen todos
    #[arg(value_name = "TÉRMINO")]
    words: Vec<String>,
    /// Escribe solo JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let glossary = Glossary::load(app.course.files())?;
    let text = args.words.join(" ");
    let whole = text.trim().is_empty();
    let found = glossary.find(&text);
    let terms = if whole { glossary.alphabetical() } else { [&found.named[..], &found.partial].concat() };
    if args.json {
        ui.json(&json!({ "terminos": terms }))?;
    } else if glossary.terms.is_empty() {
        ui.say(&format!("Este curso no tiene glosario. Si es tuyo, puedes escribirlo en {PATH}."))?;
    } else if whole {
        let markdown = format!("# Glosario\n\n{}", entries(&terms));
        reader::read(ui, &Document { title: "Glosario", markdown: &markdown, start: 0, next: None }, &mut |_| {})?;
    } else if terms.is_empty() {
        ui.say(&format!("«{text}» no está en el glosario. Puede estar en las lecciones: prueba con camino buscar."))?;
    } else {
        let named = found.named.iter().map(|term| entry(term) + &variants(term));
        let all: Vec<String> = named.chain(found.partial.iter().map(|term| entry(term))).collect();
        ui.markdown(&all.join("\n\n"))?;
    }
    Ok(Exit::Fine)
}

/// Each term and its definition, as Markdown.
pub(super) fn entries(terms: &[&Term]) -> String {
    terms.iter().map(|term| entry(term)).collect::<Vec<_>>().join("\n\n")
}

fn entry(term: &Term) -> String {
    let english = term.english.as_ref().filter(|english| **english != term.spanish);
    let english = english.map(|english| format!(" (*{}*)", escaped(english.trim()))).unwrap_or_default();
    format!("**{}**{english}\\\n{}", escaped(term.spanish.trim()), term.definition.trim())
}

fn variants(term: &Term) -> String {
    if term.avoided.is_empty() {
        return String::new();
    }
    let quoted = term.avoided.iter().map(|variant| format!("«{}»", escaped(variant)));
    format!("\\\nFuera de este curso puedes verlo como {}.", spanish::list(quoted, "o"))
}
