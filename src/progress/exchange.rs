//! The file that carries a student's progress to another computer or to an instructor.
//!
//! One JSON object, with the store's records as they are, one to a line. They are not interpreted on the way, so
//! kinds of event that this version does not know travel too.

use std::collections::HashSet;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::format::{self, Entry};
use super::{Event, History};
use crate::source::file;
use crate::source::{Problem, Result};

const KIND: &str = "camino-progreso";
const VERSION: u64 = 1;
/// What stands for the id of the course that comes with the program, and of one that has none.
const BUNDLED: &str = "incluido";
const NO_ID: &str = "sin-id";

/// A line of the store, known only by its id and time.
#[derive(Clone, Debug)]
pub struct Record {
    pub id: String,
    /// Microseconds since 1970, UTC.
    pub time: u64,
    pub(super) line: String,
}

#[derive(Deserialize)]
pub(super) struct Stamp<'a> {
    pub id: String,
    pub t: u64,
    #[serde(default)]
    local: bool,
    #[serde(borrow)]
    evento: &'a RawValue,
}

#[derive(Deserialize)]
struct FolderEvent {
    carpeta: Lesson,
}

#[derive(Deserialize)]
struct Lesson {
    leccion: String,
}

impl Stamp<'_> {
    /// The record as it may leave or enter a machine. Of a practice folder, only that the practice began does.
    fn portable(self, line: &str) -> Option<Record> {
        let line = if let Ok(FolderEvent { carpeta }) = serde_json::from_str(self.evento.get()) {
            let began = json!({ "leccion": carpeta.leccion, "parte": "practica", "estado": "empezada" });
            json!({ "id": self.id, "t": self.t, "evento": { "parte": began } }).to_string()
        } else if self.local {
            return None;
        } else if line.contains(['\n', '\r']) {
            // An editor has reformatted the file.
            serde_json::from_str::<Value>(line).ok()?.to_string()
        } else {
            line.to_owned()
        };
        Some(Record { id: self.id, time: self.t, line })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Export {
    /// Only if the student gave one.
    pub name: Option<String>,
    /// From [`Self::course_id`]. A store's own log does not say.
    pub course: Option<String>,
    /// Oldest first, each once.
    pub records: Vec<Record>,
    /// How many could not be read.
    pub damaged: usize,
}

#[derive(Deserialize)]
struct Envelope {
    tipo: Option<String>,
    formato: u64,
}

#[derive(Deserialize, Serialize)]
struct Document<'a> {
    tipo: String,
    formato: u64,
    curso: Option<String>,
    nombre: Option<String>,
    #[serde(borrow, skip_serializing)]
    sucesos: Vec<&'a RawValue>,
}

impl Export {
    pub(super) fn of_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let mut export = Self::default();
        for line in lines.map(str::trim).filter(|line| !line.is_empty()) {
            match serde_json::from_str::<Stamp>(line) {
                Ok(stamp) => export.records.extend(stamp.portable(line)),
                Err(_) => export.damaged += usize::from(serde_json::from_str::<Envelope>(line).is_err()),
            }
        }
        export.tidy();
        export
    }

    /// An exported file, or a store's own `progreso.jsonl`. Only camino writes them, so no other encoding applies.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = file::read_given(path)?;
        let parsed = match file::decode(&bytes, file::UTF_8) {
            Err(_) if !Self::may_start_with(&bytes) => Err(Self::not_one(path)),
            Err(problem) => Err(problem.cure("Guárdalo como UTF-8, o vuelve a exportarlo.")),
            Ok(text) => Self::parse(&text, path),
        };
        parsed.map_err(|problem| problem.in_file(path))
    }

    /// Whether a file that starts so is worth reading whole.
    pub fn may_start_with(bytes: &[u8]) -> bool {
        file::UTF_8.decode(&bytes[..bytes.len().min(256)]).0.trim_start().starts_with('{')
    }

    pub fn not_one(path: &Path) -> Problem {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if ["zip", "rar", "7z", "gz"].iter().any(|archive| extension == *archive) {
            return Problem::new("Es un fichero comprimido.").cure("Descomprímelo antes.").in_file(path);
        }
        Problem::new("No es un progreso de camino.").cure("Se crea con: camino progreso exportar FICHERO").in_file(path)
    }

    fn parse(text: &str, path: &Path) -> Result<Self> {
        let failure = match serde_json::from_str::<Document>(text) {
            Ok(document) if document.tipo == KIND && document.formato <= VERSION => {
                let name = document.nombre.filter(|name| !name.trim().is_empty());
                let records = Self::of_lines(document.sucesos.into_iter().map(RawValue::get));
                return Ok(Self { name, course: document.curso, ..records });
            }
            other => other.err(),
        };
        // A store's first value is its header.
        match serde_json::Deserializer::from_str(text).into_iter::<Envelope>().next() {
            Some(Ok(Envelope { tipo: Some(kind), formato })) if kind == KIND && formato > VERSION => {
                Err(Problem::new(format!("Es de una versión más nueva de camino (formato {formato})."))
                    .cure("Actualiza camino."))
            }
            Some(Ok(Envelope { tipo: None, .. })) if text.contains("\"evento\"") => {
                format::check_header(text.lines().next().unwrap_or_default().as_bytes())?;
                Ok(Self::of_lines(text.lines()))
            }
            _ if text.contains(KIND) && text.trim_start().starts_with('{') => {
                Err(Problem::new("El progreso está cortado o dañado.")
                    .cure("Hay que exportarlo de nuevo.")
                    .at_line(failure.map_or(1, |error| error.line())))
            }
            _ => Err(Self::not_one(path)),
        }
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        let (curso, nombre) = (self.course.clone(), self.name.clone());
        let head = json!(Document { tipo: KIND.to_owned(), formato: VERSION, curso, nombre, sucesos: Vec::new() });
        let lines: Vec<&str> = self.records.iter().map(|record| record.line.as_str()).collect();
        let text = format!("{},\"sucesos\":[\n{}\n]}}\n", head.to_string().trim_end_matches('}'), lines.join(",\n"));
        file::write_atomic(path, text.as_bytes())
    }

    /// A name for a course that is the same on every computer, unlike its folder.
    pub fn course_id(is_bundled: bool, declared: Option<String>) -> String {
        if is_bundled { BUNDLED.to_owned() } else { declared.unwrap_or_else(|| NO_ID.to_owned()) }
    }

    /// Refuses the progress of another course. One with no id is taken for any but the bundled one.
    pub fn check_course(&self, ours: &str) -> Result<()> {
        match self.course.as_deref().unwrap_or(ours) {
            theirs if theirs == ours => Ok(()),
            BUNDLED => Err(Problem::new("Es del curso incluido.").cure("Quita --curso y la variable CAMINO_CURSO.")),
            theirs if ours != BUNDLED && [theirs, ours].contains(&NO_ID) => Ok(()),
            _ => Err(Problem::new("Es de otro curso.").cure("Añade --curso con la carpeta de ese curso.")),
        }
    }

    pub fn absorb(&mut self, other: Self) {
        self.records.extend(other.records);
        self.damaged += other.damaged;
        self.tidy();
    }

    /// Whether it has every record of `other`.
    pub fn covers(&self, other: &Self) -> bool {
        let ids: HashSet<&str> = self.records.iter().map(|record| record.id.as_str()).collect();
        other.records.iter().all(|record| ids.contains(record.id.as_str()))
    }

    /// What the records add up to. `each` sees the events on the way.
    pub fn history(&self, mut each: impl FnMut(&Event)) -> History {
        let mut history = History::default();
        for record in &self.records {
            if let Entry::Event(event, moment) = format::read(record.line.as_bytes()) {
                each(&event);
                history.apply_at(event, moment);
            }
        }
        history.settle();
        history
    }

    /// How many records this version cannot interpret.
    pub fn unknown(&self) -> usize {
        self.records.iter().filter(|record| !matches!(format::read(record.line.as_bytes()), Entry::Event(..))).count()
    }

    fn tidy(&mut self) {
        let mut seen = HashSet::with_capacity(self.records.len());
        self.records.retain(|record| seen.insert(record.id.clone()));
        self.records.sort_by_key(|record| record.time);
    }
}
