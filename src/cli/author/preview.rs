use std::path::Path;

use crate::cli::{App, Exit};
use crate::course::Lesson;
use crate::source::{Result, file};
use crate::ui::Ui;
use crate::ui::reader::follow::{self, Version};

/// Muestra una lección como la ve el estudiante, y la actualiza al guardar
#[derive(clap::Args)]
pub(super) struct Args {
    /// Una lección, como 1.1, o un fichero Markdown
    #[arg(value_name = "LECCIÓN|FICHERO")]
    what: String,
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    let version = |lesson: Lesson| Version { title: lesson.label(), markdown: lesson.body().to_owned() };
    if Path::new(&args.what).is_file() {
        let load = || Lesson::parse(&args.what, file::read_text(Path::new(&args.what), app.encoding)?);
        follow::read(ui, &|| load().map(version).map_err(|problem| problem.in_file(&args.what)))?;
    } else {
        let path = app.course.lesson(&args.what)?.path;
        follow::read(ui, &|| Lesson::load(app.course.files(), &path).map(version))?;
    }
    Ok(Exit::Fine)
}
