mod merge;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use super::format::{self, Entry};
use super::{Event, History, now};
use crate::source::file::{refuse_special, write_atomic};
use crate::source::{Problem, Result};

const LOG: &str = "progreso.jsonl";
/// A file apart, because on Windows a lock on the log would block its readers.
const LOCK: &str = "progreso.lock";
const BOM: &[u8] = "\u{feff}".as_bytes();

/// A folder with a log that never loses a line. Writers take turns; readers need no lock and no right to write.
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
        refuse_special(&self.log())?;
        let mut history = History::default();
        let mut log = match File::open(self.log()) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(history),
            opened => BufReader::with_capacity(1 << 16, opened.map_err(failure)?),
        };
        let mut line = self.first_line(&mut log)?;
        while !line.is_empty() {
            match format::read(&line) {
                Entry::Event(event, moment) => history.apply_at(event, moment),
                Entry::Other => {}
                Entry::Damaged => history.damaged += 1,
            }
            line.clear();
            log.read_until(b'\n', &mut line).map_err(failure)?;
        }
        history.settle();
        Ok(history)
    }

    /// Fails now if recording would, before the student does work that could not be kept.
    pub fn ensure_writable(&self) -> Result<()> {
        self.open_locked().map(drop)
    }

    /// The event is on disk when this returns.
    pub fn record(&self, event: Event) -> Result<()> {
        self.record_all([event])
    }

    /// Like [`Self::record`], in one write.
    pub fn record_all(&self, events: impl IntoIterator<Item = Event>) -> Result<()> {
        let (_lock, mut log) = self.open_locked()?;
        // Timed under the lock, and never alike, so that the order of the lines is the order of their times.
        let lines = events.into_iter().zip(now()..).map(|(event, moment)| format::write(event, moment));
        append(&mut log, &lines.collect::<Result<String>>()?)
            .map_err(|error| self.failure("guardar el progreso", &error))
    }

    fn log(&self) -> PathBuf {
        self.folder.join(LOG)
    }

    /// The lock, held until dropped, and the log, created if need be.
    fn open_locked(&self) -> Result<(File, File)> {
        let failure = |error| self.failure("guardar el progreso", &error);
        fs::create_dir_all(&self.folder).map_err(failure)?;
        refuse_special(&self.folder.join(LOCK)).and_then(|()| refuse_special(&self.log()))?;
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

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::progress::{Answer, Chosen, Language, Part, Round, State, StepState};

    /// Format 1, with every kind of event. It must be read for ever.
    const SAMPLE: &str = r#"{"formato":1}
{"id":"1","t":1,"evento":{"parte":{"leccion":"0.4","parte":"lectura","estado":"completada"}}}
{"id":"2","t":2,"evento":{"lugar":{"leccion":"0.4","posicion":70}}}
{"id":"3","t":3,"local":true,"evento":{"carpeta":{"leccion":"0.4","ruta":"Mis prácticas"}}}
{"id":"4","t":4,"evento":{"paso":{"leccion":"0.4","numero":2,"estado":"confirmado"}}}
{"id":"5","t":5,"evento":{"ronda":{"leccion":"0.4","ronda":"r","semilla":7}}}
{"id":"6","t":6,"evento":{"respuesta":{"pregunta":"p","ronda":"r","elegidas":[[1,"ab"]],"acierto":true,"idioma":"en","ms":900}}}
"#;

    fn sample_events() -> [Event; 6] {
        let lesson = || "0.4".to_owned();
        [
            Event::Part { lesson: lesson(), part: Part::Reading, state: State::Completed },
            Event::Place { lesson: lesson(), offset: 70 },
            Event::Folder { lesson: lesson(), path: "Mis prácticas".into() },
            Event::Step { lesson: lesson(), number: 2, state: StepState::Confirmed },
            Event::Round { lesson: lesson(), round: Round { id: "r".into(), seed: 7 } },
            Event::Answer(Answer {
                question: "p".into(),
                round: "r".into(),
                chosen: vec![Chosen { position: 1, fingerprint: "ab".into() }],
                correct: true,
                language: Language::English,
                time: Duration::from_millis(900),
            }),
        ]
    }

    fn store_with(content: &[u8]) -> (tempfile::TempDir, Store) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::at(folder.path().to_owned());
        fs::write(store.log(), content).unwrap();
        (folder, store)
    }

    #[test]
    fn format_1_is_what_is_written() {
        let (_folder, store) = store_with(b"");
        sample_events().into_iter().for_each(|event| store.record(event).unwrap());
        let stamp = regex::Regex::new(r#""id":"\w+","t":\d+"#).unwrap();
        assert_eq!(stamp.replace_all(&fs::read_to_string(store.log()).unwrap(), ""), stamp.replace_all(SAMPLE, ""));
    }

    #[test]
    fn format_1_is_read_whole_even_after_notepad_saved_it() {
        for text in [SAMPLE.to_owned(), format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))] {
            let history = store_with(text.as_bytes()).1.history().unwrap();
            assert_eq!(
                Part::ALL.map(|part| history.part("0.4", part)),
                [State::Completed, State::Started, State::Started]
            );
            assert_eq!((history.place("0.4"), history.step("0.4", 2)), (70, Some(StepState::Confirmed)));
            assert_eq!(history.folders("0.4"), [PathBuf::from("Mis prácticas")]);
            assert_eq!((history.round("0.4").unwrap().seed, history.damaged()), (7, 0));
            assert_eq!(Event::Answer(history.answers()[0].clone()), sample_events()[5]);
        }
    }

    /// The events of mocks and plans, as frozen as the rest.
    const MOCK_SAMPLE: &str = r#"{"id":"7","t":7,"evento":{"temas":{"preguntas":[["p","f","1.1"]]}}}
{"id":"8","t":8,"evento":{"simulacro":{"simulacro":"s","semilla":3,"corto":false,"ms":60000,"preguntas":["p","q"]}}}
{"id":"9","t":9,"evento":{"marca":{"simulacro":"s","pregunta":"p","elegidas":[],"revisar":false,"idioma":"es","ms":5,"posicion":0}}}
{"id":"a","t":10,"evento":{"marca":{"simulacro":"s","pregunta":"p","elegidas":[[2,"cd"]],"revisar":true,"idioma":"en","ms":9,"posicion":1}}}
{"id":"b","t":11,"evento":{"reloj":{"simulacro":"s","ms":10}}}
{"id":"c","t":12,"evento":{"reloj":{"simulacro":"s","ms":5010}}}
{"id":"d","t":13,"evento":{"respuesta":{"pregunta":"q","ronda":"s","elegidas":[],"acierto":false,"idioma":"es","ms":9}}}
{"id":"e","t":14,"evento":{"entrega":{"simulacro":"s"}}}
{"id":"f","t":15,"evento":{"objetivo":{"examen":null}}}
{"id":"g","t":16,"evento":{"objetivo":{"examen":["2027-03-01",45]}}}
{"id":"h","t":17,"evento":{"retiradas":{"preguntas":["x"]}}}
"#;

    #[test]
    fn mocks_and_plans_add_up_to_the_same_in_any_order() {
        let mut lines: Vec<&str> = MOCK_SAMPLE.lines().chain(SAMPLE.lines().last()).collect();
        for seed in 0..50 {
            fastrand::Rng::with_seed(seed).shuffle(&mut lines);
            let history = store_with(lines.join("\n").as_bytes()).1.history().unwrap();
            let [mock] = history.mocks() else { panic!("one mock") };
            let mark = mock.mark("p").unwrap();
            assert_eq!(
                (mark.chosen[0].position, mark.flagged, mock.at, mock.language),
                (2, true, 1, Language::English)
            );
            assert_eq!((mock.used().as_millis(), mock.handed_in, mock.paper.seed), (5010, Some(14), 3));
            assert_eq!(history.goal().unwrap().0.date.to_string(), "2027-03-01");
            assert_eq!(
                (history.answers()[1].question.as_str(), history.topic("p").unwrap().task.as_str()),
                ("q", "1.1")
            );
            assert!(history.is_retired("x"));
        }
    }

    #[test]
    fn a_log_cut_at_any_byte_keeps_its_whole_records_and_takes_new_ones() {
        let (_folder, store) = store_with(b"");
        for cut in 0..SAMPLE.len() {
            fs::write(store.log(), &SAMPLE.as_bytes()[..cut]).unwrap();
            store.record(Event::Place { lesson: "nueva".into(), offset: 9 }).unwrap();
            let history = store.history().unwrap();
            assert_eq!(history.place("nueva"), 9);
            assert_eq!(history.place("0.4") == 70, cut >= SAMPLE.find("70}}}").unwrap() + 5);
        }
    }

    #[test]
    fn an_event_of_an_unknown_kind_is_passed_over_and_kept() {
        let text = format!("{SAMPLE}{}\n", r#"{"id":"7","t":7,"evento":{"plan":{"dias":10}}}"#);
        let (_folder, store) = store_with(text.as_bytes());
        store.record(sample_events()[5].clone()).unwrap();
        let history = store.history().unwrap();
        assert_eq!((history.answers().len(), history.damaged()), (2, 0));
        assert!(fs::read_to_string(store.log()).unwrap().starts_with(&text));
    }

    #[test]
    fn a_newer_format_is_refused_untouched() {
        let (_folder, store) = store_with(b"{\"formato\":2}\nsin final");
        for outcome in [store.history().map(drop), store.ensure_writable(), store.record(sample_events()[0].clone())] {
            assert!(outcome.unwrap_err().message.contains("más nueva"));
        }
        assert_eq!(fs::read(store.log()).unwrap(), b"{\"formato\":2}\nsin final");
    }
}
