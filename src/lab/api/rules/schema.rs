//! The part of JSON Schema that structured outputs and strict tools accept.

use std::collections::HashSet;
use std::ptr;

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
    check_keywords(schema, place)?;
    require!(!is_recursive(schema), "{place}: no se admite un esquema recursivo.");
    Ok(())
}

fn check_keywords(schema: &Value, place: &str) -> Verdict {
    let is_object = schema["type"] == "object" || list(&schema["type"]).iter().any(|kind| kind == "object");
    require!(
        !is_object || schema["additionalProperties"] == false,
        "{place}: un objeto lleva additionalProperties: false."
    );
    for keyword in UNSUPPORTED {
        require!(schema[keyword].is_null(), "{place}: no se admite «{keyword}». Compruébalo en tu código.");
    }
    require!(schema["minItems"].as_u64() <= Some(1), "{place}: minItems solo puede ser 0 o 1.");
    require!(
        schema["$ref"].as_str().is_none_or(|path| path.starts_with('#')),
        "{place}: no se admite un $ref externo."
    );
    require!(
        !list(&schema["enum"]).iter().any(|value| value.is_object() || value.is_array()),
        "{place}: un enum no lleva objetos ni listas."
    );
    for key in ["properties", "$defs", "definitions"] {
        for (name, inner) in schema[key].as_object().into_iter().flatten() {
            check_keywords(inner, &format!("{place}.{key}.{name}"))?;
        }
    }
    unnamed_parts(schema).try_for_each(|inner| check_keywords(inner, place))
}

fn unnamed_parts(schema: &Value) -> impl Iterator<Item = &Value> {
    list(&schema["anyOf"]).iter().chain(list(&schema["allOf"])).chain(schema.get("items"))
}

/// A depth-first walk with its own stack, since a chain of references can be as long as the request.
fn is_recursive(root: &Value) -> bool {
    enum Step<'a> {
        Enter(&'a Value),
        Leave(&'a Value),
    }
    let (mut seen, mut open, mut steps) = (HashSet::new(), HashSet::new(), vec![Step::Enter(root)]);
    while let Some(step) = steps.pop() {
        match step {
            Step::Leave(schema) => _ = open.remove(&ptr::from_ref(schema)),
            Step::Enter(schema) if open.contains(&ptr::from_ref(schema)) => return true,
            Step::Enter(schema) if seen.insert(ptr::from_ref(schema)) => {
                open.insert(ptr::from_ref(schema));
                steps.push(Step::Leave(schema));
                let referred = schema["$ref"].as_str().and_then(|path| root.pointer(path.strip_prefix('#')?));
                let properties = schema["properties"].as_object().into_iter().flat_map(|fields| fields.values());
                steps.extend(properties.chain(unnamed_parts(schema)).chain(referred).map(Step::Enter));
            }
            Step::Enter(_) => {}
        }
    }
    false
}
