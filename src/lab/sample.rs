//! A made-up value that fits a JSON Schema, for a reply that must have a shape.

use serde_json::{Value, json};

use super::request::list;

/// Values that one sample may hold, which also ends a schema that refers to itself.
const BUDGET: usize = 500;
/// Well under the 128 levels past which a JSON cannot be read back from the trace.
const MAX_DEPTH: usize = 64;

pub(super) fn of(schema: &Value) -> Value {
    value(schema, schema, 0, &mut { BUDGET })
}

fn value(schema: &Value, root: &Value, depth: usize, budget: &mut usize) -> Value {
    let Some(left) = budget.checked_sub(1).filter(|_| depth < MAX_DEPTH) else { return Value::Null };
    *budget = left;
    if let Some(given) = schema.get("const").or(list(&schema["enum"]).first()) {
        return given.clone();
    }
    let referred = schema["$ref"].as_str().and_then(|path| root.pointer(path.strip_prefix('#')?));
    if let Some(other) = referred.or_else(|| ["anyOf", "oneOf", "allOf"].iter().find_map(|key| schema[key].get(0))) {
        return value(other, root, depth + 1, budget);
    }
    match (schema["type"].as_str().or(schema["type"][0].as_str()), schema["format"].as_str()) {
        (Some("object"), _) => {
            let properties = schema["properties"].as_object().into_iter().flatten();
            let required = properties.filter(|(name, _)| list(&schema["required"]).iter().any(|item| item == *name));
            Value::Object(
                required.map(|(name, schema)| (name.clone(), value(schema, root, depth + 1, budget))).collect(),
            )
        }
        (Some("array"), _) => json!([value(&schema["items"], root, depth + 1, budget)]),
        (Some("integer" | "number"), _) => schema.get("minimum").cloned().unwrap_or(json!(1)),
        (Some("boolean"), _) => json!(false),
        (Some("null"), _) => Value::Null,
        (_, Some("date")) => json!("2000-01-01"),
        (_, Some("date-time")) => json!("2000-01-01T00:00:00Z"),
        (_, Some("email")) => json!("simulado@example.com"),
        (_, Some("uri")) => json!("https://example.com/simulado"),
        (_, Some("time")) => json!("00:00:00Z"),
        (_, Some("duration")) => json!("P1D"),
        (_, Some("hostname")) => json!("simulado.example.com"),
        (_, Some("ipv4")) => json!("192.0.2.1"),
        (_, Some("ipv6")) => json!("2001:db8::1"),
        (_, Some("uuid")) => json!("00000000-0000-4000-8000-000000000000"),
        _ => json!("simulado, sin modelo"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn required_fields_are_filled_and_a_cycle_ends() {
        let schema = json!({"type": "object", "required": ["a", "b"], "$defs": {"n": {"type": ["integer", "null"]}},
            "properties": {"a": {"enum": ["x", "y"]}, "b": {"$ref": "#/$defs/n"}, "c": {"type": "string"}}});
        assert_eq!(of(&schema), json!({"a": "x", "b": 1}));
        assert_eq!(of(&json!({"$ref": "#"})), Value::Null);
    }

    #[test]
    fn a_string_has_the_format_that_it_asks_for() {
        let text = |format| of(&json!({"type": "string", "format": format})).as_str().unwrap().to_owned();
        assert!(
            text("ipv4").parse::<std::net::Ipv4Addr>().is_ok() && text("ipv6").parse::<std::net::Ipv6Addr>().is_ok()
        );
        assert!(text("duration").parse::<jiff::Span>().is_ok());
        assert!(format!("{}T{}", text("date"), text("time")).parse::<jiff::Timestamp>().is_ok());
        assert!(text("uuid").split('-').map(str::len).eq([8, 4, 4, 4, 12]));
        assert!(text("hostname").ends_with(".example.com"));
    }

    #[test]
    fn a_cycle_gives_a_value_that_can_be_read_back() {
        let sample = of(&json!({"type": "array", "items": {"$ref": "#"}}));
        assert_eq!(serde_json::from_str::<Value>(&sample.to_string()).unwrap(), sample);
    }
}
