//! The hooks that settings declare. They are never run, so what they print is not measured.

use std::collections::HashSet;
use std::path::Path;

use super::settings::Layer;
use super::shapes::{self, Hook};
use super::{Code, Inventory, Item, Kind, Load, Walk, faults, json};

const EVENTS: &str = "ConfigChange CwdChanged DirectoryAdded Elicitation ElicitationResult FileChanged \
    InstructionsLoaded MessageDisplay Notification PermissionDenied PermissionRequest PostCompact PostToolBatch \
    PostToolUse PostToolUseFailure PreCompact PreToolUse SessionEnd SessionStart Setup Stop StopFailure SubagentStart \
    SubagentStop TaskCompleted TaskCreated TeammateIdle UserPromptExpansion UserPromptSubmit WorktreeCreate \
    WorktreeRemove";
/// Whatever these print goes into the context.
const SPEAKING: [&str; 3] = ["SessionStart", "UserPromptSubmit", "UserPromptExpansion"];

pub fn gather(walk: &Walk, inventory: &mut Inventory) {
    let mut seen = HashSet::new();
    for layer in &walk.settings.0 {
        check_placement(layer, inventory);
        for (event, groups) in json::members(&layer.file.json["hooks"]) {
            let is_known = check_event(layer, event, inventory);
            for hook in shapes::hooks_of(event, groups) {
                let hook = match hook {
                    Ok(hook) => hook,
                    Err(flaw) => {
                        if is_known && !shapes::GUARD_EVENTS.contains(&event.as_str()) {
                            let message = format!("Este hook de {event} está mal formado y no se ejecuta.");
                            let cure = format!("«{}» tiene que ser {}.", flaw.subject(), flaw.wanted);
                            inventory.warn(Code::IgnoredHook, layer.file.at(&flaw.steps), message, cure);
                        }
                        let item = Item::new(&layer.file.path, Kind::Hook, Load::Never, "está mal formado");
                        inventory.items.push(Item { name: event.clone(), ..item });
                        continue;
                    }
                };
                let item = item(walk, &layer.file.path, event, &hook);
                let can_match = faults::matchers::check(&layer.file, event, &hook, inventory);
                inventory.items.push(if !layer.flaws.is_empty() {
                    item.never("Claude Code ignora su fichero de ajustes")
                } else if !is_known {
                    item.never("ese evento no existe")
                } else if walk.settings.is_on("/disableAllHooks") {
                    item.never("disableAllHooks apaga los hooks")
                } else if !can_match {
                    item.never("su matcher no coincide con nada")
                } else if !seen.insert((
                    event,
                    if item.load == Load::Start { "" } else { hook.matcher },
                    hook.fields.to_string(),
                )) {
                    item.never("repite otro hook, y se ejecuta una sola vez")
                } else {
                    item
                });
            }
        }
    }
}

fn item(walk: &Walk, path: &Path, event: &str, hook: &Hook) -> Item {
    let command = hook.fields["command"].as_str().into_iter().chain(json::texts(&hook.fields["args"]));
    let command = command.collect::<Vec<_>>().join(" ");
    let speaks = SPEAKING.contains(&event);
    let is_at_start = event == "SessionStart" && faults::matchers::fires(hook.matcher, "startup");
    let load = if is_at_start { Load::Start } else { Load::OnUse };
    let mut reason = if speaks { "su salida entra en el contexto" } else { "se ejecuta fuera" }.to_owned();
    if let Some(script) = script(&command) {
        let verb = if walk.place.folder.join(&script).exists() { "usa" } else { "falta" };
        reason += &format!("; {verb} {script}");
    }
    let name = if ["", "*"].contains(&hook.matcher) { event.to_owned() } else { format!("{event} ({})", hook.matcher) };
    Item {
        name,
        isolated: !speaks,
        text: None,
        body: None,
        handler: hook.fields.clone(),
        ..Item::new(path, Kind::Hook, load, reason)
    }
}

/// The script in the project's `.claude/hooks` that a command runs.
fn script(command: &str) -> Option<String> {
    let words = shlex::split(command)?;
    let paths = words.iter().take(2).map(|word| {
        ["$CLAUDE_PROJECT_DIR/", "${CLAUDE_PROJECT_DIR}/", "./"]
            .iter()
            .find_map(|root| word.strip_prefix(root))
            .unwrap_or(word)
    });
    paths.map(String::from).find(|path| path.starts_with(".claude/hooks/"))
}

fn check_event(layer: &Layer, event: &str, inventory: &mut Inventory) -> bool {
    let known = EVENTS.split(' ').any(|known| known == event);
    if !known && !event.starts_with(['/', '_', '$']) {
        let cure = match faults::lookalike(event, EVENTS) {
            Some(meant) => format!("Escribe «{meant}»."),
            None => "Usa uno como PreToolUse, PostToolUse, SessionStart o Stop.".to_owned(),
        };
        let message = format!("El evento «{event}» no existe, así que sus hooks no se ejecutan.");
        inventory.warn(Code::IgnoredHook, layer.file.at(&["hooks", event]), message, cure);
    }
    known
}

fn check_placement(layer: &Layer, inventory: &mut Inventory) {
    let is_stray = |event: &&str| layer.file.json[event].is_array() && !shapes::GUARD_EVENTS.contains(event);
    for event in EVENTS.split(' ').filter(is_stray) {
        let message = format!("«{event}» está fuera de «hooks», así que no se ejecuta.");
        inventory.warn(Code::IgnoredHook, layer.file.at(&[event]), message, "Ponlo dentro de \"hooks\": {…}.");
    }
}
