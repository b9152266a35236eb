//! How much of a request a prompt cache could reuse: what it shares, from its very start, with the one before.

use super::request::{Kind, Layer, Part};
use super::{Request, segment};

/// Those that are part of the cache's key: where each is, what leaving it out means, and what changing it spoils.
const PARAMETERS: [(&str, &str, &str, Layer); 5] = [
    ("/model", "", "el modelo", Layer::System),
    ("/output_config/effort", r#""high""#, "el esfuerzo", Layer::System),
    ("/thinking", "", "«thinking»", Layer::Conversation),
    ("/tool_choice", r#"{"type":"auto"}"#, "«tool_choice»", Layer::Conversation),
    ("/output_config/format", "", "el esquema de salida", Layer::Conversation),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Reuse {
    pub tokens: usize,
    /// Absent when the earlier request is repeated whole.
    pub break_at: Option<Break>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Break {
    /// A parameter, by its name for the student, and the first layer that it spoils.
    Parameter(&'static str, Layer),
    /// The first part that differs.
    Part(Part),
}

impl Break {
    pub fn layer(&self) -> Layer {
        match self {
            Self::Parameter(_, layer) => *layer,
            Self::Part(part) => part.layer,
        }
    }
}

impl Reuse {
    pub fn of(request: &Request, previous: &Request) -> Self {
        let changed = PARAMETERS.into_iter().find(|(pointer, usual, ..)| {
            let value =
                |request: &Request| request.0.pointer(pointer).map(ToString::to_string).filter(|it| it != usual);
            value(request) != value(previous)
        });
        let (now, before) = (cached_parts(request), cached_parts(previous));
        let shared = now.iter().zip(&before).take_while(|(now, before)| now == before).count();
        let tokens = |parts: usize| now[..parts].iter().map(|part| part.tokens()).sum();
        if let Some((.., name, layer)) = changed {
            let is_spared =
                |part: &&Part| layer != Layer::System && matches!(part.kind, Kind::Tool | Kind::SystemPrompt);
            let spared = now.iter().take_while(is_spared).count();
            if spared <= shared {
                return Self { tokens: tokens(spared), break_at: Some(Break::Parameter(name, layer)) };
            }
        }
        // Of two parts that differ, the one from the earlier layer is what was added or taken away.
        let differing =
            before.get(shared).map(|old| now.get(shared).filter(|new| new.layer <= old.layer).unwrap_or(old));
        Self { tokens: tokens(shared), break_at: differing.cloned().map(Break::Part) }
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
    use crate::tokens;

    fn request(model: &str, system: &str, turns: &[&str]) -> Request {
        let messages: Vec<_> = turns.iter().map(|text| json!({"role": "user", "content": text})).collect();
        Request(json!({"model": model, "system": system, "messages": messages}))
    }

    #[test]
    fn some_parameters_spoil_the_cache_too() {
        let first = request("m", "reglas", &["uno"]);
        let reused = |key: &str, value| {
            let mut next = request("m", "reglas", &["uno", "dos"]);
            next.0[key] = value;
            Reuse::of(&next, &first).tokens
        };
        assert_eq!(reused("output_config", json!({"effort": "low"})), 0);
        assert_eq!(reused("tool_choice", json!({"type": "any"})), tokens::estimate("reglas"));
        assert_eq!(reused("thinking", json!({"type": "adaptive"})), tokens::estimate("reglas"));
        assert_eq!(reused("output_config", json!({"effort": "high"})), first.tokens());
        assert_eq!(reused("max_tokens", json!(9)), first.tokens());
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
