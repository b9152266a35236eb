use crate::cli::App;
use crate::practice::Folder;
use crate::progress::{History, StepState, Store};
use crate::resume::Position;

/// The lesson and step of a practice folder, from the verdicts already stored: no check of the course runs.
/// Whatever cannot be read is left out.
pub(in crate::cli) fn position(app: Option<&App>, folder: &Folder) -> Option<Position> {
    let (course, lesson_id) = folder.identity().ok()?;
    let history = app.and_then(|app| Store::at(app.store_folder_of(course.clone()).ok()?).history().ok());
    let first_open = |history: History| {
        (1..).find(|&step| history.step(&lesson_id, step).is_none_or(|state| state == StepState::Failed))
    };
    let step = history.filter(|history| !history.folders(&lesson_id).is_empty()).and_then(first_open);
    let app = app.filter(|app| app.course_key().is_ok_and(|key| key == course));
    let lesson = app.and_then(|app| app.course.lesson(&lesson_id).ok());
    let steps = lesson.iter().flat_map(|lesson| lesson.outline().steps);
    let steps = steps.map(|step| without_link_definitions(&step.markdown)).collect();
    Some(Position { title: lesson.map(|lesson| lesson.title), lesson_id, steps, step })
}

/// A step carries those of its whole lesson.
fn without_link_definitions(markdown: &str) -> String {
    let parser = crate::source::markdown::parser(markdown);
    let first = parser.reference_definitions().iter().map(|(_, link)| link.span.start).min();
    markdown[..first.unwrap_or(markdown.len())].to_owned()
}
