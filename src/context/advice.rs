//! What to move where, so that less loads at start and no instruction is lost.

use std::cmp::Reverse;
use std::path::Path;

use super::sections::{self, Section};
use super::{Inventory, Item, Kind, Load, Place};
use crate::source::spanish::{count, list};

const MAX_MOVES: usize = 10;
/// A rule with more sections than this is seldom about one thing.
const SECTIONS_OF_A_SMALL_RULE: usize = 4;
/// A section with this many numbered steps is a procedure.
const STEPS: usize = 3;
/// And one that names a folder this often, and no other, is about it.
const MENTIONS: usize = 3;

pub struct Move<'a> {
    /// `None` for advice on a whole listing.
    pub place: Option<(&'a Path, usize)>,
    pub subject: String,
    /// What it takes at start today.
    pub tokens: usize,
    pub action: String,
}

/// The dearest things that could load later, as many as it takes to cover `excess`.
pub fn moves<'a>(place: &Place, inventory: &'a Inventory, excess: usize) -> Vec<Move<'a>> {
    let at_start = inventory.items.iter().filter(|item| item.load == Load::Start);
    let mut moves: Vec<Move> = at_start.flat_map(|item| of_item(place, item)).collect();
    let skills = "Pon «disable-model-invocation: true» en las que solo llamas tú, y acorta las más largas";
    moves.extend(of_listing(
        inventory,
        &[Kind::Skill, Kind::Command],
        ("skill o comando", "skills y comandos"),
        skills,
    ));
    moves.extend(of_listing(
        inventory,
        &[Kind::Agent],
        ("subagente", "subagentes"),
        "Quita los que no uses, y acorta las más largas",
    ));
    moves.sort_by_key(|one| Reverse(one.tokens));
    let mut covered = 0;
    // A listing can shrink but not go, so only half of it is counted on.
    let is_needed = |one: &Move| {
        let saving = if one.place.is_some() { one.tokens } else { one.tokens / 2 };
        covered += saving;
        covered - saving < excess
    };
    moves.into_iter().take(MAX_MOVES).take_while(is_needed).collect()
}

fn of_item<'a>(place: &Place, item: &'a Item) -> Vec<Move<'a>> {
    let whole = |subject: &str, action: &str| {
        vec![Move {
            place: Some((&item.path, 1)),
            subject: subject.to_owned(),
            tokens: item.tokens_at_start(),
            action: action.to_owned(),
        }]
    };
    match item.kind {
        Kind::Rule if sections::of(item).len() <= SECTIONS_OF_A_SMALL_RULE => whole(
            "regla sin paths",
            "Añádele «paths:» si solo vale para algunos ficheros; si explica una tarea, hazla skill.",
        ),
        Kind::Memory => whole(
            "índice de la memoria",
            "Deja una línea corta por tema y pasa el detalle a otros ficheros de su carpeta.",
        ),
        Kind::Hook if item.tokens_at_start() > 0 => {
            whole("salida del hook de inicio", "Cierra los trabajos acabados y acorta los resúmenes de .camino/.")
        }
        // An imported AGENTS.md is the project's main file under another name.
        Kind::Instructions if item.imported && !item.path.ends_with("AGENTS.md") => whole(
            &item.reason,
            "Importar no ahorra nada. Quita la @ y di cuándo hay que leerlo, o hazlo skill o regla con «paths:».",
        ),
        Kind::Instructions | Kind::Rule => {
            sections::of(item).iter().map(|section| of_section(place, section)).collect()
        }
        _ => Vec::new(),
    }
}

fn of_section<'a>(place: &Place, section: &Section<'a>) -> Move<'a> {
    let is_step = |line: &&str| line.split_once(['.', ')']).is_some_and(|(number, _)| number.parse::<u8>().is_ok());
    let action = if section.text.lines().filter(is_step).count() >= STEPS {
        "Parece un procedimiento: pásalo a una skill, en .claude/skills/NOMBRE/SKILL.md.".to_owned()
    } else if section.text.contains("├──") {
        "Tiene un árbol de carpetas, que Claude puede ver por sí mismo: deja solo lo que no sea evidente.".to_owned()
    } else if let Some(folder) = only_folder(place, section.text) {
        format!("Habla de {folder}/: pásala a una regla de .claude/rules/ con «paths: {folder}/**».")
    } else {
        "Si vale solo para algunos ficheros, pásala a una regla con «paths:»; si es de consulta, a una skill."
            .to_owned()
    };
    let subject = if section.title.is_empty() {
        "texto sin título".to_owned()
    } else {
        format!("sección «{}»", section.title)
    };
    Move { place: Some((&section.item.path, section.line)), subject, tokens: section.tokens, action }
}

/// The folder of the project that a text names, if it is about that one.
fn only_folder<'a>(place: &Place, text: &'a str) -> Option<&'a str> {
    let words = text.split(|c: char| c.is_whitespace() || "`(\"«".contains(c));
    let tops = words.filter_map(|word| Some(word.trim_start_matches("./").split_once('/')?.0));
    let mut folders = tops.filter(|top| top.starts_with(char::is_alphanumeric) && place.folder.join(top).is_dir());
    let first = folders.next()?;
    let mentions = folders.try_fold(1, |mentions, other| (other == first).then_some(mentions + 1))?;
    (mentions >= MENTIONS).then_some(first)
}

fn of_listing<'a>(inventory: &Inventory, kinds: &[Kind], (one, many): (&str, &str), action: &str) -> Option<Move<'a>> {
    let mut listed: Vec<_> =
        inventory.items.iter().filter(|item| item.load == Load::Description && kinds.contains(&item.kind)).collect();
    listed.sort_by_key(|item| Reverse(item.tokens_at_start()));
    (!listed.is_empty()).then(|| Move {
        place: None,
        subject: format!("Descripciones de {}", count(listed.len(), one, many)),
        tokens: listed.iter().map(|item| item.tokens_at_start()).sum(),
        action: format!("{action}: {}.", list(listed.iter().take(3).map(|item| &item.name), "y")),
    })
}
