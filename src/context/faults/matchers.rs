//! The `matcher` of a hook: a list of exact names or, if it has any other sign, a regular expression.

use regex::Regex;

use super::lookalike;
use crate::context::json::JsonFile;
use crate::context::shapes::Hook;
use crate::context::{Code, Inventory};

const TOOL_EVENTS: [&str; 5] =
    ["PreToolUse", "PostToolUse", "PostToolUseFailure", "PermissionRequest", "PermissionDenied"];
/// Enough to recognise a slip. A name that resembles none of them may be a newer tool.
const TOOLS: &str =
    "Agent Bash Edit Glob Grep LSP Monitor NotebookEdit PowerShell Read Skill Task TodoWrite WebFetch WebSearch Write";
const SOURCES: &str = "startup resume clear compact fork";

pub fn fires(matcher: &str, value: &str) -> bool {
    match names(matcher) {
        _ if ["", "*"].contains(&matcher) => true,
        Some(names) => names.contains(&value),
        None => Regex::new(matcher).is_ok_and(|pattern| pattern.is_match(value)),
    }
}

/// Warns of each part that can match nothing, and returns whether some part can.
pub fn check(file: &JsonFile, event: &str, hook: &Hook, inventory: &mut Inventory) -> bool {
    let known = if TOOL_EVENTS.contains(&event) {
        TOOLS
    } else if event == "SessionStart" {
        SOURCES
    } else {
        return true;
    };
    let parts = names(hook.matcher).unwrap_or_else(|| vec![hook.matcher]);
    let slips: Vec<_> = parts.iter().filter_map(|part| Some((part, cure(part, known)?))).collect();
    for (part, cure) in &slips {
        let place = file.at(&["hooks", event, &hook.group.to_string(), "matcher"]);
        inventory.warn(
            Code::DeadMatcher,
            place,
            format!("El matcher «{part}» no coincide con nada, y no dispara este hook de {event}."),
            cure,
        );
    }
    slips.len() < parts.len()
}

fn cure(part: &str, known: &str) -> Option<String> {
    let is_known = |name: &str| known.split(' ').any(|known| known == name);
    let cut_short = || known.split(' ').find(|name| part.len() > 2 && !is_known(part) && name.starts_with(part));
    if let Some(meant) = lookalike(part, known).or_else(cut_short) {
        return Some(format!("Escribe «{meant}»."));
    }
    if part.starts_with("mcp__") && names(part).is_some() && part.matches("__").count() == 1 {
        return Some(format!("Para todas las herramientas de ese servidor, escribe «{part}__.*»."));
    }
    // `Bash(git *)` is a permission rule, but `Task(Create|Update)` is a good expression.
    let (tool, rest) = part.split_once('(').filter(|(tool, _)| is_known(tool))?;
    let is_expression = rest.contains('|') || known.split(' ').any(|name| fires(part, name));
    (!is_expression).then(|| format!("Deja solo «{tool}», y pon la condición en el campo «if» del hook."))
}

fn names(matcher: &str) -> Option<Vec<&str>> {
    let is_list = matcher.chars().all(|c| c.is_ascii_alphanumeric() || "_-, |".contains(c));
    is_list.then(|| matcher.split(['|', ',']).map(str::trim).collect())
}
