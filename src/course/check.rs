//! The closed set of checks that an exercise can declare. Paths start at the practice folder.

mod context;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

pub use self::context::ContextCheck;
use super::exercise::check_practice_path;
use super::script::Role;
use crate::source::{Problem, Result};

/// Exactly one of the kinds, and what to say when it fails.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Check {
    fichero: Option<FileCheck>,
    valor: Option<ValueCheck>,
    contexto: Option<ContextCheck>,
    sesion: Option<SessionCheck>,
    peticion: Option<RequestCheck>,
    salida: Option<OutputCheck>,
    /// The name of a function of `comprobar.py`.
    programa: Option<String>,
    /// What went wrong, in place of the check's own words.
    #[serde(rename = "fallo")]
    pub failure: Option<String>,
    /// Words of the symptom, in the lesson's "Si no sale", to show with the failure.
    #[serde(rename = "si_no_sale")]
    pub remedy: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    File(&'a FileCheck),
    Value(&'a ValueCheck),
    Context(&'a ContextCheck),
    Session(&'a SessionCheck),
    Request(&'a RequestCheck),
    Output(&'a OutputCheck),
    Program(&'a str),
}

/// A file or folder, and its text. Texts are compared without regard to case, accents or spacing.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FileCheck {
    #[serde(rename = "ruta")]
    pub path: String,
    #[serde(rename = "existe", default = "yes")]
    pub exists: bool,
    #[serde(rename = "carpeta", default)]
    pub folder: bool,
    #[serde(rename = "contiene", default)]
    pub holds: Vec<String>,
    #[serde(rename = "no_contiene", default)]
    pub lacks: Vec<String>,
    /// It has a line that the template's copy does not.
    #[serde(rename = "linea_nueva", default)]
    pub new_line: bool,
}

/// A value in a JSON file, or in the front matter of a Markdown file.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ValueCheck {
    #[serde(rename = "ruta")]
    pub path: String,
    /// A JSON Pointer, such as `/permissions/deny`.
    #[serde(rename = "en")]
    pub pointer: String,
    #[serde(rename = "existe", default = "yes")]
    pub exists: bool,
    #[serde(rename = "igual")]
    pub equals: Option<Value>,
    /// Texts found anywhere in the value.
    #[serde(rename = "contiene", default)]
    pub holds: Vec<String>,
    #[serde(rename = "no_contiene", default)]
    pub lacks: Vec<String>,
}

/// A session was opened, or given a command.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SessionCheck {
    #[serde(rename = "carpeta")]
    pub folder: Option<String>,
    /// Such as `/context`.
    #[serde(rename = "orden")]
    pub command: Option<String>,
}

/// Some request meets all of this.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RequestCheck {
    /// Only requests after the one that completed that step.
    #[serde(rename = "tras_paso")]
    pub after_step: Option<usize>,
    #[serde(rename = "cual", default)]
    pub which: Which,
    #[serde(rename = "quien", default)]
    pub role: Role,
    /// Look only at what follows the model's last turn.
    #[serde(rename = "ultimo_turno", default)]
    pub latest_turn: bool,
    /// Tools whose whole definition it carries.
    #[serde(rename = "herramientas", default)]
    pub tools: Vec<String>,
    #[serde(rename = "sin_herramientas", default)]
    pub absent_tools: Vec<String>,
    /// How it starts, compared with the request before it.
    pub cache: Option<CacheState>,
    /// Where to look; the whole request if left out.
    #[serde(rename = "capa")]
    pub layer: Option<Layer>,
    /// Instruction files that it carries.
    #[serde(rename = "trae", default)]
    pub carries: Vec<String>,
    #[serde(rename = "no_trae", default)]
    pub omits: Vec<String>,
    /// An instruction file that it carries as it was before an edit.
    #[serde(rename = "copia_antigua")]
    pub stale: Option<String>,
    /// An instruction file that it carries as it was on disk at that moment.
    #[serde(rename = "al_dia")]
    pub fresh: Option<String>,
    #[serde(rename = "contiene", default)]
    pub holds: Vec<String>,
    #[serde(rename = "no_contiene", default)]
    pub lacks: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
pub enum Which {
    #[default]
    #[serde(rename = "alguna")]
    Any,
    #[serde(rename = "primera")]
    First,
    #[serde(rename = "ultima")]
    Last,
    #[serde(rename = "todas")]
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub enum CacheState {
    /// It starts with the whole of the request before it.
    #[serde(rename = "conservada")]
    Kept,
    /// It differs from the request before it; in `capa`, if that is given.
    #[serde(rename = "rota")]
    Broken,
}

/// Some program that ran in the laboratory ended like this.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OutputCheck {
    #[serde(rename = "codigo")]
    pub code: Option<i32>,
    /// Texts in what it printed, on either stream.
    #[serde(rename = "contiene", default)]
    pub holds: Vec<String>,
    #[serde(rename = "no_contiene", default)]
    pub lacks: Vec<String>,
}

/// The three layers of a request, from the one that changes least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, serde::Serialize, JsonSchema)]
pub enum Layer {
    #[serde(rename = "sistema")]
    System,
    #[serde(rename = "proyecto")]
    Project,
    #[serde(rename = "conversacion")]
    Conversation,
}

fn yes() -> bool {
    true
}

impl Check {
    fn kinds(&self) -> impl Iterator<Item = Kind<'_>> {
        let kinds = [
            self.fichero.as_ref().map(Kind::File),
            self.valor.as_ref().map(Kind::Value),
            self.contexto.as_ref().map(Kind::Context),
            self.sesion.as_ref().map(Kind::Session),
            self.peticion.as_ref().map(Kind::Request),
            self.salida.as_ref().map(Kind::Output),
            self.programa.as_deref().map(Kind::Program),
        ];
        kinds.into_iter().flatten()
    }

    pub fn kind(&self) -> Kind<'_> {
        self.kinds().next().expect("validated when the exercise was loaded")
    }

    /// It looks at what a session did, which we cannot see if the student uses their own client.
    pub fn needs_trace(&self) -> bool {
        matches!(self.kind(), Kind::Session(_) | Kind::Request(_))
    }

    pub(super) fn validate(&self) -> Result<()> {
        if self.kinds().count() != 1 {
            return Err(Problem::new("Cada comprobación es de un solo tipo.")
                .cure("Usa fichero, valor, contexto, sesion, peticion, salida o programa."));
        }
        let paths: Vec<&String> = match self.kind() {
            Kind::File(check) => vec![&check.path],
            Kind::Value(check) => vec![&check.path],
            Kind::Context(check) => {
                check.validate().map(|()| check.path.iter().chain(&check.after_reading).collect())?
            }
            Kind::Output(_) | Kind::Program(_) => Vec::new(),
            Kind::Session(check) => check.folder.iter().collect(),
            Kind::Request(check) => {
                check.carries.iter().chain(&check.omits).chain(&check.stale).chain(&check.fresh).collect()
            }
        };
        paths.into_iter().try_for_each(|path| check_practice_path(path))
    }
}
