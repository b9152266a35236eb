//! A paragraph of text with emphasis, written as Markdown that reads as that text and no other.

use pulldown_cmark::{Event, Tag, TagEnd};

use crate::source::markdown::{self, code_span};

const NO_BREAK_SPACE: char = '\u{a0}';

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Look {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
}

struct Piece {
    text: String,
    look: Look,
    /// Already Markdown, such as a link's brackets.
    is_markup: bool,
}

#[derive(Default)]
pub(super) struct Prose {
    lines: Vec<Vec<Piece>>,
    line: Vec<Piece>,
    /// Blanks that are written only if something follows them on the line.
    gap: String,
}

impl Prose {
    /// Plain text, with its line breaks and indentation.
    pub fn of_plain(text: &str) -> String {
        let mut prose = Self::default();
        for line in text.lines() {
            prose.text(&line.replace('\t', "    ").replace(' ', "\u{a0}"), Look::default());
            prose.line_break();
        }
        prose.take("\\\n").join("\n\n")
    }

    /// As in HTML, a run of blanks is one space and only no-break spaces add up.
    pub fn text(&mut self, text: &str, look: Look) {
        for c in text.chars() {
            if c == NO_BREAK_SPACE {
                self.gap.push(c);
            } else if !c.is_whitespace() && !c.is_control() {
                self.close_gap(look);
                self.push(c.encode_utf8(&mut [0; 4]), look);
            } else if !self.gap.ends_with(' ') {
                self.gap.push(' ');
            }
        }
    }

    pub fn opening_markup(&mut self, markup: &str) {
        self.close_gap(Look::default());
        self.closing_markup(markup);
    }

    pub fn closing_markup(&mut self, markup: &str) {
        self.line.push(Piece { text: markup.to_owned(), look: Look::default(), is_markup: true });
    }

    pub fn line_break(&mut self) {
        self.gap.clear();
        self.lines.push(std::mem::take(&mut self.line));
    }

    /// The paragraphs so far, which empty lines separate.
    pub fn take(&mut self, line_break: &str) -> Vec<String> {
        self.line_break();
        let lines = std::mem::take(&mut self.lines);
        let paragraph = |lines: &[Vec<Piece>]| match lines {
            [line] if is_harmless(line) => escape_start(line[0].text.clone()),
            _ => lines.iter().map(|line| escape_start(written(line))).collect::<Vec<_>>().join(line_break),
        };
        lines.split(Vec::is_empty).filter(|lines| !lines.is_empty()).map(paragraph).collect()
    }

    /// A gap has the emphasis that both its sides have. At the start of a line, it is indentation.
    fn close_gap(&mut self, next: Look) {
        if self.gap.is_empty() {
            return;
        }
        let gap = std::mem::take(&mut self.gap);
        match self.line.last().map(|piece| piece.look) {
            Some(Look { bold, italic, code }) => {
                let look = Look { bold: bold && next.bold, italic: italic && next.italic, code: code && next.code };
                self.push(&gap.replace(NO_BREAK_SPACE, " "), look);
            }
            None if gap == " " => {}
            None => self.push(&gap.trim_start_matches(' ').replace(' ', "\u{a0}"), Look::default()),
        }
    }

    fn push(&mut self, text: &str, look: Look) {
        match self.line.last_mut() {
            Some(last) if last.look == look && !last.is_markup => last.text.push_str(text),
            _ => self.line.push(Piece { text: text.to_owned(), look, is_markup: false }),
        }
    }
}

/// Whether a line that is a whole paragraph needs no backslashes, which would only bother whoever edits it.
fn is_harmless(line: &[Piece]) -> bool {
    let [Piece { text, look, is_markup: false }] = line else { return false };
    let mut read = String::new();
    let mut is_text = |event| match event {
        Event::Text(text) => {
            read.push_str(&text);
            true
        }
        other => matches!(other, Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph)),
    };
    *look == Look::default()
        && (!text.contains(is_special) || markdown::parser(text).all(&mut is_text) && read == *text)
}

fn written(line: &[Piece]) -> String {
    let emphasis = |piece: &Piece| (piece.look.bold, piece.look.italic);
    let runs: Vec<&[Piece]> = line.chunk_by(|a, b| emphasis(a) == emphasis(b)).collect();
    let mut out = String::new();
    for (index, run) in runs.iter().enumerate() {
        // Asterisks are emphasis only at the edge of a word. Elsewhere it takes tags.
        let is_edge = |piece: Option<&Piece>, side: fn(&str) -> Option<char>| {
            piece.is_none_or(|piece| {
                piece.look == Look::default()
                    && side(&piece.text).is_some_and(|c| c.is_whitespace() || ".,;:()[]\"¿?¡!«»".contains(c))
            })
        };
        let stands_alone = is_edge(runs[..index].last().and_then(|run| run.last()), |text| text.chars().next_back())
            && is_edge(runs.get(index + 1).and_then(|run| run.first()), |text| text.chars().next());
        let (open, close) = match (emphasis(&run[0]), stands_alone) {
            ((false, false), _) => ("", ""),
            ((true, false), true) => ("**", "**"),
            ((false, true), true) => ("*", "*"),
            ((true, true), true) => ("***", "***"),
            ((true, false), false) => ("<b>", "</b>"),
            ((false, true), false) => ("<i>", "</i>"),
            ((true, true), false) => ("<b><i>", "</i></b>"),
        };
        out += open;
        for piece in *run {
            if piece.is_markup {
                if piece.text == "[" && out.ends_with('!') {
                    out.insert(out.len() - 1, '\\');
                }
                out += &piece.text;
            } else {
                out += &if piece.look.code { code_span(&piece.text) } else { escaped(&piece.text) };
            }
        }
        out += close;
    }
    out
}

fn is_special(c: char) -> bool {
    matches!(c, '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '&' | '~')
}

fn escaped(text: &str) -> String {
    text.chars().flat_map(|c| is_special(c).then_some('\\').into_iter().chain([c])).collect()
}

/// A line must not start a heading, a quote, a list or a table's rule.
fn escape_start(mut line: String) -> String {
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let rest = &line[digits..];
    let opens_block = if digits > 0 {
        rest.strip_prefix(['.', ')']).is_some_and(|after| after.is_empty() || after.starts_with(' '))
    } else {
        let after_signs = rest.trim_start_matches(['#', '+', '-', '=', ':', '|']);
        rest.starts_with('>') || after_signs.len() < rest.len() && after_signs.chars().next().is_none_or(|c| c == ' ')
    };
    if opens_block {
        line.insert(digits, '\\');
    }
    line
}
