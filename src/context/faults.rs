//! What goes wrong without a word from the client. A correct configuration gets no warning, so each check wants
//! evidence that its author meant something else.

pub mod header;
pub mod imports;
pub mod matchers;
pub mod passed_over;
pub mod settings;
pub mod strays;

use std::path::Path;

use super::{Code, Inventory, Item, Kind, Load, disk, front_matter};
use crate::source::line_at;

/// The text of a skill, command or subagent, unless the client would skip the file.
pub fn read_within(path: &Path, kind: Kind, limit: usize, inventory: &mut Inventory) -> Option<String> {
    let source = disk::read(path).filter(|source| source.len() <= limit);
    match &source {
        Some(source) => check_encoding(path, source, inventory),
        None => {
            let reason = "ocupa más de 1 MB o no se puede leer";
            let message = format!("Claude Code se lo salta: {reason}.");
            inventory.warn(
                Code::Unreadable,
                (path, 1),
                message,
                "Pasa el detalle a otros ficheros, o revisa sus permisos.",
            );
            inventory.items.push(Item::new(path, kind, Load::Never, reason));
        }
    }
    source
}

pub fn check_encoding(path: &Path, source: &str, inventory: &mut Inventory) {
    let Some(offset) = source.find(char::REPLACEMENT_CHARACTER) else { return };
    if disk::read_bytes(path).is_some_and(|bytes| str::from_utf8(&bytes).is_err()) {
        let message = "No es UTF-8, y Claude Code lo lee como si lo fuera: el texto llega estropeado.";
        inventory.warn(Code::Encoding, (path, line_at(source, offset)), message, "Guárdalo como UTF-8.");
    }
}

/// A file for people, such as `README.md`.
pub fn is_documentation(path: &Path) -> bool {
    let name = disk::name(path);
    let stem = name.split('.').next().unwrap_or_default();
    !is_described(path)
        && (stem == stem.to_uppercase()
            || stem.starts_with('_')
            || ["readme", "index"].contains(&stem.to_lowercase().as_str()))
}

/// A text file that starts like a skill or a subagent. Backups and files switched off on purpose have other endings.
pub fn is_described(path: &Path) -> bool {
    let described = |source: String| front_matter::split(&source).0.is_some_and(|yaml| yaml.contains("description:"));
    is_prose(path) && disk::read(path).is_some_and(described)
}

pub fn is_prose(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        ["md", "mdc", "mdx", "markdown", "txt"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    })
}

/// The one of some names, separated by spaces, that differs from `written` only in case, hyphens or underscores.
pub fn lookalike<'a>(written: &str, names: &'a str) -> Option<&'a str> {
    fn plain(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b"-_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    names.split(' ').find(|name| *name != written && plain(name).eq(plain(written)))
}
