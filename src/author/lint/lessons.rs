//! A lesson's front matter, parts, steps and blocks.

use std::collections::HashMap;

use jiff::civil::Date;
use serde::de::IgnoredAny;

use super::finding::{Findings, at};
use super::links::Links;
use super::page::Page;
use super::{sources, typed};
use crate::course::Lesson;
use crate::course::outline::{NEXT_HEADING, REMEDIES_HEADING, SOURCES_HEADING, STEPS_HEADING};
use crate::source::markdown::EXPECTATION_LABEL;
use crate::source::{spanish, yaml};

const PARTS: [&str; 7] =
    ["Dónde", "Qué vas a entender", STEPS_HEADING, REMEDIES_HEADING, "Comprobación", SOURCES_HEADING, NEXT_HEADING];

/// `whole` is false if some lesson could not be read, which leaves their order unknown.
pub(super) fn check(found: &mut Findings, lessons: &[Lesson], whole: bool, today: Date) {
    let mut links = Links::default();
    let mut ids = HashMap::new();
    for (index, lesson) in lessons.iter().enumerate() {
        let (page, next) = (Page::read(lesson.body(), lesson.line_at(0)), lessons.get(index + 1));
        let id_line = front_matter(found, lesson);
        if let Some(other) = ids.insert(lesson.id.to_lowercase(), &lesson.path) {
            let message = format!("El id «{}» ya es el de {other}.", lesson.id);
            found.error("id-repetido", &lesson.path, at(id_line, message, "Da a cada lección un «id» distinto."));
        }
        parts(found, lesson, &page, next.is_some());
        steps(found, lesson, &page);
        blocks(found, &lesson.path, &page);
        sources::check(found, &lesson.path, &page, today);
        links.check(found, lesson, &page, next.filter(|_| whole));
    }
}

/// Returns the line of the id.
fn front_matter(found: &mut Findings, lesson: &Lesson) -> usize {
    let path = &lesson.path;
    let values = typed::check(found, path, lesson.front_matter().unwrap_or(""), 1);
    let line_of = |key: &str| values.iter().find(|value| value.key == key).map_or(1, |value| value.line);
    if let Err(problem) = Lesson::check_id(&lesson.id) {
        found.error("id-no-valido", path, problem.at_line(line_of("id")));
    }
    let cure = "Pon en la cabecera el día en que la revisaste, así: «fecha: 2027-01-31».";
    match &lesson.date {
        Some(date) if date.parse::<Date>().is_ok() => {}
        Some(date) => found.missing("fecha", path, at(line_of("fecha"), format!("«{date}» no es una fecha."), cure)),
        None => found.missing("fecha", path, at(1, "La lección no tiene fecha.", cure)),
    }
    // Notes from elsewhere bring keys of their own.
    if found.strict {
        for value in values.iter().filter(|value| !Lesson::KEYS.contains(&&*value.key) && value.key != "title") {
            let cure = format!("Usa {}.", spanish::list(Lesson::KEYS.map(|key| format!("«{key}»")), "o"));
            found.error(
                "clave-desconocida",
                path,
                at(value.line, format!("La clave «{}» no existe.", value.key), cure),
            );
        }
    }
    line_of("id")
}

fn parts(found: &mut Findings, lesson: &Lesson, page: &Page, has_next: bool) {
    let needed = |part: &&str| match *part {
        STEPS_HEADING | REMEDIES_HEADING => lesson.expects_exercise,
        NEXT_HEADING => has_next,
        _ => true,
    };
    let absent: Vec<&str> = PARTS.into_iter().filter(needed).filter(|part| page.part(part).is_none()).collect();
    if !absent.is_empty() {
        let verb = if absent.len() == 1 { "Falta" } else { "Faltan" };
        let message = format!("{verb} {}.", spanish::list(absent.iter().map(|part| format!("«{part}»")), "y"));
        let mut cure = format!("Escribe cada parte bajo su título, como «## {}».", absent[absent.len() - 1]);
        if absent.contains(&STEPS_HEADING) {
            cure += " Si la lección no lleva práctica, pon «practica: false» en su cabecera.";
        }
        let title = page.parts.first().map_or(1, |&(_, line)| line);
        found.missing("falta-parte", &lesson.path, at(title, message, cure));
    }
    let present: Vec<_> = PARTS.into_iter().filter_map(|part| Some((part, page.part(part)?))).collect();
    for [(first, first_line), (second, second_line)] in present.array_windows() {
        if second_line < first_line {
            let problem = at(*second_line, format!("«{second}» va antes de «{first}»."), "Ponla después.");
            found.missing("orden-de-partes", &lesson.path, problem);
        }
    }
}

fn steps(found: &mut Findings, lesson: &Lesson, page: &Page) {
    let (outline, path) = (lesson.outline(), &lesson.path);
    if let Some(line) = page.part(STEPS_HEADING).filter(|_| outline.steps.is_empty()) {
        let problem = at(line, "«Haz esto» no tiene pasos.", "Escríbelos como una lista numerada: 1., 2., 3.");
        found.missing("sin-pasos", path, problem);
    }
    for (step, number) in outline.steps.iter().zip(1..) {
        if !step.has_expectation {
            let cure = format!("Añade, con la sangría del paso, «**{EXPECTATION_LABEL}:**» y lo que debe salir.");
            let message = format!("El paso {number} no tiene «{EXPECTATION_LABEL}».");
            found.missing("paso-sin-resultado", path, at(lesson.line_at(step.offset), message, cure));
        }
        if step.place.is_none() {
            let cure = "Añade «**Terminal**», «**Dentro de la sesión**» o «**Editor**».";
            let message = format!("El paso {number} no dice dónde se hace.");
            found.missing("paso-sin-lugar", path, at(lesson.line_at(step.offset), message, cure));
        }
    }
    let has_symptoms = !outline.remedies.is_empty() && outline.remedies.iter().all(|entry| !entry.symptom.is_empty());
    if let Some(line) = page.part(REMEDIES_HEADING).filter(|_| !has_symptoms) {
        let cure = "Escribe cada caso así: «- **Síntoma.** Causa y remedio.»";
        found.missing("sin-sintoma", path, at(line, "Falta algún síntoma en «Si no sale».", cure));
    }
}

/// Diagrams outside a fence, and fences that are not what they say.
pub(super) fn blocks(found: &mut Findings, path: &str, page: &Page) {
    for &line in &page.drawings {
        let message = "Hay un dibujo fuera de un bloque: se deshará al ajustar el texto.";
        found.error("dibujo-suelto", path, at(line, message, "Ponlo entre una línea ```text y otra ```."));
    }
    for fence in &page.fences {
        let failure = match fence.language.as_str() {
            "json" => serde_json::from_str::<IgnoredAny>(&fence.code).err().map(|error| error.line()),
            "yaml" | "yml" => yaml::scalars(&fence.code).err().map(|problem| problem.line.unwrap_or(1)),
            _ => None,
        };
        if let Some(line) = failure {
            let message = format!("Este bloque no es {} válido.", fence.language.to_uppercase());
            let cure = "Corrígelo. Si es un trozo, o está mal a propósito, márcalo como «text».";
            found.error("bloque-no-valido", path, at(fence.line + line.min(fence.code.lines().count()), message, cure));
        }
    }
}
