//! The tool call that a request forces or asks for.

use serde_json::{Map, Value, json};

use crate::course::script::{Call, Reply};
use crate::lab::reply::{DISCLAIMER, new_id};
use crate::lab::request::text_of;
use crate::lab::{Request, Stage, sample};
use crate::source::spanish::fold;

/// The tools that the API runs by itself, by how their type starts. Their result blocks are named alike.
const SERVER_TOOLS: [&str; 5] = ["web_search", "web_fetch", "code_execution", "advisor", "tool_search"];

/// A toolset has no name, and the request does not list its members.
pub(super) fn callable(request: &Request) -> impl Iterator<Item = &Value> {
    request.tools().iter().filter(|tool| tool["name"].is_string() && !forbids_tools(request))
}

fn forbids_tools(request: &Request) -> bool {
    request.0["tool_choice"]["type"] == "none"
}

/// The call that `tool_choice` demands.
pub(super) fn forced(request: &Request) -> Option<Reply> {
    let name = &request.0["tool_choice"]["name"];
    request.forces_tool().then(|| match callable(request).find(|tool| name.is_null() || tool["name"] == *name) {
        Some(tool) => calling(tool, None),
        None => Reply::saying("Aquí iría una llamada, pero el laboratorio no conoce las herramientas de un toolset."),
    })
}

/// The call that a message asks for: "Lee RUTA", or "Usa HERRAMIENTA", perhaps with its input in JSON.
pub(super) fn requested(stage: &Stage, request: &Request, message: &str) -> Option<Reply> {
    let offered = |name: &str| callable(request).find(|tool| tool["name"] == name);
    if let Some(path) = file_to_read(message) {
        return Some(calling(offered("Read")?, Some(json!({"file_path": stage.resolve(path)}))));
    }
    let (_, rest) = message.trim().split_once(' ').filter(|(verb, _)| matches!(fold(verb).as_str(), "usa" | "use"))?;
    let (name, input) = rest.split_once(' ').unwrap_or((rest, ""));
    let name = name.trim_matches(['`', '.', ',', ':']);
    // A deferred tool is only named in the request, and can be called all the same.
    let deferred = json!({"name": name});
    let tool = offered(name).or_else(|| (name.starts_with("mcp__") && !forbids_tools(request)).then_some(&deferred))?;
    Some(calling(tool, serde_json::from_str(input).ok()))
}

fn calling(tool: &Value, input: Option<Value>) -> Reply {
    let input = match input.unwrap_or_else(|| sample::of(&tool["input_schema"])) {
        Value::Object(fields) => fields,
        _ => Map::new(),
    };
    let call = Call { tool: text_of(&tool["name"]), input };
    match SERVER_TOOLS.into_iter().find(|family| text_of(&tool["type"]).starts_with(family)) {
        Some(family) => Reply { blocks: unavailable(family, &call), ..Reply::default() },
        None => Reply { calls: vec![call], ..Reply::default() },
    }
}

/// A server tool's call and result come in the same turn. Nothing runs here, so the result is an error.
fn unavailable(family: &str, call: &Call) -> Vec<Value> {
    let id = new_id("srvtoolu");
    let error = json!({"type": format!("{family}_tool_result_error"), "error_code": "unavailable"});
    let text = format!("{DISCLAIMER} El laboratorio no ejecuta herramientas de servidor, como {}.", call.tool);
    vec![
        json!({"type": "server_tool_use", "id": id, "name": call.tool, "input": call.input}),
        json!({"type": format!("{family}_tool_result"), "tool_use_id": id, "content": error}),
        json!({"type": "text", "text": text}),
    ]
}

/// The file in a message such as "Lee api/pedidos.py".
fn file_to_read(message: &str) -> Option<&str> {
    let (verb, rest) = message.trim().split_once(' ')?;
    if !matches!(fold(verb).as_str(), "lee" | "leer" | "read") {
        return None;
    }
    let rest = ["el fichero ", "el archivo "].iter().find_map(|filler| rest.strip_prefix(filler)).unwrap_or(rest);
    let path = rest.trim().trim_end_matches('.').trim_matches(['`', '"', '\'', '@']);
    (!path.contains('\n') && (path.contains(['.', '/']) || !path.contains(' '))).then_some(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_to_read_is_told_from_a_sentence() {
        assert_eq!(file_to_read("Lee api/a b.py."), Some("api/a b.py"));
        assert_eq!(file_to_read("LEE el archivo `Makefile`"), Some("Makefile"));
        assert_eq!(file_to_read("Lee mis instrucciones y dime"), None);
        assert_eq!(file_to_read("¿Lee a.py?"), None);
    }
}
