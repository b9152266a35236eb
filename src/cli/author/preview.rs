use crate::cli::{App, Exit};
use crate::source::Result;
use crate::ui::Ui;
use crate::ui::reader::{self, Document};

/// Muestra una lección como la ve el estudiante
#[derive(clap::Args)]
pub(super) struct Args {
    /// Una lección, como 0.4
    #[arg(value_name = "LECCIÓN")]
    lesson: String,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let lesson = app.course.lesson(&args.lesson)?;
    reader::read(ui, &Document { title: &lesson.label(), markdown: lesson.body(), start: 0, next: None }, &mut |_| {})?;
    Ok(Exit::Fine)
}
