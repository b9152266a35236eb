//! A configuration file in JSON, and the lines that its values are on.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde_json::Value;
use serde_json::value::RawValue;

use super::disk;
use crate::source::LineEnds;
use crate::source::file::{Encoding, UTF_8};

pub const SYNTAX_CURE: &str = "Revisa comas, comillas y llaves: JSON no admite comentarios ni una coma final.";

pub struct JsonFile {
    pub path: PathBuf,
    pub has_bom: bool,
    /// Null if it is not JSON.
    pub json: Value,
    /// The line on which it stops being JSON.
    pub broken_at: Option<usize>,
    text: String,
    ends: LineEnds,
    /// Where the parts of a value are, by where it starts: each is parsed once, however many warnings point into it.
    parts: Mutex<HashMap<usize, HashMap<String, Range<usize>>>>,
}

impl JsonFile {
    /// `None` if it is missing or blank. Unlike instructions, it may be UTF-16.
    pub fn read(path: &Path) -> Option<Self> {
        let bytes = disk::read_bytes(path)?;
        let text = Some(UTF_8.decode(&bytes).0.into_owned()).filter(|text| !text.trim().is_empty())?;
        let parsed = serde_json::from_str::<Value>(&text);
        let broken_at = parsed.as_ref().err().map(|error| error.line().max(1));
        let has_bom = Encoding::for_bom(&bytes).is_some();
        let (ends, parts) = Default::default();
        Some(Self { path: path.to_owned(), has_bom, json: parsed.unwrap_or_default(), broken_at, text, ends, parts })
    }

    /// The file and line of the value that some keys and indices lead to, or of as far as they go.
    pub fn at(&self, steps: &[impl AsRef<str>]) -> (&Path, usize) {
        let (mut value, mut known) = (0..self.text.len(), self.parts.lock().unwrap_or_else(PoisonError::into_inner));
        for step in steps {
            let parts = known.entry(value.start).or_insert_with(|| self.parts_of(&self.text[value.clone()]));
            let Some(inner) = parts.get(step.as_ref()) else { break };
            value = inner.clone();
        }
        (&self.path, self.ends.line_at(&self.text, value.start))
    }

    /// The members of an object by their keys, or the elements of a list by their indices.
    fn parts_of(&self, value: &str) -> HashMap<String, Range<usize>> {
        let parts = serde_json::from_str::<HashMap<String, &RawValue>>(value).unwrap_or_else(|_| {
            let elements = serde_json::from_str::<Vec<&RawValue>>(value).unwrap_or_default();
            elements.into_iter().enumerate().map(|(index, element)| (index.to_string(), element)).collect()
        });
        let place = |part: &str| {
            let start = part.as_ptr().addr() - self.text.as_ptr().addr();
            start..start + part.len()
        };
        parts.into_iter().map(|(name, part)| (name, place(part.get()))).collect()
    }
}

/// The texts in a list.
pub fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

pub fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}
