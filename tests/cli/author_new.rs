//! `autor nuevo` and `autor vista`.

use std::fs;

use camino_al_examen::course::Course;
use camino_al_examen::source::file::UTF_8;

use crate::student::{Student, assert_says};
use crate::terminal::Terminal;

fn problems(instructor: &Student, folder: &str) -> Vec<String> {
    let report = instructor.run(&["autor", "revisar", folder, "--json"]).json();
    report["problemas"].as_array().unwrap().iter().map(|it| it["codigo"].as_str().unwrap().to_owned()).collect()
}

fn assert_proved(instructor: &Student, folder: &str, id: &str) {
    assert_says(
        &instructor.run(&["--curso", folder, "--confiar", "autor", "verificar", id]).stdout,
        &format!("✓ Se cumple Práctica {id},"),
    );
}

#[test]
fn a_new_course_is_clean_and_works() {
    let instructor = Student::new();
    let title = "C#: \"listas\" y {{id}} #1";
    assert_says(&instructor.run(&["autor", "nuevo", "mi curso", "--titulo", title]).ok(), "camino --curso 'mi curso'");
    assert_eq!(instructor.run(&["--curso", "mi curso", "autor", "revisar", "--json"]).json()["curso"], title);
    assert_eq!(problems(&instructor, "mi curso"), [""; 0]);
    assert_proved(&instructor, "mi curso", "1.1");
    let lesson = &instructor.run(&["--curso", "mi curso", "temario", "--json"]).json()["lecciones"][0];
    assert_eq!((&lesson["practica"], &lesson["preguntas"]), (&true.into(), &3.into()));
    for file in ["lessons/curso.yaml", "quizzes/1.1.yaml", "sandbox-templates/1.1/ejercicio.yaml"] {
        let path = instructor.home.join("mi curso").join(file);
        let text = fs::read_to_string(&path).unwrap();
        let schema = text.lines().next().unwrap().strip_prefix("\u{feff}# yaml-language-server: $schema=").unwrap();
        assert!(path.parent().unwrap().join(schema).is_file(), "{file}");
    }
}

#[test]
fn nothing_is_overwritten_or_written_outside() {
    let instructor = Student::new();
    instructor.run(&["autor", "nuevo", "c"]).ok();
    instructor.write("c/quizzes/1.1.yaml", "mío");
    assert_says(&instructor.run(&["autor", "nuevo", "c"]).refused(), "no está vacía");
    assert_says(&instructor.run(&["autor", "nuevo", "c", "--leccion", "1.1"]).refused(), "Ya hay una lección");
    assert_says(&instructor.run(&["autor", "nuevo", "c", "--preguntas", "1.1"]).refused(), "Ya existe");
    assert_says(&instructor.run(&["autor", "nuevo", "c", "--leccion", "../../x"]).refused(), "no vale como id");
    assert_eq!(instructor.read("c/quizzes/1.1.yaml"), "mío");
    #[cfg(unix)]
    {
        fs::rename(instructor.home.join("c/quizzes"), instructor.home.join("fuera")).unwrap();
        std::os::unix::fs::symlink("../fuera", instructor.home.join("c/quizzes")).unwrap();
        assert_says(&instructor.run(&["autor", "nuevo", "c", "--leccion", "1.2"]).refused(), "sale del curso");
        assert_eq!(fs::read_dir(instructor.home.join("fuera")).unwrap().count(), 1);
        assert_eq!(fs::read_dir(instructor.home.join("c/lessons")).unwrap().count(), 2);
    }
}

#[test]
fn plain_notes_gain_an_exercise_questions_and_another_lesson() {
    let instructor = Student::new();
    instructor.write("apuntes/tema 1.md", "# Uno\n\n## Haz esto\n\n1. Mira.\n2. Piensa.\n");
    for form in [["--practica", "tema 1"], ["--preguntas", "tema 1"], ["--leccion", "tema2"]] {
        instructor.run(&[&["--curso", "apuntes", "autor", "nuevo"][..], &form].concat()).ok();
    }
    assert_proved(&instructor, "apuntes", "tema 1");
    assert_proved(&instructor, "apuntes", "tema2");
    assert_says(&instructor.run(&["autor", "revisar", "apuntes"]).ok(), "2 lecciones de «apuntes»");
}

#[test]
fn borrowed_lessons_lead_to_each_other_and_to_nothing_left_behind() {
    let instructor = Student::new();
    instructor.run(&["autor", "nuevo", "c", "--desde-incluido", "0.4,0.2"]).ok();
    let found = problems(&instructor, "c");
    assert!(!found.iter().any(|code| ["enlace-roto", "siguiente", "no-se-carga"].contains(&&**code)), "{found:?}");
    assert_says(&instructor.read("c/lessons/0.2-la-terminal.md"), "## Siguiente [0.4 · Qué es una sesión](0.4-que");
    assert!(!instructor.home.join("c/sandbox-templates/0.5").exists());
    instructor.run(&["--curso", "c", "--confiar", "practicar", "0.4", "--preparar", "--carpeta", "p"]).ok();
    assert!(instructor.home.join("p/proyecto/CLAUDE.md").is_file());

    instructor.run(&["autor", "nuevo", "todo", "--desde-incluido"]).ok();
    let all = Course::from_folder(&instructor.home.join("todo"), UTF_8).unwrap();
    assert_eq!(all.questions().unwrap().len(), Course::bundled().questions().unwrap().len());
    assert_says(&instructor.run(&["autor", "nuevo", "x", "--desde-incluido", "99.9"]).refused(), "99.9");
    assert!(!instructor.home.join("x").exists());
}

#[test]
fn the_preview_follows_every_way_of_saving_and_survives_a_broken_header() {
    let instructor = Student::new();
    let text = |end: &str| format!("# Uno\n\n{}{end}\n", "Relleno.\n\n".repeat(40));
    let path = instructor.write("c/1.1.md", text("Final."));
    let mut terminal = Terminal::start(&instructor, &["--curso", "c", "autor", "vista", "1.1"]);
    terminal.wait_for("se actualiza al guardar");
    fs::write(&path, text("En su sitio.")).unwrap();
    terminal.wait_for("En su sitio.");
    fs::rename(instructor.write("borrador", text("Renombrado.")), &path).unwrap();
    terminal.wait_for("Renombrado.");
    fs::write(&path, "---\nopcional: tal vez\n---\n").unwrap();
    terminal.wait_for("false.");
    fs::remove_file(&path).unwrap();
    terminal.wait_for("existe.");
    fs::write(&path, text("Renombrado.")).unwrap();
    terminal.wait_for("Renombrado.").send("q");
    assert_eq!(terminal.wait_exit(), 0);
    terminal.assert_restored();
    assert_says(&instructor.run(&["autor", "vista", "c/1.1.md"]).ok(), "Renombrado.");
}
