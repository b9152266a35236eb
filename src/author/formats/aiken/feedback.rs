//! Where an explanation starts and ends. Aiken has none, so nothing marks its end but the next question.

use super::{MAX_LINES, key_in, option_in, value_after};
use crate::author::formats::{Bank, Note};

const WORDS: &str = "feedback,explanation,explicacion,retroalimentacion,justificacion,comentario";

pub(super) fn start(line: &str) -> Option<&str> {
    value_after(line, WORDS)
}

/// Takes the explanations that come next in `input`, whose lines are numbered and not blank.
pub(super) fn after_key<'a>(
    input: &mut (impl Iterator<Item = (&'a str, usize)> + Clone),
    bank: &mut Bank,
) -> Vec<String> {
    let mut explanations = Vec::new();
    while let Some((first, number)) = input.clone().next().and_then(|(text, number)| Some((start(text)?, number))) {
        // Right before the options, it is the stem of a question.
        if !explanations.is_empty() && input.clone().nth(1).is_some_and(|(next, _)| needs_stem(next)) {
            break;
        }
        input.next();
        let adjacent = input
            .clone()
            .zip(number + 1..)
            .take_while(|&((text, number), expected)| number == expected && start(text).is_none() && !needs_stem(text));
        let run: Vec<&str> = adjacent.take(MAX_LINES).map(|((text, _), _)| text).collect();
        let after = input.clone().nth(run.len());
        let holds_stem = after.is_some_and(|(next, _)| needs_stem(next));
        let own = match run.split_last() {
            Some((_, before)) if holds_stem => unbroken(first, before),
            _ if after.is_none() => run.len(),
            _ if first.is_empty() || first.ends_with(':') => run.iter().take_while(|line| !is_question(line)).count(),
            _ => run.iter().take_while(|line| !is_question(line) && !is_heading(line)).count(),
        };
        if own < run.len() && (run.len() > 1 || !holds_stem) {
            bank.note(number, Note::ExplanationEnd);
        }
        let lines = [first].into_iter().chain(input.by_ref().take(own).map(|(text, _)| text));
        explanations.push(lines.collect::<Vec<_>>().join("\n").trim().to_owned());
    }
    explanations
}

fn needs_stem(line: &str) -> bool {
    option_in(line).is_some() || key_in(line).is_some()
}

fn is_question(line: &str) -> bool {
    line.trim_start().starts_with('¿') || line.trim_end().ends_with('?')
}

/// `2. Lee…`, `TEMA 2` or a rule.
fn is_heading(line: &str) -> bool {
    let rest = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < line.trim_start().len() && rest.starts_with(['.', ')'])) || !line.contains(char::is_lowercase)
}

/// How many of `lines` go on with the sentence that `first` starts.
fn unbroken(first: &str, lines: &[&str]) -> usize {
    let goes_on = |(before, line): &(&&str, &&str)| {
        before.is_empty()
            || before.trim_end().ends_with([',', ';'])
            || line.trim_start().starts_with(char::is_lowercase)
    };
    [&first].into_iter().chain(lines).zip(lines).take_while(goes_on).count()
}
