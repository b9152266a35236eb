//! One thing that a session could load: when it does, why, and what it costs.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::disk;
use crate::tokens;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Kind {
    #[serde(rename = "instrucciones")]
    Instructions,
    #[serde(rename = "regla")]
    Rule,
    #[serde(rename = "memoria")]
    Memory,
    #[serde(rename = "skill")]
    Skill,
    #[serde(rename = "comando")]
    Command,
    #[serde(rename = "subagente")]
    Agent,
    #[serde(rename = "mcp")]
    Server,
    #[serde(rename = "hook")]
    Hook,
}

impl Kind {
    /// Its text is sent as instructions, whole.
    pub fn is_instructions(self) -> bool {
        matches!(self, Self::Instructions | Self::Rule | Self::Memory)
    }
}

/// From the earliest to the latest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, JsonSchema)]
pub enum Load {
    #[serde(rename = "inicio")]
    Start,
    /// Only its name and description load at start.
    #[serde(rename = "descripcion")]
    Description,
    /// One of the files that the inventory was told of brings it.
    #[serde(rename = "tras-leer")]
    AfterRead,
    #[serde(rename = "al-usar")]
    OnUse,
    #[serde(rename = "nunca")]
    Never,
}

impl Load {
    /// Completes a sentence about a file.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Start => "se carga entero al abrir la sesión",
            Self::Description => "se anuncia al abrir la sesión",
            Self::AfterRead => "llega al leer ese fichero",
            Self::OnUse => "se carga solo cuando se usa",
            Self::Never => "no se carga nunca",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Item {
    /// As the client finds it. For a hook or a server, the file that declares it.
    pub path: PathBuf,
    /// With its links resolved, once the inventory is complete.
    pub real: PathBuf,
    pub kind: Kind,
    pub load: Load,
    /// What a skill, subagent, server or hook is called. Empty for instructions.
    pub name: String,
    /// Why it loads when it does, as the end of a sentence.
    pub reason: String,
    /// It works outside the session's context.
    pub isolated: bool,
    pub imported: bool,
    /// What arrives at start or, if a read brings it, then. `None` if only running it would tell.
    pub(super) text: Option<Text>,
    /// What arrives when it is used.
    pub(super) body: Option<Text>,
    /// The names of its arguments, if the user can call it with `/name`.
    pub(super) parameters: Option<Vec<String>>,
    /// The entry that declares a hook. It may hold secrets, so it is never shown.
    pub(super) handler: Value,
}

/// A text that is counted once, and only if someone asks.
#[derive(Clone, Debug, Default)]
pub(super) struct Text(String, OnceCell<usize>);

impl Text {
    pub fn of(text: impl Into<String>) -> Option<Self> {
        Some(Self(text.into(), OnceCell::new()))
    }

    fn tokens(&self) -> usize {
        *self.1.get_or_init(|| tokens::estimate(&self.0))
    }
}

impl Item {
    /// It costs nothing until it is given a text or a body.
    pub(super) fn new(path: &Path, kind: Kind, load: Load, reason: impl Into<String>) -> Self {
        Self {
            path: path.to_owned(),
            real: path.to_owned(),
            kind,
            load,
            name: String::new(),
            reason: reason.into(),
            isolated: false,
            imported: false,
            text: Text::of(""),
            body: Text::of(""),
            parameters: None,
            handler: Value::Null,
        }
    }

    /// The same thing, which turns out not to load.
    pub(super) fn never(self, reason: impl Into<String>) -> Self {
        Self {
            load: Load::Never,
            reason: reason.into(),
            text: Text::of(""),
            body: Text::of(""),
            parameters: None,
            ..self
        }
    }

    pub fn text(&self) -> &str {
        self.text.as_ref().map_or("", |text| &text.0)
    }

    pub fn body(&self) -> &str {
        self.body.as_ref().map_or("", |body| &body.0)
    }

    pub fn tokens(&self) -> Option<usize> {
        self.text.as_ref().map(Text::tokens)
    }

    pub fn tokens_on_use(&self) -> Option<usize> {
        self.body.as_ref().map(Text::tokens)
    }

    /// What it adds to every request. A skill that loads on use may still have its bare name listed.
    pub fn tokens_at_start(&self) -> usize {
        if self.load == Load::AfterRead { 0 } else { self.tokens().unwrap_or(0) }
    }

    /// The texts of the files in a skill's folder that it names, and so sends Claude to read.
    pub fn companions(&self) -> Vec<String> {
        let Some(folder) = self.real.parent().filter(|_| self.kind == Kind::Skill) else { return Vec::new() };
        let named = disk::files_under(folder).into_iter().filter(|file| self.body().contains(&*disk::name(file)));
        named.filter(|file| *file != self.real).filter_map(|file| disk::read(&file)).collect()
    }
}
