//! Staying with the laboratory's child until it ends, or has to be ended.

use std::io::{self, IsTerminal, Read};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use signal_hook::{consts, flag};

use crate::lab::launch::Run;
use crate::process::{self, Ending, Finished, Limits, Streams};
use crate::source::{IoContext, Problem, Result};
use crate::ui::guide::Guide;
use crate::ui::screen::terminal_size;
use crate::ui::trace;

const MAX_OUTPUT: usize = 8 << 20;
const WATCH_EVERY: Duration = Duration::from_millis(250);

#[cfg(unix)]
const ENDING_SIGNALS: &[i32] = &[consts::SIGTERM, consts::SIGHUP];
#[cfg(not(unix))]
const ENDING_SIGNALS: &[i32] = &[consts::SIGTERM];

fn raised_by(signals: &[i32]) -> Result<Arc<AtomicBool>> {
    let raised = Arc::new(AtomicBool::new(false));
    for &signal in signals {
        flag::register(signal, Arc::clone(&raised)).map_err(|error| Problem::io("atender Ctrl-C", &error))?;
    }
    Ok(raised)
}

fn limits(seconds: u64) -> Limits {
    Limits { time: Duration::from_secs(seconds), output: MAX_OUTPUT }
}

pub fn complaint(ending: Ending, seconds: u64) -> Option<Problem> {
    let problem = Problem::new(ending.complaint(limits(seconds)).filter(|_| ending != Ending::Cancelled)?);
    Some(if ending == Ending::TimedOut { problem.cure("Si necesita más, usa --limite.") } else { problem })
}

/// A program in a group of its own, which cannot read the terminal: what is typed is passed to it.
pub fn program(run: &Run, command: Command, is_client: bool, seconds: u64) -> Result<Finished> {
    let stop = raised_by(&[ENDING_SIGNALS, &[consts::SIGINT]].concat())?;
    let input: Option<Box<dyn Read + Send>> = match io::stdin().is_terminal() {
        false => None,
        // It would wait for a prompt from a pipe.
        true if is_client => Some(Box::new(io::empty())),
        true => Some(Box::new(io::stdin())),
    };
    let streams = Streams { input, stdout: Box::new(io::stdout()), stderr: Box::new(io::stderr()) };
    process::relay(command, streams, limits(seconds), &mut || stop.load(Ordering::Relaxed) || run.halt().is_some())
}

/// The client on the terminal, with the exercise's current step under its prompt.
pub fn client(run: &Run, mut command: Command, guide: &mut Guide) -> Result<Finished> {
    // Ctrl-C is the client's to interpret.
    let (stop, _) = (raised_by(ENDING_SIGNALS)?, raised_by(&[consts::SIGINT])?);
    let show = |guide: &Guide| std::fs::write(run.status_file(), trace::status(guide, &run.id, run.halt()));
    show(guide).trying("escribir", run.status_file())?;
    let mut child = command.spawn().trying("ejecutar", command.get_program())?;
    let (mut activity, mut looked) = (None, Instant::now());
    let ending = loop {
        if let Some(status) = child.try_wait().trying("esperar a", command.get_program())? {
            break Ending::Exited(process::exit_code(status));
        }
        if stop.load(Ordering::Relaxed) {
            process::dismiss(child);
            break Ending::Cancelled;
        }
        if looked.elapsed() > WATCH_EVERY {
            let now = Some((guide.folder.activity(), run.halt(), terminal_size()));
            // The terminal is the client's: a check that cannot be made is reported by the next command.
            if activity != now && guide.check().is_ok() && show(guide).is_ok() {
                activity = now;
            }
            looked = Instant::now();
        }
        std::thread::sleep(Duration::from_millis(20));
    };
    guide.check()?;
    Ok(Finished { ending, stdout: String::new(), stderr: String::new() })
}
