//! HTML comments that make a block of their own, which the client does not send.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

/// `body` without its top-level comment blocks. Those inside a list, a quote, a paragraph or code stay.
pub fn strip(body: &str) -> String {
    if !body.contains("<!--") {
        return body.to_owned();
    }
    let unix = body.replace("\r\n", "\n");
    let (mut kept, mut copied, mut depth) = (String::new(), 0, 0);
    let mut paragraph_end = None;
    for (event, range) in Parser::new(&unix).into_offset_iter() {
        match event {
            Event::Start(Tag::HtmlBlock) if depth == 0 => {
                depth += 1;
                let Some(rest) = residue(&unix[range.clone()]) else { continue };
                let start = unix[..range.start].trim_end_matches(' ').len().max(copied);
                // To the client an indented comment continues the paragraph above it.
                if paragraph_end == Some(start) && unix[start..].starts_with(' ') {
                    continue;
                }
                if rest.trim().is_empty() {
                    kept += &unix[copied..start];
                    copied = unix.len() - unix[range.end..].trim_start_matches('\n').len();
                } else {
                    kept += &unix[copied..range.start];
                    kept += &rest;
                    copied = range.end;
                }
            }
            Event::Start(_) => depth += 1,
            Event::End(tag) => {
                depth -= 1;
                paragraph_end = (tag == TagEnd::Paragraph).then_some(range.end);
            }
            _ => {}
        }
    }
    // Line ends change only in a file that loses a comment.
    if copied == 0 { body.to_owned() } else { kept + &unix[copied..] }
}

/// What is left of an HTML block without its comments, if it starts with one.
pub fn residue(block: &str) -> Option<String> {
    if !block.trim_start().starts_with("<!--") || !block.contains("-->") {
        return None;
    }
    let (mut kept, mut rest) = (String::new(), block);
    while let Some((before, opened)) = rest.split_once("<!--")
        && let Some((_, after)) = opened.split_once("-->")
    {
        kept += before;
        rest = after;
    }
    Some(kept + rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_goes_with_the_blank_lines_after_it() {
        assert_eq!(strip("a\n\n  <!-- uno\n\ndos -->  \n\n\nb\n<!-- x -->\n<!-- y -->\nc"), "a\n\nb\nc");
        assert_eq!(strip("  <!-- x --> cola <!-- y -->\n\nb"), "   cola \n\nb");
        assert_eq!(strip("a\r\n\r\n<!-- x -->\r\n\r\nb\r\n"), "a\n\nb\n");
    }

    #[test]
    fn other_comments_stay() {
        for text in [
            "a <!-- x -->\r\n",
            "```\n<!-- x -->\n```",
            "- a\n  <!-- x -->",
            "> <!-- x -->",
            "a\n  <!-- x -->",
            "<div>\n<!-- x -->",
            "<!-- x",
        ] {
            assert_eq!(strip(text), text);
        }
    }
}
