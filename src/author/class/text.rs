//! The report as Markdown.

use std::collections::BTreeMap;

use super::report::{ENOUGH_ANSWERS, Report};
use crate::render;
use crate::source::markdown::escaped;
use crate::source::spanish::{count, list};
use crate::study::Score;

const MAX_QUOTE: usize = 110;
const NONE: &str = "—";

/// Rankings stop at `limit` rows; every student and every skipped file is listed.
pub fn markdown(report: &Report, limit: usize) -> String {
    let students = count(report.students.len(), "estudiante", "estudiantes");
    let mut text = format!("# {}: {students}\n\n{}\n\n", plain(&report.course), report.caveat);
    text += &where_they_are(report);
    let tasks = report.tasks.iter().filter(|task| is_weak(task.first));
    let tasks = tasks.map(|task| {
        vec![plain(&format!("{} {}", task.id, task.title)), percent(task.first), task.first.answered.to_string()]
    });
    text += &table("Tareas más flojas", &["Tarea", "A la primera", "Respuestas"], tasks, limit);
    let steps = report.steps.iter().map(|step| {
        let figures = [step.number, step.reached, step.failed, step.stuck].map(|figure| figure.to_string());
        [plain(&step.lesson)].into_iter().chain(figures).collect()
    });
    text += &table("Pasos donde se atascan", &["Lección", "Paso", "Llegaron", "Fallaron", "Siguen ahí"], steps, limit);
    text += &questions(report, limit);
    let merged = report.students.iter().filter(|student| student.files.len() > 1);
    let merged = merged.map(|student| plain(&format!("{}: {}", student.name, list(&student.files, "y"))));
    text += &bullets("Entregas unidas, sin contar nada dos veces", merged, usize::MAX);
    let mut by_reason = BTreeMap::<&str, String>::new();
    for file in &report.skipped {
        let line = file.line.map(|line| format!(":{line}")).unwrap_or_default();
        *by_reason.entry(&file.reason).or_default() += &format!("\n  - {}{line}", plain(&file.path));
    }
    let skipped = by_reason.into_iter().map(|(reason, files)| plain(reason) + &files);
    text += &bullets("Ficheros omitidos", skipped, usize::MAX);
    text + &bullets("Avisos", report.notices.iter().map(|notice| plain(notice)), usize::MAX)
}

fn where_they_are(report: &Report) -> String {
    let with_mocks = report.students.iter().any(|student| !student.mocks.is_empty());
    let mut header = vec!["Estudiante", "Avance", "Lección", "A la primera"];
    header.extend(with_mocks.then_some("Simulacro"));
    header.push("Actividad");
    let students = report.students.iter().map(|student| {
        let (lesson, Score { answered, right }) = (student.lesson.as_deref().unwrap_or(NONE), student.first);
        let first = if answered == 0 { NONE.to_owned() } else { format!("{right} de {answered}") };
        let mut row = vec![plain(&student.name), format!("{} %", student.percent), plain(lesson), first];
        row.extend(with_mocks.then(|| percent(student.mocks.last().copied().unwrap_or_default())));
        row.push(student.last_day.as_deref().unwrap_or(NONE).to_owned());
        row
    });
    let lessons = report.lessons.iter().filter(|lesson| lesson.here + lesson.completed > 0).map(|lesson| {
        vec![plain(&format!("{} {}", lesson.id, lesson.title)), lesson.here.to_string(), lesson.completed.to_string()]
    });
    table("Dónde está cada uno", &header, students, usize::MAX)
        + &table("Por lección", &["Lección", "Van por aquí", "Completada"], lessons, usize::MAX)
}

fn questions(report: &Report, limit: usize) -> String {
    if report.questions.iter().all(|question| question.first.answered < ENOUGH_ANSWERS) {
        return format!(
            "## Preguntas\n\nHacen falta {ENOUGH_ANSWERS} respuestas a una pregunta para hablar de su dificultad y de \
             sus opciones. Las que hay están en `--json` y en `--csv-preguntas`.\n\n"
        );
    }
    let hard = report.questions.iter().filter(|question| is_weak(question.first)).map(|question| {
        let wrong = question.options.iter().filter(|option| !option.correct && option.picked > 0);
        let lure = wrong.max_by_key(|option| option.picked);
        let lure = lure.map(|option| format!("\\\n  Error más elegido ({}): {}", option.picked, quote(&option.text)));
        let (id, Score { answered, right }, stem) = (plain(&question.id), question.first, quote(&question.stem));
        format!("**{id}**: aciertan {right} de {answered} a la primera.\\\n  {stem}{}", lure.unwrap_or_default())
    });
    let mut idle: Vec<_> = report.questions.iter().filter(|it| it.idle_options().next().is_some()).collect();
    idle.sort_by_key(|question| std::cmp::Reverse(question.first.answered));
    let idle = idle.into_iter().map(|question| {
        let options: String = question.idle_options().map(|option| format!("\n  - {}", quote(&option.text))).collect();
        format!("**{}**, en {} respuestas:{options}", plain(&question.id), question.first.answered)
    });
    bullets("Preguntas más difíciles", hard, limit) + &bullets("Distractores que nadie elige", idle, limit)
}

fn is_weak(score: Score) -> bool {
    score.answered >= ENOUGH_ANSWERS && score.right < score.answered
}

fn table(heading: &str, header: &[&str], rows: impl Iterator<Item = Vec<String>>, limit: usize) -> String {
    let top = format!("| {} |\n|---|{}\n", header.join(" | "), "--:|".repeat(header.len() - 1));
    section(heading, &top, rows.map(|row| format!("| {} |\n", row.join(" | "))), limit)
}

fn bullets(heading: &str, items: impl Iterator<Item = String>, limit: usize) -> String {
    section(heading, "", items.map(|item| format!("- {item}\n")), limit)
}

/// Nothing, if it has no rows.
fn section(heading: &str, top: &str, mut rows: impl Iterator<Item = String>, limit: usize) -> String {
    let shown: String = rows.by_ref().take(limit).collect();
    match rows.count() {
        _ if shown.is_empty() => shown,
        0 => format!("## {heading}\n\n{top}{shown}\n"),
        more => format!("## {heading}\n\n{top}{shown}\nY {more} más, con `--todo`.\n\n"),
    }
}

fn percent(score: Score) -> String {
    if score.answered == 0 { NONE.to_owned() } else { format!("{} %", score.percent()) }
}

/// Anyone's text, on one line and with no markup.
fn plain(text: &str) -> String {
    escaped(&text.replace(char::is_control, " "))
}

/// The start of some Markdown of the course.
fn quote(markdown: &str) -> String {
    let lines = render::markdown(markdown, render::MEASURE);
    let words: Vec<&str> = lines.iter().flat_map(|line| line.text().split_whitespace()).collect();
    plain(render::Line::plain(words.join(" ")).truncated(MAX_QUOTE).text())
}
