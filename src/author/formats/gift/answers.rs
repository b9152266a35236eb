//! What a GIFT question has between its braces.

use super::text::{Gift, signs};
use crate::author::formats::draft::{Answer, Draft, FULL_MARKS, Outcome, other_kind, percentage, too_many_options};
use crate::author::formats::{Note, key};

/// Far more `=` and `~` than any question has.
const MAX_SIGNS: usize = 1000;

pub(super) fn read(mut text: &str, draft: &mut Draft) -> Outcome<()> {
    let markup = draft.stem.0;
    if let Some((at, _)) = signs(text, b"#").filter(|&(at, _)| text[at..].starts_with("####")).last() {
        draft.feedback = Gift(&text[at + "####".len()..]).text(markup);
        text = text[..at].trim_end();
    }
    let (verdict, comments) = Gift(text).split_comment();
    if let Some(is_true) = key::truth(verdict.0) {
        let (if_wrong, if_right) = comments.split_comment();
        draft.answers = Answer::true_and_false(is_true);
        for answer in &mut draft.answers {
            answer.feedback.push(if answer.weight > 0.0 { if_right } else { if_wrong }.text(markup));
        }
        return Ok(());
    }
    if text.is_empty() {
        return Err(other_kind("ensayo"));
    } else if text.starts_with('#') {
        return Err(other_kind("numérica"));
    } else if signs(text, b"~").next().is_none() {
        return Err(other_kind(if text.contains("->") { "emparejamiento" } else { "respuesta corta" }));
    }
    let all: Vec<usize> = signs(text, b"=~").map(|(at, _)| at).take(MAX_SIGNS).collect();
    if all.len() == MAX_SIGNS {
        return Err(too_many_options());
    }
    let starts = option_starts(text, &all);
    if starts.len() < all.len() {
        draft.notes.insert(Note::BareSign);
    }
    let ends = starts.iter().copied().chain([text.len()]);
    for option in [0].iter().chain(&starts).zip(ends).map(|(&start, end)| &text[start..end]) {
        draft.single |= option.starts_with('=');
        let (weight, rest) = weighed(option);
        let (words, comment) = Gift(rest).split_comment();
        if words.0.trim().is_empty() && !comment.0.trim().is_empty() {
            return Err("Una opción empieza por #, que en GIFT abre su comentario. Escríbelo como \\#.".into());
        }
        if words.0.len() < rest.len() && matches!(words.0.rsplit(' ').next(), Some("C" | "F")) {
            draft.notes.insert(Note::Sharp);
        }
        draft.answers.push(Answer { text: words.text(markup), weight, feedback: vec![comment.text(markup)] });
    }
    Ok(())
}

/// Moodle starts an option at every `=` and `~`, and so turns `~x = 2` into a wrong «x» and a right «2».
/// The layout tells which were meant: first by line, then by word, and only then all of them.
fn option_starts(text: &str, all: &[usize]) -> Vec<usize> {
    let is_tilde = |at: usize| text[at..].starts_with('~');
    let opens_line = |at: usize| at == 0 || text[..at].trim_end_matches([' ', '\t', '\u{a0}']).ends_with('\n');
    let follows_blank = |at: usize| at == 0 || text[..at].ends_with(char::is_whitespace);
    let by_line = |at: usize| opens_line(at) || is_tilde(at) && follows_blank(at) && !text[at + 1..].starts_with('/');
    let by_word =
        |at: usize| opens_line(at) || is_tilde(at) || follows_blank(at) && !text[at + 1..].starts_with([' ', '=']);
    let has_lines = all.iter().filter(|&&at| opens_line(at)).count() > 1;
    let layouts: [&dyn Fn(usize) -> bool; 2] = [&|at| has_lines && by_line(at), &by_word];
    let mut readings =
        layouts.iter().map(|is_start| all.iter().copied().filter(|&at| is_start(at)).collect::<Vec<_>>());
    readings.find(|starts| starts.iter().any(|&at| weighed(&text[at..]).0 > 0.0)).unwrap_or_else(|| all.to_vec())
}

/// An option's percentage of the marks, and its text without sign or weight.
fn weighed(option: &str) -> (f64, &str) {
    let rest = option.strip_prefix(['=', '~']).unwrap_or(option).trim_start();
    let stated = rest.strip_prefix('%').and_then(|after| after.split_once('%'));
    let stated = stated.and_then(|(number, rest)| Some((percentage(number)?, rest)));
    stated.unwrap_or((if option.starts_with('=') { FULL_MARKS } else { 0.0 }, rest))
}
