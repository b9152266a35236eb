//! The terminal: what is printed, what is read, and the full-screen views.

pub mod advice;
pub mod block;
pub mod context;
pub mod desk;
pub mod guide;
pub mod marks;
mod output;
mod paint;
pub mod picture;
pub mod plan;
pub mod quiz;
pub mod reader;
pub mod screen;
pub mod trace;
pub mod view;
mod working;

use std::io::{self, BufRead, BufWriter, IsTerminal, Write};

use serde::Serialize;

use self::advice::for_this_course;
use self::output::Output;
use self::paint::Paint;
use crate::render::{self, Layout, Line, Style, WideCode};
use crate::source::{Problem, Result};

/// The longest line that a prompt takes, in bytes.
const MAX_TYPED: u64 = 1 << 20;
const DEFAULT_WIDTH: usize = 80;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum ColorChoice {
    #[value(name = "siempre")]
    Always,
    #[value(name = "nunca")]
    Never,
    #[default]
    #[value(name = "auto")]
    Auto,
}

/// How the student left a part of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Finished,
    Skipped,
    Quit,
}

/// Standard input and output, and what they are capable of.
pub struct Ui {
    out: BufWriter<Output>,
    paint: Paint,
    full_screen: bool,
    /// A line may be written over, where there is a terminal.
    redraws: bool,
    /// Standard output, if it is a terminal, whose width may change at any time.
    terminal: Option<console::Term>,
    /// For when there is no terminal to ask.
    width: usize,
    /// The width is the user's choice, and prose fills it.
    fixed_width: bool,
}

impl Ui {
    /// `simple` asks for line-by-line output even on a terminal.
    pub fn new(choice: ColorChoice, simple: bool) -> Self {
        let terminal = io::stdout().is_terminal();
        let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let capable = terminal && !dumb;
        // On Windows, asking also turns escape sequences on.
        let supported = capable && console::Term::stdout().features().colors_supported();
        let color = match choice {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => supported,
        };
        let columns = std::env::var("COLUMNS").ok().and_then(|text| text.parse::<u16>().ok()).map(usize::from);
        Self {
            out: BufWriter::with_capacity(1 << 16, Output::default()),
            paint: Paint {
                color,
                links: color && capable && supports_hyperlinks::supports_hyperlinks(),
                emphasis: color,
            },
            full_screen: capable && !simple && io::stdin().is_terminal(),
            redraws: !dumb && !simple,
            terminal: terminal.then(console::Term::stdout),
            width: columns.filter(|&columns| columns > 0).unwrap_or(DEFAULT_WIDTH),
            fixed_width: false,
        }
    }

    pub fn width(&self) -> usize {
        let measured = self.terminal.as_ref().filter(|_| !self.fixed_width).and_then(console::Term::size_checked);
        measured.map_or(self.width, |(_, columns)| columns.into())
    }

    /// For a command whose exit code is a verdict: it goes on to give it when a pipe's reader leaves.
    pub fn outlive_reader(&mut self) {
        self.out.get_mut().outlives_reader = true;
    }

    pub fn fix_width(&mut self, width: usize) {
        (self.width, self.fixed_width) = (width, true);
    }

    fn layout(&self) -> Layout {
        Layout {
            measure: if self.fixed_width { self.width } else { render::MEASURE },
            wide_code: WideCode::Unbroken,
            highlight: self.paint.color,
            clickable: self.paint.links,
            ..Layout::new(self.width())
        }
    }

    /// Whether views may take the whole screen and read single keys.
    pub fn full_screen(&self) -> bool {
        self.full_screen
    }

    /// Whether someone sees what is printed and types what is read.
    pub fn is_attended(&self) -> bool {
        self.terminal.is_some() && io::stdin().is_terminal()
    }

    pub fn line(&mut self, line: &Line) -> Result<()> {
        self.paint.line(&mut self.out, line).and_then(|()| self.out.write_all(b"\n")).map_err(output_failure)
    }

    pub fn lines(&mut self, lines: &[Line]) -> Result<()> {
        lines.iter().try_for_each(|line| self.line(line))
    }

    /// A message in Markdown.
    pub fn markdown(&mut self, text: &str) -> Result<()> {
        self.document(&for_this_course(text))
    }

    /// Markdown, word for word.
    fn document(&mut self, text: &str) -> Result<()> {
        let mut outcome = Ok(());
        render::document(text, self.layout(), &mut |line, _| {
            if outcome.is_ok() {
                outcome = self.line(line);
            }
        });
        outcome
    }

    /// Plain text, wrapped.
    pub fn say(&mut self, text: &str) -> Result<()> {
        for_this_course(text)
            .split('\n')
            .try_for_each(|line| self.lines(&render::wrap(&Line::plain(line), self.width().min(render::MEASURE))))
    }

    pub fn blank(&mut self) -> Result<()> {
        self.line(&Line::new())
    }

    /// Text meant for a program or a file, byte for byte.
    pub fn raw(&mut self, bytes: &[u8]) -> Result<()> {
        self.out.write_all(bytes).map_err(output_failure)
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<()> {
        serde_json::to_writer(&mut self.out, value).map_err(|error| output_failure(error.into()))?;
        self.raw(b"\n")
    }

    /// Shows `prompt` and reads a line, trimmed. `None` is the end of input.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        self.paint.line(&mut self.out, &Line::styled(prompt, Style::BOLD)).map_err(output_failure)?;
        self.flush()?;
        let mut typed = Vec::new();
        let mut input = io::Read::take(io::stdin().lock(), MAX_TYPED + 1);
        let read = input.read_until(b'\n', &mut typed).map_err(|error| Problem::io("leer la entrada", &error))?;
        if input.limit() == 0 && !typed.ends_with(b"\n") {
            let limit = format!("Una línea de la entrada ocupa más de {} MiB, que es el límite.", MAX_TYPED >> 20);
            return Err(Problem::new(limit).cure("Escribe una respuesta en cada línea."));
        }
        let typed =
            String::from_utf8_lossy(&typed).trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').to_owned();
        // A terminal echoes the line and its end; a pipe does not.
        if read == 0 || !io::stdin().is_terminal() {
            self.line(&Line::plain(&typed))?;
        }
        Ok((read > 0).then_some(typed))
    }

    pub fn flush(&mut self) -> Result<()> {
        self.out.flush().map_err(output_failure)
    }

    /// Lines on standard error, for when standard output belongs to a program or to JSON.
    pub fn aside(&mut self, lines: &[Line]) {
        let paint = if io::stderr().is_terminal() { self.paint } else { Paint::default() };
        let mut text = Vec::new();
        // There is nowhere left to report a failure to report.
        let _ = self.out.flush();
        for line in lines {
            let _ = paint.line(&mut text, line);
            text.push(b'\n');
        }
        let _ = io::stderr().write_all(&text);
    }

    /// One line on standard error, after whatever was already printed.
    pub fn complain(&mut self, label: &str, problem: &Problem) {
        let line = Line::styled(format!("{label}: "), Style::BAD.bold())
            .with(for_this_course(&problem.to_string()), Style::PLAIN);
        self.aside(&[line]);
    }
}

fn output_failure(error: io::Error) -> Problem {
    Problem::io("escribir la salida", &error)
}
