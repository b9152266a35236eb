//! The whole terminal: rows drawn in place, and single keys.

mod mode;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{cursor, queue};

use super::paint::Paint;
use super::{Ui, output_failure};
use crate::render::Line;
use crate::source::{Problem, Result};

const DEFAULT_SIZE: (usize, usize) = (super::DEFAULT_WIDTH, 24);

/// Columns and rows, wherever standard output goes.
pub fn terminal_size() -> (usize, usize) {
    let size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    size.map_or(DEFAULT_SIZE, |(columns, rows)| (columns.into(), rows.into()))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyEvent),
    Paste(String),
    Resize,
    /// The time to wait ran out.
    Tick,
    /// Ctrl-C.
    Interrupt,
}

/// The terminal is restored when this is dropped, on a panic and on a signal that ends the program.
pub struct Screen {
    paint: Paint,
    size: (usize, usize),
    /// What each row shows; empty when that is unknown.
    shown: Vec<Line>,
    cursor: Option<(usize, usize)>,
}

impl Screen {
    pub fn open(ui: &mut Ui) -> Result<Self> {
        ui.flush()?;
        let paint = Paint { emphasis: true, ..ui.paint };
        let mut screen = Self { paint, size: DEFAULT_SIZE, shown: Vec::new(), cursor: None };
        screen.take()?;
        Ok(screen)
    }

    fn take(&mut self) -> Result<()> {
        mode::take().map_err(terminal_failure)?;
        // The library starts listening for resizes when it is first asked for input.
        event::poll(Duration::ZERO).map_err(terminal_failure)?;
        self.measure();
        Ok(())
    }

    fn measure(&mut self) {
        self.size = terminal_size();
        self.shown.clear();
    }

    /// Columns and rows.
    pub fn size(&self) -> (usize, usize) {
        self.size
    }

    /// Shows `rows` from the top, and the cursor at a column and row. What does not fit is cut.
    pub fn draw(&mut self, rows: &[Line], cursor: Option<(usize, usize)>) -> Result<()> {
        let (width, height) = self.size;
        let rows: Vec<Line> =
            (0..height).map(|row| rows.get(row).map(|line| line.truncated(width)).unwrap_or_default()).collect();
        if rows != self.shown || cursor != self.cursor {
            let mut out = io::stdout();
            self.frame(&rows, cursor)
                .and_then(|frame| out.write_all(&frame))
                .and_then(|()| out.flush())
                .map_err(output_failure)?;
            (self.shown, self.cursor) = (rows, cursor);
        }
        Ok(())
    }

    fn frame(&self, rows: &[Line], cursor: Option<(usize, usize)>) -> io::Result<Vec<u8>> {
        let mut frame = Vec::new();
        queue!(frame, BeginSynchronizedUpdate, cursor::Hide)?;
        for (row, line) in rows.iter().enumerate().filter(|&(row, line)| self.shown.get(row) != Some(line)) {
            queue!(frame, cursor::MoveTo(0, row as u16))?;
            self.paint.line(&mut frame, line)?;
            // On a full row the cursor is still on the last character, which would be erased.
            if line.width() < self.size.0 {
                queue!(frame, Clear(ClearType::UntilNewLine))?;
            }
        }
        if let Some((column, row)) = cursor {
            let (column, row) = (column.min(self.size.0 - 1), row.min(self.size.1 - 1));
            queue!(frame, cursor::MoveTo(column as u16, row as u16), cursor::Show)?;
        }
        queue!(frame, EndSynchronizedUpdate)?;
        Ok(frame)
    }

    /// Waits for the user, for ever or for `timeout`.
    pub fn next(&mut self, timeout: Option<Duration>) -> Result<Input> {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        loop {
            if let Some(deadline) = deadline
                && !event::poll(deadline.saturating_duration_since(Instant::now())).map_err(terminal_failure)?
            {
                return Ok(Input::Tick);
            }
            match event::read().map_err(terminal_failure)? {
                Event::Key(key) if key.kind != KeyEventKind::Release => match (key.code, key.modifiers) {
                    (KeyCode::Char('c'), KeyModifiers::CONTROL) => return Ok(Input::Interrupt),
                    // An Enter typed before the screen opened has already been turned into a line feed.
                    (KeyCode::Char('j'), KeyModifiers::CONTROL) => return Ok(Input::Key(KeyCode::Enter.into())),
                    _ => return Ok(Input::Key(key)),
                },
                Event::Paste(text) => return Ok(Input::Paste(text)),
                Event::Resize(..) => {
                    self.measure();
                    return Ok(Input::Resize);
                }
                _ => {}
            }
        }
    }

    /// Hands the terminal to a child such as an editor. The next `draw` paints everything, at the size it then has.
    pub fn suspend<T>(&mut self, run: impl FnOnce() -> T) -> Result<T> {
        mode::lend();
        let outcome = run();
        self.take()?;
        Ok(outcome)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        mode::release();
    }
}

fn terminal_failure(error: io::Error) -> Problem {
    Problem::io("usar la terminal", &error).cure("Repite la orden con --sencillo.")
}
