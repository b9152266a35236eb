//! The command line: one file per command, each with its arguments (whose comments are its help).

mod app;

mod author;

mod check;

mod completions;
mod diagnosis;
mod status_line;

mod context;
mod doctor;
mod tokens;

mod go_on;

mod help;

mod hook;

mod hint;
mod progress;

mod practice;

mod restart;

mod session;

mod lab;
mod prepare;
mod trace;
mod trust;

mod solution;

pub mod questions;

mod drill;

mod mock;

mod plan;

mod review;

mod round;

mod today;

mod glossary;
mod search;

mod syllabus;

mod read;

mod whereabouts;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

pub use app::App;
use app::GlobalArgs;

use crate::course::Files;
use crate::source::Result;
use crate::ui::{Ui, advice};

/// Aprende Claude Code y prepara su examen de certificación, en la terminal.
///
/// Sin orden, sigue el curso por donde lo dejaste.
#[derive(Parser)]
#[command(name = "camino", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    global: GlobalArgs,
}

#[derive(Subcommand)]
enum Command {
    #[command(name = "leer")]
    Read(read::Args),
    #[command(name = "practicar")]
    Practice(practice::Args),
    #[command(name = "comprobar")]
    Check(check::Args),
    #[command(name = "pista")]
    Hint(hint::Args),
    #[command(name = "solucion", alias = "solución")]
    Solution(solution::Args),
    #[command(name = "reiniciar")]
    Restart(restart::Args),
    #[command(name = "sesion", alias = "sesión")]
    Session(session::Args),
    #[command(name = "laboratorio")]
    Lab(lab::Args),
    #[command(name = "traza")]
    Trace(trace::Args),
    #[command(name = "preparar")]
    Prepare(prepare::Args),
    #[command(name = "preguntas")]
    Questions(questions::Args),
    #[command(name = "repasar")]
    Review(review::Args),
    #[command(name = "simulacro")]
    Mock(mock::Args),
    #[command(name = "plan")]
    Plan(plan::Args),
    #[command(name = "temario")]
    Syllabus(syllabus::Args),
    #[command(name = "buscar")]
    Search(search::Args),
    #[command(name = "glosario")]
    Glossary(glossary::Args),
    #[command(name = "progreso")]
    Progress(progress::Args),
    #[command(name = "contexto")]
    Context(context::Args),
    #[command(name = "doctor")]
    Doctor(doctor::Args),
    #[command(name = "tokens")]
    Tokens(tokens::Args),
    #[command(name = "hook")]
    Hook(hook::Args),
    #[command(name = "autor")]
    Author(author::Args),
    #[command(name = "diagnostico", alias = "diagnóstico")]
    Diagnosis(diagnosis::Args),
    #[command(name = "completar")]
    Completions(completions::Args),
    #[command(name = crate::lab::launch::STATUS_COMMAND, hide = true)]
    StatusLine,
}

impl Command {
    /// Of the commands that act on a practice folder.
    fn folder(&mut self) -> Option<&mut PathBuf> {
        match self {
            Self::Check(check::Args { folder, .. })
            | Self::Hint(hint::Args { folder, .. })
            | Self::Solution(solution::Args { folder, .. })
            | Self::Restart(restart::Args { folder, .. }) => Some(&mut folder.path),
            Self::Session(session::Args { folder, .. })
            | Self::Lab(lab::Args { folder, .. })
            | Self::Trace(trace::Args { folder, .. }) => Some(folder),
            _ => None,
        }
    }
}

/// How a command that ran to its end came out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Fine,
    /// A check, lint or budget failed.
    Failed,
    /// That of the program that the command ran.
    Code(u8),
}

const BAD_USAGE_OR_INPUT: u8 = 2;

fn is_command(word: &str) -> bool {
    <Cli as clap::CommandFactory>::command().find_subcommand(word).is_some()
}

pub fn run() -> ExitCode {
    let parsed = completions::answer().map_or_else(help::parse::<Cli>, |candidates| Err(Ok(candidates)));
    let (mut ui, outcome) = match parsed {
        Ok(mut cli) => {
            let mut ui = Ui::new(cli.global.color, cli.global.simple);
            let outcome = match (open(&mut cli), cli.command) {
                (Err(_), Some(Command::Hook(args))) => hook::run(&mut ui, None, &args),
                (app, command) => app.and_then(|app| dispatch(&mut ui, &app, command)),
            };
            (ui, outcome)
        }
        Err(text_or_mistake) => {
            let mut ui = Ui::new(Default::default(), true);
            let outcome = text_or_mistake.and_then(|text| ui.raw(text.as_bytes()));
            (ui, outcome.map(|()| Exit::Fine))
        }
    };
    match outcome.and_then(|exit| ui.flush().map(|()| exit)) {
        Ok(Exit::Fine) => ExitCode::SUCCESS,
        Ok(Exit::Failed) => ExitCode::FAILURE,
        Ok(Exit::Code(code)) => ExitCode::from(code),
        Err(problem) if problem.closed_pipe => ExitCode::SUCCESS,
        Err(problem) => {
            ui.complain("Error", &problem);
            if hook::may_be_a_hook() { ExitCode::FAILURE } else { ExitCode::from(BAD_USAGE_OR_INPUT) }
        }
    }
}

/// The course is the one named, or else that of the practice folder, or else the bundled one.
fn open(cli: &mut Cli) -> Result<App> {
    let mut app = App::new(&cli.global)?;
    cli.global.course.as_deref().into_iter().for_each(advice::name_course);
    let may_follow = |app: &App| matches!(app.course.files(), Files::Bundled);
    if may_follow(&app) && !matches!(cli.command, Some(Command::Author(_))) {
        app = whereabouts::course_at(&app, Path::new(".")).unwrap_or(app);
    }
    if let Some(folder) = cli.command.as_mut().and_then(Command::folder) {
        *folder = whereabouts::folder_named(&app, folder)?;
        if let Some(found) = may_follow(&app).then(|| whereabouts::course_at(&app, folder)).flatten() {
            advice::name_course(found.course.files().locate("").components().as_path());
            app = found;
        }
    }
    Ok(app)
}

fn dispatch(ui: &mut Ui, app: &App, command: Option<Command>) -> Result<Exit> {
    match command {
        None => go_on::run(ui, app),
        Some(command) => match command {
            Command::Read(args) => read::run(ui, app, &args),
            Command::Practice(args) => practice::run(ui, app, &args),
            Command::Check(args) => check::run(ui, app, &args),
            Command::Hint(args) => hint::run(ui, app, &args),
            Command::Solution(args) => solution::run(ui, app, &args),
            Command::Restart(args) => restart::run(ui, app, &args),
            Command::Session(args) => session::run(ui, app, &args),
            Command::Lab(args) => lab::run(ui, app, &args),
            Command::Trace(args) => trace::run(ui, app, &args),
            Command::Prepare(args) => prepare::run(ui, app, &args),
            Command::Questions(args) => questions::run(ui, app, &args),
            Command::Review(args) => review::run(ui, app, &args),
            Command::Mock(args) => mock::run(ui, app, &args),
            Command::Plan(args) => plan::run(ui, app, &args),
            Command::Syllabus(args) => syllabus::run(ui, app, &args),
            Command::Search(args) => search::run(ui, app, &args),
            Command::Glossary(args) => glossary::run(ui, app, &args),
            Command::Progress(args) => progress::run(ui, app, &args),
            Command::Context(args) => context::run(ui, app, &args),
            Command::Doctor(args) => doctor::run(ui, app, &args),
            Command::Tokens(args) => tokens::run(ui, app, &args),
            Command::Hook(args) => hook::run(ui, Some(app), &args),
            Command::Author(args) => author::run(ui, app, &args),
            Command::Diagnosis(args) => diagnosis::run(ui, app, &args),
            Command::Completions(args) => completions::run(ui, &args),
            Command::StatusLine => status_line::run(ui),
        },
    }
}
