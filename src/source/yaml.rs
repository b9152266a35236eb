//! YAML into typed values, with Spanish errors. No other module names the YAML library.

mod scalars;

use serde::de::DeserializeOwned;
use serde_saphyr::Error;
pub use serde_saphyr::Spanned;

pub use self::scalars::{Scalar, scalars};
use super::{Problem, Result, spanish};

/// Events that aliases may replay in one file: ample for real use, and an alias bomb stops at once.
const MAX_REPLAYED_EVENTS: usize = 10_000;

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    let mut options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    options.alias_limits.max_total_replayed_events = MAX_REPLAYED_EVENTS;
    serde_saphyr::from_str_with_options(text, options).map_err(|error| {
        let line = error.location().map(|location| location.line() as usize).filter(|&line| line > 0);
        Problem { line, ..unseen_cause(text, line).unwrap_or_else(|| describe(error.original_error())) }
    })
}

/// What an editor does not show, or pasting leaves behind, on the line at fault.
fn unseen_cause(text: &str, line: Option<usize>) -> Option<Problem> {
    let line = text.lines().nth(line.unwrap_or(1) - 1).unwrap_or("");
    let lead = &line[..line.find(|c: char| !c.is_whitespace() && c != '-').unwrap_or(line.len())];
    let (message, cure) = if text.trim().is_empty() {
        ("El fichero está vacío.", "Rellénalo o bórralo.")
    } else if line.starts_with("```") {
        ("Esta línea es de un bloque de Markdown, no del YAML.", "Quita las dos líneas de acentos graves.")
    } else if lead.contains('\t') {
        ("La sangría lleva un tabulador.", "Cámbialo por espacios.")
    } else if lead.contains('\u{a0}') || line.contains(":\u{a0}") {
        ("Hay un espacio de no separación, de los que deja copiar de una web.", "Cámbialo por un espacio normal.")
    } else {
        return None;
    };
    Some(Problem::new(message).cure(cure))
}

/// Like [`parse`], for front matter, which starts on the second line of its file.
pub fn parse_front_matter<T: DeserializeOwned>(text: &str) -> Result<T> {
    parse(text).map_err(|problem| Problem { line: problem.line.map(|line| line + 1), ..problem })
}

/// YAML for people to edit, laid out like the course's own.
pub fn write(value: &impl serde::Serialize) -> Result<String> {
    let options = serde_saphyr::ser_options! { compact_list_indent: false, folded_wrap_chars: 100 };
    serde_saphyr::to_string_with_options(value, options).map_err(|_| Problem::new("No se puede escribir como YAML."))
}

pub fn line_of<T>(value: &Spanned<T>) -> usize {
    value.referenced.line() as usize
}

fn describe(error: &Error) -> Problem {
    let choices = |names: &[&str]| spanish::list(names.iter().map(|name| format!("«{name}»")), "o");
    match error {
        Error::SerdeUnknownField { field, expected, .. } => {
            Problem::new(format!("La clave «{field}» no existe.")).cure(format!("Usa {}.", choices(expected)))
        }
        Error::SerdeUnknownVariant { variant, expected, .. } => {
            Problem::new(format!("«{variant}» no vale aquí.")).cure(format!("Usa {}.", choices(expected)))
        }
        Error::SerdeMissingField { field, .. } => Problem::new(format!("Falta la clave «{field}».")).cure("Añádela."),
        Error::DuplicateMappingKey { key, .. } => {
            Problem::new(format!("La clave «{}» está repetida.", key.as_deref().unwrap_or("?"))).cure("Deja solo una.")
        }
        Error::NullIntoString { .. } => Problem::new("Falta el texto de esta clave.")
            .cure("Escríbelo; si es «null» o «~», o empieza por «#», entre comillas."),
        Error::InvalidBooleanStrict { .. } => Problem::new("Aquí va un sí o un no.").cure("Escribe true o false."),
        Error::InvalidScalar { .. } => Problem::new("Aquí va un número.").cure("Escríbelo solo con cifras."),
        Error::Budget { .. }
        | Error::AliasReplayLimitExceeded { .. }
        | Error::AliasExpansionLimitExceeded { .. }
        | Error::AliasReplayStackDepthExceeded { .. } => {
            Problem::new("El YAML supera el límite de tamaño, de anidamiento o de alias.")
                .cure("Divídelo en varios ficheros o escríbelo sin alias.")
        }
        // Raised by our own types, already in Spanish.
        Error::Message { msg, .. } => Problem::new(msg),
        Error::Unexpected { .. } | Error::SerdeInvalidType { .. } | Error::SerdeInvalidValue { .. } => {
            Problem::new("Este valor no tiene la forma que se espera (texto, lista o grupo de claves).")
                .cure("Revisa la sangría, y pon entre comillas el texto que lleve «: » o empiece por un signo.")
        }
        _ => malformed(),
    }
}

fn malformed() -> Problem {
    Problem::new("El YAML está mal escrito.")
        .cure("Revisa la sangría (con espacios), y pon entre comillas el texto que lleve «: » o empiece por un signo.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        id: String,
    }

    #[test]
    fn text_is_kept_as_typed() {
        assert_eq!(parse::<Sample>("id: 0.10").unwrap().id, "0.10");
        assert_eq!(parse::<Sample>("id: No").unwrap().id, "No");
    }

    #[test]
    fn an_unknown_key_is_named_with_its_line() {
        let problem = parse::<Sample>("id: a\ntitlo: b").unwrap_err();
        assert_eq!(problem.to_string(), "línea 2: La clave «titlo» no existe. Usa «id».");
    }

    #[test]
    fn a_cause_that_cannot_be_seen_is_named() {
        for (text, cause) in [
            ("- id: a\n-\n\tid: b", "línea 3: La sangría lleva un tabulador"),
            ("- id: a\n- id:\u{a0}b", "línea 2: Hay un espacio de no separación"),
            ("```yaml\n- id: a\n```", "línea 1: Esta línea es de un bloque de Markdown"),
        ] {
            let problem = parse::<Vec<Sample>>(text).unwrap_err().to_string();
            assert!(problem.starts_with(cause), "{problem}");
        }
        assert_eq!(parse::<Sample>("\n").unwrap_err().message, "El fichero está vacío.");
    }

    #[test]
    fn an_alias_bomb_is_refused() {
        let mut bomb = String::from("a0: &a0 [x, x, x, x, x, x, x, x, x]\n");
        for level in 1..9 {
            bomb += &format!("a{level}: &a{level} [{}]\n", vec![format!("*a{}", level - 1); 9].join(", "));
        }
        let problem = parse::<serde_json::Value>(&bomb).unwrap_err();
        assert!(problem.message.contains("límite"), "{problem}");
    }
}
