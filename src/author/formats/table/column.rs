//! What each column holds, going by its name and by those of the others.

use csv::StringRecord;

use crate::source::spanish::fold;

const EXPLANATION: &str = "explicacion retroalimentacion feedback explanation";
const COUNT: &str = "attempts intentos count veces total";
const OPTION: &str = "opcion respuesta alternativa option choice answer";
const RIGHT: &str = "correct correcta correcto acierto";
const WRONG: &str = "incorrect incorrecta incorrecto distractor wrong fallo";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Column {
    Stem,
    Option(char),
    Distractor,
    Key,
    Explanation,
    /// The explanation of one option.
    Why(char),
    /// What to tell whoever gets it right, or wrong.
    Verdict(bool),
    Id,
    Family,
    Task,
    Scenario,
    Source,
    Unused,
}

pub(super) fn all(names: &StringRecord) -> Vec<Column> {
    let alone: Vec<Column> = names.iter().map(column).collect();
    let has_option = |letter| alone.contains(&Column::Option(letter));
    // A bare letter is an option only if all those before it are: after A, B and C, a T is something else.
    let is_option = |letter, name: &str| name.trim().len() > 2 || ('a'..letter).all(has_option);
    let is_meant = |column, name| match column {
        Column::Option(letter) => is_option(letter, name),
        Column::Why(letter) => has_option(letter),
        Column::Distractor => !has_option('a'),
        // Several are those of the options, and nothing says of which.
        Column::Verdict(_) => alone.iter().filter(|&&other| other == column).count() == 1,
        _ => true,
    };
    alone
        .iter()
        .zip(names)
        .map(|(&column, name)| if is_meant(column, name) { column } else { Column::Unused })
        .collect()
}

fn column(name: &str) -> Column {
    let name = fold(name);
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !matches!(*word, "" | "de" | "la")).collect();
    let name = words.concat();
    let says = |known: &str| known.split(' ').any(|word| words.contains(&word));
    let place = |prefixes: &str| {
        let mut rests = prefixes.split(' ').filter_map(|prefix| name.strip_prefix(prefix));
        rests.find_map(|rest| match rest.parse::<usize>() {
            Ok(number) => ('a'..='z').nth(number.checked_sub(1)?),
            Err(_) => rest.parse().ok().filter(char::is_ascii_lowercase),
        })
    };
    let is_place = |word: &&str| word.len() == 1 || word.contains(char::is_numeric);
    match &*name {
        "pregunta" | "preguntas" | "enunciado" | "textopregunta" | "cuestion" | "question" | "questiontext" => {
            Column::Stem
        }
        "correcta"
        | "correctas"
        | "correcto"
        | "respuesta"
        | "respuestacorrecta"
        | "respuestascorrectas"
        | "opcioncorrecta"
        | "letracorrecta"
        | "solucion"
        | "clave"
        | "answer"
        | "correct"
        | "correctanswer"
        | "correctoption"
        | "key" => Column::Key,
        "explicacion" | "explicaciones" | "retroalimentacion" | "justificacion" | "motivacion" | "comentario"
        | "feedback" | "explanation" => Column::Explanation,
        "id" => Column::Id,
        "familia" => Column::Family,
        "tarea" => Column::Task,
        "escenario" => Column::Scenario,
        "fuente" => Column::Source,
        // The number of the row, and lists in one cell.
        "n" | "respuestas" | "options" | "answers" | "choices" => Column::Unused,
        _ if says(EXPLANATION) && (says(RIGHT) || says(WRONG)) && !words.iter().any(is_place) => {
            Column::Verdict(says(RIGHT))
        }
        _ if is_distractor(&name) && !says(EXPLANATION) && !says(COUNT) => Column::Distractor,
        _ => (place(EXPLANATION).map(Column::Why))
            .or_else(|| place(&format!("{OPTION} ")).map(Column::Option))
            .unwrap_or(Column::Unused),
    }
}

/// `incorrecta 1`, `wrong answer B` or `respuesta incorrecta (opcional)`.
fn is_distractor(name: &str) -> bool {
    let rests = OPTION.split(' ').filter_map(|option| name.strip_prefix(option));
    let mut starts = rests.map(|rest| rest.trim_start_matches(['e', 's'])).chain([name]);
    starts.any(|start| ["incorrect", "distractor", "wrong"].iter().any(|word| start.starts_with(word)))
}
