//! The course's terms in Spanish and English.

use serde::{Deserialize, Serialize};

use super::Files;
use crate::source::Result;
use crate::source::spanish::fold;

pub const PATH: &str = "lessons/glosario.yaml";

/// `lessons/glosario.yaml`. A course without the file has an empty one.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Glossary {
    #[serde(rename = "terminos", default)]
    pub terms: Vec<Term>,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Term {
    #[serde(rename = "es")]
    pub spanish: String,
    #[serde(rename = "en", default)]
    pub english: Option<String>,
    /// Markdown.
    #[serde(rename = "definicion")]
    pub definition: String,
    /// Variants that the course never writes.
    #[serde(rename = "evita", default)]
    pub avoided: Vec<String>,
    /// Other words that lead to the term, and that the course may write.
    #[serde(rename = "tambien", default)]
    pub related: Vec<String>,
}

/// The terms that a text stands for, each group in alphabetical order.
#[derive(Default)]
pub struct Found<'a> {
    /// The text is one of their names.
    pub named: Vec<&'a Term>,
    /// Its words are part of one.
    pub partial: Vec<&'a Term>,
}

impl Glossary {
    pub fn load(files: &Files) -> Result<Self> {
        if files.exists(PATH) { files.yaml(PATH) } else { Ok(Self::default()) }
    }

    pub fn alphabetical(&self) -> Vec<&Term> {
        let mut terms: Vec<&Term> = self.terms.iter().collect();
        terms.sort_by_cached_key(|term| fold(&term.spanish));
        terms
    }

    pub fn find(&self, text: &str) -> Found<'_> {
        let (sought, mut found) = (words(text), Found::default());
        if sought.is_empty() {
            return found;
        }
        for term in self.alphabetical() {
            let names: Vec<Vec<String>> = term.names().map(|name| words(name)).collect();
            if names.contains(&sought) {
                found.named.push(term);
            } else if names.iter().any(|name| sought.iter().all(|word| name.contains(word))) {
                found.partial.push(term);
            }
        }
        found
    }
}

impl Term {
    fn names(&self) -> impl Iterator<Item = &String> {
        [&self.spanish].into_iter().chain(&self.english).chain(&self.avoided).chain(&self.related)
    }
}

/// A name as it is compared: whatever its case, accents, signs and plurals. Stems would go too far, since across
/// two languages they make "file" of "fila" and "resume" of "resumen".
pub fn words(text: &str) -> Vec<String> {
    fold(text).split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(singular).collect()
}

/// Not always a word, but the same for a singular and its plural.
fn singular(word: &str) -> String {
    const SHORTEST: usize = 3;
    let mut word = word;
    for ending in ['s', 'e'] {
        word = word.strip_suffix(ending).filter(|rest| rest.len() >= SHORTEST).unwrap_or(word);
    }
    word.strip_suffix('y').map_or(word.to_owned(), |start| format!("{start}i"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_and_signs_do_not_change_a_name_but_other_endings_do() {
        for (a, b) in [
            ("Sesiones", "sesión"),
            ("lotes", "lote"),
            ("batches", "batch"),
            ("retries", "retry"),
            ("`stop_reason`", "stop reasons"),
            ("hub-and-spoke", "hub and spoke"),
        ] {
            assert_eq!(words(a), words(b));
        }
        for (a, b) in [("file", "fila"), ("resume", "resumen"), ("orden", "ordenador")] {
            assert_ne!(words(a), words(b));
        }
    }

    #[test]
    fn each_bundled_term_is_found_by_both_its_names() {
        let glossary = Glossary::load(&Files::Bundled).unwrap();
        assert!(glossary.terms.len() > 100);
        for term in &glossary.terms {
            for name in [&term.spanish, term.english.as_ref().unwrap()] {
                assert!(glossary.find(name).named.iter().any(|found| std::ptr::eq(*found, term)), "{name}");
            }
        }
    }
}
