//! The files under `.camino/`. One that cannot be read adds a notice and never stops the hook.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Tag, TagEnd};
use serde::Deserialize;
use walkdir::{DirEntry, WalkDir};

use super::Project;
use crate::source::spanish::fold;
use crate::source::{Problem, file, markdown, yaml};

const MAX_BYTES: u64 = 1 << 20;
const MAX_DEPTH: usize = 3;
const MAX_ENTRIES: usize = 20_000;

/// The files in a folder and its subfolders, by name, without hidden ones or an editor's leftovers.
/// Those of a project's folder must lie in it; the user's own, with no `owner`, may be linked from anywhere.
pub fn files(folder: &Path, owner: Option<&Project>, notices: &mut Vec<Problem>) -> Vec<PathBuf> {
    let mut is_allowed = |path: &Path| owner.is_none_or(|project| project.holds(path, notices));
    if !is_allowed(folder) {
        return Vec::new();
    }
    let is_litter = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        name.starts_with(['.', '~']) || name.ends_with('~') || matches!(&*name, "node_modules" | "__pycache__")
    };
    let walk = WalkDir::new(folder).min_depth(1).max_depth(MAX_DEPTH).follow_links(true).sort_by_file_name();
    let is_wanted = |entry: &DirEntry| !is_litter(entry) && (!entry.path_is_symlink() || is_allowed(entry.path()));
    let entries = walk.into_iter().filter_entry(is_wanted).take(MAX_ENTRIES).flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path).collect()
}

pub fn markdown_files(folder: &Path, owner: Option<&Project>, notices: &mut Vec<Problem>) -> Vec<PathBuf> {
    let mut paths = files(folder, owner, notices);
    paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("md")));
    paths
}

/// `None` if it is missing, or with a notice if it cannot be read.
pub fn text(path: &Path, notices: &mut Vec<Problem>) -> Option<String> {
    // Asked before opening, because opening a FIFO blocks.
    let size = fs::metadata(path).ok().filter(fs::Metadata::is_file)?.len();
    if size > MAX_BYTES {
        notices.push(Problem::new("Ocupa más de 1 MiB y no se ha leído.").cure("Divídelo.").in_file(path));
        return None;
    }
    let bytes = file::read_bytes(path).map_err(|problem| notices.push(problem)).ok()?;
    let text = file::decode(&bytes, file::UTF_8).unwrap_or_else(|problem| {
        notices.push(problem.cure("Guárdalo como UTF-8.").in_file(path));
        String::from_utf8_lossy(&bytes)
    });
    // Text pasted from a web page has no-break spaces, which neither YAML nor Markdown takes for spaces.
    Some(text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "))
}

/// The keys of a Markdown file's front matter that the hook uses.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Header {
    #[serde(alias = "titulo", alias = "título")]
    pub title: Option<String>,
    #[serde(alias = "estado")]
    pub status: Option<String>,
    #[serde(alias = "resumen", alias = "description", alias = "descripcion", alias = "descripción")]
    pub summary: Option<String>,
}

/// The header and the body. Headers are often not valid YAML (`titulo: Pagos: fase 2`), and are read by line then.
pub fn split(text: &str) -> (Header, &str) {
    let (front, body) = markdown::split_front_matter(text.trim_start());
    let front = front.unwrap_or_default();
    let parsed: Header = if front.is_empty() { Header::default() } else { yaml::parse(front).unwrap_or_default() };
    let header = Header {
        title: parsed.title.or_else(|| field(front, &["titulo", "title"])),
        status: parsed.status.or_else(|| field(front, &["estado", "status"])),
        summary: parsed.summary.or_else(|| field(front, &["resumen", "summary", "descripcion", "description"])),
    };
    (header, body)
}

/// The value on the first line that reads `name: value`, even in bold or in a list.
pub fn field(text: &str, names: &[&str]) -> Option<String> {
    let bare = |text: &str| text.trim_matches(|c: char| c.is_whitespace() || "*-_\"'`".contains(c)).to_owned();
    let mut pairs = text.lines().filter_map(|line| line.split_once(':'));
    let (_, value) = pairs.find(|(name, _)| names.contains(&fold(&bare(name)).as_str()))?;
    Some(bare(value)).filter(|value| !value.is_empty())
}

/// The text from here to the end of the heading, paragraph or list item, short of any block inside it.
pub fn inline_text<'a>(events: &mut impl Iterator<Item = Event<'a>>) -> String {
    let mut text = String::new();
    for event in events {
        match event {
            Event::Text(piece) | Event::InlineHtml(piece) => text += &piece,
            Event::Code(piece) => text += &format!("`{piece}`"),
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            Event::End(TagEnd::Heading(_) | TagEnd::Paragraph | TagEnd::Item)
            | Event::Start(Tag::List(_) | Tag::CodeBlock(_)) => break,
            _ => {}
        }
    }
    text
}
