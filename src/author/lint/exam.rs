//! Lessons and questions against the exam's plan.

use std::collections::HashSet;

use super::finding::{Findings, at};
use super::typed;
use crate::course::exam::{PATH, lesson_for};
use crate::course::{Exam, Lesson, Question, Usage};
use crate::source::spanish::count;
use crate::source::yaml;

pub(super) fn check(found: &mut Findings, exam: &Exam, lessons: &[Lesson], questions: &[Question]) {
    let text = found.files.text(PATH).unwrap_or_default();
    let values = typed::check(found, PATH, &text, 0);
    let line_of = |id: &str| values.iter().find(|value| value.key == "id" && value.value == id).map_or(1, |it| it.line);
    let bank = || questions.iter().filter(|question| question.usage == Usage::Exam);
    for task in exam.tasks() {
        let (id, least) = (&task.id, exam.least_per_task.max(1));
        if lesson_for(lessons, id).is_none() {
            let cure = format!("Pon «tareas: [\"{id}\"]» en la cabecera de la que la explique.");
            let message = format!("Ninguna lección prepara la tarea {id}.");
            found.missing("tarea-sin-leccion", PATH, at(line_of(id), message, cure));
        }
        let have = bank().filter(|question| question.task.as_ref() == Some(id)).count();
        if have < least {
            let message = format!("La tarea {id} tiene {} de examen.", count(have, "pregunta", "preguntas"));
            let cure = format!("Escribe en quizzes/examen/ hasta llegar a {least}.");
            found.missing("tarea-sin-preguntas", PATH, at(line_of(id), message, cure));
        }
    }

    let unknown = |what: &str, id: &str, line| at(line, format!("{what} «{id}» no está en {PATH}."), "Corrige su id.");
    for lesson in lessons {
        let values = yaml::scalars(lesson.front_matter().unwrap_or("")).unwrap_or_default();
        for task in values.iter().filter(|value| value.key == "tareas" && exam.task(&value.value).is_none()) {
            found.error("tarea-desconocida", &lesson.path, unknown("La tarea", &task.value, task.line + 1));
        }
    }
    for Question { task, scenario, path, line, .. } in questions {
        if let Some(task) = task.as_ref().filter(|task| exam.task(task).is_none()) {
            found.error("tarea-desconocida", path, unknown("La tarea", task, *line));
        }
        if let Some(scenario) = scenario.as_ref().filter(|scenario| exam.scenario(scenario).is_none()) {
            found.error("escenario-desconocido", path, unknown("El escenario", scenario, *line));
        }
    }
    for question in bank() {
        let lacks = [
            (question.task.is_none(), "«tarea»"),
            (question.scenario.is_none() && !exam.scenarios.is_empty(), "«escenario»"),
            (question.source.is_none(), "«fuente»"),
            (question.english.is_none() && exam.in_english, "«en» en el enunciado o en alguna opción"),
        ];
        for (_, what) in lacks.into_iter().filter(|(lacking, _)| *lacking) {
            let problem = at(question.line, format!("A «{}» le falta {what}.", question.id), "Añádelo.");
            found.missing("pregunta-incompleta", &question.path, problem);
        }
    }
}

/// The lesson that an exam question sends the student back to.
pub(super) fn check_lessons_to_reread(found: &mut Findings, questions: &[Question], ids: &HashSet<&str>) {
    for question in questions.iter().filter(|question| question.usage == Usage::Exam) {
        if let Some(lesson) = question.lesson.as_deref().filter(|lesson| !ids.contains(lesson)) {
            let message = format!("«{}» manda repasar la lección «{lesson}», que no existe.", question.id);
            found.error("sin-leccion", &question.path, at(question.line, message, "Corrige «leccion», o quítala."));
        }
    }
}
