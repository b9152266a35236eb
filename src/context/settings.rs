//! The settings files that apply in a folder.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::repository::Repository;
use super::{Place, disk};
use crate::source::file::UTF_8;

const PERMISSION_MODES: [&str; 7] =
    ["default", "manual", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"];
/// A malformed hook of any other event is dropped alone.
const GUARD_EVENTS: [&str; 2] = ["PreToolUse", "PermissionRequest"];

/// From the lowest precedence to the highest.
pub struct Settings(pub Vec<Layer>);

pub struct Layer {
    /// Where its permission rules that begin with one `/` start.
    pub root: PathBuf,
    json: Value,
}

impl Settings {
    /// Ancestors' settings are not read, but for the local file of the main checkout.
    pub fn read(place: &Place, repository: Option<&Repository>) -> Self {
        let local = |folder: &Path| folder.join(".claude").join("settings.local.json");
        let mut files = vec![
            (place.config.join("settings.json"), &place.config),
            (place.folder.join(".claude").join("settings.json"), &place.folder),
            (local(&place.folder), &place.folder),
        ];
        files.extend(repository.map(|repository| (local(&repository.main), &place.folder)));
        files.dedup();
        let layer = |(path, root): (PathBuf, &PathBuf)| {
            // Unlike instructions, settings may be UTF-16.
            let json = serde_json::from_str(&UTF_8.decode(&disk::read_bytes(&path)?).0).ok().filter(is_accepted)?;
            Some(Layer { root: root.clone(), json })
        };
        Self(files.into_iter().filter_map(layer).collect())
    }

    /// The winning value at a JSON pointer.
    pub fn value(&self, pointer: &str) -> Option<&Value> {
        self.0.iter().rev().find_map(|layer| layer.json.pointer(pointer))
    }

    /// An on-or-off variable of the `env` key.
    pub fn switch(&self, variable: &str) -> Option<bool> {
        let value = self.value(&format!("/env/{variable}"))?;
        match value.as_str().map_or_else(|| value.to_string(), str::to_lowercase).trim() {
            "1" | "true" | "yes" | "on" => Some(true),
            "0" | "false" | "no" | "off" => Some(false),
            _ => None,
        }
    }
}

impl Layer {
    /// The texts in the list at a JSON pointer.
    pub fn list(&self, pointer: &str) -> impl Iterator<Item = &str> {
        self.json.pointer(pointer).and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str)
    }
}

/// One value of the wrong shape makes the client ignore the whole file.
fn is_accepted(json: &Value) -> bool {
    let holds = |pointer: &str, shape: fn(&Value) -> bool| json.pointer(pointer).is_none_or(shape);
    holds("/claudeMdExcludes", |list| is_list_of(list, Value::is_string))
        && holds("/autoMemoryEnabled", Value::is_boolean)
        && holds("/autoMemoryDirectory", Value::is_string)
        && holds("/model", Value::is_string)
        && holds("/permissions", Value::is_object)
        && ["allow", "ask", "deny"].iter().all(|list| holds(&format!("/permissions/{list}"), Value::is_array))
        && holds("/permissions/defaultMode", |mode| PERMISSION_MODES.iter().any(|known| mode == known))
        && GUARD_EVENTS.iter().all(|event| holds(&format!("/hooks/{event}"), |list| is_list_of(list, is_hook_entry)))
}

fn is_hook_entry(entry: &Value) -> bool {
    let is_hook = |hook: &Value| hook["type"].is_string() && (hook["type"] != "command" || hook["command"].is_string());
    entry.get("matcher").is_none_or(Value::is_string) && is_list_of(&entry["hooks"], is_hook)
}

fn is_list_of(list: &Value, shape: fn(&Value) -> bool) -> bool {
    list.as_array().is_some_and(|items| items.iter().all(shape))
}
