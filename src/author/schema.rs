//! JSON Schemas of a course's YAML files, generated from the types that load them, for editors to complete and check.

use std::collections::BTreeMap;

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::{Value, json};

use crate::course::exercise::Plan;
use crate::course::experiment::Experiment;
use crate::course::needs::{PACKAGES, Package};
use crate::course::{BankFile, Exam, MANIFEST_PATH, Manifest, QuizFile, exam};

/// A comment that editors with the YAML language server understand, less the schema's address.
pub const MODELINE: &str = "# yaml-language-server: $schema=";

/// Lines of `key: help`. The types' own comments are for programmers.
const HELP: &str = include_str!("schema/help.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Schema {
    Course,
    Exam,
    Quiz,
    Bank,
    Exercise,
    Experiment,
    Packages,
}

impl Schema {
    pub const ALL: [Self; 7] =
        [Self::Course, Self::Exam, Self::Quiz, Self::Bank, Self::Exercise, Self::Experiment, Self::Packages];

    /// The schema that a file of a course follows.
    pub fn of_file(path: &str) -> Option<Self> {
        match path.strip_suffix(".yaml")?.split('/').collect::<Vec<_>>()[..] {
            _ if path == MANIFEST_PATH => Some(Self::Course),
            _ if path == exam::PATH => Some(Self::Exam),
            _ if path == PACKAGES => Some(Self::Packages),
            ["lessons", "experimentos", _] => Some(Self::Experiment),
            ["quizzes", _] => Some(Self::Quiz),
            ["quizzes", "examen", _] => Some(Self::Bank),
            ["sandbox-templates", _, "ejercicio"] => Some(Self::Exercise),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Course => "curso",
            Self::Exam => "examen",
            Self::Quiz => "preguntas",
            Self::Bank => "banco",
            Self::Exercise => "ejercicio",
            Self::Experiment => "experimento",
            Self::Packages => "paquetes",
        }
    }

    /// Where it is kept, in any course.
    pub fn path(self) -> String {
        format!("docs/esquemas/{}.json", self.name())
    }

    pub fn json(self) -> String {
        // Draft 7 is the newest that every editor reads.
        let generator = SchemaSettings::draft07().with_transform(RecursiveTransform(for_authors)).into_generator();
        let mut schema = match self {
            Self::Course => generator.into_root_schema_for::<Manifest>(),
            Self::Exam => generator.into_root_schema_for::<Exam>(),
            Self::Quiz => generator.into_root_schema_for::<QuizFile>(),
            Self::Bank => generator.into_root_schema_for::<BankFile>(),
            Self::Exercise => generator.into_root_schema_for::<Plan>(),
            Self::Experiment => generator.into_root_schema_for::<Experiment>(),
            Self::Packages => generator.into_root_schema_for::<BTreeMap<String, Package>>(),
        };
        schema.insert("title".to_owned(), format!("Camino: {}", self.name()).into());
        let mut value = schema.to_value();
        describe(&mut value);
        format!("{value:#}\n")
    }
}

fn for_authors(schema: &mut schemars::Schema) {
    schema.remove("description");
    schema.remove("format");
    // Unquoted, `1.10` is a number to an editor, while we read the text as typed.
    match schema.get_mut("type") {
        Some(kind) if kind == "string" => *kind = json!(["string", "number"]),
        Some(Value::Array(kinds)) if kinds.contains(&json!("string")) && !kinds.contains(&json!("number")) => {
            kinds.push(json!("number"));
        }
        _ => {}
    }
}

/// Gives each property its help.
fn describe(schema: &mut Value) {
    if let Some(Value::Object(properties)) = schema.get_mut("properties") {
        for (key, property) in properties {
            let help = HELP.lines().find_map(|line| line.strip_prefix(key.as_str())?.strip_prefix(": "));
            if let (Some(help), Value::Object(property)) = (help, property) {
                property.insert("description".to_owned(), help.into());
            }
        }
    }
    match schema {
        Value::Object(inside) => inside.values_mut().for_each(describe),
        Value::Array(inside) => inside.iter_mut().for_each(describe),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_published_schemas_are_current() {
        for schema in Schema::ALL {
            let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(schema.path());
            if std::env::var_os("UPDATE_SCHEMAS").is_some() {
                std::fs::write(&path, schema.json()).unwrap();
            }
            let is_current = std::fs::read_to_string(&path).is_ok_and(|published| published == schema.json());
            assert!(is_current, "{} is stale. Run: UPDATE_SCHEMAS=1 cargo test --lib schemas", schema.path());
        }
    }
}
