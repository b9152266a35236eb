//! The stand-in for the Messages API: what it answers to each call, and what it writes in the trace.

mod batches;
mod rules;
mod server;
mod stream;
mod threads;

use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
pub use server::Server;

use super::player::{self, Player};
use super::request::{Kind, Part};
use super::trace::{Event, Exchange, Recorder, Role};
use super::{Request, Stage, reply, segment};
use crate::context;
use crate::source::{Problem, Result};

/// An HTTP request that carried the run's token.
#[derive(Debug, Default)]
pub struct Call {
    pub method: String,
    /// Without its query.
    pub path: String,
    pub version: Option<String>,
    /// The `anthropic-beta` header.
    pub betas: String,
    /// Only Claude Code sends these two.
    pub session: Option<String>,
    pub agent: Option<String>,
    pub body: Vec<u8>,
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub kind: &'static str,
    pub body: String,
    pub delay: Duration,
}

impl Response {
    fn json(status: u16, body: &Value) -> Self {
        Self { status, kind: "application/json", body: body.to_string(), delay: Duration::ZERO }
    }

    fn error(status: u16, text: &str) -> Self {
        Self::json(status, &reply::error(status, text))
    }
}

pub struct Api {
    stage: Stage,
    player: Player,
    pub(super) recorder: Recorder,
    run: String,
    /// Where it listens, once it does.
    address: String,
    threads: threads::Threads,
    batches: batches::Batches,
    /// The client is opened when the run starts, or else is known by its first request.
    pub(super) client_seen: bool,
    /// One `/context` counts many pieces, which are one event.
    counting: bool,
    pub(super) requests: usize,
    pub(super) limit: usize,
    /// Why the run cannot go on.
    pub(super) halt: Option<Problem>,
}

/// A request, answered and recorded.
struct Outcome {
    status: u16,
    body: Value,
    delay: u64,
}

impl Api {
    pub fn new(stage: Stage, player: Player, run: &str, limit: usize) -> Self {
        Self {
            recorder: Recorder::of_run(stage.trace.clone(), run),
            stage,
            player,
            run: run.to_owned(),
            address: String::new(),
            threads: Default::default(),
            batches: Default::default(),
            client_seen: false,
            counting: false,
            requests: 0,
            limit,
            halt: None,
        }
    }

    pub fn handle(&mut self, call: &Call) -> Response {
        self.route(call).unwrap_or_else(|problem| Response::error(400, &self.halt.get_or_insert(problem).to_string()))
    }

    fn route(&mut self, call: &Call) -> Result<Response> {
        if let Some(problem) = &self.halt {
            return Err(problem.clone());
        }
        let Some(rest) = call.path.strip_prefix("/v1/messages") else {
            return Ok(Response::error(404, "El laboratorio solo imita /v1/messages, con count_tokens y batches."));
        };
        if call.version.is_none() {
            return Ok(Response::error(400, "anthropic-version: falta esta cabecera."));
        }
        let body = match serde_json::from_slice(&call.body) {
            Ok(Value::Object(fields)) => Value::Object(fields),
            _ if call.body.is_empty() => json!({}),
            _ => return Ok(Response::error(400, "El cuerpo de la petición no es un objeto JSON válido.")),
        };
        match (call.method.as_str(), rest) {
            ("POST", "") => self.message(call, Request(body)),
            ("POST", "/count_tokens") => self.count(call, &Request(body)),
            (_, rest) => match rest.strip_prefix("/batches") {
                Some(rest) => self.batch(call, rest, &body),
                None => Ok(Response::error(404, "No existe esa ruta, o no admite ese método.")),
            },
        }
    }

    fn message(&mut self, call: &Call, sent: Request) -> Result<Response> {
        let request = match self.threads.whole(call, &sent) {
            Ok(whole) => whole,
            Err(refusal) => return Ok(refusal),
        };
        let streamed = sent.0["stream"] == true;
        let threaded = sent.0["thread"].is_object().then(|| sent.clone());
        let Outcome { status, body, delay } = self.answer(call, request.unwrap_or(sent), None)?;
        let delay = Duration::from_millis(delay);
        if status != 200 {
            return Ok(Response { delay, ..Response::json(status, &body) });
        }
        if let Some(sent) = threaded {
            self.threads.remember(sent, &body);
        }
        Ok(match streamed {
            true => Response { status, kind: "text/event-stream", body: stream::events(&body), delay },
            false => Response { delay, ..Response::json(status, &body) },
        })
    }

    fn count(&mut self, call: &Call, request: &Request) -> Result<Response> {
        if let Some(session) = &call.session {
            // The client also counts a large file or result, but only `/context` counts its own tools.
            if request.has_tool("Read") && !std::mem::replace(&mut self.counting, true) {
                self.recorder.event(session, Event::Command { name: "/context".to_owned() })?;
            }
        } else if let Err(why) = rules::check_input(request) {
            return Ok(Response::error(400, &why));
        }
        Ok(Response::json(200, &json!({"input_tokens": request.tokens()})))
    }

    fn answer(&mut self, call: &Call, mut request: Request, batch: Option<(String, String)>) -> Result<Outcome> {
        self.requests += usize::from(batch.is_none());
        if self.requests > self.limit {
            return Err(Problem::new(format!("Se ha detenido porque ha enviado más de {} peticiones.", self.limit))
                .cure("Revisa cuándo termina su bucle."));
        }
        let mut exchange = Exchange { agent: call.agent.clone(), batch, ..Exchange::default() };
        if let Some(session) = &call.session {
            self.read_client(session, &mut request, &mut exchange)?;
        }
        // What the client sends is valid by definition, however new.
        let fault = if call.session.is_some() { Ok(()) } else { rules::check(&request, call) };
        let outcome = match fault {
            Err(why) => {
                exchange.rejected = true;
                Outcome { status: 400, body: reply::error(400, &why), delay: 0 }
            }
            Ok(()) => self.play(call, &request, &exchange)?,
        };
        (exchange.reply, exchange.failed_tools) = (outcome.body.clone(), request.failed_tools());
        self.recorder.exchange(call.session.as_ref().unwrap_or(&self.run), &request, exchange)?;
        Ok(outcome)
    }

    fn play(&mut self, call: &Call, request: &Request, exchange: &Exchange) -> Result<Outcome> {
        let mut chosen =
            self.player.reply(&self.stage, call.session.as_ref().unwrap_or(&self.run), request, exchange)?;
        if call.session.is_some() {
            chosen = player::confined(chosen, &self.stage);
        }
        let (delay, status) = (chosen.delay, chosen.error.unwrap_or(200).clamp(200, 599));
        let body = if status != 200 {
            reply::error(status, chosen.text.as_deref().unwrap_or("Error previsto en el guion de la práctica."))
        } else if chosen.expires && exchange.batch.is_some() {
            json!({"type": "expired"})
        } else {
            reply::message(chosen, exchange.role, request)
        };
        Ok(Outcome { status, body, delay })
    }

    /// Notes what a request from Claude Code tells about its session.
    fn read_client(&mut self, session: &str, request: &mut Request, exchange: &mut Exchange) -> Result<()> {
        if !std::mem::replace(&mut self.client_seen, true) {
            self.recorder.event(session, Event::Opened { folder: self.stage.place.folder.clone() })?;
        }
        for message in request.0.get_mut("messages").and_then(Value::as_array_mut).into_iter().flatten() {
            drop_foreign_files(message["role"] == "system", message, &self.stage);
        }
        let (parts, latest) = (request.parts_after_tools(), request.latest_parts());
        let is_compaction = |part: &Part| part.kind == Kind::User && part.text.contains(segment::COMPACTION_MARK);
        exchange.role = match () {
            () if latest.iter().any(is_compaction) => Role::Compaction,
            () if exchange.agent.is_some() => Role::Subagent,
            () if request.tools().is_empty() && request.output_schema().is_some() => Role::Errand,
            () => Role::Main,
        };
        let counted = std::mem::take(&mut self.counting);
        for part in latest.iter().filter(|part| part.kind == Kind::Command && exchange.role == Role::Main) {
            if !(part.name.is_empty() || (counted && part.name == "/context")) {
                self.recorder.event(session, Event::Command { name: part.name.clone() })?;
            }
        }
        exchange.stale = self.stage.stale_files(&parts);
        exchange.unreadable = hides_instructions(&self.stage, &parts);
        Ok(())
    }
}

/// A client that we did not start ourselves may find instruction files above the stage. They are not kept.
fn drop_foreign_files(is_system: bool, message: &mut Value, stage: &Stage) {
    match message {
        Value::String(text) if is_system || segment::has_reminder(text) => {
            if let Some(kept) = segment::without_files(text, &|path: &Path| !stage.reaches(path)) {
                *text = kept;
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| drop_foreign_files(is_system, item, stage)),
        Value::Object(fields) => fields.values_mut().for_each(|item| drop_foreign_files(is_system, item, stage)),
        _ => {}
    }
}

/// Whether the text of an instruction file is in the request, where we cannot tell it for what it is.
fn hides_instructions(stage: &Stage, parts: &[Part]) -> bool {
    let is_unexplained =
        |part: &&Part| matches!(part.kind, Kind::Reminder | Kind::SystemPrompt | Kind::User | Kind::Other);
    !parts.iter().any(|part| part.kind == Kind::Instructions)
        && context::at_start(&stage.place)
            .iter()
            .map(|file| file.text.trim())
            .any(|text| !text.is_empty() && parts.iter().filter(is_unexplained).any(|part| part.text.contains(text)))
}
