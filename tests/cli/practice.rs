//! Exercises done without the full screen: prepared, piped and checked.

use std::fs;
use std::path::PathBuf;

use crate::student::{Student, assert_says, says};

const FOLDER: &str = "Mis prácticas/0.4";
const INSTRUCTIONS: &str = "Mis prácticas/0.4/proyecto/CLAUDE.md";
const SOLVED: &str = "/context\n/añadir CLAUDE.md - Cerramos en agosto.\nhola\n/clear\n¿y ahora?\n";

fn prepared() -> Student {
    let student = Student::new();
    student.run(&["practicar", "0.4", "--preparar", "--carpeta", FOLDER]).ok();
    student
}

fn states(student: &Student) -> Vec<String> {
    let report = student.run(&["comprobar", FOLDER, "--json"]).json();
    report["pasos"].as_array().unwrap().iter().map(|step| step["estado"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn lesson_0_4_can_be_done_through_pipes() {
    let student = prepared();
    assert_eq!(student.run(&["comprobar", FOLDER]).code, Some(1));
    assert_eq!(states(&student), ["pendiente"; 5]);
    let session = student.run_typing(&["sesion", FOLDER], SOLVED).ok();
    let (before, after) = session.split_once("/clear").unwrap();
    assert_says(before, "simulación, sin modelo");
    assert_says(before, "CLAUDE.md · copia antigua");
    assert_says(before, "termina en «- La tienda cierra los lunes.»");
    assert_says(before, "trae además «- Cerramos en agosto.»");
    assert_says(after, "termina en «- Cerramos en agosto.»");
    assert!(!says(after, "copia antigua") && !says(after, "Aviso de cambio"), "{after}");
    assert_says(&student.run(&["comprobar", INSTRUCTIONS]).ok(), "Práctica completa");
}

#[test]
fn only_the_first_edit_gets_a_note_and_none_after_clearing() {
    let student = prepared();
    let typed = "/añadir CLAUDE.md uno\na\n/añadir CLAUDE.md dos\nb\n/clear\nc\n/añadir CLAUDE.md tres\nd\n";
    let session = student.run_typing(&["sesion", FOLDER], typed).ok();
    let (before, after) = session.split_once("/clear").unwrap();
    assert!(says(before, "trae además «uno»") && !says(before, "«dos»"), "{before}");
    assert!(says(after, "copia antigua") && !says(after, "Aviso de cambio"), "{after}");
}

#[test]
fn compacting_also_reloads() {
    let student = prepared();
    assert_says(
        &student.run_typing(&["sesion", FOLDER], &SOLVED.replace("/clear", "/compact")).ok(),
        "Resumen de lo anterior",
    );
    assert_eq!(states(&student), ["hecho"; 5]);
}

#[test]
fn saving_with_crlf_and_a_bom_is_not_a_new_line_and_spoils_nothing() {
    let student = prepared();
    student.write(INSTRUCTIONS, format!("\u{feff}{}", student.read(INSTRUCTIONS).replace('\n', "\r\n")));
    student.run_typing(&["sesion", FOLDER], "/context\nhola\n").ok();
    assert_eq!(states(&student), ["hecho", "hecho", "fallido", "pendiente", "pendiente"]);
    student.run_typing(&["sesion", FOLDER], SOLVED).ok();
    assert_eq!(states(&student), ["hecho"; 5]);
}

#[test]
fn a_failure_shows_the_entry_that_fits() {
    let student = prepared();
    student.write(INSTRUCTIONS, student.read(INSTRUCTIONS) + "Antes de abrir.\n");
    student.run_typing(&["sesion", FOLDER], "/context\nhola\n").ok();
    assert_says(&student.run(&["comprobar", FOLDER]).stdout, "La copia se hizo después de tu cambio");
}

#[test]
fn with_their_own_client_a_student_confirms_all_but_the_edit() {
    let student = prepared();
    assert_says(&student.run(&["comprobar", FOLDER, "--confirmar", "3"]).refused(), "no se puede confirmar");
    student.write(INSTRUCTIONS, "Otra cosa\n");
    student.run(&["comprobar", FOLDER, "--confirmar", "1,2,4,5"]).ok();
    assert_eq!(states(&student), ["confirmado", "confirmado", "hecho", "confirmado", "confirmado"]);
}

#[test]
fn a_check_that_cannot_run_is_no_failure() {
    let student = prepared();
    student.write(INSTRUCTIONS, b"S\xed");
    assert_eq!(states(&student)[2], "no-comprobable");
}

#[test]
fn the_students_own_instructions_are_out_of_sight() {
    let student = prepared();
    for path in ["CLAUDE.md", ".claude/CLAUDE.md", "Mis prácticas/0.4/CLAUDE.md"] {
        student.write(path, "SEÑUELO\n");
    }
    let session = student.run_typing(&["sesion", FOLDER], "hola\n/leer ../CLAUDE.md\n/ver\n").ok();
    assert!(!session.contains("SEÑUELO"), "{session}");
}

#[test]
fn starting_again_changes_nothing_and_restarting_keeps_a_copy() {
    let student = prepared();
    student.write(INSTRUCTIONS, "mío");
    fs::remove_file(student.home.join(FOLDER).join("proyecto/catalogo.csv")).unwrap();
    student.run(&["practicar", "0.4", "--preparar"]).ok();
    assert_eq!(student.read(INSTRUCTIONS), "mío");
    assert!(!student.home.join(FOLDER).join("proyecto/catalogo.csv").exists());
    student.run(&["solucion", FOLDER]).ok();
    let said = student.run(&["reiniciar", FOLDER]).ok();
    let aside = PathBuf::from(said.lines().last().unwrap());
    assert_eq!(fs::read_to_string(aside.join("proyecto/CLAUDE.md")).unwrap(), "mío");
    assert_says(&student.read(INSTRUCTIONS), "cierra los lunes");
}

#[test]
fn hints_get_plainer() {
    let student = prepared();
    student.run(&["sesion", FOLDER]).ok();
    assert_says(&student.run(&["pista", FOLDER]).ok(), "Pista 1 de 2 para el paso 2");
    assert_says(&student.run(&["pista", FOLDER]).ok(), "Pista 2 de 2");
    assert_says(&student.run(&["pista", FOLDER]).ok(), "Pista 2 de 2");
}

fn small_course(student: &Student, lesson_file: &str, version: &str) {
    student.write(&format!("curso/lessons/{lesson_file}"), "# Uno\n\n## Haz esto\n\n1. Escribe.\n");
    student.write(
        "curso/sandbox-templates/1.1/ejercicio.yaml",
        "pasos:\n- paso: 1\n  comprueba:\n  - fichero: {ruta: proyecto/a.txt, contiene: [mío]}\n",
    );
    for name in ["a.txt", "b.txt", &format!("{version}.txt")] {
        student.write(&format!("curso/sandbox-templates/1.1/plantilla/proyecto/{name}"), version);
    }
}

#[test]
fn a_new_version_of_the_course_keeps_the_work_and_is_announced() {
    let student = Student::new().with_variable("CAMINO_CURSO", "curso");
    small_course(&student, "1.1-uno.md", "v1");
    student.run(&["practicar", "1.1", "--preparar", "--carpeta", "p"]).ok();
    student.write("p/proyecto/a.txt", "mío");
    fs::remove_file(student.home.join("curso/lessons/1.1-uno.md")).unwrap();
    small_course(&student, "1.1-otro-nombre.md", "v2");
    assert_says(&student.run(&["practicar", "1.1", "--preparar"]).ok(), "Conservas tu versión de proyecto/a.txt");
    assert_eq!(["a", "b", "v2"].map(|name| student.read(&format!("p/proyecto/{name}.txt"))), ["mío", "v2", "v2"]);
    student.run(&["comprobar", "p"]).ok();
}

#[test]
fn folders_that_will_not_do_are_refused_in_a_line() {
    let student = prepared();
    student.write("ajena/proyecto/a.txt", "a");
    student.write("fichero", "a");
    assert_says(&student.run(&["practicar", "0.4", "--carpeta", "ajena"]).refused(), "Elige otra con --carpeta");
    assert_says(&student.run(&["practicar", "0.5", "--carpeta", FOLDER]).refused(), "es de otra práctica (0.4)");
    assert_says(
        &student.run(&["practicar", "0.4", "--carpeta", "fichero/x"]).refused(),
        "No se puede crear la carpeta",
    );
    assert_says(&student.run(&["practicar", "0.1"]).refused(), "no tiene práctica");
    assert_says(&student.run(&["practicar", "9.9"]).refused(), "camino temario");
    assert_says(&student.run(&["comprobar"]).refused(), "No es una carpeta de prácticas");
}

#[cfg(unix)]
#[test]
fn the_guide_is_a_terminal_for_lesson_0_2() {
    let student = Student::new();
    let typed = "pwd\n/confirmar\nmkdir notas\necho hola > hoy.txt\ncd notas\necho hola > hoy.txt\ncd ../..\ncd ../web\ncamino sesion\nhola\n\n";
    let guide = student.run_typing(&["practicar", "0.2"], typed).ok();
    assert_says(&guide, "hoy.txt está en proyecto");
    assert_says(&guide, "queda fuera del proyecto");
    assert_says(&guide, "Práctica completa. Sigue el curso");
}

#[test]
fn skipping_everything_is_recorded_and_ends_the_course() {
    let student = Student::new().with_variable("CAMINO_CURSO", "curso");
    small_course(&student, "1.1-uno.md", "v1");
    student.run(&[]).ok();
    assert_eq!(student.run(&["temario", "--json"]).json()["lecciones"][0]["estado"], "empezada");
    assert_says(&student.run_typing(&[], "s\n/saltar\n").ok(), "Solo te queda lo que saltaste");
    assert_eq!(student.run(&["temario", "--json"]).json()["lecciones"][0]["estado"], "saltada");
}

#[test]
fn a_project_beside_the_parts_of_a_practice_is_not_the_practice() {
    let student = prepared();
    student.write(&format!("{FOLDER}/mia/.claude/settings.json"), "{");
    student.write(&format!("{FOLDER}/notas.txt"), "");
    let doctor = student.run(&["doctor", &format!("{FOLDER}/mia")]);
    assert_eq!(doctor.code, Some(1));
    assert_says(&student.run(&["comprobar", &format!("{FOLDER}/mia")]).refused(), "No es una carpeta de prácticas");
    for inside in ["notas.txt", "casa", "proyecto"] {
        assert_eq!(student.run(&["comprobar", &format!("{FOLDER}/{inside}")]).code, Some(1), "{inside}");
    }
}

#[test]
fn practising_from_inside_a_practice_goes_on_with_it() {
    let student = prepared();
    let again = student.run(&["practicar", "0.4", "--preparar", "--carpeta", &format!("{FOLDER}/proyecto")]).ok();
    assert_says(&again, "Sigues en tu carpeta");
    assert!(!student.home.join(FOLDER).join("proyecto/proyecto").exists());
}

#[test]
fn the_hook_follows_a_practice_back_to_its_first_step() {
    let student = prepared();
    let project = student.home.join(FOLDER).join("proyecto");
    let student = student.with_variable("CLAUDE_PROJECT_DIR", project);
    student.run_typing(&["sesion", FOLDER], SOLVED).ok();
    student.run(&["comprobar", FOLDER]).ok();
    assert_says(&student.run(&["hook", "inicio"]).ok(), "Ha completado todos los pasos");
    student.run(&["reiniciar", FOLDER]).ok();
    assert_says(&student.run(&["hook", "inicio"]).ok(), "Paso 1 de 5");
}

#[test]
fn a_verdict_outlives_the_reader_of_a_pipe() {
    let student = prepared();
    for args in [&["comprobar", FOLDER][..], &["doctor", FOLDER, "--presupuesto", "1"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = student.command(args).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(1), Vec::new()), "{args:?}");
    }
}
