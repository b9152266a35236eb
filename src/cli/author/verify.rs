use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use serde_json::{Value, json};

use crate::author::verify::{self, Outcome, State, Subject};
use crate::cli::{App, Exit, trust};
use crate::course::experiment::Claim;
use crate::practice::actor::Rig;
use crate::source::spanish::count;
use crate::source::{Problem, Result};
use crate::ui::Ui;
use crate::ui::block::Block;

/// Ejecuta los experimentos y las prácticas del curso con el Claude Code y los SDK reales
///
/// Cada práctica se intenta sin tocar, con cada error y resuelta. Termina con 1 si algo ha cambiado o se ha saltado.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Solo estas lecciones, o estos experimentos (experimentos/NOMBRE)
    #[arg(value_name = "LECCIÓN")]
    names: Vec<String>,
    /// Deja en esta carpeta, que no debe existir, cada intento con su traza
    #[arg(long = "conservar", value_name = "CARPETA")]
    keep: Option<PathBuf>,
    /// Escribe solo JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    ui.outlive_reader();
    if let Some(taken) = args.keep.as_ref().filter(|folder| folder.exists()) {
        return Err(Problem::new("Ya existe.").cure("Indica una carpeta nueva.").in_file(taken));
    }
    trust::ensure(ui, app)?;
    let (kit, key) = (app.kit()?, app.course_key()?);
    let rig = Rig { course: &app.course, course_key: key.as_deref(), kit: &kit, client: None };
    let (subjects, unbacked) = verify::subjects(rig, &args.names)?;
    let mut report = Report::default();
    let no_experiment = || Outcome {
        state: State::Skipped,
        attempts: 0,
        details: vec!["La marca no enlaza a ningún experimentos/NOMBRE.yaml.".to_owned()],
    };
    let mut blocks: Vec<Block> = unbacked.iter().map(|claim| report.claim(claim, &no_experiment())).collect();
    let (next, (sender, finished)) = (AtomicUsize::new(0), mpsc::channel());
    std::thread::scope(|scope| {
        for sender in vec![sender; std::thread::available_parallelism().map_or(1, usize::from)] {
            let (subjects, next) = (&subjects, &next);
            scope.spawn(move || {
                while let Some(subject) = subjects.get(next.fetch_add(1, Ordering::Relaxed))
                    && sender.send((subject, subject.verify(rig, args.keep.as_deref()))).is_ok()
                {}
            });
        }
        finished.into_iter().try_for_each(|(subject, outcome)| {
            blocks.extend(report.add(subject, &outcome));
            if args.json { Ok(()) } else { ui.blocks(&std::mem::take(&mut blocks)).and_then(|()| ui.flush()) }
        })
    })?;
    let total = |state: State| {
        report.claims.iter().chain(&report.exercises).filter(|row| row["estado"] == json!(state)).count()
    };
    let [holding, changed, skipped, interactive] =
        [State::Holds, State::Changed, State::Skipped, State::Interactive].map(total);
    if args.json {
        ui.json(&json!({"afirmaciones": report.claims, "practicas": report.exercises, "se_cumplen": holding,
            "han_cambiado": changed, "saltadas": skipped, "interactivas": interactive}))?;
    } else {
        ui.blocks(&blocks)?;
        ui.blank()?;
        ui.say(&format!(
            "{} y {}. Se cumplen: {holding}. Han cambiado: {changed}. Saltadas: {skipped}. Interactivas, que no se ejecutan aquí: {interactive}.",
            count(report.claims.len(), "afirmación", "afirmaciones"),
            count(report.exercises.len(), "práctica", "prácticas"),
        ))?;
    }
    Ok(if changed + skipped == 0 { Exit::Fine } else { Exit::Failed })
}

#[derive(Default)]
struct Report {
    claims: Vec<Value>,
    exercises: Vec<Value>,
}

impl Report {
    fn add(&mut self, subject: &Subject, outcome: &Outcome) -> Vec<Block> {
        let Outcome { state, attempts, details } = outcome;
        if !subject.is_experiment() {
            self.exercises
                .push(json!({"leccion": subject.id, "estado": state, "intentos": attempts, "detalles": details}));
            return vec![line(
                &format!("Práctica {}, {}", subject.id, count(*attempts, "intento", "intentos")),
                outcome,
            )];
        }
        if subject.claims.is_empty() {
            self.claims.push(json!({"experimento": subject.id, "estado": state, "detalles": details}));
            return vec![line(&subject.id, outcome)];
        }
        subject.claims.iter().map(|claim| self.claim(claim, outcome)).collect()
    }

    fn claim(&mut self, claim: &Claim, outcome: &Outcome) -> Block {
        self.claims.push(json!({"leccion": claim.lesson, "ruta": claim.path, "linea": claim.line,
            "experimento": claim.experiment, "estado": outcome.state, "detalles": outcome.details}));
        line(format!("{}:{} {}", claim.path, claim.line, claim.experiment.as_deref().unwrap_or("")).trim_end(), outcome)
    }
}

fn line(what: &str, outcome: &Outcome) -> Block {
    let text = [&[what.to_owned()], &outcome.details[..]].concat().join("\n");
    match outcome.state {
        State::Holds => Block::good("Se cumple", text),
        State::Changed => Block::bad("Ha cambiado", text),
        State::Skipped => Block::bad("Saltada", text),
        State::Interactive => Block::text(format!("· Interactiva {text}")),
    }
}
