//! Plays an exercise's script: its `guion.py` if it has one, then its cues, and the plain responder for the rest.

use std::cell::LazyCell;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::request::{Kind, Part};
use super::scripts::Scripts;
use super::trace::Exchange;
use super::{Kit, Request, Stage, responder};
use crate::course::exercise::{PLAYER, file_path};
use crate::course::script::{Condition, Cue, Reply};
use crate::course::{Course, Exercise};
use crate::process::Group;
use crate::source::spanish::loose;
use crate::source::{Problem, Result};

const PATIENCE: Duration = Duration::from_secs(30);
/// The inputs by which the client's tools take a file or a folder.
const PATH_INPUTS: [&str; 3] = ["file_path", "notebook_path", "path"];

#[derive(Default)]
pub struct Player {
    /// Each with how often it has been played.
    cues: Vec<(Cue, usize)>,
    program: Option<Program>,
}

/// `guion.py`, alive for the whole run: a line of JSON goes in for each request, and one comes out.
struct Program {
    input: ChildStdin,
    output: Receiver<std::io::Result<String>>,
    _group: Group,
    _scripts: Scripts,
}

#[derive(Deserialize)]
struct Answer {
    respuesta: Option<Reply>,
    averia: Option<String>,
}

impl Player {
    /// `run` describes the run to `guion.py`.
    pub fn of(course: &Course, exercise: &Exercise, kit: &Kit, run: &Value) -> Result<Self> {
        let cues = exercise.plan.script.iter().map(|cue| (cue.clone(), 0)).collect();
        if !course.files().exists(&file_path(exercise.id(), PLAYER)) {
            return Ok(Self { cues, program: None });
        }
        let scripts = Scripts::unpack(course, exercise)?;
        let mut command = scripts.command(kit, "guion")?;
        command.arg(run.to_string()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut group = Group::spawn(command)?;
        let (input, lines) = group.pipes().expect("both were piped");
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || BufReader::new(lines).lines().try_for_each(|line| sender.send(line)));
        Ok(Self { cues, program: Some(Program { input, output, _group: group, _scripts: scripts }) })
    }

    pub fn reply(&mut self, stage: &Stage, session: &str, request: &Request, exchange: &Exchange) -> Result<Reply> {
        let chosen =
            self.program.as_mut().map(|program| program.ask(session, request, exchange)).transpose()?.flatten();
        Ok(chosen
            .or_else(|| self.cue(request, exchange))
            .unwrap_or_else(|| responder::reply(stage, exchange.role, request)))
    }

    fn cue(&mut self, request: &Request, exchange: &Exchange) -> Option<Reply> {
        let whole = LazyCell::new(|| loose_text(request.parts()));
        let (cue, played) = self.cues.iter_mut().find(|(cue, played)| {
            cue.times.is_none_or(|times| *played < times)
                && cue.condition.role == exchange.role
                && fits(&cue.condition, request, |wanted| whole.contains(&loose(wanted)))
        })?;
        *played += 1;
        Some(cue.reply.clone())
    }
}

fn loose_text(parts: Vec<Part>) -> String {
    loose(&parts.into_iter().map(|part| part.text + "\n").collect::<String>())
}

fn fits(condition: &Condition, request: &Request, holds: impl Fn(&String) -> bool) -> bool {
    let is_message = |wanted: &String| {
        let mut said = request.latest_parts();
        said.retain(|part| matches!(part.kind, Kind::User | Kind::Command));
        request.last_calls().next().is_none() && loose_text(said).contains(&loose(wanted))
    };
    condition.message.as_ref().is_none_or(is_message)
        && condition.result_of.as_ref().is_none_or(|tool| request.last_calls().any(|call| call["name"] == *tool))
        && condition.holds.iter().all(&holds)
        && !condition.lacks.iter().any(&holds)
}

/// The client really runs what a reply calls: its paths are made absolute, and none may leave the stage.
pub(super) fn confined(mut reply: Reply, stage: &Stage) -> Reply {
    let inputs = reply.calls.iter_mut().filter(|call| !call.tool.starts_with("mcp__")).flat_map(|call| &mut call.input);
    for (_, value) in inputs.filter(|(name, _)| PATH_INPUTS.contains(&name.as_str())) {
        let Some(typed) = value.as_str() else { continue };
        let path = stage.resolve(typed);
        if !stage.reaches(&path) {
            return Reply::saying(format!("«{typed}» queda fuera de la carpeta de prácticas."));
        }
        *value = json!(path);
    }
    reply
}

impl Program {
    fn ask(&mut self, session: &str, request: &Request, exchange: &Exchange) -> Result<Option<Reply>> {
        let question = json!({"session": session, "role": exchange.role, "agent": exchange.agent, "batch": exchange.batch, "body": request.0});
        let broken = |why: &str| {
            Problem::new(format!("El guion de la práctica ha fallado: {why}"))
                .cure("No es por tu trabajo: avisa a quien mantiene el curso.")
        };
        // If it has already left, it wrote why.
        let _ = self.input.write_all(format!("{question}\n").as_bytes());
        let line = self.output.recv_timeout(PATIENCE).ok().and_then(|line| line.ok());
        let answer: Answer = serde_json::from_str(&line.ok_or_else(|| broken("no contesta."))?)
            .map_err(|error| broken(&error.to_string()))?;
        answer.averia.map_or(Ok(answer.respuesta), |why| Err(broken(&why)))
    }
}
