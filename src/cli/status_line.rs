//! What Claude Code runs, in the laboratory, to draw the line under its prompt.

use super::{Exit, app};
use crate::lab::launch::STATUS_VARIABLE;
use crate::source::{Problem, Result, file};
use crate::ui::Ui;

pub(super) fn run(ui: &mut Ui) -> Result<Exit> {
    let outside = || Problem::new("Esta orden es interna.").cure("Abre el laboratorio con: camino laboratorio");
    let path = app::path_variable(STATUS_VARIABLE).ok_or_else(outside)?;
    ui.raw(&file::read_bytes(&path)?).map(|()| Exit::Fine)
}
