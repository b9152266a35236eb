//! The order of a conversation: its roles, and a result for every call.

use std::collections::HashSet;

use serde_json::Value;

use super::{Verdict, is_content, kind};
use crate::lab::request::blocks;

pub(super) fn check_messages(messages: &[Value]) -> Verdict {
    let spoken: Vec<_> = messages.iter().enumerate().filter(|(_, message)| !only_configures(message)).collect();
    check_blocks(&spoken)?;
    check_system_places(&spoken)
}

/// A `system` message may bring only an `output_config`, and is then no turn.
fn only_configures(message: &Value) -> bool {
    let configures = message["output_config"].as_object().is_some_and(|fields| !fields.is_empty());
    message["role"] == "system" && configures && blocks(&message["content"]).is_empty()
}

fn check_system_places(messages: &[(usize, &Value)]) -> Verdict {
    for ((before_at, before), (index, message)) in messages.iter().zip(messages.iter().skip(1)) {
        let is_paused = blocks(&before["content"]).last().is_some_and(|block| kind(block).ends_with("_tool_result"));
        require!(
            message["role"] != "system" || before["role"] != "assistant" || is_paused,
            "messages.{index}: un mensaje de system va justo después de uno de user."
        );
        require!(
            before["role"] != "system" || message["role"] != "user",
            "messages.{before_at}: un mensaje de system va al final, o justo antes de uno de assistant."
        );
    }
    Ok(())
}

fn check_blocks(messages: &[(usize, &Value)]) -> Verdict {
    // Calls that wait for a result, and whether their answer has already gone on to something else.
    let (mut waiting, mut past_results) = (Vec::new(), false);
    let unanswered = |index: usize, waiting: &[&str]| {
        format!("messages.{index}: el tool_use «{}» no tiene su tool_result justo en el mensaje siguiente.", waiting[0])
    };
    let (mut asked_at, mut ids) = (0, HashSet::new());
    for (position, &(index, message)) in messages.iter().enumerate() {
        let (role, content) = (message["role"].as_str().unwrap_or(""), &message["content"]);
        let before = position.checked_sub(1).map(|before| &messages[before].1["role"]);
        require!(matches!(role, "user" | "assistant" | "system"), "messages.{index}.role: es «user» o «assistant».");
        require!(
            role != "system" || position > 0,
            "messages.{index}.role: las instrucciones van en el parámetro system."
        );
        require!(is_content(content), "messages.{index}.content: es un texto o una lista de bloques con su type.");
        let is_last_turn = role == "assistant" && position + 1 == messages.len();
        require!(is_last_turn || !blocks(content).is_empty(), "messages.{index}.content: no puede estar vacío.");
        // Messages in a row with the same role are one turn.
        if before.is_some_and(|before| before != role) {
            past_results = false;
            if !waiting.is_empty() && role != "user" {
                return Err(unanswered(asked_at, &waiting));
            }
        }
        for (at, block) in blocks(content).iter().enumerate() {
            let place = || format!("messages.{index}.content.{at}");
            match kind(block) {
                "tool_use" => {
                    let id = block["id"].as_str().unwrap_or("");
                    require!(role == "assistant", "{}: un tool_use va en un mensaje de assistant.", place());
                    require!(!id.is_empty() && ids.insert(id), "{}.id: falta, o está repetido.", place());
                    require!(
                        block["name"].is_string() && block["input"].is_object(),
                        "{}: falta name o input.",
                        place()
                    );
                    waiting.push(id);
                    asked_at = index;
                }
                "tool_result" => {
                    let id = block["tool_use_id"].as_str().unwrap_or("");
                    require!(role == "user", "{}: un tool_result va en un mensaje de user.", place());
                    require!(
                        waiting.contains(&id),
                        "{}: el tool_result con tool_use_id «{id}» no responde a ningún tool_use del mensaje anterior.",
                        place()
                    );
                    require!(!past_results, "{}: los tool_result van antes que cualquier texto.", place());
                    require!(
                        is_content(&block["content"]) || block["content"].is_null(),
                        "{}.content: es un texto o una lista de bloques. Convierte tus datos con json.dumps.",
                        place()
                    );
                    waiting.retain(|other| *other != id);
                }
                other => {
                    let text = block.as_str().or(block["text"].as_str()).unwrap_or("");
                    require!(
                        other != "text" || is_last_turn || !text.trim().is_empty(),
                        "{}: el texto está vacío.",
                        place()
                    );
                    past_results = true;
                }
            }
        }
    }
    if waiting.is_empty() { Ok(()) } else { Err(unanswered(asked_at, &waiting)) }
}
