//! Ending a group of children if we die first, by any signal: in a group of their own, ours do not reach them.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// A shell that waits for a pipe of ours to close.
pub(super) struct Lifeline(Child);

impl Lifeline {
    pub fn of(group: u32) -> Option<Self> {
        let mut command = Command::new("/bin/sh");
        command.arg("-c").arg(format!("read _; kill -s TERM -- -{group} && sleep 1; kill -s KILL -- -{group}"));
        command.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        command.spawn().ok().map(Self)
    }
}

impl Drop for Lifeline {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
