use std::path::{Path, PathBuf};

use crate::author::class;
use crate::cli::{App, Exit};
use crate::source::path::same_place;
use crate::source::{Problem, Result, file};
use crate::ui::Ui;
use crate::ui::block::Block;

const ROWS: usize = 10;

/// Resume cómo va una clase, a partir de lo que entregan sus estudiantes
///
/// Cada uno crea su fichero con: camino progreso exportar progreso.json --nombre "Su nombre"
#[derive(clap::Args)]
pub(super) struct Args {
    /// Sus ficheros, o la carpeta de entregas de Moodle, Canvas o Classroom, descomprimida
    #[arg(value_name = "RUTA", required = true)]
    paths: Vec<PathBuf>,
    /// Escribe el libro de notas, con una fila por estudiante
    #[arg(long, value_name = "FICHERO")]
    csv: Option<PathBuf>,
    /// Escribe cuántos eligen cada opción de cada pregunta
    #[arg(long = "csv-preguntas", value_name = "FICHERO")]
    questions_csv: Option<PathBuf>,
    /// Reemplaza un CSV que ya existe
    #[arg(long = "sobrescribir")]
    overwrite: bool,
    /// Enseña las listas enteras, y no solo sus diez primeras filas
    #[arg(long = "todo")]
    all: bool,
    /// Escribe solo JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    if let Some(path) = args.csv.as_ref().filter(|path| args.questions_csv.iter().any(|other| same_place(path, other)))
    {
        return Err(Problem::new("Son dos hojas distintas.").cure("Dale un nombre a cada una.").in_file(path));
    }
    let course_id = app.course_id()?;
    let report =
        ui.working("Leyendo las entregas", |advance| class::report(&app.course, &course_id, &args.paths, advance))?;
    let sheets = [
        args.csv.as_ref().map(|path| ("Libro de notas", path, class::gradebook(&report))),
        args.questions_csv.as_ref().map(|path| ("Preguntas", path, class::question_sheet(&report))),
    ];
    let sheets: Vec<_> = sheets.into_iter().flatten().collect();
    if let Some((_, path, _)) = sheets.iter().find(|(_, path, bytes)| !args.overwrite && would_lose(path, bytes)) {
        return Err(Problem::new("Ya existe, y puede tener cambios tuyos.")
            .cure("Elige otro nombre o añade --sobrescribir.")
            .in_file(path));
    }
    sheets.iter().try_for_each(|(_, path, bytes)| file::write_atomic(path, bytes))?;
    if args.json {
        ui.json(&report)?;
        return Ok(Exit::Fine);
    }
    ui.markdown(&class::markdown(&report, if args.all { usize::MAX } else { ROWS }))?;
    ui.blank()?;
    for (what, path, _) in sheets {
        ui.blocks(&[Block::good(what, format!("en {}", path.display()))])?;
    }
    if args.csv.is_none() {
        ui.say("Para tener el libro de notas, añade: --csv notas.csv")?;
    }
    Ok(Exit::Fine)
}

/// Any difference may be a mark that the instructor corrected.
fn would_lose(path: &Path, new: &[u8]) -> bool {
    path.is_file() && !file::read_bytes(path).is_ok_and(|old| old.is_empty() || old == new)
}
