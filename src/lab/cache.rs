//! How much of a request a prompt cache could reuse: what it shares, from its very start, with the one before.

use super::request::{Kind, Layer, Part};
use super::{Request, segment};
use crate::tokens;

#[derive(Clone, Debug, PartialEq)]
pub struct Reuse {
    pub tokens: usize,
    /// Absent when the earlier request is repeated whole.
    pub break_at: Option<Break>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Break {
    /// Each model has its own cache.
    Model,
    /// The first part that differs.
    Part(Part),
}

impl Break {
    pub fn layer(&self) -> Layer {
        match self {
            Self::Model => Layer::System,
            Self::Part(part) => part.layer,
        }
    }
}

impl Reuse {
    pub fn of(request: &Request, previous: &Request) -> Self {
        if request.model() != previous.model() {
            return Self { tokens: 0, break_at: Some(Break::Model) };
        }
        let (now, before) = (cached_parts(request), cached_parts(previous));
        let shared = now.iter().zip(&before).take_while(|(now, before)| now == before).count();
        // Of two parts that differ, the one from the earlier layer is what was added or taken away.
        let differing =
            before.get(shared).map(|old| now.get(shared).filter(|new| new.layer <= old.layer).unwrap_or(old));
        Self {
            tokens: now[..shared].iter().map(|part| tokens::estimate(&part.text)).sum(),
            break_at: differing.cloned().map(Break::Part),
        }
    }
}

/// A deferred tool joins the conversation where it was found, and leaves the start of the request alone.
fn cached_parts(request: &Request) -> Vec<Part> {
    let is_deferred =
        |name: &str| request.tools().iter().any(|tool| tool["name"] == name && tool["defer_loading"] == true);
    let mut parts = request.parts();
    parts.retain(|part| match part.kind {
        Kind::Tool => !is_deferred(&part.name),
        _ => !segment::is_attribution(&part.text),
    });
    parts
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn request(model: &str, system: &str, turns: &[&str]) -> Request {
        let messages: Vec<_> = turns.iter().map(|text| json!({"role": "user", "content": text})).collect();
        Request(json!({"model": model, "system": system, "messages": messages}))
    }

    #[test]
    fn reuse_ends_at_the_first_difference() {
        let first = request("m", "reglas", &["uno"]);
        let verdict = |next: Request| {
            let reuse = Reuse::of(&next, &first);
            (reuse.tokens, reuse.break_at.map(|at| at.layer()))
        };
        assert_eq!(verdict(request("m", "reglas", &["uno", "dos"])), (first.tokens(), None));
        assert_eq!(verdict(request("m", "reglas", &["otro"])), (tokens::estimate("reglas"), Some(Layer::Conversation)));
        assert_eq!(verdict(request("m", "otras", &["uno", "dos"])), (0, Some(Layer::System)));
        assert_eq!(verdict(request("n", "reglas", &["uno", "dos"])), (0, Some(Layer::System)));
    }
}
