//! The exam bank: families of questions that share their options and differ in the situation.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use rayon::prelude::*;
use schemars::JsonSchema;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::exam::Text;
use super::{Choice, Files, Notes, Question, Reading, Usage, Wording, natural_order};
use crate::source::yaml::{self, Spanned};
use crate::source::{Problem, Result, spanish};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct BankFile {
    familias: Vec<Family>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Family {
    id: String,
    tarea: Option<String>,
    #[schemars(with = "BTreeMap<String, Text>")]
    opciones: Named<Text>,
    preguntas: Vec<Entry>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Entry {
    #[schemars(with = "String")]
    id: Spanned<String>,
    escenario: Option<String>,
    fuente: Option<String>,
    #[serde(default)]
    doctrina: bool,
    leccion: Option<String>,
    dato: Option<String>,
    enunciado: Text,
    correctas: Vec<String>,
    #[schemars(with = "Option<BTreeMap<String, Explanation>>")]
    explicaciones: Option<Named<Explanation>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Explanation {
    trampa: Option<String>,
    es: String,
    en: Option<String>,
}

/// A mapping, in the order in which it is written.
struct Named<T>(Vec<(String, T)>);

impl<T> Named<T> {
    fn get(&self, name: &str) -> Option<&T> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        self.0.iter().map(|(name, _)| name)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        struct Entries<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for Entries<T> {
            type Value = Named<T>;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("a mapping")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> std::result::Result<Named<T>, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose()).collect::<std::result::Result<_, _>>().map(Named)
            }
        }
        deserializer.deserialize_map(Entries(PhantomData))
    }
}

pub(super) fn paths(files: &Files) -> Result<Vec<String>> {
    let mut paths = files.list("quizzes/examen")?;
    paths.retain(|path| path.ends_with(".yaml"));
    paths.sort_by(|a, b| natural_order(a, b));
    Ok(paths)
}

pub(super) fn read(files: &Files, paths: &[String]) -> Reading {
    paths.par_iter().map(|path| read_file(files, path)).collect::<Vec<_>>().into_iter().collect()
}

fn read_file(files: &Files, path: &str) -> Reading {
    let families = match files.yaml::<BankFile>(path) {
        Ok(file) => file.familias,
        Err(problem) => return Reading::failed(problem),
    };
    let mut reading = Reading::default();
    for family in &families {
        for entry in &family.preguntas {
            let question = question(family, entry, path);
            let problem = stray_name(family, entry).map(|problem| problem.at_line(question.line));
            reading.problems.extend(problem.or_else(|| question.fault()).map(|it| it.in_file(files.locate(path))));
            reading.questions.push(question);
        }
    }
    reading
}

/// A key or an explanation that names no option of the family.
fn stray_name(family: &Family, entry: &Entry) -> Option<Problem> {
    let mut names = entry.correctas.iter().chain(entry.explicaciones.iter().flat_map(Named::names));
    let name = names.find(|name| family.opciones.get(name).is_none())?;
    let known = spanish::list(family.opciones.names().map(|name| format!("«{name}»")), "o");
    let message = format!("La pregunta «{}» nombra la opción «{name}», que su familia no tiene.", entry.id.value);
    Some(Problem::new(message).cure(format!("Usa {known}.")))
}

fn question(family: &Family, entry: &Entry, path: &str) -> Question {
    let explanation = |name: &str| entry.explicaciones.as_ref()?.get(name);
    // In English only when the stem and every option are.
    let wording = |text: fn(&Text) -> Option<&String>, why: fn(&Explanation) -> Option<&String>| {
        let options = family.opciones.0.iter().map(|(name, option)| {
            Some(Choice {
                text: text(option)?.clone(),
                correct: entry.correctas.contains(name),
                explanation: explanation(name).and_then(why).cloned(),
            })
        });
        Some(Wording { stem: text(&entry.enunciado)?.clone(), options: options.collect::<Option<_>>()? })
    };
    Question {
        id: entry.id.value.clone(),
        family: Some(family.id.clone()),
        usage: Usage::Exam,
        task: family.tarea.clone(),
        scenario: entry.escenario.clone(),
        lesson: entry.leccion.clone(),
        source: entry.fuente.clone(),
        spanish: wording(|text| Some(&text.es), |why| Some(&why.es)).unwrap_or_default(),
        english: wording(|text| text.en.as_ref(), |why| why.en.as_ref()),
        notes: Notes {
            fact: entry.dato.clone(),
            doctrine: entry.doctrina,
            traps: family.opciones.names().map(|name| explanation(name)?.trampa.clone()).collect(),
        },
        path: path.to_owned(),
        line: yaml::line_of(&entry.id),
    }
}

#[cfg(test)]
mod tests {
    use crate::course::{Course, Usage};
    use crate::source::file::UTF_8;

    const BANK: &str = "familias:
  - id: f
    tarea: 1.10
    opciones:
      zeta: {es: Una, en: One}
      alfa: {es: Otra, en: Other}
    preguntas:
      - id: a
        enunciado: {es: ¿Cuál?, en: Which?}
        correctas: [alfa]
        explicaciones:
          alfa: {es: Sí, en: Yes}
          zeta: {trampa: lugar, es: No}
      - id: b
        leccion: otra
        enunciado: {es: ¿Y ahora?}
        correctas: [zeta]
";

    fn course(files: &[(&str, &str)]) -> (tempfile::TempDir, Course) {
        let folder = tempfile::tempdir().unwrap();
        for (path, text) in files {
            let path = folder.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        let course = Course::from_folder(folder.path(), UTF_8).unwrap();
        (folder, course)
    }

    #[test]
    fn a_family_gives_its_options_to_each_question() {
        let (_folder, course) = course(&[("quizzes/examen/x.yaml", BANK), ("a.md", "---\ntareas: [1.10]\n---\n")]);
        let [a, b] = &course.bank().unwrap()[..] else { panic!("two questions") };
        assert_eq!((a.key(), b.key(), a.usage, a.line), (vec![1], vec![0], Usage::Exam, 8));
        assert_eq!(a.english.as_ref().unwrap().options[1].explanation.as_deref(), Some("Yes"));
        assert_eq!(a.notes.traps, [Some("lugar".to_owned()), None]);
        assert_eq!((a.lesson.as_deref(), b.lesson.as_deref(), &b.english), (Some("a"), Some("otra"), &None));
    }

    #[test]
    fn a_faulty_question_comes_back_with_its_problem() {
        let faulty = BANK.replace("[zeta]", "[beta]");
        let (_folder, course) = course(&[("quizzes/examen/x.yaml", &faulty), ("quizzes/roto.yaml", "preguntas: 3")]);
        let reading = course.read_questions().unwrap();
        assert_eq!((reading.questions.len(), reading.problems.len()), (2, 2));
        let problem = course.bank().unwrap_err().to_string();
        assert!(problem.contains("x.yaml:14: La pregunta «b» nombra la opción «beta»"), "{problem}");
    }
}
