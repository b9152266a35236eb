use std::path::{Path, PathBuf};

use crate::cli::app::own_place;
use crate::context::{Code, Inventory};
use crate::resume::install::{self, Scope};
use crate::source::{IoContext, Problem, Result, spanish};
use crate::ui::Ui;
use crate::ui::block::Block;

/// Añade los dos hooks a un proyecto, sin tocar el resto de sus ajustes
///
/// Van a .claude/settings.json, que se comparte con el equipo. Si camino no está en tu PATH hace falta su ruta, y
/// entonces van a .claude/settings.local.json, que es solo tuyo.
#[derive(clap::Args)]
pub(super) struct InstallArgs {
    /// La carpeta del proyecto; si no la indicas, la actual
    #[arg(value_name = "CARPETA", default_value = ".")]
    folder: PathBuf,
    /// Solo para ti: en .claude/settings.local.json
    #[arg(long)]
    local: bool,
    /// Para todos: en .claude/settings.json, aunque camino no esté en tu PATH
    #[arg(long = "equipo", conflicts_with = "local")]
    team: bool,
}

/// Quita los dos hooks de un proyecto; lo que escribiste en .camino se queda
#[derive(clap::Args)]
pub(super) struct RemoveArgs {
    /// La carpeta del proyecto; si no la indicas, la actual
    #[arg(value_name = "CARPETA", default_value = ".")]
    folder: PathBuf,
}

pub(super) fn install(ui: &mut Ui, args: &InstallArgs) -> Result<()> {
    let place = own_place(&args.folder)?;
    let root = &place.folder;
    if *root == place.home {
        return Err(Problem::new("Es tu carpeta personal: sus ajustes valen para todos tus proyectos.")
            .cure("Entra en la carpeta de un proyecto, o indícala.")
            .in_file(root));
    }
    let on_path = which::which("camino").is_ok();
    let for_team = args.team || (on_path && (!args.local || install::team_has_them(root)?));
    let installed = install::install(root, &if for_team { Scope::Team } else { Scope::Personal(own_path()?) })?;
    let file = shown(root, &installed.file);
    ui.blocks(&[if installed.changed {
        Block::good("Instalados", format!("los hooks SessionStart y Stop en {file}."))
    } else {
        Block::good("Ya estaban", format!("los hooks SessionStart y Stop en {file}."))
    }])?;
    ui.say(match (for_team, on_path) {
        (true, true) => "Puedes subirlo al repositorio: a quien no tenga camino no le afectan.",
        (true, false) => "Aquí no harán nada hasta que camino esté en tu PATH.",
        (false, true) => "Llevan la ruta de este ordenador.",
        (false, false) => "Como camino no está en tu PATH, llevan su ruta aquí. Para compartirlos, añade --equipo.",
    })?;
    if !for_team && !installed.ignored {
        ui.say("Si git no ignora ya ese fichero, añade settings.local.json a .claude/.gitignore.")?;
    }
    if let Some(path) = installed.disabled_by {
        let problem = Problem::new("«disableAllHooks» apaga todos los hooks.").cure("Quítalo para que funcionen.");
        ui.blocks(&[Block::problem(&problem.in_file(shown(root, &path)))])?;
    }
    for warning in Inventory::of_settings(&place).warnings {
        if warning.code == Code::IgnoredSettings && warning.path == installed.file {
            let problem = Problem::new(warning.message).cure(warning.cure).in_file(&file).at_line(warning.line);
            ui.blocks(&[Block::problem(&problem)])?;
        }
    }
    ui.blank()?;
    ui.say("Rellena .camino/perfil.yaml y anota cada trabajo en .camino/trabajos/.")?;
    ui.say("Mira lo que recibirá cada sesión con: camino hook inicio")
}

pub(super) fn remove(ui: &mut Ui, args: &RemoveArgs) -> Result<()> {
    let root = own_place(&args.folder)?.folder;
    let files = install::uninstall(&root)?;
    if files.is_empty() {
        return ui.say("Este proyecto no tiene los hooks de camino.");
    }
    let files = spanish::list(files.iter().map(|file| shown(&root, file)), "y");
    ui.blocks(&[Block::good("Quitados", format!("los hooks de {files}."))])
}

fn own_path() -> Result<String> {
    let path = std::env::current_exe().and_then(dunce::canonicalize).trying("localizar", "camino")?;
    let unusable =
        || Problem::new("La ruta de camino no es texto UTF-8.").cure("Muévelo a otra carpeta.").in_file(&path);
    path.to_str().map(String::from).ok_or_else(unusable)
}

fn shown(root: &Path, file: &Path) -> String {
    file.strip_prefix(root).unwrap_or(file).display().to_string()
}
