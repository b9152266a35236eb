//! The lessons' quizzes and the exam bank, question by question.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::finding::{Findings, at};
use super::{typed, unseen};
use crate::author::citation;
use crate::author::guess::twins;
use crate::course::{Choice, Course, Lesson, Question, Reading, Usage, Wording, quiz_path};
use crate::source::spanish::{count, loose};
use crate::source::{Problem, yaml::Scalar};

/// The fewest questions of a lesson in a strict course.
const LEAST_PER_LESSON: usize = 3;

/// Returns the questions that can be asked.
pub(super) fn check(
    found: &mut Findings,
    course: &Course,
    lessons: &[Lesson],
    ids: &HashSet<&str>,
    advance: &dyn Fn(f64),
) -> Vec<Question> {
    let names = found.loaded("quizzes", course.quiz_names()).unwrap_or_default();
    let bank = found.loaded("quizzes/examen", course.bank_paths()).unwrap_or_default();
    let mut quizzes = HashMap::new();
    let mut readings = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let reading = course.read_quiz(name);
        quizzes.insert(name, reading.problems.is_empty().then_some(reading.questions.len()));
        readings.push(reading);
        advance(0.4 * index as f64 / (names.len() + bank.len()) as f64);
    }
    let Reading { mut questions, problems } = readings.into_iter().chain([course.read_bank(&bank)]).collect();
    for problem in problems {
        found.loaded::<()>("quizzes", Err(problem));
    }
    let mut done = 0;
    for of_file in questions.chunk_by(|a, b| a.path == b.path) {
        let path = &of_file[0].path;
        let text = course.files().text(path).unwrap_or_default();
        let values = typed::check(found, path, &text, 0);
        let lines = Lines::of(&values);
        for question in of_file {
            for wording in [&question.spanish].into_iter().chain(&question.english) {
                self::wording(found, question, wording, &lines);
            }
            done += 1;
            advance(0.4 + 0.5 * f64::from(done) / questions.len() as f64);
        }
    }
    files(found, &names, &bank, ids);
    for lesson in lessons {
        let Some(have) = quizzes.get(&lesson.id).copied().unwrap_or(Some(0)) else { continue };
        if have < if found.strict { LEAST_PER_LESSON } else { 1 } {
            let message = format!("La lección tiene {}.", count(have, "pregunta", "preguntas"));
            let cure = match have {
                0 => format!("Créalas con: camino autor nuevo --preguntas {}", lesson.id),
                _ => format!("Escribe al menos {LEAST_PER_LESSON} en {}.", quiz_path(&lesson.id)),
            };
            found.missing("pocas-preguntas", &lesson.path, Problem::new(message).cure(cure));
        }
    }
    repeats(found, &questions);
    questions.retain(|question| question.fault().is_none());
    questions
}

/// Files that no lesson leads to, or that nothing reads.
fn files(found: &mut Findings, names: &[String], bank: &[String], ids: &HashSet<&str>) {
    for name in names.iter().filter(|name| !ids.contains(name.as_str())) {
        let problem = Problem::new(format!("No hay ninguna lección «{name}» para estas preguntas."));
        let cure = "Da al fichero el id de su lección, o escríbela.";
        found.missing("sin-leccion", &quiz_path(name), problem.cure(cure));
    }
    let read: HashSet<String> = names.iter().map(|name| quiz_path(name)).chain(bank.to_vec()).collect();
    for path in found.files.walk("quizzes").unwrap_or_default().iter().filter(|path| !read.contains(*path)) {
        if [".yml", ".yaml"].iter().any(|end| path.to_lowercase().ends_with(end)) {
            let cure = "Déjalo en quizzes/ o en quizzes/examen/, con un nombre que acabe en .yaml.";
            found.error("fichero-ignorado", path, Problem::new("Nadie lee este fichero.").cure(cure));
        }
    }
}

fn wording(found: &mut Findings, question: &Question, wording: &Wording, lines: &Lines) {
    let (id, path) = (&question.id, &question.path);
    let line_of = |text: &str| lines.near(text, question.line);
    if id.trim().is_empty() || wording.stem.trim().is_empty() {
        found.error("texto-vacio", path, at(question.line, "La pregunta no tiene id o enunciado.", "Escríbelo."));
    }
    if wording.options.len() > 1 && wording.options.iter().all(|option| option.correct) {
        let message = format!("Todas las opciones de «{id}» son correctas.");
        found.error("sin-incorrectas", path, at(question.line, message, "Añade alguna que no lo sea."));
    }
    for text in [&wording.stem].into_iter().chain(wording.options.iter().flat_map(Choice::texts)) {
        if let Some(message) = unseen::fault(text) {
            found.error(
                "texto-perdido",
                path,
                at(line_of(text), message, "Escríbelo como código, entre acentos graves."),
            );
        }
    }
    let mut texts = HashSet::new();
    for option in &wording.options {
        if option.text.trim().is_empty() {
            let message = format!("Una opción de «{id}» está vacía.");
            found.error("texto-vacio", path, at(question.line, message, "Escríbela o quítala."));
        } else if !texts.insert(option.text.trim()) {
            let message = format!("La pregunta «{id}» repite una opción.");
            found.error("opcion-repetida", path, at(line_of(&option.text), message, "Cambia o quita una de las dos."));
        }
        for text in option.texts() {
            if let Some(pointer) = citation::find(text, &wording.stem) {
                let message = format!("«{pointer}» depende del orden de las opciones, y se barajan.");
                found.error("cita-letra", path, at(line_of(text), message, "Nombra la opción por lo que dice."));
            }
        }
    }
    let bare: Vec<_> = wording
        .options
        .iter()
        .filter(|option| option.explanation.as_ref().is_none_or(|why| why.trim().is_empty()))
        .collect();
    if let Some(first) = bare.first() {
        let language = if std::ptr::eq(wording, &question.spanish) { "" } else { " en inglés" };
        let message = format!("«{id}» tiene {} sin explicación{language}.", count(bare.len(), "opción", "opciones"));
        let (line, key) = match question.usage {
            Usage::Lesson => (line_of(&first.text), "explicacion"),
            Usage::Exam => (question.line, "explicaciones"),
        };
        found.missing("sin-explicacion", path, at(line, message, format!("Di en «{key}» por qué acierta o falla.")));
    }
}

fn repeats(found: &mut Findings, questions: &[Question]) {
    let place = |question: &Question| format!("{}:{}", question.path, question.line);
    let options = |question: &Question| -> BTreeSet<String> {
        question.spanish.options.iter().map(|option| loose(&option.text)).collect()
    };
    let (mut ids, mut families) = (HashMap::new(), BTreeMap::new());
    for question in questions {
        if let Some(other) = ids.insert(&question.id, question) {
            let message = format!("El id «{}» ya está en {}.", question.id, place(other));
            let cure = "Da otro a la pregunta más nueva: de él cuelga el historial del estudiante.";
            found.error("id-repetido", &question.path, at(question.line, message, cure));
        }
        if let Some(family) = &question.family
            && let Some(other) = families.insert(family, question)
            && options(other) != options(question)
        {
            let message = format!("La familia «{family}» tiene otras opciones en {}.", place(other));
            let cure = "Una familia comparte sus opciones: iguálalas, o da otro id a una de las dos.";
            found.missing("familia-dispar", &question.path, at(question.line, message, cure));
        }
    }
    for (question, other) in twins::find(questions) {
        let message = format!("«{}» es casi igual que «{}», en {}.", question.id, other.id, place(other));
        let cure = "Quita una. Si comparten las opciones y cambia el dato que decide, dales la misma «familia».";
        found.missing("casi-repetida", &question.path, at(question.line, message, cure));
    }
}

/// Where each text of a file is written.
struct Lines<'a>(HashMap<&'a str, Vec<usize>>);

impl<'a> Lines<'a> {
    fn of(values: &'a [Scalar]) -> Self {
        let mut lines: HashMap<_, Vec<_>> = HashMap::new();
        values.iter().for_each(|value| lines.entry(&*value.value).or_default().push(value.line));
        Self(lines)
    }

    /// The first line from `line` on, or else the last before it, where a family's options are.
    fn near(&self, text: &str, line: usize) -> usize {
        let Some(lines) = self.0.get(text) else { return line };
        lines[lines.partition_point(|&at| at < line).min(lines.len() - 1)]
    }
}
