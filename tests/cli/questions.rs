use std::collections::HashSet;

use crate::student::{Student, assert_says, says};
use crate::terminal::Terminal;

const SINGLE: &str = "
  - id: color
    enunciado: ¿De qué color es el cielo?
    opciones:
      - { texto: Azul, correcta: true, explicacion: Dispersa la luz. }
      - { texto: Verde, explicacion: Eso es la hierba. }
      - { texto: Rojo, explicacion: Solo al atardecer. }
    en:
      enunciado: What colour is the sky?
      opciones:
        - { texto: Blue, correcta: true, explicacion: It scatters light. }
        - { texto: Green }
        - { texto: Red }
";

const MULTIPLE: &str = "
  - id: pares
    enunciado: ¿Cuáles son pares?
    opciones: [{ texto: Dos, correcta: true }, { texto: Tres }, { texto: Cuatro, correcta: true }, { texto: Cinco }]
";

/// A student whose course has one lesson, 1.1, with these questions.
pub fn student_with(questions: &str) -> Student {
    let student = Student::new();
    student.write("curso/lessons/curso.yaml", "titulo: Prueba\naviso_preguntas: Son preguntas nuestras.\n");
    student.write("curso/lessons/1.1.md", "# El cielo\n");
    student.write("curso/quizzes/1.1.yaml", format!("preguntas:\n{questions}"));
    let course = student.home.join("curso");
    student.with_variable("CAMINO_CURSO", course)
}

/// Questions whose options are "Buena", "Mala" and "Peor".
pub fn numbered(count: usize) -> String {
    let options = "[{ texto: Buena, correcta: true }, { texto: Mala }, { texto: Peor }]";
    (0..count).map(|n| format!("  - {{ id: p{n}, enunciado: Enunciado {n}., opciones: {options} }}\n")).collect()
}

/// Answers given, and how many were right.
pub fn totals(student: &Student) -> (u64, u64) {
    let progress = student.run(&["progreso", "--json"]).json();
    (progress["respuestas"].as_u64().unwrap(), progress["aciertos"].as_u64().unwrap())
}

fn state(student: &Student) -> String {
    student.run(&["temario", "--json"]).json()["lecciones"][0]["partes"]["preguntas"].as_str().unwrap().to_owned()
}

fn answer(student: &Student, input: &str) -> String {
    student.run_typing(&["preguntas", "1.1", "--semilla", "1"], input).ok()
}

fn letter_of(shown: &str, option: &str) -> char {
    shown[..shown.rfind(&format!(") {option}")).unwrap()].chars().next_back().unwrap()
}

#[test]
fn an_answer_is_graded_in_words_with_every_explanation() {
    let student = student_with(SINGLE);
    let shown = answer(&student, "");
    assert_says(&shown, "Son preguntas nuestras.");
    assert!(!shown.contains("Dispersa") && !shown.contains("orrecta"), "{shown}");
    let (right, wrong) = (letter_of(&shown, "Azul"), letter_of(&shown, "Verde"));
    let graded = answer(&student, &format!("{wrong}\n"));
    assert_says(&graded, &format!("Incorrecto. Era la {right}."));
    assert_says(&graded, "Verde Incorrecta, y la elegiste. Eso es la hierba.");
    assert_says(&graded, "Azul Correcta, y no la elegiste. Dispersa la luz.");
    assert_says(&graded, "Rojo Incorrecta. Solo al atardecer.");
    assert_says(&graded, "Has acertado 0 de 1.");
    assert_eq!(state(&student), "completada");
    assert_says(&answer(&student, &format!("{}\r\n", right.to_uppercase())), "Correcto.");
    assert_eq!(totals(&student), (2, 1));
}

#[test]
fn several_answers_are_all_or_nothing_and_a_bad_one_is_asked_again() {
    let student = student_with(MULTIPLE);
    let shown = answer(&student, "z\n\na\na,b,c\nhola\n");
    assert_says(&shown, "Elige 2 opciones.");
    assert_says(&shown, "Las opciones van de la «a» a la «d».");
    assert_eq!(totals(&student), (0, 0));
    let [two, three, four] = ["Dos", "Tres", "Cuatro"].map(|option| letter_of(&shown, option));
    assert_says(&answer(&student, &format!("{two},{three}\n")), "Incorrecto.");
    assert_says(&answer(&student, &format!("{four} {two}")), "Correcto.");
    assert_eq!(totals(&student), (2, 1));
}

#[test]
fn the_seed_decides_the_order() {
    let shown = |seed: u32| {
        let student = student_with(&numbered(4));
        student.run_typing(&["preguntas", "1.1", "--semilla", &seed.to_string()], "a\na\na\na\n").ok()
    };
    assert_eq!(shown(1), shown(1));
    assert!((1..=5).map(shown).collect::<HashSet<_>>().len() > 3);
}

#[test]
fn a_quiz_left_half_way_goes_on_with_the_same_question_in_the_same_order() {
    let student = student_with(&numbered(10));
    let fourth = |shown: String| shown[shown.find("Pregunta 4 de 10").unwrap()..].lines().take(6).collect::<String>();
    let before = student.run_typing(&["preguntas", "1.1"], "a\nb\nc\nsalir\n").ok();
    assert_eq!(state(&student), "empezada");
    let after = student.run_typing(&["preguntas", "1.1"], &"a\n".repeat(20)).ok();
    assert!(!after.contains("Pregunta 3 de"));
    assert_eq!(fourth(before), fourth(after));
    assert_eq!((totals(&student).0, state(&student).as_str()), (10, "completada"));
}

#[test]
fn skipping_is_recorded_and_keeps_the_answers() {
    let student = student_with(&numbered(2));
    answer(&student, "a\nsaltar\n");
    assert_eq!(state(&student), "saltada");
    answer(&student, "a\n");
    answer(&student, "saltar\n");
    assert_eq!((totals(&student).0, state(&student).as_str()), (2, "completada"));
}

#[test]
fn english_is_a_flag_or_a_word_away() {
    let student = student_with(SINGLE);
    assert_says(&student.run(&["preguntas", "1.1", "--idioma", "en"]).ok(), "What colour is the sky?");
    let shown = answer(&student, "idioma\na\n");
    assert_eq!(letter_of(&shown, "Azul"), letter_of(&shown, "Blue"));
    assert_says(&shown, "It scatters light.");
    assert_says(&student.run(&["preguntas", "1.1", "--idioma", "fr"]).refused(), "Usa es o en.");
}

#[test]
fn correcting_a_question_keeps_its_history() {
    let student = student_with(SINGLE);
    answer(&student, &format!("{}\n", letter_of(&answer(&student, ""), "Azul")));
    let corrected = SINGLE.replace("Azul", "Celeste").replace("cielo", "firmamento");
    student.write("curso/quizzes/1.1.yaml", format!("preguntas:\n{corrected}"));
    let shown = student.run(&["progreso"]).ok();
    assert!(shown.lines().any(|line| line.contains("El cielo") && line.ends_with("1 de 1")), "{shown}");
}

#[test]
fn a_lesson_that_is_missing_or_has_no_questions_is_refused() {
    let student = student_with(SINGLE);
    student.write("curso/lessons/1.2.md", "# Otra\n");
    assert_says(&student.run(&["preguntas", "1.2"]).refused(), "no tiene preguntas");
    assert_says(&student.run(&["preguntas", "9.9"]).refused(), "No hay ninguna lección «9.9»");
}

#[test]
fn arrows_choose_and_an_enter_too_many_answers_nothing() {
    let student = student_with(SINGLE);
    let mut terminal = Terminal::start(&student, &["preguntas", "1.1"]);
    terminal.wait_for("Son preguntas nuestras.").send("\r").wait_for("Antes de pulsar Intro");
    let position = letter_of(&terminal.screen(), "Azul") as usize - 'a' as usize;
    terminal.send(&"\x1b[B".repeat(position + 1)).send("\t").wait_for("What colour").send("\r").wait_for("Correcto.");
    assert_eq!(totals(&student), (1, 1));
    terminal.send("\t").wait_for("Eso es la hierba.").send("\r").wait_for("Has acertado 1 de 1.").send("\r");
    assert_eq!(terminal.wait_exit(), 0);
    terminal.assert_restored();
}

#[test]
fn letters_and_space_mark_several_options() {
    let student = student_with(MULTIPLE);
    let mut terminal = Terminal::start(&student, &["preguntas", "1.1"]);
    terminal.wait_for("Llevas 0.");
    let [two, three, four] = ["Dos", "Tres", "Cuatro"].map(|option| letter_of(&terminal.screen(), option));
    terminal.send(&format!("{two}{four}{three}\r")).wait_for("Marca 2 opciones, con Espacio o con su letra. Llevas 3.");
    terminal.send(" \r").wait_for("Correcto.").send("\x03");
    assert_eq!(terminal.wait_exit(), 0);
    terminal.assert_restored();
    assert_eq!((totals(&student), state(&student).as_str()), ((1, 1), "completada"));
}

#[test]
fn a_long_question_can_be_read_whole_with_the_arrows_at_40_columns() {
    let words = |name: &str| (0..70).map(|n| format!("{name}{n}x ")).collect::<String>();
    let options = format!("[{{ texto: {}, correcta: true }}, {{ texto: {} }}]", words("buena"), words("mala"));
    let student = student_with(&format!("  - {{ id: p, enunciado: {}, opciones: {options} }}", words("caso")));
    let mut terminal = Terminal::start(&student, &["preguntas", "1.1"]);
    terminal.wait_for("q salir").send("\r").wait_for("Antes de pulsar Intro").resize(40, 16).wait_for("sigue abajo");
    let mut unread: HashSet<String> =
        ["caso", "buena", "mala"].map(words).concat().split_whitespace().map(String::from).collect();
    while !unread.is_empty() {
        let before = terminal.screen();
        unread.retain(|word| !before.contains(word));
        if !unread.is_empty() {
            terminal.send("\x1b[B").wait_until("another row", |screen| screen != before);
        }
    }
    assert!(says(&terminal.screen(), "q salir"));
}

#[test]
fn a_kill_after_the_third_verdict_resumes_at_the_fourth_question() {
    let student = student_with(&numbered(10));
    let mut terminal = Terminal::start(&student, &["preguntas", "1.1"]);
    terminal.wait_for("Pregunta 1 de 10").send("a\r\rb\r\rc\r");
    terminal
        .wait_until("the third verdict", |screen| says(screen, "Pregunta 3 de") && says(screen, "la elegiste"))
        .kill();
    assert_eq!(totals(&student).0, 3);
    let mut terminal = Terminal::start(&student, &["preguntas", "1.1"]);
    assert_eq!(terminal.wait_for("Pregunta 4 de 10").send("s").wait_exit(), 0);
    assert_eq!(state(&student), "saltada");
}

#[test]
fn the_simple_mode_asks_line_by_line_on_a_terminal() {
    let student = student_with(SINGLE);
    let mut terminal = Terminal::start(&student, &["preguntas", "1.1", "--sencillo"]);
    terminal.wait_for("Tu respuesta (a-c):").send("b\r").wait_for("Has acertado");
    assert_eq!((terminal.wait_exit(), totals(&student).0), (0, 1));
    assert!(!answer(&student, "a\n").contains('\x1b'));
}

#[cfg(unix)]
#[test]
fn a_signal_on_any_screen_gives_the_terminal_back() {
    let student = student_with(SINGLE);
    for (keys, screen) in [("", "Elige una opción."), ("a\r", "la elegiste"), ("a\r\r", "Has acertado")] {
        let mut terminal = Terminal::start(&student, &["preguntas", "1.1"]);
        terminal.wait_for("Pregunta 1 de 1").send(keys).wait_for(screen).signal("TERM").wait_exit();
        terminal.assert_restored();
    }
}
