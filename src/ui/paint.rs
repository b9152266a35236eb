//! Styled lines as bytes for a terminal.

use std::io::{self, Write};

use crate::render::{CODE, Color, Line, Style};

/// What the output can show. The default is bare text.
#[derive(Clone, Copy, Default)]
pub(super) struct Paint {
    pub color: bool,
    /// Bold, reverse and the like, which a full screen needs even without colour.
    pub emphasis: bool,
    pub links: bool,
}

impl Paint {
    pub fn line(self, out: &mut impl Write, line: &Line) -> io::Result<()> {
        if !self.emphasis {
            return out.write_all(line.text().as_bytes());
        }
        for (text, style, link) in line.linked_spans() {
            // Without colour, a command in a sentence must still show where it ends.
            let bold = style.bold || (!self.color && style.color == Some(CODE));
            let style = Style { color: style.color.filter(|_| self.color), bold, ..style };
            match link.filter(|_| self.links) {
                Some(address) => {
                    out.write_all(b"\x1b]8;;")?;
                    // Anything but printable ASCII could end the sequence early.
                    for byte in address.bytes() {
                        if byte.is_ascii_graphic() { out.write_all(&[byte])? } else { write!(out, "%{byte:02X}")? }
                    }
                    out.write_all(b"\x1b\\")?;
                    span(out, text, style)?;
                    out.write_all(b"\x1b]8;;\x1b\\")?;
                }
                None => span(out, text, style)?,
            }
        }
        Ok(())
    }
}

fn span(out: &mut impl Write, text: &str, style: Style) -> io::Result<()> {
    if style == Style::PLAIN {
        return out.write_all(text.as_bytes());
    }
    let color = style.color.map(|color| match color {
        Color::Red => "31",
        Color::Green => "32",
        Color::Yellow => "33",
        Color::Blue => "34",
        Color::Magenta => "35",
        Color::Cyan => "36",
    });
    let Style { bold, dim, italic, underline, reverse, strike, .. } = style;
    let attributes = [(bold, "1"), (dim, "2"), (italic, "3"), (underline, "4"), (reverse, "7"), (strike, "9")];
    let mut before = "\x1b[";
    for code in attributes.into_iter().filter_map(|(set, code)| set.then_some(code)).chain(color) {
        out.write_all(std::mem::replace(&mut before, ";").as_bytes())?;
        out.write_all(code.as_bytes())?;
    }
    ["m", text, "\x1b[0m"].iter().try_for_each(|piece| out.write_all(piece.as_bytes()))
}
