use serde_json::json;

use crate::student::{Student, assert_says};

#[test]
fn a_bare_machine_is_described_and_nothing_is_created() {
    let student = Student::new().with_variable("PATH", "");
    let text = student.run(&["diagnostico"]).ok();
    for words in
        ["fuera del PATH", "aún vacío", "Claude Code no se encuentra", "Python no se encuentra", "sin instalar"]
    {
        assert_says(&text, words);
    }
    let facts = student.run(&["diagnóstico", "--json"]).json();
    assert_eq!(facts["camino"]["version"], env!("CARGO_PKG_VERSION"));
    assert_eq!(json!([facts["cliente"], facts["python"], facts["entorno"]]), json!([null, null, null]));
    assert_eq!(std::fs::read_dir(&student.home).unwrap().count(), 0);
}

#[test]
fn the_bundled_course_has_the_fingerprint_of_its_folder() {
    let student = Student::new().with_variable("PATH", "");
    let print =
        |args: &[&str]| student.run(&[&["diagnostico", "--json"], args].concat()).json()["curso"]["huella"].clone();
    student.write("otro/lessons/1.1.md", "# Uno");
    assert_eq!(print(&[]), print(&["--curso", env!("CARGO_MANIFEST_DIR")]));
    assert_ne!(print(&[]), print(&["--curso", "otro"]));
}

#[test]
fn a_store_in_trouble_is_reported_without_the_name_of_the_home() {
    let student = Student::new().with_variable("PATH", "");
    student.write("datos/progreso.jsonl", "{\"formato\":1}\n{\"id\":\n");
    assert_says(&student.run(&["diagnostico"]).ok(), "0 respuestas, 1 línea dañada");
    student.write("datos/progreso.jsonl", "{\"formato\":99}\n");
    let run = student.run(&["diagnostico"]);
    assert_says(&run.stdout, "más nueva");
    assert!(run.code == Some(1) && !run.stdout.contains("José"), "{run:?}");
}

#[cfg(unix)]
#[test]
fn the_client_is_asked_its_version_without_secrets_and_none_is_shown() {
    use std::os::unix::fs::PermissionsExt;

    let student = Student::new().with_variable("ANTHROPIC_API_KEY", "secreto").with_variable("HTTPS_PROXY", "secreto");
    let script = "#!/bin/sh\nenv > \"$0.visto\"\necho \"9.8.7 (Claude Code)\"\n";
    let client = student.write("sin-cliente", script);
    std::fs::set_permissions(client, PermissionsExt::from_mode(0o700)).unwrap();
    let text = student.run(&["diagnostico"]).ok();
    assert_says(&text, "Claude Code 9.8.7 · ~/sin-cliente");
    for told in [text, student.run(&["diagnostico", "--json"]).ok()] {
        assert!(!told.contains("secreto") && !told.contains("José"), "{told}");
    }
    let seen = student.read("sin-cliente.visto");
    assert!(!seen.contains("secreto") && !seen.contains(&format!("HOME={}", student.home.display())), "{seen}");
}
