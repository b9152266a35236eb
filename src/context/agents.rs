//! Subagents. The session gets a line about each; the rest goes to the subagent's own context.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::item::Text;
use super::roots::{Owner, Root, Roots};
use super::skills::MAX_COMMAND_BYTES;
use super::{Code, Inventory, Item, Kind, Load, Walk, disk, faults, front_matter};

pub fn gather(walk: &Walk, roots: &Roots, inventory: &mut Inventory) {
    let mut roots = roots.of("agents");
    // Unlike with skills, the project's win over the user's.
    roots.sort_by_key(|root| root.owner != Owner::Project);
    let (mut seen, mut winners) = (HashSet::new(), HashMap::<String, PathBuf>::new());
    let mut agents = Vec::new();
    for root in &roots {
        for path in disk::files_under(&root.folder).into_iter().rev().filter(|path| seen.insert(walk.real(path))) {
            let Some((item, keys)) = read(&path, root, inventory) else { continue };
            let winner = winners.entry(item.name.clone()).or_insert_with(|| path.clone());
            let label = walk.place.label(winner);
            if *winner != path && winner.starts_with(&root.folder) {
                let message =
                    format!("{label} también se llama «{}», y Claude Code solo carga uno de los dos.", item.name);
                inventory.warn(Code::Shadowed, (&path, 1), message, "Cambia «name» en uno de ellos.");
            }
            let is_denied = |tool: &&str| {
                walk.settings.denies(tool)
                    || walk.settings.lists("/permissions/deny", &format!("{tool}({})", item.name))
            };
            agents.push(if *winner != path {
                item.never(format!("gana {label}, que se llama igual"))
            } else if walk.settings.value("/agent").is_some_and(|main| *main == *item.name) {
                let (text, reason) =
                    (Text::of([item.text(), item.body()].join("\n")), "el ajuste «agent» le da la sesión".to_owned());
                Item { load: Load::Start, isolated: false, text, reason, ..item }
            } else if ["Agent", "Task"].iter().any(is_denied) {
                item.never("lo prohíbe permissions.deny")
            } else {
                inventory.items.extend(memory(walk, &item.name, &keys));
                item
            });
        }
    }
    agents.sort_by_cached_key(|agent| agent.name.to_lowercase());
    inventory.items.extend(agents);
}

fn read(path: &Path, root: &Root, inventory: &mut Inventory) -> Option<(Item, Value)> {
    let hide = |inventory: &mut Inventory, line, reason: &str, cure: &str| {
        inventory.warn(
            Code::InvisibleAgent,
            (path, line),
            format!("Claude Code no ve este subagente: {reason}."),
            cure,
        );
        inventory.items.push(Item::new(path, Kind::Agent, Load::Never, reason));
        None
    };
    if !disk::name(path).ends_with(".md") {
        faults::is_described(path).then_some(())?;
        return hide(inventory, 1, "su nombre no acaba en .md", "Cámbiale la extensión, en minúsculas.");
    }
    let source = faults::read_within(path, Kind::Agent, MAX_COMMAND_BYTES, inventory)?;
    let warned = inventory.warnings.len();
    let (keys, body) = faults::header::read(path, Kind::Agent, &source, inventory);
    let is_explained = inventory.warnings[warned..].iter().any(|warning| warning.code == Code::IgnoredHeader);
    if keys.is_null() && (is_explained || faults::is_documentation(path) || path.parent() != Some(&root.folder)) {
        inventory.items.push(Item::new(path, Kind::Agent, Load::Never, "no tiene una cabecera que se pueda leer"));
        return None;
    }
    let text = |key: &str| keys[key].as_str().filter(|text| !text.trim().is_empty());
    let (Some(name), Some(description)) = (text("name"), text("description")) else {
        let missing = if text("name").is_none() { "name" } else { "description" };
        return hide(
            inventory,
            1,
            &format!("falta «{missing}»"),
            "Su cabecera necesita «name» y «description», con un texto en cada una.",
        );
    };
    if name.starts_with('-') || name.contains(':') {
        let line = front_matter::line_of(&source, "name");
        return hide(
            inventory,
            line,
            "«name» lleva dos puntos o empieza por un guion",
            "Usa letras, cifras y guiones intermedios.",
        );
    }
    let name = root.qualified(name);
    let item = Item {
        text: Text::of(format!("- {name}: {} (Tools: {})", description.replace("\\n", "\n"), tools(&keys))),
        body: Text::of(body.trim()),
        name,
        isolated: true,
        ..Item::new(path, Kind::Agent, Load::Description, "se anuncia al inicio; trabaja en su propio contexto")
    };
    Some((item, keys))
}

fn tools(keys: &Value) -> String {
    let (mut allowed, denied) = (front_matter::names(&keys["tools"]), front_matter::names(&keys["disallowedTools"]));
    if allowed.is_empty() || allowed == ["*"] {
        return if denied.is_empty() {
            "All tools".to_owned()
        } else {
            format!("All tools except {}", denied.join(", "))
        };
    }
    allowed.retain(|tool| !denied.contains(tool));
    allowed.join(", ")
}

/// The notes that a subagent keeps between sessions.
fn memory(walk: &Walk, name: &str, keys: &Value) -> Option<Item> {
    let folder = match keys["memory"].as_str()? {
        "user" => walk.place.config.join("agent-memory"),
        "project" => walk.place.folder.join(".claude/agent-memory"),
        "local" => walk.place.folder.join(".claude/agent-memory-local"),
        _ => return None,
    };
    let path = folder.join(name).join("MEMORY.md");
    let item = Item::new(&path, Kind::Memory, Load::OnUse, format!("la recibe el subagente {name}"));
    Some(Item { isolated: true, body: Text::of(disk::read(&path)?), ..item })
}
