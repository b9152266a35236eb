//! YAML that loads without complaint but does not hold what its author typed.

use super::finding::{Findings, at};
use super::lessons;
use super::page::Page;
use crate::source::yaml::{self, Scalar};

/// Keys whose value is prose even when it is one word.
const PROSE: [&str; 8] = ["texto", "enunciado", "explicacion", "titulo", "es", "en", "pistas", "fallo"];

pub(super) fn check_file(found: &mut Findings, path: &str) {
    check(found, path, &found.files.text(path).unwrap_or_default(), 0);
}

/// Returns the values with their lines in the file, where `text` starts after `lines_before`.
/// Broken YAML has none: loading it is what reports that.
pub(super) fn check<'a>(found: &mut Findings, path: &str, text: &'a str, lines_before: usize) -> Vec<Scalar<'a>> {
    let mut values = yaml::scalars(text).unwrap_or_default();
    for value in &mut values {
        value.line += lines_before;
        if is_cut(value) {
            let message = format!("YAML toma «{}» por un comentario y lo descarta.", value.trailing.trim());
            let cure = "Pon el texto entre comillas. Si es un comentario, deja dos espacios antes de # y uno después.";
            found.error("texto-perdido", path, at(value.line, message, cure));
        }
        if value.lost_first_word {
            let message = "YAML descarta la primera palabra de este texto, porque empieza por «&» o «!».";
            found.error("texto-perdido", path, at(value.line, message, "Pon el texto entre comillas."));
        }
        if value.value.contains("```") && !value.is_under(&["acciones", "guion", "ficheros", "comprueba"]) {
            lessons::blocks(found, path, &Page::read(&value.value, value.line));
        }
    }
    values
}

fn is_cut(value: &Scalar) -> bool {
    let Some((gap, comment)) = value.trailing.split_once('#') else { return false };
    let is_prose = value.value.contains(' ') || PROSE.contains(&&*value.key);
    comment.starts_with(|c: char| !c.is_whitespace()) || (is_prose && gap == " ")
}
