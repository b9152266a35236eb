use serde_json::{Value, json};

use crate::student::{Run, Student, assert_says, says};

const GLOSSARY: &str = "terminos:
  - {es: ventana de contexto, en: context window, definicion: El tope de `tokens`.}
  - {es: fichero, en: file, definicion: Un documento., tambien: [archivo]}
  - {es: orden, en: command, definicion: Lo que escribes., evita: [comando]}
  - {es: contexto, definicion: Lo que se envía.}
  - {es: bucle del agente, en: agentic loop, definicion: Ir y venir., evita: [bucle agéntico]}
";

fn course() -> Student {
    let student = Student::new();
    student.write("curso/lessons/glosario.yaml", GLOSSARY);
    student.write("curso/lessons/1.1.md", "# Uno\n\nLa ventana de contexto se llena con un fichero.\n");
    student.write("curso/lessons/1.2.md", "# Dos\n\nEn inglés, *context window* y *files*.\n");
    student.write("curso/lessons/1.3.md", "# Tres\n\nUna ventana, una fila, un filete y mucho contexto.\n");
    student
}

fn run(student: &Student, args: &[&str]) -> Run {
    student.run(&[&["--curso", "curso"], args].concat())
}

fn column(run: Run, list: &str, key: &str) -> Vec<Value> {
    run.json()[list].as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

/// The path and line of each finding with this code.
fn findings(student: &Student, code: &str) -> Vec<String> {
    let report = run(student, &["autor", "revisar", "--json"]).json();
    let all = report["problemas"].as_array().unwrap().iter().filter(|finding| finding["codigo"] == code);
    all.map(|finding| format!("{}:{}", finding["ruta"].as_str().unwrap(), finding["linea"])).collect()
}

#[test]
fn a_term_is_found_by_any_of_its_names_and_before_those_that_contain_it() {
    let student = course();
    let terms = |text| column(run(&student, &["glosario", "--json", text]), "terminos", "es");
    for text in ["ÓRDENES", "commands", "comando"] {
        assert_eq!(terms(text), ["orden"], "{text}");
    }
    assert_eq!(terms("archivo"), ["fichero"]);
    assert_eq!(terms("contexto"), ["contexto", "ventana de contexto"]);
    assert_eq!(terms(""), ["bucle del agente", "contexto", "fichero", "orden", "ventana de contexto"]);
    assert!(terms("fila").is_empty() && terms("*").is_empty());
    assert_eq!(
        run(&student, &["glosario", "--json", "loop"]).json()["terminos"],
        json!([{"es": "bucle del agente", "en": "agentic loop", "definicion": "Ir y venir.",
                "evita": ["bucle agéntico"], "tambien": []}])
    );
    assert_says(&run(&student, &["glosario"]).ok(), "fichero (file) Un documento. orden (command)");
    assert_says(&run(&student, &["glosario", "orden"]).ok(), "puedes verlo como «comando».");
    assert_says(&run(&student, &["glosario", "fila"]).ok(), "«fila» no está en el glosario.");
}

#[test]
fn a_search_shows_the_term_first_and_finds_lessons_in_both_languages() {
    let student = course();
    let ids = |text| column(run(&student, &["buscar", "--json", text]), "resultados", "id");
    // The other name counts only whole: neither its words apart, nor words that look like it.
    assert_eq!(ids("context window"), ["1.1", "1.2"]);
    assert_eq!(ids("ventana de contexto"), ["1.1", "1.2"]);
    assert_eq!(ids("archivo"), ["1.1", "1.2"]);
    assert_eq!(ids("file"), ["1.1", "1.2", "1.3"], "a mere look-alike comes last");
    assert_eq!(column(run(&student, &["buscar", "--json", "window"]), "terminos", "es"), ["ventana de contexto"]);
    let shown = run(&student, &["buscar", "context", "window"]).ok();
    assert!(shown.find("El tope de").unwrap() < shown.find("1.1 · Uno").unwrap(), "{shown}");
    let shown = run(&student, &["buscar", "command"]).ok();
    assert_says(&shown, "Lo que escribes. No aparece en ninguna lección.");
    assert!(!says(&shown, "No hay nada"));
}

#[test]
fn the_lint_reports_avoided_variants_in_spanish_prose_only() {
    let student = course();
    let lesson = "---\nid: \"1.4\"\n---\n# Cuatro\n\nDos **Comandos** y un bucle\nagéntico.\n\n\
                  Ni `comando`, *comando*, comando.py, telecomando ni un bucle, agéntico.\n\n```text\ncomando\n```\n\n\
                  - bucle\n- agéntico\n\n| A |\n|---|\n| ¿Un comando? |\n";
    student.write("curso/lessons/1.4.md", lesson);
    let quiz = "preguntas:\n  - id: comando\n    enunciado: ¿Cuál?\n    opciones:\n      - {texto: Esta, correcta: true}\n      \
                - {texto: Otra, explicacion: Es un comando.}\n    en:\n      enunciado: Which comando?\n      \
                opciones: [{texto: This, correcta: true}, {texto: That}]\n";
    student.write("curso/quizzes/1.4.yaml", quiz);
    assert_eq!(
        findings(&student, "termino-evitado"),
        ["lessons/1.4.md:6", "lessons/1.4.md:6", "lessons/1.4.md:20", "quizzes/1.4.yaml:6"]
    );
}

#[test]
fn a_course_needs_no_glossary_but_a_faulty_one_is_reported_with_its_line() {
    let student = Student::new();
    student.write("curso/lessons/1.1.md", "# Uno\n\nUn comando.\n");
    assert_says(&run(&student, &["glosario"]).ok(), "Este curso no tiene glosario.");
    assert_eq!(run(&student, &["glosario", "--json"]).json(), json!({"terminos": []}));
    assert!(findings(&student, "termino-evitado").is_empty());

    student.write("curso/lessons/glosario.yaml", "terminos:\n  - es: orden\n    definición: Algo.\n");
    assert_says(&run(&student, &["glosario"]).refused(), "La clave «definición» no existe.");
    assert_eq!(findings(&student, "no-se-carga"), ["lessons/glosario.yaml:3"]);

    let more = "  - {es: Orden, definicion: Otra.}\n  - {es: ruta, definicion: Algo., evita: [ficheros]}\n";
    student.write("curso/lessons/glosario.yaml", format!("{GLOSSARY}{more}"));
    assert_eq!(findings(&student, "termino-repetido"), ["lessons/glosario.yaml:7", "lessons/glosario.yaml:8"]);
}
