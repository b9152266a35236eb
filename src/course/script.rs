//! What the stand-in answers in an exercise: a flat list of replies, each with the requests that it is for.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cue {
    #[serde(rename = "si", default)]
    pub condition: Condition,
    /// How often it can be played in one run; without limit if left out.
    #[serde(rename = "veces")]
    pub times: Option<usize>,
    #[serde(rename = "responde")]
    pub reply: Reply,
}

/// All that is given must hold. Texts are compared without regard to case, accents or spacing.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    #[serde(rename = "quien")]
    pub role: Role,
    /// The request answers no tool call, and its new turn holds this text.
    #[serde(rename = "mensaje")]
    pub message: Option<String>,
    /// The request brings the result of a call to this tool.
    #[serde(rename = "resultado_de")]
    pub result_of: Option<String>,
    /// Texts found anywhere in the request.
    #[serde(rename = "contiene")]
    pub holds: Vec<String>,
    #[serde(rename = "no_contiene")]
    pub lacks: Vec<String>,
}

/// Whose request it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
pub enum Role {
    #[default]
    #[serde(rename = "principal", alias = "main")]
    Main,
    #[serde(rename = "subagente")]
    Subagent,
    #[serde(rename = "compactacion", alias = "compaction")]
    Compaction,
    /// The client's own errands, such as naming the session.
    #[serde(rename = "auxiliar")]
    Errand,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Reply {
    /// Goes after the notice that no model wrote it. With `error`, it is the error's message.
    #[serde(rename = "texto")]
    pub text: Option<String>,
    /// Text that a program will parse, such as JSON. It is sent as it is.
    pub literal: Option<String>,
    /// Content blocks of any other type, sent as they are.
    #[serde(rename = "bloques")]
    pub blocks: Vec<Value>,
    #[serde(rename = "llamadas")]
    pub calls: Vec<Call>,
    /// The `stop_reason`; `tool_use` if there are calls and `end_turn` if not, when left out.
    #[serde(rename = "parada")]
    pub stop: Option<String>,
    /// An HTTP status, such as 429 or 529.
    pub error: Option<u16>,
    /// In a batch, the request expires unanswered.
    #[serde(rename = "caduca")]
    pub expires: bool,
    /// Milliseconds that the reply takes.
    #[serde(rename = "espera")]
    pub delay: u64,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Call {
    #[serde(rename = "herramienta")]
    pub tool: String,
    #[serde(rename = "entrada", default)]
    pub input: serde_json::Map<String, Value>,
}

impl Reply {
    pub fn saying(text: impl Into<String>) -> Self {
        Self { text: Some(text.into()), ..Self::default() }
    }
}
