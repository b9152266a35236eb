//! Front matter that the client does not read as its author meant.

use std::path::Path;

use serde_json::Value;

use super::lookalike;
use crate::context::{Code, Inventory, Kind, document, front_matter, json};
use crate::source::{markdown, yaml};

/// What other tools call `paths`, and near misses.
const SCOPE_KEYS: [&str; 7] = ["globs", "glob", "path", "paths", "applyto", "files", "patterns"];
const SKILL_KEYS: &str =
    "description when_to_use disable-model-invocation user-invocable allowed-tools disallowed-tools";
const AGENT_KEYS: &str = "tools disallowedTools permissionMode maxTurns mcpServers";

/// The keys and the body of a rule, skill, command or subagent, with a warning for each thing that is lost.
pub fn read<'a>(path: &Path, kind: Kind, source: &'a str, inventory: &mut Inventory) -> (Value, &'a str) {
    let (header, body) = front_matter::split(source);
    let strict = header.and_then(|header| yaml::parse(header).ok()).filter(Value::is_object);
    let is_valid = strict.is_some();
    let keys = strict.or_else(|| header.map(front_matter::parse).filter(Value::is_object)).unwrap_or_default();
    let mut check = Check { path, kind, source, inventory };
    match header {
        Some(header) if is_valid && header.ends_with('\n') => {}
        Some(header) => check.syntax(header, &keys),
        None => check.position(),
    }
    for (key, value) in json::members(&keys) {
        check.scope(key, value, &keys);
        if kind != Kind::Rule {
            check.spelling(key, value, &keys);
        }
    }
    (keys, body)
}

/// Whether a pattern of `paths` can match no file.
pub fn is_dead(pattern: &str) -> bool {
    let has_windows_separator =
        pattern.split('\\').skip(1).any(|rest| rest.starts_with(|c: char| c.is_alphanumeric() || c == '*'));
    // What the repair of the YAML makes of a list or a quote left open.
    let is_unclosed = pattern.starts_with(['"', '\'']) || (pattern.starts_with('[') && !pattern.contains(']'));
    is_unclosed
        || pattern.starts_with("./")
        || pattern.starts_with("../")
        || pattern.starts_with("~/")
        || has_windows_separator
}

struct Check<'a> {
    path: &'a Path,
    kind: Kind,
    source: &'a str,
    inventory: &'a mut Inventory,
}

impl Check<'_> {
    fn ignored(&mut self, line: usize, cause: &str, cure: &str) {
        let effect = match self.kind {
            Kind::Rule => "la regla se carga siempre",
            Kind::Agent => "el subagente no aparece",
            _ => "se pierden la descripción y las demás claves",
        };
        self.inventory.warn(Code::IgnoredHeader, (self.path, line), format!("{cause}: {effect}."), cure);
    }

    fn on_key(&mut self, code: Code, key: &str, message: String, cure: impl Into<String>) {
        self.inventory.warn(code, (self.path, front_matter::line_of(self.source, key)), message, cure);
    }

    /// Looks for a header that is not at the very top, or is never closed.
    fn position(&mut self) {
        let lines: Vec<&str> = self.source.lines().take(8).map(str::trim).collect();
        let is_key = |line: &str| {
            line.split_once(':')
                .is_some_and(|(key, _)| ["name", "description"].contains(&key) || SCOPE_KEYS.contains(&key))
        };
        let mut unfenced = lines.windows(2).take_while(|pair| !pair[0].starts_with("```"));
        match unfenced.position(|pair| pair[0].starts_with("---") && is_key(pair[1])) {
            Some(0) => self.ignored(
                1,
                "La cabecera no se abre y se cierra bien",
                "Ponla entre dos líneas que digan solo «---».",
            ),
            Some(above) => self.ignored(
                above + 1,
                "La cabecera no empieza en la primera línea",
                "Quita lo que hay antes de «---».",
            ),
            None => {}
        }
    }

    fn syntax(&mut self, header: &str, keys: &Value) {
        if !header.is_empty() && !header.ends_with('\n') && markdown::split_front_matter(self.source).0.is_some() {
            let message = "Estos tres guiones cierran la cabecera antes de tiempo, y el resto se lee como texto.";
            return self.inventory.warn(
                Code::IgnoredHeader,
                (self.path, header.lines().count() + 1),
                message,
                "Quítalos de esta línea.",
            );
        }
        // The documentation itself writes `argument-hint: [a] [b]`, which is not YAML.
        let strict: Vec<_> = header
            .lines()
            .map(|line| if line.starts_with("argument-hint: ") && line.contains('[') { "" } else { line })
            .collect();
        match yaml::parse_front_matter::<Value>(&strict.join("\n")) {
            Err(problem) if keys.is_null() => {
                self.ignored(
                    problem.line.unwrap_or(2),
                    "La cabecera no es YAML válido",
                    &problem.cure.unwrap_or_default(),
                );
            }
            Err(problem) => {
                let message = "La cabecera no es YAML válido. Esta versión de Claude Code la repara, pero no siempre como querías.";
                self.inventory.warn(
                    Code::RepairedYaml,
                    (self.path, problem.line.unwrap_or(2)),
                    message,
                    problem.cure.unwrap_or_default(),
                );
            }
            Ok(Value::String(_)) if header.contains(':') => {
                self.ignored(2, "La cabecera no tiene ninguna clave", "Deja un espacio tras los dos puntos.");
            }
            Ok(_) => {}
        }
    }

    fn scope(&mut self, key: &str, value: &Value, keys: &Value) {
        let patterns = || document::patterns(value);
        if key == "paths" && matches!(self.kind, Kind::Rule | Kind::Skill) {
            for pattern in patterns().iter().filter(|pattern| is_dead(pattern)) {
                let line = self.source.lines().position(|line| line.contains(pattern.as_str()));
                let line = line.map_or_else(|| front_matter::line_of(self.source, key), |index| index + 1);
                let message = format!("El patrón «{pattern}» no coincide con ningún fichero.");
                let cure = "Escríbelo desde la carpeta del proyecto, con «/», sin «./» delante y sin comillas ni corchetes sueltos.";
                self.inventory.warn(Code::DeadPattern, (self.path, line), message, cure);
            }
        } else if self.kind == Kind::Rule
            && SCOPE_KEYS.contains(&key.to_lowercase().as_str())
            && keys.get("paths").is_none()
            && keys["alwaysApply"] != true
            && !patterns().is_empty()
        {
            let message = format!("Claude Code no conoce «{key}»: la regla se carga siempre.");
            self.on_key(Code::WrongScopeKey, key, message, format!("Cambia «{key}:» por «paths:»."));
        }
    }

    fn spelling(&mut self, key: &str, value: &Value, keys: &Value) {
        let meant = match self.kind {
            Kind::Agent => {
                lookalike(key, AGENT_KEYS).or((key == "allowed-tools" || key == "allowedTools").then_some("tools"))
            }
            _ => lookalike(key, SKILL_KEYS),
        };
        let flag = front_matter::flag(value);
        let changes_nothing = matches!(
            (meant, flag),
            (Some("user-invocable"), Some(true)) | (Some("disable-model-invocation"), Some(false))
        );
        if let Some(meant) = meant.filter(|meant| keys.get(meant).is_none() && !changes_nothing) {
            let effect = if meant == "tools" { ": el subagente recibe todas las herramientas" } else { " y la ignora" };
            self.on_key(
                Code::IgnoredKey,
                key,
                format!("Claude Code no conoce aquí la clave «{key}»{effect}."),
                format!("Escribe «{meant}»."),
            );
        } else if key == "disable-model-invocation" && self.kind != Kind::Agent && flag.is_none() && !value.is_null() {
            self.on_key(
                Code::IgnoredKey,
                key,
                format!("Claude Code no entiende el valor de «{key}» y lo toma por false."),
                "Escribe true o false.",
            );
        } else if key == "description" && self.kind != Kind::Agent && (value.is_array() || value.is_object()) {
            self.on_key(
                Code::IgnoredKey,
                key,
                "«description» no es un texto, y Claude Code usa la primera línea.".to_owned(),
                "Ponla entre comillas.",
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_pattern_that_cannot_match_is_dead() {
        assert!(["./src", "../a", "src\\api", "[src/**", "\"src/**"].into_iter().all(is_dead));
        assert!(!["src", "/src", ".github", "[a-c]*", "app/\\[id\\]", "!*.md"].into_iter().any(is_dead));
    }
}
