//! Auto memory: where its index is, and how much of it the client sends.

use std::path::{Path, PathBuf};

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::document::Document;
use super::settings::Settings;
use super::{Instruction, Kind, Place, Scope, disk};
use crate::source::{utf16_length, utf16_prefix};

const MAX_LINES: usize = 200;
/// In UTF-16 units, as the client counts characters.
const MAX_LENGTH: usize = 25_000;
const MAX_SLUG: usize = 200;
const MAX_QUOTE: usize = 80;

/// `project` is the main checkout or, outside a repository, the working folder.
pub fn load(place: &Place, settings: &Settings, project: &Path) -> Option<Instruction> {
    let path = Some(index_path(place, settings, project)).filter(|_| is_on(settings))?;
    let index = Document::parse(&disk::read(&path)?).text;
    let index = Some(index.trim()).filter(|index| !index.is_empty())?;
    let text = format!(
        "Each line's leading \"> \" was added here: leave it out of edits to the file.\n\n> {}",
        within_limits(index).replace('\n', "\n> ")
    );
    Some(Instruction { path, kind: Kind::Memory, scope: Scope::User, text, imported_by: None, paths: Vec::new() })
}

pub fn is_on(settings: &Settings) -> bool {
    let switched_off = settings.value("/autoMemoryEnabled").is_some_and(|enabled| enabled == false);
    !settings.switch("CLAUDE_CODE_DISABLE_AUTO_MEMORY").unwrap_or(switched_off)
}

pub fn index_path(place: &Place, settings: &Settings, project: &Path) -> PathBuf {
    let usual = || place.config.join("projects").join(slug(project)).join("memory");
    chosen_folder(place, settings).unwrap_or_else(usual).join("MEMORY.md")
}

/// The first line of an index that does not arrive whole.
pub fn first_lost_line(index: &str) -> Option<usize> {
    let sent = within_limits(index);
    (sent != index).then(|| sent.lines().zip(index.lines()).take_while(|(sent, written)| sent == written).count() + 1)
}

fn chosen_folder(place: &Place, settings: &Settings) -> Option<PathBuf> {
    let written = settings.value("/autoMemoryDirectory").and_then(Value::as_str)?;
    let folder = written.strip_prefix("~/").map_or_else(|| written.into(), |rest| place.home.join(rest));
    (folder.is_absolute() && folder != place.home).then(|| disk::tidy(&folder))
}

/// The name of a project's folder under `projects`. A long one is cut, and ends in a hash in base 36.
pub fn slug(project: &Path) -> String {
    let units: Vec<u16> = project.to_string_lossy().nfc().collect::<String>().encode_utf16().collect();
    let plain = |&unit: &u16| char::from_u32(unit.into()).filter(char::is_ascii_alphanumeric).unwrap_or('-');
    let slug: String = units.iter().take(MAX_SLUG).map(plain).collect();
    if units.len() <= MAX_SLUG {
        return slug;
    }
    let hash = units.iter().fold(0_i32, |hash, &unit| hash.wrapping_mul(31).wrapping_add(unit.into()));
    let quotients = std::iter::successors(Some(hash.unsigned_abs()), |&rest| (rest >= 36).then_some(rest / 36));
    let digits: Vec<char> = quotients.filter_map(|rest| char::from_digit(rest % 36, 36)).collect();
    format!("{slug}-{}", String::from_iter(digits.iter().rev()))
}

/// The index, or its beginning and the warning that the client adds for the model.
fn within_limits(index: &str) -> String {
    let (lines, length) = (index.split('\n').count(), utf16_length(index));
    let size = |length| format!("{:.1}KB", length as f64 / 1024.0).replace(".0", "");
    let excess = match (lines > MAX_LINES, length > MAX_LENGTH) {
        (false, false) => return index.to_owned(),
        (true, false) => format!("{lines} lines (limit: {MAX_LINES})"),
        (false, true) => format!("{} (limit: {}) — index entries are too long", size(length), size(MAX_LENGTH)),
        (true, true) => format!("{lines} lines and {}", size(length)),
    };
    let line_ends = utf16_prefix(index, MAX_LENGTH + 1).match_indices('\n');
    let (kept, loss) = match line_ends.take(MAX_LINES).enumerate().last() {
        Some((last, (end, _))) => {
            let (cut, first, quoted) = (lines - last - 1, last + 2, quote(&index[end + 1..]));
            (&index[..end], format!("{cut} of {lines} lines were cut off, starting at line {first}{quoted}"))
        }
        None => (
            utf16_prefix(index, MAX_LENGTH),
            format!("everything after the first {MAX_LENGTH} characters of line 1 was cut off"),
        ),
    };
    format!(
        "{kept}\n\nWARNING: MEMORY.md is {excess}. Only part of it was loaded: {loss}. \
         Keep index entries to one line under ~200 chars; move detail into topic files."
    )
}

fn quote(lost: &str) -> String {
    let line = lost.lines().next().unwrap_or_default().trim();
    if line.is_empty() {
        return String::new();
    }
    if utf16_prefix(line, MAX_QUOTE) == line {
        return format!(" (\"{line}\")");
    }
    let start = utf16_prefix(line, MAX_QUOTE - 1);
    let words = start.rsplit_once(' ').map(|(words, _)| words).filter(|words| words.len() > MAX_QUOTE / 2);
    format!(" (\"{}…\")", words.unwrap_or(start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slugs() {
        assert_eq!(slug(Path::new("/año 😀x_y")), "-a-o---x-y");
        let long = format!("/tmp/casehvyopfv1{}", format!("/{}", "d".repeat(60)).repeat(4));
        assert_eq!(slug(Path::new(&long)), format!("{}-tl44a4", long[..200].replace('/', "-")));
    }

    #[test]
    fn the_limit_of_lines() {
        let full = ["a"; 200].join("\n");
        assert_eq!(within_limits(&full), full);
        let cut = within_limits(&format!("{full}\n  perdida\notra"));
        assert!(cut.starts_with(&format!("{full}\n\nWARNING: MEMORY.md is 202 lines (limit: 200).")), "{cut}");
        assert!(cut.contains("2 of 202 lines were cut off, starting at line 201 (\"perdida\")."), "{cut}");
    }

    #[test]
    fn the_limit_of_length_counts_characters_and_keeps_whole_lines() {
        let full = "ñ".repeat(25_000);
        assert_eq!(within_limits(&full), full);
        assert!(within_limits(&format!("{full}x")).starts_with(&format!("{full}\n\nWARNING")));
        let cut = within_limits(&format!("uno\n{full}"));
        assert!(cut.starts_with("uno\n\nWARNING: MEMORY.md is 24.4KB"), "{cut}");
        assert!(cut.contains(&format!("line 2 (\"{}…\")", "ñ".repeat(79))), "{cut}");
    }
}
