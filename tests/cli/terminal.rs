//! The binary in a pseudo-terminal, seen as a user sees it.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use crate::student::{Student, says};

const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    written: Vec<u8>,
    settings_before: String,
}

impl Terminal {
    /// At 80 columns by 24 rows.
    pub fn start(student: &Student, args: &[&str]) -> Self {
        Self::of(&student.command(args))
    }

    /// Runs a command with just the variables that it sets.
    pub fn of(given: &std::process::Command) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let settings_before = settings(&*pair.master);
        let mut command = CommandBuilder::new(given.get_program());
        command.args(given.get_args());
        command.cwd(given.get_current_dir().unwrap());
        command.env_clear();
        command.env("TERM", "xterm-256color");
        given.get_envs().for_each(|(name, value)| command.env(name, value.unwrap_or_default()));
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let keyboard = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Self { master: pair.master, keyboard, child, output, parser, written: Vec::new(), settings_before }
    }

    /// Types text: `\r` is Enter, `\x03` Ctrl-C, `\x1b[A` and `\x1b[B` up and down, `\x1b[F` End.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).and_then(|()| self.keyboard.flush()).unwrap();
        self
    }

    /// Waits until the screen says `text`, however it is wrapped.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |screen| says(screen, text))
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(&self.screen()) {
            assert!(self.receive(deadline), "never saw «{what}» on:\n{}", self.screen());
        }
        self
    }

    /// For another program's screen, which gives no sign of being done: waits until it stops changing.
    #[cfg(target_os = "linux")]
    pub fn settle(&mut self) -> &mut Self {
        let (mut shown, mut since) = (self.screen(), Instant::now());
        while self.receive(since + Duration::from_millis(700)) {
            if self.screen() != shown {
                (shown, since) = (self.screen(), Instant::now());
            }
        }
        self
    }

    fn receive(&mut self, deadline: Instant) -> bool {
        let bytes = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        bytes.inspect(|bytes| self.parser.process(bytes)).map(|bytes| self.written.extend(bytes)).is_ok()
    }

    /// The rows, as of the last wait.
    pub fn screen(&self) -> String {
        self.parser.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    /// All the output so far, with its escapes.
    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.written).into_owned()
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
        self
    }

    /// Sends a signal by its name, such as "TERM".
    #[cfg(unix)]
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let order = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &order]).status().unwrap().success());
        self
    }

    /// Ends the program with no chance to clean up.
    pub fn kill(&mut self) {
        #[cfg(unix)]
        self.signal("KILL");
        #[cfg(not(unix))]
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }

    /// Reads the rest of the output and returns the exit code.
    #[track_caller]
    pub fn wait_exit(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.receive(deadline) {}
        assert!(Instant::now() < deadline || self.child.try_wait().unwrap().is_some(), "still on:\n{}", self.screen());
        self.child.wait().unwrap().exit_code()
    }

    /// After `wait_exit`: main screen, cursor visible, and the settings it started with.
    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.parser.screen();
        assert_eq!((screen.alternate_screen(), screen.hide_cursor(), screen.bracketed_paste()), (false, false, false));
        assert_eq!(settings(&*self.master), self.settings_before);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.kill();
        }
    }
}

#[cfg(unix)]
fn settings(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios())
}

#[cfg(not(unix))]
fn settings(_: &dyn MasterPty) -> String {
    String::new()
}
