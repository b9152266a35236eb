//! A reply as the Messages API sends it: a message, or an error.

mod limits;

pub(super) use limits::within_max_tokens;
use serde_json::{Value, json};

use super::Request;
use super::request::{list, text_of};
use super::trace::Role;
use crate::course::script::Reply;
use crate::tokens;

/// Opens every text that we send back.
pub const DISCLAIMER: &str = "[Simulación: no responde ningún modelo]";

pub fn new_id(kind: &str) -> String {
    format!("{kind}_simulado_{:016x}", fastrand::u64(..))
}

pub fn content(reply: &Reply) -> Vec<Value> {
    let said = reply.text.iter().map(|text| format!("{DISCLAIMER} {text}").trim_end().to_owned());
    let texts = said.chain(reply.literal.clone()).map(|text| json!({"type": "text", "text": text}));
    let calls = reply
        .calls
        .iter()
        .map(|call| json!({"type": "tool_use", "id": new_id("toolu"), "name": call.tool, "input": call.input}));
    texts.chain(reply.blocks.iter().cloned()).chain(calls).collect()
}

pub fn message(mut reply: Reply, role: Role, request: &Request) -> Value {
    // A forced call comes with no text before it, and programs count on that.
    if request.forces_tool() && !reply.calls.is_empty() {
        reply.text = None;
    } else if reply.literal.is_none() && !reply.calls.is_empty() {
        reply.text.get_or_insert_default();
    }
    let mut content = content(&reply);
    if role == Role::Compaction {
        content = vec![json!({"type": "text", "text": format!("<summary>{}</summary>", text_of(&content.into()))})];
    }
    let mut stop = reply.stop.as_deref().unwrap_or(if reply.calls.is_empty() { "end_turn" } else { "tool_use" });
    let limit = request.0["max_tokens"].as_u64();
    if limit == Some(0) {
        (content, stop) = (Vec::new(), "max_tokens");
    }
    let met = limits::cut_at_sequence(&mut content, request);
    if met.is_some() {
        stop = "stop_sequence";
    }
    let sequence = met.or(request.0["stop_sequences"][0].as_str()).filter(|_| stop == "stop_sequence");
    let content = Value::from(content);
    let spent = limit.filter(|_| stop == "max_tokens").unwrap_or_else(|| tokens::estimate(&text_of(&content)) as u64);
    json!({
        "id": new_id("msg"),
        "type": "message",
        "role": "assistant",
        "model": request.model(),
        "stop_reason": stop,
        "stop_sequence": sequence,
        "usage": {
            "input_tokens": request.tokens(),
            "output_tokens": spent,
            "cache_creation_input_tokens": 0,
            "cache_read_input_tokens": 0,
        },
        "content": content,
    })
}

pub fn error(status: u16, text: &str) -> Value {
    let kind = match status {
        401 => "authentication_error",
        402 => "billing_error",
        403 => "permission_error",
        404 => "not_found_error",
        413 => "request_too_large",
        429 => "rate_limit_error",
        504 => "timeout_error",
        529 => "overloaded_error",
        500.. => "api_error",
        _ => "invalid_request_error",
    };
    let error = json!({"type": kind, "message": format!("{DISCLAIMER} {text}")});
    json!({"type": "error", "error": error, "request_id": new_id("req")})
}

/// What a reply was, in a few words.
pub fn gist(reply: &Value) -> String {
    if let Some(kind) = reply["error"]["type"].as_str() {
        return format!("{kind}: {}", text_of(&reply["error"]["message"]).trim_start_matches(DISCLAIMER).trim());
    }
    let calls = list(&reply["content"]).iter().filter(|block| block["type"] == "tool_use");
    let calls: Vec<String> = calls.map(|call| text_of(&call["name"])).collect();
    let stop = reply["stop_reason"].as_str().or(reply["type"].as_str());
    let stop = stop.unwrap_or(if calls.is_empty() { "end_turn" } else { "tool_use" });
    if calls.is_empty() { stop.to_owned() } else { format!("{stop}: {}", calls.join(", ")) }
}
