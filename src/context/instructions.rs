//! The instruction files of an inventory: those that load at start, after a read, on demand and never.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::item::Text;
use super::{
    Code, Instruction, Inventory, Item, Kind, Load, Scope, Walk, disk, document, faults, front_matter, memory,
};

/// Shorter texts may be equal by chance, as two files that only import a third are.
const SHORTEST_DUPLICATE: usize = 200;

pub fn gather(walk: &Walk, reads: &[PathBuf], below: &[PathBuf], inventory: &mut Inventory) {
    let mut found: Vec<_> = walk.at_start().into_iter().map(|file| (file, Load::Start)).collect();
    found.extend(reads.iter().flat_map(|file| walk.after_reading(file)).map(|file| (file, Load::AfterRead)));
    let on_demand = walk.on_demand(below.iter().map(PathBuf::as_path).collect(), |paths, _| !paths.is_empty());
    found.extend(on_demand.into_iter().map(|file| (file, Load::OnUse)));
    let mut loaded = HashSet::new();
    found.retain(|(file, _)| loaded.insert(walk.real(&file.path)));
    let at_start: HashSet<_> =
        found.iter().filter(|(_, load)| *load == Load::Start).map(|(file, _)| &file.path).collect();
    let mut texts = HashMap::new();
    for (file, load) in &found {
        let mut item = item(walk, file, *load);
        if *load == Load::OnUse && reads.contains(&item.real) {
            (item.load, item.text) = (Load::AfterRead, item.body.clone());
        }
        if let Some(document) = walk.document(&item.real).filter(|_| file.kind != Kind::Memory) {
            faults::check_encoding(&file.path, &document.source, inventory);
            faults::imports::check(walk, file, &document.source, &loaded, inventory);
            if file.kind == Kind::Rule {
                faults::header::read(&file.path, Kind::Rule, &document.source, inventory);
                let is_dead = |pattern: &String| faults::header::is_dead(pattern);
                if *load == Load::OnUse && !file.paths.is_empty() && file.paths.iter().all(is_dead) {
                    item = item.never("ningún fichero puede coincidir con sus paths");
                }
            }
        }
        if *load == Load::Start {
            check_start(walk, file, &at_start, &mut texts, inventory);
        }
        inventory.items.push(item);
    }
    gather_memory(walk, inventory);
    faults::passed_over::gather(walk, below, &loaded, inventory);
}

fn item(walk: &Walk, file: &Instruction, load: Load) -> Item {
    let label = |path: &Path| walk.place.label(path);
    // The folder that a file speaks for, which is above its `.claude` if it is in one.
    let mut below = file.path.ancestors().take_while(|&folder| folder != walk.place.folder);
    let holder = below.find(|folder| folder.ends_with(".claude")).unwrap_or(&file.path).parent();
    let keys = || {
        let document = walk.document(&walk.real(&file.path));
        document
            .and_then(|document| front_matter::split(&document.source).0.map(front_matter::parse))
            .unwrap_or_default()
    };
    let reason = match (&file.imported_by, file.kind, file.scope) {
        (Some(importer), ..) => format!("lo importa {}", label(importer)),
        (_, Kind::Memory, _) => "índice de la memoria automática".to_owned(),
        (_, Kind::Rule, _) if !file.paths.is_empty() => format!("al leer {}", document::shown(&keys())),
        _ if load != Load::Start => format!("al leer un fichero de {}/", label(holder.unwrap_or(&file.path))),
        (_, Kind::Rule, _) => "regla sin paths".to_owned(),
        (.., Scope::User) => "tuyo, para todos los proyectos".to_owned(),
        (.., Scope::Local) => "tuyo, para este proyecto".to_owned(),
        _ if file.path.starts_with(&walk.place.folder) => "instrucciones del proyecto".to_owned(),
        _ => "está en una carpeta superior".to_owned(),
    };
    let text = |is_due| Text::of(if is_due { file.text.trim() } else { "" });
    Item {
        text: text(load != Load::OnUse),
        body: text(load != Load::Start),
        real: walk.real(&file.path),
        imported: file.imported_by.is_some(),
        ..Item::new(&file.path, file.kind, load, reason)
    }
}

/// Warns of what a file makes every request carry for nothing.
fn check_start<'a>(
    walk: &Walk,
    file: &'a Instruction,
    at_start: &HashSet<&PathBuf>,
    texts: &mut HashMap<&'a str, &'a Path>,
    inventory: &mut Inventory,
) {
    if let Some(rule) = file.imported_by.as_ref().filter(|importer| !at_start.contains(importer)) {
        let source = walk.document(&walk.real(rule)).map(|document| document.source.clone()).unwrap_or_default();
        let is_import = |line: &str| line.contains('@') && line.contains(&*disk::name(&file.path));
        let message = format!(
            "Esta regla tiene «paths», pero {} se carga siempre: lo importado no los hereda.",
            walk.place.label(&file.path)
        );
        let place = (rule.as_path(), source.lines().position(is_import).unwrap_or(0) + 1);
        inventory.warn(Code::EagerImport, place, message, "Copia su texto en la regla, o ponle los mismos «paths».");
    }
    let first = *texts.entry(&file.text).or_insert(&file.path);
    if first != file.path && file.text.len() >= SHORTEST_DUPLICATE {
        let message = format!("Dice lo mismo que {}, y se envían los dos.", walk.place.label(first));
        inventory.warn(Code::Duplicate, (&file.path, 1), message, "Borra uno, o añádelo a «claudeMdExcludes».");
    }
}

/// What the memory folder holds besides an index that loads.
fn gather_memory(walk: &Walk, inventory: &mut Inventory) {
    let index = memory::index_path(&walk.place, &walk.settings, walk.project());
    let is_on = memory::is_on(&walk.settings) && !walk.is_switched_off();
    for path in disk::entries(&index.with_file_name("")).iter().filter(|path| disk::name(path).ends_with(".md")) {
        let Some(document) = walk.document(&walk.real(path)) else { continue };
        let item = Item::new(path, Kind::Memory, Load::OnUse, "Claude lo lee si el índice lo lleva a él");
        if !is_on {
            inventory.items.push(item.never("la memoria automática está apagada"));
        } else if *path != index {
            inventory.items.push(Item { body: Text::of(&document.source), ..item });
        } else if let Some(line) = memory::first_lost_line(document.text.trim()) {
            let message = "El índice pasa de 200 líneas o de 25 000 caracteres: desde aquí no llega.";
            inventory.warn(
                Code::CutMemory,
                (path, document.source_line(line)),
                message,
                "Deja una línea corta por tema y pasa el detalle a otros ficheros.",
            );
        }
    }
}
