use std::cmp::Ordering;

use serde::Deserialize;

use super::Files;
use super::outline::{self, Outline};
use crate::source::{LineEnds, Problem, Result, markdown, yaml};

/// A lesson: any Markdown file, with optional front matter.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub id: String,
    pub title: String,
    pub block: u32,
    pub date: Option<String>,
    /// The exam tasks it prepares.
    pub tasks: Vec<String>,
    /// Not needed for the exam.
    pub optional: bool,
    /// How long its exercise takes, if it is a long one that the lesson is no use without.
    pub project_minutes: Option<u16>,
    pub audience: Option<Audience>,
    /// False if it declares that it has no exercise.
    pub expects_exercise: bool,
    /// Relative to the course.
    pub path: String,
    text: String,
    body_start: usize,
    ends: LineEnds,
}

/// Whose study plan has the lesson, where its tasks do not tell.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
pub enum Audience {
    #[serde(rename = "principiantes")]
    Beginners,
    #[serde(rename = "todos")]
    Everyone,
}

/// Other keys are left alone: notes from elsewhere bring their own.
#[derive(Default, Deserialize)]
#[serde(default)]
struct FrontMatter {
    id: Option<String>,
    #[serde(alias = "title")]
    titulo: Option<String>,
    bloque: Option<u32>,
    fecha: Option<String>,
    tareas: Vec<String>,
    opcional: bool,
    practica: Option<bool>,
    minutos_de_proyecto: Option<u16>,
    en_el_plan_de: Option<Audience>,
}

impl Lesson {
    /// Of the front matter.
    pub const KEYS: [&str; 9] =
        ["id", "titulo", "fecha", "bloque", "tareas", "opcional", "practica", "minutos_de_proyecto", "en_el_plan_de"];

    pub fn load(files: &Files, path: &str) -> Result<Self> {
        Self::parse(path, files.text(path)?).map_err(|problem| problem.in_file(files.locate(path)))
    }

    pub fn parse(path: &str, text: String) -> Result<Self> {
        // Old Mac editors end lines with a bare CR.
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
        let (front, body) = markdown::split_front_matter(&text);
        let front: FrontMatter = front.map(yaml::parse_front_matter).transpose()?.unwrap_or_default();
        let id = front.id.unwrap_or_else(|| Self::id_from_path(path).to_owned());
        let heading = || {
            let heading = outline::first_heading(body)?;
            Some(heading.strip_prefix(&format!("{id} · ")).unwrap_or(&heading).to_owned())
        };
        Ok(Self {
            title: front.titulo.or_else(heading).unwrap_or_else(|| id.clone()),
            block: front.bloque.or_else(|| id.split_once('.')?.0.parse().ok()).unwrap_or(0),
            date: front.fecha,
            tasks: front.tareas,
            optional: front.opcional,
            project_minutes: front.minutos_de_proyecto,
            audience: front.en_el_plan_de,
            expects_exercise: front.practica.unwrap_or(true),
            path: path.to_owned(),
            body_start: text.len() - body.len(),
            ends: LineEnds::default(),
            id,
            text,
        })
    }

    /// `0.4-sesion.md` is lesson `0.4`; a name that does not start with a dotted number is the id, whole.
    pub fn id_from_path(path: &str) -> &str {
        let name = path.rsplit('/').next().unwrap_or(path);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let head = stem.split(['-', '_', ' ']).next().unwrap_or(stem);
        let dotted = head.contains('.') && head.split('.').all(|part| part.parse::<u32>().is_ok());
        if dotted { head } else { stem }
    }

    /// An id also names a quiz's file and an exercise's folder, on any system.
    pub fn check_id(id: &str) -> Result<()> {
        let is_odd = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        if id.is_empty() || id.contains(is_odd) || id.starts_with(['.', '-', ' ']) || id.ends_with(['.', ' ']) {
            let cure = "Usa un número, como 1.2, o un nombre sin barras ni signos.";
            return Err(Problem::new(format!("«{id}» no vale como id de una lección.")).cure(cure));
        }
        Ok(())
    }

    pub fn course_order(&self, other: &Self) -> Ordering {
        self.block.cmp(&other.block).then_with(|| natural_order(&self.id, &other.id))
    }

    /// The YAML at the top, which starts on line 2.
    pub fn front_matter(&self) -> Option<&str> {
        markdown::split_front_matter(&self.text).0
    }

    /// The Markdown after the front matter.
    pub fn body(&self) -> &str {
        &self.text[self.body_start..]
    }

    /// The line of the file at a byte offset into the body.
    pub fn line_at(&self, offset: usize) -> usize {
        self.ends.line_at(&self.text, self.body_start + offset)
    }

    pub fn outline(&self) -> Outline {
        Outline::of(self.body())
    }

    /// "0.4 · Qué es una sesión".
    pub fn label(&self) -> String {
        format!("{} · {}", self.id, self.title)
    }

    /// A Markdown link to it from another lesson.
    pub fn link(&self) -> String {
        format!("[{}]({})", self.label(), self.path.rsplit('/').next().unwrap_or_default().replace(' ', "%20"))
    }
}

/// Orders ids as people do: `0.9` before `0.10`, `tema2` before `tema10`.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    fn pieces(id: &str) -> impl Iterator<Item = (Option<u64>, Vec<u8>)> {
        let runs = id.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        runs.map(|run| {
            (
                str::from_utf8(run).ok().and_then(|digits| digits.parse().ok()).or(Some(u64::MAX)),
                run.to_ascii_lowercase(),
            )
        })
    }
    pieces(a).cmp(pieces(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_notes_are_a_lesson() {
        let lesson = Lesson::parse("lessons/2.10-listas.md", "Hola\n\n# Las *listas*\n".into()).unwrap();
        assert_eq!((lesson.id.as_str(), lesson.title.as_str(), lesson.block), ("2.10", "Las listas", 2));
        assert_eq!(Lesson::parse("a.md", "---\rid: b\r---\r".into()).unwrap().id, "b");
        assert_eq!(Lesson::parse("tema 1.md", "hola".into()).unwrap().id, "tema 1");
    }

    #[test]
    fn ids_sort_by_their_numbers() {
        let mut ids = ["0.10", "tema10", "1.1", "0.9", "Tema2"];
        ids.sort_by(|a, b| natural_order(a, b));
        assert_eq!(ids, ["0.9", "0.10", "1.1", "Tema2", "tema10"]);
    }

    #[test]
    fn a_front_matter_error_gives_the_line_of_the_file() {
        let problem = Lesson::parse("a.md", "---\nid: a\nopcional: tal vez\n---\n".into()).unwrap_err();
        assert_eq!(problem.line, Some(3));
    }
}
