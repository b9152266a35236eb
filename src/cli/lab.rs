mod supervise;

use std::path::{Path, PathBuf};

use super::practice::FolderArg;
use super::{App, Exit, app, trust};
use crate::context::Place;
use crate::lab::launch::{self, CLIENT, Plan, Run};
use crate::lab::{Kit, Stage};
use crate::practice::Folder;
use crate::process::Ending;
use crate::render::{self, Line, Style};
use crate::source::{IoContext, Problem, Result, fingerprint};
use crate::ui::{Ui, trace};

/// Abre tu Claude Code, o ejecuta un programa, contra un servidor local sin modelo
///
/// No necesita cuenta ni cuesta nada: el importe que enseñe el cliente no es un cobro. Tu clave, tus ajustes y tus CLAUDE.md quedan fuera. Las herramientas y los hooks se ejecutan de verdad, con tus permisos. Mira lo enviado con: camino traza
#[derive(clap::Args)]
pub(super) struct Args {
    /// La carpeta de prácticas, o algo que haya dentro; si no la indicas, la actual
    #[arg(value_name = "CARPETA", default_value = ".")]
    pub folder: PathBuf,
    /// Pasa al programa una variable de entorno; de las tuyas no hereda casi ninguna
    #[arg(long = "variable", value_name = "NOMBRE=VALOR", value_parser = variable)]
    variables: Vec<(String, String)>,
    /// Repite los datos de otra ejecución
    #[arg(long = "semilla", value_name = "NÚMERO")]
    seed: Option<u32>,
    /// Segundos que puede durar un programa; si no los indicas, 60
    #[arg(long = "limite", alias = "límite", value_name = "SEGUNDOS", default_value = "60")]
    seconds: u64,
    /// Tras «--», el programa y sus argumentos, como python agente.py o claude --continue
    #[arg(last = true, value_name = "PROGRAMA")]
    program: Vec<String>,
}

fn variable(text: &str) -> Result<(String, String)> {
    let pair = text.split_once('=').filter(|(name, _)| !name.is_empty());
    pair.map(|(name, value)| (name.to_owned(), value.to_owned())).ok_or_else(|| Problem::new("Escribe NOMBRE=VALOR."))
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let kit = app.kit()?;
    let words = if args.program.is_empty() { vec![CLIENT.to_owned()] } else { args.program.clone() };
    let interactive = launch::is_at_prompt(&words) && ui.is_attended();
    let place = FolderArg { path: args.folder.clone() };
    if let Some(missing) = (words[0] == CLIENT).then(|| kit.client().err()).flatten() {
        if place.open(app).is_ok_and(|(_, exercise)| exercise.needs.client) {
            return Err(missing);
        }
        let cure = missing.cure.clone().unwrap_or_default();
        return Err(missing.cure(format!("{cure} Sin instalar nada, tienes la sesión simulada: camino sesion")));
    }
    // The client would take the student's own files for a project's, so it only opens in a practice folder.
    let practice =
        (words[0] == CLIENT || Folder::holding(&args.folder)?.is_some()).then(|| place.open(app)).transpose()?;
    if practice.is_none() {
        refuse_own_configuration(&args.folder)?;
    }
    let mut trusted = false;
    if let Some((folder, exercise)) = &practice {
        trust::ensure(ui, app)?;
        let store = app.store()?;
        trusted = store.history()?.folders(exercise.id()).iter().any(|known| known == folder.root());
    }
    let plan = Plan {
        stage: stage(app, &args.folder)?,
        kit: &kit,
        exercise: practice.as_ref().map(|(_, exercise)| (&app.course, exercise)),
        words,
        variables: own_variables(app, &kit)?.into_iter().chain(args.variables.iter().cloned()).collect(),
        seed: args.seed.unwrap_or_else(|| fastrand::u32(..1_000_000)),
        trusted,
        interactive,
    };
    let (run, command) = Run::start(&plan)?;
    let finished = match interactive {
        true => supervise::client(&run, command, &mut place.guide(ui, app)?)?,
        false => supervise::program(&run, command, plan.words[0] == CLIENT, args.seconds)?,
    };
    let (id, stopped) = (run.id.clone(), run.halt().or_else(|| supervise::complaint(finished.ending, args.seconds)));
    run.finish(&finished)?;
    let mut lines = Vec::new();
    let lacking = plan.exercise.filter(|_| finished.stderr.contains("ModuleNotFoundError"));
    for problem in lacking.into_iter().flat_map(|(_, exercise)| kit.missing(&exercise.needs)).chain(stopped.clone()) {
        lines.extend(render::wrap(&Line::styled(problem.to_string(), Style::CAUTION), ui.width()));
    }
    lines.extend(trace::summary(&plan.stage, &id, ui.width())?);
    ui.aside(&lines);
    Ok(match finished.ending {
        _ if stopped.is_some() => Exit::Failed,
        Ending::Exited(code) => Exit::Code(u8::try_from(code).unwrap_or(1)),
        _ => Exit::Code(launch::INTERRUPTED),
    })
}

/// A client that the program starts here would take the student's settings, hooks included, for a project's.
fn refuse_own_configuration(folder: &Path) -> Result<()> {
    let Place { folder, home, config, .. } = app::own_place(folder)?;
    let Ok(seen) = dunce::canonicalize(folder.join(".claude")) else { return Ok(()) };
    if folder == home || dunce::canonicalize(config).is_ok_and(|config| config == seen) {
        return Err(Problem::new("Aquí está tu configuración de Claude Code, y el laboratorio no la dejaría fuera.")
            .cure("Entra en la carpeta de una práctica o de un proyecto.")
            .in_file(folder));
    }
    Ok(())
}

/// With another home, a hook that calls `camino` would not find the student's course and progress.
fn own_variables(app: &App, kit: &Kit) -> Result<Vec<(String, String)>> {
    let data = app.data_folder()?;
    let data = std::path::absolute(&data).trying("abrir", &data)?;
    let paths = kit.variables(&app.course).into_iter().chain([("CAMINO_DATOS", data.as_path())]);
    Ok(paths.map(|(name, path)| (name.to_owned(), path.display().to_string())).collect())
}

/// Where a run takes place. Outside a practice folder, its home and its trace are in the store.
pub(super) fn stage(app: &App, path: &Path) -> Result<Stage> {
    if let Some(folder) = Folder::holding(path)? {
        return Ok(folder.stage_at(path));
    }
    let folder = app::own_place(path)?.folder;
    let kept = app.data_folder()?.join("laboratorio").join(fingerprint([folder.as_os_str().as_encoded_bytes()]));
    let kept = std::path::absolute(&kept).trying("abrir", &kept)?;
    let place = Place { ceiling: Some(folder.clone()), ..Place::new(folder, kept.join("casa")) };
    Ok(Stage { place, trace: Some(kept.join("traza.jsonl")) })
}
