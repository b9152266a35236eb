//! The marks that back a sentence: `V`, verified in a source, and `O 2.1.358`, observed with that version.

use std::collections::HashMap;

use super::{Color, Style};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// As it appears in the text, such as `[V2]`.
    pub label: String,
    pub style: Style,
    /// The name of the source, if the document lists it, or what was observed.
    pub title: Option<String>,
    pub address: Option<String>,
}

#[derive(Default)]
pub(super) struct Marks {
    pub all: Vec<Mark>,
    /// Indexes into `all`.
    sources: HashMap<String, usize>,
    versions: HashMap<String, usize>,
}

impl Marks {
    /// The mark that a link stands for, if it is one.
    pub fn cite(&mut self, text: &str, address: &str) -> Option<&Mark> {
        let next = self.all.len();
        let index = if text == "V" {
            let (source, number) = (without_fragment(address), self.sources.len() + 1);
            *self.sources.entry(source.to_owned()).or_insert_with(|| {
                let address = Some(source.to_owned());
                self.all.push(Mark { label: format!("[V{number}]"), style: Style::GOOD, title: None, address });
                next
            })
        } else {
            let version = crate::source::markdown::observed_version(text)?;
            *self.versions.entry(version.to_owned()).or_insert_with(|| {
                let (label, title) = (format!("[O\u{a0}{version}]"), format!("Observado con la versión {version}."));
                self.all.push(Mark { label, style: Style::color(Color::Blue), title: Some(title), address: None });
                next
            })
        };
        self.all.get(index)
    }

    /// Takes `title` as the name of the source at `address`, if a mark cites it.
    pub fn list(&mut self, title: &str, address: &str) -> Option<&Mark> {
        let mark = self.all.get_mut(*self.sources.get(without_fragment(address))?)?;
        mark.title = Some(title.to_owned());
        Some(mark)
    }
}

fn without_fragment(address: &str) -> &str {
    address.split_once('#').map(|(page, _)| page).filter(|page| !page.is_empty()).unwrap_or(address)
}
