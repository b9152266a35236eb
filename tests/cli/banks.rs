//! `autor importar` and `autor exportar`.

use serde_json::{Value, json};

use crate::student::{Student, assert_says};

const GIFT: &str =
    "::Ruta::¿Dónde *está* <nombre>?{=\\~/.claude/settings.json ~C\\# ~$\\{HOME\\} ~a -> b ~\\=1+1}\n\nOpina.{}\n";
const BILINGUAL: &str = "preguntas:\n  - id: a\n    enunciado: Hola\n    opciones: [{texto: sí, correcta: true}, {texto: nunca}]\n    \
    en: {enunciado: Hello, opciones: [{texto: always, correcta: true}, {texto: never}]}\n  \
    - id: b\n    enunciado: Adiós\n    opciones: [{texto: sí, correcta: true}, {texto: nunca}]\n";

fn teacher() -> Student {
    let teacher = Student::new();
    teacher.write("Tema 1.gift.txt", GIFT);
    std::fs::create_dir(teacher.home.join("mi curso")).unwrap();
    teacher
}

fn author(teacher: &Student, args: &[&str]) -> crate::student::Run {
    teacher.run(&[&["--curso", "mi curso", "autor"], args].concat())
}

fn each(report: &Value, key: &str) -> Vec<Value> {
    report["preguntas"].as_array().unwrap().iter().map(|question| question[key].clone()).collect()
}

#[test]
fn the_last_line_of_an_import_plays_it() {
    let teacher = teacher();
    let said = author(&teacher, &["importar", "Tema 1.gift.txt"]).ok();
    assert_says(&said, "Línea 3: Es de tipo «ensayo»");
    assert_says(&said, "1 pregunta en quizzes/tema-1.yaml. Sin importar: 1.");
    let words = shlex::split(said.lines().last().unwrap().split_once("camino ").unwrap().1).unwrap();
    let played = teacher.run_typing(&words.iter().map(String::as_str).collect::<Vec<_>>(), "a\n").ok();
    for text in
        ["¿Dónde *está* <nombre>?", ") ~/.claude/settings.json", ") C#", ") ${HOME}", ") a -> b", ") =1+1", "de 1"]
    {
        assert_says(&played, text);
    }
}

#[test]
fn importing_again_overwrites_nothing_and_repeats_no_id() {
    let teacher = teacher();
    author(&teacher, &["importar", "Tema 1.gift.txt"]).ok();
    assert_says(&author(&teacher, &["importar", "Tema 1.gift.txt"]).ok(), "Ya lo habías importado");
    let edited = teacher.read("mi curso/quizzes/tema-1.yaml").replace("Dónde", "En qué lugar");
    teacher.write("mi curso/quizzes/tema-1.yaml", &edited);
    assert_says(&author(&teacher, &["importar", "Tema 1.gift.txt"]).ok(), "preguntas tema-1-2");
    author(&teacher, &["importar", "Tema 1.gift.txt", "--nombre", "tema-2"]).ok();
    assert_eq!(teacher.read("mi curso/quizzes/tema-1.yaml"), edited);
    assert_eq!(each(&author(&teacher, &["exportar", "--json"]).json(), "id"), ["ruta", "ruta-2", "ruta-3"]);
}

#[test]
fn a_bank_whose_labels_were_corrected_is_not_the_same_bank() {
    let teacher = teacher();
    let import = |labels: &str| {
        teacher.write("b.csv", format!("pregunta;A;B;correcta;id;tarea\nP;x;y;A;{labels}"));
        author(&teacher, &["importar", "b.csv"]).ok()
    };
    import("p;1.1");
    assert_says(&import("p;2.2"), "1 pregunta en quizzes/b-2.yaml");
    assert_says(&import("p;2.2"), "quizzes/b-2.yaml tiene lo mismo");
    assert_says(&import("q;2.2"), "1 pregunta en quizzes/b-3.yaml");
}

#[test]
fn naming_an_encoding_leaves_alone_what_camino_wrote() {
    let teacher = teacher();
    let run =
        |args: &[&str]| teacher.run(&[&["--curso", "mi curso", "--codificacion", "windows-1252"], args].concat()).ok();
    teacher.run(&["autor", "nuevo", "mi curso", "--titulo", "Álgebra"]).ok();
    teacher.write("mi curso/lessons/1.2.md", b"# Introducci\xf3n");
    teacher.write("w.txt", b"\xbfS\xed?{T}");
    run(&["autor", "importar", "w.txt"]);
    assert_says(&run(&["autor", "importar", "w.txt"]), "Ya lo habías importado");
    assert_says(&run(&["preguntas", "w"]), "¿Sí?");
    ["Álgebra", "Mi primera lección", "Introducción"].iter().for_each(|title| assert_says(&run(&["temario"]), title));
    run(&["progreso", "exportar", "p.json", "--nombre", "Íñigo"]);
    assert_says(&run(&["autor", "clase", "p.json"]), "Íñigo");
}

#[test]
fn json_writes_nothing() {
    let teacher = teacher();
    let report = teacher.run(&["autor", "importar", "Tema 1.gift.txt", "--json"]).json();
    assert_eq!(report["preguntas"][0]["enunciado"], "¿Dónde *está* <nombre>?");
    assert_eq!(report["preguntas"][0]["opciones"][1], json!({"texto": "C#", "correcta": false, "explicacion": null}));
    assert_eq!((&report["preguntas"][0]["uso"], &report["omitidas"][0]["linea"]), (&json!("leccion"), &json!(3)));
    assert!(!teacher.home.join("quizzes").exists());
}

#[test]
fn a_file_that_gives_nothing_says_why() {
    let teacher = teacher();
    let files: [(&[u8], &str); 5] = [
        (b"", "vacío"),
        (b"Querido diario", "No parece GIFT"),
        (b"PK\x03\x04\xff", "CSV UTF-8"),
        (b"\xbfS\xed?{T}", "--codificacion windows-1252"),
        (b"::a::Opina{}", "ensayo"),
    ];
    for (content, words) in files {
        teacher.write("banco.txt", content);
        assert_says(&author(&teacher, &["importar", "banco.txt"]).refused(), words);
    }
    assert_says(&author(&teacher, &["importar", "Tema 1.gift.txt", "--nombre", "../x"]).refused(), "Usa letras");
    assert!(!teacher.home.join("mi curso/quizzes").exists());
}

#[cfg(unix)]
#[test]
fn nothing_is_written_through_a_link_out_of_the_course() {
    let teacher = teacher();
    std::os::unix::fs::symlink(&teacher.home, teacher.home.join("mi curso/quizzes")).unwrap();
    assert_says(&author(&teacher, &["importar", "Tema 1.gift.txt"]).refused(), "enlace");
    assert!(!teacher.home.join("tema-1.yaml").exists());
}

#[test]
fn our_own_questions_come_back_from_every_format() {
    let teacher = teacher();
    let ours = teacher.run(&["autor", "exportar", "--formato", "json"]).json();
    assert!(each(&ours, "id").len() > 10);
    for format in ["gift", "moodle", "csv"] {
        teacher.run(&["autor", "exportar", "--formato", format, "--salida", format]).ok();
        let back = author(&teacher, &["importar", format, "--json"]).json();
        for key in ["id", "enunciado", "opciones", "tarea", "escenario", "familia"] {
            assert_eq!(each(&back, key).len(), each(&ours, key).len());
            each(&back, key).iter().zip(each(&ours, key)).for_each(|(back, ours)| assert_eq!(*back, ours, "{format}"));
        }
    }
    assert_says(&teacher.run(&["autor", "exportar", "--formato", "csv", "--salida", "gift"]).refused(), "ya existe");
}

#[test]
fn an_export_in_english_says_what_stayed_in_spanish() {
    let teacher = teacher();
    teacher.write("mi curso/quizzes/uno.yaml", BILINGUAL);
    teacher.write("mi curso/quizzes/otro.yaml", "no se lee");
    let run = author(&teacher, &["exportar", "uno", "--formato", "json", "--idioma", "en"]);
    assert_eq!(each(&run.json(), "enunciado"), ["Hello", "Adiós"]);
    assert_says(&run.stderr, "1 pregunta no tiene traducción");
    assert_says(&author(&teacher, &["exportar", "dos", "--formato", "anki"]).refused(), "No hay preguntas en «dos»");
    assert_says(&author(&teacher, &["exportar"]).refused(), "Falta el formato");
}
