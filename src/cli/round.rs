//! A round of questions that are graded one by one, tied to the store.

use std::time::Instant;

use crate::progress::{Event, Part, State, Store};
use crate::source::Result;
use crate::study::Score;
use crate::ui::quiz::{Reply, Sheet, View};
use crate::ui::{Flow, Ui};

pub(super) struct Quiz<'a> {
    pub store: Store,
    /// The lesson whose check this is, if it is one.
    pub lesson: Option<&'a str>,
    pub round: String,
    pub sheet: Sheet<'a>,
}

impl Quiz<'_> {
    /// `advice` words, in Markdown, what to do after such a score.
    pub fn play(&mut self, ui: &mut Ui, advice: impl FnOnce(Score) -> String) -> Result<Flow> {
        let mut view = View::open(ui, &self.sheet)?;
        while let Some(index) = self.sheet.first_unanswered() {
            let shown = Instant::now();
            let picked = match view.ask(&mut self.sheet, index)? {
                Reply::Picked(picked) => picked,
                Reply::Left(Flow::Skipped) => return self.record(State::Skipped).map(|()| Flow::Skipped),
                Reply::Left(flow) => return Ok(flow),
            };
            let answer = self.sheet.cards[index].answer(&picked, &self.round, self.sheet.language, shown.elapsed());
            self.sheet.marks[index] = Some(answer.correct);
            // Saved first: a verdict on screen is already on disk.
            self.store.record(Event::Answer(answer))?;
            if self.sheet.first_unanswered().is_none() {
                self.record(State::Completed)?;
            }
            if view.explain(&mut self.sheet, index, &picked)? == Flow::Quit {
                return Ok(Flow::Quit);
            }
        }
        view.conclude(&self.sheet, &advice(self.sheet.score()))
    }

    pub fn record(&self, state: State) -> Result<()> {
        let Some(lesson) = self.lesson else { return Ok(()) };
        self.store.record(Event::Part { lesson: lesson.to_owned(), part: Part::Questions, state })
    }
}
