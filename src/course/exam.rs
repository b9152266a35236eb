//! `lessons/examen.yaml`: the plan of the exam that a course prepares.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Files, Lesson};
use crate::source::{Problem, Result};

pub const PATH: &str = "lessons/examen.yaml";

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Exam {
    #[serde(rename = "titulo", default)]
    pub title: String,
    /// In a paper: the sum of the domains' own.
    #[serde(rename = "preguntas")]
    pub questions: usize,
    #[serde(rename = "minutos")]
    pub minutes: u32,
    /// All of them, if not given.
    #[serde(rename = "escenarios_por_simulacro")]
    pub scenarios_per_paper: Option<usize>,
    /// The fewest questions that the bank should have for any task.
    #[serde(rename = "minimo_por_tarea", default)]
    pub least_per_task: usize,
    /// The real exam is sat in English, so the plan suggests practising in it.
    #[serde(rename = "en_ingles", default)]
    pub in_english: bool,
    /// Markdown shown with every result: what a mark does not mean.
    #[serde(rename = "aviso_resultado", default)]
    pub result_notice: String,
    #[serde(rename = "dominios")]
    pub domains: Vec<Domain>,
    #[serde(rename = "escenarios", default)]
    pub scenarios: Vec<Scenario>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Domain {
    pub id: String,
    #[serde(rename = "titulo")]
    pub title: String,
    /// Relative to the other domains' weights.
    #[serde(rename = "peso")]
    pub weight: f64,
    /// How many it gives to a paper.
    #[serde(rename = "preguntas")]
    pub questions: usize,
    #[serde(rename = "tareas")]
    pub tasks: Vec<Task>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Task {
    pub id: String,
    #[serde(rename = "titulo")]
    pub title: String,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub id: String,
    #[serde(rename = "titulo")]
    pub title: Text,
    #[serde(rename = "texto")]
    pub text: Text,
}

/// Markdown in Spanish, and perhaps in English.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Text {
    pub es: String,
    pub en: Option<String>,
}

impl Exam {
    pub(super) fn load(files: &Files) -> Result<Option<Self>> {
        if !files.exists(PATH) {
            return Ok(None);
        }
        let exam: Self = files.yaml(PATH)?;
        exam.fault().map_or(Ok(Some(exam)), |problem| Err(problem.in_file(files.locate(PATH))))
    }

    pub fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.domains.iter().flat_map(|domain| &domain.tasks)
    }

    pub fn task(&self, id: &str) -> Option<&Task> {
        self.tasks().find(|task| task.id == id)
    }

    pub fn domain_of(&self, task: &str) -> Option<&Domain> {
        self.domains.iter().find(|domain| domain.tasks.iter().any(|known| known.id == task))
    }

    pub fn scenario(&self, id: &str) -> Option<&Scenario> {
        self.scenarios.iter().find(|scenario| scenario.id == id)
    }

    fn fault(&self) -> Option<Problem> {
        let sum = self.domains.iter().fold(0, |sum: usize, domain| sum.saturating_add(domain.questions));
        let twice = repeated(self.domains.iter().map(|domain| &domain.id))
            .or_else(|| repeated(self.tasks().map(|task| &task.id)))
            .or_else(|| repeated(self.scenarios.iter().map(|scenario| &scenario.id)));
        let weightless = self.domains.iter().find(|domain| !(domain.weight > 0.0 && domain.weight.is_finite()));
        Some(if self.questions == 0 || self.minutes == 0 || self.scenarios_per_paper == Some(0) {
            Problem::new("Un simulacro no puede tener cero preguntas, minutos o escenarios.")
                .cure("Pon un número mayor que cero.")
        } else if sum != self.questions {
            Problem::new(format!("Las preguntas de los dominios suman {sum}, y «preguntas» dice {}.", self.questions))
                .cure("Haz que coincidan.")
        } else if let Some(domain) = weightless {
            Problem::new(format!("El dominio «{}» no tiene un peso válido.", domain.id))
                .cure("Pon en «peso» un número mayor que cero.")
        } else {
            Problem::new(format!("El id «{}» está repetido.", twice?)).cure("Dale a cada uno el suyo.")
        })
    }
}

fn repeated<'a>(mut ids: impl Iterator<Item = &'a String>) -> Option<&'a String> {
    let mut seen = HashSet::new();
    ids.find(|id| !seen.insert(*id))
}

/// The lesson that teaches a task: the one with its id, or else the first that lists it.
pub fn lesson_for<'a>(lessons: &'a [Lesson], task: &str) -> Option<&'a Lesson> {
    let lists_it = || lessons.iter().find(|lesson| lesson.tasks.iter().any(|listed| listed == task));
    lessons.iter().find(|lesson| lesson.id == task).or_else(lists_it)
}

#[cfg(test)]
mod tests {
    use crate::course::Course;

    #[test]
    fn shares_that_do_not_add_up_and_repeated_ids_are_refused() {
        let mut exam = Course::bundled().exam().unwrap().unwrap();
        assert_eq!((exam.tasks().count(), exam.domain_of("3.6").unwrap().questions), (30, 12));
        exam.domains[1].tasks[0].id = "1.1".into();
        assert_eq!(exam.fault().unwrap().message, "El id «1.1» está repetido.");
        exam.questions += 1;
        assert!(exam.fault().unwrap().message.contains("suman 60"));
    }
}
