use std::time::Duration;

use super::OptionNames;
use crate::course::{Choice, Question, Wording};
use crate::progress::{Answer, Chosen, Language};
use crate::source::spanish::{count, fold};
use crate::source::{Problem, Result, fingerprint};

/// A question as it is dealt to a student. What they pick is a list of positions on the card, counted from 0.
pub struct Card<'a> {
    pub question: &'a Question,
    /// For each position on the card, the option's position as written.
    order: Vec<usize>,
}

/// The letter of a position on a card.
pub fn letter(position: usize) -> char {
    ('a'..='z').nth(position).unwrap_or('?')
}

/// Shuffling is sorting by a hash: the same on every machine and version, and not upset by adding a question.
fn rank(seed: u64, question: &Question, option: Option<usize>) -> String {
    let option = option.map_or(String::new(), |option| option.to_string());
    fingerprint([&seed.to_string(), &question.id, &option])
}

impl<'a> Card<'a> {
    pub fn new(question: &'a Question, seed: u64) -> Self {
        let mut order: Vec<usize> = (0..question.spanish.options.len()).collect();
        order.sort_by_cached_key(|&option| rank(seed, question, Some(option)));
        Self { question, order }
    }

    /// The questions shuffled, each with its options shuffled.
    pub fn deal(questions: &'a [Question], seed: u64) -> Vec<Self> {
        let mut cards: Vec<Self> = questions.iter().map(|question| Self::new(question, seed)).collect();
        cards.sort_by_cached_key(|card| rank(seed, card.question, None));
        cards
    }

    pub fn is_bilingual(&self) -> bool {
        self.question.english.is_some()
    }

    /// The language it is shown in to a student who prefers `wanted`.
    pub fn language(&self, wanted: Language) -> Language {
        if self.is_bilingual() { wanted } else { Language::Spanish }
    }

    fn wording(&self, language: Language) -> &'a Wording {
        self.question.english.as_ref().filter(|_| language == Language::English).unwrap_or(&self.question.spanish)
    }

    pub fn stem(&self, language: Language) -> &'a str {
        &self.wording(language).stem
    }

    pub fn options(&self, language: Language) -> Vec<&'a Choice> {
        self.order.iter().map(|&written| &self.wording(language).options[written]).collect()
    }

    pub fn option_count(&self) -> usize {
        self.order.len()
    }

    /// The positions of the right options.
    pub fn key(&self) -> Vec<usize> {
        (0..self.order.len()).filter(|&at| self.question.spanish.options[self.order[at]].correct).collect()
    }

    /// All or nothing.
    pub fn is_right(&self, picked: &[usize]) -> bool {
        let key = self.key();
        key.len() == picked.len() && key.iter().all(|position| picked.contains(position))
    }

    /// The position that a letter names, in either case.
    pub fn position(&self, typed: char) -> Option<usize> {
        (0..self.order.len()).find(|&position| letter(position) == typed.to_ascii_lowercase())
    }

    /// Reads an answer as people type it: `b`, `B)`, `a,c`, `A C`, `ac`, `a y c`.
    pub fn parse(&self, typed: &str) -> Result<Vec<usize>> {
        let needed = self.key().len();
        let typed = fold(typed);
        let words = typed.split(|c: char| c.is_whitespace() || ",;.()+".contains(c));
        let letters = words.filter(|&word| word != "y" || self.position('y').is_some()).flat_map(str::chars);
        let picked: Option<Vec<usize>> = letters.map(|typed| self.position(typed)).collect();
        let mut picked = picked.ok_or_else(|| {
            Problem::new(format!("Las opciones van de la «a» a la «{}».", letter(self.order.len() - 1)))
        })?;
        picked.sort_unstable();
        picked.dedup();
        if picked.len() != needed {
            return Err(Problem::new(format!("Elige {}.", count(needed, "opción", "opciones"))));
        }
        Ok(picked)
    }

    /// What is kept of some positions: nothing in it depends on the shuffle.
    pub fn chosen(&self, picked: &[usize]) -> Vec<Chosen> {
        let mut written: Vec<usize> = picked.iter().map(|&position| self.order[position]).collect();
        written.sort_unstable();
        let names = OptionNames::of(self.question);
        written.into_iter().map(|position| names.name(position)).collect()
    }

    /// Where options that were kept are on this card.
    pub fn positions(&self, chosen: &[Chosen]) -> Vec<usize> {
        let names = OptionNames::of(self.question);
        let written: Vec<usize> = chosen.iter().map(|option| names.find(option)).collect();
        (0..self.order.len()).filter(|&position| written.contains(&self.order[position])).collect()
    }

    pub fn answer(&self, picked: &[usize], round: &str, language: Language, time: Duration) -> Answer {
        Answer {
            question: self.question.id.clone(),
            round: round.to_owned(),
            chosen: self.chosen(picked),
            correct: self.is_right(picked),
            language: self.language(language),
            time,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::course::Usage;

    fn question(key: [bool; 4]) -> Question {
        let option = |(n, correct)| Choice { text: format!("opción {n}"), correct, explanation: None };
        Question {
            id: "p".into(),
            family: None,
            usage: Usage::Lesson,
            task: None,
            scenario: None,
            lesson: None,
            source: None,
            spanish: Wording { stem: "¿Cuál?".into(), options: key.into_iter().enumerate().map(option).collect() },
            english: None,
            notes: Default::default(),
            path: String::new(),
            line: 1,
        }
    }

    #[test]
    fn every_order_comes_up_and_the_right_option_favours_no_letter() {
        let question = question([true, false, false, false]);
        let cards: Vec<Card> = (0..1000).map(|seed| Card::new(&question, seed)).collect();
        assert_eq!(cards.iter().map(|card| &card.order).collect::<HashSet<_>>().len(), 24);
        for position in 0..4 {
            assert!((200..300).contains(&cards.iter().filter(|card| card.key() == [position]).count()));
        }
    }

    #[test]
    fn what_is_kept_does_not_depend_on_the_shuffle() {
        let question = question([false, true, false, true]);
        let kept = |seed| {
            let card = Card::new(&question, seed);
            card.answer(&card.key(), "r", Language::English, Duration::ZERO)
        };
        let first = kept(0);
        assert_eq!(first.chosen.iter().map(|option| option.position).collect::<Vec<_>>(), [1, 3]);
        assert_eq!((first.correct, first.language), (true, Language::Spanish));
        assert!((1..100).all(|seed| kept(seed) == first));
    }

    #[test]
    fn a_kept_option_is_found_after_it_is_moved_or_corrected() {
        let before = question([true, false, false, false]);
        let chosen = Card::new(&before, 1).chosen(&Card::new(&before, 1).key());
        let (mut moved, mut corrected) = (before.clone(), before.clone());
        moved.spanish.options.swap(0, 2);
        corrected.spanish.options[0].text = "otra".into();
        for card in [&moved, &corrected].map(|question| Card::new(question, 1)) {
            assert_eq!(card.positions(&chosen), card.key());
        }
    }

    #[test]
    fn answers_are_read_as_people_type_them() {
        let question = question([true, true, false, false]);
        let card = Card::new(&question, 0);
        for typed in ["a,c", "A C", "ac", "c, a", "a y c", "a) c)", "a;c."] {
            assert_eq!(card.parse(typed), Ok(vec![0, 2]), "{typed}");
        }
        for typed in ["", "a", "a,a", "a,b,c", "a,e", "1,3", "日本", "no sé"] {
            assert!(card.parse(typed).is_err(), "{typed}");
        }
    }
}
