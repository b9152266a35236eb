//! Front matter as the client reads it, which is looser than the course's own.

use std::collections::HashSet;

use serde_json::Value;

use crate::source::yaml;

/// The YAML at the top of `text`, and the rest. The first `---` closes it, even in the middle of a line.
pub fn split(text: &str) -> (Option<&str>, &str) {
    let parts = text.strip_prefix("---").and_then(|rest| rest.split_once('\n'));
    match parts.filter(|(opening, _)| opening.trim().is_empty()).and_then(|(_, rest)| rest.split_once("---")) {
        Some((yaml, body)) => (Some(yaml), body.trim_start()),
        None => (None, text),
    }
}

/// Null if the YAML is beyond repair: the client then goes on as if there were no keys.
pub fn parse(text: &str) -> Value {
    yaml::parse(text).or_else(|_| yaml::parse(&repair(text))).unwrap_or_default()
}

/// A value as the client's yes or no.
pub fn flag(value: &Value) -> Option<bool> {
    match value.as_str().map_or_else(|| value.to_string(), str::to_lowercase).trim() {
        "1" | "true" | "yes" | "on" => Some(true),
        "0" | "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

/// A text, number or boolean as the text that the client makes of it, unless it is blank.
pub fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

/// The names in a list, or in a text that separates them with commas or spaces. `Bash(git add *)` is one name.
pub fn names(value: &Value) -> Vec<String> {
    if let Value::Array(items) = value {
        return items.iter().flat_map(names).collect();
    }
    let mut depth = 0;
    let separates = |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0 && (c == ',' || c == ' ')
    };
    value.as_str().unwrap_or_default().split(separates).filter(|name| !name.is_empty()).map(String::from).collect()
}

/// The line of a file on which a top-level key is written.
pub fn line_of(source: &str, key: &str) -> usize {
    let is_key = |line: &str| line.strip_prefix(key).is_some_and(|rest| rest.trim_start().starts_with(':'));
    source.lines().position(is_key).unwrap_or(0) + 1
}

/// Quotes top-level values with special characters, indents with spaces, and keeps the last of a repeated key.
fn repair(text: &str) -> String {
    let mut entries: Vec<(Option<&str>, String)> = vec![(None, String::new())];
    for line in text.lines() {
        let is_key = |key: &str| !key.is_empty() && key.chars().all(|c| c.is_ascii_alphabetic() || "_-".contains(c));
        if let Some((key, value)) = line.split_once(':').filter(|(key, _)| is_key(key)) {
            let line = if needs_quotes(value) { format!("{key}: {}", Value::from(value.trim())) } else { line.into() };
            entries.push((Some(key), line + "\n"));
        } else if let Some((_, entry)) = entries.last_mut() {
            let rest = line.trim_start_matches('\t');
            entry.extend([&"  ".repeat(line.len() - rest.len()), rest, "\n"]);
        }
    }
    let mut seen = HashSet::new();
    let last_of_each: Vec<_> = entries.into_iter().rev().filter(|(key, _)| seen.insert(*key)).collect();
    last_of_each.into_iter().rev().map(|(_, entry)| entry).collect()
}

fn needs_quotes(after_colon: &str) -> bool {
    let value = after_colon.trim();
    let between = |open, close| value.starts_with(open) && value.ends_with(close);
    let is_list = between('[', ']') && yaml::parse::<Vec<Value>>(value).is_ok();
    let is_special = value.contains(|c| "{}[]*&#!|>%@`".contains(c)) || value.contains(": ");
    after_colon.starts_with([' ', '\t']) && is_special && !between('"', '"') && !between('\'', '\'') && !is_list
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn it_opens_on_the_first_line_and_closes_anywhere() {
        assert_eq!(split("--- \r\na: b\r\n---\r\n\r\n hola"), (Some("a: b\r\n"), "hola"));
        assert_eq!(split("---\na: b --- c\n---\n"), (Some("a: b "), "c\n---\n"));
        for text in ["\n---\na: b\n---\n", "----\na: b\n----\n", "---\na: b\n"] {
            assert_eq!(split(text), (None, text));
        }
    }

    #[test]
    fn some_mistakes_are_repaired() {
        for (text, paths) in [
            ("paths: **/*.ts\r\n", json!("**/*.ts")),
            ("paths:\n\t- a\n", json!(["a"])),
            ("description: a: b\npaths: [\"*.ts\"]", json!(["*.ts"])),
            ("paths:\n  - a\npaths: b", json!("b")),
            ("paths: [*.ts]", json!("[*.ts]")),
            ("paths:\n  - *.ts", Value::Null),
            ("paths: \"a\", \"b\"", Value::Null),
            ("paths:a", Value::Null),
        ] {
            assert_eq!(parse(text)["paths"], paths, "{text}");
        }
    }
}
