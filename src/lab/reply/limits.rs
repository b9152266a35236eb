//! Where a request ends a reply early. The notice that no model wrote it is never cut.

use serde_json::Value;

use super::DISCLAIMER;
use crate::course::script::Reply;
use crate::lab::Request;
use crate::lab::request::list;
use crate::tokens;

/// Cuts the text at `max_tokens`. Not for a script's reply, which says itself how it stops.
pub fn within_max_tokens(mut reply: Reply, request: &Request) -> Reply {
    let Some(limit) = request.0["max_tokens"].as_u64() else { return reply };
    for (notice, text) in [(DISCLAIMER, &mut reply.text), ("", &mut reply.literal)] {
        let Some(text) = text else { continue };
        let fits = |end: usize| tokens::estimate(format!("{notice} {}", &text[..end]).trim()) as u64 <= limit;
        if !fits(text.len()) {
            let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).collect();
            let end = ends[..ends.partition_point(|end| fits(*end))].last().copied();
            text.truncate(end.unwrap_or(0));
            reply.stop = Some("max_tokens".to_owned());
        }
    }
    reply
}

/// Ends the content just before the first of the request's `stop_sequences` that it holds, and gives that one.
pub(super) fn cut_at_sequence<'a>(content: &mut Vec<Value>, request: &'a Request) -> Option<&'a str> {
    let (index, kept, sequence) = content.iter().enumerate().find_map(|(index, block)| {
        let text = block["text"].as_str()?;
        let from = if text.starts_with(DISCLAIMER) { DISCLAIMER.len() } else { 0 };
        let sequences = list(&request.0["stop_sequences"]).iter().filter_map(Value::as_str);
        let found = sequences.filter_map(|sequence| Some((text[from..].find(sequence)?, sequence)));
        let (at, sequence) = found.filter(|(_, sequence)| !sequence.is_empty()).min()?;
        Some((index, text[..from + at].to_owned(), sequence))
    })?;
    content.truncate(index + 1);
    content[index]["text"] = kept.into();
    Some(sequence)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::lab::reply::message;
    use crate::lab::trace::Role;

    const TEXT: &str = "La petición trae un mensaje. El último dice «hola».";

    fn answer(reply: Reply, body: Value) -> (String, Value) {
        let request = Request(body);
        let message = message(within_max_tokens(reply, &request), Role::Main, &request);
        (message["content"][0]["text"].as_str().unwrap().to_owned(), message)
    }

    #[test]
    fn a_text_ends_at_max_tokens_and_keeps_its_notice() {
        let whole = format!("{DISCLAIMER} {TEXT}");
        let needed = tokens::estimate(&whole);
        for limit in 1..needed {
            let (text, message) = answer(Reply::saying(TEXT), json!({"max_tokens": limit}));
            assert!(text.starts_with(DISCLAIMER) && whole.starts_with(&text) && text != whole, "{text}");
            assert!(message["stop_reason"] == "max_tokens" && message["usage"]["output_tokens"] == limit, "{message}");
        }
        assert_eq!(answer(Reply::saying(TEXT), json!({"max_tokens": needed})).1["stop_reason"], "end_turn");
        let literal = Reply { literal: Some(json!({"a": TEXT}).to_string()), ..Reply::default() };
        let (text, message) = answer(literal, json!({"max_tokens": 9}));
        assert!(text.starts_with("{\"a\"") && !text.ends_with('}') && message["stop_reason"] == "max_tokens");
    }

    #[test]
    fn a_text_ends_before_the_first_stop_sequence_after_its_notice() {
        let (text, message) = answer(Reply::saying(TEXT), json!({"stop_sequences": ["", "modelo", "hola", " un "]}));
        assert_eq!(text, format!("{DISCLAIMER} La petición trae"));
        assert_eq!([&message["stop_reason"], &message["stop_sequence"]], ["stop_sequence", " un "]);
    }
}
