use std::path::PathBuf;

use crate::author::formats::export::{self, Item};
use crate::author::formats::json::Report;
use crate::cli::questions::language;
use crate::cli::{App, Exit};
use crate::course::{Course, Question};
use crate::progress::Language;
use crate::source::spanish::count;
use crate::source::{Problem, Result, file};
use crate::ui::Ui;

/// Lleva las preguntas a Moodle, a una hoja de cálculo o a Anki
///
/// Escribe en la salida estándar las de todos los cuestionarios y las del examen, con sus explicaciones.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Solo estos cuestionarios, como 0.4; «examen» es el banco del examen
    #[arg(value_name = "CUESTIONARIO")]
    only: Vec<String>,
    /// gift o moodle (XML) para Moodle, csv, anki o json
    #[arg(long = "formato", value_name = "FORMATO", ignore_case = true)]
    format: Option<Target>,
    /// Idioma de las preguntas que tienen traducción: es o en
    #[arg(long = "idioma", value_name = "IDIOMA", value_parser = language)]
    language: Option<Language>,
    /// Escribe en este fichero, que no debe existir
    #[arg(long = "salida", value_name = "FICHERO")]
    output: Option<PathBuf>,
    /// Lo mismo que --formato json
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Target {
    Gift,
    #[value(alias = "xml")]
    Moodle,
    Csv,
    Anki,
    Json,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let target = match (args.format, args.json) {
        (None | Some(Target::Json), true) => Target::Json,
        (Some(target), false) => target,
        (Some(_), true) => return Err(Problem::new("--json no va con otro --formato.").cure("Deja solo uno.")),
        (None, false) => {
            return Err(Problem::new("Falta el formato.").cure("Añade --formato y gift, moodle, csv, anki o json."));
        }
    };
    let (questions, language) = (chosen(&app.course, &args.only)?, args.language.unwrap_or_default());
    if questions.is_empty() && target != Target::Json {
        return Err(
            Problem::new("El curso no tiene preguntas.").cure("Trae las tuyas con: camino autor importar FICHERO")
        );
    }
    let items: Vec<_> = questions.iter().map(|question| Item::new(question, language)).collect();
    let title = app.course.manifest()?.title;
    let bytes = match target {
        Target::Gift => export::gift(&items, &title).into_bytes(),
        Target::Moodle => export::moodle(&items, &title).into_bytes(),
        Target::Csv => export::csv(&items),
        Target::Anki => export::anki(&items, &title, language),
        Target::Json => {
            let json = serde_json::to_string(&Report::of_export(&items));
            (json.map_err(|error| Problem::io("escribir la salida", &error.into()))? + "\n").into_bytes()
        }
    };
    match &args.output {
        None => ui.raw(&bytes)?,
        Some(path) => {
            file::write_new(path, &bytes)?;
            if !args.json {
                ui.say(&format!("Exportado: {} en {}", count(items.len(), "pregunta", "preguntas"), path.display()))?;
            }
        }
    }
    let untranslated = questions.iter().filter(|question| question.english.is_none()).count();
    if language == Language::English && untranslated > 0 {
        let words = count(untranslated, "pregunta no tiene traducción y va", "preguntas no tienen traducción y van");
        ui.complain("Aviso", &Problem::new(format!("{words} en español.")));
    }
    Ok(Exit::Fine)
}

fn chosen(course: &Course, names: &[String]) -> Result<Vec<Question>> {
    if names.is_empty() {
        return course.questions();
    }
    let mut questions = Vec::new();
    for (_, name) in names.iter().enumerate().filter(|&(at, name)| !names[..at].contains(name)) {
        let before = questions.len();
        questions.extend(course.quiz(name)?);
        if name == "examen" {
            questions.extend(course.bank()?);
        }
        if questions.len() == before {
            return Err(Problem::new(format!("No hay preguntas en «{name}»."))
                .cure("Usa el id de una lección, el nombre de un fichero de quizzes/ sin .yaml, o «examen»."));
        }
    }
    Ok(questions)
}
