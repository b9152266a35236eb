//! GIFT, read as Moodle reads it. Where Moodle would make nonsense of a question, it is read as meant or left out.

mod answers;
mod text;

use self::text::{Gift, signs};
use super::draft::{Draft, Markup, Outcome, other_kind};
use super::{Bank, Labels, Note};
use crate::source::Result;

/// The lines of one question.
#[derive(Default)]
struct Block {
    line: usize,
    text: String,
    labels: Labels,
    /// The last brace was an opening one; none if there is no brace yet.
    is_open: Option<bool>,
    has_gap: bool,
}

pub(super) fn read(text: &str, bank: &mut Bank) -> Result<()> {
    let mut block = Block::default();
    let (mut comments, mut lines) = (Labels::default(), text.lines().zip(1..).peekable());
    while let Some((line, number)) = lines.next() {
        let start = line.trim();
        if start.is_empty() {
            block.has_gap = true;
        } else if let Some(comment) = start.strip_prefix("//") {
            read_comment(comment, &mut comments);
        } else if start.get(..10).is_some_and(|word| word.eq_ignore_ascii_case("$CATEGORY:")) {
            block.has_gap = true;
            bank.note(number, Note::Categories);
        } else {
            if block.ends_before(start, lines.peek().map_or("", |(next, _)| next.trim())) {
                std::mem::take(&mut block).add_to(bank)?;
            }
            if block.text.is_empty() {
                (block.line, block.labels) = (number, std::mem::take(&mut comments));
            }
            block.text.extend([line, "\n"]);
            block.has_gap = false;
            block.is_open = signs(line, b"{}").last().map(|(_, brace)| brace == b'{').or(block.is_open);
        }
    }
    block.add_to(bank)
}

impl Block {
    /// A blank line ends a question. People also leave one among the options, or forget it after them.
    fn ends_before(&self, line: &str, next: &str) -> bool {
        match (self.has_gap, self.is_open) {
            (true, Some(true)) => !line.starts_with(['=', '~', '#', '}']),
            (true, None) => line != "{",
            (true, Some(false)) => true,
            (false, Some(false)) => {
                self.text.trim_end().ends_with('}')
                    && (line.starts_with("::") || signs(line, b"{").next().is_some() || next.starts_with('{'))
            }
            (false, _) => false,
        }
    }

    fn add_to(self, bank: &mut Bank) -> Result<()> {
        if self.text.is_empty() { Ok(()) } else { bank.add(self.line, question(self.text.trim(), self.labels)) }
    }
}

/// Moodle keeps a question's id and tags in a comment: `// [id:a1] [tag:redes]`.
fn read_comment(comment: &str, labels: &mut Labels) {
    for (inside, _) in comment.split('[').skip(1).filter_map(|piece| piece.split_once(']')) {
        match inside.split_once(':') {
            Some(("id", id)) => labels.name = Some(id.trim().to_owned()),
            Some(("tag", tag)) => labels.take_tag(tag.trim()),
            _ => {}
        }
    }
}

fn question(mut text: &str, mut labels: Labels) -> Outcome<Draft> {
    if let Some(rest) = text.strip_prefix("::") {
        text = rest;
        if let Some((end, _)) = signs(rest, b":").find(|&(at, _)| rest[at..].starts_with("::")) {
            labels.name.get_or_insert_with(|| Gift(&rest[..end]).unescaped());
            text = rest[end + 2..].trim_start();
        }
    }
    let braces: Vec<_> = signs(text, b"{}").take(3).collect();
    let (open, close) = match braces[..] {
        [] => return Err(other_kind("descripción, sin respuestas entre llaves")),
        [(open, b'{'), (close, b'}')] => (open, close),
        [(_, b'{')] => return Err("Falta la llave } que cierra las respuestas.".into()),
        [_] => return Err("Falta la llave { que abre las respuestas.".into()),
        _ => {
            return Err("Tiene más llaves que las dos de las respuestas. Escribe las del texto como \\{ y \\}, \
                        y deja una línea en blanco entre pregunta y pregunta."
                .into());
        }
    };
    let (before, after) = (&text[..open], &text[close + 1..]);
    let is_last = after.trim().is_empty() || after.trim_start().starts_with("//") && !after.contains('\n');
    let stem = if is_last { before.to_owned() } else { format!("{before}_____{after}") };
    let mut draft = Draft { labels, stem: Gift(&stem).text(Markup::Auto), ..Draft::default() };
    answers::read(text[open + 1..close].trim(), &mut draft)?;
    Ok(draft)
}
