//! The two commands that the client calls. They always end well: a failure goes to standard error and to the log.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Instant;

use super::input::Input;
use crate::cli::App;
use crate::cli::app::{home, path_variable};
use crate::practice::Folder;
use crate::resume::{self, Checkpoint, Hook, Project};
use crate::source::{IoContext, Problem, Result};
use crate::ui::Ui;

pub(super) fn run(ui: &mut Ui, app: Option<&App>, hook: Hook) {
    let (started, input) = (Instant::now(), Input::read());
    let time = jiff::Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string();
    let located = locate(&input);
    let outcome = located.as_ref().map_err(Problem::clone).and_then(|(project, practice)| match hook {
        Hook::Start => start(ui, app, project, practice.as_ref()),
        Hook::Stop => stop(project, &time, input.session_id.clone()),
    });
    if let Some(log) = path_variable("CAMINO_HOOK_LOG") {
        let line = serde_json::json!({
            "fecha": time,
            "hook": hook.name(),
            "proyecto": located.ok().map(|(project, _)| project.root.display().to_string()),
            "sesion": input.session_id,
            "ms": started.elapsed().as_millis() as u64,
            "error": outcome.as_ref().err().map(Problem::to_string),
        });
        // One write, so that lines of two sessions do not mix.
        let file = File::options().append(true).create(true).open(&log);
        let written = file.and_then(|mut file| file.write_all(format!("{line}\n").as_bytes()));
        written.trying("escribir", &log).unwrap_or_else(|problem| ui.complain("Aviso", &problem));
    }
    outcome.unwrap_or_else(|problem| ui.complain("Aviso", &problem));
}

fn start(ui: &mut Ui, app: Option<&App>, project: &Project, practice: Option<&Folder>) -> Result<()> {
    let text = thread::scope(|scope| {
        let git = scope.spawn(|| project.git_status());
        let position = practice.and_then(|folder| super::position(app, folder));
        resume::briefing(project, position.as_ref(), || git.join().unwrap_or(Ok(None)))
    });
    ui.raw(text.as_bytes())
}

fn stop(project: &Project, time: &str, session: Option<String>) -> Result<()> {
    let git = project.git_status();
    Checkpoint::new(time.to_owned(), session, git.clone().unwrap_or_default()).write(project)?;
    git.map(drop)
}

/// The project where the session opened, wherever Claude has moved since, unless it has entered a worktree.
fn locate(input: &Input) -> Result<(Project, Option<Folder>)> {
    let real = |path: &PathBuf| dunce::canonicalize(path).ok().filter(|folder| folder.is_dir());
    let current = input.cwd.as_ref().and_then(real).or_else(|| real(&".".into())).map(|folder| open(&folder));
    let opened = path_variable("CLAUDE_PROJECT_DIR").as_ref().and_then(real);
    let chosen = match (current, opened) {
        (Some(current), _) if current.0.is_own_worktree() => Some(current),
        (current, opened) => opened.map(|folder| open(&folder)).or(current),
    };
    chosen.ok_or_else(|| Problem::new("La carpeta del proyecto ya no existe."))
}

fn open(folder: &Path) -> (Project, Option<Folder>) {
    let practice = Folder::holding(folder).ok().flatten();
    let project = match practice.as_ref().map(|practice| practice.stage_at(folder).place) {
        Some(place) => Project::around(&place.folder, Some(&place.home), place.ceiling.as_deref()),
        None => Project::around(folder, home().ok().as_deref(), None),
    };
    (project, practice)
}
