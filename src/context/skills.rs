//! Skills and commands: which of them the model is told of, and when.

mod files;
mod skill;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

pub use skill::{MAX_COMMAND_BYTES, Skill};

use self::files::Found;
use super::item::Text;
use super::listing::Listing;
use super::roots::{Owner, Root, Roots};
use super::{Code, Inventory, Load, Walk, patterns, subfolders};
use crate::source::spanish::fold;

/// `below` are subfolders that may have skills of their own.
pub fn gather(walk: &Walk, roots: &Roots, reads: &[PathBuf], below: &[PathBuf], inventory: &mut Inventory) {
    let mut seen = HashSet::new();
    let mut read = |mut found: Vec<Found>, inventory: &mut Inventory| -> Vec<Skill> {
        found.retain(|found| seen.insert(walk.real(&found.path)));
        found.into_iter().filter_map(|found| Skill::read(found, inventory)).collect()
    };
    let mut skills = read(in_order(walk, roots, inventory), inventory);
    for skill in &mut skills {
        place(walk, skill, reads);
    }
    shadow(walk, &mut skills, inventory);
    let listing = Listing::new(&walk.settings);
    listing.fit(&mut skills, inventory);
    let mut names: HashSet<_> = skills.iter().map(|skill| skill.item.name.clone()).collect();
    for folder in below {
        let root = Root { folder: folder.join(".claude").join("skills"), owner: Owner::Project };
        let nested = read(files::skills(&walk.place, &root, inventory), inventory);
        let is_ignored = !nested.is_empty() && subfolders::is_ignored(walk, folder);
        for mut skill in nested {
            if !names.insert(skill.item.name.clone()) {
                skill.item.name = format!("{}:{}", walk.place.label(folder), skill.item.name);
            }
            // Down here `paths` restricts nothing.
            skill.paths.clear();
            place(walk, &mut skill, reads);
            place_nested(walk, &mut skill, folder, reads);
            if is_ignored {
                skill.item = skill.item.never("git ignora su carpeta");
            }
            skills.push(skill);
        }
    }
    for skill in skills.iter_mut().filter(|skill| skill.item.load == Load::AfterRead) {
        skill.item.text = Text::of(listing.entry(skill));
    }
    inventory.items.extend(skills.into_iter().map(|skill| skill.item));
}

/// In the order of the listing, which is also that of precedence.
fn in_order(walk: &Walk, roots: &Roots, inventory: &mut Inventory) -> Vec<Found> {
    let mut found = Vec::new();
    for root in roots.of("skills") {
        let mut skills = files::skills(&walk.place, &root, inventory);
        skills.sort_by_cached_key(|skill| fold(&skill.name));
        found.extend(skills);
    }
    let mut commands: Vec<_> = roots.of("commands").iter().flat_map(|root| files::commands(root, inventory)).collect();
    commands.sort_by_cached_key(|command| fold(&command.name));
    found.extend(commands);
    found.sort_by_key(|found| matches!(found.root.owner, Owner::Plugin(_)));
    found
}

/// Decides when a skill is announced, by its own keys and by settings.
fn place(walk: &Walk, skill: &mut Skill, reads: &[PathBuf]) {
    let is_plugin = matches!(skill.found.root.owner, Owner::Plugin(_));
    let names = [&skill.item.name, &skill.found.name];
    let state = names.iter().find_map(|name| walk.settings.entry("skillOverrides", name)).filter(|_| !is_plugin);
    let state = state.and_then(serde_json::Value::as_str).unwrap_or("on");
    let unlisted = [
        (skill.is_manual, "disable-model-invocation"),
        (state == "user-invocable-only", "skillOverrides"),
        (walk.settings.denies("Skill"), "permissions.deny"),
    ];
    let item = &mut skill.item;
    if state == "off" {
        *item = item.clone().never("skillOverrides la apaga");
    } else if let Some((_, cause)) = unlisted.iter().find(|(applies, _)| *applies) {
        (item.load, item.reason) = (Load::OnUse, format!("solo si la llamas tú ({cause})"));
        if item.parameters.is_none() {
            *item = item.clone().never(format!("no puedes llamarla tú (user-invocable) ni Claude ({cause})"));
        }
    } else if !skill.paths.is_empty() {
        let is_met = reads.iter().any(|file| patterns::matches(&skill.paths, &walk.place.folder, file));
        item.load = if is_met { Load::AfterRead } else { Load::OnUse };
        item.reason = format!("se anuncia al leer {}", skill.written_paths);
    } else if state == "name-only" {
        (item.load, item.reason) = (Load::OnUse, "solo se anuncia su nombre (skillOverrides)".to_owned());
        item.text = Text::of(format!("- {}", item.name));
    }
}

fn place_nested(walk: &Walk, skill: &mut Skill, folder: &Path, reads: &[PathBuf]) {
    let (item, is_met) = (&mut skill.item, reads.iter().any(|file| file.starts_with(folder)));
    if item.load == Load::Description {
        item.load = if is_met { Load::AfterRead } else { Load::OnUse };
        item.reason = format!("se anuncia al leer un fichero de {}/", walk.place.label(folder));
    }
    item.text = Text::of("");
    item.parameters = item.parameters.take().filter(|_| is_met);
}

/// The first skill with a name hides the rest. One that is not listed at start hides none that is.
fn shadow(walk: &Walk, skills: &mut [Skill], inventory: &mut Inventory) {
    let mut order: Vec<usize> = (0..skills.len()).filter(|&index| skills[index].item.load != Load::Never).collect();
    // Among those with `paths` it is the last that wins.
    order.sort_by_key(|&index| (!skills[index].paths.is_empty()).then_some(Reverse(index)));
    let mut winners = HashMap::new();
    for index in order {
        let first = *winners.entry(skills[index].item.name.clone()).or_insert(index);
        let (winner, loser) = (&skills[first], &skills[index]);
        if first == index {
            continue;
        }
        if winner.is_manual && !loser.is_manual {
            winners.insert(loser.item.name.clone(), index);
            continue;
        }
        let (label, name) = (walk.place.label(&winner.found.path), &loser.item.name);
        let (winning, losing) = (&winner.found.root, &loser.found.root);
        // A subproject's skill is meant to replace the repository's.
        if (winning.owner == Owner::User && losing.owner == Owner::Project)
            || winning.folder.parent() == losing.folder.parent()
        {
            let message = format!("No se usa: {label} también se llama «{name}» y tiene preferencia.");
            inventory.warn(
                Code::Shadowed,
                (&loser.found.path, 1),
                message,
                "Cambia el nombre de uno de los dos, o borra el que sobre.",
            );
        }
        skills[index].item = loser.item.clone().never(format!("gana {label}, que se llama igual"));
    }
}
