//! Aiken: a stem, options under letters, and `ANSWER: B`. Also as teachers type it, in Spanish and over several lines.

mod feedback;

use super::draft::{Draft, Outcome, Text, too_many_options};
use super::{Bank, Note, key};
use crate::course::MAX_OPTIONS;
use crate::source::spanish::fold;
use crate::source::{Problem, Result};

/// Between one key and the next.
const MAX_LINES: usize = 5000;
const KEY_WORDS: &str = "answer,answers,correct answer,respuesta,respuestas,respuesta correcta,respuestas correctas,\
    correcta,correctas,solucion,clave,resposta";

/// A line that is not blank.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    /// If it looks like an option: its letter as typed, and its text.
    option: Option<(char, &'a str)>,
    /// If it starts an explanation among the options: its text.
    feedback: Option<&'a str>,
}

pub(super) fn key_in(line: &str) -> Option<&str> {
    let without_colon = || {
        let (word, key) = line.trim().split_once(' ')?;
        (matches!(word, "ANSWER" | "RESPUESTA") && key.len() == 1).then_some(key)
    };
    value_after(line, KEY_WORDS).or_else(without_colon)
}

fn value_after<'a>(line: &'a str, words: &str) -> Option<&'a str> {
    let (word, value) = line.split_once([':', '=']).filter(|(word, _)| word.len() < 30)?;
    let word = fold(word.trim_matches(|c: char| c.is_whitespace() || c == '*'));
    words.split(',').any(|known| known == word).then(|| value.trim())
}

/// `A) text`, `A. text`, `a) text`, `(a) text` or `A.- text`.
pub(super) fn option_in(line: &str) -> Option<(char, &str)> {
    let line = line.trim_start();
    let line = line.strip_prefix('(').unwrap_or(line);
    let letter = line.chars().next().filter(char::is_ascii_alphabetic)?;
    let rest = &line[1..];
    let is_abbreviation = letter.is_lowercase() && rest.starts_with('.') && rest[1..].starts_with(char::is_alphabetic);
    let text = rest.strip_prefix(".- ").or_else(|| rest.strip_prefix([')', '.'])).filter(|_| !is_abbreviation)?;
    Some((letter, text.trim()))
}

pub(super) fn read(text: &str, bank: &mut Bank) -> Result<()> {
    let mut lines = Vec::new();
    let mut input = text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty());
    let mut has_options = false;
    while let Some((text, number)) = input.next() {
        if let Some(key) = key_in(text).filter(|key| has_options || lines.is_empty() || key::truth(key).is_some()) {
            let feedback = feedback::after_key(&mut input, bank);
            let own = take_strays(&lines, bank)?;
            let line = own.first().map_or(number, |first| first.number);
            bank.add(line, question(own, key, feedback))?;
            lines.clear();
            has_options = false;
        } else if lines.len() == MAX_LINES {
            return Err(Problem::new(format!("Hay más de {MAX_LINES} líneas seguidas sin ningún «ANSWER:»."))
                .cure("Termina cada pregunta con su correcta, como «ANSWER: B».")
                .at_line(lines[0].number));
        } else {
            lines.push(Line {
                number,
                text,
                option: option_in(text),
                feedback: feedback::start(text).filter(|_| has_options),
            });
            has_options |= option_in(text).is_some();
        }
    }
    let rest = take_strays(&lines, bank)?;
    match rest.first() {
        Some(first) if has_options => bank.add(first.number, Err(unfinished()))?,
        Some(first) => bank.note(first.number, Note::LooseText),
        None => {}
    }
    Ok(())
}

fn unfinished() -> String {
    "Le falta la línea con la correcta, como «ANSWER: B».".into()
}

/// Where the last list of options starts. Lists before it are in the stem, or in other questions.
fn first_option(lines: &[Line]) -> Option<usize> {
    lines.iter().rposition(|line| matches!(line.option, Some(('A' | 'a', _))))
}

/// Reports the unfinished questions and the headings that come before the last question, and returns its lines.
fn take_strays<'a, 'b>(lines: &'a [Line<'b>], bank: &mut Bank) -> Result<&'a [Line<'b>]> {
    let options = first_option(lines).unwrap_or(lines.len());
    let letter = |line: &Line| line.option.map(|(letter, _)| letter);
    let is_listed = |line: &Line| line.option.is_some() || line.feedback.is_some();
    let first_letter = lines.get(options).and_then(letter);
    let (mut start, mut listed) = (0, 0);
    for at in 0..options {
        // «A. Einstein» opens a stem; with a B after it, it opens a list.
        match letter(&lines[at]) {
            Some(found) if Some(found) == first_letter || listed > 0 => listed += 1,
            _ => {}
        }
        let (next, follows_gap) =
            (&lines[at + 1..], lines.get(at + 1).is_some_and(|next| next.number > lines[at].number + 1));
        let list_ends = is_listed(&lines[at]) && next.first().is_some_and(|next| !is_listed(next));
        if list_ends && (listed > 1 || listed == 1 && follows_gap) {
            bank.add(lines[start].number, Err(unfinished()))?;
            (start, listed) = (at + 1, 0);
        }
    }
    let stem = &lines[start..options];
    let mut paragraphs: Vec<_> = stem.chunk_by(|a, b| b.number == a.number + 1).collect();
    paragraphs.pop();
    let is_heading =
        |lines: &&[Line]| !lines.iter().any(|line| line.text.trim_end().ends_with(['.', ':', '?', ';', ',', '{']));
    for heading in paragraphs.into_iter().take_while(is_heading) {
        bank.note(heading[0].number, Note::LooseText);
        start += heading.len();
    }
    Ok(&lines[start..])
}

fn question(lines: &[Line], key: &str, mut feedback: Vec<String>) -> Outcome<Draft> {
    let start = first_option(lines).or_else(|| lines.iter().position(|line| line.option.is_some()));
    let (stem, listed) = lines.split_at(start.unwrap_or(lines.len()));
    if stem.is_empty() {
        return Err("No tiene enunciado.".into());
    }
    let paragraphs = stem.chunk_by(|a, b| b.number == a.number + 1);
    let paragraphs: Vec<_> =
        paragraphs.map(|lines| lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n")).collect();
    let mut draft = Draft { stem: Text::plain(paragraphs.join("\n\n")), ..Draft::default() };
    draft.notes.extend((paragraphs.len() > 1).then_some(Note::JoinedStem));
    let (mut options, mut reasons) = (Vec::<(char, String)>::new(), Vec::<Vec<String>>::new());
    for line in listed {
        match (line.option, line.feedback, options.last_mut().zip(reasons.last_mut())) {
            (Some((letter, text)), ..) => {
                options.push((letter.to_ascii_lowercase(), text.to_owned()));
                reasons.push(Vec::new());
            }
            (_, Some(text), Some((_, reasons))) => reasons.push(text.to_owned()),
            (_, None, Some(((_, text), reasons))) => reasons.last_mut().unwrap_or(text).extend(["\n", line.text]),
            (.., None) => {}
        }
    }
    // If only the last option is followed by an explanation, it is the whole question's.
    if let Some((last, _)) = reasons.split_last_mut().filter(|(_, others)| others.iter().all(Vec::is_empty)) {
        feedback.splice(..0, std::mem::take(last));
    }
    draft.feedback = Text::plain(feedback.join("\n\n"));
    if options.len() > MAX_OPTIONS {
        return Err(too_many_options());
    }
    // Moodle goes by place and a person by letter: they must agree.
    if let Some(((found, _), expected)) = options.iter().zip('a'..).find(|((found, _), expected)| found != expected) {
        let [found, expected] = [*found, expected].map(|letter| letter.to_ascii_uppercase());
        let is_before_it =
            |letters: Vec<char>| letters.iter().all(|letter| letter.to_ascii_uppercase() < expected.min(found));
        if !key::letters(key).is_some_and(is_before_it) {
            return Err(format!("Tiene una opción {found} donde toca la {expected}. Pon las letras en orden."));
        }
    }
    key::apply(key, options, &mut draft)?;
    for (answer, reasons) in draft.answers.iter_mut().zip(reasons) {
        answer.feedback.extend(reasons.into_iter().map(Text::plain));
    }
    Ok(draft)
}
