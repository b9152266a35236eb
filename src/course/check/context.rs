//! The check on what a session opened in `proyecto` would load.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::context::{Code, Load};
use crate::source::{Problem, Result};

/// All of its keys have to hold.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ContextCheck {
    /// The other keys then speak of this file alone, but for `presupuesto`.
    #[serde(rename = "ruta")]
    pub path: Option<String>,
    /// The same, for what has this name: a skill, a subagent, a server, or a hook by its event.
    #[serde(rename = "nombre")]
    pub name: Option<String>,
    #[serde(rename = "tras_leer")]
    pub after_reading: Option<String>,
    /// Whether it arrives whole: at the start or, with `tras_leer`, because that file is read.
    #[serde(rename = "llega")]
    pub arrives: Option<bool>,
    /// It loads in one of these ways. With texts, it also narrows where they are looked for.
    #[serde(rename = "carga")]
    pub loads: Option<Choice<Load>>,
    /// A ceiling on the tokens at start.
    #[serde(rename = "presupuesto")]
    pub budget: Option<usize>,
    #[serde(rename = "sin_avisos")]
    pub free_of: Option<Choice<Code>>,
    /// Texts that reach the model somehow: at start, after a read or on use.
    #[serde(rename = "contiene", default)]
    pub holds: Vec<String>,
    #[serde(rename = "no_contiene", default)]
    pub lacks: Vec<String>,
}

/// One value, a list of them, or `true` for any.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Value", bound = "T: DeserializeOwned")]
pub struct Choice<T>(Option<Vec<T>>);

impl<T: PartialEq> Choice<T> {
    pub fn takes(&self, value: T) -> bool {
        self.0.as_ref().is_none_or(|values| values.contains(&value))
    }
}

impl<T: DeserializeOwned> TryFrom<Value> for Choice<T> {
    type Error = String;

    fn try_from(written: Value) -> std::result::Result<Self, String> {
        let values = match written {
            Value::Bool(true) => return Ok(Self(None)),
            Value::Array(values) if !values.is_empty() => values,
            one => vec![one],
        };
        let refuse =
            |value| format!("{value} no vale aquí. Usa un valor de «carga» o un código de aviso de camino contexto.");
        let parsed = values.iter().map(|value| T::deserialize(value).map_err(|_| refuse(value)));
        Ok(Self(Some(parsed.collect::<std::result::Result<_, _>>()?)))
    }
}

impl<T: JsonSchema> JsonSchema for Choice<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("ChoiceOf{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let one = generator.subschema_for::<T>();
        json_schema!({"anyOf": [one, {"type": "array", "items": one, "minItems": 1}, {"const": true}]})
    }
}

impl ContextCheck {
    pub fn has_subject(&self) -> bool {
        self.path.is_some() || self.name.is_some()
    }

    /// Refuses a check that could not fail.
    pub(super) fn validate(&self) -> Result<()> {
        let has_texts = !self.holds.is_empty() || !self.lacks.is_empty();
        if !self.has_subject() && (self.arrives.is_some() || self.loads.is_some() && !has_texts) {
            return Err(Problem::new("«llega» y «carga» hablan de un fichero.").cure("Añade «ruta» o «nombre»."));
        }
        if !has_texts
            && self.arrives.is_none()
            && self.loads.is_none()
            && self.budget.is_none()
            && self.free_of.is_none()
        {
            return Err(Problem::new("Esta comprobación de contexto no comprueba nada.")
                .cure("Añade llega, carga, presupuesto, sin_avisos, contiene o no_contiene."));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::yaml;

    #[test]
    fn a_check_that_says_nothing_or_nonsense_is_refused() {
        for (written, words) in [
            ("{ruta: proyecto/a}", "no comprueba nada"),
            ("{carga: inicio}", "Añade «ruta»"),
            ("{ruta: proyecto/a, carga: [inicio, siempre]}", "\"siempre\" no vale"),
            ("{sin_avisos: false}", "false no vale"),
            ("{sin_avisos: []}", "[] no vale"),
        ] {
            let problem = yaml::parse::<ContextCheck>(written).and_then(|check| check.validate()).unwrap_err();
            assert!(problem.to_string().contains(words), "{written}: {problem}");
        }
    }
}
