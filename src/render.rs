//! Markdown to styled lines of a given width. It does no I/O and does not know whether a terminal exists.

mod line;
mod text;

pub use line::{Color, Line, Style};
pub use text::{bar, hang, verbatim, wrap};

/// A document or a fragment, with no blank line before or after it.
pub fn markdown(text: &str, width: usize) -> Vec<Line> {
    use pulldown_cmark::{Event, TagEnd};
    let (mut lines, mut line) = (Vec::new(), Line::new());
    for event in crate::source::markdown::parser(text) {
        match event {
            Event::Text(text) | Event::Code(text) => line.push(&text, Style::PLAIN),
            Event::SoftBreak | Event::HardBreak => line.pad(1),
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::CodeBlock) => {
                lines.extend(wrap(&std::mem::take(&mut line), width));
            }
            _ => {}
        }
    }
    lines
}
