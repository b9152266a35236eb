//! What some right and wrong answers say about a student's chance in each task, and over the whole exam.
//!
//! A plain average misleads once the student chooses what to practise: pooled, it sinks under the many answers of the
//! weak tasks; task by task, it rises, since a lucky start is left alone and an unlucky one is tried again. A
//! likelihood does not depend on why a question was asked, so this is a Bayesian model, with three levels: tasks vary
//! around their domain, and domains around the student, each by a Beta law. It is summed on a grid, not sampled.

use super::Score;

/// Points between 0 and 1, closer together near the ends.
const GRID: usize = 40;
/// How alike the tasks of a domain, and the domains, may be: a Beta law's `a + b`, from very unlike to almost equal.
const TASK_LIKENESS: [f64; 3] = [3.0, 8.0, 30.0];
const DOMAIN_LIKENESS: [f64; 3] = [2.0, 6.0, 20.0];
const QUANTILE_STEPS: usize = 1000;

pub(super) struct Posterior {
    /// The expected chance in each task of each domain.
    pub tasks: Vec<Vec<f64>>,
    /// Of the chance over the exam, where the tasks of a domain share its weight equally.
    pub mean: f64,
    variance: f64,
}

/// A domain's answers, supposing one value for its level.
struct Supposing {
    log_likelihood: f64,
    /// Of the average of its tasks.
    mean: f64,
    variance: f64,
}

impl Posterior {
    /// Each domain is its weight, which add up to 1, and the score in each of its tasks, of which it has some.
    pub fn of(domains: &[(f64, Vec<Score>)]) -> Self {
        let levels: Vec<f64> = (0..GRID).map(|step| angle(step as f64 + 0.5).sin().powi(2)).collect();
        let widths: Vec<f64> = (0..GRID).map(|step| (2.0 * angle(step as f64 + 0.5)).sin()).collect();
        // Each way that the domains may be spread: its own prior weight, and that of each level under it.
        let spreads: Vec<(f64, Vec<f64>)> = (0..GRID)
            .flat_map(|at| {
                DOMAIN_LIKENESS.map(|likeness| (widths[at], beta_masses(levels[at], likeness, &levels, &widths)))
            })
            .collect();
        // For each supposition about the student: its log weight, the likeness, the moments and each domain's level.
        let mut cases = Vec::new();
        for likeness in TASK_LIKENESS {
            let tables = domains.iter().map(|(_, tasks)| table(tasks, &levels, likeness)).collect::<Vec<_>>();
            for (prior, masses) in &spreads {
                let (mut log_weight, mut mean, mut variance, mut own) = (prior.ln(), 0.0, 0.0, Vec::new());
                for ((weight, _), (peak, rows)) in domains.iter().zip(&tables) {
                    let [mut total, mut first, mut second, mut level] = [f64::MIN_POSITIVE, 0.0, 0.0, 0.0];
                    for (at, (likelihood, row)) in rows.iter().enumerate() {
                        let mass = masses[at] * likelihood;
                        total += mass;
                        first += mass * row.mean;
                        second += mass * (row.variance + row.mean * row.mean);
                        level += mass * levels[at];
                    }
                    log_weight += peak + total.ln();
                    mean += weight * first / total;
                    variance += weight * weight * (second / total - (first / total).powi(2));
                    own.push(level / total);
                }
                cases.push((log_weight, likeness, mean, variance, own));
            }
        }
        let peak = cases.iter().map(|case| case.0).fold(f64::MIN, f64::max);
        let total: f64 = cases.iter().map(|case| (case.0 - peak).exp()).sum();
        let mut tasks: Vec<Vec<f64>> = domains.iter().map(|(_, tasks)| vec![0.0; tasks.len()]).collect();
        let (mut first, mut second) = (0.0, 0.0);
        for (log_weight, likeness, mean, variance, own) in cases {
            let share = (log_weight - peak).exp() / total;
            first += share * mean;
            second += share * (variance + mean * mean);
            for ((chances, (_, scores)), level) in tasks.iter_mut().zip(domains).zip(own) {
                for (chance, &score) in chances.iter_mut().zip(scores) {
                    *chance += share * task_chance(score, level, likeness);
                }
            }
        }
        Self { tasks, mean: first, variance: second - first * first }
    }

    /// The central interval that holds `confidence` of a Beta law with this mean and variance.
    pub fn interval(&self, confidence: f64) -> (f64, f64) {
        let points: Vec<f64> = (0..QUANTILE_STEPS).map(|step| (step as f64 + 0.5) / QUANTILE_STEPS as f64).collect();
        let size = self.mean * (1.0 - self.mean) / self.variance - 1.0;
        let masses = beta_masses(self.mean, size, &points, &[1.0; QUANTILE_STEPS]);
        let quantile = |wanted: f64| {
            let mut sum = 0.0;
            let below = masses.iter().take_while(|&mass| {
                sum += mass;
                sum < wanted
            });
            (below.count() as f64 + 0.5) / QUANTILE_STEPS as f64
        };
        (quantile((1.0 - confidence) / 2.0), quantile((1.0 + confidence) / 2.0))
    }
}

fn angle(step: f64) -> f64 {
    step / GRID as f64 * std::f64::consts::FRAC_PI_2
}

/// The share of a Beta law that falls to each point, given the width that each stands for.
fn beta_masses(mean: f64, size: f64, points: &[f64], widths: &[f64]) -> Vec<f64> {
    let log_density = |x: &f64| (mean * size - 1.0) * x.ln() + ((1.0 - mean) * size - 1.0) * (1.0 - x).ln();
    let logs: Vec<f64> = points.iter().map(log_density).collect();
    let peak = logs.iter().copied().fold(f64::MIN, f64::max);
    let masses: Vec<f64> = logs.iter().zip(widths).map(|(log, width)| (log - peak).exp() * width).collect();
    let total: f64 = masses.iter().sum();
    masses.into_iter().map(|mass| mass / total).collect()
}

fn task_chance(score: Score, level: f64, likeness: f64) -> f64 {
    (level * likeness + score.right as f64) / (likeness + score.answered as f64)
}

/// A domain at every level: the highest log likelihood, and each row with its likelihood relative to that.
fn table(tasks: &[Score], levels: &[f64], likeness: f64) -> (f64, Vec<(f64, Supposing)>) {
    let rising = |from: f64, steps: usize| (0..steps).map(|step| (from + step as f64).ln()).sum::<f64>();
    let row = |&level: &f64| {
        let (mut row, count) = (Supposing { log_likelihood: 0.0, mean: 0.0, variance: 0.0 }, tasks.len() as f64);
        for &score in tasks {
            let chance = task_chance(score, level, likeness);
            row.log_likelihood += rising(level * likeness, score.right) - rising(likeness, score.answered)
                + rising((1.0 - level) * likeness, score.answered - score.right);
            row.mean += chance / count;
            row.variance += chance * (1.0 - chance) / (likeness + score.answered as f64 + 1.0) / (count * count);
        }
        row
    };
    let rows: Vec<Supposing> = levels.iter().map(row).collect();
    let peak = rows.iter().map(|row| row.log_likelihood).fold(f64::MIN, f64::max);
    (peak, rows.into_iter().map(|row| ((row.log_likelihood - peak).exp(), row)).collect())
}
