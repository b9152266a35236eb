//! `ejercicio.yaml`: how each step of a lesson is checked, and the attempts that prove it.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::course::check::Check;
use crate::course::script::Cue;
use crate::source::yaml::Spanned;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// `cliente`, `python`, and names from `paquetes.yaml`.
    #[serde(rename = "necesita", default)]
    pub needs: Vec<String>,
    /// The first cue that fits a request answers it.
    #[serde(rename = "guion", default)]
    pub script: Vec<Cue>,
    /// A program that sends more requests than this is in a loop.
    #[serde(rename = "limite_peticiones")]
    pub request_limit: Option<usize>,
    #[serde(rename = "pasos")]
    pub steps: Vec<StepPlan>,
    #[serde(rename = "solucion")]
    pub solution: Option<Solution>,
    /// Other right ways of doing it, which must pass too. Students do not see them.
    #[serde(rename = "alternativas", default)]
    pub other_solutions: Vec<Solution>,
    #[serde(rename = "errores", default)]
    pub mistakes: Vec<Mistake>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StepPlan {
    /// Its number in the lesson's "Haz esto".
    #[serde(rename = "paso")]
    #[schemars(with = "usize")]
    pub number: Spanned<usize>,
    /// All must hold.
    #[serde(rename = "comprueba", default)]
    pub checks: Vec<Check>,
    /// Known slips. While the step is not done, the first that holds explains why.
    #[serde(rename = "tropiezos", default)]
    pub slips: Vec<Check>,
    /// It cannot be observed, so the student confirms it.
    #[serde(rename = "confirma", default)]
    pub confirmed_by_student: bool,
    /// It is done once all that the exercise needs is installed.
    #[serde(rename = "instala", default)]
    pub installs: bool,
    /// From the faintest to the plainest.
    #[serde(rename = "pistas", default)]
    pub hints: Vec<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Solution {
    #[serde(rename = "explicacion")]
    pub explanation: String,
    #[serde(rename = "acciones")]
    pub actions: Vec<Action>,
}

/// A plausible wrong attempt, and how it must be refused.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    #[serde(rename = "nombre")]
    pub name: String,
    #[serde(rename = "acciones")]
    pub actions: Vec<Action>,
    /// The step that must fail.
    #[serde(rename = "paso")]
    pub step: usize,
    /// Words of the failure's message, or of the symptom it shows from "Si no sale".
    #[serde(rename = "dice")]
    pub says: String,
}

/// One thing a student does. Paths start at the practice folder.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub enum Action {
    /// Copies a folder of the exercise over the practice folder.
    #[serde(rename = "copia")]
    Copy(String),
    #[serde(rename = "anade")]
    Append {
        #[serde(rename = "ruta")]
        path: String,
        #[serde(rename = "texto")]
        text: String,
    },
    #[serde(rename = "cambia")]
    Replace {
        #[serde(rename = "ruta")]
        path: String,
        #[serde(rename = "de")]
        old: String,
        #[serde(rename = "a")]
        new: String,
    },
    #[serde(rename = "crea_carpeta")]
    MakeFolder(String),
    #[serde(rename = "borra")]
    Remove(String),
    /// Opens a new session in a folder.
    #[serde(rename = "abre")]
    Open(String),
    /// Types a line in the session, opening one in `proyecto` if need be.
    #[serde(rename = "escribe")]
    Type(String),
    #[serde(rename = "confirma")]
    Confirm(usize),
    /// Opens the real client in `proyecto` with these arguments, for the lines that follow.
    #[serde(rename = "cliente")]
    OpenClient(Vec<String>),
    /// Runs a command line in `proyecto`, with no shell.
    #[serde(rename = "ejecuta")]
    Run(String),
}
