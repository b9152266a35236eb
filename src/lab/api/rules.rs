//! What the real API documents as invalid, so that a program that works here is not broken there.
//! Fields and block types that we do not know are let through.

use std::collections::HashSet;

use serde_json::Value;

use self::schema::check_strict;
use super::Call;
use crate::lab::Request;
use crate::lab::request::list;

type Verdict = Result<(), String>;

pub(super) const NAME_RULE: &str = "de 1 a 64 letras sin tilde, cifras, «_» o «-»";
/// From this version of the API on, there are no sampling parameters.
const NO_SAMPLING: &str = "2026-10-21";
const VERSIONS: [&str; 2] = ["2023-06-01", NO_SAMPLING];
const MAX_CACHE_MARKS: usize = 4;
macro_rules! require {
    ($holds:expr, $($why:tt)+) => {
        if !$holds {
            return Err(format!($($why)+));
        }
    };
}

// After the macro, which they use.
mod media;
mod model;
mod schema;
#[cfg(test)]
mod tests;
mod turns;

pub(super) fn is_name(name: &str) -> bool {
    (1..=64).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

pub(super) fn check(request: &Request, call: &Call) -> Verdict {
    let (body, version) = (&request.0, call.version.as_deref().unwrap_or(""));
    require!(VERSIONS.contains(&version) || version > NO_SAMPLING, "anthropic-version: «{version}» no existe.");
    require!(body["max_tokens"].is_u64(), "max_tokens: es obligatorio, y es un número entero.");
    if call.path.ends_with("/batches") {
        check_batched(body)?;
    }
    check_input(request)?;
    for name in ["temperature", "top_p", "top_k"].into_iter().filter(|name| !body[name].is_null()) {
        require!(version < NO_SAMPLING, "{name}: no existe en la versión {version} de la API.");
    }
    let needs_output = body["stream"] == true
        || body["thinking"]["type"] == "enabled"
        || request.output_schema().is_some()
        || request.forces_tool();
    require!(
        body["max_tokens"] != 0 || !needs_output,
        "max_tokens: 0 no vale con stream, thinking manual, output_config.format ni una herramienta forzada."
    );
    model::check_thinking(request, &call.betas)?;
    model::check_prefill(request)?;
    model::check_forced_tool(request)?;
    let contents = request.messages().iter().flat_map(|message| list(&message["content"]));
    let marked = request.tools().iter().chain(list(&body["system"])).chain(contents).chain([body]);
    let marks = marked.filter(|block| block["cache_control"].is_object()).count();
    require!(marks <= MAX_CACHE_MARKS, "cache_control: hay {marks} marcas, y el máximo es {MAX_CACHE_MARKS}.");
    request.output_schema().map_or(Ok(()), |schema| check_strict(schema, "output_config.format.schema"))
}

/// What a request may not ask for in a batch.
fn check_batched(body: &Value) -> Verdict {
    require!(body["stream"] != true, "stream: no vale en un lote.");
    require!(body["speed"] != "fast", "speed: «fast» no vale en un lote.");
    require!(body["max_tokens"] != 0, "max_tokens: en un lote, el mínimo es 1.");
    Ok(())
}

/// The part that counting tokens also asks for.
pub(super) fn check_input(request: &Request) -> Verdict {
    let body = &request.0;
    require!(!request.model().is_empty(), "model: es obligatorio.");
    require!(!request.messages().is_empty(), "messages: es una lista con al menos un mensaje.");
    require!(is_content(&body["system"]) || body["system"].is_null(), "system: es un texto o una lista de bloques.");
    require!(body["tools"].is_array() || body["tools"].is_null(), "tools: es una lista.");
    turns::check_messages(request.messages())?;
    model::check_system_role(request)?;
    media::check_media(request.messages())?;
    require!(
        request.tools().is_empty() || request.tools().iter().any(|tool| tool["defer_loading"] != true),
        "tools: al menos una herramienta tiene que ir sin defer_loading."
    );
    let mut names = HashSet::new();
    for (index, tool) in request.tools().iter().enumerate() {
        if tool["type"].is_null() || tool["type"] == "custom" {
            let name = tool["name"].as_str().unwrap_or("");
            require!(is_name(name), "tools.{index}.name: lleva {NAME_RULE}.");
            require!(names.insert(name), "tools.{index}.name: «{name}» está repetido.");
            require!(
                tool["input_schema"]["type"] == "object",
                "tools.{index}.input_schema: falta, o su type no es «object»."
            );
        }
        if tool["strict"] == true {
            check_strict(&tool["input_schema"], &format!("tools.{index}.input_schema"))?;
        }
    }
    match (&body["tool_choice"], body["tool_choice"]["type"].as_str()) {
        (Value::Null, _) | (_, Some("auto" | "none")) => {}
        (_, Some("any")) => require!(!request.tools().is_empty(), "tool_choice: «any» necesita alguna herramienta."),
        (choice, Some("tool")) => {
            let name = choice["name"].as_str().unwrap_or("");
            require!(request.has_tool(name), "tool_choice.name: «{name}» no está en tools.");
        }
        _ => return Err("tool_choice: es un objeto cuyo type es «auto», «any», «tool» o «none».".to_owned()),
    }
    Ok(())
}

fn is_content(content: &Value) -> bool {
    content.is_string() || content.as_array().is_some_and(|blocks| blocks.iter().all(|block| block["type"].is_string()))
}

fn kind(block: &Value) -> &str {
    block["type"].as_str().unwrap_or("text")
}
