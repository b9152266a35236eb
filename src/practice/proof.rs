//! Proves that an exercise judges rightly: untouched it fails, each mistake fails as it should, solved it passes.

use std::fs;

use super::{Folder, Report, StepState};
use crate::course::exercise::{Action, Mistake, PROJECT, TemplateFile, check_practice_path, plan_path};
use crate::course::{Course, Exercise};
use crate::lab::Session;
use crate::source::spanish::fold;
use crate::source::{IoContext, Problem, Result, file};

/// One attempt, and what was wrong with its verdict, if anything.
#[derive(Debug)]
pub struct Trial {
    pub name: String,
    pub fault: Option<String>,
}

pub fn prove(course: &Course, exercise: &Exercise) -> Result<Vec<Trial>> {
    let trial = |name: &str, actions: &[Action], judge: &dyn Fn(&Report) -> Option<String>| {
        let report = attempt(course, exercise, actions)
            .map_err(|problem| problem.in_file(course.files().locate(&plan_path(exercise.id()))))?;
        Ok(Trial { name: name.to_owned(), fault: judge(&report) })
    };
    let already_done = |report: &Report| {
        report
            .steps
            .iter()
            .find(|step| step.state.is_over())
            .map(|step| format!("El paso {} pasa sin hacer nada.", step.number))
    };
    let mut trials = vec![trial("sin tocar", &[], &already_done)?];
    for mistake in &exercise.plan.mistakes {
        trials.push(trial(&mistake.name, &mistake.actions, &|report| misjudged(mistake, report))?);
    }
    let refused = |report: &Report| {
        report.current().map(|step| format!("La solución no pasa el paso {}: {}", step.number, step.message))
    };
    trials.push(match &exercise.plan.solution {
        Some(solution) => trial("solución", &solution.actions, &refused)?,
        None => Trial { name: "solución".to_owned(), fault: Some("No hay solución.".to_owned()) },
    });
    Ok(trials)
}

fn misjudged(mistake: &Mistake, report: &Report) -> Option<String> {
    let Some(step) = report.current() else { return Some("Se da por buena.".to_owned()) };
    let said = format!("{} {}", step.message, step.remedy.as_ref().map_or("", |remedy| &remedy.symptom));
    let fitting =
        (step.number, step.state) == (mistake.step, StepState::Failed) && fold(&said).contains(&fold(&mistake.says));
    let verb = if step.state == StepState::Failed { "falla" } else { "queda sin juzgar" };
    (!fitting).then(|| {
        format!("Debía fallar el paso {} con «{}», y {verb} el {}: {said}", mistake.step, mistake.says, step.number)
    })
}

fn attempt(course: &Course, exercise: &Exercise, actions: &[Action]) -> Result<Report> {
    let scratch = tempfile::tempdir().trying("crear una carpeta temporal", std::env::temp_dir())?;
    // Real paths have spaces and accents, and a check must not mind.
    let (folder, _) = Folder::scaffold(course, None, exercise, &scratch.path().join("Mis prácticas"))?;
    let mut student = Student { course, exercise, folder: &folder, session: None };
    actions.iter().try_for_each(|action| student.act(action))?;
    Report::of(course, exercise, &folder)
}

struct Student<'a> {
    course: &'a Course,
    exercise: &'a Exercise,
    folder: &'a Folder,
    session: Option<Session>,
}

impl Student<'_> {
    fn act(&mut self, action: &Action) -> Result<()> {
        let folder = self.folder;
        let locate = |path: &str| check_practice_path(path).map(|()| folder.root().join(path));
        let write =
            |path: &str, text: String| folder.write(&TemplateFile { path: path.to_owned(), bytes: text.into_bytes() });
        match action {
            Action::Copy(name) => {
                let files = self.exercise.files(self.course.files(), name)?;
                if files.is_empty() {
                    return Err(Problem::new(format!("La práctica no tiene ficheros en «{name}»."))
                        .cure("Revisa el nombre tras «copia»."));
                }
                files.iter().try_for_each(|file| folder.write(file))
            }
            Action::Append { path, text } => file::append_line(&locate(path)?, text),
            Action::Replace { path, old, new } => {
                let text = file::read_text(&locate(path)?, file::UTF_8)?;
                if !text.contains(old) {
                    return Err(Problem::new(format!("{path} no contiene «{old}».")).cure("Revisa el texto tras «de»."));
                }
                write(path, text.replacen(old, new, 1))
            }
            Action::MakeFolder(path) => fs::create_dir_all(locate(path)?).trying("crear la carpeta", path),
            Action::Remove(path) => fs::remove_file(locate(path)?).trying("borrar", path),
            Action::Open(path) => {
                Session::open(&folder.stage().at(&locate(path)?)).map(|session| self.session = Some(session))
            }
            Action::Type(line) => match &mut self.session {
                Some(session) => session.enter(&folder.stage(), line).map(drop),
                None => self.act(&Action::Open(PROJECT.to_owned())).and_then(|()| self.act(action)),
            },
            Action::Confirm(step) => folder.confirm(self.exercise, *step),
        }
    }
}
