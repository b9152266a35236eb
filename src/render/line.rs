use unicode_width::UnicodeWidthStr;

/// Accents from the terminal's own palette, so that they suit its background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Red,
    Green,
    Yellow,
    Blue,
    Magenta,
    Cyan,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub color: Option<Color>,
    pub bold: bool,
    pub dim: bool,
    pub italic: bool,
    pub underline: bool,
    pub reverse: bool,
}

impl Style {
    pub const PLAIN: Self =
        Self { color: None, bold: false, dim: false, italic: false, underline: false, reverse: false };
    pub const BOLD: Self = Self::PLAIN.bold();
    pub const DIM: Self = Self { dim: true, ..Self::PLAIN };
    pub const ACCENT: Self = Self::color(Color::Cyan);
    pub const GOOD: Self = Self::color(Color::Green);
    pub const BAD: Self = Self::color(Color::Red);
    pub const CAUTION: Self = Self::color(Color::Yellow);

    pub const fn color(color: Color) -> Self {
        Self { color: Some(color), ..Self::PLAIN }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

/// One row of styled text. It never holds a control character, whatever is pushed into it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    text: String,
    /// Where each run of text ends, and its style.
    runs: Vec<(usize, Style)>,
}

impl Line {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn plain(text: impl AsRef<str>) -> Self {
        Self::styled(text, Style::PLAIN)
    }

    pub fn styled(text: impl AsRef<str>, style: Style) -> Self {
        Self::new().with(text, style)
    }

    pub fn with(mut self, text: impl AsRef<str>, style: Style) -> Self {
        self.push(text.as_ref(), style);
        self
    }

    pub fn push(&mut self, text: &str, style: Style) {
        self.text.extend(text.chars().map(|c| if c.is_control() { ' ' } else { c }));
        self.runs.push((self.text.len(), style));
    }

    pub fn append(&mut self, other: &Self) {
        other.spans().for_each(|(text, style)| self.push(text, style));
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// In terminal columns.
    pub fn width(&self) -> usize {
        self.text.width()
    }

    pub fn spans(&self) -> impl Iterator<Item = (&str, Style)> {
        let mut start = 0;
        self.runs.iter().map(move |&(end, style)| (&self.text[std::mem::replace(&mut start, end)..end], style))
    }
}
