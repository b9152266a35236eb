use std::fs;
use std::io::Write;
use std::path::PathBuf;

use camino_al_examen::progress::{Event, Part, State, Store};
use serde_json::json;

use crate::questions::{numbered, student_with, totals};
use crate::student::{Student, assert_says};

/// 1.1 has questions, 1.2 an exercise too, and 2.1 is only read.
fn student() -> Student {
    let student = student_with(&numbered(2));
    student.write("curso/lessons/curso.yaml", "id: prueba\nbloques: [{ numero: 1, titulo: Arriba }]\n");
    student.write(
        "curso/lessons/1.2.md",
        "---\ntareas: ['3.1']\n---\n# Las nubes que pasan por encima de nuestras cabezas\n",
    );
    student.write("curso/quizzes/1.2.yaml", format!("preguntas:\n{}", numbered(1).replace("p0", "otra")));
    student.write("curso/sandbox-templates/1.2/ejercicio.yaml", "");
    student.write("curso/lessons/2.1.md", "# El suelo\n");
    student
}

fn folder(student: &Student) -> PathBuf {
    student.home.join("datos/cursos/prueba")
}

fn record(student: &Student, lesson: &str, parts: &[Part], state: State) {
    for &part in parts {
        Store::at(folder(student)).record(Event::Part { lesson: lesson.into(), part, state }).unwrap();
    }
}

#[track_caller]
fn assert_next(student: &Student, words: &str) {
    assert_says(&student.run(&["temario"]).ok(), words);
}

#[test]
fn looking_creates_no_store() {
    let student = student();
    let lessons = &student.run(&["temario", "--json"]).json()["lecciones"];
    let expected =
        json!({"id": "1.2", "bloque": 1, "tareas": ["3.1"], "practica": true, "preguntas": 1, "estado": "pendiente"});
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&lessons[1][key], value));
    assert_says(&student.run(&["temario"]).ok(), "Bloque 1 · Arriba ○ 1.1 El cielo pendiente 2 preguntas");
    assert_says(&student.run(&["progreso"]).ok(), "llevas el 0 %");
    assert!(!student.home.join("datos").exists());
}

#[test]
fn the_course_goes_on_from_the_part_last_worked_on_and_then_picks_up_the_rest() {
    let student = student();
    assert_next(&student, "empezar por la lectura de 1.1");
    record(&student, "1.2", &[Part::Practice], State::Started);
    assert_next(&student, "la práctica de 1.2");
    record(&student, "1.2", &[Part::Practice], State::Skipped);
    assert_next(&student, "las preguntas de 1.2");
    record(&student, "1.2", &[Part::Questions], State::Completed);
    assert_next(&student, "la lectura de 1.2");
    record(&student, "1.2", &[Part::Reading], State::Completed);
    assert_next(&student, "la lectura de 2.1");
    record(&student, "2.1", &[Part::Reading], State::Completed);
    assert_next(&student, "la lectura de 1.1");
    record(&student, "1.1", &[Part::Reading], State::Completed);
    assert_next(&student, "las preguntas de 1.1");
    let lessons = student.run(&["temario", "--json"]).json();
    assert_eq!([0, 1, 2].map(|at| &lessons["lecciones"][at]["estado"]), ["empezada", "saltada", "completada"]);
    record(&student, "1.1", &[Part::Questions], State::Completed);
    assert_next(&student, "Solo te queda lo que saltaste. Vuelve a la práctica de 1.2");
}

#[test]
fn a_finished_course_stays_at_100_and_says_what_to_do_now() {
    let student = student();
    ["1.1", "1.2", "2.1", "retirada"].iter().for_each(|id| record(&student, id, &Part::ALL, State::Completed));
    student.run_typing(&["preguntas", "1.1"], "a\n").ok();
    let shown = student.run(&["progreso"]).ok();
    assert_says(&shown, "llevas el 100 %");
    assert_says(&shown, "Has completado el curso. Para repasar");
    assert_eq!(student.run(&["progreso", "--json"]).json()["lecciones"], json!({"completadas": 3, "total": 3}));
}

#[test]
fn a_damaged_last_record_costs_only_itself() {
    let student = student();
    student.run_typing(&["preguntas", "1.1"], "a\n").ok();
    let mut log = fs::File::options().append(true).open(folder(&student).join("progreso.jsonl")).unwrap();
    log.write_all(b"{\"id\":\"\xc3\0\0").unwrap();
    assert_says(&student.run_typing(&["preguntas", "1.1"], "a\n").ok(), "Pregunta 2 de 2");
    assert_eq!(totals(&student).0, 2);
    assert_says(&student.run(&["progreso"]).ok(), "1 registro dañado");
}

#[test]
fn a_store_that_cannot_be_written_is_told_before_any_question() {
    let student = student();
    student.run_typing(&["preguntas", "1.1"], "a\n").ok();
    let log = || student.read("datos/cursos/prueba/progreso.jsonl");
    let before = log();
    // Permissions would not stop root; a folder in the lock's place stops anyone.
    let lock = folder(&student).join("progreso.lock");
    fs::remove_file(&lock).and_then(|()| fs::create_dir(&lock)).unwrap();
    let run = student.run_typing(&["preguntas", "1.1"], "a\n");
    assert_eq!(run.stdout, "");
    let complaint = run.refused();
    assert_says(&complaint, "No se puede guardar el progreso");
    assert_says(&complaint, "CAMINO_DATOS");
    assert_eq!((totals(&student).0, log()), (1, before));
}

#[test]
fn courses_whose_ids_look_alike_keep_their_progress_apart() {
    let student = student_with(&numbered(1));
    for id in ["c-1", "c.1", "C#1", "c+1"] {
        student.write("curso/lessons/curso.yaml", format!("id: '{id}'\n"));
        assert_eq!(student.run(&["progreso", "--json"]).json()["respuestas"], 0, "{id}");
        student.run_typing(&["preguntas", "1.1"], "a\n").ok();
        assert_eq!(student.run(&["progreso", "--json"]).json()["respuestas"], 1, "{id}");
    }
}
