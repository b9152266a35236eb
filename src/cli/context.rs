use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{App, Exit, hook, session};
use crate::context::sections::{self, Section};
use crate::context::{CLIENT_VERSION, Inventory, Item, Place, Warning, budget};
use crate::practice::Folder;
use crate::resume::{self, Hook, Project};
use crate::source::{IoContext, Problem, Result};
use crate::ui::Ui;
use crate::ui::context::Report;

/// Enseña qué carga Claude Code en una carpeta, cuándo y cuánto cuesta
///
/// Solo lee ficheros: no ejecuta ningún programa ni usa la red. Los tokens son una estimación.
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    project: ProjectArgs,
    /// Lo que añadiría leer este fichero del proyecto; puedes repetirla
    #[arg(long = "tras-leer", value_name = "FICHERO")]
    reads: Vec<PathBuf>,
    /// Ordena por tokens las secciones de las instrucciones
    #[arg(long = "secciones")]
    sections: bool,
    /// No resume las listas largas
    #[arg(long = "todo")]
    all: bool,
    /// Escribe solo JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub(super) struct ProjectArgs {
    /// La carpeta en la que se abriría la sesión; si no la indicas, la actual
    #[arg(value_name = "CARPETA", default_value = ".")]
    folder: PathBuf,
    /// Tokens que puede cargar al inicio; si no, los de .camino/contexto.yaml, u 8000
    #[arg(long = "presupuesto", value_name = "TOKENS", value_parser = whole_number)]
    budget: Option<usize>,
}

fn whole_number(text: &str) -> Result<usize> {
    text.parse().map_err(|_| Problem::new("Escribe un número entero, sin puntos ni comas, como 8000."))
}

impl ProjectArgs {
    pub fn report(&self, app: &App, reads: &[PathBuf], take: fn(&Place, &[PathBuf]) -> Inventory) -> Result<Report> {
        let place = session::stage(&self.folder)?.place;
        let reads = reads.iter().map(|file| locate(&place, file)).collect::<Result<Vec<_>>>()?;
        let budget = self.budget.map_or_else(|| budget::of(&place), Ok)?;
        let mut inventory = take(&place, &reads);
        let practice = Folder::holding(&self.folder)?;
        inventory.measure_hooks(|handler| Some(own_output(app, &place, practice.as_ref(), Hook::of_handler(handler)?)));
        Ok(Report { place, reads, inventory, budget })
    }
}

/// What one of our own hooks would add to the context, going by the last checkpoint.
fn own_output(app: &App, place: &Place, practice: Option<&Folder>, hook: Hook) -> String {
    if hook == Hook::Stop {
        return String::new();
    }
    let project = Project::around(&place.folder, Some(&place.home), place.ceiling.as_deref());
    resume::briefing_from_checkpoint(&project, practice.and_then(|folder| hook::position(Some(app), folder)).as_ref())
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let report = args.project.report(app, &args.reads, Inventory::take_and_count)?;
    for file in report.reads.iter().filter(|file| !file.exists()) {
        ui.complain("Aviso", &Problem::new("No existe; se calcula como si existiera.").in_file(file));
    }
    if args.json {
        let mut summary = summary(&report);
        summary["tokens_tras_leer"] = json!(report.inventory.tokens_after_reading());
        summary["elementos"] = report.inventory.items.iter().map(item).collect();
        if args.sections {
            summary["secciones"] = sections::ranked(&report.inventory).iter().map(section).collect();
        }
        ui.json(&summary)?;
    } else if args.sections {
        ui.lines(&report.sections(ui.width()))?;
    } else {
        ui.lines(&report.overview(ui.width(), args.all))?;
    }
    Ok(Exit::Fine)
}

/// A file named from the project's folder or, failing that, from the current one. It need not exist yet.
fn locate(place: &Place, typed: &Path) -> Result<PathBuf> {
    let (in_project, from_here) = (place.folder.join(typed), std::path::absolute(typed).trying("leer", typed)?);
    let file = if !in_project.exists() && from_here.exists() { from_here } else { in_project };
    if file.is_dir() {
        return Err(Problem::new("Es una carpeta.").cure("Indica un fichero de dentro.").in_file(typed));
    }
    let through_links = || dunce::canonicalize(&file).unwrap_or_else(|_| file.clone());
    Ok(if file.starts_with(&place.folder) { file } else { through_links() })
}

/// The keys that `contexto` and `doctor` share.
pub(super) fn summary(report: &Report) -> Value {
    json!({
        "cliente": CLIENT_VERSION,
        "carpeta": report.place.folder.to_string_lossy(),
        "estimacion": true,
        "tokens_inicio": report.inventory.tokens_at_start(),
        "presupuesto": report.budget,
        "sin_medir": report.unmeasured(),
        "avisos": report.inventory.warnings.iter().map(warning).collect::<Vec<_>>(),
    })
}

fn item(item: &Item) -> Value {
    json!({
        "ruta": item.real.to_string_lossy(),
        "enlace": (item.path != item.real).then(|| item.path.to_string_lossy()),
        "nombre": (!item.name.is_empty()).then_some(&item.name),
        "tipo": item.kind,
        "carga": item.load,
        "aislado": item.isolated,
        "tokens": item.tokens(),
        "tokens_al_usar": item.tokens_on_use(),
        "motivo": item.reason,
    })
}

fn warning(warning: &Warning) -> Value {
    json!({
        "codigo": warning.code,
        "gravedad": if warning.code.is_fault() { "fallo" } else { "nota" },
        "ruta": warning.path.to_string_lossy(),
        "linea": warning.line,
        "mensaje": format!("{} {}", warning.message, warning.cure),
    })
}

fn section(section: &Section) -> Value {
    json!({"ruta": section.item.real.to_string_lossy(), "linea": section.line, "titulo": section.title, "tokens": section.tokens})
}
