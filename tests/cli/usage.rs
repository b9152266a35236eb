use crate::student::{Student, assert_says};

/// Every help page, reached through the lists of commands.
fn help_pages(student: &Student, path: &[&str]) -> Vec<String> {
    let page = student.run(&[path, &["--help"]].concat()).ok();
    let listed = page.lines().skip_while(|line| *line != "Órdenes:").skip(1).take_while(|line| !line.is_empty());
    let commands = listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    let mut pages: Vec<String> =
        commands.flat_map(|command| help_pages(student, &[path, &[command]].concat())).collect();
    pages.push(page);
    pages
}

#[test]
fn no_help_page_has_english_left_in_it() {
    for page in help_pages(&Student::new(), &[]) {
        assert_says(&page, "Uso: camino");
        for english in [
            "Usage",
            "OPTIONS",
            "Options",
            "Arguments",
            "Commands",
            "COMMAND",
            "default:",
            "possible values",
            "Print ",
            "alias",
        ] {
            assert!(!page.contains(english), "«{english}» in:\n{page}");
        }
    }
}

#[test]
fn usage_mistakes_get_one_spanish_line_with_the_cure() {
    let student = Student::new();
    assert_says(&student.run(&["--colr", "nunca"]).refused(), "La opción «--colr» no existe. ¿Querías decir --color?");
    assert_says(&student.run(&["--color", "rojo"]).refused(), "Usa siempre, nunca o auto.");
    assert_says(&student.run(&["--codificacion", "klingon"]).refused(), "Usa utf-8, windows-1252");
    assert_says(&student.run(&["--curso"]).refused(), "Falta el valor de --curso");
}
