//! Real question banks.

use serde_json::Value;

use crate::student::{Run, Student, assert_says};

const BANKS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/inputs/banks");

fn import(teacher: &Student, name: &str, flags: &[&str]) -> Run {
    let encoding = if name.contains("1252") { "windows-1252" } else { "utf-8" };
    teacher.run(&[&["autor", "importar", &format!("{BANKS}/{name}"), "--codificacion", encoding], flags].concat())
}

fn list<'a>(value: &'a Value, key: &str) -> &'a [Value] {
    value[key].as_array().unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn every_bank_gives_its_counts_and_is_saved_whole() {
    let expected: Value = serde_json::from_slice(&std::fs::read(format!("{BANKS}/expected.json")).unwrap()).unwrap();
    assert_eq!(expected.as_object().unwrap().len(), 27);
    for (name, bank) in expected.as_object().unwrap() {
        let teacher = Student::new();
        let report = import(&teacher, name, &["--json"]).json();
        let (questions, omitted) = (list(&report, "preguntas"), list(&report, "omitidas"));
        let others = omitted.iter().filter(|left| left["motivo"].as_str().unwrap().starts_with("Es de tipo"));
        assert_eq!(report["formato"], bank["format"], "{name}");
        assert_eq!(bank["choice_questions"], questions.len(), "{name}");
        assert_eq!(bank["other_questions"], others.count(), "{name}");
        assert_eq!(import(&teacher, name, &[]).code, Some(if questions.is_empty() { 2 } else { 0 }), "{name}");
        let saved = teacher.run(&["--curso", ".", "autor", "exportar", "--json"]).json();
        let texts = |question: &Value| question["markdown"].clone();
        assert!(list(&saved, "preguntas").iter().map(texts).eq(questions.iter().map(texts)), "{name}");
    }
}

/// The CSV has the same questions as the XML, from the same source, with the right option first.
#[test]
#[ignore = "needs ../shared"]
fn texts_and_keys_match_a_second_copy_of_a_bank() {
    let report = import(&Student::new(), "es/control.xml", &["--json"]).json();
    let mut copy =
        csv::ReaderBuilder::new().delimiter(b';').from_path(format!("{BANKS}/no-verdict/control.csv")).unwrap();
    let rows: Vec<_> = copy.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), list(&report, "preguntas").len());
    for (question, row) in list(&report, "preguntas").iter().zip(rows) {
        assert_eq!(question["enunciado"], row[0]);
        for (at, option) in list(question, "opciones").iter().enumerate() {
            assert_eq!((&option["texto"], &option["correcta"]), (&row[3 + at].into(), &(at == 0).into()));
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn files_with_no_verdict_get_a_clear_word() {
    let teacher = Student::new();
    for name in ["no-verdict/control.csv", "no-verdict/tecnologia.csv"] {
        assert_says(&import(&teacher, name, &[]).refused(), "ninguna columna dice cuál es la correcta");
    }
    let said = import(&teacher, "no-verdict/matematicas.gift", &[]).ok();
    assert_says(&said, "Líneas 5, 14, 21, 28, 36, 43 y 45: Tiene más llaves");
    assert_says(&said, "Línea 12: Las fórmulas");
}
