//! A paper and a result, for programs.

use serde_json::{Value, json};

use crate::cli::progress::domains_json;
use crate::course::{Exam, Question};
use crate::study::{Entry, Outcome, Sitting, letter};

fn question(question: &Question, exam: &Exam) -> Value {
    json!({
        "id": question.id,
        "familia": question.family,
        "tarea": question.task,
        "escenario": question.scenario,
        "dominio": question.task.as_deref().and_then(|task| exam.domain_of(task)).map(|domain| &domain.id),
    })
}

pub(super) fn paper(sitting: &Sitting, exam: &Exam, seed: u64) -> Value {
    let questions: Vec<Value> = sitting.entries.iter().map(|entry| question(entry.card.question, exam)).collect();
    json!({ "preguntas": questions, "minutos": sitting.limit.as_secs() / 60, "semilla": seed })
}

pub(super) fn result(outcome: &Outcome) -> Value {
    let letters = |positions: &[usize]| positions.iter().copied().map(letter).collect::<Vec<_>>();
    let entry = |(entry, right): (&Entry, &bool)| {
        let mut value = question(entry.card.question, outcome.exam);
        value["elegidas"] = json!(letters(&entry.picked));
        value["correctas"] = json!(letters(&entry.card.key()));
        value["acierto"] = json!(right);
        value["marcada"] = json!(entry.flagged);
        value["segundos"] = json!(entry.time.as_secs());
        value
    };
    json!({
        "corto": outcome.sitting.short,
        "aciertos": outcome.score().right,
        "total": outcome.score().answered,
        "segundos": outcome.used.as_secs(),
        "tiempo_agotado": outcome.ran_out(),
        "dominios": domains_json(&outcome.domains()),
        "lecciones": outcome.lessons_to_reread().iter().map(|(lesson, _)| lesson).collect::<Vec<_>>(),
        "preguntas": outcome.sitting.entries.iter().zip(&outcome.verdicts).map(entry).collect::<Vec<_>>(),
    })
}
