//! The part of JSON Schema that structured outputs and strict tools accept.

use serde_json::Value;

use super::Verdict;
use crate::lab::request::list;

const UNSUPPORTED: [&str; 9] = [
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "multipleOf",
    "minLength",
    "maxLength",
    "maxItems",
    "uniqueItems",
];

pub(super) fn check_strict(schema: &Value, place: &str) -> Verdict {
    let is_object = schema["type"] == "object" || list(&schema["type"]).iter().any(|kind| kind == "object");
    require!(
        !is_object || schema["additionalProperties"] == false,
        "{place}: un objeto lleva additionalProperties: false."
    );
    for keyword in UNSUPPORTED {
        require!(schema[keyword].is_null(), "{place}: no se admite «{keyword}». Compruébalo en tu código.");
    }
    require!(schema["minItems"].as_u64() <= Some(1), "{place}: minItems solo puede ser 0 o 1.");
    for key in ["properties", "$defs", "definitions"] {
        for (name, inner) in schema[key].as_object().into_iter().flatten() {
            check_strict(inner, &format!("{place}.{key}.{name}"))?;
        }
    }
    let mut others = list(&schema["anyOf"]).iter().chain(list(&schema["allOf"])).chain(schema.get("items"));
    others.try_for_each(|inner| check_strict(inner, place))
}
