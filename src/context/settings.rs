//! The settings files that apply in a folder.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::json::{self, JsonFile};
use super::repository::Repository;
use super::shapes::{self, Flaw};
use super::{Place, disk, front_matter};

/// From the lowest precedence to the highest, including those that the client ignores.
pub struct Settings(pub Vec<Layer>);

pub struct Layer {
    /// Where its permission rules that begin with one `/` start.
    pub root: PathBuf,
    pub file: JsonFile,
    /// Any one of them makes the client ignore the whole file.
    pub flaws: Vec<Flaw>,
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
        files.dedup_by_key(|(path, _)| disk::real(path));
        let layer = |(path, root): (PathBuf, &PathBuf)| {
            let file = JsonFile::read(&path)?;
            Some(Layer { root: root.clone(), flaws: shapes::of_settings(&file.json), file })
        };
        Self(files.into_iter().filter_map(layer).collect())
    }

    /// The files that the client accepts.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = &Layer> {
        self.0.iter().filter(|layer| layer.flaws.is_empty())
    }

    /// The winning value at a JSON pointer.
    pub fn value(&self, pointer: &str) -> Option<&Value> {
        self.layers().rev().find_map(|layer| layer.file.json.pointer(pointer))
    }

    pub fn is_on(&self, pointer: &str) -> bool {
        self.value(pointer).is_some_and(|value| value == true)
    }

    /// The winning value for a name of the user's choice, in an object such as `skillOverrides`.
    pub fn entry(&self, object: &str, name: &str) -> Option<&Value> {
        self.layers().rev().find_map(|layer| layer.file.json[object].get(name))
    }

    /// An on-or-off variable of the `env` key.
    pub fn switch(&self, variable: &str) -> Option<bool> {
        front_matter::flag(self.entry("env", variable)?)
    }

    /// Whether the list at a JSON pointer holds a text, in any file.
    pub fn lists(&self, pointer: &str, text: &str) -> bool {
        self.layers().any(|layer| layer.list(pointer).any(|listed| listed == text))
    }

    /// Whether a deny rule takes a whole tool away.
    pub fn denies(&self, tool: &str) -> bool {
        ["", "()", "(*)"].iter().any(|everything| self.lists("/permissions/deny", &format!("{tool}{everything}")))
    }
}

impl Layer {
    /// The texts in the list at a JSON pointer.
    pub fn list(&self, pointer: &str) -> impl Iterator<Item = &str> {
        self.file.json.pointer(pointer).into_iter().flat_map(json::texts)
    }
}
