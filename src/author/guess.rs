//! Whether questions can be answered without knowing the subject.
//!
//! A blind strategy scores each option and marks as many of the best as the question asks for. Its share of right
//! answers is set against chance, and against what luck would add on this many questions.

mod item;
mod model;
mod odds;
mod strategies;
pub mod twins;

use serde::Serialize;

use self::item::Item;
use self::odds::{Attempt, Luck};
use self::strategies::{STRATEGIES, Strategy};
use crate::course::Question;
use crate::progress::Language;

/// Points over chance that a strategy may gain, however large the bank.
pub const TOLERANCE: f64 = 8.0;
const WORST_NAMED: usize = 10;

/// Shares are percentages.
#[derive(Debug, Serialize)]
pub struct Measure {
    #[serde(rename = "idioma")]
    pub language: Language,
    #[serde(rename = "preguntas")]
    pub questions: usize,
    #[serde(rename = "azar")]
    pub chance: f64,
    /// From the best.
    #[serde(rename = "estrategias")]
    pub outcomes: Vec<Outcome>,
}

#[derive(Debug, Serialize)]
pub struct Outcome {
    pub id: &'static str,
    #[serde(rename = "nombre")]
    pub name: &'static str,
    #[serde(rename = "acierto")]
    pub share: f64,
    /// Points over chance.
    #[serde(rename = "ventaja")]
    pub edge: f64,
    /// The edge that is let pass: what luck can give, and never less than [`TOLERANCE`].
    #[serde(rename = "limite")]
    pub limit: f64,
    #[serde(rename = "supera")]
    pub beats_limit: bool,
    /// It relies on the written order, which our students never see.
    #[serde(rename = "solo_sin_barajar")]
    pub needs_order: bool,
    /// The ids of the questions that it gets right most clearly.
    #[serde(rename = "peores")]
    pub worst: Vec<String>,
    #[serde(skip)]
    pub cure: &'static str,
}

/// `None` if no question is in that language. The questions must be fit to be asked.
pub fn measure(questions: &[&Question], language: Language) -> Option<Measure> {
    let mut items: Vec<Item> = questions.iter().filter_map(|question| Item::of(question, language)).collect();
    if items.is_empty() {
        return None;
    }
    model::score(&mut items);
    let chance = 100.0 * items.iter().map(|item| odds::chance(&item.key)).sum::<f64>() / items.len() as f64;
    let mut outcomes: Vec<Outcome> = STRATEGIES.iter().map(|strategy| play(strategy, &items, chance)).collect();
    outcomes.sort_by(|a, b| b.share.total_cmp(&a.share));
    Some(Measure { language, questions: items.len(), chance: tenths(chance), outcomes })
}

fn play(strategy: &Strategy, items: &[Item], chance: f64) -> Outcome {
    let (mut hits, mut luck, mut clear) = (0.0, Luck::default(), Vec::new());
    for item in items {
        let scores: Vec<f64> = (0..item.key.len()).map(|option| (strategy.score)(item, option)).collect();
        let attempt = Attempt::of(&scores, &item.key);
        hits += attempt.hit;
        luck.add(&attempt);
        clear.extend((attempt.margin > 0.0).then_some((attempt.margin, item.id)));
    }
    clear.sort_by(|a, b| b.0.total_cmp(&a.0));
    let points = |questions: f64| 100.0 * questions / items.len() as f64;
    let (edge, limit) = (tenths(points(hits) - chance), tenths(points(luck.reach() * strategy.spread).max(TOLERANCE)));
    Outcome {
        id: strategy.id,
        name: strategy.name,
        share: tenths(points(hits)),
        edge,
        limit,
        beats_limit: edge > limit,
        needs_order: strategy.needs_order,
        worst: clear.iter().take(WORST_NAMED).map(|(_, id)| id.to_string()).collect(),
        cure: strategy.cure,
    }
}

fn tenths(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * 10.0).round() / 10.0 + 0.0
}

#[cfg(test)]
mod tests;
