mod facts;

use facts::{Facts, Program};

use super::{App, Exit};
use crate::render::{Line, Style};
use crate::source::{Result, spanish};
use crate::ui::Ui;

const LABEL_WIDTH: usize = 15;

/// Resume tu instalación, para pegarla al pedir ayuda
///
/// Da versiones, carpetas y qué falta por instalar. No lleva claves ni respuestas, y tu carpeta personal figura como ~. Termina con 1 si el curso o el progreso no se pueden usar.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Escribe solo JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    ui.outlive_reader();
    let facts = Facts::gather(app)?;
    if args.json {
        ui.json(&facts)?;
    } else {
        // Not wrapped, so that paths are pasted whole.
        for (label, text) in rows(&facts) {
            ui.line(&Line::styled(format!("{label:LABEL_WIDTH$} "), Style::BOLD).with(text, Style::PLAIN))?;
        }
    }
    Ok(if facts.curso.error.is_some() || facts.progreso.error.is_some() { Exit::Failed } else { Exit::Fine })
}

fn rows(facts: &Facts) -> Vec<(&str, String)> {
    let Facts { camino, terminal, curso, progreso, .. } = facts;
    let on_path = if facts.en_path { "" } else { " · fuera del PATH" };
    let size = terminal.columnas.zip(terminal.filas).map(|(columns, rows)| format!("{columns}x{rows}"));
    let size = size.unwrap_or_else(|| "salida redirigida".to_owned());
    let lessons = spanish::count(curso.lecciones, "lección", "lecciones");
    let files = spanish::count(curso.ficheros, "fichero", "ficheros");
    let answers = spanish::count(progreso.respuestas, "respuesta", "respuestas");
    let stored = match (progreso.vacio, progreso.lineas_danadas) {
        (true, 0) => "aún vacío".to_owned(),
        (_, 0) => answers,
        (_, damaged) => format!("{answers}, {}", spanish::count(damaged, "línea dañada", "líneas dañadas")),
    };
    let mut rows = vec![
        ("camino", program(Some(camino), "") + on_path),
        ("Sistema", format!("{} {}", facts.sistema, facts.arquitectura)),
        ("Terminal", terminal.tipo.as_ref().map_or(size.clone(), |kind| format!("{size} · {kind}"))),
        ("Curso", curso.carpeta.clone().unwrap_or_else(|| "el incluido".to_owned())),
        ("", curso.error.clone().unwrap_or_else(|| format!("{lessons}, {files}, huella {}", curso.huella))),
        ("Progreso", progreso.carpeta.clone()),
        ("", progreso.error.clone().unwrap_or(stored)),
        ("Prácticas", facts.practicas.clone()),
        ("Claude Code", program(facts.cliente.as_ref(), "no se encuentra; solo lo piden algunas prácticas")),
        ("git", program(facts.git.as_ref(), "no se encuentra")),
        ("Python", program(facts.python.as_ref(), "no se encuentra la versión 3.10 ni una posterior")),
        ("Entorno Python", program(facts.entorno.as_ref(), "sin crear; lo crea: camino preparar --todo")),
    ];
    rows.extend(facts.paquetes.iter().map(|package| {
        let state = match &package.instalada {
            Some(version) if *version == package.pedida => version.clone(),
            Some(version) => format!("{version}, pero el curso pide {}", package.pedida),
            None => format!("{}, sin instalar", package.pedida),
        };
        ("", format!("{} {state}", package.nombre))
    }));
    rows.extend((!facts.variables.is_empty()).then(|| ("Variables", facts.variables.join(", "))));
    rows
}

fn program(program: Option<&Program>, absent: &str) -> String {
    program.map_or(absent.to_owned(), |Program { ruta, version }| {
        format!("{} · {ruta}", version.as_deref().unwrap_or("no responde"))
    })
}
