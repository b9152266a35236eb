//! The shapes that the client demands of settings. Each was found by giving it a value of another shape.

use serde_json::Value;

use super::json;

/// A malformed hook of any other event is dropped alone.
pub const GUARD_EVENTS: [&str; 2] = ["PreToolUse", "PermissionRequest"];

/// A value of the wrong shape. It never quotes the value, which may be a secret.
pub struct Flaw {
    /// The keys and indices that lead to it.
    pub steps: Vec<String>,
    /// What it should be, to complete "tiene que ser".
    pub wanted: String,
}

impl Flaw {
    fn new(steps: &[&str], wanted: &str) -> Self {
        Self { steps: steps.iter().map(|step| (*step).to_owned()).collect(), wanted: wanted.to_owned() }
    }

    /// As in `hooks.PreToolUse[0].matcher`.
    pub fn subject(&self) -> String {
        let step = |step: &String| if step.parse::<usize>().is_ok() { format!("[{step}]") } else { format!(".{step}") };
        self.steps.iter().map(step).collect::<String>().trim_start_matches('.').to_owned()
    }
}

/// Keys separated by spaces, what their values must meet, and that in words.
type Shape = (&'static str, fn(&Value) -> bool, &'static str);

const BOOLEAN: &str = "true o false, sin comillas";
const TEXT: &str = "un texto entre comillas";
const OBJECT: &str = "un objeto entre llaves";
const TEXTS: &str = "una lista de textos entre corchetes";
const HOOK_LIST: &str = r#"una lista como [{"type": "command", "command": "…"}]"#;
const GROUP_LIST: &str = r#"una lista como [{"matcher": "…", "hooks": […]}]"#;

const SETTINGS: [Shape; 11] = [
    (
        "agentPushNotifEnabled alwaysThinkingEnabled autoCompactEnabled autoMemoryEnabled autoScrollEnabled \
         awaySummaryEnabled axScreenReader channelsEnabled disableAgentView disableAllHooks disableArtifact \
         disableBundledSkills disableClaudeAiConnectors disableRemoteControl disableSkillShellExecution \
         disableWorkflows emojiCompletionEnabled enableAllProjectMcpServers enableArtifact enableWorkflows fastMode \
         fastModePerSessionOptIn fileCheckpointingEnabled includeGitInstructions inputNeededNotifEnabled \
         prefersReducedMotion promptSuggestionEnabled remoteControlAtStartup respectGitignore respondToBashCommands \
         showClearContextOnPlanAccept showThinkingSummaries showTurnDuration skipAutoPermissionPrompt \
         skipDangerousModePermissionPrompt skipWebFetchPreflight spinnerTipsEnabled switchModelsOnFlag \
         syncClaudeAiSkills syntaxHighlightingDisabled terminalProgressBarEnabled terminalTitleFromRename \
         useAutoModeDuringPlan verbose voiceEnabled includeCoAuthoredBy sandbox.enabled",
        Value::is_boolean,
        BOOLEAN,
    ),
    (
        "advisorModel agent autoMemoryDirectory autoUpdatesChannel defaultShell language minimumVersion model \
         outputStyle plansDirectory prUrlTemplate tui attribution.commit attribution.pr",
        Value::is_string,
        TEXT,
    ),
    (
        "attribution autoMode enabledPlugins env fileSuggestion modelOverrides permissions pluginConfigs sandbox \
         skillOverrides spinnerVerbs voice worktree",
        Value::is_object,
        OBJECT,
    ),
    (
        "allowedHttpHookUrls claudeMdExcludes companyAnnouncements disabledMcpjsonServers enabledMcpjsonServers \
         httpHookAllowedEnvVars permissions.additionalDirectories",
        |list| list.as_array().is_some_and(|items| items.iter().all(Value::is_string)),
        TEXTS,
    ),
    ("permissions.allow permissions.ask permissions.deny", Value::is_array, TEXTS),
    (
        "permissions.defaultMode",
        |mode| is_one_of(mode, "default manual acceptEdits plan auto dontAsk bypassPermissions"),
        "default, acceptEdits, plan, auto, dontAsk o bypassPermissions",
    ),
    (
        "cleanupPeriodDays skillListingMaxDescChars",
        |number| number.as_u64().is_some_and(|number| number > 0),
        "un entero mayor que 0",
    ),
    (
        "skillListingBudgetFraction",
        |share| share.as_f64().is_some_and(|share| share > 0.0 && share <= 1.0),
        "un número mayor que 0 y no mayor que 1",
    ),
    (
        "skillOverrides",
        |states| json::members(states).all(|(_, state)| is_one_of(state, "on off name-only user-invocable-only")),
        "un objeto con los valores on, off, name-only o user-invocable-only",
    ),
    (
        "enabledPlugins",
        |plugins| json::members(plugins).all(|(_, state)| state.is_boolean() || state.is_array()),
        "un objeto con los valores true o false",
    ),
    (
        "statusLine",
        |line| line["type"] == "command" && line["command"].is_string(),
        r#"como {"type": "command", "command": "…"}"#,
    ),
];

const HOOK: [Shape; 3] = [
    ("timeout", |seconds| seconds.as_f64().is_some_and(|seconds| seconds > 0.0), "un número mayor que 0, sin comillas"),
    ("async once", Value::is_boolean, BOOLEAN),
    ("if statusMessage", Value::is_string, TEXT),
];

/// Each type of hook, and the text that it cannot lack.
const HOOK_TYPES: [(&str, &str); 5] =
    [("command", "command"), ("prompt", "prompt"), ("agent", "prompt"), ("http", "url"), ("mcp_tool", "tool")];

/// What makes the client ignore a whole settings file.
pub fn of_settings(settings: &Value) -> Vec<Flaw> {
    if !settings.is_object() {
        return vec![Flaw::new(&[], OBJECT)];
    }
    let mut flaws: Vec<Flaw> = misfits(&SETTINGS, settings, &[]).collect();
    if settings["hooks"].as_array().is_some_and(|list| !list.is_empty()) {
        flaws.push(Flaw::new(&["hooks"], "un objeto con una clave por evento"));
    }
    for event in GUARD_EVENTS {
        if settings[event].as_array().is_some_and(|list| !list.is_empty()) {
            flaws.push(Flaw::new(&[event], "una clave dentro de «hooks»"));
        }
        flaws.extend(hooks_of(event, &settings["hooks"][event]).into_iter().filter_map(Result::err));
    }
    flaws
}

/// A well-formed hook.
pub struct Hook<'a> {
    pub matcher: &'a str,
    pub fields: &'a Value,
    /// The index of its group among those of the event.
    pub group: usize,
}

/// The hooks under an event, and what is malformed there.
pub fn hooks_of<'a>(event: &str, groups: &'a Value) -> Vec<Result<Hook<'a>, Flaw>> {
    if !groups.is_array() && !groups.is_null() {
        return vec![Err(Flaw::new(&["hooks", event], GROUP_LIST))];
    }
    let mut found = Vec::new();
    for (group, entry) in groups.as_array().into_iter().flatten().enumerate() {
        let index = group.to_string();
        match (entry.get("matcher").map_or(Some(""), Value::as_str), entry["hooks"].as_array()) {
            (None, _) => {
                found.push(Err(Flaw::new(&["hooks", event, &index, "matcher"], r#"un texto como "Edit|Write""#)))
            }
            (_, None) => found.push(Err(Flaw::new(&["hooks", event, &index, "hooks"], HOOK_LIST))),
            (Some(matcher), Some(hooks)) => found.extend(hooks.iter().enumerate().map(|(position, fields)| {
                let flaw = of_hook(fields, &["hooks", event, &index, "hooks", &position.to_string()]);
                flaw.map_or(Ok(Hook { matcher, fields, group }), Err)
            })),
        }
    }
    found
}

fn of_hook(hook: &Value, steps: &[&str]) -> Option<Flaw> {
    match HOOK_TYPES.iter().find(|(kind, _)| hook["type"] == *kind) {
        None => Some(Flaw::new(&[steps, &["type"]].concat(), "command, prompt, agent, http o mcp_tool")),
        Some((_, needed)) if !hook[needed].is_string() => Some(Flaw::new(&[steps, &[needed]].concat(), TEXT)),
        Some(_) => misfits(&HOOK, hook, steps).next(),
    }
}

fn misfits<'a>(shapes: &'a [Shape], object: &'a Value, above: &'a [&'a str]) -> impl Iterator<Item = Flaw> + 'a {
    shapes.iter().flat_map(move |(keys, fits, wanted)| {
        keys.split(' ').filter_map(move |key| {
            let value = key.split('.').try_fold(object, |value, step| value.get(step))?;
            (!fits(value)).then(|| Flaw::new(&above.iter().copied().chain(key.split('.')).collect::<Vec<_>>(), wanted))
        })
    })
}

fn is_one_of(value: &Value, choices: &str) -> bool {
    choices.split(' ').any(|choice| value == choice)
}
