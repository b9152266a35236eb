//! The figures of a class. Their JSON form is public.

use serde::Serialize;

use crate::study::Score;

pub const SELF_REPORTED: &str = "Los resultados son autodeclarados: salen del ordenador de cada estudiante, que puede \
                                 editarlos. Sirven para orientar la clase, no como prueba de examen.";
/// With fewer answers than this, nothing is called weak, hard or never picked.
pub const ENOUGH_ANSWERS: usize = 5;

#[derive(Serialize)]
pub struct Report {
    #[serde(rename = "curso")]
    pub course: String,
    #[serde(rename = "aviso")]
    pub caveat: &'static str,
    #[serde(rename = "estudiantes")]
    pub students: Vec<Student>,
    #[serde(rename = "lecciones")]
    pub lessons: Vec<Lesson>,
    /// Those that belong to no lesson, such as an imported bank.
    #[serde(rename = "cuestionarios")]
    pub quizzes: Vec<Quiz>,
    /// Those with answers, the weakest first; and so the questions.
    #[serde(rename = "tareas")]
    pub tasks: Vec<Task>,
    #[serde(rename = "preguntas")]
    pub questions: Vec<Question>,
    /// Those that gave trouble, the worst first.
    #[serde(rename = "pasos")]
    pub steps: Vec<Step>,
    #[serde(rename = "omitidos")]
    pub skipped: Vec<Skipped>,
    #[serde(rename = "avisos")]
    pub notices: Vec<String>,
}

#[derive(Default, Serialize)]
pub struct Student {
    #[serde(rename = "nombre")]
    pub name: String,
    pub id: Option<String>,
    #[serde(rename = "ficheros")]
    pub files: Vec<String>,
    /// Of the course's parts, rounded down.
    #[serde(rename = "porcentaje")]
    pub percent: usize,
    #[serde(rename = "lecciones_completadas")]
    pub completed: usize,
    /// The one last worked on.
    #[serde(rename = "leccion")]
    pub lesson: Option<String>,
    #[serde(rename = "pasos_comprobados")]
    pub checked_steps: usize,
    #[serde(rename = "pasos_confirmados")]
    pub confirmed_steps: usize,
    /// Every answer ever given, as the student's own `progreso` counts them.
    #[serde(flatten)]
    pub ever: Score,
    /// One answer for each question.
    #[serde(rename = "a_la_primera")]
    pub first: Score,
    #[serde(rename = "al_final")]
    pub latest: Score,
    /// Whole mock exams that were handed in, oldest first. A blank counts as wrong.
    #[serde(rename = "simulacros")]
    pub mocks: Vec<Score>,
    /// The latest answers to each lesson's questions, in the order of the report's lessons.
    #[serde(rename = "por_leccion")]
    pub by_lesson: Vec<Score>,
    /// The same, for the report's quizzes.
    #[serde(rename = "por_cuestionario")]
    pub by_quiz: Vec<Score>,
    #[serde(rename = "ultima_actividad")]
    pub last_day: Option<String>,
}

#[derive(Serialize)]
pub struct Lesson {
    pub id: String,
    #[serde(rename = "titulo")]
    pub title: String,
    #[serde(rename = "preguntas")]
    pub questions: usize,
    /// Students who worked on it last.
    #[serde(rename = "van_por_aqui")]
    pub here: usize,
    #[serde(rename = "completada_por")]
    pub completed: usize,
}

#[derive(Serialize)]
pub struct Quiz {
    pub id: String,
    #[serde(rename = "preguntas")]
    pub questions: usize,
}

#[derive(Serialize)]
pub struct Task {
    pub id: String,
    #[serde(rename = "titulo")]
    pub title: String,
    #[serde(flatten)]
    pub first: Score,
}

#[derive(Default, Serialize)]
pub struct Step {
    #[serde(rename = "leccion")]
    pub lesson: String,
    #[serde(rename = "paso")]
    pub number: usize,
    /// Students who got as far as this step.
    #[serde(rename = "llegaron")]
    pub reached: usize,
    #[serde(rename = "fallaron")]
    pub failed: usize,
    /// Those who are still on it, or skipped the exercise there.
    #[serde(rename = "parados")]
    pub stuck: usize,
}

/// By each student's first answer.
#[derive(Serialize)]
pub struct Question {
    pub id: String,
    #[serde(rename = "enunciado")]
    pub stem: String,
    #[serde(rename = "tareas")]
    pub tasks: Vec<String>,
    #[serde(flatten)]
    pub first: Score,
    #[serde(rename = "opciones")]
    pub options: Vec<Choice>,
}

#[derive(Serialize)]
pub struct Choice {
    #[serde(rename = "texto")]
    pub text: String,
    #[serde(rename = "correcta")]
    pub correct: bool,
    #[serde(rename = "elegida")]
    pub picked: usize,
}

impl Question {
    /// The wrong options that nobody picked, once enough have answered.
    pub fn idle_options(&self) -> impl Iterator<Item = &Choice> {
        self.options
            .iter()
            .filter(|option| self.first.answered >= ENOUGH_ANSWERS && !option.correct && option.picked == 0)
    }
}

#[derive(Serialize)]
pub struct Skipped {
    #[serde(rename = "ruta")]
    pub path: String,
    #[serde(rename = "linea")]
    pub line: Option<usize>,
    #[serde(rename = "motivo")]
    pub reason: String,
}
