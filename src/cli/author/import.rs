use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::author::formats::export::Item;
use crate::author::formats::json::Report;
use crate::author::formats::quiz::{self, Quiz};
use crate::author::formats::{self, Bank, Format};
use crate::cli::{App, Exit};
use crate::course::{Course, Files, quiz_path};
use crate::process::shell::word;
use crate::progress::Language;
use crate::render::{Line, Style, hang, wrap};
use crate::source::spanish::{count, list};
use crate::source::{Problem, Result, file};
use crate::ui::Ui;

/// A note names no more lines than this. Questions that are left out are all named.
const LINES_PER_NOTE: usize = 12;

/// Trae al curso preguntas en GIFT, Aiken, Moodle XML o CSV
///
/// Las guarda en un cuestionario nuevo del curso de --curso, o de la carpeta actual. Nunca sobrescribe, y dice qué
/// no ha podido traer, con su línea. Las columnas de un CSV son: pregunta, A, B, C, D…, correcta, explicación.
#[derive(clap::Args)]
pub(super) struct Args {
    /// El banco de preguntas
    #[arg(value_name = "FICHERO")]
    file: PathBuf,
    /// Nombre del cuestionario, si no es el del fichero. Con el id de una lección, son sus preguntas
    #[arg(long = "nombre", value_name = "NOMBRE", value_parser = name)]
    name: Option<String>,
    /// Por si no se reconoce solo: gift, aiken, moodle o csv
    #[arg(long = "formato", value_name = "FORMATO", value_parser = format)]
    format: Option<Format>,
    /// Escribe solo JSON, y no guarda nada
    #[arg(long)]
    json: bool,
}

fn name(name: &str) -> Result<String> {
    let is_safe =
        name.starts_with(char::is_alphanumeric) && name.chars().all(|c| c.is_alphanumeric() || "._- ".contains(c));
    is_safe.then(|| name.to_owned()).ok_or_else(|| Problem::new("Usa letras, cifras, puntos y guiones, como tema-1."))
}

fn format(code: &str) -> Result<Format> {
    let mut formats = [Format::Gift, Format::Aiken, Format::Moodle, Format::Csv].into_iter();
    formats
        .find(|format| format.code().eq_ignore_ascii_case(code))
        .ok_or_else(|| Problem::new("Usa gift, aiken, moodle o csv."))
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let here;
    let course = match app.course.files() {
        Files::Folder { .. } => &app.course,
        Files::Bundled => {
            here = Course::from_folder(Path::new("."), app.encoding)?;
            &here
        }
    };
    let (format, bank, quiz) = ui
        .working("Importando", |advance| {
            let bytes = file::read_given(&args.file)?;
            formats::refuse_documents(&bytes)?;
            let (format, mut bank) = formats::read(&file::decode(&bytes, app.encoding)?, args.format)?;
            advance(0.4);
            let name = args.name.clone().unwrap_or_else(|| quiz::name_for(&args.file));
            let quiz = Quiz::plan(course, &name, std::mem::take(&mut bank.questions))?;
            advance(0.5);
            if !(args.json || quiz.is_known || quiz.questions.is_empty()) {
                quiz.save(course)?;
            }
            Ok((format, bank, quiz))
        })
        .map_err(|problem: Problem| problem.in_file(&args.file))?;
    if args.json {
        let items: Vec<_> = quiz.questions.iter().map(|question| Item::new(question, Language::Spanish)).collect();
        return ui.json(&Report::of_import(&items, format, &bank)).map(|()| Exit::Fine);
    }
    omissions(ui, &bank)?;
    if quiz.questions.is_empty() {
        let only = match &bank.omitted[..] {
            [first, rest @ ..] if rest.iter().all(|other| other.reason == first.reason) => first.reason.as_str(),
            _ => "Arriba tienes el motivo de cada una.",
        };
        let message = format!("Leído como {}, no tiene ninguna pregunta que se pueda importar.", format.name());
        return Err(Problem::new(message).cure(only).in_file(&args.file));
    }
    if !bank.notes.is_empty() {
        ui.line(&Line::styled("Para revisar", Style::BOLD))?;
        for (note, lines) in &bank.notes {
            entry(ui, Line::styled("! ", Style::CAUTION.bold()), lines, LINES_PER_NOTE, &note.to_string())?;
        }
        ui.blank()?;
    }
    outcome(ui, course, format, &quiz, bank.omitted.len()).map(|()| Exit::Fine)
}

/// Each reason once, with all its lines.
fn omissions(ui: &mut Ui, bank: &Bank) -> Result<()> {
    if bank.omitted.is_empty() {
        return Ok(());
    }
    let mut reasons = HashMap::<_, Vec<_>>::new();
    bank.omitted.iter().for_each(|omitted| reasons.entry(&omitted.reason).or_default().push(omitted.line));
    let mut reasons: Vec<_> = reasons.into_iter().collect();
    reasons.sort_by_key(|(reason, lines)| (lines[0], *reason));
    ui.line(&Line::styled("Sin importar", Style::BOLD))?;
    for (reason, lines) in reasons {
        entry(ui, Line::styled("✗ ", Style::BAD.bold()), &lines, usize::MAX, reason)?;
    }
    ui.blank()
}

fn entry(ui: &mut Ui, mark: Line, lines: &[usize], most: usize, text: &str) -> Result<()> {
    let mut numbers: Vec<_> = lines.iter().take(most).map(usize::to_string).collect();
    numbers.extend((lines.len() > most).then(|| format!("{} más", lines.len() - most)));
    let place = format!("{} {}: ", if lines.len() == 1 { "Línea" } else { "Líneas" }, list(numbers, "y"));
    let width = ui.width().saturating_sub(mark.width());
    ui.lines(&hang(&mark, wrap(&Line::styled(place, Style::BOLD).with(text, Style::PLAIN), width)))
}

fn outcome(ui: &mut Ui, course: &Course, format: Format, quiz: &Quiz, omitted: usize) -> Result<()> {
    let path = quiz_path(&quiz.name);
    let questions = count(quiz.questions.len(), "pregunta", "preguntas");
    let left = if omitted > 0 { format!(" Sin importar: {omitted}.") } else { String::new() };
    if let Some(wanted) = &quiz.displaced {
        ui.say(&format!("Ya había un {}, que queda como estaba.", quiz_path(wanted)))?;
    }
    ui.say(&match quiz.is_known {
        true => format!("Ya lo habías importado: {path} tiene lo mismo ({questions}). No se ha escrito nada.{left}"),
        false => format!("Importado de {}: {questions} en {path}.{left}", format.name()),
    })?;
    let root = course.files().locate("");
    let here = std::env::current_dir().and_then(dunce::canonicalize).unwrap_or_default();
    let folder = root.strip_prefix(&here).unwrap_or(&root).components().as_path().to_string_lossy();
    let folder = if folder.is_empty() { "." } else { &folder };
    // Not wrapped, so that it can be copied.
    ui.line(&Line::plain(format!("Pruébalo con: camino --curso {} preguntas {}", word(folder), word(&quiz.name))))
}
