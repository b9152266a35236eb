//! `.claude.json`, where the client keeps the user's own MCP servers and their answers to its dialogs.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::Place;
use crate::source::file;
use crate::source::path::slashed;

pub struct Account {
    pub path: PathBuf,
    pub servers: Value,
    /// Its entry for this project.
    pub project: Value,
}

impl Account {
    pub fn read(place: &Place, project: &Path) -> Self {
        // It moves into the configuration folder when `CLAUDE_CONFIG_DIR` names one.
        let inside = place.config.join(".claude.json");
        let is_moved = inside.is_file() || place.config != place.home.join(".claude");
        let path = if is_moved { inside } else { place.home.join(".claude.json") };
        let text = path.is_file().then(|| file::read_text(&path, file::UTF_8).ok()).flatten();
        let json: Value = text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
        let key = slashed(project);
        Self { path, servers: json["mcpServers"].clone(), project: json["projects"][key].clone() }
    }
}
