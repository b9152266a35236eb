use std::path::PathBuf;

use serde_json::json;

use crate::cli::{App, Exit};
use crate::progress::Export;
use crate::source::spanish::count;
use crate::source::{Problem, Result};
use crate::ui::Ui;
use crate::ui::block::Block;

/// Guarda tu progreso en un fichero, para otro ordenador o para entregarlo
///
/// Lleva lo que has leído, practicado y respondido, con sus fechas. No lleva rutas, trazas ni tus ficheros.
#[derive(clap::Args)]
pub(super) struct Args {
    /// El fichero que se crea, como progreso.json
    #[arg(value_name = "FICHERO")]
    file: PathBuf,
    /// Tu nombre, si quieres que conste
    #[arg(long = "nombre", value_name = "NOMBRE")]
    name: Option<String>,
    /// Reemplaza el fichero aunque se pierda algo de él
    #[arg(long = "sobrescribir")]
    overwrite: bool,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args, json: bool) -> Result<Exit> {
    let name = args.name.as_deref().map(str::trim).filter(|name| !name.is_empty()).map(String::from);
    let export = Export { name, course: Some(app.course_id()?), ..app.store()?.export()? };
    if !args.overwrite && args.file.metadata().is_ok_and(|about| about.is_file() && about.len() > 0) {
        let refusal = match Export::read(&args.file) {
            Ok(old) if old.course.is_some() && export.covers(&old) => None,
            Ok(old) if old.course.is_some() => Some(
                Problem::new("Ya existe, y tiene progreso que aquí falta.")
                    .cure("Impórtalo antes, elige otro nombre o añade --sobrescribir."),
            ),
            _ => Some(Problem::new("Ya existe, y no es un progreso exportado.").cure("Elige otro nombre.")),
        };
        refusal.map_or(Ok(()), |problem| Err(problem.in_file(&args.file)))?;
    }
    export.write(&args.file)?;
    if json {
        ui.json(&json!({ "registros": export.records.len(), "registros_ilegibles": export.damaged }))?;
        return Ok(Exit::Fine);
    }
    let (records, file) = (count(export.records.len(), "registro", "registros"), args.file.display());
    ui.blocks(&[Block::good("Progreso exportado", format!("a {file}: {records}."))])?;
    if export.damaged > 0 {
        ui.say(&format!("Sin exportar: {}.", count(export.damaged, "registro dañado", "registros dañados")))?;
    }
    ui.say(&match &export.name {
        _ if export.records.is_empty() => "Está vacío, porque aquí aún no has hecho nada de este curso.".to_owned(),
        Some(name) => format!("Va a nombre de {name}."),
        None => "No lleva tu nombre. Si vas a entregarlo, añade --nombre \"Tu nombre\".".to_owned(),
    })?;
    ui.say("En otro ordenador, incorpóralo con: camino progreso importar FICHERO")?;
    Ok(Exit::Fine)
}
