use std::path::PathBuf;

use serde_json::json;

use crate::cli::{App, Exit};
use crate::progress::Export;
use crate::source::Result;
use crate::source::spanish::{count, number};
use crate::ui::Ui;
use crate::ui::block::Block;

/// Suma a tu progreso el de un fichero exportado
///
/// No borra ni duplica nada: puedes repetirlo, y hacerlo en los dos sentidos.
#[derive(clap::Args)]
pub(super) struct Args {
    /// El fichero que creó «camino progreso exportar»
    #[arg(value_name = "FICHERO")]
    file: PathBuf,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args, json: bool) -> Result<Exit> {
    let export = Export::read(&args.file)?;
    export.check_course(&app.course_id()?).map_err(|problem| problem.in_file(&args.file))?;
    let new = app.store()?.import(&export)?;
    let (known, unknown) = (export.records.len() - new, export.unknown());
    if json {
        ui.json(&json!({ "nuevos": new, "repetidos": known, "desconocidos": unknown, "registros_ilegibles": export.damaged }))?;
        return Ok(Exit::Fine);
    }
    let whose = export.name.map(|name| format!(" de {name}")).unwrap_or_default();
    ui.blocks(&[if new == 0 {
        Block::good("Nada nuevo:", format!("ya tenías todo el progreso{whose} de ese fichero."))
    } else {
        let added = count(new, "registro nuevo", "registros nuevos");
        let known = if known > 0 { format!(", además de {} que ya tenías", number(known)) } else { String::new() };
        Block::good("Importado", format!("el progreso{whose}: {added}{known}."))
    }])?;
    if export.damaged > 0 {
        ui.say(&format!("Sin importar: {}.", count(export.damaged, "registro dañado", "registros dañados")))?;
    }
    if unknown > 0 {
        let unknown = count(unknown, "registro", "registros");
        ui.say(&format!("Esta versión de camino guarda, pero no entiende, {unknown}. Prueba a actualizarla."))?;
    }
    ui.say("Sigue el curso con: camino")?;
    Ok(Exit::Fine)
}
