//! An organisation's managed settings outrank ours, and could send the client to a real, paid server.

use std::path::Path;

use super::client::read;
use crate::source::{Problem, Result};

pub(super) const FOLDER: &str = if cfg!(windows) {
    r"C:\Program Files\ClaudeCode"
} else if cfg!(target_os = "macos") {
    "/Library/Application Support/ClaudeCode"
} else {
    "/etc/claude-code"
};

const KEYS: [&str; 3] = ["apiKeyHelper", "forceLoginMethod", "forceLoginGatewayUrl"];

fn reroutes(variable: &str) -> bool {
    let name = variable.to_uppercase();
    let provider = name.strip_prefix("CLAUDE_CODE_USE_").unwrap_or("");
    ["BEDROCK", "VERTEX", "FOUNDRY", "MANTLE", "ANTHROPIC_AWS"].contains(&provider)
        || ["_BASE_URL", "_API_KEY", "_AUTH_TOKEN", "_OAUTH_TOKEN", "_MANAGED_BY_HOST"]
            .iter()
            .any(|end| name.ends_with(end) && (name.starts_with("ANTHROPIC_") || name.starts_with("CLAUDE_CODE_")))
}

pub(super) fn refuse_overrides(folder: &Path) -> Result<()> {
    let pieces = std::fs::read_dir(folder.join("managed-settings.d")).into_iter().flatten().flatten();
    for path in pieces.map(|entry| entry.path()).chain([folder.join("managed-settings.json")]) {
        let Some(settings) = read(&path) else { continue };
        let variables = settings.get("env").and_then(|env| env.as_object()).into_iter().flatten();
        let mut variables = variables.filter(|(name, value)| reroutes(name) && *value != "").map(|(name, _)| name);
        if let Some(name) = variables.next().or(settings.keys().find(|key| KEYS.contains(&key.as_str()))) {
            return Err(Problem::new(format!(
                "Tu organización fija {name}, así que Claude Code podría hablar con un servidor real, y de pago."
            ))
            .cure("Usa el laboratorio en otro equipo o, en este, la sesión simulada: camino sesion")
            .in_file(path));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_settings_that_reroute_the_client_are_refused() {
        for (name, text, refused) in [
            ("managed-settings.json", r#"{"env": {"ANTHROPIC_BASE_URL": "https://example.com"}}"#, true),
            ("managed-settings.d/10.json", r#"{"env": {"CLAUDE_CODE_USE_BEDROCK": "1"}}"#, true),
            ("managed-settings.json", r#"{"apiKeyHelper": "x"}"#, true),
            ("managed-settings.json", r#"{"env": {"CLAUDE_CODE_USE_POWERSHELL_TOOL": "1"}, "model": "x"}"#, false),
        ] {
            let folder = tempfile::tempdir().unwrap();
            super::super::write(&folder.path().join(name), text).unwrap();
            assert_eq!(refuse_overrides(folder.path()).is_err(), refused, "{text}");
        }
    }
}
