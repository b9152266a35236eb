//! The desk line by line, for pipes and screen readers.

use super::{Desk, Host};
use crate::source::Result;
use crate::ui::{Flow, Ui};

impl Host for Ui {
    fn lend(&mut self, run: &mut dyn FnMut(&mut Ui) -> Result<()>) -> Result<()> {
        run(self)
    }

    fn interrupted(&mut self) -> bool {
        false
    }
}

pub(super) fn run(desk: &mut Desk, ui: &mut Ui) -> Result<Flow> {
    let mut shown = None;
    ui.blocks(&std::mem::take(&mut desk.news))?;
    ui.say(if desk.guide.is_some() {
        "Intro comprueba el paso. /ayuda da las órdenes y /salir sale."
    } else {
        "/ayuda da las órdenes y /exit cierra."
    })?;
    loop {
        ui.blocks(&std::mem::take(&mut desk.news))?;
        if let Some(guide) = desk.guide.as_ref().filter(|_| shown.replace(desk.current()) != Some(desk.current())) {
            ui.blank()?;
            match desk.current() {
                Some(number) => ui.blocks(&[guide.step_text(number)])?,
                None => ui.say("Práctica completa. Pulsa Intro para seguir.")?,
            }
        }
        ui.blank()?;
        let line = ui.ask(desk.prompt())?;
        desk.watch()?;
        let Some(line) = line else {
            ui.blocks(&desk.news)?;
            return Ok(Flow::Quit);
        };
        // An Enter meant to check the last step must show that it passed, not leave.
        if line.is_empty() && !desk.news.is_empty() {
            continue;
        }
        if let Some(flow) = desk.enter(ui, &line)? {
            return Ok(flow);
        }
    }
}
