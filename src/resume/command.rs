//! Our two hooks as they are written in a settings file.

use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    Start,
    Stop,
}

impl Hook {
    pub const ALL: [Self; 2] = [Self::Start, Self::Stop];

    /// Its word after `camino hook`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "inicio",
            Self::Stop => "parada",
        }
    }

    pub fn event(self) -> &'static str {
        match self {
            Self::Start => "SessionStart",
            Self::Stop => "Stop",
        }
    }

    /// The line for a shared file, which `sh` and PowerShell read alike. Its ending keeps the hook quiet for a
    /// teammate with no `camino`, and harmless with one too old to know it.
    pub(super) fn portable_line(self) -> String {
        format!("camino hook {}; exit 0", self.name())
    }

    /// Which of ours an entry of a `hooks` list is, in shell form or with `args`. One that also runs something
    /// else is the user's.
    pub fn of_handler(handler: &Value) -> Option<Self> {
        let command = handler["command"].as_str().filter(|_| handler["type"] == "command")?;
        match handler["args"].as_array() {
            Some(args) => Self::of_words([command].into_iter().chain(args.iter().filter_map(Value::as_str))),
            None => Self::of_line(command),
        }
    }

    /// The same, for a shell command line.
    pub fn of_line(line: &str) -> Option<Self> {
        let line = line.trim().trim_start_matches("& ");
        let line = ["; exit 0", "|| exit 0", "|| true"].iter().find_map(|end| line.strip_suffix(end)).unwrap_or(line);
        if line.contains([';', '|', '&', '\n', '>']) {
            return None;
        }
        // A backslash is an escape in `sh` and a separator on Windows.
        [line.to_owned(), line.replace('\\', "/")].iter().find_map(|line| {
            let words = shlex::split(line)?;
            Self::of_words(words.iter().map(String::as_str).skip_while(|word| word.contains('=')))
        })
    }

    fn of_words<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let program = words.next()?.rsplit(['/', '\\']).next()?.to_ascii_lowercase();
        let program = program.trim_end_matches(".exe");
        // A downloaded binary often keeps a suffix, as in `camino-linux`.
        if program != "camino" && !program.starts_with("camino-") {
            return None;
        }
        let name = words.skip_while(|&word| word != "hook").nth(1)?;
        Self::ALL.into_iter().find(|hook| hook.name() == name)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn ours_are_told_however_they_are_spelled() {
        for line in [
            &Hook::Start.portable_line(),
            "camino hook inicio",
            "CAMINO_HOOK_LOG=/tmp/a camino --curso x hook inicio || true",
            "'/José Ñ/camino' hook inicio",
            r"/José\ Ñ/camino hook inicio",
            r"C:\bin\camino.exe hook inicio",
            r#"& "C:\Mis cosas\Camino.EXE" hook inicio"#,
        ] {
            assert_eq!(Hook::of_line(line), Some(Hook::Start), "{line}");
        }
        let exec = json!({ "type": "command", "command": r"C:\Mis cosas\camino.exe", "args": ["hook", "parada"] });
        assert_eq!(Hook::of_handler(&exec), Some(Hook::Stop));
        for line in ["echo camino hook inicio", "camino hook inicio && make", "otro hook inicio", "camino hook", ""] {
            assert_eq!(Hook::of_line(line), None, "{line}");
        }
    }
}
