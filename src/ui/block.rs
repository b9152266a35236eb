//! Output that is laid out only when shown, so that it can be laid out again at another width.

use super::advice::for_this_course;
use super::{Ui, picture};
use crate::lab::picture::Picture;
use crate::render::{self, Line, Style};
use crate::source::{Problem, Result};

#[derive(Clone, Debug)]
pub enum Block {
    /// A prompt and what was typed at it.
    Typed(&'static str, String),
    Markdown(String),
    /// Plain text after a label, such as a verdict.
    Labelled(Line, String),
    /// What a program printed.
    Output(String),
    Picture(Picture),
}

impl Block {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Labelled(Line::new(), text.into())
    }

    pub fn good(label: &str, text: impl Into<String>) -> Self {
        Self::Labelled(Line::styled(format!("✓ {label} "), Style::GOOD.bold()), text.into())
    }

    pub fn bad(label: &str, text: impl Into<String>) -> Self {
        Self::Labelled(Line::styled(format!("✗ {label} "), Style::BAD.bold()), text.into())
    }

    pub fn problem(problem: &Problem) -> Self {
        Self::Labelled(Line::styled("! ", Style::CAUTION.bold()), problem.to_string())
    }

    pub fn lines(&self, width: usize) -> Vec<Line> {
        let labelled = |label: &Line, text: &str, style| {
            // A long label would leave no room to hang the text beside it.
            let (margin, lead) =
                if label.width() <= 2 { (label.clone(), Line::new()) } else { (Line::new(), label.clone()) };
            let mut lead = Some(lead);
            let room = width.saturating_sub(margin.width()).max(1);
            let lines = text
                .split('\n')
                .flat_map(|line| render::wrap(&lead.take().unwrap_or_default().with(line, style), room));
            render::hang(&margin, lines.collect())
        };
        match self {
            Self::Typed(prompt, text) => {
                [vec![Line::new()], labelled(&Line::styled(prompt, Style::ACCENT.bold()), text, Style::BOLD)].concat()
            }
            Self::Markdown(text) => render::markdown(&for_this_course(text), width),
            Self::Labelled(label, text) => labelled(label, &for_this_course(text), Style::PLAIN),
            Self::Output(text) => render::verbatim(text, width),
            Self::Picture(picture) => picture::lines(picture, width),
        }
    }
}

impl Ui {
    pub fn blocks(&mut self, blocks: &[Block]) -> Result<()> {
        blocks.iter().try_for_each(|block| match block {
            Block::Markdown(text) => self.markdown(text),
            other => self.lines(&other.lines(self.width())),
        })
    }
}
