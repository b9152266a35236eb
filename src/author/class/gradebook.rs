//! The report as spreadsheets.

use super::report::{Question, Report, Student};
use crate::author::spreadsheet::{csv, decimal};
use crate::study::Score;

/// A row for each student. An empty cell is something not tried, which is not a zero.
pub fn gradebook(report: &Report) -> Vec<u8> {
    let fixed = [
        "Nombre",
        "Id",
        "Avance (%)",
        "Lecciones completadas",
        "Última lección",
        "Pasos comprobados",
        "Pasos confirmados",
        "Preguntas respondidas",
        "Acierto a la primera (%)",
        "Acierto al final (%)",
        "Simulacros",
        "Último simulacro (%)",
        "Última actividad",
    ];
    let quizzes = || {
        let lessons = report.lessons.iter().map(|lesson| (&lesson.id, lesson.questions));
        lessons.chain(report.quizzes.iter().map(|quiz| (&quiz.id, quiz.questions)))
    };
    let headings = quizzes().filter(|&(_, length)| length > 0).map(|(id, _)| format!("Preguntas {id} (%)"));
    let header = fixed.map(String::from).into_iter().chain(headings).chain(["Origen".into(), "Ficheros".into()]);
    let row = |student: &Student| {
        let fixed = [
            student.name.clone(),
            student.id.clone().unwrap_or_default(),
            student.percent.to_string(),
            student.completed.to_string(),
            // With a word before it, or 1.10 would turn into a number or a date.
            student.lesson.as_ref().map(|id| format!("Lección {id}")).unwrap_or_default(),
            student.checked_steps.to_string(),
            student.confirmed_steps.to_string(),
            student.first.answered.to_string(),
            percent(student.first),
            percent(student.latest),
            student.mocks.len().to_string(),
            percent(student.mocks.last().copied().unwrap_or_default()),
            student.last_day.clone().unwrap_or_default(),
        ];
        let scores = quizzes().zip(student.by_lesson.iter().chain(&student.by_quiz));
        let marks = scores.filter(|&((_, length), _)| length > 0).map(|((_, length), &score)| match score {
            Score { answered: 0, .. } => String::new(),
            Score { right, .. } => percent(Score { right, answered: length }),
        });
        fixed.into_iter().chain(marks).chain(["autodeclarado".into(), student.files.join(" | ")]).collect()
    };
    csv([header.collect::<Vec<_>>()].into_iter().chain(report.students.iter().map(row)))
}

/// A row for each option of each question that someone has answered.
pub fn question_sheet(report: &Report) -> Vec<u8> {
    let header = ["Pregunta", "Enunciado", "Respuestas", "Acierto a la primera (%)", "Opción", "Correcta", "Elegida"];
    let rows = report.questions.iter().flat_map(|Question { id, stem, first, options, .. }| {
        options.iter().map(move |option| {
            [
                id.clone(),
                stem.trim().to_owned(),
                first.answered.to_string(),
                percent(*first),
                option.text.trim().to_owned(),
                if option.correct { "sí" } else { "no" }.to_owned(),
                option.picked.to_string(),
            ]
        })
    });
    csv([header.map(String::from)].into_iter().chain(rows))
}

fn percent(score: Score) -> String {
    if score.answered == 0 { String::new() } else { decimal(100.0 * score.share(), 1) }
}
