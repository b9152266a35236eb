use std::path::PathBuf;

use serde_json::json;

use super::{App, Exit, lab};
use crate::source::Result;
use crate::ui::{Ui, trace};

/// Enseña las peticiones de una práctica, por capas, y abre cualquiera de sus partes
///
/// En una terminal se pone al día sola, así que puedes dejarla en otra ventana mientras usas el laboratorio.
#[derive(clap::Args)]
pub(super) struct Args {
    /// La carpeta de prácticas, o aquella en la que abriste el laboratorio; si no la indicas, la actual
    #[arg(value_name = "CARPETA", default_value = ".")]
    pub folder: PathBuf,
    /// Solo la petición con este número
    #[arg(long = "peticion", alias = "petición", value_name = "NÚMERO")]
    number: Option<usize>,
    /// El texto de una capa o de una parte, como sistema o CLAUDE.md; con «todo», la petición entera
    #[arg(long = "parte", value_name = "NOMBRE")]
    part: Option<String>,
    /// Escribe solo JSON: la lista o, con --peticion, lo enviado y lo respondido
    #[arg(long)]
    json: bool,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let stage = lab::stage(app, &args.folder)?;
    if !args.json {
        return trace::open(ui, &stage, args.number, args.part.as_deref()).map(|()| Exit::Fine);
    }
    let sent = trace::Sent::at(&stage)?;
    let described = |number| {
        let (entry, exchange) = sent.get(number);
        let reply = crate::lab::reply::gist(&exchange.reply);
        json!({"numero": number, "momento": entry.time, "quien": exchange.role, "resumen": reply})
    };
    match args.number {
        Some(number) => {
            let (mut whole, (_, exchange)) = (described(sent.checked(Some(number))?), sent.get(number));
            (whole["peticion"], whole["respuesta"]) = (sent.trace.request(exchange).0, exchange.reply.clone());
            ui.json(&whole)?
        }
        None => ui.json(&json!({"peticiones": (1..=sent.len()).map(described).collect::<Vec<_>>()}))?,
    }
    Ok(Exit::Fine)
}
