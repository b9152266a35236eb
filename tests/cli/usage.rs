use crate::student::{Student, assert_says};

const REFERENCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/ordenes.md");
const GENERAL_OPTIONS: &str = "Opciones generales:";

/// Every command with its help page, reached through the lists of commands.
fn help_pages(student: &Student, path: &[&str]) -> Vec<(String, String)> {
    let page = student.run(&[path, &["--help"]].concat()).ok();
    let listed = page.lines().skip_while(|line| *line != "Órdenes:").skip(1).take_while(|line| !line.is_empty());
    let commands = listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    let below = commands.flat_map(|command| help_pages(student, &[path, &[command]].concat()));
    [([&["camino"], path].concat().join(" "), page.clone())].into_iter().chain(below).collect()
}

#[test]
fn no_help_page_has_english_left_in_it() {
    let english = regex::Regex::new(
        r"(?i)\b(usage|options?|arguments?|commands?|default|possible|values?|print|alias(es)?|env|the|of|and|or|to|is|if|for|with|this)\b",
    )
    .unwrap();
    for (command, page) in help_pages(&Student::new(), &[]) {
        assert_says(&page, &format!("Uso: {command}"));
        assert_eq!(english.find(&page).map(|word| word.as_str()), None, "in:\n{page}");
    }
}

#[test]
fn the_reference_of_commands_is_current() {
    let mut reference = String::from(
        "# Órdenes\n\n<!-- Generated from the help: UPDATE_DOCS=1 cargo test --test cli usage -->\n\n\
         Es la ayuda que da cada orden con `--help`. Las opciones generales valen en todas.\n\n\
         Una orden termina con 0 si todo va bien, con 1 si falla una comprobación y con 2 si no se entiende lo que has\n\
         escrito o no se puede leer o guardar un fichero.\n",
    );
    for (command, page) in help_pages(&Student::new(), &[]) {
        let parts = page.split("\n\n").filter(|part| command == "camino" || !part.starts_with(GENERAL_OPTIONS));
        let page = parts.collect::<Vec<_>>().join("\n\n");
        let lines: Vec<&str> = page.trim_end().lines().map(str::trim_end).collect();
        reference += &format!("\n## `{command}`\n\n```text\n{}\n```\n", lines.join("\n"));
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(REFERENCE, &reference).unwrap();
    }
    let is_current = std::fs::read_to_string(REFERENCE).unwrap() == reference;
    assert!(is_current, "docs/ordenes.md is out of date. Run: UPDATE_DOCS=1 cargo test --test cli usage");
}

#[test]
fn usage_mistakes_get_one_spanish_line_with_the_cure() {
    let student = Student::new();
    assert_says(&student.run(&["--colr", "nunca"]).refused(), "La opción «--colr» no existe. ¿Querías decir --color?");
    assert_says(&student.run(&["--color", "rojo"]).refused(), "Usa siempre, nunca o auto.");
    assert_says(&student.run(&["--codificacion", "klingon"]).refused(), "Usa utf-8, windows-1252");
    assert_says(&student.run(&["--curso"]).refused(), "Falta el valor de --curso");
}
