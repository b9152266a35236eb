//! A key that goes on after its letter: `B) París`, `A) Roma y C) París`, `B (porque…)`.

use crate::source::spanish::loose;

/// What may stand between a letter and its text.
const AFTER_LETTER: [char; 8] = [')', '.', '(', ':', '-', '–', '—', ' '];
const SEPARATORS: [char; 8] = [',', ';', '/', '+', '&', '.', ')', ' '];
const JOINERS: [&str; 2] = ["y ", "and "];
const FILLERS: [&str; 4] = ["la ", "opcion ", "option ", "("];

pub(super) enum Spelled {
    /// Nothing but letters and their options' texts.
    Whole(Vec<usize>),
    /// One letter, and words that are not its option's.
    Remarked(usize),
    /// One letter, and then the letter or the text of another option.
    Crossed,
}

impl Spelled {
    pub fn read(key: &str, options: &[(char, String)]) -> Option<Self> {
        let options: Vec<(char, String)> = options.iter().map(|(label, text)| (*label, comparable(text))).collect();
        let key = comparable(&key.replacen('\t', ") ", 1));
        if let Some(right) = whole(&key, &options) {
            return Some(Self::Whole(right));
        }
        let (at, rest) = lead(&key, &options)?;
        // In «A veces», the letter is a word.
        rest.trim_start().strip_prefix(AFTER_LETTER)?;
        let remark = after_text(rest, &options[at].1).unwrap_or(rest);
        let mut others = options.iter().filter(|(label, _)| *label != options[at].0);
        Some(if others.any(|(label, text)| names(remark, *label, text)) { Self::Crossed } else { Self::Remarked(at) })
    }
}

fn comparable(text: &str) -> String {
    loose(text).trim_matches('*').trim_end_matches('.').trim().to_owned()
}

fn whole(mut key: &str, options: &[(char, String)]) -> Option<Vec<usize>> {
    let (mut right, mut has_text) = (Vec::new(), false);
    while !key.is_empty() {
        let (at, rest) = lead(key, options).filter(|(at, _)| !right.contains(at))?;
        let after = after_text(rest, &options[at].1);
        has_text |= after.is_some();
        key = without(after.unwrap_or(rest).trim_start_matches(SEPARATORS), &JOINERS);
        right.push(at);
    }
    has_text.then_some(right)
}

/// The option whose letter starts `key`, and what follows the letter.
fn lead<'a>(key: &'a str, options: &[(char, String)]) -> Option<(usize, &'a str)> {
    let key = without(key, &FILLERS);
    let rest = |label: char| key.strip_prefix(label).filter(|rest| !rest.starts_with(char::is_alphanumeric));
    options.iter().enumerate().find_map(|(at, (label, _))| Some((at, rest(*label)?)))
}

/// What follows an option's text, if that comes next. The text may itself start with a sign, as `-5` does.
fn after_text<'a>(rest: &'a str, text: &str) -> Option<&'a str> {
    let signs = rest.len() - rest.trim_start_matches(AFTER_LETTER).len();
    let mut starts = (1..=signs.min(8)).filter(|_| !text.is_empty()).filter_map(|start| rest.get(start..));
    starts.find_map(|rest| rest.strip_prefix(text).filter(|after| !after.starts_with(char::is_alphanumeric)))
}

fn without<'a>(text: &'a str, words: &[&str]) -> &'a str {
    words.iter().fold(text, |text, word| text.strip_prefix(word).unwrap_or(text))
}

/// Whether a remark has an option's letter as a label, or its text as an item of a list.
fn names(remark: &str, label: char, text: &str) -> bool {
    let bare = |item: &str| without(item.trim_matches(AFTER_LETTER), &FILLERS).to_owned();
    let listed =
        [", ", "; ", " y ", " and ", " o ", " or "].iter().fold(remark.to_owned(), |all, it| all.replace(it, "\n"));
    let is_item = |item: &str| !item.is_empty() && (item == bare(text) || item.parse() == Ok(label));
    // Some text follows a label, which «a. C.» and «apartado a)» lack.
    let is_label = |pair: &[&str]| {
        matches!(pair[0].strip_prefix(label), Some(")" | ".")) && pair[1].matches(char::is_alphanumeric).count() > 1
    };
    let words: Vec<&str> = remark.split([' ', ',']).collect();
    listed.lines().chain([remark]).any(|item| is_item(&bare(item))) || words.windows(2).any(is_label)
}
