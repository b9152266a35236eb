use std::time::Duration;

use camino_al_examen::progress::Event;

use crate::bank::{self, letters};
use crate::questions::{numbered, student_with, totals};
use crate::student::{Student, assert_says, says};
use crate::terminal::Terminal;

const LEFT: &str = "\x1b[D";

fn seconds_left(screen: &str) -> u64 {
    let clock = screen.split("quedan ").nth(1).unwrap().split_whitespace().next().unwrap();
    clock.split(':').fold(0, |sum, part| 60 * sum + part.parse::<u64>().unwrap())
}

/// Waits until the question is whole on the screen, which the rule over the keys tells.
fn reach(terminal: &mut Terminal, number: usize) -> String {
    let title = format!("Pregunta {number} de");
    terminal
        .wait_until(&title, |screen| says(screen, &title) && says(screen, "Elige") && says(screen, "q pausa"))
        .screen()
}

/// Leaves the open mock with so little time.
fn leave_seconds(student: &Student, seconds: u64) {
    let store = bank::store(student);
    let paper = store.history().unwrap().open_mock(false).unwrap().paper.clone();
    store.record(Event::Clock { mock: paper.id, used: paper.limit - Duration::from_secs(seconds) }).unwrap();
}

#[test]
fn a_whole_mock_on_a_terminal_killed_and_resumed_half_way() {
    let student = bank::full(0);
    let mut terminal = Terminal::start(&student, &["simulacro"]);
    terminal.wait_for("60 preguntas en 120 minutos").wait_for("Pulsa Intro").send("\r").wait_for("Escenario:");
    let answer = |terminal: &mut Terminal, number: usize| {
        let screen = reach(terminal, number);
        assert!(!screen.contains("orrect") && !screen.contains("Porque"), "{screen}");
        terminal.send(&letters(&screen, !number.is_multiple_of(6))).wait_for("Has elegido");
    };
    for number in 1..=30 {
        answer(&mut terminal, number);
        terminal.send(if number == 30 { "m" } else { "\r" });
    }
    // The clock is kept even while no key is pressed.
    let start = seconds_left(&terminal.wait_for("Marcada para revisar").screen());
    let before = terminal.wait_until("time to pass", |screen| seconds_left(screen) + 7 <= start).screen();
    terminal.kill();
    assert_eq!(totals(&student), (0, 0));

    let mut terminal = Terminal::start(&student, &["simulacro", "--semilla", "99"]);
    let after = terminal.wait_for("Pregunta 30 de 60").wait_for("Marcada para revisar").wait_for("q pausa").screen();
    let question =
        |screen: &str| screen[screen.find("Caso").unwrap()..].replace('>', "").split_whitespace().collect::<String>();
    assert_eq!(question(&after), question(&before));
    assert!(
        seconds_left(&after).abs_diff(seconds_left(&before)) <= 6 && seconds_left(&after) < start,
        "{before}{after}"
    );
    terminal.send(LEFT).wait_for("Pregunta 29 de").wait_for("Has elegido").send("\x7f");
    let screen = reach(&mut terminal, 29);
    terminal.send(&letters(&screen, false)).send("\t").wait_for("Case f").send("\t\r\r");
    for number in 31..=60 {
        answer(&mut terminal, number);
        terminal.send("\r");
    }
    terminal
        .wait_for("Tienes todas respondidas y 1 marcada")
        .send("e")
        .wait_for("¿Entregas ya?")
        .send("\rn")
        .wait_for("e entregar");
    assert_eq!(totals(&student), (0, 0));
    terminal
        .send("es")
        .wait_for("Has acertado 49 de 60 (81 %)")
        .wait_for("más ganarías")
        .send("\x1b[F")
        .wait_for("De media");
    terminal.send("\x1b[C").wait_for("Fallo 1 de 11").wait_for("Porque sí.").send("\t").wait_for("Because.").send("q");
    assert_eq!((terminal.wait_exit(), totals(&student)), (0, (60, 49)));
    terminal.assert_restored();
}

#[test]
fn when_time_runs_out_it_is_handed_in_as_it_stands() {
    let student = bank::small();
    student.run(&["simulacro"]).ok();
    leave_seconds(&student, 4);
    let mut terminal = Terminal::start(&student, &["simulacro"]);
    let screen = reach(&mut terminal, 1);
    terminal
        .send(&letters(&screen, true))
        .wait_for("Se acabó el tiempo. Has acertado 1 de 3")
        .wait_for("2 en blanco")
        .send("q");
    assert_eq!((terminal.wait_exit(), totals(&student)), (0, (1, 1)));
    terminal.assert_restored();
}

#[test]
fn by_lines_an_answer_typed_after_the_time_does_not_count() {
    let student = bank::small();
    student.run(&["simulacro"]).ok();
    leave_seconds(&student, 1);
    let mut terminal = Terminal::start(&student, &["simulacro", "--sencillo"]);
    terminal.wait_for("Tu respuesta");
    std::thread::sleep(Duration::from_millis(1100));
    assert_eq!((terminal.send("a\r").wait_exit(), totals(&student)), (0, (0, 0)));
    assert_says(&terminal.written(), "Se acabó el tiempo.");
}

#[test]
fn by_lines_it_pauses_goes_back_flags_and_asks_before_handing_in() {
    let student = bank::small();
    let first = student.run_typing(&["simulacro"], "z\na\nmarcar\nidioma\n").ok();
    ["3 preguntas en 6 minutos", "de la «a» a la «d»", "Case ", "En pausa. Llevas 1 de 3"]
        .iter()
        .for_each(|it| assert_says(&first, it));
    assert_says(&student.run(&[]).ok(), "simulacro a medias");
    let second = student.run_typing(&["simulacro"], "atras\nb\nentregar\n3\nc\n").ok();
    ["Tienes elegido: a.", "Sin responder: 2 y 3.", "Marcadas: 2.", "En pausa. Llevas 2 de 3"]
        .iter()
        .for_each(|it| assert_says(&second, it));
    assert!(!(first + &second).contains(['\x1b', '✓', '✗']));
    assert_says(&student.run(&["simulacro", "--json"]).refused(), "Aún no has entregado");
    assert_says(&student.run_typing(&["simulacro"], "entregar\nsí\n").ok(), "Dejaste 1 en blanco");
    let result = student.run(&["simulacro", "--json"]).json();
    assert_eq!([0, 1, 2].map(|at| result["preguntas"][at]["elegidas"].to_string()), [r#"["b"]"#, "[]", r#"["c"]"#]);
    assert_says(&student.run_typing(&["simulacro"], "a\n").ok(), "Llevas 1 de 3");
    assert_says(&student.run(&["simulacro", "--nuevo"]).ok(), "Llevas 0 de 3");
}

#[test]
fn the_result_has_raw_marks_and_the_lessons_that_gain_most() {
    let student = bank::full(0);
    let shown = bank::sit(&student, &["--corto"], |shown| {
        !["f1.2", "f2.1", "f2.3", "f5.1"].iter().any(|it| shown.contains(it))
    });
    ["Prueba de nivel: 30 preguntas en 60 minutos", "Has acertado 26 de 30", "Porque sí.", "60 % 3 de 5"]
        .iter()
        .for_each(|it| assert_says(&shown, it));
    assert_eq!(student.run(&["simulacro", "--json"]).json()["lecciones"], serde_json::json!(["1.2", "2.1", "2.3"]));
    assert!(!student.read("datos/cursos/prueba/progreso.jsonl").contains('/'));
}

#[test]
fn a_printed_paper_starts_nothing_and_follows_the_seed() {
    let student = bank::full(0);
    let paper = |seed| student.run(&["simulacro", "--hoja", "--json", "--semilla", seed]).json()["preguntas"].clone();
    assert!(paper("1") == paper("1") && paper("1") != paper("2") && paper("1").as_array().unwrap().len() == 60);
    assert!(["id", "familia", "tarea", "escenario"].iter().all(|key| paper("1")[0][key].is_string()));
    let english = student.run(&["simulacro", "--hoja", "--idioma", "en"]).ok();
    assert_eq!((english.matches("Scenario: ").count(), english.contains("Soluciones")), (4, false));
    assert!(!student.home.join("datos").exists());
}

#[test]
fn a_course_with_no_bank_uses_its_quizzes_and_one_with_no_questions_says_so() {
    let student = student_with(&numbered(4));
    assert_says(&bank::sit(&student, &[], |_| true), "Has acertado 4 de 4");
    let progress = student.run(&["progreso", "--json"]).json();
    assert!(progress["preparacion"].is_null() && progress["simulacros"][0]["aciertos"] == 4);
    std::fs::remove_dir_all(student.home.join("curso/lessons")).unwrap();
    assert_says(&student.run_typing(&["preguntas", "1.1"], &"a\n".repeat(4)).ok(), "Has acertado");
    assert_says(&student.run(&[]).ok(), "no tiene lecciones, solo preguntas");
    std::fs::remove_dir_all(student.home.join("curso/quizzes")).unwrap();
    for command in [&["simulacro"][..], &["simulacro", "--corto"], &["repasar"], &["preguntas", "--falladas"]] {
        assert_says(&student.run(command).refused(), "no tiene preguntas");
    }
}

#[test]
fn a_newcomer_is_offered_the_placement_test() {
    let student = bank::small();
    let mut terminal = Terminal::start(&student, &[]);
    terminal
        .wait_for("escribe n para")
        .send("n\r")
        .wait_for("Prueba de nivel: 3 preguntas")
        .send("\r")
        .wait_for("q pausa")
        .send("\x03");
    assert_eq!(terminal.wait_exit(), 0);
    terminal.assert_restored();
    assert_says(&terminal.screen(), "Sigue con: camino simulacro --corto");
}
