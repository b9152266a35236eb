//! The wording by which Claude Code frames what it adds to a request: how to read it and, for the
//! built-in session, how to write it. A client with other wording changes this file, and
//! `DEL_CLIENTE` in `practica.py`.

use std::path::Path;

use super::request::{Kind, Layer, Part};

const OPEN: &str = "<system-reminder>";
const CLOSE: &str = "</system-reminder>";
const FILE_HEAD: &str = "Contents of ";
const NOTE_HEAD: &str = "Note: ";
const CHANGED: &str = " changed on disk";
const AGENTS_HEAD: &str = "Available agent types";
const SKILLS_HEAD: &str = "The following skills";
const SUMMARY_HEAD: &str = "This session is being continued";

/// Paragraphs that open a part of their own.
const HEADS: [(&str, Layer, Kind); 7] = [
    ("# Environment", Layer::System, Kind::Environment),
    ("Today's date is", Layer::System, Kind::Environment),
    ("The following deferred tools", Layer::System, Kind::DeferredTools),
    ("# MCP Server Instructions", Layer::System, Kind::McpInstructions),
    (AGENTS_HEAD, Layer::Project, Kind::AgentList),
    (SKILLS_HEAD, Layer::Project, Kind::SkillList),
    ("SessionStart", Layer::Project, Kind::HookOutput),
];

/// A text block of a `user` message.
pub(super) fn user_turn(text: &str) -> Vec<Part> {
    let conversation = |kind, name: &str| vec![Part::new(Layer::Conversation, kind, name, text)];
    if let Some(inner) = text.trim().strip_prefix(OPEN).and_then(|rest| rest.strip_suffix(CLOSE)) {
        system_turn(inner.trim())
    } else if let Some((_, rest)) = text.split_once("<command-name>").filter(|_| text.starts_with("<command-")) {
        conversation(Kind::Command, rest.split('<').next().unwrap_or(""))
    } else if text.starts_with("<local-command-") || text.starts_with("## Context Usage") {
        conversation(Kind::Command, "")
    } else if is_summary(text) {
        conversation(Kind::Summary, "")
    } else {
        conversation(Kind::User, "")
    }
}

/// Text that the client added, which may join several things.
pub(super) fn system_turn(text: &str) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    // The files loaded at start come under a preface; one loaded on demand comes alone.
    let file_layer = if text.starts_with(FILE_HEAD) { Layer::Conversation } else { Layer::Project };
    for paragraph in text.split("\n\n") {
        let in_file = parts.last().is_some_and(|part| part.kind == Kind::Instructions);
        if let Some(path) = file_named_by(paragraph) {
            parts.push(Part::new(file_layer, Kind::Instructions, path, ""));
        } else if let Some(part) = opened_by(paragraph).filter(|_| !in_file) {
            parts.push(part);
        } else if let Some(part) = parts.last_mut() {
            part.text += if part.text.is_empty() { "" } else { "\n\n" };
            part.text += paragraph;
        } else {
            parts.push(Part::new(Layer::Conversation, Kind::Reminder, "", paragraph));
        }
    }
    if let [preface, file, ..] = &mut parts[..]
        && (preface.kind, file.kind) == (Kind::Reminder, Kind::Instructions)
    {
        preface.layer = Layer::Project;
    }
    parts
        .iter_mut()
        .filter(|part| part.kind == Kind::Instructions)
        .for_each(|file| file.text = file.text.trim().to_owned());
    parts
}

fn file_named_by(paragraph: &str) -> Option<&str> {
    let head = paragraph.trim_start().strip_prefix(FILE_HEAD)?.strip_suffix(':').filter(|head| !head.contains('\n'))?;
    let path = head.strip_suffix(')').and_then(|head| head.rsplit_once(" (")).map_or(head, |(path, _)| path);
    Path::new(path).has_root().then_some(path)
}

fn opened_by(paragraph: &str) -> Option<Part> {
    let first_line = paragraph.lines().next()?;
    if let Some((path, _)) = first_line.strip_prefix(NOTE_HEAD).and_then(|rest| rest.split_once(CHANGED)) {
        return Some(Part::new(Layer::Conversation, Kind::ChangeNote, path, paragraph));
    }
    let is_hook = || [" hook success", " hook additional context"].iter().any(|words| first_line.contains(words));
    let head = HEADS.iter().find(|(head, ..)| paragraph.starts_with(head)).map(|&(_, layer, kind)| (layer, kind));
    let (layer, kind) = head.or_else(|| is_hook().then_some((Layer::Conversation, Kind::HookOutput)))?;
    let name = if kind == Kind::HookOutput { first_line.split([' ', ':']).next().unwrap_or("") } else { "" };
    Some(Part::new(layer, kind, name, paragraph))
}

/// The block of files loaded at start, from their paths and texts.
pub(super) fn write_project<'a>(files: impl Iterator<Item = (&'a Path, &'a str)>) -> String {
    let files: String = files.map(|(path, text)| format!("\n\n{}", write_file(path, text))).collect();
    write_reminder(&format!("Sigue estas instrucciones.{files}"))
}

pub(super) fn write_on_demand(path: &Path, text: &str) -> String {
    write_reminder(&write_file(path, text))
}

/// The list of subagents, from a line about each. `None` if there are none.
pub(super) fn write_agents(entries: &[&str]) -> Option<String> {
    (!entries.is_empty()).then(|| write_reminder(&format!("{AGENTS_HEAD}:\n{}", entries.join("\n"))))
}

/// The same, of skills and commands.
pub(super) fn write_skills(entries: &[&str]) -> Option<String> {
    (!entries.is_empty()).then(|| write_reminder(&format!("{SKILLS_HEAD} are available:\n\n{}", entries.join("\n"))))
}

/// The body of a skill, which goes as the user's own words.
pub(super) fn write_call(name: &str, body: &str) -> String {
    format!("Cuerpo de /{name}:\n\n{}", body.trim())
}

fn write_file(path: &Path, text: &str) -> String {
    format!("{FILE_HEAD}{}:\n\n{}", path.display(), text.trim())
}

pub(super) fn write_reminder(text: &str) -> String {
    format!("{OPEN}\n{text}\n{CLOSE}")
}

pub(super) fn write_change_note(path: &Path, numbered_lines: &str) -> String {
    write_reminder(&format!(
        "{NOTE_HEAD}{}{CHANGED}. Estas son las líneas que cambiaron y las de alrededor:\n{numbered_lines}",
        path.display()
    ))
}

pub(super) fn write_command(name: &str) -> String {
    format!("<command-name>{name}</command-name>")
}

pub(super) fn has_reminder(text: &str) -> bool {
    text.contains(OPEN)
}

pub(super) fn is_summary(text: &str) -> bool {
    text.starts_with(SUMMARY_HEAD)
}

pub(super) fn write_summary(summary: &str) -> String {
    format!("{SUMMARY_HEAD}.\n\n{summary}")
}

/// What marks a request for a summary of the conversation.
pub(super) const COMPACTION_MARK: &str = "Respond with TEXT ONLY. Do NOT call any tools";

/// A block of the system prompt that names the client. It changes with each conversation, and the API drops it.
pub(super) fn is_attribution(text: &str) -> bool {
    text.starts_with("x-anthropic-billing-header:")
}

/// `text` without the instruction files that `is_foreign` picks; `None` if it has none of them.
pub(super) fn without_files(text: &str, is_foreign: &dyn Fn(&Path) -> bool) -> Option<String> {
    if !text.contains(FILE_HEAD) {
        return None;
    }
    let body = text.trim_end().strip_suffix(CLOSE);
    let (mut dropping, mut dropped) = (false, false);
    let kept = body.unwrap_or(text).split("\n\n").filter(|paragraph| {
        let last_line = paragraph.lines().next_back().unwrap_or("");
        dropping = file_named_by(last_line).map_or(dropping, |path| is_foreign(Path::new(path)));
        dropped |= dropping;
        !dropping
    });
    let kept = kept.collect::<Vec<_>>().join("\n\n");
    dropped.then(|| if kept.contains(OPEN) { format!("{kept}\n{CLOSE}") } else { format!("{kept}\n(omitido)") })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shape(parts: &[Part]) -> Vec<(Layer, Kind, &str)> {
        parts.iter().map(|part| (part.layer, part.kind, part.name.as_str())).collect()
    }

    #[test]
    fn files_loaded_at_start_are_the_project_layer() {
        let parts = user_turn(
            "<system-reminder>\nPreface.\n\nContents of /a (b)/CLAUDE.md (why, and how):\n\nuno\n\n# Environment\n\ndos\n\nContents of /c.md (why):\n\ntres\n</system-reminder>",
        );
        let expected = [
            (Layer::Project, Kind::Reminder, ""),
            (Layer::Project, Kind::Instructions, "/a (b)/CLAUDE.md"),
            (Layer::Project, Kind::Instructions, "/c.md"),
        ];
        assert_eq!(shape(&parts), expected);
        assert_eq!(parts[1].text, "uno\n\n# Environment\n\ndos");
    }

    #[test]
    fn a_file_loaded_on_demand_is_conversation() {
        let parts = user_turn(&write_on_demand(Path::new("/api/CLAUDE.md"), "uno\n"));
        assert_eq!(parts, [Part::new(Layer::Conversation, Kind::Instructions, "/api/CLAUDE.md", "uno")]);
    }

    #[test]
    fn a_system_turn_is_split_by_its_heads() {
        let parts = system_turn(
            "SessionStart:startup hook success: a\n\nb\n\n# Environment\nc\n\nThe following skills are:\n\n- d\n\nNote: /e f.md changed on disk since.\n1\tg",
        );
        let expected = [
            (Layer::Project, Kind::HookOutput, "SessionStart"),
            (Layer::System, Kind::Environment, ""),
            (Layer::Project, Kind::SkillList, ""),
            (Layer::Conversation, Kind::ChangeNote, "/e f.md"),
        ];
        assert_eq!(shape(&parts), expected);
    }
}
