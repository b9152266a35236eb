//! Settings files that the client ignores, whole or in part.

use crate::context::settings::Layer;
use crate::context::{Code, Inventory, Walk, json};

const LOSS: &str = "Claude Code ignora el fichero entero, con sus permisos y sus hooks";

pub fn check(walk: &Walk, inventory: &mut Inventory) {
    for layer in &walk.settings.0 {
        check_acceptance(layer, inventory);
        check_keys(layer, inventory);
    }
    if walk.settings.value("/outputStyle").is_some_and(|style| style != "default") {
        inventory.unmeasured.push("el estilo de salida que elige «outputStyle»".to_owned());
    }
}

fn check_acceptance(Layer { file, flaws, .. }: &Layer, inventory: &mut Inventory) {
    if let Some(line) = file.broken_at {
        return inventory.warn(
            Code::IgnoredSettings,
            (&file.path, line),
            format!("No es JSON válido: {LOSS}."),
            json::SYNTAX_CURE,
        );
    }
    for flaw in flaws {
        let subject = if flaw.steps.is_empty() { "El contenido".to_owned() } else { format!("«{}»", flaw.subject()) };
        let message = format!("Por culpa de esta entrada, {LOSS}.");
        inventory.warn(
            Code::IgnoredSettings,
            file.at(&flaw.steps),
            message,
            format!("{subject} tiene que ser {}.", flaw.wanted),
        );
    }
    if file.has_bom {
        let message = "Empieza por una marca BOM. Esta versión de Claude Code la admite, pero otros programas no.";
        inventory.warn(Code::Bom, (&file.path, 1), message, "Guárdalo como UTF-8 sin BOM.");
    }
}

fn check_keys(layer: &Layer, inventory: &mut Inventory) {
    let file = &layer.file;
    if json::members(&file.json["mcpServers"]).next().is_some() {
        let message = "Los servidores MCP no se leen de un fichero de ajustes.";
        inventory.warn(
            Code::IgnoredServer,
            file.at(&["mcpServers"]),
            message,
            "Pásalos a .mcp.json, o añádelos con: claude mcp add",
        );
    }
    for (index, pattern) in layer.list("/claudeMdExcludes").enumerate() {
        if !pattern.starts_with(['/', '!', '{', '@']) && !pattern.starts_with("**") && !pattern.contains(':') {
            let message = format!("«{pattern}» no excluye nada: se compara con la ruta absoluta.");
            let cure = format!("Escribe «**/{}».", pattern.trim_start_matches("./").trim_start_matches("~/"));
            inventory.warn(Code::DeadPattern, file.at(&["claudeMdExcludes", &index.to_string()]), message, cure);
        }
    }
}
