//! A configuration file in JSON, and the lines that its values are on.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde_json::Value;
use serde_json::value::RawValue;

use super::disk;
use crate::source::file::{Encoding, UTF_8};
use crate::source::line_at;

pub const SYNTAX_CURE: &str = "Revisa comas, comillas y llaves: JSON no admite comentarios ni una coma final.";

pub struct JsonFile {
    pub path: PathBuf,
    pub has_bom: bool,
    /// Null if it is not JSON.
    pub json: Value,
    /// The line on which it stops being JSON.
    pub broken_at: Option<usize>,
    text: String,
}

impl JsonFile {
    /// `None` if it is missing or blank. Unlike instructions, it may be UTF-16.
    pub fn read(path: &Path) -> Option<Self> {
        let bytes = disk::read_bytes(path)?;
        let text = Some(UTF_8.decode(&bytes).0.into_owned()).filter(|text| !text.trim().is_empty())?;
        let parsed = serde_json::from_str::<Value>(&text);
        let broken_at = parsed.as_ref().err().map(|error| error.line().max(1));
        let has_bom = Encoding::for_bom(&bytes).is_some();
        Some(Self { path: path.to_owned(), has_bom, json: parsed.unwrap_or_default(), broken_at, text })
    }

    /// The file and line of the value that some keys and indices lead to, or of as far as they go.
    pub fn at(&self, steps: &[impl AsRef<str>]) -> (&Path, usize) {
        let mut value = self.text.as_str();
        for step in steps {
            let member = || serde_json::from_str::<HashMap<String, &RawValue>>(value).ok()?.remove(step.as_ref());
            let element = || {
                serde_json::from_str::<Vec<&RawValue>>(value).ok()?.get(step.as_ref().parse::<usize>().ok()?).copied()
            };
            let Some(inner) = member().or_else(element) else { break };
            value = inner.get();
        }
        (&self.path, line_at(&self.text, value.as_ptr().addr() - self.text.as_ptr().addr()))
    }
}

/// The texts in a list.
pub fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

pub fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}
