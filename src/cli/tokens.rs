use std::path::{Path, PathBuf};

use serde_json::json;

use super::app::standard_input;
use super::{App, Exit};
use crate::render::{Line, Style};
use crate::source::spanish::number;
use crate::source::{Problem, Result, file};
use crate::tokens;
use crate::ui::Ui;

/// Estima cuántos tokens ocupa un fichero
///
/// Cuenta el texto entero, sin red ni cuenta, para Claude Opus 4.8 y posteriores.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Ficheros de texto, o «-» para la entrada estándar
    #[arg(value_name = "FICHERO", required = true)]
    files: Vec<PathBuf>,
    /// Escribe solo JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let count = |path: &PathBuf| Ok((path.to_string_lossy().into_owned(), tokens::estimate(&read(app, path)?)));
    let counts = args.files.iter().map(count).collect::<Result<Vec<_>>>()?;
    let total: usize = counts.iter().map(|(_, tokens)| tokens).sum();
    if args.json {
        let files: Vec<_> = counts.iter().map(|(path, tokens)| json!({"ruta": path, "tokens": tokens})).collect();
        ui.json(&json!({"ficheros": files, "total": total, "estimacion": true}))?;
        return Ok(Exit::Fine);
    }
    let width = number(total).len();
    let row = |tokens: usize, name: &str, style| Line::styled(format!("{:>width$}  {name}", number(tokens)), style);
    counts.iter().try_for_each(|(path, tokens)| ui.line(&row(*tokens, path, Style::PLAIN)))?;
    if counts.len() > 1 {
        ui.line(&row(total, "en total", Style::BOLD))?;
    }
    ui.say("Es una estimación de tokens, para Claude Opus 4.8 y posteriores.")?;
    Ok(Exit::Fine)
}

fn read(app: &App, path: &Path) -> Result<String> {
    let bytes = if path == Path::new("-") { standard_input("Cuéntala por partes.")? } else { file::read_given(path)? };
    let text = file::decode(&bytes, app.encoding);
    // UTF-16 has zero bytes too, but none is left once it is decoded.
    if text.as_ref().map_or_else(|_| bytes.contains(&0), |text| text.contains('\0')) {
        return Err(Problem::new("No es un fichero de texto.").cure("Expórtalo como texto UTF-8.").in_file(path));
    }
    text.map(String::from).map_err(|problem| problem.in_file(path))
}
