//! A file's format, told by what it holds: half of them are called `.txt`.

use super::table::{COLUMNS, Header};
use super::{Format, aiken, key};
use crate::source::{Problem, Result};

/// Names the files that people try first, before they are refused for not being UTF-8.
pub fn refuse_documents(bytes: &[u8]) -> Result<()> {
    let signatures: [&[u8]; 5] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"\x1f\x8b"];
    if signatures.iter().any(|signature| bytes.starts_with(signature)) {
        return Err(Problem::new("No es texto: es una hoja de cálculo, un documento o un fichero comprimido.")
            .cure("Guarda la hoja como «CSV UTF-8» o el documento como texto; desde Moodle, exporta en Moodle XML."));
    }
    Ok(())
}

pub(super) fn format(text: &str) -> Result<Format> {
    let start = text.trim_start();
    if start.is_empty() {
        return Err(Problem::new("El fichero está vacío.").cure("Comprueba que lo has guardado."));
    }
    let is_prologue =
        ["<?xml", "<!DOCTYPE quiz", "<quiz", "<question"].iter().any(|opening| start.starts_with(opening));
    if is_prologue || start.starts_with("<!") && text.contains("<quiz") {
        return Ok(Format::Moodle);
    }
    if Header::find(text).is_some() {
        return Ok(Format::Csv);
    }
    let opens_answers = |inside: &&str| {
        let word = inside.split(['}', '#']).next().unwrap_or_default();
        inside.trim_start().starts_with(['=', '~', '#']) || key::truth(word).is_some()
    };
    let gift = text.split('{').skip(1).filter(opens_answers).count();
    let lists = text.lines().filter(|line| matches!(aiken::option_in(line), Some(('A' | 'a', _)))).count();
    let aiken = text.lines().filter(|line| aiken::key_in(line).is_some()).count().min(lists);
    let has_prefixes = || {
        text.lines().any(|line| ["::", "$CATEGORY:", "[html]", "[markdown]"].iter().any(|sign| line.starts_with(sign)))
    };
    if aiken > 0 && aiken >= gift {
        Ok(Format::Aiken)
    } else if gift > 0 || has_prefixes() {
        Ok(Format::Gift)
    } else if Header::guess(text).is_some() {
        Ok(Format::Csv)
    } else if lists > 0 {
        Ok(Format::Aiken)
    } else if !start.starts_with(['{', '[', '<']) && text.lines().any(|line| line.trim_end().ends_with('}')) {
        Ok(Format::Gift)
    } else {
        Err(Problem::new("No parece GIFT, Aiken, Moodle XML ni CSV.")
            .cure(format!("Si es un CSV, llama a sus columnas {COLUMNS}. Si no, di qué es con --formato.")))
    }
}
