//! Everything that is wrong with a course, found in one pass. It reads files and executes nothing.

mod exam;
mod exercises;
mod figures;
mod finding;
mod lessons;
mod links;
mod page;
mod questions;
mod sources;
mod terms;
mod typed;
mod unseen;

use jiff::civil::Date;

pub use self::figures::{Figures, Tally};
pub use self::finding::{Finding, Level};
use self::finding::{Findings, at};
pub(super) use self::links::target_of;
use crate::course::exercise::plan_path;
use crate::course::{Course, Lesson, MANIFEST_PATH, Manifest, Question, Usage, natural_order, quiz_path};
use crate::source::{Problem, Result, spanish};

/// Fewer questions than these can hint at a bias, but not fail for it.
pub const LEAST_TO_FAIL: usize = 10;

pub struct Review {
    pub title: String,
    /// By file and line.
    pub findings: Vec<Finding>,
    pub lessons: usize,
    pub quizzes: Figures,
    pub bank: Figures,
}

impl Review {
    pub fn count(&self, level: Level) -> usize {
        self.findings.iter().filter(|finding| finding.level == level).count()
    }
}

/// `only` narrows the report to some lessons, files or folders. `advance` is told the share of the work done.
pub fn review(course: &Course, only: &[String], today: Date, advance: &dyn Fn(f64)) -> Result<Review> {
    let mut found = Findings::new(course.files());
    let manifest =
        found.loaded(MANIFEST_PATH, course.manifest()).unwrap_or_else(|| Manifest::of_folder(course.files()));
    found.strict = manifest.strict;
    typed::check_file(&mut found, MANIFEST_PATH);

    let paths = found.loaded("lessons", course.lesson_paths()).unwrap_or_default();
    let load = |path: &String| found.loaded(path, Lesson::load(course.files(), path));
    let mut lessons: Vec<Lesson> = paths.iter().filter_map(load).collect();
    lessons.sort_by(Lesson::course_order);
    let scope = Scope::of(course, &paths, only, &lessons)?;
    // A lesson that cannot be read still owns its questions and its exercise.
    let named = paths.iter().filter(|path| lessons.iter().all(|lesson| lesson.path != **path));
    let ids = named.map(|path| Lesson::id_from_path(path)).chain(lessons.iter().map(|lesson| &*lesson.id)).collect();

    lessons::check(&mut found, &lessons, lessons.len() == paths.len(), today);
    exercises::check(&mut found, course, &lessons, &ids);
    advance(0.05);
    let questions = questions::check(&mut found, course, &lessons, &ids, &|done| advance(0.05 + 0.65 * done));
    if paths.is_empty() && questions.is_empty() && found.is_empty() {
        let problem = Problem::new("Aquí no hay lecciones ni preguntas.");
        return Err(problem.cure("Crea un curso con: camino autor nuevo CARPETA").in_file(course.files().locate("")));
    }

    terms::check(&mut found, &lessons, &questions);
    let plan = found.loaded(crate::course::exam::PATH, course.exam()).flatten();
    if let Some(plan) = &plan {
        exam::check(&mut found, plan, &lessons, &questions);
    }
    exam::check_lessons_to_reread(&mut found, &questions, &ids);
    let [quizzes, bank] = [(Usage::Lesson, 0.8), (Usage::Exam, 1.0)].map(|(usage, done)| {
        let wanted = |question: &&Question| question.usage == usage && scope.holds(&question.path);
        let questions: Vec<&Question> = questions.iter().filter(wanted).collect();
        let figures = Figures::of(&questions, plan.as_ref());
        guessable(&mut found, &questions, &figures);
        advance(done);
        figures
    });

    let mut findings = found.finish(|path| scope.holds(path));
    findings.sort_by(|a, b| natural_order(&a.path, &b.path).then(a.line.cmp(&b.line)));
    Ok(Review {
        title: manifest.title,
        findings,
        lessons: paths.iter().filter(|path| scope.holds(path)).count(),
        quizzes,
        bank,
    })
}

/// Reports the best strategy of each kind that beats its limit, at the question that gives most away.
fn guessable(found: &mut Findings, questions: &[&Question], figures: &Figures) {
    for measure in &figures.guessing {
        let mut kinds = std::collections::HashSet::new();
        for outcome in measure.outcomes.iter().filter(|outcome| outcome.beats_limit && kinds.insert(outcome.cure)) {
            let worst = questions.iter().find(|question| outcome.worst.first() == Some(&question.id));
            let Question { path, line, .. } = worst.unwrap_or(&questions[0]);
            let mut message = format!(
                "En {}, elegir {} acierta el {:.0}\u{a0}% de {} preguntas, y el azar, el {:.0}\u{a0}%.",
                measure.language.name(),
                outcome.name,
                outcome.share,
                measure.questions,
                measure.chance
            );
            if outcome.needs_order {
                found.note("posicion", path, at(*line, message, outcome.cure));
                continue;
            }
            if worst.is_some() {
                message += &format!(" Las peores: {}.", spanish::list(&outcome.worst, "y"));
            }
            let report = if measure.questions < LEAST_TO_FAIL { Findings::note } else { Findings::error };
            report(found, "adivinable", path, at(*line, message, outcome.cure));
        }
    }
}

/// The files and folders to report on; all of them if there are none.
struct Scope(Vec<String>);

impl Scope {
    fn of(course: &Course, paths: &[String], names: &[String], lessons: &[Lesson]) -> Result<Self> {
        let mut scope = Vec::new();
        for name in names {
            let lesson = lessons.iter().find(|lesson| lesson.id == *name);
            let claims = lesson.map(Lesson::claims).unwrap_or_default();
            scope.extend(claims.iter().filter_map(|claim| claim.experiment.as_deref()).map(plan_path));
            let by_id = lesson.map(|lesson| &lesson.path);
            if let Some(path) = by_id.or_else(|| paths.iter().find(|path| Lesson::id_from_path(path) == name)) {
                scope.extend([path.clone(), quiz_path(name), format!("sandbox-templates/{name}")]);
            } else {
                scope.push(course.files().named(name).ok_or_else(|| {
                    Problem::new(format!("El curso no tiene ninguna lección ni ningún fichero «{name}»."))
                        .cure("Indica una lección, como 1.2, o una ruta, como quizzes/1.2.yaml.")
                })?);
            }
        }
        Ok(Self(scope))
    }

    fn holds(&self, path: &str) -> bool {
        self.0.is_empty() || self.0.iter().any(|named| std::path::Path::new(path).starts_with(named))
    }
}
