//! The right answer, as people type it in Aiken and CSV.

use super::Note;
use super::draft::{Answer, Draft, Outcome, Text};
use crate::source::spanish::fold;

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
    let only = |is_it: &dyn Fn(char, &str) -> bool| {
        let mut found = (0..options.len()).filter(|&at| is_it(options[at].0, options[at].1.trim()));
        found.next().filter(|_| found.next().is_none())
    };
    let labelled = |letters: Vec<char>| letters.into_iter().map(|letter| only(&|label, _| label == letter)).collect();
    let numbered = |word: &String| ('a'..='z').nth(word.parse::<usize>().ok()?.checked_sub(1)?);
    let folded = fold(key);
    let by_text = only(&|_, text| text == key)
        .or_else(|| only(&|_, text| fold(text) == folded))
        .or_else(|| only(&|_, text| truth(key).is_some() && truth(text) == truth(key)))
        .map(|at| vec![at]);
    let by_letter: Option<Vec<usize>> = letters(key).and_then(labelled);
    let by_number: Option<Vec<usize>> = words(key).iter().map(numbered).collect::<Option<_>>().and_then(labelled);
    let by_capitals = || {
        let letters = key.chars().map(|c| c.is_ascii_uppercase().then(|| c.to_ascii_lowercase()));
        letters.collect::<Option<Vec<_>>>().filter(|letters| letters.is_sorted_by(|a, b| a < b)).and_then(labelled)
    };
    // «B París», «B) París» or «B (porque…)». In «A veces», the letter is a word.
    let by_lead = || {
        let whole = only(&|label, text| fold(&format!("{label} {text}")) == folded);
        let lead = || letters(key.split_once([')', '.', '(', ':', '-', '—', '\t'])?.0);
        whole.map(|at| vec![at]).or_else(|| lead().and_then(labelled))
    };
    let right = match (by_letter, by_text, by_number.filter(|right| !right.is_empty())) {
        (Some(right), text, _) => {
            draft.notes.extend(text.is_some_and(|other| other != right).then_some(Note::LetterOrText));
            right
        }
        (_, Some(text), Some(number)) if text != number => {
            return Err(format!(
                "«{key}» es el número de una opción y el texto de otra. Escribe la letra de la correcta."
            ));
        }
        (_, Some(right), _) | (_, _, Some(right)) => right,
        _ => by_capitals().or_else(by_lead).ok_or_else(|| {
            let shown: String = key.chars().take(40).collect();
            format!("«{shown}» no señala una de sus opciones. Escribe la letra de la correcta.")
        })?,
    };
    let answer = |(at, (_, text)): (usize, (char, String))| Answer::new(Text::plain(text), right.contains(&at));
    draft.answers = options.into_iter().enumerate().map(answer).collect();
    Ok(())
}
