//! Instruction files that are where the client looks, and still do not load.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::context::loader::Refusal;
use crate::context::{Code, Inventory, Item, Kind, Load, Scope, Walk, disk};

pub const APPROVAL_CURE: &str =
    "Claude Code lo pregunta una vez, en una sesión interactiva. Si aceptas, se carga y se cuenta aquí.";
pub const UNREADABLE_CURE: &str = "Divídelo en varios ficheros, o revisa sus permisos.";

pub fn gather(walk: &Walk, below: &[PathBuf], loaded: &HashSet<PathBuf>, inventory: &mut Inventory) {
    let config = &walk.place.config;
    let mut candidates = vec![(config.join("CLAUDE.md"), Kind::Instructions, Scope::User, config)];
    let rules =
        |folder: &Path| disk::files_under(&folder.join("rules")).into_iter().filter(|path| super::is_prose(path));
    candidates.extend(rules(config).map(|path| (path, Kind::Rule, Scope::User, config)));
    for folder in walk.folders.iter().chain(below) {
        let names = ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", ".claude/AGENTS.md"];
        candidates.extend(names.map(|name| (folder.join(name), Kind::Instructions, Scope::Project, folder)));
        candidates.extend(rules(&folder.join(".claude")).map(|path| (path, Kind::Rule, Scope::Project, folder)));
    }
    let mut seen = loaded.clone();
    for (path, kind, scope, folder) in candidates {
        if path.symlink_metadata().is_ok() && !path.is_dir() && seen.insert(walk.real(&path)) {
            let reason = explain(walk, &path, kind, scope, folder, inventory);
            inventory.items.push(Item::new(&path, kind, Load::Never, reason));
        }
    }
}

fn explain(walk: &Walk, path: &Path, kind: Kind, scope: Scope, folder: &Path, inventory: &mut Inventory) -> String {
    let mut warn = |code, reason: &str, cure: &str| {
        inventory.warn(code, (path, 1), format!("No se carga: {reason}."), cure);
        reason.to_owned()
    };
    if walk.is_switched_off() {
        return "CLAUDE_CODE_DISABLE_CLAUDE_MDS apaga las instrucciones".to_owned();
    }
    if walk.repeats(folder) {
        return "es del checkout principal, y este worktree tiene su copia".to_owned();
    }
    match walk.loader().refusal(path, scope, 0) {
        Some(Refusal::Missing) => warn(Code::Unreadable, "es un enlace roto", "Corrige el enlace o bórralo."),
        Some(refusal @ Refusal::Unreadable) => warn(Code::Unreadable, refusal.reason(), UNREADABLE_CURE),
        Some(refusal) => refusal.reason().to_owned(),
        None if !disk::name(path).ends_with(".md") => {
            warn(Code::Misplaced, "una regla tiene que acabar en .md", "Cámbiale la extensión, en minúsculas.")
        }
        None if kind == Kind::Rule && walk.loader().follow(path, scope).is_none() => {
            warn(Code::NeedsApproval, Refusal::Outside.reason(), APPROVAL_CURE)
        }
        None => displaced(walk, path, folder, inventory),
    }
}

/// Says which file keeps an `AGENTS.md` out.
fn displaced(walk: &Walk, path: &Path, folder: &Path, inventory: &mut Inventory) -> String {
    let folders = [folder].into_iter().chain(walk.folders.iter().rev().map(PathBuf::as_path));
    let Some(displacer) = folders.filter(|_| path.ends_with("AGENTS.md")).find_map(|folder| walk.displacer_in(folder))
    else {
        return "Claude Code no lo busca ahí".to_owned();
    };
    let source =
        |path: &Path| walk.document(&walk.real(path)).map(|document| document.source.clone()).unwrap_or_default();
    let (label, beside) = (walk.place.label(&displacer), walk.place.label(&folder.join("CLAUDE.md")));
    // A CLAUDE.md of its own folder that copies it, or speaks of it, was written knowing of it.
    let is_known = displacer.starts_with(folder)
        && (source(&displacer).contains("AGENTS.md") || source(&displacer) == source(path));
    if !is_known {
        let message = format!("No se carga: Claude Code no lee AGENTS.md cuando existe {label}.");
        let import = path.strip_prefix(folder).unwrap_or(path).display();
        inventory.warn(
            Code::DisplacedAgents,
            (path, 1),
            message,
            format!("Si Claude debe seguirlo, escribe @{import} en {beside}."),
        );
    }
    format!("lo desplaza {label}")
}
