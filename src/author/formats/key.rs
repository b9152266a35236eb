//! The right answer, as people type it in Aiken and CSV.

mod spelled;

use self::spelled::Spelled;
use super::Note;
use super::draft::{Answer, Draft, Outcome, Text};
use super::note::Notes;
use crate::source::spanish::fold;

const DASHES: [char; 3] = ['-', '–', '—'];

pub(super) fn truth(word: &str) -> Option<bool> {
    let is = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word.trim()));
    (is(&["t", "true", "v", "verdadero", "verdadera", "cierto"]).then_some(true))
        .or(is(&["f", "false", "falso", "falsa"]).then_some(false))
}

/// The letters in `B`, `b)`, `A, C`, `a y c` or `opción B`, in lower case.
pub(super) fn letters(key: &str) -> Option<Vec<char>> {
    let letter = |word: &String| word.parse::<char>().ok().filter(char::is_ascii_lowercase);
    words(key).iter().map(letter).collect::<Option<Vec<_>>>().filter(|letters| !letters.is_empty())
}

fn words(key: &str) -> Vec<String> {
    let key = fold(key);
    let words: Vec<&str> =
        key.split(|c: char| c.is_whitespace() || ",;|/+&().*".contains(c)).filter(|word| !word.is_empty()).collect();
    // «y» joins two letters, unless it stands where a letter does.
    let joins = |at: usize| at > 0 && at + 2 == words.len() && matches!(words[at], "y" | "and") && key.contains(' ');
    let is_filler = |at: usize| joins(at) || matches!(words[at], "la" | "opcion" | "option");
    (0..words.len()).filter(|&at| !is_filler(at)).map(|at| words[at].to_owned()).collect()
}

/// `A-C-D` and `A-B` are lists, but `A-C` may as well be a range.
fn dashed(key: &str) -> Option<Outcome<Vec<char>>> {
    let letters = letters(&key.replace(DASHES, ",")).filter(|_| key.contains(DASHES))?;
    let is_gap = |from: char, to: char| to as u8 > from as u8 + 1;
    let is_list = key.matches(DASHES).count() + 1 == letters.len() && letters.len() > 2;
    let may_be_range = !is_list && letters.windows(2).any(|pair| is_gap(pair[0], pair[1]));
    Some(if may_be_range { Err(unclear(key, "puede ser una lista o un intervalo")) } else { Ok(letters) })
}

/// Of `1,20` or `1.2`. In `1.200` the sign may as well part the thousands.
fn value(text: &str) -> Option<f64> {
    let has_thousands = text.split_once([',', '.']).is_some_and(|(_, rest)| rest.len() == 3);
    text.replace(',', ".").parse().ok().filter(|_| !has_thousands)
}

fn has_decimals(text: &str) -> bool {
    text.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b',' | b'.', b'0'..=b'9']))
}

fn unclear(key: &str, why: &str) -> String {
    let shown: String = key.chars().take(40).collect();
    format!("«{shown}» {why}. Escribe solo la letra de cada correcta, como «B» o «A, C».")
}

/// Gives `draft` these options, each under its letter, and marks those that `key` names by letter, text or number.
pub(super) fn apply(key: &str, options: Vec<(char, String)>, draft: &mut Draft) -> Outcome<()> {
    let key = key.trim();
    if key.is_empty() {
        return Err("No dice cuál es la correcta.".into());
    }
    if options.iter().all(|(_, text)| text.trim().is_empty()) {
        draft.answers = Answer::true_and_false(truth(key).ok_or("No tiene opciones.")?);
        return Ok(());
    }
    let right = named(key, &options, &mut draft.notes)?;
    let answer = |(at, (_, text)): (usize, (char, String))| Answer::new(Text::plain(text), right.contains(&at));
    draft.answers = options.into_iter().enumerate().map(answer).collect();
    Ok(())
}

/// The positions of the options that `key` names.
fn named(key: &str, options: &[(char, String)], notes: &mut Notes) -> Outcome<Vec<usize>> {
    let only = |is_it: &dyn Fn(char, &str) -> bool| {
        let mut found = (0..options.len()).filter(|&at| is_it(options[at].0, options[at].1.trim()));
        found.next().filter(|_| found.next().is_none())
    };
    let labelled = |letters: Vec<char>| -> Option<Vec<usize>> {
        // «A a C» repeats no option: it has a word in it.
        let is_new = |at: usize| !letters[..at].contains(&letters[at]);
        (0..letters.len()).map(|at| only(&|label, _| label == letters[at]).filter(|_| is_new(at))).collect()
    };
    let folded = fold(key);
    let by_text = only(&|_, text| text == key)
        .or_else(|| only(&|_, text| fold(text) == folded))
        .or_else(|| only(&|_, text| truth(key).is_some() && truth(text) == truth(key)))
        .or_else(|| only(&|_, text| value(key).is_some() && value(text) == value(key)))
        .map(|at| vec![at]);
    // In «B) a», the second letter is the option's text.
    let may_be_spelled = key.contains([')', '.']) && by_text.is_none();
    let by_letter = match may_be_spelled.then(|| Spelled::read(key, options)).flatten() {
        Some(Spelled::Whole(right)) => Some(right),
        _ => letters(key).and_then(labelled),
    };
    if let Some(right) = by_letter {
        notes.extend(by_text.is_some_and(|other| other != right).then_some(Note::LetterOrText));
        return Ok(right);
    }
    let numbered = |word: &String| ('a'..='z').nth(word.parse::<usize>().ok()?.checked_sub(1)?);
    let by_number = words(key).iter().map(numbered).collect::<Option<_>>().and_then(labelled);
    let is_decimal = value(key).is_some() && has_decimals(key);
    let by_number = by_number.filter(|right| !(right.is_empty() || is_decimal && key.contains('.')));
    match (by_text, by_number) {
        (Some(text), Some(number)) if text != number => {
            return Err(unclear(key, "es el número de una opción y el texto de otra"));
        }
        (None, Some(_)) if is_decimal && options.iter().any(|(_, text)| has_decimals(text)) => {
            return Err(unclear(key, "puede ser un decimal o los números de dos opciones"));
        }
        (Some(right), _) | (_, Some(right)) => return Ok(right),
        (None, None) => {}
    }
    let capitals = key.chars().map(|c| c.is_ascii_uppercase().then(|| c.to_ascii_lowercase()));
    let capitals = capitals.collect::<Option<Vec<_>>>().filter(|letters| letters.is_sorted());
    let not_one = || unclear(key, "no señala una de sus opciones");
    match (Spelled::read(key, options), capitals.and_then(labelled)) {
        (Some(Spelled::Whole(right)), _) | (_, Some(right)) => Ok(right),
        _ if let Some(letters) = dashed(key) => labelled(letters?).ok_or_else(not_one),
        (Some(Spelled::Remarked(right)), _) => {
            notes.insert(Note::KeyRemark);
            Ok(vec![right])
        }
        (Some(Spelled::Crossed), _) => Err(unclear(key, "da la letra de una opción y nombra también otra")),
        (None, _) => {
            let several = key.split(['(', ':', '.', ')']).next().and_then(letters).filter(|letters| letters.len() > 1);
            let right = several.and_then(labelled).ok_or_else(not_one)?;
            notes.insert(Note::KeyRemark);
            Ok(right)
        }
    }
}
