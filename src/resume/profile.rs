//! `.camino/perfil.yaml`: how this project is worked on. Each value is text, a list or a group of keys.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::page::{Item, cut};
use super::{Project, notes};
use crate::source::Problem;
use crate::source::spanish::fold;
use crate::source::yaml::{self, Spanned};

pub const TEMPLATE: (&str, &str) = (
    "perfil.yaml",
    "# Lo que cada sesión debe saber de este proyecto. Quita el «#» de las líneas que quieras usar.
# nivel: intermedio   # principiante, intermedio o avanzado
# idioma: español
# git: una rama por cambio, y pull request a main
# metodo: primero la prueba, luego el código
# stack: [Python 3.12, PostgreSQL]
# carriles:
#   rápido: arreglos de una línea, sin spec
#   completo: spec, fichero de trabajo y revisión
# qa: pytest y ruff antes de cada commit
",
);
const MAX_LINE: usize = 500;

#[derive(Default)]
pub struct Profile {
    pub items: Vec<Item>,
    /// The folder of the living specs, if it is not the usual one.
    pub specs: Option<String>,
}

impl Profile {
    pub fn read(project: &Project, notices: &mut Vec<Problem>) -> Self {
        let (path, mut profile) = (project.file(TEMPLATE.0), Self::default());
        let Some(text) = project.holds(&path, notices).then(|| notes::text(&path, notices)).flatten() else {
            return profile;
        };
        let keys = match yaml::parse(&text) {
            Ok(Some(Node::Keys(keys))) => keys,
            Ok(None | Some(Node::Nothing)) => Vec::new(),
            other => {
                let shape =
                    || Problem::new("El perfil no tiene claves.").cure("Escribe líneas como «nivel: avanzado».");
                notices.push(other.err().unwrap_or_else(shape).in_file(&path));
                Vec::new()
            }
        };
        let lines: Vec<&str> = text.lines().collect();
        for (key, value) in keys {
            let value = words(&value, &lines);
            let line = match fold(&key).replace(['_', '-'], " ").as_str() {
                _ if value.is_empty() => continue,
                "specs" => {
                    profile.specs = Some(value);
                    continue;
                }
                "nivel" | "nivel tecnico" => {
                    let level = value.trim_end_matches('.');
                    format!("Nivel técnico: {level}.{}", tone(level))
                }
                "idioma" => format!("Idioma de respuesta: {value}"),
                "git" | "flujo git" | "flujo de git" => format!("Flujo de git: {value}"),
                "metodo" => format!("Método: {value}"),
                "stack" => format!("Stack: {value}"),
                "carriles" => format!("Carriles: {value}"),
                "qa" => format!("QA: {value}"),
                _ => format!("{key}: {value}"),
            };
            profile.items.push(Item { line: cut(&line, MAX_LINE), group: key });
        }
        profile
    }
}

fn tone(level: &str) -> &'static str {
    match fold(level).as_str() {
        "principiante" | "basico" | "junior" => " Tono: paso a paso, explicando cada término y cada orden.",
        "intermedio" | "medio" => " Tono: directo, explicando las decisiones y no lo básico.",
        "avanzado" | "experto" | "senior" => " Tono: conciso, solo resultados, riesgos y alternativas.",
        _ => "",
    }
}

/// A value on one line. A number is taken from the source, where `3.10` has not become `3.1`.
fn words(node: &Spanned<Node>, source: &[&str]) -> String {
    let nested = |node: &Spanned<Node>| match node.value {
        Node::List(_) | Node::Keys(_) => format!("({})", words(node, source)),
        _ => words(node, source),
    };
    match &node.value {
        Node::Nothing => String::new(),
        Node::Text(text) => text.trim().to_owned(),
        Node::Number => {
            let line = source.get((node.defined.line() as usize).saturating_sub(1)).unwrap_or(&"");
            let rest = line.chars().skip((node.defined.column() as usize).saturating_sub(1));
            rest.take_while(|&c| c.is_ascii_alphanumeric() || "+-._".contains(c)).collect()
        }
        Node::List(items) => items.iter().map(nested).collect::<Vec<_>>().join(", "),
        Node::Keys(keys) => {
            keys.iter().map(|(key, value)| format!("{key}: {}", nested(value))).collect::<Vec<_>>().join("; ")
        }
    }
}

enum Node {
    Nothing,
    Text(String),
    Number,
    List(Vec<Spanned<Node>>),
    Keys(Vec<(String, Spanned<Node>)>),
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyNode)
    }
}

struct AnyNode;

impl<'de> Visitor<'de> for AnyNode {
    type Value = Node;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("texto, lista o grupo de claves")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Nothing)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        Ok(Node::Text(if value { "sí" } else { "no" }.to_owned()))
    }

    fn visit_i64<E>(self, _: i64) -> Result<Node, E> {
        Ok(Node::Number)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Node, E> {
        Ok(Node::Number)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Node, E> {
        Ok(Node::Number)
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        Ok(Node::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut keys: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| keys.next_entry().transpose()).collect::<Result<_, _>>().map(Node::Keys)
    }
}
