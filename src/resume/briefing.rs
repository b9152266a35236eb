//! The text of the SessionStart hook. It states facts: the client's docs warn that orders are taken for an injection.

use super::page::{Item, LIMIT, Section, cut};
use super::profile::Profile;
use super::project::FOLDER;
use super::{Checkpoint, GitStatus, Project, index, notes, specs, work};
use crate::source::{Problem, Result, utf16_length};

const TITLE: &str = "# Contexto de sesión (camino)\n";
const KNOWLEDGE: &str = "conocimiento";
const FILES_SHOWN: usize = 20;
const MAX_NAME: usize = 120;
const MAX_NOTICE: usize = 400;
const MAX_STEP: usize = 1200;

/// Where the student is, in a practice folder.
#[derive(Debug, Default)]
pub struct Position {
    pub lesson_id: String,
    /// `None` without the course, like `steps` empty.
    pub title: Option<String>,
    /// The Markdown of each step.
    pub steps: Vec<String>,
    /// The first one, from 1, that is not over; `None` if it has never been checked.
    pub step: Option<usize>,
}

/// What the hook would print, taking the branch and the uncommitted files from the checkpoint. It runs no program.
pub fn briefing_from_checkpoint(project: &Project, position: Option<&Position>) -> String {
    briefing(project, position, || Ok(Checkpoint::read(project, &mut Vec::new()).and_then(|checkpoint| checkpoint.git)))
}

/// `git` is called last, so that it can be waiting for a process that ran meanwhile.
pub fn briefing(
    project: &Project,
    position: Option<&Position>,
    git: impl FnOnce() -> Result<Option<GitStatus>>,
) -> String {
    let mut notices = Vec::new();
    let works = work::active(project, &mut notices);
    let profile = Profile::read(project, &mut notices);
    let specs_folder = profile.specs.map_or_else(|| project.file("specs"), |folder| project.root.join(folder));
    let specs = specs::line(project, &specs_folder, &mut notices);
    let own = notes::markdown_files(&project.file(KNOWLEDGE), Some(project), &mut notices);
    let own = index::knowledge(project, &own, &mut notices);
    let global = project.home.as_ref().filter(|&home| *home != project.root);
    let global = global.map(|home| notes::markdown_files(&home.join(FOLDER).join(KNOWLEDGE), None, &mut notices));
    let global = index::knowledge(project, &global.unwrap_or_default(), &mut notices);
    let mut global = Section::new("Conocimiento global", Vec::new(), global);
    let mut own = Section::new("Conocimiento del proyecto", Vec::new(), own);
    let mut scripts = Section::new("Scripts", Vec::new(), index::scripts(project, &mut notices));
    let mut profile = Section::new("Perfil", Vec::new(), profile.items);
    let specs = Section::new("Specs", Vec::from_iter(specs), Vec::new());
    let practice = Section::new("Práctica en curso", position.map(practice).unwrap_or_default(), Vec::new());
    let checkpoint = Checkpoint::read(project, &mut notices).unwrap_or_default();
    let mut state = where_it_stands(&checkpoint, git(), &mut notices);
    state.extend(works.is_empty().then(|| format!("Ningún trabajo activo en {FOLDER}/trabajos/.")));
    let mut resume = Section::new("Retomar", state, works);
    let notices = notices.into_iter().map(|problem| notice(project, problem)).collect();
    let mut notices = Section::new("Avisos", Vec::new(), notices);

    let mut total = utf16_length(TITLE) + utf16_length(&specs.text()) + utf16_length(&practice.text());
    let folding_order = [&mut global, &mut scripts, &mut own, &mut notices, &mut profile, &mut resume];
    total += folding_order.iter().map(|section| utf16_length(&section.text())).sum::<usize>();
    for section in folding_order {
        let before = utf16_length(&section.text());
        section.fold((total + 1).saturating_sub(LIMIT));
        total -= before - utf16_length(&section.text());
    }
    let sections = [profile, specs, practice, resume, own, global, scripts, notices];
    sections.iter().fold(TITLE.to_owned(), |text, section| text + &section.text())
}

fn where_it_stands(last: &Checkpoint, now: Result<Option<GitStatus>>, notices: &mut Vec<Problem>) -> Vec<String> {
    let now = now.unwrap_or_else(|problem| {
        let known = last.git.as_ref().map(|_| "La rama y los ficheros son los del último turno.".to_owned());
        notices.push(Problem { cure: known, ..problem });
        last.git.clone()
    });
    let mut lines = Vec::new();
    if !last.time.is_empty() {
        let before = last.git.as_ref().filter(|before| now.as_ref().is_some_and(|now| now.branch != before.branch));
        let elsewhere = before.map(|before| format!(", en otra rama: {}", branch(before))).unwrap_or_default();
        lines.push(format!("Último turno: {}{elsewhere}", cut(&last.time, 30)));
    }
    if let Some(git) = now {
        let shown: Vec<String> = git.files.iter().take(FILES_SHOWN).map(|file| cut(file, MAX_NAME)).collect();
        lines.push(format!("Rama: {}", branch(&git)));
        lines.push(match git.total.saturating_sub(shown.len()) {
            _ if shown.is_empty() => "Ningún fichero sin commit.".to_owned(),
            0 => format!("Sin commit ({}): {}", shown.len(), shown.join(", ")),
            more => format!("Sin commit ({}): {} y {more} más", git.total, shown.join(", ")),
        });
    }
    lines
}

fn branch(git: &GitStatus) -> String {
    let detached = || format!("ninguna (HEAD en {})", git.commit.as_deref().unwrap_or("?"));
    cut(&git.branch.clone().unwrap_or_else(detached), MAX_NAME)
}

fn practice(position: &Position) -> Vec<String> {
    let id = cut(&position.lesson_id, MAX_NAME);
    let title = position.title.iter().map(|title| format!(" · {}", cut(title, MAX_NAME))).collect::<String>();
    let total = position.steps.len();
    let step = position.step.map(|number| match position.steps.get(number.saturating_sub(1)) {
        Some(text) => format!("Paso {number} de {total}, según la última comprobación: {}", cut(text, MAX_STEP)),
        None if total == 0 => format!("Paso {number}, según la última comprobación."),
        None => "Ha completado todos los pasos, según la última comprobación.".to_owned(),
    });
    let help = format!(
        "Quien escribe está aprendiendo: le sirven más las pistas y las explicaciones que el ejercicio resuelto. \
         `camino comprobar` da el estado de cada paso y `camino leer {id}`, la lección."
    );
    [format!("Lección {id}{title}")].into_iter().chain(step).chain([help]).collect()
}

fn notice(project: &Project, problem: Problem) -> Item {
    let group = problem.path.as_ref().map(|path| project.shown(path)).unwrap_or_default();
    let problem = Problem { path: problem.path.as_ref().map(|_| group.clone().into()), ..problem };
    Item { line: cut(&problem.to_string(), MAX_NOTICE), group }
}
