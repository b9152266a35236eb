//! Conversations that the server holds: a request in a thread sends only its new turn.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use super::{Call, Response};
use crate::lab::{Request, reply};

#[derive(Default)]
pub(super) struct Threads {
    /// Each request as it was sent, and the content of its reply, by the reply's id.
    turns: HashMap<String, (Request, Value)>,
    /// The replies that have a next one. A request that fails leaves its thread as it was.
    continued: HashSet<String>,
}

/// The SDKs choose their exception by the code, and on these two they send the whole conversation again.
fn refusal(status: u16, code: &str, why: &str) -> Response {
    let mut body = reply::error(status, &format!("thread.previous_message_id: {why}"));
    body["error"]["details"] = json!({"error_code": code});
    Response::json(status, &body)
}

fn previous_id(request: &Request) -> Option<&str> {
    request.0["thread"]["previous_message_id"].as_str()
}

impl Threads {
    pub fn remember(&mut self, sent: Request, reply: &Value) {
        if let Some(id) = reply["id"].as_str() {
            self.continued.extend(previous_id(&sent).map(String::from));
            self.turns.insert(id.to_owned(), (sent, reply["content"].clone()));
        }
    }

    /// What the model would read, if the request goes on with a thread.
    pub fn whole(&self, call: &Call, sent: &Request) -> Result<Option<Request>, Response> {
        let Some(id) = previous_id(sent) else { return Ok(None) };
        let unknown = || refusal(404, "thread_not_found", &format!("no hay ningún hilo en «{id}»."));
        let last = self.turns.get(id).ok_or_else(unknown)?;
        // The client may repeat a request whose reply it gave up on.
        if self.continued.contains(id) && call.session.is_none() {
            let why = format!("«{id}» ya tiene continuación. Sigue desde la última respuesta del hilo.");
            return Err(refusal(400, "thread_already_continued", &why));
        }
        let turns: Vec<_> =
            std::iter::successors(Some(last), |(request, _)| self.turns.get(previous_id(request)?)).collect();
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
