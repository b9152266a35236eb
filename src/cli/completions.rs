//! Completion with Tab. The shell asks this program each time, so the lessons are those of the course in use.

use std::ffi::{OsStr, OsString};

use clap::{Arg, Command, CommandFactory, FromArgMatches, ValueEnum};
use clap_complete::engine::{ArgValueCompleter, CompletionCandidate, PathCompleter, ValueCompleter};
use clap_complete::env::{Bash, EnvCompleter, Fish, Powershell, Zsh};

use super::app::GlobalArgs;
use super::{App, Cli, Exit, help};
use crate::course::Lesson;
use crate::source::{Problem, Result};
use crate::ui::Ui;

/// Holds the shell's name when it is the shell that asks.
const VARIABLE: &str = "CAMINO_COMPLETAR";
/// Windows PowerShell drops an empty argument, so there a word not yet begun travels as this.
const NOT_BEGUN: &str = " ";

/// Hace que tu terminal complete órdenes, opciones y lecciones al pulsar Tab
///
/// Solo escribe el código necesario. Para activarlo, añade su línea a tu fichero de inicio y abre otra terminal:
///
/// bash, en ~/.bashrc: eval "$(camino completar bash)"
///
/// zsh, en ~/.zshrc: autoload -U compinit && compinit && eval "$(camino completar zsh)"
///
/// fish, en ~/.config/fish/config.fish: camino completar fish | source
///
/// PowerShell, en $PROFILE: camino completar powershell | Out-String | Invoke-Expression
#[derive(clap::Args)]
pub(super) struct Args {
    /// El intérprete de tu terminal: bash, zsh, fish o powershell
    #[arg(value_name = "INTÉRPRETE", ignore_case = true)]
    shell: Shell,
}

#[derive(Clone, Copy, ValueEnum)]
enum Shell {
    Bash,
    Zsh,
    Fish,
    #[value(alias = "pwsh")]
    Powershell,
}

impl Shell {
    fn completer(self) -> &'static dyn EnvCompleter {
        match self {
            Self::Bash => &Bash,
            Self::Zsh => &Zsh,
            Self::Fish => &Fish,
            Self::Powershell => &Powershell,
        }
    }
}

pub(super) fn run(ui: &mut Ui, args: &Args) -> Result<Exit> {
    let mut script = Vec::new();
    let written = args.shell.completer().write_registration(VARIABLE, "camino", "camino", "camino", &mut script);
    written.map_err(|error| Problem::io("escribir", &error))?;
    let script = String::from_utf8_lossy(&script).replace(r#"+= " ''""#, &format!(r#"+= " '{NOT_BEGUN}'""#));
    ui.raw(script.as_bytes()).map(|()| Exit::Fine)
}

/// The candidates, if it is a shell that runs this program, as `camino -- WORDS…`. A mistake only means fewer.
pub(super) fn answer() -> Option<String> {
    let shell = Shell::from_str(&std::env::var(VARIABLE).ok()?, true).ok()?;
    let begun = |word: OsString| if word == NOT_BEGUN { OsString::new() } else { word };
    let words: Vec<OsString> = std::env::args_os().skip(2).map(begun).collect();
    let mut candidates = Vec::new();
    if !words.is_empty() {
        let mut command = with_lessons(help::command::<Cli>(), &lessons(&words).unwrap_or_default());
        let here = std::env::current_dir().ok();
        let _ = shell.completer().write_complete(&mut command, words, here.as_deref(), &mut candidates);
    }
    Some(String::from_utf8_lossy(&candidates).into_owned())
}

/// Ids and titles, from the course that the half-written line names.
fn lessons(words: &[OsString]) -> Option<Vec<(String, String)>> {
    let matches = Cli::command().ignore_errors(true).try_get_matches_from(words).ok()?;
    let app = App::new(&GlobalArgs::from_arg_matches(&matches).ok()?).ok()?;
    // A course from a folder is someone else's text, and the shell would type an id as it stands.
    let is_plain = |lesson: &Lesson| lesson.id.chars().all(|c| c.is_alphanumeric() || "._-".contains(c));
    let lessons = app.course.lessons().ok()?.into_iter().filter(is_plain);
    Some(lessons.map(|lesson| (lesson.id, lesson.title.replace(char::is_control, " "))).collect())
}

/// An argument takes lessons if its help calls it LECCIÓN, and files too if it is LECCIÓN|FICHERO or the like.
fn with_lessons(command: Command, lessons: &[(String, String)]) -> Command {
    let complete = |arg: Arg| {
        let name = arg.get_value_names().and_then(<[_]>::first).map_or("", |name| name.as_str());
        if !name.starts_with("LECCI") {
            return arg;
        }
        let (lessons, takes_files) = (lessons.to_vec(), name.contains('|'));
        arg.add(ArgValueCompleter::new(move |typed: &OsStr| {
            let fitting = lessons.iter().filter(|(id, _)| id.starts_with(&*typed.to_string_lossy()));
            let ids = fitting.map(|(id, title)| CompletionCandidate::new(id).help(Some(title.into())));
            let files = if takes_files { PathCompleter::any().complete(typed) } else { Vec::new() };
            ids.chain(files).collect::<Vec<_>>()
        }))
    };
    command.mut_args(complete).mut_subcommands(|subcommand| with_lessons(subcommand, lessons))
}
