//! A student with a home folder and a progress store of their own.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub struct Student {
    _temporary: TempDir,
    /// Has a space and accents, as real ones do.
    pub home: PathBuf,
    pub variables: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Student {
    pub fn new() -> Self {
        let temporary = TempDir::new().unwrap();
        let home = dunce::canonicalize(temporary.path()).unwrap().join("José Ñ");
        fs::create_dir(&home).unwrap();
        let text = |path: PathBuf| path.to_str().unwrap().to_owned();
        let mut variables = vec![
            ("HOME".into(), text(home.clone())),
            ("USERPROFILE".into(), text(home.clone())),
            ("CAMINO_DATOS".into(), text(home.join("datos"))),
            // The machine's own Claude Code must never be found.
            ("CAMINO_CLIENTE".into(), text(home.join("sin-cliente"))),
            ("TZ".into(), "UTC".into()),
        ];
        variables.extend(
            ["PATH", "SystemRoot"].into_iter().filter_map(|name| Some((name.into(), std::env::var(name).ok()?))),
        );
        Self { _temporary: temporary, home, variables }
    }

    pub fn with_variable(mut self, name: &str, value: impl AsRef<Path>) -> Self {
        self.variables.push((name.into(), value.as_ref().to_str().unwrap().into()));
        self
    }

    /// Writes a file under the home folder, and returns its path.
    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.home.join(path)).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_camino"));
        command.args(args).env_clear().envs(self.variables.iter().cloned()).current_dir(&self.home);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Like `command`, after a line of `sh` such as `ulimit -f 0`.
    #[cfg(target_os = "linux")]
    pub fn command_after(&self, line: &str, args: &[&str]) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{line}; exec timeout 100 \"$@\""), "sh", env!("CARGO_BIN_EXE_camino")]);
        command.args(args).env_clear().envs(self.variables.iter().cloned()).current_dir(&self.home);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.run_typing(args, "")
    }

    pub fn run_typing(&self, args: &[&str], input: &str) -> Run {
        Run::typing(self.command(args), input)
    }
}

impl Run {
    pub fn typing(mut command: Command, input: &str) -> Self {
        let mut child = command.spawn().unwrap();
        let mut keyboard = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            // A command may end without reading all of its input.
            scope.spawn(move || keyboard.write_all(input.as_bytes()));
            Self::of(child)
        })
    }

    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Exit 0 with nothing on standard error; returns standard output.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, self.stderr.as_str()), (Some(0), ""), "{}", self.stdout);
        self.stdout
    }

    /// Exit 2 with one line on standard error; returns that line.
    #[track_caller]
    pub fn refused(self) -> String {
        assert_eq!((self.code, self.stderr.lines().count()), (Some(2), 1), "{self:?}");
        self.stderr
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// Asserts that `text` says `words`, however its lines were wrapped.
#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(says(text, words), "expected «{words}» in:\n{text}");
}

pub fn says(text: &str, words: &str) -> bool {
    let unwrapped = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    unwrapped(text).contains(&unwrapped(words))
}
