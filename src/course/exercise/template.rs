//! The names that a template's files take in a practice folder, and those that they may not.

use super::{HOME, PROJECT};
use crate::course::files::is_inside;
use crate::source::{Problem, Result};

/// A file of a template, under the name it takes in the practice folder.
pub struct TemplateFile {
    pub path: String,
    pub bytes: Vec<u8>,
}

/// Templates keep neutral names, so that they act on nobody who opens the course with Claude Code:
/// `punto-claude` stands for `.claude`, and `CLAUDE.md.plantilla` for `CLAUDE.md`.
pub fn real_name(stored: &str) -> String {
    let stored = stored.strip_suffix(".plantilla").unwrap_or(stored);
    let parts =
        stored.split('/').map(|part| part.strip_prefix("punto-").map_or(part.to_owned(), |rest| format!(".{rest}")));
    parts.collect::<Vec<_>>().join("/")
}

/// A course is someone else's input: its paths stay in `proyecto/` or `casa/`, and never make a `.git`,
/// whose configuration could run any command.
pub fn check_practice_path(path: &str) -> Result<()> {
    // Windows drops trailing dots and spaces, and also knows `.git` by its short name.
    let is_git = |part: &str| matches!(part.trim_end_matches(['.', ' ']).to_lowercase().as_str(), ".git" | "git~1");
    let only_dots = |part: &str| part.trim_matches(['.', ' ']).is_empty();
    if is_inside(path)
        && matches!(path.split('/').next(), Some(PROJECT | HOME))
        && !path.split('/').any(|part| is_git(part) || only_dots(part))
    {
        return Ok(());
    }
    Err(Problem::new(format!("La ruta «{path}» no vale en una práctica."))
        .cure("Empieza por proyecto/ o casa/, y no uses «..» ni «.git»."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neutral_names_are_restored() {
        assert_eq!(real_name("proyecto/punto-claude/CLAUDE.md.plantilla"), "proyecto/.claude/CLAUDE.md");
    }

    #[test]
    fn no_path_leaves_the_practice_folder_or_makes_a_repository() {
        for stored in [
            "../x",
            "/etc/x",
            "x",
            "proyecto/../../x",
            "proyecto/punto-./x",
            "proyecto/punto-git/config",
            "casa/.GIT./config",
            "proyecto/a\\..\\b",
            "proyecto/c:x",
        ] {
            assert!(check_practice_path(&real_name(stored)).is_err(), "{stored}");
        }
        assert!(check_practice_path("proyecto/.gitignore").is_ok());
    }
}
