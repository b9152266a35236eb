//! Whose a file is, by the name that an LMS gave it or its folder.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use crate::source::spanish::fold;

/// `Ana Ruiz_4512_assignsubmission_file_`, as a folder or before the file's name.
static MOODLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+)_([0-9]+)_assignsubmission_"));
/// `ruizana_LATE_4512_998877_progreso-1.json`: the user, then the attachment.
static CANVAS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^([^_ ]+)_(?:LATE_|late_)?([0-9]+)_[0-9]{3,}_."));
/// What a system adds to the name of a second copy.
static COPY: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)( ?\([0-9]+\)| - cop(ia|y))+$"));
/// Words that name the file, not its owner.
const GENERIC: [&str; 8] = ["progreso", "camino", "entrega", "tarea", "practica", "semana", "curso", "final"];

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sender {
    pub name: String,
    pub id: Option<String>,
    /// The name is written as in the class list, and beats the one that the student typed.
    pub official: bool,
}

/// `path` starts with the folder that the instructor named.
pub fn sender(path: &Path) -> Option<Sender> {
    let found = |pattern: &Regex, name: &str, official| {
        let parts = pattern.captures(name)?;
        Some(Sender { name: parts[1].to_owned(), id: Some(parts[2].to_owned()), official })
    };
    let moodle = path.iter().find_map(|name| found(&MOODLE, &name.to_string_lossy(), true));
    let canvas = || found(&CANVAS, &path.file_name()?.to_string_lossy(), false).filter(|it| !is_generic(&it.name));
    moodle.or_else(canvas).or_else(|| classroom(&stem(path)))
}

/// `progreso - Ana Ruiz` or `Ana Ruiz - progreso`. If two parts could be a name, neither is taken for it.
fn classroom(stem: &str) -> Option<Sender> {
    let may_be_name =
        |text: &&str| !is_generic(text) && (text.contains(' ') || !is_bare(text)) && !text.contains(char::is_numeric);
    let names: Vec<&str> = stem.split(" - ").map(str::trim).filter(may_be_name).collect();
    let [name] = names[..] else { return None };
    (stem.contains(" - ") && name.contains(' ')).then(|| Sender { name: name.to_owned(), id: None, official: false })
}

/// For want of any other: the file's, or its folder's if the file has a name that anyone would give it.
pub fn fallback_name(path: &Path) -> String {
    let stem = stem(path);
    let folder = path.parent().filter(|folder| is_bare(&stem) && folder.iter().count() > 1).and_then(Path::file_name);
    folder.map_or(stem, |folder| folder.to_string_lossy().into_owned())
}

fn stem(path: &Path) -> String {
    COPY.replace(&path.file_stem().unwrap_or_default().to_string_lossy(), "").into_owned()
}

/// It has nothing but words that name the file.
fn is_bare(text: &str) -> bool {
    fold(text).split(|c: char| !c.is_alphabetic()).all(|word| word.len() < 3 || GENERIC.contains(&word))
}

/// It has a word that is in nobody's name.
fn is_generic(text: &str) -> bool {
    let words = ["progreso", "entrega", "tarea", "practica", "curso", "code"];
    fold(text).split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layout_gives_its_sender() {
        for (path, name, id) in [
            ("e/Ana Ruiz_4512_assignsubmission_file_/p.json", "Ana Ruiz", Some("4512")),
            ("e/Grupo A/Ana Ruiz_4512_assignsubmission_file/sub/p.json", "Ana Ruiz", Some("4512")),
            ("e/Ana Ruiz_4512_assignsubmission_file_mi_2_p.json", "Ana Ruiz", Some("4512")),
            ("e/ruizana_4512_998877_progreso.json", "ruizana", Some("4512")),
            ("e/ruizana_LATE_4512_998877_progreso-1.json", "ruizana", Some("4512")),
            ("e/mi progreso - Ana Camino(1).json", "Ana Camino", None),
            ("e/Ana Ruiz - mi progreso - copia.json", "Ana Ruiz", None),
            ("e/Ana Ruiz - Claude Code.json", "Ana Ruiz", None),
            ("e/camino - Li Wu - semana 2.json", "Li Wu", None),
        ] {
            let sender = sender(Path::new(path)).unwrap();
            assert_eq!((sender.name.as_str(), sender.id.as_deref()), (name, id), "{path}");
        }
        for (path, name) in [
            ("e/ana - copia (2).json", "ana"),
            ("e/Ana Ruiz - Redes Locales.json", "Ana Ruiz - Redes Locales"),
            ("e/Ana - Redes Locales.json", "Ana - Redes Locales"),
            ("e/Ana Ruiz/mi-progreso (1).json", "Ana Ruiz"),
            ("e/progreso_20270102_1030_a.json", "progreso_20270102_1030_a"),
        ] {
            assert_eq!((sender(Path::new(path)), fallback_name(Path::new(path)).as_str()), (None, name));
        }
    }
}
