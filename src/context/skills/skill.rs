//! What the client takes from the file of a skill or a command.

use serde_json::Value;

use super::files::Found;
use crate::context::item::Text;
use crate::context::{Inventory, Item, Kind, Load, document, faults, front_matter};

const MAX_SKILL_BYTES: usize = 1_000_000;
pub const MAX_COMMAND_BYTES: usize = 1 << 20;
/// Of a first line that stands in for a description.
const MAX_FIRST_LINE: usize = 100;

pub struct Skill {
    pub found: Found,
    /// As it would be if nothing kept it out of the listing.
    pub item: Item,
    pub description: String,
    pub description_line: usize,
    /// Its `name` key, which the listing shows beside the name that calls it.
    pub title: Option<String>,
    pub is_manual: bool,
    /// It is listed once a file that matches one of these is read.
    pub paths: Vec<String>,
    pub written_paths: String,
}

impl Skill {
    pub fn read(found: Found, inventory: &mut Inventory) -> Option<Self> {
        let limit = if found.kind == Kind::Skill { MAX_SKILL_BYTES } else { MAX_COMMAND_BYTES };
        let source = faults::read_within(&found.path, found.kind, limit, inventory)?;
        let (keys, body) = faults::header::read(&found.path, found.kind, &source, inventory);
        let mut description =
            front_matter::scalar(&keys["description"]).unwrap_or_else(|| first_line(body, found.kind));
        if let Some(when) = joined(&keys["when_to_use"]) {
            description += &format!(" - {when}");
        }
        let can_be_typed = keys.get("user-invocable").is_none_or(|value| front_matter::flag(value) != Some(false));
        let item = Item {
            name: found.name.clone(),
            isolated: keys["context"] == "fork",
            body: Text::of(body),
            parameters: can_be_typed.then(|| front_matter::names(&keys["arguments"])),
            ..Item::new(&found.path, found.kind, Load::Description, "se anuncia al inicio; el cuerpo llega al usarse")
        };
        let is_skill = found.kind == Kind::Skill;
        Some(Self {
            item,
            description: description.replace(['\n', '\t'], " ").replace('<', "&lt;").replace('>', "&gt;"),
            description_line: front_matter::line_of(&source, "description"),
            title: front_matter::scalar(&keys["name"])
                .filter(|title| is_skill && found.root.qualified(title) != found.name),
            is_manual: front_matter::flag(&keys["disable-model-invocation"]) == Some(true),
            paths: if is_skill { document::patterns(&keys["paths"]) } else { Vec::new() },
            written_paths: document::shown(&keys),
            found,
        })
    }
}

fn first_line(body: &str, kind: Kind) -> String {
    let Some(line) = body.lines().map(str::trim).find(|line| !line.is_empty()) else {
        return if kind == Kind::Skill { "Skill" } else { "Custom command" }.to_owned();
    };
    let title = line.trim_start_matches('#');
    let line = if title.starts_with([' ', '\t']) { title.trim_start() } else { line };
    if line.chars().count() <= MAX_FIRST_LINE {
        return line.to_owned();
    }
    line.chars().take(MAX_FIRST_LINE - 3).chain("...".chars()).collect()
}

fn joined(value: &Value) -> Option<String> {
    match value {
        Value::Array(items) => Some(items.iter().filter_map(front_matter::scalar).collect::<Vec<_>>().join(",")),
        _ => front_matter::scalar(value),
    }
}
