use std::fs;

use serde_json::{Value, json};

use crate::student::{Student, assert_says};

const LOG: &str = "datos/progreso.jsonl";

fn with_log(lines: &[&str]) -> Student {
    let student = Student::new();
    student.write(LOG, format!("{{\"formato\":1}}\n{}\n", lines.join("\n")));
    student
}

fn carry(from: &Student, to: &Student) -> Value {
    from.run(&["progreso", "exportar", "p.json"]).ok();
    to.run(&["progreso", "importar", from.home.join("p.json").to_str().unwrap(), "--json"]).json()
}

fn place(id: &str, time: u64) -> String {
    json!({ "id": id, "t": time, "evento": { "lugar": { "leccion": "0.4", "posicion": time } } }).to_string()
}

#[test]
fn two_computers_end_up_alike_however_often_they_swap() {
    let (home, office) = (Student::new(), Student::new());
    home.run_typing(&["preguntas", "0.4"], "a\na,b\n").ok();
    office.run_typing(&["preguntas", "0.1"], "b\na,b\n").ok();
    let answers = |student: &Student| student.run(&["progreso", "--json"]).json()["respuestas"].as_u64().unwrap();
    let each = [&home, &office].map(answers);
    assert!(!each.contains(&0));
    for round in 0..2 {
        for (from, to) in [(&home, &office), (&office, &home)] {
            assert_eq!(carry(from, to)["nuevos"] == 0, round == 1);
        }
        assert_eq!([&home, &office].map(answers), [each[0] + each[1]; 2]);
        assert_eq!(home.read(LOG), office.read(LOG));
    }
}

#[test]
fn old_events_go_before_new_ones_and_no_line_of_the_store_is_lost() {
    let [a, b, c, d] = [("a", 1), ("b", 2), ("c", 3), ("d", 4)].map(|(id, time)| place(id, time));
    let here = with_log(&[&b, "{\"id\":\"rota", &d]);
    assert_eq!(carry(&with_log(&[&a, &c, &c, &d, "basura"]), &here)["nuevos"], 2);
    assert_eq!(here.read(LOG), format!("{{\"formato\":1}}\n{a}\n{b}\n{{\"id\":\"rota\n{c}\n{d}\n"));
}

#[test]
fn unknown_events_travel_whole_and_paths_never_do() {
    let future = r#"{"id":"f","t":1,"extra":[1.50],"evento":{"holograma":{"n":123456789012345678901234567890}}}"#;
    let (from, to) =
        (with_log(&[future, r#"{"id":"l","t":2,"local":true,"evento":{"nuevo":"/privado"}}"#]), Student::new());
    from.run(&["practicar", "0.4", "--preparar"]).ok();
    assert_eq!(carry(&from, &to)["desconocidos"], 1);
    assert!(to.read(LOG).contains(future) && !from.read("p.json").contains(['/', '\\']), "{}", from.read("p.json"));
    let lessons = |student: &Student| student.run(&["temario", "--json"]).json()["lecciones"].take();
    assert_eq!(lessons(&to), lessons(&from));
    assert_eq!(carry(&to, &from)["nuevos"], 0);
    // A folder in the store is trusted, so a file cannot bring one, marked as local or not.
    let folder = json!({ "id": "x", "t": 3, "evento": { "carpeta": { "leccion": "0.4", "ruta": "/ajena" } } });
    to.write("x.json", json!({ "tipo": "camino-progreso", "formato": 1, "sucesos": [folder] }).to_string());
    to.run(&["progreso", "importar", "x.json"]).ok();
    assert!(!to.read(LOG).contains("ajena"));
}

/// Format 1 must be read for ever.
#[test]
fn the_file_is_read_as_editors_save_it_and_so_is_a_stores_own_log() {
    let (line, student) = (place("a", 1), with_log(&[&place("a", 1)]));
    student.run(&["progreso", "exportar", "p.json", "--nombre", " Ana \"Ñ\" "]).ok();
    let head = r#"{"tipo":"camino-progreso","formato":1,"curso":"incluido","nombre":"Ana \"Ñ\"","sucesos":["#;
    let text = format!("{head}\n{line}\n]}}\n");
    assert_eq!(student.read("p.json"), text);
    let pretty = format!("\u{feff}{:#}", serde_json::from_str::<Value>(&text).unwrap()).replace('\n', "\r\n");
    let utf16 = pretty.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [pretty.into_bytes(), utf16, student.read(LOG).into_bytes()] {
        let other = Student::new();
        other.write("p", bytes);
        assert_says(&other.run(&["progreso", "importar", "p"]).ok(), "1 registro nuevo.");
        assert_eq!(other.read(LOG), student.read(LOG));
    }
}

#[test]
fn what_cannot_be_imported_says_why_and_changes_nothing() {
    let student = Student::new();
    let file =
        |format, course| format!(r#"{{"tipo":"camino-progreso","formato":{format},"curso":"{course}","sucesos":[]}}"#);
    for (name, content, why) in [
        ("p", file(2, "incluido").replace("[]", "7").as_bytes(), "versión más nueva"),
        ("p", file(1, "otro").as_bytes(), "Es de otro curso"),
        ("p", file(1, "incluido").replace("]}", "\n{\"id").as_bytes(), "p:2: El progreso está cortado"),
        ("p", b"{\"respuestas\":3}", "No es un progreso"),
        ("p", b"", "No es un progreso"),
        ("p.zip", b"PK\x03\x04\xff", "Descomprímelo"),
    ] {
        student.write(name, content);
        assert_says(&student.run(&["progreso", "importar", name]).refused(), why);
    }
    assert!(!student.home.join("datos").exists());
}

#[test]
fn a_course_with_no_id_is_the_same_in_another_folder() {
    let [from, to] = ["aquí", "allí"].map(|folder| {
        let student = Student::new().with_variable("CAMINO_CURSO", folder);
        student.write(&format!("{folder}/lessons/1.md"), "# Uno");
        let quiz = "preguntas: [{id: p, enunciado: e, opciones: [{texto: x, correcta: true}, {texto: z}]}]";
        student.write(&format!("{folder}/quizzes/1.yaml"), quiz);
        student
    });
    from.run_typing(&["preguntas", "1"], "a\n").ok();
    carry(&from, &to);
    assert_eq!(to.run(&["progreso", "--json"]).json()["respuestas"], 1);
    let bundled = from.with_variable("CAMINO_CURSO", "");
    assert_says(&bundled.run(&["progreso", "importar", "p.json"]).refused(), "Es de otro curso");
}

#[test]
fn exporting_replaces_only_what_it_contains() {
    let (student, other) = (with_log(&[&place("a", 1)]), with_log(&[&place("b", 2)]));
    student.write("tesis.md", "mía");
    assert_says(&student.run(&["progreso", "exportar", "tesis.md"]).refused(), "no es un progreso exportado");
    student.run(&["progreso", "exportar", LOG]).refused();
    other.run(&["progreso", "exportar", "p.json"]).ok();
    fs::copy(other.home.join("p.json"), student.home.join("p.json")).unwrap();
    assert_says(&student.run(&["progreso", "exportar", "p.json"]).refused(), "Impórtalo antes");
    student.run(&["progreso", "importar", "p.json"]).ok();
    assert_says(&student.run(&["progreso", "exportar", "p.json"]).ok(), "2 registros");
    assert_eq!(student.read("tesis.md"), "mía");
}
