//! Whether the unseen families are enough for the papers to come.
//!
//! A paper draws on one set of scenarios, and a family serves only the sets that hold one of its own. Sharing families
//! out among papers is then a matching, and by Hall's theorem the families that it lacks are the most that any group
//! of papers lacks between them.

use std::collections::HashMap;

/// Some of the candidate sets of scenarios, one bit each.
pub(super) type Sets = u32;

/// The families of one domain, each as the sets that it serves.
#[derive(Clone, Default)]
pub(super) struct Stock {
    families: Vec<Sets>,
    /// The search asks for the same few unions again and again.
    supplies: HashMap<Sets, isize>,
}

/// A paper's set of scenarios, and how many families it still needs.
pub(super) type Need = (Sets, usize);

impl Stock {
    pub fn new(families: impl Iterator<Item = Sets>) -> Self {
        Self { families: families.collect(), supplies: HashMap::new() }
    }

    /// How many families the papers lack. Below zero, how many the tightest group of them has to spare.
    pub fn shortfall(&mut self, papers: &[Need]) -> isize {
        let groups = (1..1usize << papers.len()).map(|group| {
            let members = papers.iter().enumerate().filter(|(at, _)| group >> at & 1 == 1);
            let (sets, need) = members.fold((0, 0), |(sets, sum), (_, (set, need))| (sets | set, sum + need));
            let count = || self.families.iter().filter(|&&family| family & sets != 0).count() as isize;
            need as isize - *self.supplies.entry(sets).or_insert_with(count)
        });
        groups.max().unwrap_or(0)
    }

    /// Whether the papers, which would be `after` once a family is taken, would lack no more than they do.
    pub fn can_give(&mut self, family: Sets, before: &[Need], after: &[Need]) -> bool {
        let mut rest = self.clone();
        rest.take(family);
        rest.shortfall(after) <= self.shortfall(before).max(0)
    }

    pub fn take(&mut self, family: Sets) {
        if let Some(at) = self.families.iter().position(|&known| known == family) {
            self.families.swap_remove(at);
            self.supplies.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_family_that_only_a_later_paper_can_use_is_kept_for_it() {
        let mut stock = Stock::new([0b01, 0b11].into_iter());
        let (before, after) = ([(0b01, 1), (0b10, 1)], [(0b01, 0), (0b10, 1)]);
        assert_eq!((stock.shortfall(&before), stock.shortfall(&[(0b10, 3)])), (0, 2));
        assert_eq!([0b01, 0b11].map(|family| stock.can_give(family, &before, &after)), [true, false]);
    }
}
