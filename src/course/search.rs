//! Finding words in the lessons, whatever their accents, case or ending.

mod passage;

use std::cmp::Reverse;
use std::collections::HashMap;

use rust_stemmers::{Algorithm, Stemmer};

use self::passage::{Passage, passages};
use super::Lesson;
use super::glossary::{Term, words};
use crate::source::spanish::fold;

const WORDS_BEFORE: usize = 8;
const SNIPPET_WORDS: usize = 24;
/// Shorter words are inside too many others.
const SHORTEST_PART: usize = 3;

/// A lesson that has every word of the query, and its best passage.
pub struct Hit<'a> {
    pub lesson: &'a Lesson,
    /// The heading above the passage.
    pub section: String,
    /// Where the passage starts, in bytes into the lesson's body.
    pub offset: usize,
    /// Its words around the match, each with whether it is one that was sought.
    pub snippet: Vec<(String, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    None,
    Related,
    Literal,
}

/// How well a passage answers the query. The fields are in order of weight.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    phrase: bool,
    terms: usize,
    literal: usize,
    mentions: usize,
}

/// Where a query's words come from, which decides how freely they match.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Typed,
    /// A term of the glossary: its words must come together.
    Spanish,
    /// Together and whole, since a piece or a stem of an English word is often a Spanish one.
    English,
}

/// Whether the words are a term's name, whether they are in the title, and then the fit.
type Rank = (bool, bool, Fit);

struct Query {
    origin: Origin,
    /// Each word folded, and its stem.
    terms: Vec<(String, String)>,
    /// For each term, letters that whatever matches it has, so that most passages need not be split into words.
    clues: Vec<String>,
    /// How each word already met matches each term, since stemming is the slow part.
    seen: HashMap<String, Vec<Match>>,
}

/// The best lessons first: those with the words in their title, then together, then most often.
/// A lesson that has either name of one of `terms` comes before those that only have the text.
pub fn search<'a>(lessons: &'a [Lesson], text: &str, terms: &[&Term]) -> Vec<Hit<'a>> {
    let mut queries = vec![Query::new(text, Origin::Typed)];
    for term in terms {
        queries.push(Query::new(&term.spanish, Origin::Spanish));
        queries.extend(term.english.iter().map(|name| Query::new(name, Origin::English)));
    }
    let best_in = |lesson: &'a Lesson| {
        let mut passages = passages(lesson.body());
        passages.push(Passage { text: lesson.title.clone(), ..Passage::default() });
        let folded: Vec<String> = passages.iter().map(|passage| fold(&passage.text)).collect();
        queries
            .iter_mut()
            .filter_map(|query| query.find_in(lesson, &passages, &folded))
            .min_by_key(|&(rank, _)| Reverse(rank))
    };
    let mut hits: Vec<_> = lessons.iter().filter_map(best_in).collect();
    hits.sort_by_key(|&(rank, _)| Reverse(rank));
    hits.into_iter().map(|(_, hit)| hit).collect()
}

impl Query {
    fn new(text: &str, origin: Origin) -> Self {
        let bare = |word: &str| {
            let bare = word.trim_matches(|c| "¿?¡!,;:\"'«»“”`()".contains(c)).trim_end_matches('.');
            if bare.is_empty() { word } else { bare }.to_owned()
        };
        let terms: Vec<_> = fold(text).split_whitespace().map(bare).map(|term| (term.clone(), stem(&term))).collect();
        Self { origin, clues: terms.iter().map(|(_, root)| clue(root)).collect(), terms, seen: HashMap::new() }
    }

    /// The last passage is the lesson's title.
    fn find_in<'a>(&mut self, lesson: &'a Lesson, passages: &[Passage], folded: &[String]) -> Option<(Rank, Hit<'a>)> {
        let mut found = vec![false; self.terms.len()];
        if !self.clues.iter().all(|clue| folded.iter().any(|text| text.contains(clue))) {
            return None;
        }
        let fit = |(passage, folded): (&Passage, &String)| {
            let has_clue = self.clues.iter().any(|clue| folded.contains(clue));
            if has_clue { self.fit(&passage.text, &mut found) } else { Default::default() }
        };
        let fits: Vec<(Fit, usize)> = passages.iter().zip(folded).map(fit).collect();
        let (passage, &(fit, start)) = passages
            .iter()
            .zip(&fits)
            .min_by_key(|(passage, (fit, _))| {
                (Reverse((fit.phrase, fit.terms, fit.literal)), passage.kind, Reverse(fit.mentions))
            })
            .filter(|_| !found.is_empty() && found.iter().all(|&found| found))?;
        let is_name = self.origin != Origin::Typed;
        if is_name && self.terms.len() > 1 && !fit.phrase {
            return None;
        }
        let in_title = fits.last()?.0.terms == self.terms.len();
        let mentions = fits.iter().filter(|(other, _)| (other.phrase, other.terms) == (fit.phrase, fit.terms));
        let fit = Fit { mentions: mentions.map(|(other, _)| other.mentions).sum(), ..fit };
        let snippet = self.snippet(&passage.text, start);
        Some((
            (is_name, in_title, fit),
            Hit { lesson, section: passage.section.clone(), offset: passage.offset, snippet },
        ))
    }

    /// Also returns the word at which the match starts, and ticks in `found` the terms that it meets.
    fn fit(&mut self, text: &str, found: &mut [bool]) -> (Fit, usize) {
        text.split_whitespace().for_each(|word| self.learn(word));
        let words: Vec<&[Match]> = text.split_whitespace().map(|word| &self.seen[word][..]).collect();
        let (mut fit, mut start) = (Fit::default(), (0, 0));
        for (term, found) in found.iter_mut().enumerate() {
            let best = words.iter().enumerate().map(|(at, word)| (word[term], Reverse(at))).max();
            let Some((quality, Reverse(at))) = best.filter(|&(quality, _)| quality > Match::None) else { continue };
            *found = true;
            fit.terms += 1;
            fit.mentions += words.iter().filter(|word| word[term] > Match::None).count();
            fit.literal += usize::from(quality == Match::Literal);
            // The longest word is likely the one that matters.
            start = start.max((self.terms[term].0.len(), at));
        }
        let in_a_row = |run: &[&[Match]]| run.iter().enumerate().all(|(term, word)| word[term] > Match::None);
        let phrase = if found.len() > 1 { words.windows(found.len()).position(in_a_row) } else { None };
        (Fit { phrase: phrase.is_some(), ..fit }, phrase.unwrap_or(start.1))
    }

    fn learn(&mut self, word: &str) {
        if self.seen.contains_key(word) {
            return;
        }
        let folded = fold(word);
        let pieces = || folded.split(|c: char| !c.is_alphanumeric());
        let compare = |(term, root): &(String, String)| {
            let whole_only = term.len() < SHORTEST_PART && term.chars().all(char::is_alphabetic);
            if self.origin == Origin::English {
                if words(word) == words(term) { Match::Literal } else { Match::None }
            } else if pieces().any(|piece| piece == term) || (!whole_only && folded.contains(term)) {
                Match::Literal
            } else if pieces().any(|piece| piece.chars().next() == root.chars().next() && stem(piece) == *root) {
                Match::Related
            } else {
                Match::None
            }
        };
        let matches = self.terms.iter().map(compare).collect();
        self.seen.insert(word.to_owned(), matches);
    }

    fn snippet(&self, text: &str, start: usize) -> Vec<(String, bool)> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let from = start.saturating_sub(WORDS_BEFORE).min(words.len().saturating_sub(SNIPPET_WORDS));
        let to = words.len().min(from + SNIPPET_WORDS);
        let sought = |word: &str| self.seen[word].iter().any(|&quality| quality > Match::None);
        let gap = |is_cut: bool| is_cut.then(|| ("…".to_owned(), false));
        let shown = words[from..to].iter().map(|&word| (word.to_owned(), sought(word)));
        gap(from > 0).into_iter().chain(shown).chain(gap(to < words.len())).collect()
    }
}

/// The start of a stem. Its last two letters may not be the word's own: that of "existencia" is "existent".
fn clue(root: &str) -> String {
    let letters: Vec<char> = root.chars().take_while(|c| c.is_alphanumeric()).collect();
    letters[..letters.len().saturating_sub(2).max(letters.len().min(2))].iter().collect()
}

/// The stemmer needs the accent of "-ción", and leaves the plural of an English word alone.
fn stem(folded: &str) -> String {
    let word = folded.strip_suffix("cion").map_or(folded.to_owned(), |start| format!("{start}ción"));
    let stem = fold(&Stemmer::create(Algorithm::Spanish).stem(&word));
    match stem.strip_suffix('s') {
        Some(singular) if stem == folded && singular.len() >= SHORTEST_PART => singular.to_owned(),
        _ => stem,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::course::Course;

    #[test]
    fn every_word_of_the_course_has_the_clue_of_its_stem() {
        let text: String = Course::bundled().lessons().unwrap().iter().map(|lesson| fold(lesson.body())).collect();
        for word in text.split(|c: char| !c.is_alphanumeric()).collect::<HashSet<_>>() {
            assert!(word.starts_with(&clue(&stem(word))), "{word}");
        }
    }
}
