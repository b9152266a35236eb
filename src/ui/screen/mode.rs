//! Taking the terminal and giving it back, however the program ends.

use std::io::{self, IsTerminal};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{panic, process, thread};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const KEYBOARD_SIGNALS: &[i32] = &[consts::SIGINT, consts::SIGQUIT];
#[cfg(unix)]
const OTHER_SIGNALS: &[i32] = &[consts::SIGTERM, consts::SIGHUP];
#[cfg(not(unix))]
const KEYBOARD_SIGNALS: &[i32] = &[consts::SIGINT];
#[cfg(not(unix))]
const OTHER_SIGNALS: &[i32] = &[consts::SIGTERM];

const WATCH_INTERVAL: Duration = Duration::from_millis(50);

/// Signal handlers cannot be removed, so they are installed once and steered by these flags.
#[derive(Default)]
struct Flags {
    /// The terminal is as we found it.
    released: Arc<AtomicBool>,
    /// Released, and no child is using it either.
    idle: Arc<AtomicBool>,
    /// The last signal that was held back, or 0.
    signal: Arc<AtomicUsize>,
}

static FLAGS: OnceLock<Flags> = OnceLock::new();

pub(super) fn take() -> io::Result<()> {
    let mut first = false;
    let flags = FLAGS.get_or_init(|| {
        first = true;
        Flags::default()
    });
    flags.signal.store(0, SeqCst);
    flags.idle.store(false, SeqCst);
    flags.released.store(false, SeqCst);
    if first {
        guard(flags)?;
    }
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
    // The old Windows console has no such mode, and works without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Gives the terminal to a child, which then owns Ctrl-C.
pub(super) fn lend() {
    if FLAGS.get().is_some_and(|flags| !flags.released.load(SeqCst)) {
        // If these fail, the terminal is gone.
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
    FLAGS.get().inspect(|flags| flags.released.store(true, SeqCst));
}

pub(super) fn release() {
    lend();
    FLAGS.get().inspect(|flags| flags.idle.store(true, SeqCst));
}

fn guard(flags: &'static Flags) -> io::Result<()> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        release();
        report(panic);
    }));
    for (signals, harmless) in [(KEYBOARD_SIGNALS, &flags.idle), (OTHER_SIGNALS, &flags.released)] {
        for &signal in signals {
            flag::register_conditional_default(signal, Arc::clone(harmless))?;
            flag::register_usize(signal, Arc::clone(&flags.signal), signal as usize)?;
        }
    }
    thread::Builder::new().spawn(|| watch(flags)).map(drop)
}

/// A thread of its own, because crossterm's read loops for ever on a terminal that has gone away.
fn watch(flags: &Flags) {
    loop {
        thread::sleep(WATCH_INTERVAL);
        if flags.released.load(SeqCst) {
            continue;
        }
        let signal = flags.signal.load(SeqCst);
        if signal != 0 || !io::stdin().is_terminal() {
            let _no_more_drawing = io::stdout().lock();
            release();
            let _ = low_level::emulate_default_handler(signal as i32);
            process::exit(2);
        }
    }
}
