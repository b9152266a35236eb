//! A command that the user is told to type must open the course that they have open.

use std::borrow::Cow;
use std::path::Path;
use std::sync::OnceLock;

use crate::process::shell;

const PROGRAM: &str = "camino";
/// The others need no course, or take it from the practice folder.
const NEED_THE_COURSE: &str =
    "leer practicar preguntas repasar simulacro plan temario buscar glosario progreso preparar autor";

/// It belongs to the command line, so there is one for the whole process.
static COURSE: OnceLock<String> = OnceLock::new();

pub fn name_course(folder: &Path) {
    COURSE.get_or_init(|| shell::word(&folder.to_string_lossy()));
}

/// `text`, with the user's own `--curso` in each command that needs it.
pub fn for_this_course(text: &str) -> Cow<'_, str> {
    COURSE.get().map_or(text.into(), |course| with_course(text, course).into())
}

fn with_course(text: &str, course: &str) -> String {
    let (mut whole, mut copied) = (String::new(), 0);
    for (start, _) in text.match_indices(PROGRAM) {
        let end = start + PROGRAM.len();
        if is_command(&text[..start], &text[end..]) {
            whole.extend([&text[copied..end], " --curso ", course]);
            copied = end;
        }
    }
    whole + &text[copied..]
}

/// "camino" is also a common word.
fn is_command(before: &str, after: &str) -> bool {
    let introduced = before.ends_with(['`', '«']) || before.ends_with(": ") || before.ends_with(" con ");
    let starts_line = before.trim_end_matches(' ').chars().next_back().is_none_or(|c| c == '\n');
    match after.strip_prefix(' ').and_then(|rest| rest.split(|c: char| !c.is_alphanumeric()).next()) {
        Some(word) => (introduced || starts_line) && NEED_THE_COURSE.split(' ').any(|known| known == word),
        None => introduced && (after.is_empty() || after.starts_with(['`', '\n'])),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_commands_that_need_the_course_get_it() {
        for marked in [
            "Para seguir, escribe: camino@",
            "Usa `camino@ repasar` o `camino@`; mira «camino@ leer 1.1» y «camino comprobar».",
            "```\ncamino@ plan --dias 10\n```",
            "Prueba con camino@ buscar.",
            "Pruébalo con: camino --curso otro preguntas a",
            "Es un buen camino leer el plan. Sigue el camino\nEstá en `.camino` y en `camino-practicas`.",
        ] {
            assert_eq!(with_course(&marked.replace('@', ""), "x"), marked.replace('@', " --curso x"));
        }
    }
}
