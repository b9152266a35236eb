//! A message as server-sent events.

use serde_json::{Value, json};

use crate::lab::request::list;

/// Characters in each delta, so that a program has to join them.
const PIECE: usize = 48;

pub(super) fn events(message: &Value) -> String {
    let mut opening = message.clone();
    (opening["content"], opening["stop_reason"], opening["stop_sequence"]) = (json!([]), Value::Null, Value::Null);
    opening["usage"]["output_tokens"] = json!(0);
    let mut events = vec![json!({"type": "message_start", "message": opening})];
    for (index, block) in list(&message["content"]).iter().enumerate() {
        let mut start = block.clone();
        let (kind, key, whole) = match block["type"].as_str() {
            Some("text") => {
                start["text"] = json!("");
                ("text_delta", "text", block["text"].as_str().unwrap_or("").to_owned())
            }
            Some("tool_use" | "server_tool_use" | "mcp_tool_use") => {
                start["input"] = json!({});
                ("input_json_delta", "partial_json", block["input"].to_string())
            }
            _ => ("", "", String::new()),
        };
        events.push(json!({"type": "content_block_start", "index": index, "content_block": start}));
        for piece in whole.chars().collect::<Vec<_>>().chunks(PIECE) {
            let delta = json!({"type": kind, key: String::from_iter(piece)});
            events.push(json!({"type": "content_block_delta", "index": index, "delta": delta}));
        }
        events.push(json!({"type": "content_block_stop", "index": index}));
    }
    let delta = json!({"stop_reason": message["stop_reason"], "stop_sequence": message["stop_sequence"]});
    events.push(json!({"type": "message_delta", "delta": delta, "usage": message["usage"]}));
    events.push(json!({"type": "message_stop"}));
    events.iter().map(|event| format!("event: {}\ndata: {event}\n\n", event["type"].as_str().unwrap_or(""))).collect()
}
