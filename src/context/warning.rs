//! Something in a configuration that does not do what its author meant, and that the client keeps quiet about.

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub code: Code,
    pub path: PathBuf,
    pub line: usize,
    pub message: String,
    pub cure: String,
}

/// Each has a row in `docs/contexto.md`. Scripts depend on the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, JsonSchema)]
pub enum Code {
    #[serde(rename = "importacion-rota")]
    BrokenImport,
    #[serde(rename = "importacion-mal-escrita")]
    MiswrittenImport,
    #[serde(rename = "importacion-profunda")]
    DeepImport,
    #[serde(rename = "fichero-mal-colocado")]
    Misplaced,
    #[serde(rename = "fichero-ilegible")]
    Unreadable,
    #[serde(rename = "codificacion")]
    Encoding,
    #[serde(rename = "regla-sin-paths")]
    WrongScopeKey,
    #[serde(rename = "patron-imposible")]
    DeadPattern,
    #[serde(rename = "cabecera-ignorada")]
    IgnoredHeader,
    #[serde(rename = "clave-ignorada")]
    IgnoredKey,
    #[serde(rename = "skill-invisible")]
    InvisibleSkill,
    #[serde(rename = "subagente-invisible")]
    InvisibleAgent,
    #[serde(rename = "descripcion-cortada")]
    CutDescription,
    #[serde(rename = "memoria-cortada")]
    CutMemory,
    #[serde(rename = "ajustes-ignorados")]
    IgnoredSettings,
    #[serde(rename = "hook-ignorado")]
    IgnoredHook,
    #[serde(rename = "matcher-imposible")]
    DeadMatcher,
    #[serde(rename = "mcp-ignorado")]
    IgnoredServer,
    // From here on, notes.
    #[serde(rename = "agents-desplazado")]
    DisplacedAgents,
    #[serde(rename = "fuera-del-proyecto")]
    NeedsApproval,
    #[serde(rename = "importacion-al-inicio")]
    EagerImport,
    #[serde(rename = "yaml-dudoso")]
    RepairedYaml,
    #[serde(rename = "nombre-repetido")]
    Shadowed,
    #[serde(rename = "lista-llena")]
    FullListing,
    #[serde(rename = "contenido-repetido")]
    Duplicate,
    #[serde(rename = "bom")]
    Bom,
}

impl Code {
    /// A fault fails `doctor`. The rest are notes: they may be meant, or depend on the machine.
    pub fn is_fault(self) -> bool {
        self < Self::DisplacedAgents
    }

    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }
}
