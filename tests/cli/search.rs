use serde_json::Value;

use crate::student::{Student, assert_says};

fn search(args: &[&str]) -> crate::student::Run {
    let student = Student::new();
    let filler = "Relleno sin más. ".repeat(30);
    let first = "# Ajustes\n\n## Dónde va\n\nLa **configuración** de cada\nsesión [V][a] vive en `CLAUDE.md`.\n\n\
                 | Orden | Efecto |\n|---|---|\n| `/clear` | Vacía |\n\n[a]: https://example.com/escondida\n";
    student.write("curso/1.1.md", first);
    student.write("curso/1.2.md", format!("---\ntitulo: La sesión\n---\n{filler}Un hook con --verbose. {filler}\n"));
    student.run(&[&["buscar", "--curso", "curso"], args].concat())
}

fn results(text: &str) -> Vec<Value> {
    search(&["--json", "--", text]).json()["resultados"].as_array().unwrap().clone()
}

fn ids(text: &str) -> Vec<Value> {
    results(text).iter().map(|result| result["id"].clone()).collect()
}

#[test]
fn accents_case_endings_and_markup_do_not_matter() {
    for text in [
        "CONFIGURACION",
        "configuracio\u{301}n",
        "configurar",
        "configuraciones",
        "config",
        "claude.md",
        "/clear",
        "«de cada sesion»",
    ] {
        assert_eq!(ids(text), ["1.1"], "{text}");
    }
    for text in ["hooks", "--verbose", "sesiones hook"] {
        assert_eq!(ids(text), ["1.2"], "{text}");
    }
}

#[test]
fn a_result_has_its_section_its_line_and_the_words_around_the_match() {
    let result = &results("vive")[0];
    assert_eq!((&result["seccion"], &result["linea"]), (&"Dónde va".into(), &5.into()));
    assert_eq!(result["fragmento"], "La configuración de cada sesión vive en CLAUDE.md.");
    let shown = search(&["un", "hook"]).ok();
    assert_says(&shown, "1.2 · La sesión …");
    assert_says(&shown, "sin más. Un hook con --verbose. Relleno");
    assert!(shown.len() < 300, "{shown}");
}

#[test]
fn the_lesson_with_the_word_in_its_title_comes_first() {
    assert_eq!(ids("sesion"), ["1.2", "1.1"]);
}

#[test]
fn finding_nothing_is_not_an_error_but_asking_for_nothing_is() {
    for text in ["escondida", "hook configuración", ".*", "\u{301}"] {
        assert!(ids(text).is_empty(), "{text}");
    }
    assert_says(&search(&["zanahoria"]).ok(), "No hay nada sobre «zanahoria».");
    assert_says(&search(&[" "]).refused(), "No hay nada que buscar.");
}
