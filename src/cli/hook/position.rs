use crate::cli::App;
use crate::practice::Folder;
use crate::resume::Position;

/// The lesson and step of a practice folder, as last checked: no check of the course runs.
/// Whatever cannot be read is left out.
pub(in crate::cli) fn position(app: Option<&App>, folder: &Folder) -> Option<Position> {
    let (course, lesson_id) = folder.identity().ok()?;
    let step = folder.step().ok().flatten();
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
