//! Reading and writing whole files.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

pub use encoding_rs::{Encoding, UTF_8};

use super::{IoContext, Problem, Result};

/// The largest file that is read whole.
pub const MAX_BYTES: u64 = 64 << 20;
/// How the name of a file starts while it is being written.
const DRAFT: &str = ".tmp-camino-";

/// Refuses a pipe, which blocks whoever opens it, and a device, which may never end and must never be replaced.
pub fn refuse_special(path: &Path) -> Result<()> {
    if fs::metadata(path).is_ok_and(|about| !about.is_file() && !about.is_dir()) {
        let problem = Problem::new("No es un fichero, sino una tubería o un dispositivo.");
        return Err(problem.cure("Usa un fichero normal.").in_file(path));
    }
    Ok(())
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    refuse_special(path).and_then(|()| read_given(path))
}

/// For a path on the command line, which may well be a pipe.
pub fn read_given(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path).trying("leer", path)?;
    let size = file.metadata().trying("leer", path)?.len();
    let mut bytes = Vec::new();
    if size <= MAX_BYTES {
        bytes.reserve_exact(size as usize + 1);
        // Pipes and devices report no size.
        file.take(MAX_BYTES + 1).read_to_end(&mut bytes).trying("leer", path)?;
    }
    if size.max(bytes.len() as u64) > MAX_BYTES {
        let limit = format!("Ocupa más de {} MiB, que es el límite.", MAX_BYTES >> 20);
        return Err(Problem::new(limit).cure("Divídelo en varios ficheros.").in_file(path));
    }
    Ok(bytes)
}

/// Bytes as text, without a BOM. A BOM overrides `encoding`.
pub fn decode<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Result<Cow<'a, str>> {
    let (text, used, malformed) = encoding.decode(bytes);
    if malformed {
        let line = super::line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(Problem::new(format!("El fichero no es {}.", used.name()))
            .cure("Guárdalo como UTF-8 o añade --codificacion windows-1252.")
            .at_line(line));
    }
    // A program that adds a BOM on saving may have kept the old one.
    Ok(if text.starts_with('\u{feff}') { text.trim_start_matches('\u{feff}').to_owned().into() } else { text })
}

/// UTF-8 with a BOM, for a course's files: `--codificacion`, given for another of them, does not apply to these.
pub fn marked_as_utf8(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").into()
}

pub fn read_text(path: &Path, encoding: &'static Encoding) -> Result<String> {
    let bytes = read_bytes(path)?;
    decode(&bytes, encoding).map(Cow::into_owned).map_err(|problem| problem.in_file(path))
}

/// Replaces or creates a file so that a crash leaves the old content or the new, never a mix.
/// An existing file keeps its permissions, and a link keeps pointing where it did.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> Result<()> {
    let path = &dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    refuse_special(path)?;
    // Renaming asks only the folder for permission.
    if fs::metadata(path).is_ok_and(|old| old.permissions().readonly()) {
        return Err(std::io::Error::from(std::io::ErrorKind::PermissionDenied)).trying("escribir", path);
    }
    write_beside(path, bytes, |draft| draft.persist(path))
}

/// Like [`write_atomic`], but fails rather than replace anything.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<()> {
    write_beside(path, bytes, |draft| draft.persist_noclobber(path))
}

fn write_beside(
    path: &Path,
    bytes: &[u8],
    persist: impl FnOnce(tempfile::NamedTempFile) -> std::result::Result<File, tempfile::PersistError>,
) -> Result<()> {
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    create_folder(folder)?;
    let write = || {
        let mut draft = tempfile::Builder::new().prefix(DRAFT).make_in(folder, |draft| File::create_new(draft))?;
        if let Ok(old) = fs::metadata(path) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        persist(draft).map(drop).map_err(|failure| failure.error)
    };
    write().trying("escribir", path)
}

/// Removes what killed writers left in a folder. Nobody else may be writing there.
pub fn sweep_drafts(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for draft in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(DRAFT)) {
        // One that stays is only litter.
        let _ = fs::remove_file(draft.path());
    }
}

/// Creates a folder, and those above it, unless it is there already.
pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).trying("crear la carpeta", path)
}

/// A folder that only this user can read, removed when it is dropped.
pub fn temporary_folder() -> Result<tempfile::TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    // Children report real paths, and this one is a link on macOS and often a short name on Windows.
    let parent = std::env::temp_dir();
    dunce::canonicalize(&parent)
        .and_then(|parent| builder.prefix("camino-").tempdir_in(parent))
        .trying("crear una carpeta temporal", parent)
}

pub fn write_json(path: &Path, value: &impl serde::Serialize) -> Result<()> {
    let json = serde_json::to_string_pretty(value).map_err(std::io::Error::from).trying("escribir", path)?;
    write_atomic(path, format!("{json}\n").as_bytes())
}

/// Adds a line to a text file, which is created if need be.
pub fn append_line(path: &Path, line: &str) -> Result<()> {
    let mut text = if path.exists() { read_text(path, UTF_8)? } else { String::new() };
    let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    if !text.is_empty() && !text.ends_with('\n') {
        text += end;
    }
    write_atomic(path, format!("{text}{line}{end}").as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_encodings_are_refused_with_the_line_unless_named() {
        let bytes = b"uno\nS\xed";
        assert_eq!(decode(bytes, UTF_8).unwrap_err().line, Some(2));
        assert_eq!(decode(bytes, encoding_rs::WINDOWS_1252).unwrap(), "uno\nSí");
    }

    #[test]
    fn a_bom_decides_the_encoding() {
        assert_eq!(decode(b"\xef\xbb\xbfa", UTF_8).unwrap(), "a");
        assert_eq!(decode(b"\xff\xfe\xf1\0", UTF_8).unwrap(), "ñ");
    }
}
