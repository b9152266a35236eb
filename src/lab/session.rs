//! The built-in session: it builds the requests that Claude Code would. It reads files and runs nothing.

mod instructions;
mod skills;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::instructions::{Copy, copies};
use self::skills::Listings;
use super::picture::Picture;
use super::request::text_of;
use super::trace::{Event, Exchange, Recorder, Role};
use super::{Request, Stage, Trace, reply, responder, segment};
use crate::context;
use crate::source::{Problem, Result, file, first_word};

/// Lines that one read returns, as in the client.
const READ_LINES: usize = 2000;

const BASE_PROMPT: &str = "Maqueta de las instrucciones base. Aquí Claude Code le explica al modelo qué es, cómo debe \
    trabajar y cómo usar cada herramienta. El texto real es mucho más largo.";

#[derive(Debug, Deserialize, Serialize)]
pub struct Session {
    id: String,
    pub folder: PathBuf,
    /// The project layer. After `/clear` or `/compact` it is read again when it is next needed.
    project: Option<Vec<Copy>>,
    /// Read again along with `project`.
    #[serde(default)]
    listings: Listings,
    /// Files loaded on demand, which are not sent twice.
    on_demand: Vec<PathBuf>,
    /// Files whose first edit gets a note.
    watched: Vec<Copy>,
    messages: Vec<Value>,
    /// Blocks that will go with the next message.
    waiting: Vec<String>,
    previous: Option<Value>,
    sent: usize,
    #[serde(skip)]
    recorder: Recorder,
}

/// What a line typed in the session gives to look at.
#[derive(Debug)]
pub enum Shown {
    Picture(Picture),
    Reply(String),
    /// From the session itself.
    Notice(String),
}

impl Session {
    pub fn open(stage: &Stage) -> Result<Self> {
        let project = copies(context::at_start(&stage.place));
        let mut session = Self {
            id: new_id(),
            folder: stage.place.folder.clone(),
            watched: project.clone(),
            project: Some(project),
            listings: Listings::at_start(&stage.place),
            on_demand: Vec::new(),
            messages: Vec::new(),
            waiting: Vec::new(),
            previous: None,
            // Numbered as in the trace.
            sent: stage.trace.as_deref().map(Trace::read).transpose()?.map_or(0, |trace| trace.exchanges().count()),
            recorder: Recorder::new(stage.trace.clone()),
        };
        session.recorder.event(&session.id, Event::Opened { folder: session.folder.clone() })?;
        Ok(session)
    }

    /// Goes on with a session that was saved.
    pub fn resumed(self, stage: &Stage) -> Self {
        Self { recorder: Recorder::new(stage.trace.clone()), ..self }
    }

    /// Takes a message, or one of the commands that act on the context.
    pub fn enter(&mut self, stage: &Stage, line: &str) -> Result<Vec<Shown>> {
        let stage = &stage.at(&self.folder);
        let (word, rest) = first_word(line);
        let command = word.to_lowercase();
        let shown = match command.as_str() {
            "/context" => vec![Shown::Picture(self.context(stage))],
            "/clear" => self.clear(),
            "/compact" => self.compact(stage)?,
            "/leer" | "/read" if rest.is_empty() => {
                return Err(Problem::new("Falta el fichero.").cure("Escribe /leer RUTA"));
            }
            "/leer" | "/read" => return self.send(stage, &format!("Lee {rest}")),
            _ if word.starts_with('/') && (!word[1..].contains('/') || word.contains(':')) => {
                return self.call(stage, &word[1..], rest);
            }
            _ => return self.send(stage, line),
        };
        self.waiting.push(segment::write_command(&command));
        self.recorder.event(&self.id, Event::Command { name: command })?;
        Ok(shown)
    }

    fn context(&mut self, stage: &Stage) -> Picture {
        let request = self.request(stage);
        Picture::at_rest(stage, &request, &stage.stale_files(&request.parts()))
    }

    fn clear(&mut self) -> Vec<Shown> {
        self.id = new_id();
        self.restart();
        vec![Shown::Notice("Conversación vacía. El contexto del proyecto se vuelve a leer del disco.".to_owned())]
    }

    fn compact(&mut self, stage: &Stage) -> Result<Vec<Shown>> {
        if self.messages.is_empty() {
            return Err(Problem::new("Aún no hay conversación que resumir.").cure("Escribe antes algún mensaje."));
        }
        let blocks = vec![text_block(format!("Resume la conversación. {}.", segment::COMPACTION_MARK))];
        let (picture, reply) = self.exchange(stage, Role::Compaction, blocks)?;
        self.restart();
        self.waiting.push(segment::write_summary(
            text_of(&reply).trim_start_matches("<summary>").trim_end_matches("</summary>"),
        ));
        let notice = "Un resumen sustituye a la conversación. El contexto del proyecto se vuelve a leer del disco.";
        Ok(vec![Shown::Picture(picture), Shown::Notice(notice.to_owned())])
    }

    fn restart(&mut self) {
        // Observed: once a conversation with messages is dropped, edits to what loads at start get no note.
        if !self.messages.is_empty() {
            self.watched.clear();
        }
        self.project = None;
        self.on_demand.clear();
        self.messages.clear();
        self.waiting.clear();
    }

    fn send(&mut self, stage: &Stage, message: &str) -> Result<Vec<Shown>> {
        self.load_project(stage);
        let mut blocks: Vec<Value> = self.waiting.drain(..).map(text_block).collect();
        for path in message.split_whitespace().filter_map(|word| word.strip_prefix('@')) {
            let path = stage.resolve(path.trim_end_matches(['?', '!', '.', ',', ':', ';']));
            if let Ok(lines) = read(stage, &path) {
                blocks.push(text_block(segment::write_reminder(&format!(
                    "Fichero mencionado, {}:\n{lines}",
                    stage.label(&path)
                ))));
                blocks.extend(self.load_on_demand(stage, &path));
            }
        }
        blocks.push(text_block(message.to_owned()));
        blocks.extend(self.change_notes(stage));
        let mut shown = Vec::new();
        loop {
            let (picture, reply) = self.exchange(stage, Role::Main, blocks)?;
            shown.push(Shown::Picture(picture));
            let call = &reply[0];
            let Some(path) = call["input"]["file_path"].as_str().map(Path::new) else {
                shown.push(Shown::Reply(text_of(&reply)));
                return Ok(shown);
            };
            shown.push(Shown::Notice(format!(
                "La respuesta pide leer {}. El resultado va en otra petición.",
                stage.label(path)
            )));
            let result = read(stage, path);
            let content = result.as_ref().map_or_else(|problem| problem.message.clone(), String::clone);
            blocks = vec![
                json!({"type": "tool_result", "tool_use_id": call["id"], "content": content, "is_error": result.is_err()}),
            ];
            if result.is_ok() {
                blocks.extend(self.load_on_demand(stage, path));
            }
        }
    }

    fn exchange(&mut self, stage: &Stage, role: Role, blocks: Vec<Value>) -> Result<(Picture, Value)> {
        self.messages.push(user_message(blocks));
        let request = self.request(stage);
        let reply = json!({"role": "assistant", "content": reply::content(&responder::reply(stage, role, &request))});
        self.messages.push(reply.clone());
        self.sent += 1;
        let stale = stage.stale_files(&request.parts());
        let picture = Picture::of(stage, self.sent, &request, self.previous.take().map(Request).as_ref(), &stale);
        let exchange = Exchange { role, reply: reply.clone(), stale, ..Exchange::default() };
        self.recorder.exchange(&self.id, &request, exchange)?;
        self.previous = Some(request.0);
        Ok((picture, reply["content"].clone()))
    }

    fn request(&mut self, stage: &Stage) -> Request {
        self.load_project(stage);
        let mut first = self.project_blocks();
        let mut messages = self.messages.clone();
        match messages.first_mut().and_then(|message| message["content"].as_array_mut()) {
            Some(blocks) => {
                // Observed: after `/compact` the instructions follow the summary.
                let at = usize::from(blocks.first().is_some_and(|block| segment::is_summary(&text_of(block))));
                blocks.splice(at..at, first);
            }
            None => {
                first.extend(self.waiting.iter().cloned().map(text_block));
                messages.push(user_message(first));
            }
        }
        let mut body = json!({
            "model": "ninguno",
            "max_tokens": 1024,
            "tools": [{
                "name": "Read",
                "description": "Lee un fichero y devuelve sus líneas, numeradas.",
                "input_schema": {"type": "object", "properties": {"file_path": {"type": "string"}}, "required": ["file_path"]},
            }],
            "system": format!("{BASE_PROMPT}\n\nCarpeta de trabajo: {}", self.folder.display()),
        });
        // Inside `json!` they would be copied once more.
        body["messages"] = Value::Array(messages);
        Request(body)
    }
}

fn read(stage: &Stage, path: &Path) -> Result<String> {
    if !stage.reaches(path) {
        return Err(Problem::new("Ese fichero queda fuera de la carpeta de prácticas."));
    }
    if !path.is_file() {
        return Err(Problem::new(format!("No hay ningún fichero {}.", stage.label(path))));
    }
    Ok(numbered(file::read_text(path, file::UTF_8)?.lines().take(READ_LINES).enumerate()))
}

fn numbered<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> String {
    lines.map(|(index, line)| format!("{}\t{line}", index + 1)).collect::<Vec<_>>().join("\n")
}

fn text_block(text: String) -> Value {
    json!({"type": "text", "text": text})
}

fn user_message(blocks: Vec<Value>) -> Value {
    json!({"role": "user", "content": blocks})
}

fn new_id() -> String {
    format!("{:016x}", fastrand::u64(..))
}
