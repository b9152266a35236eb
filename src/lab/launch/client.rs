//! Setting up Claude Code to open at its prompt, and to see nothing above the stage.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

use super::{CLIENT, Plan, STATUS_COMMAND, write};
use crate::lab::Stage;
use crate::source::path::slashed;
use crate::source::{Result, file};

/// What the client would load from a folder above its own.
const INSTRUCTIONS: [&str; 4] = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", ".claude"];

/// Writes the settings that outrank the exercise's own.
pub(super) fn prepare(plan: &Plan, pins: &[(&str, String)], path: &Path) -> Result<()> {
    let (stage, config) = (&plan.stage, &plan.stage.place.config);
    let project = stage.place.ceiling.as_ref().unwrap_or(&stage.place.folder);
    let mut settings = blinkers(stage, project);
    // An Agent SDK starts a client of its own, which reads only the usual files, and may be told to skip the user's.
    // A second `--settings` replaces ours.
    let misses_ours = plan.words[0] != CLIENT || plan.words.iter().any(|word| word.starts_with("--settings"));
    for (folder, is_needed) in [(config, misses_ours), (&project.join(".claude"), plan.needs("claude-agent-sdk"))] {
        if is_needed && !settings.is_empty() {
            amend(&folder.join("settings.json"), |file| file.extend(settings.clone()))?;
        }
    }
    if plan.exercise.is_some() && !project.join(".git").exists() {
        // The search for skills and subagents ends at a repository, and git's own state stays out of the request.
        write(&project.join(".git/HEAD"), "ref: refs/heads/main\n")?;
        write(&project.join(".git/objects/info/packs"), "")?;
        let _ = std::fs::create_dir_all(project.join(".git/refs/heads"));
    }
    if plan.trusted {
        amend(&config.join(".claude.json"), |state| {
            let projects = state.entry("projects").or_insert(json!({}));
            for folder in [project, &stage.place.folder].map(|folder| slashed(folder)) {
                if projects.is_object() && (projects[&folder].is_object() || projects[&folder].is_null()) {
                    projects[&folder]["hasTrustDialogAccepted"] = json!(true);
                }
            }
        })?;
        settings.insert("enableAllProjectMcpServers".into(), json!(true));
    }
    // On a terminal it would start in auto mode, which needs the real server.
    let own = [
        config.join("settings.json"),
        project.join(".claude/settings.json"),
        project.join(".claude/settings.local.json"),
    ];
    if !own.iter().filter_map(|path| read(path)).any(|own| Value::Object(own)["permissions"]["defaultMode"].is_string())
    {
        settings.insert("permissions".into(), json!({"defaultMode": "default"}));
    }
    settings.insert("disableAutoMode".into(), json!("disable"));
    if plan.interactive {
        // With no path to quote, `sh` and PowerShell read it alike; and PowerShell's `cat` would garble accents.
        let command = format!("camino {STATUS_COMMAND}");
        settings.insert("statusLine".into(), json!({"type": "command", "command": command, "refreshInterval": 1}));
    }
    let pins = pins.iter().filter(|(_, value)| !value.starts_with("camino-"));
    settings.insert("env".into(), pins.map(|(name, value)| (name.to_string(), json!(value))).collect());
    write(path, &Value::Object(settings).to_string())
}

/// The settings that hide the instructions and MCP servers of the folders above the project, if they have any.
fn blinkers(stage: &Stage, project: &Path) -> Map<String, Value> {
    let above = || project.ancestors().skip(1);
    let found = above().flat_map(|folder| INSTRUCTIONS.map(|name| folder.join(name))).filter(|path| path.exists());
    let patterns = found.flat_map(|path| {
        // Any character that means something in a pattern is matched by `?`.
        let pattern = slashed(&path).replace(['[', ']', '{', '}', '(', ')', '*', '!', '+', '@'], "?");
        match path.is_dir() {
            true => ["CLAUDE.md", "AGENTS.md", "rules/**"].map(|name| format!("{pattern}/{name}")).to_vec(),
            false => vec![pattern],
        }
    });
    let servers = |folder: &Path| {
        let servers = read(&folder.join(".mcp.json")).and_then(|file| file.get("mcpServers")?.as_object().cloned());
        servers.unwrap_or_default().into_iter().map(|(name, _)| name)
    };
    let own: Vec<String> = servers(project).chain(servers(&stage.place.folder)).collect();
    let foreign = above().flat_map(servers).filter(|name| !own.contains(name));
    let lists = [("claudeMdExcludes", patterns.collect::<Vec<_>>()), ("disabledMcpjsonServers", foreign.collect())];
    lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(key, list)| (key.to_owned(), json!(list))).collect()
}

/// A folder with a `claude` that is the student's client with our settings, for the scripts that call it.
#[cfg(unix)]
pub(super) fn shim(scratch: &Path, client: Option<&Path>, settings: &Path) -> Result<PathBuf> {
    let (folder, missing) = (scratch.join("bin"), "sh -c 'echo No se encuentra Claude Code. >&2; exit 127'");
    let line = client.and_then(|client| shlex::try_join([client.to_str()?, "--settings", settings.to_str()?]).ok());
    script(&folder, line.as_deref().unwrap_or(missing)).map(|()| folder)
}

/// Puts in `folder` a `claude` that runs `line` with its arguments.
#[cfg(unix)]
pub(super) fn script(folder: &Path, line: &str) -> Result<()> {
    use std::os::unix::fs::PermissionsExt;

    use crate::source::IoContext;

    write(&folder.join(CLIENT), &format!("#!/bin/sh\nexec {line} \"$@\"\n"))?;
    std::fs::set_permissions(folder.join(CLIENT), PermissionsExt::from_mode(0o700)).trying("escribir", folder)
}

#[cfg(not(unix))]
pub(super) fn script(folder: &Path, line: &str) -> Result<()> {
    write(&folder.join(format!("{CLIENT}.cmd")), &format!("@{line} %*\r\n"))
}

/// The client's own folder, since a batch file would mangle arguments such as a JSON schema.
#[cfg(not(unix))]
pub(super) fn shim(scratch: &Path, client: Option<&Path>, _settings: &Path) -> Result<PathBuf> {
    Ok(client.and_then(Path::parent).unwrap_or(scratch).to_owned())
}

pub(super) fn read(path: &Path) -> Option<Map<String, Value>> {
    serde_json::from_str(&file::read_text(path, file::UTF_8).ok()?).ok()
}

/// Changes a JSON file and keeps the rest of it. One that is not valid is the student's to repair.
fn amend(path: &Path, change: impl FnOnce(&mut Map<String, Value>)) -> Result<()> {
    let Some(before) = read(path).or_else(|| (!path.exists()).then(Map::new)) else { return Ok(()) };
    let mut after = before.clone();
    change(&mut after);
    if after == before { Ok(()) } else { file::write_json(path, &after) }
}
