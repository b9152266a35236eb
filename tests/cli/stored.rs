//! What students have on disk opens whole in every later version. The samples in `tests/stored/` never change.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use camino_al_examen::lab::trace::Trace;

use crate::bank;
use crate::questions::totals;
use crate::student::{Student, assert_says};

pub const LOG: &str = "datos/cursos/prueba/progreso.jsonl";

/// A student whose home holds the samples' course and what one version wrote for it.
pub fn student(version: &str) -> Student {
    let (student, samples) = (Student::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored"));
    let home = student.home.to_str().unwrap().replace('\\', "/");
    for (from, to) in [("curso", "curso"), (version, ".")] {
        for entry in walkdir::WalkDir::new(samples.join(from)).into_iter().flatten() {
            let Ok(text) = fs::read_to_string(entry.path()) else { continue };
            let path = Path::new(to).join(entry.path().strip_prefix(samples.join(from)).unwrap());
            student.write(path.to_str().unwrap(), text.replace("/home/estudiante", &home));
        }
    }
    student.with_variable("CAMINO_CURSO", "curso")
}

/// The practice was left at its last step, after one hint, with a session open.
fn assert_practice_goes_on(student: &Student, entries: usize) {
    assert_eq!(Trace::read(&student.home.join("p/.practica/traza.jsonl")).unwrap().entries.len(), entries);
    let sent = |number: &str| student.run(&["traza", "p", "--peticion", number, "--json"]).json();
    assert_eq!(["1", "2", "4"].map(|number| sent(number)["quien"].clone()), ["principal", "compactacion", "principal"]);
    assert_says(&sent("4")["peticion"]["messages"].to_string(), "Hola otra vez");
    let report = student.run(&["comprobar", "p", "--json"]).json();
    assert_eq!([0, 1, 2].map(|at| &report["pasos"][at]["estado"]), ["hecho", "confirmado", "pendiente"]);
    assert_says(&student.run(&["pista", "p"]).ok(), "Es azul.");
    student.run_typing(&["practicar", "1.1"], "Y ahora\n").ok();
    assert_says(&sent("5")["peticion"]["messages"].to_string(), "Hola otra vez");
    student.write("p/proyecto/notas.txt", "azul");
    assert_eq!(student.run(&["comprobar", "p", "--json"]).json()["completa"], true);
}

fn assert_progress_is_whole(student: &Student) {
    let history = bank::store(student).history().unwrap();
    assert_eq!((totals(student), history.damaged()), ((6, 5), 0));
    assert_eq!((history.place("1.1"), history.round("1.1").unwrap().seed), (12, 1));
    assert_eq!(history.goal().map(|(goal, _)| (goal.date.to_string(), goal.minutes)), Some(("2027-01-13".into(), 60)));
    assert!(history.is_retired("retirada") && history.topic("e3").unwrap().family == "f3");
    assert_eq!(student.run(&["temario", "--json"]).json()["lecciones"][0]["partes"]["preguntas"], "completada");
    assert_says(&student.run(&["simulacro", "--resultado"]).ok(), "Has acertado 2 de 2");
    assert_says(&student.run(&["simulacro"]).ok(), "sigues donde lo dejaste. Llevas 1 de 2");
}

#[test]
fn a_store_with_every_kind_of_event_and_its_practice_open_whole() {
    let student = student("1");
    let kind = |line: &str| line.split("\"evento\":{\"").nth(1)?.split('"').next().map(String::from);
    assert_eq!(student.read(LOG).lines().filter_map(kind).collect::<BTreeSet<_>>().len(), 13);
    let export = bank::store(&student).export().unwrap();
    assert_eq!((export.records.len(), export.unknown()), (student.read(LOG).lines().count() - 1, 0));
    assert_progress_is_whole(&student);
    assert_practice_goes_on(&student, 10);
}

#[test]
fn an_export_brings_all_of_it_to_an_empty_store() {
    let student = student("1");
    fs::remove_dir_all(student.home.join("datos")).unwrap();
    student.run(&["progreso", "importar", "exportado.json"]).ok();
    assert_progress_is_whole(&student);
}

/// As written before there were mocks, plans or a laboratory.
#[test]
fn the_earliest_store_and_practice_open_whole() {
    let student = student("1-inicial");
    let export = bank::store(&student).export().unwrap();
    assert_eq!((export.records.len(), export.unknown(), totals(&student)), (8, 0, (2, 0)));
    assert_says(&student.run(&["preguntas", "1.1"]).ok(), "Pregunta 3 de 3");
    assert_practice_goes_on(&student, 8);
}
