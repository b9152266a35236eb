use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use super::format::{self, Entry};
use super::{Event, History};
use crate::source::file::write_atomic;
use crate::source::{Problem, Result};

const LOG: &str = "progreso.jsonl";
/// A file apart, because on Windows a lock on the log would block its readers.
const LOCK: &str = "progreso.lock";
const BOM: &[u8] = "\u{feff}".as_bytes();

/// A folder with a log that only ever grows. Writers take turns; readers need no lock and no right to write.
#[derive(Clone, Debug)]
pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// A store that does not exist is empty, and is not created.
    pub fn history(&self) -> Result<History> {
        let failure = |error| self.failure("leer el progreso", &error);
        let mut history = History::default();
        let mut log = match File::open(self.log()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(history),
            opened => BufReader::with_capacity(1 << 16, opened.map_err(failure)?),
        };
        let mut line = self.first_line(&mut log)?;
        while !line.is_empty() {
            match format::read(&line) {
                Entry::Event(event) => history.apply(event),
                Entry::Other => {}
                Entry::Damaged => history.damaged += 1,
            }
            line.clear();
            log.read_until(b'\n', &mut line).map_err(failure)?;
        }
        Ok(history)
    }

    /// Fails now if recording would, before the student does work that could not be kept.
    pub fn ensure_writable(&self) -> Result<()> {
        self.open_locked().map(drop)
    }

    /// The event is on disk when this returns.
    pub fn record(&self, event: Event) -> Result<()> {
        let (_lock, mut log) = self.open_locked()?;
        // Timed under the lock, so that the order of the lines is the order of their times.
        let line = format::write(event, SystemTime::now())?;
        append(&mut log, &line).map_err(|error| self.failure("guardar el progreso", &error))
    }

    fn log(&self) -> PathBuf {
        self.folder.join(LOG)
    }

    /// The lock, held until dropped, and the log, created if need be.
    fn open_locked(&self) -> Result<(File, File)> {
        let failure = |error| self.failure("guardar el progreso", &error);
        fs::create_dir_all(&self.folder).map_err(failure)?;
        let lock = File::options().write(true).create(true).truncate(false).open(self.folder.join(LOCK));
        let lock = lock.and_then(|lock| lock.lock().map(|()| lock)).map_err(failure)?;
        let is_new = match fs::metadata(self.log()) {
            Ok(metadata) => metadata.is_file() && metadata.len() == 0,
            Err(error) if error.kind() == ErrorKind::NotFound => true,
            Err(error) => return Err(failure(error)),
        };
        if is_new {
            write_atomic(&self.log(), format::header().as_bytes())?;
        }
        let log = File::options().read(true).write(true).open(self.log()).map_err(failure)?;
        self.first_line(&mut BufReader::new(&log))?;
        Ok((lock, log))
    }

    /// Reads the first line, and refuses a newer format.
    fn first_line(&self, log: &mut impl BufRead) -> Result<Vec<u8>> {
        let mut line = Vec::new();
        log.read_until(b'\n', &mut line).map_err(|error| self.failure("leer el progreso", &error))?;
        let line = line.strip_prefix(BOM).unwrap_or(&line);
        format::check_header(line).map_err(|problem| problem.in_file(self.log()))?;
        Ok(line.to_vec())
    }

    fn failure(&self, action: &str, error: &io::Error) -> Problem {
        let problem = Problem::io(action, error).in_file(self.log());
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => problem,
            _ => problem.cure("Revisa esa ruta y sus permisos, o indica otra carpeta con la variable CAMINO_DATOS."),
        }
    }
}

fn append(log: &mut File, line: &str) -> io::Result<()> {
    let mut last = [0];
    let length = log.seek(SeekFrom::End(-1))? + 1;
    log.read_exact(&mut last)?;
    // A writer that died half-way left a line with no end, which must not swallow this one.
    let separator = if last == *b"\n" { "" } else { "\n" };
    log.write_all([separator, line].concat().as_bytes()).and_then(|()| log.sync_data()).inspect_err(|_| {
        // Should this fail too, readers pass over the fragment.
        let _ = log.set_len(length);
    })
}
