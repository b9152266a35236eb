//! A run of the laboratory: the stand-in, and a program set up to talk to it and to nothing else of the student's.

mod client;
mod managed;

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use super::api::{Api, Server};
use super::player::Player;
use super::trace::Event;
use super::{Kit, Stage, reply};
use crate::course::{Course, Exercise};
use crate::process::{Ending, Finished};
use crate::source::{IoContext, Problem, Result, file};

/// The name by which a command line means the student's Claude Code.
pub const CLIENT: &str = "claude";
/// The hidden command that prints the client's status line, and the variable that names the file it prints.
pub const STATUS_COMMAND: &str = "linea-de-estado";
pub const STATUS_VARIABLE: &str = "CAMINO_ESTADO";
/// The exit status of a program ended by Ctrl-C.
pub const INTERRUPTED: u8 = 130;
/// A program that sends more is in a loop, unless its exercise sets another limit.
const MAX_REQUESTS: usize = 2000;
/// What the trace keeps of each stream of a program, from its end, in bytes.
const KEPT_OUTPUT: usize = 128 << 10;

/// All that a child inherits: what the system, a terminal and an interpreter need, and no credential or proxy.
const INHERITED: &str = "TERM TERM_PROGRAM COLORTERM NO_COLOR LANG LANGUAGE LC_ALL LC_CTYPE TZ USER LOGNAME SHELL \
    EDITOR VISUAL DISPLAY WAYLAND_DISPLAY PYTHONPATH NODE_PATH VIRTUAL_ENV SystemRoot SystemDrive windir ComSpec \
    PATHEXT ProgramFiles ProgramFiles(x86) ProgramData ProgramW6432 OS PROCESSOR_ARCHITECTURE USERNAME WT_SESSION \
    TMPDIR TEMP TMP CLAUDE_CODE_GIT_BASH_PATH";

/// A command with a clean environment, and `home` as its home folder.
pub fn sealed(program: impl AsRef<OsStr>, kit: &Kit, home: &Path) -> Command {
    let mut command = Command::new(program);
    let inherited = INHERITED.split_whitespace().filter_map(|name| Some((name, std::env::var_os(name)?)));
    command.env_clear().envs(inherited).env("PATH", kit.path(None)).env("HOME", home).env("USERPROFILE", home);
    if cfg!(windows) {
        command.env("APPDATA", home.join(r"AppData\Roaming")).env("LOCALAPPDATA", home.join(r"AppData\Local"));
    }
    command.envs(["PYTHONUTF8", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"].map(|name| (name, "1")));
    command
}

/// Whether a command line opens the client for a person to type in.
pub fn is_at_prompt(words: &[impl AsRef<str>]) -> bool {
    const FLAGS: [&str; 6] = ["-p", "--print", "-h", "--help", "-v", "--version"];
    const COMMANDS: [&str; 3] = ["mcp", "plugin", "auth"];
    let is_at = |at: usize, wanted: &[&str]| words.get(at).is_some_and(|word| wanted.contains(&word.as_ref()));
    is_at(0, &[CLIENT]) && !is_at(1, &COMMANDS) && !(1..words.len()).any(|at| is_at(at, &FLAGS))
}

/// A folder whose `claude` opens the laboratory, for a shell in which a student types.
pub fn detour(kit: &Kit, command: &mut Command) -> Result<Option<TempDir>> {
    // With no client to keep the student from, the laboratory would take the detour for it.
    let Some(real) = kit.client().ok().or_else(|| (kit.client != Path::new(CLIENT)).then(|| kit.client.clone())) else {
        return Ok(None);
    };
    let folder = file::temporary_folder()?;
    client::script(folder.path(), &format!("camino laboratorio -- {CLIENT}"))?;
    command.env("PATH", kit.path(Some(folder.path()))).env("CAMINO_CLIENTE", real);
    Ok(Some(folder))
}

pub struct Plan<'a> {
    pub stage: Stage,
    pub kit: &'a Kit,
    pub exercise: Option<(&'a Course, &'a Exercise)>,
    /// The program and its arguments.
    pub words: Vec<String>,
    pub variables: Vec<(String, String)>,
    /// Fixture values come from it.
    pub seed: u32,
    /// This store scaffolded the folder, so the client need not ask whether to trust it.
    pub trusted: bool,
    /// The client is on a terminal, where a person ends it.
    pub interactive: bool,
}

impl Plan<'_> {
    fn needs(&self, package: &str) -> bool {
        self.exercise.is_some_and(|(_, exercise)| exercise.needs.packages.contains_key(package))
    }
}

pub struct Run {
    pub id: String,
    server: Server,
    scratch: TempDir,
}

impl Run {
    /// Starts the stand-in, and returns the command to run against it.
    pub fn start(plan: &Plan) -> Result<(Self, Command)> {
        let Plan { stage, kit, words, .. } = plan;
        let is_client = words[0] == CLIENT;
        let client = if is_client { Some(kit.client()?) } else { kit.client().ok() };
        if client.is_some() {
            managed::refuse_overrides(Path::new(managed::FOLDER))?;
        }
        let described = json!({"command": words, "seed": plan.seed, "folder": stage.place.ceiling});
        let player = plan.exercise.map(|(course, exercise)| Player::of(course, exercise, kit, &described));
        let limit = plan.exercise.and_then(|(_, exercise)| exercise.plan.request_limit).filter(|_| !plan.interactive);
        let id = reply::new_id("run");
        let api = Api::new(stage.clone(), player.transpose()?.unwrap_or_default(), &id, limit.unwrap_or(MAX_REQUESTS));
        let run = Self { id, server: Server::start(api)?, scratch: file::temporary_folder()? };

        let pins = run.pins(plan);
        let settings = run.scratch.path().join("ajustes.json");
        client::prepare(plan, &pins, &settings)?;
        let path = kit.path(Some(&client::shim(run.scratch.path(), client.as_deref(), &settings)?));
        let program = match client.filter(|_| is_client) {
            Some(client) => client,
            None => which::which_in(&words[0], Some(&path), &stage.place.folder).map_err(|_| {
                Problem::new(format!("No se encuentra el programa «{}».", words[0]))
                    .cure("Revisa su nombre. Si es Python, prepáralo antes con: camino preparar")
            })?,
        };
        let mut command = sealed(program, kit, &stage.place.home);
        if !plan.interactive {
            // On a slow machine the first request would leave without an MCP server, and the verdict would be luck.
            command.envs([("MCP_CONNECTION_NONBLOCKING", "0"), ("MCP_CONNECT_TIMEOUT_MS", "25000")]);
        }
        if is_client {
            command.arg(format!("--settings={}", settings.display()));
        }
        command.args(&words[1..]).current_dir(&stage.place.folder).envs(plan.variables.iter().cloned()).envs(pins);
        command.env("PATH", path).env("CLAUDE_CONFIG_DIR", &stage.place.config);
        command.env("CAMINO_SEMILLA", plan.seed.to_string()).env(STATUS_VARIABLE, run.status_file());
        command.envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, run.scratch.path())));

        let mut api = run.server.api();
        api.recorder.event(&run.id, Event::Started { command: words.clone(), seed: plan.seed })?;
        if is_client {
            api.client_seen = true;
            api.recorder.event(&run.id, Event::Opened { folder: stage.place.folder.clone() })?;
        }
        drop(api);
        Ok((run, command))
    }

    /// The variables that tie a client to the stand-in, and keep it off the network.
    fn pins(&self, plan: &Plan) -> Vec<(&'static str, String)> {
        let token = self.server.token.as_str();
        let fixed = [
            ("ANTHROPIC_BASE_URL", self.server.address.as_str()),
            ("ANTHROPIC_AUTH_TOKEN", token),
            // Settings files cannot then change the address, the credential or the provider.
            ("CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST", "1"),
            ("NO_PROXY", "127.0.0.1"),
            ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"),
            ("CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL", "1"),
            ("CLAUDE_CODE_DISABLE_TERMINAL_TITLE", "1"),
            ("CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION", "false"),
            ("CLAUDE_CODE_ENABLE_AWAY_SUMMARY", "0"),
            ("DISABLE_INSTALLATION_CHECKS", "1"),
            ("IS_DEMO", "1"),
        ];
        // Programs and `--bare` look for the key. With both set, the client opens a dialog on a terminal, and the
        // Python SDK prints a warning over what an exercise is meant to show.
        let key = (!plan.interactive && !plan.needs("anthropic")).then_some(("ANTHROPIC_API_KEY", token));
        fixed.into_iter().chain(key).map(|(name, value)| (name, value.to_owned())).collect()
    }

    /// What this file holds is shown under the client's prompt.
    pub fn status_file(&self) -> std::path::PathBuf {
        self.scratch.path().join("estado.txt")
    }

    /// Why the program must be stopped, if it must.
    pub fn halt(&self) -> Option<Problem> {
        self.server.api().halt.clone()
    }

    pub fn finish(self, finished: &Finished) -> Result<()> {
        let kept = |text: &str| {
            text[text.ceil_char_boundary(text.len().saturating_sub(KEPT_OUTPUT))..].replace(&self.server.token, "…")
        };
        let mut api = self.server.api();
        let code = match finished.ending {
            Ending::Exited(code) if api.halt.is_none() => Some(code),
            Ending::Cancelled if api.halt.is_none() => Some(INTERRUPTED.into()),
            _ => None,
        };
        api.recorder
            .event(&self.id, Event::Ended { code, stdout: kept(&finished.stdout), stderr: kept(&finished.stderr) })
    }
}

fn write(path: &Path, text: &str) -> Result<()> {
    std::fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| std::fs::write(path, text))
        .trying("escribir", path)
}
