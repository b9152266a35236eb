use serde_json::json;

use super::context::{ProjectArgs, summary};
use super::{App, Exit};
use crate::context::Inventory;
use crate::context::advice::Move;
use crate::source::Result;
use crate::ui::Ui;

/// Comprueba la configuración de Claude Code de un proyecto
///
/// Termina con 1 si lo que se carga al inicio pasa del presupuesto o si algo falla en silencio, y dice cómo arreglarlo. Sirve como paso de integración continua.
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    project: ProjectArgs,
    /// Escribe solo JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    ui.outlive_reader();
    let report = args.project.report(app, &[], Inventory::take)?;
    if args.json {
        let entry = |one: &Move| {
            json!({
                "ruta": one.place.map(|(path, _)| path.to_string_lossy()),
                "linea": one.place.map(|(_, line)| line),
                "que": one.subject,
                "tokens": one.tokens,
                "mensaje": one.action,
            })
        };
        let mut summary = summary(&report);
        summary["correcto"] = json!(report.passes());
        summary["consejos"] = report.moves().iter().map(entry).collect();
        ui.json(&summary)?;
    } else {
        ui.lines(&report.diagnosis(ui.width()))?;
    }
    Ok(if report.passes() { Exit::Fine } else { Exit::Failed })
}
