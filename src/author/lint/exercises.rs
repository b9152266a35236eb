//! Exercises, read but not run: `autor verificar` is what proves them.

use std::collections::HashSet;

use super::finding::{Findings, at};
use super::typed;
use crate::course::exercise::{self, CHECKER, Plan, TEMPLATE, check_practice_path, file_path, plan_path};
use crate::course::needs::{Needs, PACKAGES};
use crate::course::outline::Outline;
use crate::course::{Course, Lesson};
use crate::source::Problem;
use crate::source::yaml::{self, Scalar};

const FOLDER: &str = "sandbox-templates";
/// Names that act on whoever opens the course with Claude Code, and what a template calls them.
const LIVE_NAMES: [(&str, &str); 5] = [
    ("CLAUDE.md", "CLAUDE.md.plantilla"),
    ("CLAUDE.local.md", "CLAUDE.local.md.plantilla"),
    ("AGENTS.md", "AGENTS.md.plantilla"),
    (".claude", "punto-claude"),
    (".mcp.json", "punto-mcp.json"),
];

pub(super) fn check(found: &mut Findings, course: &Course, lessons: &[Lesson], ids: &HashSet<&str>) {
    let stored = found.loaded(FOLDER, course.files().walk(FOLDER)).unwrap_or_default();
    for path in &stored {
        file(found, path, ids);
    }
    for id in found.loaded("lessons", course.experiment_ids()).unwrap_or_default() {
        experiment(found, course, &id);
    }
    found.loaded(PACKAGES, Needs::everything(course.files()));
    for lesson in lessons {
        let (outline, path) = (lesson.outline(), plan_path(&lesson.id));
        if course.has_exercise(&lesson.id) {
            if !lesson.expects_exercise {
                let message = format!("La lección dice «practica: false», pero existe {path}.");
                found.error("practica-de-mas", &lesson.path, at(1, message, "Quita una de las dos cosas."));
            }
            plan(found, course, lesson, &outline, &stored);
        } else if let Some(step) = outline.steps.first().filter(|_| lesson.expects_exercise) {
            let message = format!("Nada comprueba estos pasos: falta {path}.");
            let cure = format!("Créalo con: camino autor nuevo --practica {}", lesson.id);
            found.missing("sin-practica", &lesson.path, at(lesson.line_at(step.offset), message, cure));
        }
    }
}

fn experiment(found: &mut Findings, course: &Course, id: &str) {
    let path = &plan_path(id);
    typed::check_file(found, path);
    if let Some(experiment) = found.loaded(path, course.exercise(id)) {
        found.loaded(path, experiment.files(course.files(), TEMPLATE));
        if experiment.plan.steps.iter().all(|step| step.checks.is_empty()) {
            let problem = Problem::new("El experimento no comprueba nada.");
            found.error("paso-sin-comprobar", path, problem.cure("Pon en «comprueba» lo que debe cumplirse."));
        }
    }
}

fn file(found: &mut Findings, path: &str, ids: &HashSet<&str>) {
    found.loaded(path, found.files.real_path(path));
    for (live, neutral) in LIVE_NAMES {
        if path.split('/').any(|part| part.eq_ignore_ascii_case(live)) {
            let problem = Problem::new(format!("{live} actuaría sobre quien abra el curso con Claude Code."));
            let cure = format!("Llámalo {neutral}: recupera su nombre en la carpeta del estudiante.");
            found.error("nombre-activo", path, problem.cure(cure));
        }
    }
    match path.splitn(4, '/').collect::<Vec<_>>()[1..] {
        [id, "ejercicio.yaml"] if !ids.contains(id) => {
            let problem = Problem::new(format!("No hay ninguna lección «{id}» para esta práctica."));
            found.error("sin-leccion", path, problem.cure("Da a la carpeta el id de su lección."));
        }
        [_, TEMPLATE | exercise::SOLUTION, rest] => {
            if let Err(problem) = check_practice_path(&exercise::real_name(rest)) {
                found.error("ruta-no-valida", path, problem);
            }
        }
        _ => {}
    }
}

fn plan(found: &mut Findings, course: &Course, lesson: &Lesson, outline: &Outline, stored: &[String]) {
    let path = &plan_path(&lesson.id);
    let Some(text) = found.loaded(path, course.files().text(path)) else { return };
    let values = typed::check(found, path, &text, 0);
    let plan: Option<Plan> = found.loaded(path, yaml::parse(&text));
    let mut paths_are_safe = true;
    // Under these, the keys are those of a tool or of a file, not ours.
    for value in values.iter().filter(|value| !value.is_under(&["guion", "igual"])) {
        paths_are_safe &= self::value(found, lesson, outline, stored, value);
    }
    let Some(plan) = plan else { return };
    // The loader would only repeat the first bad path.
    if paths_are_safe {
        found.loaded(path, course.exercise(&lesson.id));
    }

    let mut planned = HashSet::new();
    for step in &plan.steps {
        let (number, line) = (step.number.value, yaml::line_of(&step.number));
        if !planned.insert(number) {
            let problem = at(line, format!("El paso {number} está repetido."), "Júntalos, o corrige el número.");
            found.error("paso-repetido", path, problem);
        }
        if step.checks.is_empty() && !step.confirmed_by_student && !step.installs {
            let cure = "Añade «comprueba», o «confirma: true» si no se puede observar.";
            found.missing("paso-sin-comprobar", path, at(line, format!("Nada comprueba el paso {number}."), cure));
        }
        if step.hints.iter().all(|hint| hint.trim().is_empty()) {
            let cure = "Añade «pistas», de la más leve a la más clara.";
            found.missing("paso-sin-pista", path, at(line, format!("El paso {number} no tiene pistas."), cure));
        }
    }
    for (step, number) in outline.steps.iter().zip(1..).filter(|(_, number)| !planned.contains(number)) {
        let (message, cure) =
            (format!("Nada comprueba el paso {number}."), format!("Añade «paso: {number}» a {path}."));
        found.missing("paso-sin-comprobar", &lesson.path, at(lesson.line_at(step.offset), message, cure));
    }
    let top = values.first().map_or(1, |value| value.line);
    if plan.solution.is_none() {
        let cure = "Añade «solucion», con su «explicacion» y sus «acciones».";
        found.missing("sin-solucion", path, at(top, "La práctica no tiene solución.", cure));
    }
    if plan.mistakes.is_empty() {
        let cure = "Añade en «errores» un fallo creíble, con el paso que debe rechazarlo.";
        found.missing("sin-errores", path, at(top, "La práctica no tiene ningún intento equivocado.", cure));
    }
}

/// Checks a value that names something else. Returns false for a path that leaves the practice folder.
fn value(found: &mut Findings, lesson: &Lesson, outline: &Outline, stored: &[String], value: &Scalar) -> bool {
    let (path, text) = (&plan_path(&lesson.id), &*value.value);
    match &*value.key {
        "si_no_sale" if text.trim().is_empty() || outline.remedy(text).is_none() => {
            let message = format!("Ningún síntoma de «Si no sale» dice «{text}».");
            let cure = format!("Copia unas palabras seguidas del texto en negrita de {}.", lesson.path);
            found.error("sintoma-desconocido", path, at(value.line, message, cure));
        }
        "paso" | "tras_paso" if text.parse().is_ok_and(|step| !(1..=outline.steps.len()).contains(&step)) => {
            let message = format!("El «Haz esto» de la lección no tiene un paso {text}.");
            let cure = "Los pasos son los elementos de su lista numerada.";
            found.error("paso-desconocido", path, at(value.line, message, cure));
        }
        "programa" => {
            let checker = file_path(&lesson.id, CHECKER);
            let code = found.files.text(&checker).unwrap_or_default();
            if !code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|name| name == text) {
                let message = format!("No hay ninguna función «{text}» en {checker}.");
                found.error("programa-desconocido", path, at(value.line, message, "Escríbela, o corrige el nombre."));
            }
        }
        "copia" => {
            let folder = file_path(&lesson.id, &format!("{text}/"));
            if !stored.iter().any(|file| file.starts_with(&folder)) {
                let message = format!("La práctica no tiene ficheros en «{text}».");
                found.error("ruta-no-valida", path, at(value.line, message, "Nombra una carpeta de la práctica."));
            }
        }
        "ruta" | "crea_carpeta" | "borra" | "abre" | "tras_leer" | "trae" | "no_trae" | "copia_antigua" | "al_dia" => {
            if let Err(problem) = check_practice_path(text) {
                found.error("ruta-no-valida", path, problem.at_line(value.line));
                return false;
            }
        }
        _ => {}
    }
    true
}
