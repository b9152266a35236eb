//! A progress bar for work that turns out to take more than a second.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::Ui;
use super::paint::Paint;
use crate::render::{self, Line, Style};

const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);
const BAR: usize = 30;

impl Ui {
    /// Runs `work`, which reports the share that it has done, from 0 to 1. The bar goes to standard error, if that is
    /// a terminal, and is wiped at the end.
    pub fn working<T>(&self, label: &str, work: impl FnOnce(&dyn Fn(f64)) -> T) -> T {
        if !self.redraws || !io::stderr().is_terminal() {
            return work(&|_| {});
        }
        let (paint, width) = (self.paint, self.width().saturating_sub(1));
        let done = &AtomicU64::new(0);
        let (running, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || {
                let mut drawn = 0;
                while ended.recv_timeout(if drawn == 0 { PATIENCE } else { REDRAW }) == Err(RecvTimeoutError::Timeout) {
                    let share = f64::from_bits(done.load(Ordering::Relaxed)).clamp(0.0, 1.0);
                    let mut line = Line::plain(format!("{label} "));
                    line.append(&render::bar(share, BAR, Style::ACCENT));
                    let line = line.with(format!(" {:3.0} %", share * 100.0), Style::PLAIN).truncated(width);
                    draw(paint, &line);
                    drawn = line.width().max(1);
                }
                if drawn > 0 {
                    draw(paint, &Line::plain(" ".repeat(drawn)));
                }
            });
            let outcome = work(&|share| done.store(share.to_bits(), Ordering::Relaxed));
            drop(running);
            outcome
        })
    }
}

/// Leaves the cursor where the line starts. A bar that cannot be drawn is no reason to stop the work.
fn draw(paint: Paint, line: &Line) {
    let mut bytes = Vec::new();
    let _ = paint.line(&mut bytes, line);
    bytes.push(b'\r');
    let _ = io::stderr().write_all(&bytes);
}
