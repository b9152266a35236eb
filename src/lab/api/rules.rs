//! What the real API documents as invalid, so that a program that works here is not broken there.
//! Fields and block types that we do not know are let through.

use std::collections::HashSet;

use serde_json::Value;

use self::schema::check_strict;
use self::turns::check_messages;
use crate::lab::Request;
use crate::lab::request::{blocks, list};

type Verdict = Result<(), String>;

pub(super) const NAME_RULE: &str = "de 1 a 64 letras sin tilde, cifras, «_» o «-»";
/// From this version of the API on, there are no sampling parameters.
const NO_SAMPLING: &str = "2026-10-21";
const VERSIONS: [&str; 2] = ["2023-06-01", NO_SAMPLING];
/// From this generation of models on, the last turn cannot be the assistant's.
const NO_PREFILL: (u32, u32) = (4, 6);
const NO_FORCED_TOOL: [&str; 4] = ["fable-5-1", "mythos-5-1", "opus-5-5", "sonnet-5-5"];
const MAX_CACHE_MARKS: usize = 4;
macro_rules! require {
    ($holds:expr, $($why:tt)+) => {
        if !$holds {
            return Err(format!($($why)+));
        }
    };
}

// After the macro, which they use.
mod schema;
mod turns;

pub(super) fn is_name(name: &str) -> bool {
    (1..=64).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

pub(super) fn check(request: &Request, version: Option<&str>) -> Verdict {
    let (body, version) = (&request.0, version.unwrap_or(""));
    require!(VERSIONS.contains(&version) || version > NO_SAMPLING, "anthropic-version: «{version}» no existe.");
    require!(body["max_tokens"].is_u64(), "max_tokens: es obligatorio, y es un número entero.");
    check_input(request)?;
    for name in ["temperature", "top_p", "top_k"].into_iter().filter(|name| !body[name].is_null()) {
        require!(version < NO_SAMPLING, "{name}: no existe en la versión {version} de la API.");
    }
    let last = request.messages().last().unwrap_or(&Value::Null);
    // A turn that a server tool paused is sent back as it came.
    let is_prefill = last["role"] == "assistant" && blocks(&last["content"]).iter().all(|block| kind(block) == "text");
    require!(
        !is_prefill || generation(request.model()) < NO_PREFILL,
        "messages: este modelo no admite prefill. El último mensaje tiene que ser de user."
    );
    let thinks = body["thinking"]["type"] == "enabled";
    require!(
        !thinks || body["thinking"]["budget_tokens"].as_u64() >= Some(1024),
        "thinking.budget_tokens: el mínimo es 1024."
    );
    require!(
        !(request.forces_tool() && (thinks || NO_FORCED_TOOL.iter().any(|name| request.model().contains(name)))),
        "tool_choice: «any» y «tool» no valen con este modelo ni con thinking manual. Usa «auto»."
    );
    let contents = request.messages().iter().flat_map(|message| list(&message["content"]));
    let marked = request.tools().iter().chain(list(&body["system"])).chain(contents).chain([body]);
    let marks = marked.filter(|block| block["cache_control"].is_object()).count();
    require!(marks <= MAX_CACHE_MARKS, "cache_control: hay {marks} marcas, y el máximo es {MAX_CACHE_MARKS}.");
    request.output_schema().map_or(Ok(()), |schema| check_strict(schema, "output_config.format.schema"))
}

/// The part that counting tokens also asks for.
pub(super) fn check_input(request: &Request) -> Verdict {
    let body = &request.0;
    require!(!request.model().is_empty(), "model: es obligatorio.");
    require!(!request.messages().is_empty(), "messages: es una lista con al menos un mensaje.");
    require!(is_content(&body["system"]) || body["system"].is_null(), "system: es un texto o una lista de bloques.");
    require!(body["tools"].is_array() || body["tools"].is_null(), "tools: es una lista.");
    check_messages(request.messages())?;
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

/// (4, 6) for `claude-opus-4-6`. A date in the name is not part of it.
fn generation(model: &str) -> (u32, u32) {
    let mut numbers = model.split('-').filter(|part| part.len() <= 2).filter_map(|part| part.parse().ok());
    (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn verdict(change: Value) -> Verdict {
        let mut body =
            json!({"model": "claude-opus-4-6", "max_tokens": 9, "messages": [{"role": "user", "content": "a"}]});
        body.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        check(&Request(body), Some(NO_SAMPLING))
    }

    fn after_two_calls(answers: &[Value]) -> Value {
        let call = |id| json!({"type": "tool_use", "id": id, "name": "t", "input": {}});
        let mut messages = vec![
            json!({"role": "user", "content": "a"}),
            json!({"role": "assistant", "content": [call("1"), call("2")]}),
        ];
        messages.extend(answers.iter().map(|content| json!({"role": "user", "content": content})));
        json!({"messages": messages})
    }

    #[test]
    fn what_the_api_refuses_is_refused_with_its_place() {
        let result = |id| json!({"type": "tool_result", "tool_use_id": id, "content": "r"});
        let text = json!({"type": "text", "text": "t"});
        let prefill = json!([{"role": "user", "content": "a"}, {"role": "assistant", "content": "{"}]);
        let tool = json!({"name": "t", "input_schema": {"type": "object"}});
        let schema = |schema| json!({"output_config": {"format": {"type": "json_schema", "schema": schema}}});
        for (change, place) in [
            (json!({"max_tokens": null}), "max_tokens:"),
            (json!({"messages": []}), "messages:"),
            (json!({"messages": [{"role": "system", "content": "a"}]}), "messages.0.role:"),
            (json!({"messages": [{"role": "user", "content": " "}]}), "messages.0.content.0:"),
            (json!({"messages": [{"role": "user", "content": [result("1")]}]}), "messages.0.content.0:"),
            (after_two_calls(&[json!([result("1")])]), "messages.1: el tool_use «2»"),
            (after_two_calls(&[json!([result("1"), result("1")])]), "messages.2.content.1:"),
            (after_two_calls(&[json!([text, result("1"), result("2")])]), "messages.2.content.1:"),
            (
                after_two_calls(&[json!([{"type": "tool_result", "tool_use_id": "1", "content": {}}])]),
                "messages.2.content.0.content:",
            ),
            (json!({"messages": prefill}), "messages: este modelo"),
            (json!({"temperature": 0}), "temperature:"),
            (json!({"tools": [tool, tool]}), "tools.1.name:"),
            (json!({"tools": [{"name": "año", "input_schema": {"type": "object"}}]}), "tools.0.name:"),
            (json!({"tools": [tool], "tool_choice": {"type": "tool", "name": "u"}}), "tool_choice.name:"),
            (json!({"tools": [tool], "tool_choice": {"type": "any"}, "model": "claude-opus-5-5"}), "tool_choice:"),
            (schema(json!({"type": "object"})), "output_config.format.schema: un objeto"),
            (
                schema(json!({"type": "array", "items": {"type": "number", "minimum": 0}})),
                "output_config.format.schema: no se",
            ),
        ] {
            let why = verdict(change.clone()).unwrap_err();
            assert!(why.starts_with(place), "{change}: {why}");
        }
        for change in [
            after_two_calls(&[json!([result("2"), result("1"), text])]),
            after_two_calls(&[json!([result("1")]), json!([result("2")])]),
            json!({"messages": prefill, "model": "claude-haiku-4-5-20251001"}),
            json!({"novedad": 1, "messages": [{"role": "user", "content": [{"type": "novedad"}]}]}),
        ] {
            assert_eq!(verdict(change), Ok(()));
        }
    }
}
