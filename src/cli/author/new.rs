use std::path::{Path, PathBuf};

use crate::author::scaffold::{Draft, slug};
use crate::cli::{App, Exit};
use crate::course::{Course, Files, Lesson};
use crate::process::shell;
use crate::render::{Line, Style};
use crate::source::spanish::count;
use crate::source::{IoContext, Problem, Result};
use crate::ui::Ui;

/// Files that are listed one by one.
const LISTED: usize = 12;

/// Crea un curso que ya funciona, o le añade una lección, una práctica o preguntas
///
/// Nunca sobrescribe un fichero.
#[derive(clap::Args)]
pub(super) struct Args {
    /// La carpeta del curso. Para añadir algo, vale también --curso o estar en ella
    #[arg(value_name = "CARPETA")]
    folder: Option<PathBuf>,
    /// Añade una lección de ejemplo, con su práctica y sus preguntas
    #[arg(long = "leccion", alias = "lección", value_name = "ID", group = "form")]
    lesson: Option<String>,
    /// Añade una práctica para los pasos de una lección
    #[arg(long = "practica", alias = "práctica", value_name = "LECCIÓN", group = "form")]
    exercise: Option<String>,
    /// Añade preguntas de ejemplo a una lección
    #[arg(long = "preguntas", value_name = "LECCIÓN", group = "form")]
    quiz: Option<String>,
    /// Parte de estas lecciones del curso incluido, como 0.4,0.5; sin ninguna, de todo él
    #[arg(long = "desde-incluido", value_name = "LECCIONES", num_args = 0.., value_delimiter = ',', group = "form")]
    borrowed: Option<Vec<String>>,
    /// El título del curso o de la lección
    #[arg(long = "titulo", alias = "título", value_name = "TEXTO", conflicts_with_all = ["exercise", "quiz"])]
    title: Option<String>,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let title = args.title.as_deref().map(|title| title.split_whitespace().collect::<Vec<_>>().join(" "));
    let title = title.filter(|title| !title.is_empty());
    match args.lesson.as_ref().or(args.exercise.as_ref()).or(args.quiz.as_ref()) {
        Some(id) => add(ui, app, args, id, title),
        None => create(ui, args, title),
    }
    .map(|()| Exit::Fine)
}

fn create(ui: &mut Ui, args: &Args, title: Option<String>) -> Result<()> {
    let Some(folder) = &args.folder else {
        let cure = "Escríbela antes de las opciones: camino autor nuevo mi-curso";
        return Err(Problem::new("Falta la carpeta del curso.").cure(cure));
    };
    let is_hidden = |entry: &std::fs::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    if folder.exists() && !folder.read_dir().trying("abrir", folder)?.flatten().all(|entry| is_hidden(&entry)) {
        let cure =
            "Elige otra. Si tiene ficheros Markdown ya es un curso: ábrelo con --curso, o amplíalo con --leccion.";
        return Err(Problem::new("La carpeta no está vacía.").cure(cure).in_file(folder));
    }
    let absolute = std::path::absolute(folder).trying("abrir", folder)?;
    let title = title.unwrap_or_else(|| absolute.file_name().unwrap_or_default().to_string_lossy().into_owned());
    let mut draft = Draft::default();
    // Two instructors may well choose the same title, and their students' progress must not mix.
    draft.manifest(&format!("{}-{:06x}", slug(&title), fastrand::u32(..1 << 24)), &title);
    match &args.borrowed {
        Some(ids) => draft.borrow(&Course::bundled(), ids)?,
        None => sample(&mut draft, "lessons/", "1.1", "Mi primera lección"),
    }
    report(ui, folder, &draft.write(folder)?)?;
    next(ui, folder, &[("Pruébalo como estudiante", ""), ("Después de cada cambio", " autor revisar")])
}

fn add(ui: &mut Ui, app: &App, args: &Args, id: &str, title: Option<String>) -> Result<()> {
    let folder = match (&args.folder, app.course.files()) {
        (Some(folder), _) | (None, Files::Folder { root: folder, .. }) => folder,
        (None, Files::Bundled) => {
            return Err(Problem::new("No se sabe a qué curso añadirlo.").cure("Indica su carpeta tras «nuevo»."));
        }
    };
    Lesson::check_id(id)?;
    let course = Course::from_folder(folder, app.encoding)?;
    let mut draft = Draft::default();
    if args.lesson.is_some() {
        if let Some(lesson) = course.find_lesson(id)? {
            let problem = Problem::new(format!("Ya hay una lección «{id}».")).cure("Elige otro id.");
            return Err(problem.in_file(folder.join(lesson.path)));
        }
        // A `lessons` folder would hide the notes that lie beside it.
        let among_notes = course.lesson_paths()?.first().is_some_and(|path| !path.contains('/'));
        let (place, title) = (if among_notes { "" } else { "lessons/" }, title.as_deref().unwrap_or("Lección nueva"));
        if course.has_quiz(id) || course.has_exercise(id) {
            draft.lesson(place, id, title, today());
        } else {
            sample(&mut draft, place, id, title);
        }
    } else if args.exercise.is_some() {
        draft.exercise(&course.lesson(id)?)?;
    } else {
        draft.quiz(&course.lesson(id)?.id);
    }
    report(ui, folder, &draft.write(folder)?)?;
    next(ui, folder, &[("Cambia el ejemplo por lo tuyo, y revísalo", " autor revisar")])
}

fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}

fn sample(draft: &mut Draft, place: &str, id: &str, title: &str) {
    draft.lesson(place, id, title, today());
    draft.sample_exercise(id);
    draft.quiz(id);
}

fn report(ui: &mut Ui, folder: &Path, paths: &[String]) -> Result<()> {
    let what = format!(" {} en {}", count(paths.len(), "fichero nuevo", "ficheros nuevos"), folder.display());
    ui.line(&Line::styled("✓", Style::GOOD.bold()).with(what, Style::PLAIN))?;
    paths.iter().filter(|_| paths.len() <= LISTED).try_for_each(|path| ui.line(&Line::plain(format!("  {path}"))))?;
    ui.blank()
}

fn next(ui: &mut Ui, folder: &Path, commands: &[(&str, &str)]) -> Result<()> {
    let is_here = dunce::canonicalize(folder).ok() == dunce::canonicalize(".").ok();
    let name = if is_here { ".".into() } else { folder.to_string_lossy() };
    let name = shell::word(&name);
    commands.iter().try_for_each(|(why, rest)| {
        ui.line(&Line::plain(format!("{why}: ")).with(format!("camino --curso {name}{rest}"), Style::ACCENT))
    })
}
