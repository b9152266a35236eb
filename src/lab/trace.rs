//! What the sessions of a practice folder sent and were answered, as a file of JSON lines.
//!
//! Each request repeats the one before, so its pieces are stored once, as nodes: the tools, the system
//! prompt, and each message chained to the messages before it. The file grows with what is new.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::Request;
pub use crate::course::script::Role;
use crate::source::{IoContext, Result, file, fingerprint};

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Entry {
    /// Milliseconds since 1970.
    pub time: u64,
    /// Changes when the conversation starts afresh.
    pub session: String,
    /// The run of the laboratory; empty for the built-in session.
    #[serde(default)]
    pub run: String,
    pub event: Event,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
#[allow(clippy::large_enum_variant, reason = "most events are exchanges, so a box would save nothing")]
pub enum Event {
    Opened {
        folder: PathBuf,
    },
    /// A slash command, such as `/context`.
    Command {
        name: String,
    },
    Exchange(Exchange),
    /// The laboratory started a program.
    Started {
        command: Vec<String>,
        seed: u32,
    },
    /// With no code if it had to be stopped.
    Ended {
        code: Option<i32>,
        stdout: String,
        stderr: String,
    },
}

/// A request and its reply.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Exchange {
    pub role: Role,
    /// Tells one subagent from another.
    pub agent: Option<String>,
    /// The batch that it came in, and its `custom_id`.
    pub batch: Option<(String, String)>,
    /// A message, or an error.
    pub reply: Value,
    /// The tools whose results it brings as errors.
    pub failed_tools: Vec<String>,
    /// The real API would have refused it.
    pub rejected: bool,
    /// The instruction files that differed from the disk when it was sent.
    pub stale: Vec<String>,
    /// It carries instructions in a layout that we cannot tell apart.
    pub unreadable: bool,
    /// The request, with node ids in place of its tools, system prompt and messages.
    pub(super) skeleton: Value,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
enum Record {
    Node { id: String, after: Option<String>, json: Box<RawValue> },
    Entry(Box<Entry>),
}

const WHOLE: [&str; 2] = ["tools", "system"];
const CHAINED: &str = "messages";
/// How many requests back another one of the same conversation is looked for.
const CONVERSATIONS: usize = 64;

#[derive(Default)]
pub struct Trace {
    pub entries: Vec<Entry>,
    nodes: HashMap<String, (Option<String>, Box<RawValue>)>,
}

impl Trace {
    /// A missing file is an empty trace, and a damaged line is passed over.
    pub fn read(path: &Path) -> Result<Self> {
        file::refuse_special(path)?;
        let mut trace = Self::default();
        let file = match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(trace),
            opened => opened.trying("leer", path)?,
        };
        for line in BufReader::new(file).split(b'\n') {
            match serde_json::from_slice(&line.trying("leer", path)?) {
                Ok(Record::Node { id, after, json }) => drop(trace.nodes.insert(id, (after, json))),
                Ok(Record::Entry(entry)) => trace.entries.push(*entry),
                Err(_) => {}
            }
        }
        Ok(trace)
    }

    /// The exchanges, each with its entry.
    pub fn exchanges(&self) -> impl DoubleEndedIterator<Item = (&Entry, &Exchange)> {
        self.entries.iter().filter_map(|entry| match &entry.event {
            Event::Exchange(exchange) => Some((entry, exchange)),
            _ => None,
        })
    }

    /// The exchange that the one at `position` follows on: the last of its own conversation or, failing that, of its run.
    pub fn previous<'a>(&'a self, position: usize) -> Option<&'a Exchange> {
        let entry = &self.entries[position];
        let Event::Exchange(exchange) = &entry.event else { return None };
        let run = self.entries[..position].iter().rev().filter(|earlier| earlier.run == entry.run);
        let run = run.take_while(|earlier| !matches!(earlier.event, Event::Opened { .. } | Event::Started { .. }));
        let peer = |earlier: &'a Entry| match &earlier.event {
            Event::Exchange(earlier) if earlier.agent == exchange.agent && !earlier.rejected => {
                ((earlier.role == Role::Errand) == (exchange.role == Role::Errand)).then_some(earlier)
            }
            _ => None,
        };
        let mut peers = run.filter_map(peer);
        // The client keeps a session's id when it is resumed.
        let resumed = || self.entries[..position].iter().rev().filter(|it| it.session == entry.session).find_map(peer);
        // One program can hold several conversations at once, which differ in their system prompts.
        let is_program = entry.session == entry.run;
        let same_prompt = |earlier: &&Exchange| is_program && earlier.skeleton["system"] == exchange.skeleton["system"];
        peers.clone().take(CONVERSATIONS).find(same_prompt).or_else(|| peers.next()).or_else(resumed)
    }

    /// Puts a request back together.
    pub fn request(&self, exchange: &Exchange) -> Request {
        let mut body = exchange.skeleton.clone();
        for (key, value) in body.as_object_mut().into_iter().flatten() {
            let Some(last) = value.as_str().filter(|_| key == CHAINED || WHOLE.contains(&key.as_str())) else {
                continue;
            };
            let mut values: Vec<Value> =
                self.chain(last).filter_map(|(_, json)| serde_json::from_str(json.get()).ok()).collect();
            values.reverse();
            *value = if key == CHAINED { Value::Array(values) } else { values.pop().unwrap_or_default() };
        }
        Request(body)
    }

    /// Adds up the tools, the system prompt and the messages of a request, each apart. `add` is given one piece at a
    /// time, as a request that holds nothing else, and never one that is already in `sums`: so going through a whole
    /// conversation costs no more than its last request.
    pub fn add_up<'a, T: Clone + Default>(
        &'a self,
        exchange: &Exchange,
        sums: &mut HashMap<(&'a str, &'a str), T>,
        add: impl Fn(&mut T, &Request),
    ) -> [T; 3] {
        [WHOLE[0], WHOLE[1], CHAINED].map(|key| {
            let chain = || self.chain(exchange.skeleton[key].as_str().unwrap_or(""));
            let new: Vec<_> = chain().take_while(|&(id, _)| !sums.contains_key(&(key, id))).collect();
            let mut sum = chain().nth(new.len()).map(|(id, _)| sums[&(key, id)].clone()).unwrap_or_default();
            for (id, json) in new.into_iter().rev() {
                let piece: Value = serde_json::from_str(json.get()).unwrap_or_default();
                let piece = if key == CHAINED { Value::Array(vec![piece]) } else { piece };
                add(&mut sum, &Request(Value::from_iter([(key, piece)])));
                sums.insert((key, id), sum.clone());
            }
            sum
        })
    }

    /// A node and those before it, last first, each with its id.
    fn chain<'a>(&'a self, last: &str) -> impl Iterator<Item = (&'a str, &'a RawValue)> + use<'a> {
        let nodes = std::iter::successors(self.nodes.get_key_value(last), |(_, (after, _))| {
            self.nodes.get_key_value(after.as_ref()?)
        });
        nodes.take(self.nodes.len()).map(|(id, (_, json))| (id.as_str(), &**json))
    }
}

/// Appends to a trace. Several may write to one file.
#[derive(Debug, Default)]
pub struct Recorder {
    path: Option<PathBuf>,
    run: String,
    written: HashSet<String>,
    bytes: u64,
}

impl Recorder {
    /// With no path it records nothing.
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, ..Self::default() }
    }

    pub fn of_run(path: Option<PathBuf>, run: &str) -> Self {
        Self { run: run.to_owned(), ..Self::new(path) }
    }

    pub fn event(&mut self, session: &str, event: Event) -> Result<()> {
        self.append(Vec::new(), session, event)
    }

    pub fn exchange(&mut self, session: &str, request: &Request, exchange: Exchange) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        // The file lacks nodes that we wrote if the folder was started afresh under us.
        if fs::metadata(path).ok().is_none_or(|file| file.len() < self.bytes) {
            (self.written, self.bytes) = Default::default();
        }
        let mut nodes = Vec::new();
        let mut store = |after: Option<String>, value: &Value| {
            let json = serde_json::value::to_raw_value(value).ok()?;
            let id = fingerprint([after.as_deref().unwrap_or(""), json.get()]);
            if self.written.insert(id.clone()) {
                nodes.push(Record::Node { id: id.clone(), after, json });
            }
            Some(id)
        };
        let fields = request.0.as_object().into_iter().flatten().map(|(key, value)| {
            let id = match value.as_array() {
                Some(messages) if key == CHAINED => messages.iter().fold(None, &mut store),
                _ if WHOLE.contains(&key.as_str()) => store(None, value),
                // A text here would be taken for an id.
                None if key == CHAINED => store(None, value),
                _ => None,
            };
            (key.clone(), id.map_or_else(|| value.clone(), Value::from))
        });
        let skeleton = Value::Object(fields.collect());
        self.append(nodes, session, Event::Exchange(Exchange { skeleton, ..exchange }))
    }

    fn append(&mut self, mut records: Vec<Record>, session: &str, event: Event) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        records.push(Record::Entry(Box::new(Entry {
            time: millis(SystemTime::now()),
            session: session.to_owned(),
            run: self.run.clone(),
            event,
        })));
        let mut write = || {
            let mut lines = Vec::new();
            for record in &records {
                // Starting the line, rather than ending it, sets apart whatever a killed writer left.
                lines.push(b'\n');
                serde_json::to_writer(&mut lines, record)?;
            }
            self.bytes += lines.len() as u64;
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            File::options().append(true).create(true).open(path)?.write_all(&lines)
        };
        let written = file::refuse_special(path).and_then(|()| write().trying("guardar la traza", path));
        // The next request must bring again the nodes that did not get there.
        written.inspect_err(|_| self.written.clear())
    }
}

pub fn millis(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn conversation(turns: usize) -> Request {
        let messages: Vec<Value> =
            (0..turns).map(|turn| json!({"role": "user", "content": format!("{turn:0200}")})).collect();
        Request(json!({"model": "m", "system": "s".repeat(5000), "messages": messages, "tools": [{"name": "t"}]}))
    }

    fn record(turns: usize) -> (Trace, u64) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("traza.jsonl");
        fs::write(&path, "{\"entry\":{\"time\":1,\"sess").unwrap();
        let mut recorder = Recorder::new(Some(path.clone()));
        for turn in 1..=turns {
            recorder.exchange("s", &conversation(turn), Exchange::default()).unwrap();
        }
        (Trace::read(&path).unwrap(), fs::metadata(&path).unwrap().len())
    }

    #[test]
    fn requests_come_back_as_sent_even_after_a_torn_line() {
        let (trace, _) = record(3);
        let requests: Vec<Request> = trace.exchanges().map(|(_, exchange)| trace.request(exchange)).collect();
        assert_eq!(requests, [1, 2, 3].map(conversation));
    }

    #[test]
    fn a_write_that_failed_leaves_no_gap_in_the_next_request() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("traza.jsonl");
        let mut recorder = Recorder::new(Some(path.clone()));
        fs::create_dir(&path).unwrap();
        recorder.exchange("s", &conversation(1), Exchange::default()).unwrap_err();
        // As earlier runs leave it: longer than all that this one tried to write.
        fs::remove_dir(&path).and_then(|()| fs::write(&path, "\n".repeat(50_000))).unwrap();
        recorder.exchange("s", &conversation(2), Exchange::default()).unwrap();
        let trace = Trace::read(&path).unwrap();
        assert_eq!(trace.request(trace.exchanges().next().unwrap().1), conversation(2));
    }

    #[test]
    fn adding_up_a_conversation_looks_at_each_piece_once() {
        let (trace, _) = record(20);
        let (mut sums, looks) = (HashMap::new(), std::cell::Cell::new(0));
        for (_, exchange) in trace.exchanges() {
            let parts = trace.add_up(exchange, &mut sums, |parts: &mut Vec<_>, piece| {
                looks.set(looks.get() + 1);
                parts.extend(piece.parts());
            });
            assert_eq!(parts.concat(), trace.request(exchange).parts());
        }
        assert_eq!(looks.get(), 22);
    }

    #[test]
    fn a_resumed_session_follows_on_from_its_earlier_run() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("traza.jsonl");
        for (turns, run, session) in [(1, "a", "uno"), (2, "b", "otra"), (3, "c", "uno")] {
            let mut recorder = Recorder::of_run(Some(path.clone()), run);
            recorder.exchange(session, &conversation(turns), Exchange::default()).unwrap();
        }
        let trace = Trace::read(&path).unwrap();
        let previous = |at| trace.previous(at).map(|exchange| trace.request(exchange));
        assert_eq!((previous(1), previous(2)), (None, Some(conversation(1))));
    }

    #[test]
    fn size_grows_with_the_turns_not_with_their_square() {
        assert!(record(100).1 < 10 * record(10).1);
    }
}
