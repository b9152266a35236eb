//! A naive Bayes model of which words are in right options. It never sees a stem, and it answers each family having
//! learnt from all the others.

use std::collections::HashMap;

use super::item::Item;

/// Options' worth of belief that a word says nothing.
const PRIOR: f64 = 4.0;

#[derive(Clone, Copy, Default)]
struct Seen {
    options: f64,
    right: f64,
    /// How many of them chance would make right.
    expected: f64,
}

pub(super) fn score(items: &mut [Item]) {
    let everywhere = count(items.iter());
    let mut families: HashMap<u64, Vec<&mut Item>> = HashMap::new();
    items.iter_mut().for_each(|item| families.entry(item.family).or_default().push(item));
    for family in families.into_values() {
        let own = count(family.iter().map(|item| &**item));
        for option in family.into_iter().flat_map(|item| &mut item.options) {
            option.learnt = option.roots.iter().map(|root| weight(everywhere[root], own[root])).sum();
        }
    }
}

fn count<'a>(items: impl Iterator<Item = &'a Item<'a>>) -> HashMap<u64, Seen> {
    let mut words: HashMap<u64, Seen> = HashMap::new();
    for item in items {
        let share = item.key.iter().filter(|&&right| right).count() as f64 / item.key.len() as f64;
        for (option, &right) in item.options.iter().zip(&item.key) {
            for &root in &option.roots {
                let seen = words.entry(root).or_default();
                seen.options += 1.0;
                seen.right += f64::from(right);
                seen.expected += share;
            }
        }
    }
    words
}

/// The log odds that a word adds, leaving out what its own family says.
fn weight(all: Seen, own: Seen) -> f64 {
    let options = all.options - own.options;
    if options == 0.0 {
        return 0.0;
    }
    let base = (all.expected - own.expected) / options;
    let rate = (all.right - own.right + PRIOR * base) / (options + PRIOR);
    (rate / (1.0 - rate)).ln() - (base / (1.0 - base)).ln()
}
