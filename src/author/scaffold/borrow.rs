//! Starting from another course's lessons.

use std::collections::HashSet;
use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::{Draft, quoted};
use crate::author::lint::target_of;
use crate::author::schema::Schema;
use crate::course::outline::NEXT_HEADING;
use crate::course::{Course, Files, Lesson, MANIFEST_PATH, quiz_path};
use crate::source::{Result, markdown};

impl Draft {
    /// Copies some lessons with their questions, exercises and the files they link to; with no `ids`, everything,
    /// exam included. Call it after [`Self::manifest`].
    pub fn borrow(&mut self, course: &Course, ids: &[String]) -> Result<()> {
        let (files, all) = (course.files(), course.lessons()?);
        ids.iter().try_for_each(|id| course.lesson(id).map(drop))?;
        let (chosen, left): (Vec<&Lesson>, Vec<&Lesson>) =
            all.iter().partition(|lesson| ids.is_empty() || ids.contains(&lesson.id));

        let mut paths = files.walk("sandbox-templates")?;
        // What is in no lesson's folder is shared by all the exercises.
        paths.retain(|path| left.iter().all(|lesson| path.split('/').nth(1) != Some(&lesson.id)));
        if ids.is_empty() {
            paths.extend(files.walk("quizzes")?.into_iter().chain(files.walk("lessons")?));
        } else {
            paths.extend(chosen.iter().map(|lesson| quiz_path(&lesson.id)));
        }
        let left: HashSet<&str> = left.iter().map(|lesson| &*lesson.path).collect();
        for (index, lesson) in chosen.iter().enumerate() {
            let next = chosen.get(index + 1).copied();
            self.text(&lesson.path, &relinked(files, lesson, next, &left, &mut paths)?);
        }
        for path in paths.iter().filter(|path| files.exists(path)) {
            match Schema::of_file(path) {
                _ if self.files.contains_key(path) => {}
                Some(schema) => self.yaml(path, schema, &files.text(path)?),
                None if path.starts_with("lessons/") && path.ends_with(".yaml") => self.text(path, &files.text(path)?),
                None => drop(self.files.insert(path.clone(), files.bytes(path)?.into_owned())),
            }
        }

        let mut blocks = course.manifest()?.blocks;
        blocks.retain(|block| chosen.iter().any(|lesson| lesson.block == block.number));
        let manifest = self.files.entry(MANIFEST_PATH.to_owned()).or_default();
        manifest.extend(if blocks.is_empty() { "" } else { "bloques:\n" }.bytes());
        for block in blocks {
            manifest.extend(format!("  - numero: {}\n    titulo: {}\n", block.number, quoted(&block.title)).bytes());
        }
        self.files.insert("LICENSE-camino".to_owned(), include_bytes!("../../../LICENSE").into());
        Ok(())
    }
}

/// A lesson's text in which links to what is `left` behind are plain words and "Siguiente" leads to `next`.
/// The other files that it links to are added to `wanted`.
fn relinked(
    files: &Files,
    lesson: &Lesson,
    next: Option<&Lesson>,
    left: &HashSet<&str>,
    wanted: &mut Vec<String>,
) -> Result<String> {
    let body = lesson.body();
    let closing = lesson.outline().sections.iter().find(|it| it.title == NEXT_HEADING).map(|it| it.offset);
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    let (mut paragraph, mut leads_on) = (None, false);
    let mut events = markdown::parser(body).into_offset_iter();
    while let Some((event, range)) = events.next() {
        let is_closing = closing.is_some_and(|start| range.start > start);
        match event {
            Event::Start(Tag::Paragraph) if is_closing => drop(paragraph.get_or_insert(range)),
            Event::Start(Tag::Link { dest_url, .. }) => {
                let Some(target) = target_of(&lesson.path, &dest_url) else { continue };
                leads_on |= is_closing && next.is_some_and(|next| next.path == target);
                if files.exists(&target) && !left.contains(&*target) {
                    wanted.push(target);
                } else {
                    let inside = events.by_ref().take_while(|(event, _)| *event != Event::End(TagEnd::Link));
                    let end = inside.map(|(_, inner)| inner.end).max().unwrap_or(range.start + 1);
                    edits.push((range.clone(), body[range.start + 1..end].to_owned()));
                }
            }
            _ => {}
        }
    }
    if let Some(paragraph) = paragraph.filter(|_| !leads_on && !left.is_empty()) {
        edits.retain(|(range, _)| !paragraph.contains(&range.start));
        edits.push((paragraph, next.map_or("Has llegado al final.\n".to_owned(), |next| format!("{}\n", next.link()))));
        edits.sort_by_key(|(range, _)| range.start);
    }
    let mut text = files.text(&lesson.path)?;
    let start = text.len() - body.len();
    for (range, words) in edits.into_iter().rev() {
        text.replace_range(start + range.start..start + range.end, &words);
    }
    Ok(text)
}
