//! The main job, through a real pseudo-terminal.

use std::fs;

use crate::student::{Student, says};
use crate::terminal::Terminal;

const INSTRUCTIONS: &str = "datos/practicas/0.4/proyecto/CLAUDE.md";
const CTRL_C: &str = "\x03";
const CTRL_E: &str = "\x05";
const END: &str = "\x1b[F";

/// Has skipped everything before lesson 0.4, and has an editor that adds a line.
fn at_lesson_0_4() -> Student {
    let student = Student::new().with_variable("EDITOR", r#"sh -c 'echo "- Cerramos en agosto." >> "$0"'"#);
    student.run_typing(&[], "s\nsaltar\ns\n/saltar\nsaltar\ns\nsaltar\n").ok();
    student
}

fn leave(mut terminal: Terminal) {
    assert_eq!(terminal.send(CTRL_C).wait_exit(), 0);
    terminal.assert_restored();
}

#[test]
fn lesson_0_4_from_the_reading_to_the_last_question_and_on_the_next_day() {
    let student = at_lesson_0_4();
    let mut terminal = Terminal::start(&student, &[]);
    terminal
        .wait_for("Qué vas a entender")
        .wait_for("0.4 · Qué es una sesión")
        .send(END)
        .wait_for("la práctica")
        .send("\r");
    terminal.wait_for("Paso 1 de 5").send("camino sesion\r").wait_for("simulación, sin modelo");
    terminal.wait_for("Paso 2 de 5").send("\t\r").wait_for("Contexto ahora").wait_for("paso siguiente").send("\r");
    terminal.wait_for("Paso 3 de 5").send(CTRL_E).wait_for("Paso 4 de 5");
    terminal.kill();

    // The session that was open before the edit is still there, or this step could not be done.
    let mut terminal = Terminal::start(&student, &[]);
    terminal.wait_for("Paso 4 de 5").send("¿Qué dice la última línea?\r");
    terminal.wait_for("CLAUDE.md · copia antigua").wait_for("Aviso de cambio").wait_for("Paso 4 hecho");
    terminal.send("otra vez\r").wait_for("Paso 5 fallido").wait_for("Preguntar de nuevo no recarga nada");
    terminal
        .send("/clear\r¿Y ahora?\r")
        .wait_for("termina en «- Cerramos en agosto.»")
        .wait_for("Paso 5 hecho")
        .send("\r");
    let questions = camino_al_examen::course::Course::bundled().quiz("0.4").unwrap().len();
    for number in 1..=questions {
        terminal.wait_for(&format!("Pregunta {number} de {questions}")).wait_for("Intro responder");
        terminal.send(if says(&terminal.screen(), "[ ] a)") { "ab\r" } else { "a\r" });
        terminal.wait_until("a verdict", |screen| screen.to_lowercase().contains("correct")).send(END).send("\r");
    }
    terminal.wait_for("Has acertado");
    leave(terminal);

    let lessons = student.run(&["temario", "--json"]).json();
    assert_eq!(
        (&lessons["lecciones"][3]["id"], &lessons["lecciones"][3]["estado"]),
        (&"0.4".into(), &"completada".into())
    );
    assert_eq!(student.run(&["progreso", "--json"]).json()["respuestas"], questions);
    let mut terminal = Terminal::start(&student, &[]);
    terminal.wait_for("0.5 · Qué ve una sesión");
    leave(terminal);
}

#[test]
fn work_from_a_second_window_is_seen_however_it_is_saved() {
    let student = Student::new();
    let mut terminal = Terminal::start(&student, &["practicar", "0.4"]);
    terminal.wait_for("Paso 1 de 5");
    student.run_typing(&["sesion", "datos/practicas/0.4"], "/context\n").ok();
    let (path, original) = (student.home.join(INSTRUCTIONS), student.read(INSTRUCTIONS));
    let saves: [&dyn Fn(&str); 3] = [
        &|text| fs::write(&path, text).unwrap(),
        &|text| fs::rename(student.write("borrador", text), &path).unwrap(),
        &|text| fs::remove_file(&path).and_then(|()| fs::write(&path, text)).unwrap(),
    ];
    for save in saves {
        terminal.wait_for("Paso 3 de 5");
        save(&format!("{original}Nueva.\n"));
        terminal.wait_for("Paso 4 de 5");
        save(&original);
    }
    leave(terminal);
}

#[test]
fn ctrl_c_stops_a_command_and_not_the_guide() {
    let student = Student::new();
    let mut terminal = Terminal::start(&student, &["practicar", "0.2"]);
    terminal
        .wait_for("Paso 1 de 5")
        .send("sleep 100\r")
        .wait_for("$ sleep 100")
        .send(CTRL_C)
        .wait_for("Se ha interrumpido");
    terminal.send("yes\r").wait_for("ha escrito más de");
    leave(terminal);
}

#[test]
fn the_reading_resumes_at_its_place() {
    let student = Student::new();
    let mut terminal = Terminal::start(&student, &[]);
    terminal
        .wait_for("Pulsa Intro para empezar")
        .send("\r")
        .wait_for("Qué vas a entender")
        .send(END)
        .wait_for("Siguiente");
    leave(terminal);
    let mut terminal = Terminal::start(&student, &[]);
    terminal.wait_for("Siguiente").send("s").wait_for("Pregunta 1");
    leave(terminal);
}

#[test]
fn a_paste_is_entered_line_by_line_and_its_last_line_waits() {
    let student = Student::new();
    student.write("p/CLAUDE.md", "");
    let mut terminal = Terminal::start(&student, &["sesion", "p"]);
    let long = "palabra ".repeat(5000);
    terminal.wait_for("/ayuda").send(&format!("\x1b[200~/añadir a.txt uno\tdos\r\n{long}final\x1b[201~"));
    terminal.wait_for("palabra final");
    assert_eq!(student.read("p/a.txt").trim(), "uno dos");
}

#[test]
fn a_running_command_ends_with_camino_however_that_dies() {
    let student = Student::new();
    student.write("p/CLAUDE.md", "");
    let mut terminal = Terminal::start(&student, &["sesion", "p"]);
    // Only what catches the signal writes the second file.
    let line = "!sleep 1; trap 'touch avisado; exit' TERM; touch listo; sleep 600 & wait\r";
    terminal.wait_for("/ayuda").send(line);
    let appears = |name: &str| {
        (0..1200).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            student.home.join("p").join(name).exists()
        })
    };
    assert!(appears("listo"));
    terminal.kill();
    assert!(appears("avisado"));
}
