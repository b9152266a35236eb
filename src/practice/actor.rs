//! Does to a practice folder what a student would, through `camino` itself wherever a program runs.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::{Value, json};

use super::Folder;
use crate::course::exercise::{Action, PROJECT, TemplateFile, check_practice_path};
use crate::course::{Course, Exercise};
use crate::lab::{Kit, Session, launch};
use crate::process::{self, Ending, Group, Limits};
use crate::source::{IoContext, Problem, Result, file};

const LIMITS: Limits = Limits { time: Duration::from_secs(180), output: 8 << 20 };

/// An open session of the real client, which ends when this is dropped.
pub trait Conversation {
    /// Returns once the line has been dealt with.
    fn say(&mut self, line: &str) -> Result<()>;
}

/// Opens a conversation from `camino laboratorio -- claude …`.
pub type Opener<'a> = &'a (dyn Fn(Command) -> Result<Box<dyn Conversation>> + Sync);

/// What attempts run on.
#[derive(Clone, Copy)]
pub struct Rig<'a> {
    pub course: &'a Course,
    pub course_key: Option<&'a str>,
    pub kit: &'a Kit,
    /// Absent when lines are typed in the built-in session.
    pub client: Option<Opener<'a>>,
}

pub(super) struct Actor<'a> {
    rig: Rig<'a>,
    exercise: &'a Exercise,
    folder: &'a Folder,
    /// A progress store of its own.
    store: PathBuf,
    session: Option<Session>,
    conversation: Option<Box<dyn Conversation>>,
    /// Its editor saves with CRLF and a BOM.
    pub on_windows: bool,
}

impl<'a> Actor<'a> {
    pub fn new(rig: Rig<'a>, exercise: &'a Exercise, folder: &'a Folder, store: PathBuf) -> Self {
        Self { rig, exercise, folder, store, session: None, conversation: None, on_windows: false }
    }

    pub fn act(&mut self, action: &Action) -> Result<()> {
        let folder = self.folder;
        let locate = |path: &str| check_practice_path(path).map(|()| folder.root().join(path));
        let save = |path: &str, bytes: &[u8]| {
            let bytes = if self.on_windows { as_on_windows(path, bytes) } else { bytes.to_vec() };
            folder.write(&TemplateFile { path: path.to_owned(), bytes })
        };
        match action {
            Action::Copy(name) => {
                let files = self.exercise.files(self.rig.course.files(), name)?;
                if files.is_empty() {
                    return Err(Problem::new(format!("La práctica no tiene ficheros en «{name}»."))
                        .cure("Revisa el nombre tras «copia»."));
                }
                files.iter().try_for_each(|file| save(&file.path, &file.bytes))
            }
            Action::Append { path, text } => {
                file::append_line(&locate(path)?, text)?;
                if self.on_windows { save(path, &file::read_bytes(&locate(path)?)?) } else { Ok(()) }
            }
            Action::Replace { path, old, new } => {
                let text = file::read_text(&locate(path)?, file::UTF_8)?.replace("\r\n", "\n");
                if !text.contains(old) {
                    return Err(Problem::new(format!("{path} no contiene «{old}».")).cure("Revisa el texto tras «de»."));
                }
                save(path, text.replacen(old, new, 1).as_bytes())
            }
            Action::MakeFolder(path) => fs::create_dir_all(locate(path)?).trying("crear la carpeta", path),
            Action::Remove(path) => fs::remove_file(locate(path)?).trying("borrar", path),
            Action::Open(path) if self.rig.client.is_some() => self.open_client(&locate(path)?, &[]),
            Action::Open(path) => {
                Session::open(&folder.stage().at(&locate(path)?)).map(|session| self.session = Some(session))
            }
            Action::OpenClient(args) => self.open_client(&folder.project(), args),
            Action::Type(line) => match (&mut self.conversation, &mut self.session) {
                (Some(conversation), _) => conversation.say(line),
                (_, Some(session)) => session.enter(&folder.stage(), line).map(drop),
                _ => self.act(&Action::Open(PROJECT.to_owned())).and_then(|()| self.act(action)),
            },
            Action::Run(line) => self.run(line),
            Action::Confirm(step) => folder.confirm(self.exercise, *step),
        }
    }

    fn open_client(&mut self, folder: &Path, args: &[String]) -> Result<()> {
        let open = self.rig.client.ok_or_else(|| {
            Problem::new("«cliente» abre el Claude Code real.").cure("Añade «necesita: [cliente]» a la práctica.")
        })?;
        self.conversation = None;
        let mut command = self.camino()?;
        command.args(["laboratorio", "--", launch::CLIENT]).args(args).current_dir(folder);
        open(command).map(|conversation| self.conversation = Some(conversation))
    }

    /// What it prints and its exit status are for the checks to judge.
    fn run(&mut self, line: &str) -> Result<()> {
        self.conversation = None;
        let words = shlex::split(line).filter(|words| !words.is_empty());
        let words =
            words.ok_or_else(|| Problem::new(format!("«{line}» no es una orden.")).cure("Revisa sus comillas."))?;
        let is_ours = words[0] == "camino";
        let home = self.folder.stage().place.home;
        let mut command = if is_ours { self.camino()? } else { launch::sealed(&words[0], self.rig.kit, &home) };
        command.args(&words[1..]).current_dir(self.folder.project());
        let finished = process::run(command, b"", LIMITS, &mut || false)?;
        let refusal = finished.stderr.lines().next_back().filter(|last| is_ours && last.starts_with("Error: "));
        let refusal = refusal.filter(|_| finished.ending == Ending::Exited(2)).map(String::from);
        refusal
            .or(finished.ending.complaint(LIMITS))
            .map_or(Ok(()), |why| Err(Problem::new(format!("«{line}»: {why}"))))
    }

    /// `camino`, with a store that has scaffolded this folder.
    fn camino(&self) -> Result<Command> {
        let Rig { kit, course, .. } = self.rig;
        let command = || {
            let mut command = launch::sealed(&kit.camino, kit, &self.folder.stage().place.home);
            command.env("CAMINO_DATOS", &self.store).envs(kit.variables(course));
            command.env("CAMINO_CLIENTE", kit.client().as_ref().unwrap_or(&kit.client));
            command.arg("--confiar");
            command
        };
        if !self.store.exists() {
            let mut scaffold = command();
            scaffold.args(["practicar", self.exercise.id(), "--preparar", "--carpeta"]).arg(self.folder.root());
            let finished = process::run(scaffold, b"", LIMITS, &mut || false)?;
            if finished.ending != Ending::Exited(0) {
                return Err(Problem::new(finished.stderr.trim()));
            }
        }
        Ok(command())
    }
}

/// A shell script is left alone, since no shell runs one that is saved so.
fn as_on_windows(path: &str, bytes: &[u8]) -> Vec<u8> {
    let Some(text) = str::from_utf8(bytes).ok().filter(|_| !path.ends_with(".sh")) else { return bytes.to_vec() };
    format!("\u{feff}{}", text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\n', "\r\n")).into_bytes()
}

/// The client without a terminal: it takes and gives lines of JSON.
struct Headless {
    input: Option<ChildStdin>,
    /// A message for each finished turn.
    turns: Receiver<()>,
    group: Group,
}

pub fn headless(mut command: Command) -> Result<Box<dyn Conversation>> {
    command.args(["-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut group = Group::spawn(command)?;
    let (input, output) = group.pipes().expect("both were piped");
    let (sender, turns) = mpsc::channel();
    std::thread::spawn(move || {
        let events = BufReader::new(output).lines().map_while(std::io::Result::ok);
        let mut results =
            events.filter(|line| serde_json::from_str(line).is_ok_and(|event: Value| event["type"] == "result"));
        results.try_for_each(|_| sender.send(()))
    });
    Ok(Box::new(Headless { input: Some(input), turns, group }))
}

impl Conversation for Headless {
    fn say(&mut self, line: &str) -> Result<()> {
        // A subagent in the background ends a turn of its own.
        while self.turns.try_recv().is_ok() {}
        let message = json!({"type": "user", "message": {"role": "user", "content": line}});
        let sent = self.input.as_mut().is_some_and(|input| input.write_all(format!("{message}\n").as_bytes()).is_ok());
        if sent && self.turns.recv_timeout(LIMITS.time).is_ok() {
            return Ok(());
        }
        Err(Problem::new(format!("Claude Code no ha contestado a «{line}».")).cure("Pruébalo con camino laboratorio."))
    }
}

impl Drop for Headless {
    fn drop(&mut self) {
        self.input = None;
        self.group.wait_for(LIMITS.time);
    }
}
