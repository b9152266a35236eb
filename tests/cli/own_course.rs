//! Studying a course that is opened with `--curso`.

use crate::student::{Run, Student, assert_says};
use crate::terminal::Terminal;

const LOOSE: &str = "preguntas:\n  - {id: p, enunciado: ¿Cuál?, opciones: [{texto: a, correcta: true}, {texto: b}]}";

fn student() -> Student {
    let student = Student::new();
    student.run(&["autor", "nuevo", "mi curso", "--titulo", "Mío"]).ok();
    student
}

fn run(student: &Student, args: &[&str], input: &str) -> Run {
    student.run_typing(&[&["--curso", "mi curso"], args].concat(), input)
}

#[cfg(unix)]
#[test]
fn what_to_type_next_names_the_course() {
    let student = student();
    assert_says(&run(&student, &["temario"], "").ok(), "escribe: camino --curso 'mi curso'");
    assert_says(&run(&student, &["preguntas", "1.1"], "a\n").ok(), "camino --curso 'mi curso' preguntas 1.1");
    let failed =
        ["a\n", "b\n"].map(|it| run(&student, &["preguntas", "1.1", "--semilla", "1"], &it.repeat(9)).ok()).concat();
    assert_says(&failed, "camino --curso 'mi curso' leer 1.1");
    assert!(!failed.contains("camino leer") && !failed.contains("camino preguntas"), "{failed}");
    assert_says(&run(&student, &["leer", "1.1"], "").ok(), "camino --curso 'mi curso' preguntas 1.1");
    assert_says(&run(&student, &["leer", "9.9"], "").refused(), "camino --curso 'mi curso' temario");
    student.write("notas.md", "`camino temario`");
    assert_says(&run(&student, &["leer", "notas.md"], "").ok(), "camino temario");
}

#[test]
fn a_practice_folder_finds_its_course_and_a_lesson_its_folder() {
    let student = student();
    assert_says(&run(&student, &["comprobar", "1.1"], "").refused(), "Aún no tienes la carpeta");
    run(&student, &["practicar", "1.1", "--preparar", "--carpeta", "p"], "").ok();
    let inside = |args: &[&str]| Run::of(student.command(args).current_dir(student.home.join("p")).spawn().unwrap());
    assert_eq!(inside(&["comprobar"]).code, Some(1));
    assert_says(&inside(&["temario"]).ok(), "Mi primera lección");
    student.write("p/proyecto/compra.md", "- pan\n");
    assert_says(&run(&student, &["comprobar", "1.1"], "").ok(), "Práctica completa");
    assert_says(&student.run(&["comprobar", "p"]).ok(), "Sigue el curso con: camino --curso");

    std::fs::rename(student.home.join("mi curso"), student.home.join("movido")).unwrap();
    assert_says(&inside(&["comprobar"]).refused(), "Añade --curso");
}

#[test]
fn a_quiz_with_no_lesson_is_in_the_index_and_in_the_gradebook() {
    let student = student();
    student.write("mi curso/quizzes/tema1.yaml", LOOSE.replace("{texto: b}", "{texto: b, correcta: true}, {texto: c}"));
    assert_says(&run(&student, &["temario"], "").ok(), "preguntas tema1");
    run(&student, &["preguntas", "tema1"], "a,b\n").ok();
    run(&student, &["progreso", "exportar", "ana.json"], "").ok();
    let report = run(&student, &["autor", "clase", "ana.json", "--json"], "").json();
    assert_eq!(report["estudiantes"][0]["por_cuestionario"][0]["respuestas"], 1, "{report}");
    run(&student, &["autor", "clase", "ana.json", "--csv", "notas.csv"], "").ok();
    assert_says(&student.read("notas.csv"), "Preguntas tema1 (%)");
}

#[test]
fn a_review_ends_with_its_errors() {
    let student = student();
    student.write("mi curso/lessons/0.1.md", "# Cero\n\n[roto](no-existe.md)\n");
    student.write("mi curso/quizzes/tema1.yaml", LOOSE);
    let shown = run(&student, &["autor", "revisar"], "").stdout;
    assert!(shown.rfind("Nota quizzes").unwrap() < shown.find("Error lessons").unwrap(), "{shown}");
}

fn with_an_optional_lesson() -> Student {
    let student = Student::new().with_variable("CAMINO_CURSO", "curso");
    student.write("curso/lessons/1.1.md", "---\nopcional: true\n---\n# Extra\n");
    student.write("curso/quizzes/1.1.yaml", LOOSE);
    student.write("curso/lessons/1.2.md", "# Segunda\n");
    student
}

#[test]
fn an_optional_lesson_says_so_and_is_skipped_whole() {
    let student = with_an_optional_lesson();
    let shown = student.run_typing(&[], "s\n").ok();
    ["es opcional", "Segunda"].iter().for_each(|it| assert_says(&shown, it));
    assert_eq!(student.run(&["temario", "--json"]).json()["lecciones"][0]["partes"]["preguntas"], "saltada");

    let student = with_an_optional_lesson();
    let mut terminal = Terminal::start(&student, &[]);
    terminal.wait_for("Pulsa Intro").send("\r").wait_for("saltarla entera").send("s\r").wait_for("Segunda");
}

#[test]
fn lines_are_wrapped_to_the_width_of_the_moment() {
    let student = with_an_optional_lesson();
    let mut terminal = Terminal::start(&student, &[]);
    terminal.wait_for("Pulsa Intro").send("\r").wait_for("saltarla entera").resize(40, 24).send("q\r");
    terminal.wait_until("a line that breaks between words", |screen| {
        screen.lines().any(|line| line.trim() == "estabas, escribe: camino")
    });
}
