//! Questions that are nearly the same and are not of one family, found in linear time with MinHash.

use std::collections::HashMap;

use super::item::{hash, likeness, set, split};
use crate::course::Question;

/// The share of their pairs of words that two twins have in common, in the stem and overall.
const STEM_LIKENESS: f64 = 0.6;
const LIKENESS: f64 = 0.7;
/// With these, a pair at the threshold is compared 998 times in 1000.
const BANDS: u64 = 16;
const ROWS: u64 = 3;
/// Questions kept per bucket, which bounds the comparisons in a bank stamped from one template.
const BUCKET: usize = 4;

struct Print {
    stem: Vec<u64>,
    all: Vec<u64>,
}

/// Each question that has an earlier twin, with that twin.
pub fn find(questions: &[Question]) -> Vec<(&Question, &Question)> {
    let prints: Vec<Print> = questions.iter().map(Print::of).collect();
    let mut buckets: HashMap<u64, Vec<usize>> = HashMap::new();
    let mut twins = Vec::new();
    for (index, (question, print)) in questions.iter().zip(&prints).enumerate() {
        let mut candidates = Vec::new();
        for band in 0..BANDS {
            let bucket = buckets.entry(print.signature(band)).or_default();
            candidates.extend_from_slice(bucket);
            bucket.extend((bucket.len() < BUCKET).then_some(index));
        }
        candidates.sort_unstable();
        candidates.dedup();
        let twin = candidates.into_iter().find(|&other| {
            (question.family.is_none() || question.family != questions[other].family)
                && likeness(&print.stem, &prints[other].stem) >= STEM_LIKENESS
                && likeness(&print.all, &prints[other].all) >= LIKENESS
        });
        twins.extend(twin.map(|other| (question, &questions[other])));
    }
    twins
}

impl Print {
    fn of(question: &Question) -> Self {
        let stem = set(pairs(&question.spanish.stem));
        let options = question.spanish.options.iter().flat_map(|option| pairs(&option.text));
        Self { all: set(stem.iter().copied().chain(options)), stem }
    }

    fn signature(&self, band: u64) -> u64 {
        let least = |row| {
            let multiplier = hash((band, row)) | 1;
            self.all.iter().map(|pair| pair.wrapping_mul(multiplier)).min()
        };
        (0..ROWS).fold(band, |signature, row| hash((signature, least(row))))
    }
}

/// Each word with the one before it.
fn pairs(text: &str) -> impl Iterator<Item = u64> {
    split(text).scan(0, |before, word| {
        let word = hash(word);
        Some(hash((std::mem::replace(before, word), word)))
    })
}
