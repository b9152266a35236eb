//! The work files in `.camino/trabajos/`: a status and a list of tasks each.

use std::cmp::Reverse;

use pulldown_cmark::{Event, HeadingLevel, Tag};

use super::page::{Item, SUMMARY, cut};
use super::{Project, notes};
use crate::source::spanish::fold;
use crate::source::{Problem, markdown};

/// The statuses of a work that is over. Spanish ones count in either gender.
const OVER: &str = "hecho terminado completo completado finalizado cerrado archivado cancelado descartado abandonado \
    entregado resuelto done complete completed finished closed archived canceled cancelled abandoned shipped";
const MAX_NAME: usize = 80;

/// A line for each active one, the latest saved first.
pub fn active(project: &Project, notices: &mut Vec<Problem>) -> Vec<Item> {
    let mut paths = notes::markdown_files(&project.file("trabajos"), Some(project), notices);
    paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|about| about.modified()).ok()));
    let item = |path: &std::path::PathBuf| {
        let (shown, about) = (project.shown(path), describe(&notes::text(path, notices)?)?);
        let group = path.file_name()?.to_string_lossy().into_owned();
        Some(Item { line: format!("Trabajo activo {shown}{about}"), group })
    };
    paths.iter().filter_map(item).collect()
}

/// `None` if it is over. With no status, it is over once all its tasks are ticked.
fn describe(text: &str) -> Option<String> {
    let (header, body) = notes::split(text);
    // A status under a subheading is that of a phase, unless that is the only heading and so the title.
    let opening = &body[..body.floor_char_boundary(1000)];
    let has_phases = body.lines().filter(|line| line.starts_with('#')).nth(1).is_some();
    let opening = opening.split("##").next().filter(|_| has_phases).unwrap_or(opening);
    let status = header.status.or_else(|| notes::field(opening, &["estado", "status"]));
    if status.as_deref().is_some_and(is_over) {
        return None;
    }
    let (mut title, mut next, mut done, mut total) = (header.title, None, 0, 0);
    let mut events = markdown::parser(body);
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) if title.is_none() => {
                title = Some(notes::inline_text(&mut events));
            }
            Event::TaskListMarker(ticked) => {
                (done, total) = (done + usize::from(ticked), total + 1);
                if !ticked && next.is_none() {
                    next = Some(notes::inline_text(&mut events));
                }
            }
            _ => {}
        }
    }
    if status.is_none() && total > 0 && next.is_none() {
        return None;
    }
    let title = title.map(|title| format!(" ({})", cut(&title, MAX_NAME))).unwrap_or_default();
    let status = status.map_or("sin indicar".to_owned(), |status| cut(&status, MAX_NAME));
    let next = next.map_or("Sin tareas abiertas.".to_owned(), |task| {
        format!("Próxima tarea ({done} de {total} hechas): {}", cut(&task, SUMMARY))
    });
    Some(format!("{title}. Estado: {status}. {next}"))
}

/// Only if that is all it says, but for marks and dates: "hecho a medias" and "40 % hecho" are still active.
fn is_over(status: &str) -> bool {
    let is_share =
        |figure: &str| match figure.split_once('/').map(|(done, all)| (done.parse::<u32>(), all.parse::<u32>())) {
            Some((Ok(done), Ok(all))) => done < all && !figure.starts_with('0'),
            _ => figure.ends_with('%') && figure != "100%",
        };
    if status.replace(" %", "%").split(|c: char| !c.is_ascii_digit() && !"/%".contains(c)).any(is_share) {
        return false;
    }
    let status = fold(status);
    let word = status.trim_matches(|c: char| !c.is_alphabetic());
    let masculine = word.strip_suffix('a').map_or(word.to_owned(), |stem| format!("{stem}o"));
    OVER.split(' ').any(|over| over == masculine)
}
