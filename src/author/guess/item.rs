//! A question as a guesser sees it: counts and bags of words.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;

use crate::course::Question;
use crate::progress::Language;
use crate::source::spanish::fold;

/// Letters that stand for a word, so that its inflections match in either language.
const ROOT: usize = 5;

static FILLERS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    words(
        "las los una unos unas que con por para del sus cada como mas sin este esta esto ese esa son hay cual \
           the and for that with its from each into than this are not has have which what you your was will",
    )
});
static ABSOLUTES: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    words(
        "siempre nunca jamas todo toda todos todas ningun ninguna ninguno nada solo solamente unicamente \
           exclusivamente cualquier completamente totalmente garantiza imposible \
           always never all every none nothing only solely exclusively any entirely completely guarantees impossible",
    )
});
static HEDGES: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    words(
        "puede pueden podria suele suelen normalmente generalmente quiza quizas algunos algunas veces menudo \
           probablemente may might can could usually generally typically often sometimes some likely",
    )
});

fn words(list: &str) -> HashSet<&str> {
    list.split_whitespace().collect()
}

pub(super) struct Item<'a> {
    pub id: &'a str,
    /// Shared by questions with the same options, of which a model must not see one to answer another.
    pub family: u64,
    pub key: Vec<bool>,
    pub options: Vec<Shape>,
}

/// What can be told of an option without understanding it.
#[derive(Default)]
pub(super) struct Shape {
    pub characters: f64,
    pub words: f64,
    pub commas: f64,
    pub code: f64,
    pub absolutes: f64,
    pub hedges: f64,
    /// Its content words that the stem has, and their share of all.
    pub echo: f64,
    pub echo_share: f64,
    /// Its mean likeness to the other options.
    pub overlap: f64,
    /// Every distinct root, fillers included.
    pub roots: Vec<u64>,
    /// Set by the word model.
    pub learnt: f64,
}

pub(super) fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// Lower case and without accents.
pub(super) fn split(text: &str) -> impl Iterator<Item = String> {
    let words =
        text.split(|c: char| !c.is_alphanumeric() && c != '_' && !is_combining_mark(c)).filter(|word| !word.is_empty());
    words.map(|word| if word.is_ascii() { word.to_ascii_lowercase() } else { fold(word) })
}

/// Sorted, each once.
pub(super) fn set(values: impl Iterator<Item = u64>) -> Vec<u64> {
    let mut values: Vec<u64> = values.collect();
    values.sort_unstable();
    values.dedup();
    values
}

fn shared(a: &[u64], b: &[u64]) -> usize {
    a.iter().filter(|value| b.binary_search(value).is_ok()).count()
}

/// The Jaccard index of two [`set`]s.
pub(super) fn likeness(a: &[u64], b: &[u64]) -> f64 {
    let both = shared(a, b);
    both as f64 / (a.len() + b.len() - both).max(1) as f64
}

fn root(word: &str) -> u64 {
    hash(&word[..word.char_indices().nth(ROOT).map_or(word.len(), |(end, _)| end)])
}

fn content(words: &[String]) -> Vec<u64> {
    set(words.iter().filter(|word| word.len() > 2 && !FILLERS.contains(word.as_str())).map(|word| root(word)))
}

impl<'a> Item<'a> {
    pub fn of(question: &'a Question, language: Language) -> Option<Self> {
        let wording = match language {
            Language::Spanish => &question.spanish,
            Language::English => question.english.as_ref()?,
        };
        let key: Vec<bool> = wording.options.iter().map(|option| option.correct).collect();
        if !key.contains(&true) || !key.contains(&false) {
            return None;
        }
        let stem = content(&split(&wording.stem).collect::<Vec<_>>());
        let words: Vec<Vec<String>> = wording.options.iter().map(|option| split(&option.text).collect()).collect();
        let contents: Vec<Vec<u64>> = words.iter().map(|words| content(words)).collect();
        let shape = |index: usize| {
            let (text, words, own) = (wording.options[index].text.trim(), &words[index], &contents[index]);
            let among = |list: &HashSet<&str>| words.iter().filter(|word| list.contains(word.as_str())).count() as f64;
            let others = contents.iter().enumerate().filter(|(other, _)| *other != index);
            Shape {
                characters: text.chars().filter(|&c| !is_combining_mark(c)).count() as f64,
                words: words.len() as f64,
                commas: text.matches([',', ';', '(', '—']).count() as f64,
                code: text.matches('`').count() as f64,
                absolutes: among(&ABSOLUTES),
                hedges: among(&HEDGES),
                echo: shared(own, &stem) as f64,
                echo_share: shared(own, &stem) as f64 / own.len().max(1) as f64,
                // Rounded, or the order of the sum would break ties.
                overlap: (others.map(|(_, other)| likeness(own, other)).sum::<f64>() * 1e6).round(),
                roots: set(words.iter().map(|word| root(word))),
                learnt: 0.0,
            }
        };
        let family = match &question.family {
            Some(family) => hash(family),
            // True and false are shared by questions that have nothing else in common.
            None if key.len() == 2 => hash((&question.path, question.line, &question.id)),
            None => hash(words.iter().collect::<BTreeSet<_>>()),
        };
        Some(Self { id: &question.id, family, options: (0..key.len()).map(shape).collect(), key })
    }
}
