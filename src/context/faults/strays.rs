//! Files in places that look right, where the client never looks.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::context::{Code, Inventory, Item, Kind, Load, Walk, disk};

/// Where a file was put and where it goes, both from the project's folder.
const FILES: [(&str, &str, Kind); 7] = [
    (".claude/CLAUDE.local.md", "CLAUDE.local.md", Kind::Instructions),
    (".claude/.mcp.json", ".mcp.json", Kind::Server),
    (".claude/mcp.json", ".mcp.json", Kind::Server),
    (".claude/hooks.json", ".claude/settings.json", Kind::Hook),
    (".claude/hooks/hooks.json", ".claude/settings.json", Kind::Hook),
    (".claude/setting.json", ".claude/settings.json", Kind::Hook),
    (".claude/settings.jsonc", ".claude/settings.json", Kind::Hook),
];
const FOLDERS: [(&str, &str, Kind); 5] = [
    ("rule", "rules", Kind::Rule),
    ("skill", "skills", Kind::Skill),
    ("command", "commands", Kind::Command),
    ("agent", "agents", Kind::Agent),
    ("subagents", "agents", Kind::Agent),
];
/// The folders of `.claude` that the client reads or writes.
const KNOWN: [&str; 9] = [
    "rules",
    "skills",
    "commands",
    "agents",
    "agent-memory",
    "agent-memory-local",
    "output-styles",
    "worktrees",
    "plans",
];

pub fn gather(walk: &Walk, inventory: &mut Inventory) {
    let (place, own) = (&walk.place, walk.place.folder.join(".claude"));
    let listed: HashSet<PathBuf> = inventory.items.iter().map(|item| walk.real(&item.path)).collect();
    let mut misplaced = |path: &Path, right: &Path, kind: Kind| {
        // Where case does not matter, the two may be one file.
        if path.is_file() && !listed.contains(&walk.real(path)) && disk::real(path) != disk::real(right) {
            let verb = if right.exists() { "Pasa su contenido" } else { "Muévelo" };
            let message = "No se carga: Claude Code no lo busca con ese nombre en esa carpeta.";
            inventory.warn(Code::Misplaced, (path, 1), message, format!("{verb} a {}.", place.label(right)));
            if !matches!(kind, Kind::Hook | Kind::Server) {
                inventory.items.push(Item::new(
                    path,
                    kind,
                    Load::Never,
                    format!("tendría que ser {}", place.label(right)),
                ));
            }
        }
    };
    for (wrong, right, kind) in FILES {
        // Beside the right one, it may be a copy that some script merges.
        if kind == Kind::Instructions || !place.folder.join(right).exists() {
            misplaced(&place.folder.join(wrong), &place.folder.join(right), kind);
        }
    }
    misplaced(&place.config.join("CLAUDE.local.md"), &place.config.join("CLAUDE.md"), Kind::Instructions);
    for path in [&place.folder, &own].into_iter().flat_map(|folder| disk::entries(folder)) {
        let name = disk::name(&path).to_lowercase();
        let mut names = ["CLAUDE.md", "CLAUDE.local.md"].into_iter();
        if let Some(right) = names.find(|right| {
            name.trim_end_matches(".txt") == right.to_lowercase() || name == format!("{}.md", right.to_lowercase())
        }) && !path.ends_with(right)
        {
            misplaced(&path, &path.with_file_name(right), Kind::Instructions);
        }
    }
    for (wrong, right, kind) in FOLDERS {
        let folder = own.join(wrong);
        for path in disk::files_under(&folder)
            .iter()
            .filter(|path| disk::name(path).ends_with(if kind == Kind::Skill { "SKILL.md" } else { ".md" }))
        {
            misplaced(path, &own.join(right).join(path.strip_prefix(&folder).unwrap_or(path)), kind);
        }
    }
    if walk.real(&own) != walk.real(&place.config) {
        gather_unused(&own, inventory);
    }
}

/// Documents in `.claude` that nothing loads. It is no fault, since Claude may be told to read them.
fn gather_unused(own: &Path, inventory: &mut Inventory) {
    let entries = disk::entries(own)
        .into_iter()
        .filter(|entry| !KNOWN.contains(&&*disk::name(entry)) && !entry.ends_with("node_modules"));
    let files = entries.flat_map(|entry| if entry.is_dir() { disk::files_under(&entry) } else { vec![entry] });
    let unused = |path: PathBuf| Item::new(&path, Kind::Instructions, Load::Never, "solo llega si Claude lo lee");
    inventory.items.extend(files.filter(|path| disk::name(path).ends_with(".md")).map(unused));
}
