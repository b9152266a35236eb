//! Standard output, which may go on when its reader has left.

use std::io::{self, ErrorKind, Write};

#[derive(Default)]
pub(super) struct Output {
    pub outlives_reader: bool,
}

impl Output {
    fn forgiving<T>(&self, outcome: io::Result<T>, as_if_read: T) -> io::Result<T> {
        match outcome {
            Err(error) if self.outlives_reader && error.kind() == ErrorKind::BrokenPipe => Ok(as_if_read),
            outcome => outcome,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.forgiving(io::stdout().write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.forgiving(io::stdout().flush(), ())
    }
}
