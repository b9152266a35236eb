//! An estimate of how many tokens a text costs.

pub fn estimate(text: &str) -> usize {
    (text.len() * 2).div_ceil(5)
}
