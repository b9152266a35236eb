//! Raised and lowered text where there is only one height: `x<sup>2</sup>` is x², and never x2.

/// So that many nested tags do not each go through all the text.
const MAX_SMALL_BYTES: usize = 100;

/// A `<sup>` or a `<sub>` that is open in a text being written.
pub struct Index {
    /// The byte at which its opening goes.
    pub start: usize,
    is_raised: bool,
    /// Empty after a space, where there is nothing to run into, as in a line of small print.
    pub opening: &'static str,
}

impl Index {
    pub fn after(text: &str, is_raised: bool) -> Self {
        let has_base = text.ends_with(|c: char| !c.is_whitespace());
        Self { start: text.len(), is_raised, opening: if has_base { opening(is_raised) } else { "" } }
    }

    /// What replaces all of `text` from [`Self::start`] on, if each of its characters has a small form.
    pub fn small(&self, text: &str) -> Option<String> {
        let inside = text.get(self.start..).filter(|inside| inside.len() <= MAX_SMALL_BYTES)?;
        small(inside.strip_prefix(self.opening)?, self.is_raised)
    }

    /// What ends it otherwise.
    pub fn closing(&self) -> &'static str {
        if self.opening.is_empty() { "" } else { ")" }
    }

    /// All of one, whatever comes before it.
    pub fn whole(text: &str, is_raised: bool) -> String {
        small(text, is_raised).unwrap_or_else(|| format!("{}{})", opening(is_raised), text.trim()))
    }
}

fn opening(is_raised: bool) -> &'static str {
    if is_raised { "^(" } else { "_(" }
}

fn small(text: &str, is_raised: bool) -> Option<String> {
    let small = if is_raised {
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ⁿºª  "
    } else {
        "₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎ₙₒₐ  "
    };
    let shrunk = |c| "0123456789+-−()noa \u{a0}".chars().zip(small.chars()).find(|pair| pair.0 == c).map(|pair| pair.1);
    text.chars().map(shrunk).collect()
}
