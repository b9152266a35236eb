//! Simulated students of known ability, against the interval that `progreso` states.

use camino_al_examen::course::{Course, Exam, Question};
use camino_al_examen::study::{CONFIDENCE, DomainMarks, Estimate, Filter, Pool, Readiness};
use fastrand::Rng;
use rayon::prelude::*;

use crate::bank;
use crate::papers::{drill, newcomer, take};
use crate::student::assert_says;

/// The chance in each task, in the plan's order.
struct Ability(Vec<(String, f64)>);

impl Ability {
    /// A level, each domain up to `spread` from it, and each task up to two thirds of that from its domain.
    fn draw(exam: &Exam, (from, to): (f64, f64), spread: f64, random: &mut Rng) -> Self {
        let (level, mut tasks) = (from + (to - from) * random.f64(), Vec::new());
        let mut near = |centre: f64, reach: f64| centre + reach * (2.0 * random.f64() - 1.0);
        for domain in &exam.domains {
            let own = near(level, spread);
            tasks.extend(domain.tasks.iter().map(|it| (it.id.clone(), near(own, spread / 1.5).clamp(0.05, 0.98))));
        }
        Self(tasks)
    }

    fn of(&self, task: &str) -> f64 {
        self.0.iter().find(|(id, _)| id == task).unwrap().1
    }

    fn is_inside(&self, exam: &Exam, estimate: Estimate) -> bool {
        let shares = exam
            .domains
            .iter()
            .flat_map(|it| it.tasks.iter().map(|task| self.of(&task.id) * it.weight / it.tasks.len() as f64));
        (estimate.low as f64..=estimate.high as f64).contains(&shares.sum())
    }
}

/// How many first attempts a task gets, from the student's chance in it and whether the first was right.
type Habit = fn(f64, bool) -> usize;

const HABITS: [(&str, Habit); 6] = [
    ("the placement test", |_, _| 1),
    ("one mock", |_, _| 2),
    ("the whole bank", |_, _| 7),
    ("drills what was missed", |_, right| if right { 1 } else { 6 }),
    ("drills what is weak", |chance, _| if chance < 0.6 { 7 } else { 1 }),
    ("avoids what is weak", |chance, _| if chance < 0.5 { 0 } else { 4 }),
];

/// `-- --nocapture` prints the figures.
#[test]
fn the_interval_holds_the_true_share_as_often_as_it_says_whatever_the_habit() {
    let exam = Course::bundled().exam().unwrap().unwrap();
    for (name, habit) in HABITS {
        let groups = [((0.3, 0.9), 0.3), ((0.3, 0.9), 0.0), ((0.85, 0.95), 0.1)];
        for (group, (levels, spread)) in groups.into_iter().enumerate() {
            let trial = |seed: u64| {
                let mut random = Rng::with_seed(1000 * group as u64 + seed);
                let (ability, mut verdicts) = (Ability::draw(&exam, levels, spread, &mut random), Vec::new());
                for (task, chance) in &ability.0 {
                    let first = random.f64() < *chance;
                    let attempts =
                        (0..habit(*chance, first)).map(|at| if at == 0 { first } else { random.f64() < *chance });
                    verdicts.extend(attempts.map(|right| (task.as_str(), right)));
                }
                let estimate = Readiness::from_marks(DomainMarks::all(&exam, verdicts)).estimate?;
                Some((ability.is_inside(&exam, estimate), estimate.high - estimate.low))
            };
            let trials: Vec<(bool, usize)> = (0..300).into_par_iter().filter_map(trial).collect();
            let inside = 100.0 * trials.iter().filter(|(inside, _)| *inside).count() as f64 / trials.len() as f64;
            let width = trials.iter().map(|(_, width)| width).sum::<usize>() / trials.len();
            #[expect(clippy::print_stdout)]
            {
                println!(
                    "{name}, {levels:?} ± {spread}: {inside:.1} % of {} inside, {width} points wide",
                    trials.len()
                );
            }
            // Two standard errors of 300 trials. An interval from 0 to 100 would hold too, hence the width.
            assert!(
                inside >= CONFIDENCE as f64 - 3.5 && width <= 30,
                "{name}, group {group}: {inside} %, {width} wide"
            );
        }
    }
}

#[test]
fn it_also_holds_through_real_papers_and_drills_with_memorised_repeats() {
    let pool = Pool::load(&bank::course(&bank::full(0))).unwrap();
    let trial = |&seed: &u64| {
        let (mut random, mut history, mut met) = (Rng::with_seed(seed), newcomer(&pool), Vec::new());
        let ability = Ability::draw(&pool.exam, (0.3, 0.9), 0.3, &mut random);
        let mut knows = |question: &Question| {
            let remembered = met.contains(&question.family);
            met.push(question.family.clone());
            remembered || random.f64() < ability.of(question.task.as_ref().unwrap())
        };
        take(&pool, &mut history, true, seed, &mut knows);
        let weakest = Readiness::of(&pool.exam, &history).weakest_first()[0].0;
        let filter = Filter { domain: Some(&weakest.id), reserved_too: true, ..Filter::default() };
        drill(&pool, &mut history, &filter, 40, &mut knows);
        take(&pool, &mut history, false, seed, &mut knows);
        ability.is_inside(&pool.exam, Readiness::of(&pool.exam, &history).estimate.unwrap())
    };
    let inside = Vec::from_iter(0..100).par_iter().filter(|seed| trial(seed)).count();
    assert!(inside >= CONFIDENCE - 6, "{inside} of 100");
}

#[test]
fn memorising_or_peeking_cannot_raise_it() {
    let pool = Pool::load(&bank::course(&bank::full(0))).unwrap();
    let mut history = newcomer(&pool);
    let everything = Filter { reserved_too: true, ..Filter::default() };
    drill(&pool, &mut history, &everything, 230, |question| question.line % 3 == 0);
    let before = Readiness::of(&pool.exam, &history).estimate.unwrap();
    drill(&pool, &mut history, &everything, 1000, |_| true);
    take(&pool, &mut history, false, 1, |_| true);
    assert_eq!(Readiness::of(&pool.exam, &history).estimate, Some(before));

    // A paper handed in blank shows all its keys.
    let student = bank::full(0);
    student.run_typing(&["simulacro"], "entregar\nsí\n").ok();
    let mut history = bank::store(&student).history().unwrap();
    pool.introduce(&mut history);
    drill(&pool, &mut history, &everything, 1000, |_| true);
    assert_eq!(Readiness::of(&pool.exam, &history).score().answered, 230 - 59, "only the one on show counts");

    // Nor does answering only what one knows.
    let student = bank::full(0);
    let paper = student.run(&["simulacro", "--hoja", "--semilla", "1"]).ok();
    let line = |(at, shown): (usize, &str)| if at % 2 == 0 { bank::letters(shown, true) + "\n" } else { "\n".into() };
    let answers: String = paper.split("Pregunta ").skip(1).enumerate().map(line).collect();
    student.run_typing(&["simulacro", "--semilla", "1"], &format!("{answers}sí\n")).ok();
    let progress = student.run(&["progreso", "--json"]).json();
    assert!(progress["respuestas"] == 30 && progress["preparacion"]["esperado"].as_u64().unwrap() < 60, "{progress}");
    assert_says(&student.run(&["preguntas", "--falladas"]).ok(), "Pregunta 1 de 30");
}

#[test]
fn a_domain_with_no_data_means_no_figure_and_domains_count_by_weight() {
    let student = bank::full(0);
    assert_says(&student.run(&["progreso"]).ok(), "Aún hay pocos datos");
    for domain in ["1", "2", "3", "4"] {
        student
            .run_typing(&["preguntas", "--dominio", domain, "--sin-reserva", "--cuantas", "20"], &"a\na,b\n".repeat(20))
            .ok();
    }
    assert_says(
        &student.run(&["progreso"]).ok(),
        "80 primeros intentos en preguntas de examen, y casi nada del dominio 5",
    );
    assert!(student.run(&["progreso", "--json"]).json()["preparacion"]["intervalo"].is_null());

    let student = bank::full(0);
    bank::sit(&student, &[], |shown| !shown.contains("Caso f1."));
    let progress = student.run(&["progreso", "--json"]).json();
    assert!((69..=75).contains(&progress["preparacion"]["esperado"].as_u64().unwrap()), "{progress}");
    let shown = student.run(&["progreso"]).ok();
    ["73 % 44 de 60", "más flojo es el 1", "✗ 1.1 El bucle del agente", "no es un 72 %"]
        .iter()
        .for_each(|it| assert_says(&shown, it));
}
