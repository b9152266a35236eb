use std::path::{Path, PathBuf};

use super::app::{number_in, standard_input};
use super::{App, Exit};
use crate::progress::{Event, Part, State};
use crate::source::{Result, file};
use crate::ui::Ui;
use crate::ui::advice::for_this_course;
use crate::ui::reader::{self, Document, Left};

const WIDTHS: std::ops::RangeInclusive<usize> = 20..=1000;

/// Muestra una lección o cualquier fichero Markdown
#[derive(clap::Args)]
pub(super) struct Args {
    /// Una lección, como 0.4, un fichero, o - para la entrada estándar
    #[arg(value_name = "LECCIÓN|FICHERO")]
    what: PathBuf,
    /// Ancho del texto, en columnas
    #[arg(long = "ancho", value_name = "N", value_parser = width)]
    width: Option<usize>,
}

fn width(text: &str) -> Result<usize> {
    number_in(text, WIDTHS)
}

pub(super) fn run(ui: &mut Ui, app: &App, args: &Args) -> Result<Exit> {
    if let Some(width) = args.width {
        ui.fix_width(width);
    }
    let (title, markdown, lesson) = load(app, &args.what)?;
    let left = reader::read(ui, &Document { title: &title, markdown: &markdown, start: 0, next: None }, &mut |_| {})?;
    // Printing a lesson says nothing of whether it was read; paging to its end does.
    if let Some(lesson) = lesson.filter(|_| ui.full_screen() && left != Left::Quit { reached_end: false }) {
        app.store()?.record(Event::Part { lesson, part: Part::Reading, state: State::Completed })?;
    }
    Ok(Exit::Fine)
}

/// A title, its Markdown and, for a lesson, its id.
fn load(app: &App, path: &Path) -> Result<(String, String, Option<String>)> {
    let name = path.to_string_lossy();
    if name == "-" {
        let bytes = standard_input("Divídela en partes.")?;
        return Ok(("Entrada estándar".to_owned(), file::decode(&bytes, app.encoding)?.into(), None));
    }
    // A practice folder may be named after its lesson, so only a file comes before a lesson.
    if !path.is_file() {
        let is_number = name.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ',')) && !name.ends_with('.');
        let lesson = if is_number { Some(app.course.lesson(&name)?) } else { app.course.find_lesson(&name)? };
        if let Some(lesson) = lesson {
            return Ok((lesson.label(), for_this_course(lesson.body()).into_owned(), Some(lesson.id)));
        }
    }
    let bytes = file::read_given(path)?;
    let text = file::decode(&bytes, app.encoding).map_err(|problem| problem.in_file(path))?;
    Ok((name.into_owned(), text.into_owned(), None))
}
