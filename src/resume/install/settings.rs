//! A settings file, edited in place: its order, indentation and line endings stay as they are.

use std::fs;
use std::path::PathBuf;

use jsonc_parser::cst::{CstNode, CstRootNode};
use jsonc_parser::{ParseOptions, json};
use serde_json::Value;

use super::Scope;
use crate::resume::Hook;
use crate::source::{IoContext, Problem, Result, file};

const SCHEMA: &str = "  \"$schema\": \"https://json.schemastore.org/claude-code-settings.json\"\n}\n";
/// How a file that we create starts, before `SCHEMA`. In one of the user's our hooks go last, so it is never deleted.
const OUR_OPENING: &str = "{\n  \"hooks\": {";
const BOM: &str = "\u{feff}";
/// In seconds. The client's own is ten minutes.
const TIMEOUT: u32 = 15;

pub struct Settings {
    pub path: PathBuf,
    bom: &'static str,
    original: String,
    tree: CstRootNode,
}

impl Settings {
    pub fn open(path: PathBuf) -> Result<Self> {
        let bytes = if path.exists() { file::read_bytes(&path)? } else { format!("{OUR_OPENING}}},\n{SCHEMA}").into() };
        let text = file::decode(&bytes, file::UTF_8);
        let text = text.map_err(|problem| problem.cure("Guárdalo como UTF-8.").in_file(&path))?;
        let original = if text.trim().is_empty() { "{}\n".to_owned() } else { text.into_owned() };
        let invalid = |line| {
            Problem::new("No es un objeto JSON válido, así que no se ha cambiado nada.")
                .cure("Corrígelo (no admite comentarios ni comas finales) y repite.")
                .in_file(&path)
                .at_line(line)
        };
        // The tree's parser forgives what the client does not.
        serde_json::from_str::<serde_json::Map<_, _>>(&original).map_err(|error| invalid(error.line().max(1)))?;
        let tree = CstRootNode::parse(&original, &ParseOptions::default()).map_err(|_| invalid(1))?;
        Ok(Self { bom: if bytes.starts_with(BOM.as_bytes()) { BOM } else { "" }, path, original, tree })
    }

    pub fn has(&self, hook: Hook) -> bool {
        let groups = &self.json()["hooks"][hook.event()];
        let mut handlers = groups.as_array().into_iter().flatten().filter_map(|group| group["hooks"].as_array());
        handlers.any(|handlers| handlers.iter().any(|handler| Hook::of_handler(handler) == Some(hook)))
    }

    pub fn disables_hooks(&self) -> Option<bool> {
        self.json()["disableAllHooks"].as_bool()
    }

    /// One that is there stays as the user has it, but for the path of a program that has moved.
    pub fn add(&self, hook: Hook, scope: &Scope) -> Result<()> {
        let refusal = |message: String, cure: &str| Problem::new(message).cure(cure).in_file(&self.path);
        let (event, fix) = (hook.event(), "Corrígelo y repite; no se ha cambiado nada.");
        let events = self.tree.object_value_or_set().object_value_or_create("hooks");
        let events = events.ok_or_else(|| refusal("«hooks» no es un objeto.".into(), fix))?;
        let groups = events.array_value_or_create(event);
        let groups = groups.ok_or_else(|| refusal(format!("«hooks.{event}» no es una lista."), fix))?;
        let existing = groups.elements().iter().flat_map(handlers).find(|handler| ours(handler) == Some(hook));
        match (existing.and_then(|handler| handler.as_object()), scope) {
            (Some(handler), Scope::Personal(program)) if handler.get("args").is_some() => {
                handler.get("command").into_iter().for_each(|command| command.set_value(program.into()));
            }
            (Some(_), _) => {}
            (None, Scope::Team) => {
                let line = hook.portable_line();
                groups.append(json!({ "hooks": [{ "type": "command", "command": line, "timeout": TIMEOUT }] }));
            }
            // With `args` no shell reads the path, so it needs no quoting on any system.
            (None, Scope::Personal(program)) => {
                let name = hook.name();
                groups.append(json!({
                    "hooks": [{ "type": "command", "command": program, "args": ["hook", name], "timeout": TIMEOUT }]
                }));
            }
        }
        if self.has(hook) {
            Ok(())
        } else if groups.elements().iter().flat_map(handlers).any(|handler| ours(&handler).is_some()) {
            Err(refusal(format!("«hooks» o «{event}» está repetida, y solo cuenta la última."), fix))
        } else {
            Err(Problem::new("Este programa no se llama camino.").cure("Devuélvele su nombre y repite."))
        }
    }

    /// Whatever this leaves empty goes too.
    pub fn remove_ours(&self) {
        let Some(property) = self.tree.object_value().and_then(|root| root.get("hooks")) else { return };
        let Some(events) = property.object_value() else { return };
        let mut emptied = false;
        for event in events.properties() {
            let Some(groups) = event.array_value() else { continue };
            for group in groups.elements() {
                let (own, others): (Vec<_>, Vec<_>) = handlers(&group).into_iter().partition(|h| ours(h).is_some());
                if own.is_empty() || !others.is_empty() {
                    own.into_iter().for_each(CstNode::remove);
                } else if groups.elements().len() > 1 {
                    group.remove();
                } else {
                    event.clone().remove();
                    emptied = events.properties().is_empty();
                }
            }
        }
        if emptied {
            property.remove();
        }
    }

    /// Whether there was anything to save.
    pub fn save(&self) -> Result<bool> {
        let text = self.tree.to_string();
        if text == self.original {
            return Ok(false);
        } else if self.original.starts_with(OUR_OPENING) && text == format!("{{\n{SCHEMA}") && !self.path.is_symlink() {
            fs::remove_file(&self.path).trying("borrar", &self.path)?;
        } else {
            file::write_atomic(&self.path, [self.bom, &text].concat().as_bytes())?;
        }
        Ok(true)
    }

    /// As the client reads it.
    fn json(&self) -> Value {
        serde_json::from_str(&self.tree.to_string()).unwrap_or_default()
    }
}

fn handlers(group: &CstNode) -> Vec<CstNode> {
    group.as_object().and_then(|group| group.array_value("hooks")).map(|list| list.elements()).unwrap_or_default()
}

fn ours(handler: &CstNode) -> Option<Hook> {
    Hook::of_handler(&serde_json::from_str(&handler.to_string()).ok()?)
}
