use serde_json::{Value, json};

use crate::student::{Student, assert_says};

const QUIZ: &str = "preguntas:
  - {id: p, enunciado: ¿Cuál?, opciones: [{texto: buena, correcta: true}, {texto: cebo}, {texto: absurda}]}
  - {id: q, enunciado: ¿Y ahora?, tarea: '2.2', opciones: [{texto: esta, correcta: true}, {texto: otra}]}";

fn instructor() -> Student {
    let instructor = Student::new().with_variable("CAMINO_CURSO", "curso");
    instructor.write("curso/lessons/curso.yaml", "id: mio\ntitulo: Mi curso");
    instructor.write("curso/lessons/1.10.md", "---\ntareas: ['1.1']\n---\n# Uno\n\n## Haz esto\n\n1. a\n2. b\n3. c\n");
    instructor.write("curso/sandbox-templates/1.10/ejercicio.yaml", "pasos: []");
    instructor.write("curso/quizzes/1.10.yaml", QUIZ);
    instructor
}

fn answer(question: &str, option: usize) -> Value {
    json!({ "respuesta": {
        "pregunta": question, "ronda": "r", "elegidas": [[option, ""]], "acierto": option == 0, "idioma": "es", "ms": 1
    } })
}

fn step(number: usize, state: &str) -> Value {
    json!({ "paso": { "leccion": "1.10", "numero": number, "estado": state } })
}

/// Files of one `store` share their first records.
fn export(store: &str, name: Option<&str>, events: &[Value]) -> String {
    let record = |(n, event)| json!({ "id": format!("{store}{n}"), "t": 1_798_761_600_000_000 + n, "evento": event });
    let records: Vec<Value> = (0u64..).zip(events).map(record).collect();
    json!({ "tipo": "camino-progreso", "formato": 1, "curso": "mio", "nombre": name, "sucesos": records }).to_string()
}

fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn the_figures_are_those_counted_by_first_answers() {
    let instructor = instructor();
    let read = json!({ "parte": { "leccion": "1.10", "parte": "lectura", "estado": "completada" } });
    let students = [
        ("Ana", vec![read, answer("p", 1), answer("p", 2), answer("p", 0), answer("q", 0), answer("vieja", 0)]),
        ("Bea", vec![answer("p", 1), step(1, "hecho"), step(2, "fallido")]),
        ("Cris", vec![answer("p", 1), step(1, "confirmado"), step(2, "fallido"), step(2, "hecho")]),
        ("Dani", vec![answer("p", 0), step(1, "hecho")]),
        ("Eva", vec![answer("p", 0), json!({ "holograma": 1 })]),
    ];
    for (name, events) in &students {
        instructor.write(&format!("e/{name}.json"), export(name, None, events));
    }
    let report = instructor.run(&["autor", "clase", "e", "--json", "--csv", "notas.csv"]).json();
    assert_eq!(column(&report["preguntas"][0]["opciones"], "elegida"), json!([2, 3, 0]));
    assert_eq!(report["tareas"][0], json!({ "id": "1.1", "titulo": "", "respuestas": 5, "aciertos": 2 }));
    assert_eq!(report["pasos"][0], json!({ "leccion": "1.10", "paso": 2, "llegaron": 3, "fallaron": 2, "parados": 2 }));
    assert_eq!(column(&report["pasos"], "paso"), json!([2, 3]));
    let rows: Vec<String> = instructor.read("notas.csv").replace('"', "").lines().map(String::from).collect();
    assert!(
        rows[1].starts_with("Ana;;33;0;Lección 1.10;0;0;2;50,0;100,0;0;;2027-01-01;100,0;autodeclarado;"),
        "{rows:?}"
    );
    assert!(rows[3].starts_with("Cris;;0;0;Lección 1.10;1;1;1;0,0;0,0;") && rows.len() == 6, "{rows:?}");
    let text = instructor.run(&["autor", "clase", "e"]).ok();
    for words in [
        "autodeclarados",
        "Eva: 1 registro sin contar",
        "aciertan 2 de 5",
        "Error más elegido (3): cebo",
        "absurda",
        "1 pregunta que no está",
    ] {
        assert_says(&text, words);
    }
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
}

#[test]
fn a_mock_has_one_score_for_student_and_instructor_even_after_a_question_leaves() {
    let student = crate::bank::small();
    assert_says(&crate::bank::sit(&student, &[], |shown| !shown.contains("Caso tres")), "2 de 3 (66 %)");
    let families = ["uno", "dos"].map(|id| crate::bank::family(id, id, [1, 1], false)).concat();
    student.write("curso/quizzes/examen/todo.yaml", format!("familias:\n{families}"));
    let result = student.run(&["simulacro", "--resultado"]).ok();
    assert_says(&result, "2 de 3 (66 %)");
    assert_says(&result, "1 pregunta ya no está en el curso");
    assert_says(&student.run(&["progreso"]).ok(), "2 de 3");
    student.run(&["progreso", "exportar", "p.json"]).ok();
    assert_says(&student.run(&["autor", "clase", "p.json"]).ok(), "66 %");
}

#[test]
fn resubmissions_count_once_and_nobody_is_merged_into_someone_else() {
    let instructor = instructor();
    let (early, late) = (&[answer("p", 1)], &[answer("p", 1), answer("q", 0)]);
    for (path, content) in [
        ("Ana Ruiz_11_assignsubmission_file_/progreso.json", export("a", Some("anita"), early)),
        ("Ana Ruiz_11_assignsubmission_file_/portátil.txt", export("a2", None, early)),
        ("semana 2/Ana Ruiz_57_assignsubmission_file/progreso.json", export("a", None, late)),
        ("Beto Gil_12_assignsubmission_file_progreso.json", export("a", Some("anita"), early)),
        ("solcris_13_9001_progreso.json", export("c", Some("Cris Sol"), early)),
        ("solcris_LATE_13_9002_progreso-1.json", export("c", Some("Cris Sol"), late)),
        ("progreso - Dani Paz.json", export("d", None, early)),
        ("progreso - Dani Paz(1).json", export("d", None, late)),
        ("eva.json", export("e", Some("Eva Mar"), early)),
        ("eva bis.json", export("e", Some("Eva Mar"), early)),
        ("progreso (3).json", export("e", None, late)),
        ("tocaya.json", export("f", Some("MAR, Éva"), early)),
        ("Gus Rey_14_assignsubmission_file_/captura.png", "\u{89}PNG".into()),
        ("cortado.json", export("h", None, late)[..90].into()),
        ("otro.json", export("i", None, late).replace("mio", "ajeno")),
        ("__MACOSX/._eva.json", "x".into()),
        (".DS_Store", "x".into()),
    ] {
        instructor.write(&format!("e/{path}"), content);
    }
    let report = instructor.run(&["autor", "clase", "e", "e/eva.json", "--json"]).json();
    let names = json!(["Ana Ruiz", "Beto Gil", "Cris Sol", "Dani Paz", "Eva Mar (1)", "MAR, Éva (2)"]);
    assert_eq!(column(&report["estudiantes"], "nombre"), names);
    assert_eq!(column(&report["estudiantes"], "respuestas"), json!([3, 1, 2, 2, 2, 1]));
    assert_eq!(column(&report["omitidos"], "linea"), json!([null, 1, null]));
    assert_says(&report["avisos"].to_string(), "Ana Ruiz y Beto Gil comparten registros");
    assert_says(&report["avisos"].to_string(), "con el mismo nombre");
}

#[test]
fn a_name_stays_text_in_the_spreadsheet_and_on_the_terminal() {
    let instructor = instructor();
    for (n, name) in ["=1+1", "\t@SUMA(A1)", "a|*b*\u{1b}[2J\n<i>"].into_iter().enumerate() {
        instructor.write(&format!("e/{n}.json"), export(&n.to_string(), Some(name), &[answer("p", 0)]));
    }
    instructor.write("e/-2+3.json", export("x", None, &[]));
    let text = instructor.run(&["autor", "clase", "e", "--csv", "notas.csv"]).ok();
    assert_says(&text, "a|*b* [2J <i>");
    for cell in ["\n\"'=1+1\";", "\n\"'@SUMA(A1)\";", "\n\"'-2+3\";"] {
        assert!(instructor.read("notas.csv").contains(cell), "{cell}");
    }
}

#[test]
fn a_real_export_is_reported_even_after_its_options_are_reordered() {
    let instructor = instructor();
    instructor.run_typing(&["preguntas", "1.10"], "a\na\n").ok();
    instructor.run(&["progreso", "exportar", "p.json", "--nombre", "Ana"]).ok();
    let picks = || {
        instructor.run(&["autor", "clase", "p.json", "--csv-preguntas", "preguntas.csv", "--sobrescribir"]).ok();
        let mut rows: Vec<String> = instructor.read("preguntas.csv").lines().map(String::from).collect();
        rows.sort();
        rows
    };
    let before = picks();
    assert_eq!(before.iter().filter(|row| row.ends_with(";1")).count(), 2);
    let moved = QUIZ.replace(
        "[{texto: buena, correcta: true}, {texto: cebo}, {texto: absurda}]",
        "[{texto: cebo}, {texto: absurda}, {texto: buena, correcta: true}]",
    );
    instructor.write("curso/quizzes/1.10.yaml", moved);
    assert_eq!(picks(), before);
}

#[test]
fn nothing_to_read_and_someone_elses_sheet_are_refused() {
    let instructor = instructor();
    instructor.write("e/entregas.zip", "PK");
    assert_says(&instructor.run(&["autor", "clase", "e"]).refused(), "Descomprímelo");
    assert_says(&instructor.run(&["autor", "clase", "nada"]).refused(), "no existe");
    instructor.write("e/a.json", export("a", None, &[]));
    instructor.write("notas.csv", "mis notas");
    assert_says(&instructor.run(&["autor", "clase", "e", "--csv", "notas.csv"]).refused(), "--sobrescribir");
    assert_eq!(instructor.read("notas.csv"), "mis notas");

    let sheet = ["autor", "clase", "e", "--csv", "libro.csv"];
    instructor.run(&sheet).ok();
    instructor.run(&sheet).ok();
    instructor.write("libro.csv", instructor.read("libro.csv") + "una fila a mano\r\n");
    assert_says(&instructor.run(&sheet).refused(), "--sobrescribir");
    assert_says(&instructor.run(&[&sheet[..], &["--csv-preguntas", "./libro.csv"]].concat()).refused(), "dos hojas");
}

#[test]
fn a_blank_counts_in_a_mock_exam_but_not_against_its_question() {
    let instructor = instructor();
    let paper = |id| json!({ "simulacro": { "simulacro": id, "semilla": 1, "corto": false, "ms": 9, "preguntas": ["p", "q"] } });
    let mut blank = answer("q", 1);
    blank["respuesta"]["elegidas"] = json!([]);
    let events = [paper("r"), answer("p", 0), blank, json!({ "entrega": { "simulacro": "r" } }), paper("a medias")];
    instructor.write("a.json", export("a", None, &events));
    let report = instructor.run(&["autor", "clase", "a.json", "--json"]).json();
    assert_eq!(report["estudiantes"][0]["simulacros"], json!([{ "respuestas": 2, "aciertos": 1 }]));
    assert_eq!(column(&report["preguntas"], "id"), json!(["p"]));
}
