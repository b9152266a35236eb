//! MCP servers. Only a running server knows its tools, so they are not measured. Nothing of a server but its name is
//! kept: the rest holds secrets.

use std::collections::HashSet;
use std::path::Path;

use serde_json::Value;

use super::json::{self, JsonFile};
use super::{Code, Inventory, Item, Kind, Load, Walk};

pub fn gather(walk: &Walk, inventory: &mut Inventory) {
    let account = walk.account();
    let files: Vec<_> =
        walk.folders.iter().rev().filter_map(|folder| JsonFile::read(&folder.join(".mcp.json"))).collect();
    // From the highest precedence to the lowest.
    let mut sources: Vec<(&Path, &Value, bool)> = vec![(&account.path, &account.project["mcpServers"], false)];
    for file in &files {
        check(file, inventory);
        sources.push((&file.path, &file.json["mcpServers"], true));
    }
    sources.push((&account.path, &account.servers, false));
    let mut taken = HashSet::new();
    for (path, servers, is_shared) in sources {
        for (name, server) in json::members(servers) {
            let answered = |list: &str| json::texts(&account.project[list]).any(|listed| listed == name);
            let listed = |list: &str| is_shared && (answered(list) || walk.settings.lists(&format!("/{list}"), name));
            let mut reason =
                if server["alwaysLoad"] == true || walk.settings.switch("ENABLE_TOOL_SEARCH") == Some(false) {
                    "el esquema entero de cada herramienta"
                } else {
                    "solo los nombres de sus herramientas"
                }
                .to_owned();
            if is_shared && !listed("enabledMcpjsonServers") && !walk.settings.is_on("/enableAllProjectMcpServers") {
                reason += "; pide tu aprobación";
            }
            let item = Item {
                name: name.clone(),
                text: None,
                body: None,
                ..Item::new(path, Kind::Server, Load::Start, reason)
            };
            inventory.items.push(if flaw(server).is_some() {
                item.never("está mal definido")
            } else if listed("disabledMcpjsonServers") || answered("disabledMcpServers") {
                item.never("está desactivado")
            } else if !taken.insert(name) {
                item.never("gana otro servidor con el mismo nombre")
            } else {
                item
            });
        }
    }
}

fn check(file: &JsonFile, inventory: &mut Inventory) {
    if let Some(line) = file.broken_at {
        let message = "No es JSON válido, así que no se carga ninguno de sus servidores.";
        inventory.warn(Code::IgnoredServer, (&file.path, line), message, json::SYNTAX_CURE);
    } else if !file.json["mcpServers"].is_object() && file.json != serde_json::json!({}) {
        let message = "Falta el objeto «mcpServers», así que no se carga ningún servidor.";
        inventory.warn(
            Code::IgnoredServer,
            (&file.path, 1),
            message,
            r#"Escríbelo como {"mcpServers": {"nombre": {…}}}."#,
        );
    }
    for (name, server) in json::members(&file.json["mcpServers"]) {
        if let Some(cure) = flaw(server) {
            let message = format!("El servidor «{name}» está mal definido y no se carga.");
            inventory.warn(Code::IgnoredServer, file.at(&["mcpServers", name]), message, cure);
        }
    }
}

/// The cure for a definition that the client drops.
fn flaw(server: &Value) -> Option<&'static str> {
    let has_texts = |key: &str| {
        server.get(key).is_none_or(|map| map.as_object().is_some_and(|map| map.values().all(Value::is_string)))
    };
    let has_arguments =
        server.get("args").is_none_or(|list| list.as_array().is_some_and(|list| list.iter().all(Value::is_string)));
    match server["type"].as_str().unwrap_or("stdio") {
        "stdio" if server["command"].is_string() && !has_arguments => Some("«args» tiene que ser una lista de textos."),
        "stdio" if server["command"].is_string() => {
            (!has_texts("env")).then_some("Pon entre comillas los valores de «env».")
        }
        "stdio" if server["url"].is_string() => Some(r#"Con «url», añade "type": "http"."#),
        "stdio" => Some("Añade «command», con el programa que lo arranca."),
        "http" | "streamable-http" | "sse" | "ws" => (!server["url"].is_string()).then_some("Añade «url»."),
        _ => Some("«type» tiene que ser stdio, http, sse o ws."),
    }
}
