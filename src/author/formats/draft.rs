//! A question as a file has it, and what every format has in common: its key, its texts and its faults.

use std::collections::HashSet;
use std::sync::LazyLock;

use pulldown_cmark::{Event, Tag};
use regex::Regex;

use super::note::{Note, Notes};
use super::prose::Prose;
use super::{Labels, html};
use crate::author::citation;
use crate::course::{Choice, MAX_OPTIONS, Wording};
use crate::source::html::Origin;
use crate::source::markdown;

/// A value, or the reason why its question is left out.
pub(super) type Outcome<T> = Result<T, String>;

pub(super) const FULL_MARKS: f64 = 100.0;
/// Not counting the images pasted into it.
const MAX_TEXT_BYTES: usize = 1 << 20;

/// Moodle's four ways of writing a text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Markup {
    #[default]
    Plain,
    /// HTML in which the end of a line is a line break.
    Auto,
    Html,
    Markdown,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Text(pub Markup, pub String);

#[derive(Debug, Default)]
pub(super) struct Answer {
    pub text: Text,
    /// The percentage of the marks that it earns.
    pub weight: f64,
    pub feedback: Vec<Text>,
}

#[derive(Debug, Default)]
pub(super) struct Draft {
    pub labels: Labels,
    pub stem: Text,
    pub answers: Vec<Answer>,
    /// In the file, the student picks one option only.
    pub single: bool,
    /// For the whole question. It goes with the first right option, since a student sees every explanation.
    pub feedback: Text,
    pub notes: Notes,
}

pub(super) fn other_kind(kind: &str) -> String {
    format!("Es de tipo «{kind}», no de opción múltiple.")
}

pub(super) fn too_many_options() -> String {
    format!("Tiene más de {MAX_OPTIONS} opciones, que es el límite.")
}

impl Text {
    pub fn plain(text: impl Into<String>) -> Self {
        Self(Markup::Plain, text.into())
    }

    pub fn to_markdown(&self, notes: &mut Notes) -> Outcome<String> {
        static FORMULA: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?s)\$\$.+\$\$|\\\(.+\\\)|\\\[.+\\\]|\$[^$]*(\\[a-z]{2}|\^)[^$]*\$").unwrap()
        });
        let text = self.1.trim();
        let image = |piece: &str| piece.bytes().take_while(|c| c.is_ascii_alphanumeric() || b"+/=".contains(c)).count();
        let images = || text.split(";base64,").skip(1).map(image).sum::<usize>();
        if text.len() > MAX_TEXT_BYTES && text.len() - images() > MAX_TEXT_BYTES {
            return Err("Tiene un texto de más de 1 MiB, que es el límite.".into());
        }
        if self.0 != Markup::Plain && text.contains(['$', '\\']) && FORMULA.is_match(text) {
            notes.insert(Note::Formula);
        }
        let needs_html =
            |event| matches!(event, Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Image { .. }));
        match self.0 {
            Markup::Plain => Ok(Prose::of_plain(text)),
            Markup::Html => html::to_markdown(text, Origin::Editor, notes),
            // An option such as `<br>` is about the tag.
            Markup::Auto => html::to_markdown(text, Origin::Hand, notes)
                .map(|markdown| if markdown.is_empty() { Prose::of_plain(text) } else { markdown }),
            Markup::Markdown if markdown::parser(text).any(needs_html) => {
                let mut page = String::new();
                pulldown_cmark::html::push_html(&mut page, markdown::parser(text));
                html::to_markdown(&page, Origin::Editor, notes)
            }
            Markup::Markdown => Ok(text.to_owned()),
        }
    }
}

impl Answer {
    pub fn new(text: Text, is_right: bool) -> Self {
        Self { text, weight: if is_right { FULL_MARKS } else { 0.0 }, feedback: Vec::new() }
    }

    pub fn true_and_false(is_true: bool) -> Vec<Self> {
        vec![Self::new(Text::plain("Verdadero"), is_true), Self::new(Text::plain("Falso"), !is_true)]
    }
}

impl Draft {
    /// What is said on a hit, or on a miss, goes with the first option that gives one.
    pub fn explain_verdict(&mut self, is_right: bool, feedback: Text) {
        let mut written = self.answers.iter_mut().filter(|answer| !answer.text.1.trim().is_empty());
        if let Some(answer) = written.find(|answer| (answer.weight > 0.0) == is_right) {
            answer.feedback.push(feedback);
        }
    }

    pub fn finish(mut self) -> Outcome<(Labels, Wording, Notes)> {
        let least_right = self.least_right_weight()?;
        let mut notes = self.notes;
        let stem = self.stem.to_markdown(&mut notes)?;
        if stem.is_empty() {
            return Err("No tiene enunciado.".into());
        }
        let mut general = Some(self.feedback);
        let mut options = Vec::new();
        for mut answer in self.answers {
            let (text, correct) = (answer.text.to_markdown(&mut notes)?, answer.weight >= least_right);
            match (text.is_empty(), correct) {
                (true, true) => return Err("La opción correcta está vacía.".into()),
                // As in Moodle, whose form has spare boxes.
                (true, false) => continue,
                _ if options.len() == MAX_OPTIONS => return Err(too_many_options()),
                _ => answer.feedback.extend(general.take_if(|_| correct)),
            }
            let mut parts =
                answer.feedback.iter().map(|part| part.to_markdown(&mut notes)).collect::<Outcome<Vec<_>>>()?;
            parts.retain(|part| !part.is_empty());
            parts.dedup();
            options.push(Choice { text, correct, explanation: (!parts.is_empty()).then(|| parts.join("\n\n")) });
        }
        if options.len() < 2 {
            return Err("Tiene menos de dos opciones.".into());
        }
        if options.iter().map(|option| &option.text).collect::<HashSet<_>>().len() < options.len() {
            notes.insert(Note::SameOptions);
        }
        if options.iter().flat_map(Choice::texts).any(|text| citation::find(text, &stem).is_some()) {
            notes.insert(Note::CitesOptions);
        }
        Ok((self.labels, Wording { stem, options }, notes))
    }

    /// Where one option earns all the marks, those that earn less are wrong. Otherwise the marks are shared out.
    fn least_right_weight(&mut self) -> Outcome<f64> {
        let weights = || self.answers.iter().map(|answer| answer.weight);
        let best = weights().fold(0.0, f64::max);
        if best <= 0.0 {
            let fault =
                if self.answers.is_empty() { "No tiene opciones." } else { "No tiene ninguna opción correcta." };
            return Err(fault.into());
        }
        let least = if self.single || best >= FULL_MARKS { best } else { f64::MIN_POSITIVE };
        let found = [
            (self.single && weights().filter(|&weight| weight >= least).count() > 1, Note::AnyOfSeveral),
            (weights().any(|weight| weight > 0.0 && weight < least), Note::PartialCredit),
            (best < FULL_MARKS || weights().any(|weight| weight < 0.0), Note::Scoring),
        ];
        self.notes.extend(found.into_iter().filter_map(|(happens, note)| happens.then_some(note)));
        Ok(least)
    }
}

/// A percentage as Moodle or a teacher writes it: `50`, `-33,33`.
pub(super) fn percentage(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}
