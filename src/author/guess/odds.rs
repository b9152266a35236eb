//! The arithmetic of guessing.

/// Standard deviations that luck exceeds once in a thousand tries. With all the strategies, a fair bank is accused
/// once or twice in a hundred.
const DEVIATIONS: f64 = 3.1;

/// A strategy on one question. It breaks ties at random.
pub(super) struct Attempt {
    /// The probability of marking exactly the key.
    pub hit: f64,
    /// By how much the key's lowest score exceeds the highest of the others.
    pub margin: f64,
    /// How many answers it hesitates between, and how many there are.
    tied: f64,
    possible: f64,
}

impl Attempt {
    pub fn of(scores: &[f64], key: &[bool]) -> Self {
        let side = |right| scores.iter().zip(key).filter(move |(_, key)| **key == right).map(|(score, _)| *score);
        let wanted = side(true).count();
        let mut ranked = scores.to_vec();
        ranked.sort_by(|a, b| b.total_cmp(a));
        let cut = ranked[wanted - 1];
        let above = ranked.iter().filter(|&&score| score > cut).count();
        let tied = combinations(ranked.iter().filter(|&&score| score == cut).count(), wanted - above);
        let margin = side(true).fold(f64::INFINITY, f64::min) - side(false).fold(f64::NEG_INFINITY, f64::max);
        Self { hit: if margin >= 0.0 { 1.0 / tied } else { 0.0 }, margin, tied, possible: 1.0 / chance(key) }
    }
}

/// The probability of marking the key at random, knowing how many options to mark.
pub(super) fn chance(key: &[bool]) -> f64 {
    1.0 / combinations(key.len(), key.iter().filter(|&&right| right).count())
}

fn combinations(of: usize, taken: usize) -> f64 {
    (0..taken).fold(1.0, |ways, index| ways * (of - index) as f64 / (index + 1) as f64)
}

/// How a strategy's hits would vary if every key were drawn by lot.
#[derive(Default)]
pub(super) struct Luck {
    variance: f64,
    third_moment: f64,
}

impl Luck {
    pub fn add(&mut self, attempt: &Attempt) {
        let (p, prize) = (attempt.tied / attempt.possible, 1.0 / attempt.tied);
        self.variance += prize.powi(2) * p * (1.0 - p);
        self.third_moment += prize.powi(3) * p * (1.0 - p) * (1.0 - 2.0 * p);
    }

    /// The hits over chance that luck can give. The second term (Cornish-Fisher) allows for a small bank's skew.
    pub fn reach(&self) -> f64 {
        if self.variance <= 0.0 {
            return 0.0;
        }
        DEVIATIONS * self.variance.sqrt()
            + (DEVIATIONS.powi(2) - 1.0) * self.third_moment.max(0.0) / self.variance / 6.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_are_shared_and_several_answers_must_all_be_marked() {
        let hit =
            |scores: &[f64], key: &[u8]| Attempt::of(scores, &key.iter().map(|&k| k == 1).collect::<Vec<_>>()).hit;
        assert_eq!(hit(&[3.0, 1.0, 1.0, 1.0], &[1, 0, 0, 0]), 1.0);
        assert_eq!(hit(&[3.0, 3.0, 1.0, 1.0], &[1, 0, 0, 0]), 0.5);
        assert_eq!(hit(&[3.0, 2.0, 1.0, 1.0], &[0, 1, 0, 0]), 0.0);
        assert_eq!(hit(&[3.0, 1.0, 1.0, 1.0, 1.0], &[1, 1, 0, 0, 0]), 0.25);
        assert_eq!(hit(&[3.0, 1.0, 1.0, 1.0, 1.0], &[0, 1, 1, 0, 0]), 0.0);
        assert_eq!(hit(&[0.0; 5], &[0, 1, 1, 0, 0]), 0.1);
    }
}
