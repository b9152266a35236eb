//! Command lines as the system's shell reads them: `sh`, or PowerShell on Windows.

use std::process::Command;

/// The exit status of a line that names no program.
pub const NOT_FOUND: i32 = 127;

pub fn command(line: &str) -> Command {
    if cfg!(windows) {
        return in_powershell("powershell", line);
    }
    let mut command = Command::new("sh");
    command.arg("-c").arg(line);
    command
}

/// Left alone, Windows PowerShell prints in the OEM code page, reads files as ANSI, redirects to UTF-16, and turns
/// every failure into status 1. A locked-down machine forbids changing the console's encoding.
fn in_powershell(program: &str, line: &str) -> Command {
    let script = format!(
        "try {{ [Console]::OutputEncoding = [Text.UTF8Encoding]::new() }} catch {{}}
$PSDefaultParameterValues['*:Encoding'] = 'utf8'
trap [Management.Automation.CommandNotFoundException] {{ $_.Exception.Message; exit {NOT_FOUND} }}
{line}
if (-not $?) {{ if ($LASTEXITCODE) {{ exit $LASTEXITCODE }}; exit 1 }}"
    );
    let mut command = Command::new(program);
    command.args(["-NoProfile", "-Command", &script]);
    command
}

/// `text` as one word of a command that the user will copy.
pub fn word(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "._-/:".contains(c)) {
        text.to_owned()
    } else if cfg!(windows) {
        windows_word(text)
    } else {
        shlex::try_quote(text).unwrap_or_default().into_owned()
    }
}

/// Double quotes also serve in `cmd`, but PowerShell expands some characters inside them.
fn windows_word(text: &str) -> String {
    if text.contains(['$', '`', '"']) { format!("'{}'", text.replace('\'', "''")) } else { format!("\"{text}\"") }
}

/// The words of a program with its arguments. On Windows a backslash belongs to a path, and escapes nothing.
pub fn words(line: &str) -> Option<Vec<String>> {
    shlex::split(&line.replace(std::path::MAIN_SEPARATOR, "/"))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const AWKWARD: [&str; 5] = ["José Ñ", "O'Brien", "$HOME `x` 'y'", r"C:\Mis cosas", "a;b&c"];

    fn outcome(mut command: Command) -> (Option<i32>, String) {
        let output = command.output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap())
    }

    #[test]
    fn a_word_reaches_the_program_as_it_was() {
        for text in AWKWARD {
            assert_eq!(outcome(command(&format!("printf %s {}", word(text)))), (Some(0), text.to_owned()));
        }
    }

    #[test]
    #[ignore = "needs pwsh"]
    fn shells_powershell_keeps_words_and_exit_statuses() {
        let run = |line: &str| outcome(in_powershell("pwsh", line));
        let line = format!("printf '%s|' -- {} # fin", AWKWARD.map(windows_word).join(" "));
        assert_eq!(run(&line), (Some(0), format!("--|{}|", AWKWARD.join("|"))));
        assert_eq!(run("sh -c 'exit 3'").0, Some(3));
        assert_eq!(run("Get-Content no-existe").0, Some(1));
        let (status, said) = run("hola qué tal");
        assert!(status == Some(NOT_FOUND) && said.contains("hola"), "{status:?} {said}");
    }
}
