//! Asking questions: on the whole screen, or line by line.

mod frame;
mod full;
mod layout;
pub mod mock;
mod picker;
mod plain;

use super::screen::Screen;
use super::{Flow, Ui};
use crate::course::exam::Scenario;
use crate::progress::Language;
use crate::source::Result;
use crate::study::{Card, Score};

/// A set of questions, and how it is going.
pub struct Sheet<'a> {
    /// What sort of set it is, such as "Repaso".
    pub kind: &'static str,
    pub title: String,
    /// Markdown that says where the questions come from.
    pub notice: String,
    /// Those that its questions may be set in.
    pub scenarios: Vec<Scenario>,
    pub cards: Vec<Card<'a>>,
    /// For each card, whether it was answered right, once it is answered.
    pub marks: Vec<Option<bool>>,
    pub language: Language,
}

impl Sheet<'_> {
    pub fn first_unanswered(&self) -> Option<usize> {
        self.marks.iter().position(Option::is_none)
    }

    pub fn score(&self) -> Score {
        self.marks.iter().flatten().copied().collect()
    }

    fn switch_language(&mut self) {
        self.language = self.language.other();
    }

    /// The title of the scenario that a card is set in.
    fn setting(&self, index: usize) -> Option<&str> {
        let card = &self.cards[index];
        Some(layout::text(&layout::scenario(&self.scenarios, card)?.title, card.language(self.language)))
    }
}

/// The name of the language that switching leads to.
fn other_language(language: Language) -> &'static str {
    match language {
        Language::Spanish => "inglés",
        Language::English => "español",
    }
}

pub enum Reply {
    /// Positions on the card, as many as it has right options.
    Picked(Vec<usize>),
    Left(Flow),
}

/// Shows what it is told to, and records nothing.
pub enum View<'a> {
    Full(Screen),
    Plain(&'a mut Ui),
}

impl<'a> View<'a> {
    pub fn open(ui: &'a mut Ui, sheet: &Sheet) -> Result<Self> {
        if ui.full_screen() {
            return Screen::open(ui).map(Self::Full);
        }
        plain::introduce(ui, sheet)?;
        Ok(Self::Plain(ui))
    }

    pub fn ask(&mut self, sheet: &mut Sheet, index: usize) -> Result<Reply> {
        match self {
            Self::Full(screen) => full::ask(screen, sheet, index),
            Self::Plain(ui) => plain::ask(ui, sheet, index),
        }
    }

    /// The verdict and the reason for every option. `Flow::Finished` means going on.
    pub fn explain(&mut self, sheet: &mut Sheet, index: usize, picked: &[usize]) -> Result<Flow> {
        match self {
            Self::Full(screen) => full::explain(screen, sheet, index, picked),
            Self::Plain(ui) => plain::explain(ui, sheet, index, picked).map(|()| Flow::Finished),
        }
    }

    /// The mark for the whole sheet, followed by some Markdown.
    pub fn conclude(&mut self, sheet: &Sheet, advice: &str) -> Result<Flow> {
        match self {
            Self::Full(screen) => full::conclude(screen, sheet, advice),
            Self::Plain(ui) => plain::conclude(ui, sheet, advice).map(|()| Flow::Finished),
        }
    }
}
