//! Generated courses with an exam bank, in which the right options say so.

use std::fmt::Write;

use camino_al_examen::course::Course;
use camino_al_examen::progress::Store;
use camino_al_examen::source::file::UTF_8;

use crate::student::Student;

/// The scenarios that suit each domain of the bundled plan.
const SCENARIOS: [&[u8]; 5] = [&[1, 3, 4], &[1, 3, 4], &[2, 4, 5], &[5, 6], &[1, 2, 3, 6]];

/// Two questions, in these scenarios. With `several`, each has two right options.
pub fn family(id: &str, task: &str, scenarios: [u8; 2], several: bool) -> String {
    let second = if several { "Buena" } else { "Mala" };
    let mut text = format!(
        "  - id: {id}\n    tarea: '{task}'\n    opciones:\n      a: {{es: Buena uno, en: Good}}\n      \
         b: {{es: {second} dos, en: Second}}\n      c: {{es: Mala tres, en: Bad}}\n      d: {{es: Mala cuatro, en: Worse}}\n    preguntas:\n"
    );
    for (number, scenario) in scenarios.iter().enumerate() {
        let key = if several { "[a, b]" } else { "[a]" };
        writeln!(
            text,
            "      - {{id: {id}-{number}, escenario: S{scenario}, enunciado: {{es: Caso {id}-{number}., en: Case {id}-{number}.}}, \
             correctas: {key}, explicaciones: {{a: {{es: Porque sí., en: Because.}}}}}}"
        )
        .unwrap();
    }
    text
}

fn enrol(student: Student) -> Student {
    student.write("curso/lessons/curso.yaml", "id: prueba\ntitulo: Prueba\n");
    let course = student.home.join("curso");
    student.with_variable("CAMINO_CURSO", course)
}

/// The bundled plan, with 230 families shared out by weight and a ten-minute lesson for each task.
pub fn full(seed: u64) -> Student {
    let (student, bundled, mut random) = (Student::new(), Course::bundled(), fastrand::Rng::with_seed(seed));
    student.write("curso/lessons/examen.yaml", bundled.files().text("lessons/examen.yaml").unwrap());
    for (domain, scenarios) in bundled.exam().unwrap().unwrap().domains.iter().zip(SCENARIOS) {
        let total = (2.3 * domain.weight).round() as usize;
        for (at, task) in domain.tasks.iter().map(|task| &task.id).enumerate() {
            let families = (at..total).step_by(domain.tasks.len()).map(|number| {
                let set_in = [(); 2].map(|()| scenarios[random.usize(..scenarios.len())]);
                family(&format!("f{task}-{number}"), task, set_in, number % 5 == 0)
            });
            student.write(
                &format!("curso/quizzes/examen/{task}.yaml"),
                format!("familias:\n{}", families.collect::<String>()),
            );
            student.write(&format!("curso/lessons/{task}.md"), format!("# Lección\n\n{}", "palabra ".repeat(1490)));
            let quiz = crate::questions::numbered(4).replace("id: p", &format!("id: l{task}-"));
            student.write(&format!("curso/quizzes/{task}.yaml"), format!("preguntas:\n{quiz}"));
        }
    }
    enrol(student)
}

/// An instructor's three families, with no plan and no lessons.
pub fn small() -> Student {
    let student = Student::new();
    let families: String = ["uno", "dos", "tres"].map(|id| family(id, id, [1, 1], false)).concat();
    student.write("curso/quizzes/examen/todo.yaml", format!("familias:\n{families}"));
    enrol(student)
}

pub fn course(student: &Student) -> Course {
    Course::from_folder(&student.home.join("curso"), UTF_8).unwrap()
}

pub fn store(student: &Student) -> Store {
    Store::at(student.home.join("datos/cursos/prueba"))
}

/// The letters of the right options of the question on show, or as many wrong ones.
pub fn letters(shown: &str, right: bool) -> String {
    let of = |word| shown.match_indices(word).map(|(at, _)| shown[..at].chars().next_back().unwrap());
    of(if right { ") Buena" } else { ") Mala" }).take(of(") Buena").count()).collect()
}

/// Sits a whole paper by lines. `knows` gets each question's text, which names its task.
pub fn sit(student: &Student, flags: &[&str], knows: impl Fn(&str) -> bool) -> String {
    let args = [&["simulacro", "--semilla", "7"], flags].concat();
    let paper = student.run(&[&args[..], &["--hoja"]].concat()).ok();
    let answers: String = paper.split("Pregunta ").skip(1).map(|shown| letters(shown, knows(shown)) + "\n").collect();
    student.run_typing(&args, &format!("{answers}sí\n")).ok()
}

/// Makes all that is stored happen some days earlier.
pub fn let_days_pass(student: &Student, days: u64) {
    let path = "datos/cursos/prueba/progreso.jsonl";
    let earlier =
        |found: &regex::Captures| format!("\"t\":{}", found[1].parse::<u64>().unwrap() - days * 86_400_000_000);
    student.write(path, &*regex::Regex::new(r#""t":(\d+)"#).unwrap().replace_all(&student.read(path), earlier));
}
