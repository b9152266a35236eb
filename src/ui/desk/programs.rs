//! The programs that the desk runs for the student: a command, a whole shell, their editor.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::{Desk, Host};
use crate::lab::launch;
use crate::process::{self, Ending, Limits, shell};
use crate::render::{Line, Style};
use crate::source::spanish::fold;
use crate::source::{IoContext, Problem, Result, file, first_word};
use crate::ui::block::Block;
use crate::ui::screen::terminal_size;
use crate::ui::trace::SUMMARY;

const LIMITS: Limits = Limits { time: Duration::from_secs(120), output: 256 << 10 };

/// Tried in order when neither `VISUAL` nor `EDITOR` is set: the kindest to a beginner first.
const EDITORS: &[&str] = if cfg!(windows) { &["notepad"] } else { &["nano", "editor", "vi"] };

const LAB: &str = "camino laboratorio";

/// The real client at its prompt, the view of the trace, and an installation, which shows its progress.
fn needs_terminal(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    let (own, program) = words.split_at(words.iter().position(|&word| word == "--").unwrap_or(words.len()));
    match (own, program) {
        (["camino", "traza" | "preparar"], []) | (["camino", "laboratorio", ..], []) => {
            !own.iter().any(|word| matches!(*word, "-h" | "--help" | "--ayuda"))
        }
        (["camino", "laboratorio", ..], [_, program @ ..]) => launch::is_at_prompt(program),
        _ => false,
    }
}

pub(super) fn opens_session(line: &str) -> bool {
    fold(line).split_whitespace().eq(["camino", "sesion"])
}

/// A line for the terminal, even while the step belongs in the session.
pub(super) fn is_ours(line: &str) -> bool {
    matches!(line.split_whitespace().next(), Some("camino" | "claude" | "cd" | "ls" | "pwd"))
}

impl Desk<'_> {
    /// An order to this program, which is never a message, unlike a sentence that starts with the same word.
    pub(super) fn is_camino(&self, line: &str) -> bool {
        let mut words = line.split_whitespace();
        words.next() == Some("camino") && words.next().is_some_and(self.is_command)
    }

    /// Runs a line as a terminal would, and keeps what it prints.
    pub(super) fn terminal(&mut self, host: &mut dyn Host, line: &str) -> Result<()> {
        let (program, rest) = first_word(line);
        if opens_session(line) {
            return self.open_session();
        }
        if program == "cd" && !rest.contains(['&', ';', '|']) {
            return self.change_folder(rest.trim_matches(['"', '\'']));
        }
        let exercise = self.guide.as_ref().map(|guide| &guide.exercise);
        // A program written for the API must never reach the real one by a slip.
        let calls_api = exercise.is_some_and(|exercise| {
            exercise.outline.steps.iter().flat_map(|step| &step.commands).any(|(_, command)| command.starts_with(LAB))
        });
        let line = &match program {
            "claude" => format!("{LAB} -- {line}"),
            "python" | "python3" | "py" if calls_api => format!("{LAB} -- python {rest}"),
            _ => line.to_owned(),
        };
        if needs_terminal(line) {
            if line.starts_with(LAB) {
                self.session = None;
            }
            return self.lend_to(host, shell::command(line));
        }
        let mut command = self.prepared(shell::command(line));
        command.env("COLUMNS", terminal_size().0.saturating_sub(2).to_string());
        // After a pipe or inside a script, `claude` must not be the student's paid one either.
        let _detour = self.guide.as_ref().map(|guide| launch::detour(&guide.kit, &mut command)).transpose()?;
        command.env_remove("ANTHROPIC_API_KEY").env_remove("ANTHROPIC_AUTH_TOKEN");
        let finished = process::run(command, b"", LIMITS, &mut || host.interrupted())?;
        // The laboratory's summary goes first, so that in a small window the program's own output stays in sight.
        let (errors, summary) =
            finished.stderr.split_at(finished.stderr.rfind(SUMMARY).unwrap_or(finished.stderr.len()));
        let output = [summary, &finished.stdout, errors].map(str::trim_end).into_iter().filter(|text| !text.is_empty());
        self.news.extend(output.map(|text| Block::Output(text.to_owned())));
        self.news.extend(finished.ending.complaint(LIMITS).map(|why| Block::problem(&Problem::new(why))));
        if let Ending::Exited(code @ 1..) = finished.ending {
            self.news
                .push(Block::Labelled(Line::styled(format!("(código de salida {code})"), Style::DIM), String::new()));
        }
        if finished.ending == Ending::Exited(shell::NOT_FOUND) && self.session.is_none() {
            self.news.push(Block::text(
                "Esto es una terminal. Para enviar mensajes, abre antes la sesión con: camino sesion",
            ));
        }
        Ok(())
    }

    /// Runs a command on the whole terminal, and keeps what it complains of.
    fn lend_to(&mut self, host: &mut dyn Host, command: Command) -> Result<()> {
        let mut command = self.prepared(command);
        let mut complaint = Vec::new();
        host.lend(&mut |ui| {
            ui.flush()?;
            let output = command.stdin(Stdio::inherit()).stdout(Stdio::inherit()).output();
            complaint = output.trying("ejecutar", command.get_program())?.stderr;
            Ok(())
        })?;
        let complaint = String::from_utf8_lossy(&complaint);
        self.news.extend((!complaint.trim().is_empty()).then(|| Block::Output(complaint.trim_end().to_owned())));
        Ok(())
    }

    fn change_folder(&mut self, typed: &str) -> Result<()> {
        if self.session.is_some() {
            return Err(Problem::new("La sesión no cambia de carpeta.").cure("Ciérrala antes con /exit"));
        }
        let folder =
            self.stage.place.ceiling.clone().filter(|_| typed.is_empty()).unwrap_or_else(|| self.stage.resolve(typed));
        if !folder.is_dir() {
            return Err(Problem::new(format!("En {} no hay ninguna carpeta «{typed}».", self.working_folder()))
                .cure("Mira las que hay con ls"));
        }
        if !self.stage.reaches(&folder) {
            return Err(Problem::new("Esa carpeta queda fuera del proyecto de prácticas.")
                .cure("Escribe cd a secas para volver a su raíz."));
        }
        self.stage = self.stage.at(&folder);
        Ok(())
    }

    pub(super) fn shell(&mut self, host: &mut dyn Host) -> Result<()> {
        let shell =
            if cfg!(windows) { "powershell".into() } else { std::env::var_os("SHELL").unwrap_or_else(|| "sh".into()) };
        host.lend(&mut |ui| {
            ui.say("Estás en una terminal completa. Escribe exit para volver a la práctica.")?;
            ui.flush()?;
            self.prepared(Command::new(&shell)).status().map(drop).trying("ejecutar", &shell)
        })
    }

    /// Opens the file typed, or else the one that the step names.
    pub(super) fn edit(&mut self, host: &mut dyn Host, typed: &str) -> Result<()> {
        let path = match (typed, &self.guide) {
            ("", Some(guide)) => {
                // A later step may still need a fix in the file that an earlier one named.
                let steps = &guide.exercise.outline.steps;
                let (reached, ahead) = steps.split_at(self.current().unwrap_or(steps.len()));
                let name =
                    reached.iter().rev().chain(ahead).find_map(|step| step.file.as_deref()).unwrap_or("CLAUDE.md");
                self.within_reach(guide.folder.stage().resolve(name))?
            }
            ("", None) => self.file_named("CLAUDE.md")?,
            (typed, _) => self.file_named(typed)?,
        };
        let words = editor()?;
        if let Some(folder) = path.parent() {
            file::create_folder(folder)?;
        }
        host.lend(&mut |ui| {
            ui.flush()?;
            // On Windows `code` is `code.cmd`, which only a search finds.
            let program = which::which(&words[0]).unwrap_or_else(|_| PathBuf::from(&words[0]));
            let status = self.prepared(Command::new(program)).args(&words[1..]).arg(&path).status();
            status
                .map(drop)
                .trying("abrir el editor", &words[0])
                .map_err(|problem| problem.cure("Indica otro con la variable EDITOR, o usa /añadir."))
        })
    }

    pub(super) fn file_named(&self, typed: &str) -> Result<PathBuf> {
        self.within_reach(self.stage.resolve(typed.trim_matches(['"', '\''])))
    }

    fn within_reach(&self, path: PathBuf) -> Result<PathBuf> {
        if self.stage.reaches(&path) {
            return Ok(path);
        }
        Err(Problem::new("Queda fuera de la carpeta de prácticas.")
            .cure("Escribe la ruta desde proyecto/, sin «..».")
            .in_file(path))
    }

    /// In the working folder, where `camino` means this very program and this course.
    fn prepared(&self, mut command: Command) -> Command {
        command.current_dir(&self.stage.place.folder);
        if let Some(guide) = &self.guide {
            command.env("PATH", guide.kit.path(None)).envs(guide.kit.variables(guide.course));
        }
        // A relative store would be another store from the working folder.
        if let Some(data) = std::env::var_os("CAMINO_DATOS").and_then(|data| std::path::absolute(data).ok()) {
            command.env("CAMINO_DATOS", data);
        }
        command
    }
}

/// The editor's program and arguments.
fn editor() -> Result<Vec<String>> {
    let chosen = ["VISUAL", "EDITOR"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok())
        .find(|value| !value.trim().is_empty());
    // A bare path may hold spaces and backslashes; anything else is a command line, such as `code --wait`.
    let chosen =
        chosen.and_then(|value| if which::which(&value).is_ok() { Some(vec![value]) } else { shell::words(&value) });
    let standard = || {
        EDITORS
            .iter()
            .find(|name| std::io::stdin().is_terminal() && which::which(name).is_ok())
            .map(|name| vec![name.to_string()])
    };
    let none = || {
        Problem::new("No hay un editor que abrir aquí.")
            .cure("Usa /añadir RUTA TEXTO, edita desde otra ventana o define la variable EDITOR.")
    };
    chosen.filter(|words| !words.is_empty()).or_else(standard).ok_or_else(none)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_asking_for_help_keeps_the_laboratory_off_the_terminal() {
        assert!(needs_terminal("camino laboratorio"));
        assert!(needs_terminal("camino laboratorio con-hooks"));
        assert!(needs_terminal("camino laboratorio -- claude -n auth"));
        assert!(!needs_terminal("camino laboratorio -- claude auth status"));
        for flag in ["-h", "--help", "--ayuda"] {
            assert!(!needs_terminal(&format!("camino laboratorio {flag}")), "{flag}");
        }
    }
}
