use serde_json::json;

use super::*;

fn verdict(change: Value) -> Verdict {
    verdict_with("", change)
}

fn verdict_with(betas: &str, change: Value) -> Verdict {
    let mut body = json!({"model": "claude-opus-4-6", "max_tokens": 9, "messages": [{"role": "user", "content": "a"}]});
    body.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
    check(&Request(body), &Call { version: Some(NO_SAMPLING.to_owned()), betas: betas.to_owned(), ..Call::default() })
}

fn after_two_calls(answers: &[Value]) -> Value {
    let call = |id| json!({"type": "tool_use", "id": id, "name": "t", "input": {}});
    let mut messages =
        vec![json!({"role": "user", "content": "a"}), json!({"role": "assistant", "content": [call("1"), call("2")]})];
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

/// `place` is how the refusal starts, or empty if there is none.
#[track_caller]
fn assert_verdict(change: Value, place: &str) {
    let why = verdict(change.clone()).err().unwrap_or_default();
    assert!(why.starts_with(place) && why.is_empty() == place.is_empty(), "{change}: {why}");
}

/// A conversation, from the initials of its roles.
fn turns(roles: &str) -> Value {
    let role = |initial| ["user", "assistant", "system"].into_iter().find(|role| role.starts_with(initial));
    roles.chars().map(|initial| json!({"role": role(initial), "content": "a"})).collect()
}

#[test]
fn each_model_takes_its_own_kinds_of_thinking() {
    for (model, refused) in [
        ("claude-fable-5", "enabled disabled"),
        ("claude-mythos-5", "enabled disabled"),
        ("claude-mythos-preview", "disabled"),
        ("claude-opus-5", "enabled"),
        ("claude-sonnet-5", "enabled"),
        ("claude-opus-4-7", "enabled"),
        ("claude-sonnet-4-6", ""),
        ("claude-haiku-4-5-20251001", "adaptive"),
        ("claude-opus-4-20250514", "adaptive"),
        ("m", ""),
        ("otro-7", ""),
    ] {
        for kind in ["enabled", "adaptive", "disabled", "novedad"] {
            let change = json!({"model": model, "max_tokens": 2000, "thinking": {"type": kind, "budget_tokens": 1024}});
            assert_verdict(change, if refused.contains(kind) { "thinking.type:" } else { "" });
        }
    }
    for (effort, place) in [("high", ""), ("xhigh", "thinking.type:")] {
        let change =
            json!({"model": "claude-opus-5", "thinking": {"type": "disabled"}, "output_config": {"effort": effort}});
        assert_verdict(change, place);
    }
}

#[test]
fn a_budget_leaves_room_for_the_reply_unless_thinking_is_interleaved() {
    let full =
        |model| json!({"model": model, "max_tokens": 1024, "thinking": {"type": "enabled", "budget_tokens": 1024}});
    assert_verdict(full("claude-sonnet-4-5"), "thinking.budget_tokens:");
    let interleaved = |model| verdict_with("otra,interleaved-thinking-2025-05-14", full(model)).is_ok();
    assert_eq!(["claude-sonnet-4-5", "claude-haiku-4-5", "claude-opus-4-6"].map(interleaved), [true, false, false]);
}

#[test]
fn what_does_not_go_together_is_refused() {
    let tool = json!({"name": "t", "input_schema": {"type": "object"}});
    let deferred = json!({"name": "d", "input_schema": {"type": "object"}, "defer_loading": true});
    let (any, thinking) = (json!({"type": "any"}), json!({"type": "enabled", "budget_tokens": 1024}));
    let format = json!({"format": {"type": "json_schema", "schema": {"type": "string"}}});
    for (change, place) in [
        (
            json!({"model": "m", "messages": turns("ua"), "max_tokens": 2000, "thinking": thinking}),
            "messages: el prefill",
        ),
        (json!({"model": "m", "messages": turns("ua"), "output_config": format}), "messages: el prefill"),
        (json!({"model": "claude-mythos-preview", "messages": turns("ua")}), "messages: este modelo"),
        (json!({"model": "claude-mythos-preview", "tools": [tool], "tool_choice": any}), "tool_choice:"),
        (json!({"max_tokens": 0, "tools": [tool], "tool_choice": any}), "max_tokens:"),
        (json!({"max_tokens": 0, "stream": true}), "max_tokens:"),
        (json!({"max_tokens": 0, "thinking": thinking}), "max_tokens:"),
        (json!({"max_tokens": 0, "output_config": format}), "max_tokens:"),
        (json!({"max_tokens": 0, "tools": [tool]}), ""),
        (json!({"messages": turns("ua"), "fallback_credit_token": "x"}), ""),
        (
            json!({"messages": [turns("u")[0], {"role": "assistant", "content": [{"type": "thinking"}]}]}),
            "messages: este",
        ),
        (json!({"tools": [deferred]}), "tools:"),
        (json!({"tools": [deferred, tool]}), ""),
    ] {
        assert_verdict(change, place);
    }
    for body in [json!({"max_tokens": 0}), json!({"stream": true}), json!({"speed": "fast"})] {
        assert!(check_batched(&body).is_err(), "{body}");
    }
}

#[test]
fn a_system_message_goes_between_the_user_and_the_model() {
    let check = |messages, place| assert_verdict(json!({"model": "claude-opus-5", "messages": messages}), place);
    for (roles, place) in
        [("us", ""), ("ussau", ""), ("usu", "messages.1:"), ("ussu", "messages.2:"), ("uasau", "messages.2:")]
    {
        check(turns(roles), place);
    }
    let mut paused = turns("uas");
    paused[1]["content"] = json!([{"type": "server_tool_use"}, {"type": "web_search_tool_result"}]);
    check(paused, "");
    let mut settings = turns("uasu");
    settings[2] = json!({"role": "system", "output_config": {"effort": "low"}});
    check(settings, "");
    for (model, place) in [("claude-haiku-4-5", "messages.1.role:"), ("claude-sonnet-5", "messages.1.role:"), ("m", "")]
    {
        assert_verdict(json!({"model": model, "messages": turns("us")}), place);
    }
}

#[test]
fn a_strict_schema_refers_only_to_its_own_parts_and_never_in_a_circle() {
    let to = |name: &str| json!({"$ref": format!("#/$defs/{name}")});
    let list_of = |items| json!({"type": "array", "items": items});
    for (schema, is_valid) in [
        (list_of(json!({"$ref": "#"})), false),
        (json!({"items": to("a"), "$defs": {"a": {"anyOf": [to("b")]}, "b": {"properties": {"p": to("a")}}}}), false),
        (list_of(json!({"$ref": "https://example.com/a.json"})), false),
        (json!({"enum": [{"a": 1}]}), false),
        (
            json!({"anyOf": [to("a"), to("b"), to("a")], "$defs": {"a": list_of(to("b")), "b": {"enum": [1, null]}}}),
            true,
        ),
    ] {
        let change = json!({"output_config": {"format": {"type": "json_schema", "schema": schema}}});
        assert_verdict(change, if is_valid { "" } else { "output_config.format.schema" });
    }
    let loose = json!({"name": "t", "input_schema": {"type": "object", "properties": {"p": {"$ref": "#"}}}});
    assert_verdict(json!({"tools": [loose]}), "");
}

#[test]
fn an_image_or_a_document_has_a_source_of_a_known_format() {
    let encoded = |media_type| json!({"type": "base64", "media_type": media_type, "data": "AAAA"});
    for (kind, source, is_valid) in [
        ("image", Value::Null, false),
        ("image", encoded("image/bmp"), false),
        ("image", json!({"type": "base64", "media_type": "image/png"}), false),
        ("document", encoded("text/csv"), false),
        ("image", encoded("image/webp"), true),
        ("image", json!({"type": "novedad"}), true),
        ("document", encoded("application/pdf"), true),
        ("document", json!({"type": "text", "media_type": "text/plain", "data": "a"}), true),
    ] {
        let change = json!({"messages": [{"role": "user", "content": [{"type": kind, "source": source}]}]});
        assert_verdict(change, if is_valid { "" } else { "messages.0.content:" });
    }
}
