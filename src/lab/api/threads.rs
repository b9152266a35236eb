//! Conversations that the server holds: a request in a thread sends only its new turn.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::lab::Request;

/// Each request as it was sent, and the content of its reply, by the reply's id.
#[derive(Default)]
pub(super) struct Threads(HashMap<String, (Request, Value)>);

fn previous_id(request: &Request) -> Option<&str> {
    request.0["thread"]["previous_message_id"].as_str()
}

impl Threads {
    pub fn remember(&mut self, sent: Request, reply: &Value) {
        if let Some(id) = reply["id"].as_str() {
            self.0.insert(id.to_owned(), (sent, reply["content"].clone()));
        }
    }

    /// What the model would read, if the request goes on with a thread.
    pub fn whole(&self, sent: &Request) -> Result<Option<Request>, String> {
        let Some(id) = previous_id(sent) else { return Ok(None) };
        let last =
            self.0.get(id).ok_or_else(|| format!("thread.previous_message_id: no hay ningún hilo en «{id}»."))?;
        let turns: Vec<_> =
            std::iter::successors(Some(last), |(request, _)| self.0.get(previous_id(request)?)).collect();
        let mut messages = Vec::new();
        for (request, content) in turns.iter().rev() {
            messages.extend_from_slice(request.messages());
            messages.push(json!({"role": "assistant", "content": content}));
        }
        messages.extend_from_slice(sent.messages());
        let mut whole = sent.clone();
        whole.0["messages"] = messages.into();
        for key in ["tools", "system"].into_iter().filter(|key| sent.0[key].is_null()) {
            if let Some(held) = turns.iter().find_map(|(request, _)| request.0.get(key)) {
                whole.0[key] = held.clone();
            }
        }
        Ok(Some(whole))
    }
}
