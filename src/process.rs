//! Running a child with a time limit and an output cap, and ending it together with its own children.

#[cfg(unix)]
mod lifeline;
pub mod shell;

use std::io::{self, Read, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::source::{Problem, Result};

const LOOK_EVERY: Duration = Duration::from_millis(20);
#[cfg(unix)]
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// Bytes, for each of the two streams.
    pub output: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With its exit code; 128 plus the signal's number if one killed it.
    Exited(i32),
    TimedOut,
    Flooded,
    Cancelled,
}

#[derive(Debug)]
pub struct Finished {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

impl Ending {
    /// Why it was stopped, if it was.
    pub fn complaint(self, limits: Limits) -> Option<String> {
        match self {
            Self::Exited(_) => None,
            Self::TimedOut => {
                Some(format!("Se ha detenido porque seguía en marcha a los {} segundos.", limits.time.as_secs()))
            }
            Self::Flooded => Some(format!("Se ha detenido porque ha escrito más de {} KiB.", limits.output >> 10)),
            Self::Cancelled => Some("Se ha interrumpido.".to_owned()),
        }
    }
}

/// A child that leads its own group. Dropping it ends the whole group.
pub struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub fn spawn(command: Command) -> Result<Self> {
        let program = command.get_program().to_owned();
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self).map_err(|error| Problem::io("ejecutar", &error).in_file(program))
    }
}

impl Group {
    pub fn pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.0.stdin().take().zip(self.0.stdout().take())
    }

    /// Waits for the child to leave by itself, for at most `time`.
    pub fn wait_for(&mut self, time: Duration) {
        let deadline = Instant::now() + time;
        while matches!(self.0.inner_mut().try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Asked first, so that a child that leads groups of its own can end them.
        #[cfg(unix)]
        if matches!(self.0.inner_mut().try_wait(), Ok(None)) && self.0.signal(signal_hook::consts::SIGTERM).is_ok() {
            self.wait_for(GRACE);
        }
        // It fails when everyone has already left.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

/// What a child reads, and where what it prints is copied as it comes.
pub struct Streams {
    /// Our own standard input, if absent.
    pub input: Option<Box<dyn Read + Send>>,
    pub stdout: Box<dyn Write + Send>,
    pub stderr: Box<dyn Write + Send>,
}

/// Runs `command` on `input` and collects what it prints. `cancelled` is asked while it runs.
pub fn run(command: Command, input: &[u8], limits: Limits, cancelled: &mut dyn FnMut() -> bool) -> Result<Finished> {
    let input = Box::new(io::Cursor::new(input.to_vec()));
    let streams = Streams { input: Some(input), stdout: Box::new(io::sink()), stderr: Box::new(io::sink()) };
    relay(command, streams, limits, cancelled)
}

/// Like [`run`], with the child's streams passed along.
pub fn relay(
    mut command: Command,
    streams: Streams,
    limits: Limits,
    cancelled: &mut dyn FnMut() -> bool,
) -> Result<Finished> {
    command.stdin(if streams.input.is_some() { Stdio::piped() } else { Stdio::inherit() });
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = Group::spawn(command)?;
    if let Some((mut input, mut stdin)) = streams.input.zip(child.0.stdin().take()) {
        // A child is free not to read its input.
        thread::spawn(move || io::copy(&mut input, &mut stdin));
    }
    let flooded = Arc::new(AtomicBool::new(false));
    // Nothing is sent: the channel closes when both streams have, which is nearly always the child's end.
    let (open, closing) = mpsc::channel();
    let stdout = Capture::start(child.0.stdout().take(), streams.stdout, limits.output, &flooded, open.clone());
    let stderr = Capture::start(child.0.stderr().take(), streams.stderr, limits.output, &flooded, open);
    let started = Instant::now();
    #[cfg(unix)]
    let mut lifeline = None;
    let ending = loop {
        // Most children are gone before they could need one.
        #[cfg(unix)]
        if started.elapsed() >= LOOK_EVERY {
            lifeline.get_or_insert_with(|| lifeline::Lifeline::of(child.0.id()));
        }
        let status = child.0.inner_mut().try_wait().map_err(|error| Problem::io("esperar al programa", &error))?;
        match status {
            Some(status) => break Ending::Exited(exit_code(status)),
            None if flooded.load(Ordering::Relaxed) => break Ending::Flooded,
            None if started.elapsed() > limits.time => break Ending::TimedOut,
            None if cancelled() => break Ending::Cancelled,
            None if closing.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) => {}
            None => thread::sleep((started.elapsed() / 1000).min(LOOK_EVERY)),
        }
    };
    drop(child);
    #[cfg(unix)]
    drop(lifeline);
    // A grandchild that left the group can hold the pipes open for ever.
    let _ = closing.recv_timeout(Duration::from_secs(1));
    let (stdout, stderr) = (stdout.text(), stderr.text());
    Ok(Finished { ending: if flooded.load(Ordering::Relaxed) { Ending::Flooded } else { ending }, stdout, stderr })
}

/// Ends a child that shares our terminal, giving it the chance to put the terminal back.
pub fn dismiss(child: std::process::Child) {
    drop(Group(Box::new(child)));
}

pub fn exit_code(status: std::process::ExitStatus) -> i32 {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return 128 + signal;
    }
    status.code().unwrap_or(1)
}

struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
}

impl Capture {
    fn start(
        stream: Option<impl Read + Send + 'static>,
        mut copy: Box<dyn Write + Send>,
        cap: usize,
        flooded: &Arc<AtomicBool>,
        open: Sender<()>,
    ) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let (kept, flooded) = (Arc::clone(&bytes), Arc::clone(flooded));
        thread::spawn(move || -> io::Result<()> {
            let _open = open;
            let (Some(mut stream), mut chunk) = (stream, [0; 1 << 14]) else { return Ok(()) };
            loop {
                let read = stream.read(&mut chunk)?;
                let mut kept = kept.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
                let room = cap - kept.len();
                kept.extend_from_slice(&chunk[..read.min(room)]);
                drop(kept);
                copy.write_all(&chunk[..read.min(room)]).and_then(|()| copy.flush())?;
                if read == 0 || read > room {
                    flooded.fetch_or(read > room, Ordering::Relaxed);
                    return Ok(());
                }
            }
        });
        Self { bytes }
    }

    fn text(self) -> String {
        String::from_utf8_lossy(&self.bytes.lock().unwrap_or_else(|poisoned| poisoned.into_inner())).into_owned()
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn sh(line: &str, time: Duration) -> Finished {
        run(shell::command(line), b"hola", Limits { time, output: 1000 }, &mut || false).unwrap()
    }

    const AMPLE: Duration = Duration::from_secs(60);

    #[test]
    fn output_and_exit_code_come_back() {
        let finished = sh("cat; echo mal >&2; exit 3", AMPLE);
        assert_eq!(
            (finished.ending, finished.stdout.as_str(), finished.stderr.as_str()),
            (Ending::Exited(3), "hola", "mal\n")
        );
    }

    #[test]
    fn a_flood_is_cut() {
        let finished = sh("yes", AMPLE);
        assert_eq!((finished.ending, finished.stdout.len()), (Ending::Flooded, 1000));
    }

    #[test]
    fn an_endless_child_is_stopped_with_its_children() {
        let finished = sh("sleep 600 & echo $!; wait", Duration::from_millis(500));
        assert_eq!(finished.ending, Ending::TimedOut);
        let state = sh(&format!("ps -o stat= -p {}", finished.stdout.trim()), AMPLE).stdout;
        assert!(state.trim().is_empty() || state.starts_with('Z'), "{state}");
    }
}
