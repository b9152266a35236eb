//! Files as people write them: decoding, YAML, the Markdown dialect, HTML tags, and problems with a location.

pub mod file;
pub mod html;
pub mod markdown;
pub mod path;
mod problem;
pub mod spanish;
pub mod yaml;

pub use problem::{IoContext, Problem, Result};

/// The 1-based line on which the byte at `offset` lies.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.as_bytes()[..offset.min(text.len())].iter().filter(|&&byte| byte == b'\n').count() + 1
}

/// [`line_at`] for many offsets of one text, which is gone through only once.
#[derive(Clone, Debug, Default)]
pub struct LineEnds(std::sync::OnceLock<Vec<usize>>);

impl LineEnds {
    pub fn line_at(&self, text: &str, offset: usize) -> usize {
        let ends = self.0.get_or_init(|| text.match_indices('\n').map(|(end, _)| end).collect());
        ends.partition_point(|&end| end < offset) + 1
    }
}

/// A text's length as Claude Code counts it: in UTF-16 units, so that an emoji is two.
pub fn utf16_length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// The longest beginning of `text` that is no longer than `units` by [`utf16_length`].
pub fn utf16_prefix(text: &str, units: usize) -> &str {
    let mut used = 0;
    let past = text.find(|c: char| {
        used += c.len_utf16();
        used > units
    });
    &text[..past.unwrap_or(text.len())]
}

/// The first word of a typed line, and the rest of it, trimmed.
pub fn first_word(line: &str) -> (&str, &str) {
    line.split_once(' ').map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

/// A hash of some pieces of content, in hexadecimal, that is the same on every machine and version.
pub fn fingerprint<T: AsRef<[u8]>>(pieces: impl IntoIterator<Item = T>) -> String {
    use sha2::Digest;
    let mut hash = sha2::Sha256::new();
    for piece in pieces {
        hash.update((piece.as_ref().len() as u64).to_le_bytes());
        hash.update(piece);
    }
    format!("{:032x}", hash.finalize()[..16].iter().fold(0, |number, &byte| number << 8 | u128::from(byte)))
}
