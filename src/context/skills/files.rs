//! Which files are skills and commands, and what each is called.

use std::path::{Path, PathBuf};

use crate::context::roots::{self, Root};
use crate::context::{Code, Inventory, Item, Kind, Load, Place, disk, faults};

const FILE: &str = "SKILL.md";

pub struct Found {
    pub path: PathBuf,
    pub name: String,
    pub kind: Kind,
    pub root: Root,
}

pub fn skills(place: &Place, root: &Root, inventory: &mut Inventory) -> Vec<Found> {
    let mut found = Vec::new();
    for entry in disk::entries(&root.folder) {
        let (name, path) = (disk::name(&entry), entry.join(FILE));
        // The client keeps this folder for the skills that it downloads.
        let is_reserved = name.eq_ignore_ascii_case("synced");
        let mut hide = |path: &Path, reason: &str, cure: String| {
            inventory.warn(Code::InvisibleSkill, (path, 1), format!("Claude Code no ve esta skill: {reason}."), cure);
            inventory.items.push(Item::new(path, Kind::Skill, Load::Never, reason));
        };
        let move_to = |name: &str| format!("Muévela a {}.", place.label(&root.folder.join(name).join(FILE)));
        if path.is_file() && is_reserved {
            hide(&path, "el nombre «synced» está reservado", move_to("otro-nombre"));
        } else if path.is_file() {
            found.push(Found { path, name: root.qualified(&name), kind: Kind::Skill, root: root.clone() });
        } else if entry.is_file() {
            if let Some(stem) = name.strip_suffix(".md").filter(|_| name == FILE || !faults::is_documentation(&entry)) {
                hide(&entry, "cada skill va en su propia carpeta", move_to(if name == FILE { "nombre" } else { stem }));
            }
        } else if !entry.exists() {
            hide(&entry, "es un enlace roto", "Corrige el enlace o bórralo.".to_owned());
        } else if !is_reserved && !roots::manifest(&entry).exists() {
            let files = disk::files_under(&entry);
            let misplaced: Vec<_> =
                files.iter().filter(|file| disk::name(file).to_lowercase().starts_with("skill.md")).collect();
            for file in &misplaced {
                match file.parent().filter(|folder| *folder != entry) {
                    Some(folder) => {
                        hide(file, "su carpeta no cuelga directamente de skills/", move_to(&disk::name(folder)))
                    }
                    None => hide(
                        file,
                        "el fichero no se llama SKILL.md",
                        "Llámalo SKILL.md, con esas mayúsculas.".to_owned(),
                    ),
                }
            }
            let is_described = |file: &&PathBuf| file.parent() == Some(&entry) && faults::is_described(file);
            if let Some(file) = files.iter().filter(|_| misplaced.is_empty()).find(is_described) {
                hide(file, "su carpeta no tiene un SKILL.md", move_to(&name));
            }
        }
    }
    found
}

/// A command is named after its path. One called `SKILL.md` is named after its folder, and hides the others there.
pub fn commands(root: &Root, inventory: &mut Inventory) -> Vec<Found> {
    let is_skill = |path: &Path| disk::name(path).eq_ignore_ascii_case(FILE);
    let files = disk::files_under(&root.folder);
    let skill_folders: Vec<_> = files.iter().filter(|file| is_skill(file)).filter_map(|file| file.parent()).collect();
    let mut found = Vec::new();
    for path in &files {
        if !disk::name(path).ends_with(".md") {
            if faults::is_described(path) {
                let message = "Claude Code no ve este comando: su nombre no acaba en «.md».";
                inventory.warn(Code::InvisibleSkill, (path, 1), message, "Cámbiale la extensión, en minúsculas.");
                inventory.items.push(Item::new(path, Kind::Command, Load::Never, "su nombre no acaba en .md"));
            }
        } else if !is_skill(path) && path.parent().is_some_and(|folder| skill_folders.contains(&folder)) {
            inventory.items.push(Item::new(path, Kind::Command, Load::Never, "en su carpeta solo cuenta SKILL.md"));
        } else {
            let named = if is_skill(path) { path.with_file_name("") } else { path.with_extension("") };
            let steps: Vec<_> = named
                .strip_prefix(&root.folder)
                .iter()
                .flat_map(|rest| rest.iter())
                .map(|step| step.to_string_lossy())
                .collect();
            let name = if steps.is_empty() { disk::name(&root.folder).into_owned() } else { steps.join(":") };
            found.push(Found {
                path: path.clone(),
                name: root.qualified(&name),
                kind: Kind::Command,
                root: root.clone(),
            });
        }
    }
    found
}
