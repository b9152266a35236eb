use std::path::{Path, PathBuf};

use super::{App, Exit, trust, whereabouts};
use crate::course::Exercise;
use crate::practice::{Folder, Scaffolded};
use crate::progress::Event;
use crate::source::{Problem, Result, spanish};
use crate::study;
use crate::ui::block::Block;
use crate::ui::desk::Desk;
use crate::ui::guide::Guide;
use crate::ui::{Flow, Ui};

/// Prepara la carpeta de una práctica y te guía por sus pasos
///
/// Si ya la habías empezado, sigue donde estabas: nunca sobrescribe tu trabajo.
#[derive(clap::Args)]
pub(super) struct Args {
    /// La lección, como 0.4; si no la indicas, la que tienes en curso
    #[arg(value_name = "LECCIÓN")]
    lesson: Option<String>,
    /// Dónde crear la práctica; si no, en camino-practicas, dentro de tu carpeta personal
    #[arg(long = "carpeta", value_name = "CARPETA")]
    folder: Option<PathBuf>,
    /// Solo prepara la carpeta, sin abrir la guía
    #[arg(long = "preparar")]
    prepare_only: bool,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let lesson = match &args.lesson {
        Some(id) => id.clone(),
        None => {
            let next = study::next(&app.course, &app.store()?.history()?)?;
            next.ok_or_else(|| {
                Problem::new("No tienes ninguna lección en curso.").cure("Indica una, como en: camino practicar 0.4")
            })?
            .0
            .id
        }
    };
    if args.prepare_only {
        let (guide, opening) = prepare(ui, app, &lesson, args.folder.as_deref())?;
        ui.blocks(&opening)?;
        ui.say(&format!(
            "Los pasos están en «camino leer {}». Desde esa carpeta, «camino comprobar» te dice cómo vas.",
            guide.exercise.id()
        ))?;
    } else {
        let flow = guide_lesson(ui, app, &lesson, args.folder.as_deref())?;
        ui.say(match flow {
            Flow::Finished => "Práctica completa. Sigue el curso con: camino",
            Flow::Skipped => "Práctica saltada. Sigue el curso con: camino",
            Flow::Quit => super::go_on::FAREWELL,
        })?;
    }
    Ok(Exit::Fine)
}

pub(super) fn guide_lesson(ui: &mut Ui, app: &App, lesson: &str, folder: Option<&Path>) -> Result<Flow> {
    let (guide, opening) = prepare(ui, app, lesson, folder)?;
    Desk::exercise(guide, opening, super::is_command).run(ui)
}

/// Scaffolds, and returns the guide with what to tell the student first.
fn prepare<'a>(ui: &mut Ui, app: &'a App, lesson: &str, chosen: Option<&Path>) -> Result<(Guide<'a>, Vec<Block>)> {
    let exercise = app.course.exercise(lesson)?;
    if app.trust || !exercise.needs.is_nothing() {
        trust::ensure(ui, app)?;
    }
    let store = app.store()?;
    store.ensure_writable()?;
    let root = match chosen {
        Some(folder) if folder.is_dir() => Folder::holding(folder)?.as_ref().map_or(folder, Folder::root).to_owned(),
        Some(folder) => folder.to_owned(),
        None => match store.history()?.folders(lesson).iter().find(|folder| folder.is_dir()) {
            Some(known) => known.clone(),
            None => app.practices_folder()?.join(lesson),
        },
    };
    let (folder, scaffolded) = Folder::scaffold(&app.course, app.course_key()?.as_deref(), &exercise, &root)?;
    whereabouts::remember_course(app)?;
    store.record(Event::Folder { lesson: lesson.to_owned(), path: folder.root().to_owned() })?;
    let state = if scaffolded == Scaffolded::New {
        "Tu carpeta de prácticas está lista:"
    } else {
        "Sigues en tu carpeta de prácticas, tal como la dejaste:"
    };
    let mut opening = vec![Block::text(state), Block::Output(folder.root().display().to_string())];
    if let Scaffolded::Updated { kept } = scaffolded {
        let kept = (!kept.is_empty()).then(|| {
            format!(" Conservas tu versión de {}; «camino reiniciar» trae la nueva.", spanish::list(kept, "y"))
        });
        opening.push(Block::text(format!(
            "La práctica ha cambiado en esta versión del curso: se ha actualizado lo que no habías tocado.{}",
            kept.unwrap_or_default()
        )));
    }
    let kit = app.kit()?;
    let missing = kit.missing(&exercise.needs);
    opening.extend(missing.iter().map(Block::problem));
    if !missing.is_empty() {
        opening.push(Block::text(format!(
            "Puedes dejarla para otro día con /saltar, y volver con: camino practicar {lesson}"
        )));
    } else if !exercise.needs.client && exercise.uses_session() && kit.client().is_ok() {
        opening.push(Block::text(
            "Tienes Claude Code: donde ponga «camino sesion», «camino laboratorio» abre el real, sin coste.",
        ));
    }
    let mut guide = Guide::open(&app.course, kit, exercise, folder, store)?;
    guide.record()?;
    Ok((guide, opening))
}

/// The argument of the commands that act on a practice folder.
#[derive(clap::Args)]
pub(super) struct FolderArg {
    /// La carpeta de prácticas, o su lección, como 0.4; si no la indicas, la actual
    #[arg(value_name = "CARPETA", default_value = ".")]
    pub path: PathBuf,
}

impl FolderArg {
    pub fn guide<'a>(&self, ui: &mut Ui, app: &'a App) -> Result<Guide<'a>> {
        let (folder, exercise) = self.open(app)?;
        if exercise.needs.python {
            trust::ensure(ui, app)?;
        }
        Guide::open(&app.course, app.kit()?, exercise, folder, app.store()?)
    }

    /// It runs nothing of the course.
    pub fn open(&self, app: &App) -> Result<(Folder, Exercise)> {
        let folder = Folder::holding(&self.path)?.ok_or_else(|| {
            let shown = std::path::absolute(&self.path).unwrap_or_else(|_| self.path.clone());
            Problem::new("No es una carpeta de prácticas.")
                .cure("Entra en una, o créala con: camino practicar 0.4")
                .in_file(shown)
        })?;
        let (course, lesson) = folder.identity()?;
        if course != app.course_key()? {
            let cure = if course.is_some() {
                "Añade --curso con la carpeta de ese curso."
            } else {
                "Quita --curso y la variable CAMINO_CURSO."
            };
            return Err(Problem::new("Esta práctica es de otro curso.").cure(cure).in_file(folder.root()));
        }
        Ok((folder, app.course.exercise(&lesson)?))
    }
}
