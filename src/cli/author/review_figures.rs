//! The figures that close `autor revisar`.

use crate::author::guess::Measure;
use crate::author::lint::{Figures, LEAST_TO_FAIL, Tally};
use crate::source::markdown::escaped;
use crate::source::spanish::count;

/// Strategies shown for each language, besides any others that beat their limit.
const SHOWN: usize = 3;

/// The exam bank's figures as Markdown, with its spread over the exam's plan.
pub(super) fn bank(figures: &Figures) -> String {
    let mut text = heading("Banco de examen", figures);
    for (title, tallies) in
        [("dominio", &figures.domains), ("escenario", &figures.scenarios), ("tarea", &figures.tasks)]
    {
        let entry = |tally: &Tally| format!("{}\u{a0}({})", escaped(&tally.id), tally.questions);
        if !tallies.is_empty() {
            text += &format!("- **Por {title}.** {}\n", tallies.iter().map(entry).collect::<Vec<_>>().join(", "));
        }
    }
    text + &figures.guessing.iter().map(guessing).collect::<String>()
}

pub(super) fn quizzes(figures: &Figures) -> String {
    heading("Preguntas de las lecciones", figures) + &figures.guessing.iter().map(guessing).collect::<String>()
}

fn heading(title: &str, figures: &Figures) -> String {
    format!(
        "## {title}\n\n{} en {}; {} con varias respuestas ({:.0}\u{a0}%) y {} en inglés.\n\n",
        count(figures.questions, "pregunta", "preguntas"),
        count(figures.families, "familia", "familias"),
        figures.several_answers,
        100.0 * figures.several_answers as f64 / figures.questions as f64,
        figures.in_english,
    )
}

fn guessing(measure: &Measure) -> String {
    if measure.questions < LEAST_TO_FAIL {
        return String::new();
    }
    let mut text = format!(
        "\n| Sin saber, en {} (azar: {:.0} %) | Acierta | Sobre el azar | Se tolera |\n|---|--:|--:|--:|\n",
        measure.language.name(),
        measure.chance
    );
    for (_, outcome) in measure.outcomes.iter().enumerate().filter(|(rank, it)| *rank < SHOWN || it.beats_limit) {
        let verdict = if outcome.beats_limit { "✗ " } else { "" };
        let figures = format!("{:.0} % | {verdict}{:+.1} | {:+.1}", outcome.share, outcome.edge, outcome.limit);
        text += &format!("| Elegir {} | {} |\n", outcome.name, figures.replace('.', ","));
    }
    text
}
