//! What the client sends a hook on standard input. Anything else, or nothing, counts as an empty object.

use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde::Deserialize;

/// The client writes at once. Whoever leaves the pipe open and silent is not waited for.
const PATIENCE: Duration = Duration::from_millis(250);
const MAX_BYTES: u64 = 16 << 20;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Input {
    pub session_id: Option<String>,
    pub cwd: Option<PathBuf>,
}

impl Input {
    pub fn read() -> Self {
        if io::stdin().is_terminal() {
            return Self::default();
        }
        let (sender, receiver) = mpsc::channel();
        // It stops at the end of the object, without waiting for the end of the input.
        thread::spawn(move || {
            let mut json = serde_json::Deserializer::from_reader(io::stdin().lock().take(MAX_BYTES));
            sender.send(Self::deserialize(&mut json).unwrap_or_default()).is_ok()
        });
        receiver.recv_timeout(PATIENCE).unwrap_or_default()
    }
}
