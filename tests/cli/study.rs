//! Drills, review and the plan.

use serde_json::Value;

use crate::bank;
use crate::questions::{numbered, student_with, totals};
use crate::student::{Student, assert_says};

/// Whatever the question asks for, one of the two lines answers it.
fn guesses(count: usize) -> String {
    "a\na,b\n".repeat(count)
}

fn plan(student: &Student, days: &str, minutes: &str) -> Value {
    student.run(&["plan", "--dias", days, "--minutos", minutes, "--json"]).json()
}

fn work(plan: &Value) -> Vec<&Value> {
    plan["dias"].as_array().unwrap().iter().flat_map(|day| day["trabajo"].as_array().unwrap()).collect()
}

fn minutes_of(plan: &Value, kind: &str) -> u64 {
    work(plan).iter().filter(|item| item["tipo"] == kind).map(|item| item["minutos"].as_u64().unwrap()).sum()
}

#[test]
fn drills_keep_to_what_is_asked_and_say_what_they_hold_back() {
    let student = bank::full(0);
    let shown = student.run_typing(&["preguntas", "--tarea", "5.3", "--cuantas", "50"], &guesses(50)).ok();
    assert_eq!(shown.matches("Caso f").count(), shown.matches("Caso f5.3").count());
    ["Tarea 5.3 · Fallos entre agentes", "Caso f5.3", "Las demás se reservan"]
        .iter()
        .for_each(|it| assert_says(&shown, it));
    let (answered, right) = totals(&student);
    assert_says(&student.run(&["preguntas", "--falladas"]).ok(), &format!("Pregunta 1 de {}", answered - right));
    assert_says(&student.run(&["preguntas", "--falladas", "--dominio", "1"]).ok(), "No tienes preguntas falladas");
    assert_says(&student.run(&["preguntas", "--dominio", "9"]).refused(), "Usa 1, 2, 3, 4 o 5.");
    assert_says(&student.run(&["preguntas", "--tarea", "9.9"]).refused(), "No hay ninguna tarea");
    assert_says(&student.run(&["preguntas"]).refused(), "Indica una lección");
}

#[test]
fn nothing_explains_a_family_of_a_mock_under_way() {
    let student = bank::small();
    bank::sit(&student, &[], |_| false);
    bank::let_days_pass(&student, 1);
    student.run(&["simulacro"]).ok();
    assert_says(&student.run(&["preguntas", "--falladas", "--sin-reserva"]).ok(), "simulacro a medias");
    assert_eq!(student.run(&["repasar", "--json"]).json()["pendientes"], 0);
}

#[test]
fn misses_are_due_tomorrow_and_hits_later_and_camino_says_so() {
    let student = bank::small();
    assert_says(&student.run(&["repasar"]).ok(), "No hay nada que repasar");
    bank::sit(&student, &[], |shown| shown.contains("Caso uno"));
    assert_says(&student.run(&["repasar"]).ok(), "El próximo repaso es mañana: 2 preguntas.");
    bank::let_days_pass(&student, 1);
    assert_says(&student.run(&[]).ok(), "Tienes 2 preguntas para repasar hoy");
    assert!(!student.run_typing(&["repasar"], "a\na\n").ok().contains("Caso uno"));
    assert_eq!((totals(&student).0, student.run(&["repasar", "--json"]).json()["pendientes"].as_u64()), (5, Some(0)));

    // Questions that leave the course stop being announced.
    bank::let_days_pass(&student, 30);
    student
        .write("curso/quizzes/examen/todo.yaml", format!("familias:\n{}", bank::family("uno", "uno", [1, 1], false)));
    assert_says(&student.run(&["repasar"]).ok(), "Pregunta 1 de 1");
    assert_says(&student.run(&[]).ok(), "Tienes 1 pregunta para repasar hoy");
}

#[test]
fn a_question_that_leaves_and_comes_back_is_due_everywhere() {
    let student = student_with(&numbered(2));
    student.write("curso/lessons/curso.yaml", "id: prueba\ntitulo: Prueba\n");
    let keep = |count| student.write("curso/quizzes/1.1.yaml", format!("preguntas:\n{}", numbered(count)));
    let assert_due = |count: usize| {
        assert_eq!(student.run(&["repasar", "--json"]).json()["pendientes"], count);
        assert_says(&student.run(&["progreso"]).ok(), &format!("Tienes {count} pregunta"));
    };
    student.run_typing(&["preguntas", "1.1"], "a\na\n").ok();
    bank::let_days_pass(&student, 30);
    keep(1);
    assert_due(1);
    student.run(&["repasar"]).ok();
    keep(2);
    assert_due(2);
    student.run_typing(&["repasar"], "a\na\n").ok();
    bank::let_days_pass(&student, 300);
    assert_says(&student.run(&[]).ok(), "Tienes 2 preguntas para repasar");
}

#[test]
fn a_ten_day_plan_fits_and_starts_at_the_weakest_domain() {
    for weakest in 1..=5 {
        let (student, known) = (bank::full(0), weakest % 5 + 1);
        bank::sit(&student, &["--corto"], |shown| {
            let has = |text: String| shown.contains(&text);
            has(format!("Caso f{known}."))
                || !has(format!("Caso f{weakest}.")) && !has(".1-".into()) && !has(".2-".into())
        });
        for minutes in [30, 45, 60, 120] {
            let plan = plan(&student, "10", &minutes.to_string());
            let days = plan["dias"].as_array().unwrap();
            assert!(days.len() == 10 && days.iter().all(|day| day["minutos"].as_u64().unwrap() <= minutes), "{plan}");
            assert!(days[0]["trabajo"][0]["leccion"].as_str().unwrap().starts_with(&format!("{weakest}.")), "{plan}");
            assert_eq!(minutes_of(&plan, "simulacro"), 240, "{plan}");
            assert!(work(&plan).iter().any(|item| item["orden"] == "camino simulacro --idioma en"));
            let lessons: Vec<&str> = work(&plan).iter().filter_map(|item| item["leccion"].as_str()).collect();
            assert!(lessons.iter().all(|id| !id.starts_with(&format!("{known}."))), "{plan}");
        }
    }
}

#[test]
fn a_short_plan_goes_to_the_weak_tasks_and_a_long_one_gives_projects_their_hour() {
    let student = bank::full(0);
    student.write("curso/lessons/0.1.md", "---\nen_el_plan_de: principiantes\n---\n# Terminal");
    student.write(
        "curso/lessons/8.1.md",
        "---\ntareas: ['1.1', '1.2', '1.3', '1.4', '4.1', '4.2', '4.3']\nminutos_de_proyecto: 60\n---\n# Proyecto",
    );
    student.write("curso/sandbox-templates/8.1/ejercicio.yaml", "pasos: []");
    student.write("curso/lessons/9.1.md", "---\nen_el_plan_de: todos\n---\n# El examen");
    let minutes = |plan: &Value, id: &str| -> u64 {
        work(plan).iter().filter(|item| item["leccion"] == id).map(|item| item["minutos"].as_u64().unwrap()).sum()
    };
    assert_eq!(minutes(&plan(&student, "60", "90"), "0.1"), 1);
    bank::sit(&student, &["--corto"], |shown| !shown.contains("Caso f1.") && !shown.contains("Caso f4."));
    let week = plan(&student, "7", "60");
    assert_eq!(["0.1", "8.1", "9.1"].map(|id| minutes(&week, id)), [0, 0, 1], "{week}");
    let kinds: Vec<&str> = work(&week).iter().map(|item| item["tipo"].as_str().unwrap()).collect();
    assert_eq!(kinds.chunk_by(|a, b| a == b).filter(|run| run[0] == "simulacro").count(), 2, "study between mocks");
    let long = plan(&student, "60", "90");
    assert_eq!(["0.1", "8.1", "9.1"].map(|id| minutes(&long, id)), [0, 61, 1], "{long}");
}

#[test]
fn no_day_is_overfilled_whatever_the_time() {
    let student = bank::full(0);
    for (days, minutes) in [("1", 10), ("1", 720), ("2", 150), ("3", 11), ("7", 50), ("60", 25), ("730", 10)] {
        let plan = plan(&student, days, &minutes.to_string());
        assert!(plan["dias"].as_array().unwrap().iter().all(|day| day["minutos"].as_u64().unwrap() <= minutes));
        assert_eq!(minutes_of(&plan, "simulacro") / 120 + plan["simulacros_sin_tiempo"].as_u64().unwrap(), 2, "{plan}");
    }
    assert_eq!(work(&plan(&student, "10", "60"))[0]["tipo"], "nivel");
}

#[test]
fn camino_leads_through_the_day_and_stops_when_its_time_is_spent() {
    let student = bank::full(0);
    bank::sit(&student, &["--corto"], |shown| !shown.contains("Caso f4."));
    plan(&student, "30", "18");
    // Neither it nor the index nor a lesson opens the bank.
    student.write("curso/quizzes/examen/1.1.yaml", "roto: [");
    for command in [&["temario"][..], &["leer", "1.1"], &["preguntas", "5.1"], &["plan"]] {
        student.run(command).ok();
    }
    let shown = student.run_typing(&[], "\n\na\na\na\na\n").ok();
    [
        "Faltan 30 días para el examen. Hoy te toca: 1. 4.1",
        "Intro: ir a las preguntas",
        "Comprobación: 4.1",
        "Por hoy has terminado",
    ]
    .iter()
    .for_each(|it| assert_says(&shown, it));
    assert_says(&student.run(&["plan", "--quitar"]).ok(), "Ya no hay plan");
    assert!(!student.run(&[]).ok().contains("Hoy te toca"));
}

#[test]
fn a_plan_needs_a_day_to_come_and_some_minutes() {
    let student = bank::small();
    assert_says(&student.run(&["plan"]).ok(), "Aún no tienes plan");
    assert_says(&student.run(&["plan", "--dias", "5"]).refused(), "--minutos 60");
    assert_says(&student.run(&["plan", "--minutos", "30", "--fecha", "01/02/2020"]).refused(), "desde mañana");
    assert_says(&student.run(&["plan", "--minutos", "30", "--fecha", "2030-02-30"]).refused(), "un día que exista");
    assert_says(&student.run(&["plan", "--dias", "5", "--minutos", "0"]).refused(), "entre 10 y 720");
    assert_says(&student.run(&["plan", "--dias", "5", "--minutos", "30"]).ok(), "5 días de 30 minutos");
}
