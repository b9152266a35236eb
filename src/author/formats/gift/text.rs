//! GIFT's backslashes and format prefixes.

use crate::author::formats::draft::{Markup, Text};

/// A piece of a question, as typed.
#[derive(Clone, Copy)]
pub(super) struct Gift<'a>(pub &'a str);

/// Where each of the `wanted` signs stands with no backslash before it.
pub(super) fn signs<'a>(text: &'a str, wanted: &'a [u8]) -> impl Iterator<Item = (usize, u8)> + 'a {
    let mut is_escaped = false;
    text.bytes().enumerate().filter(move |&(_, byte)| {
        let counts = !is_escaped && wanted.contains(&byte);
        is_escaped = !is_escaped && byte == b'\\';
        counts
    })
}

impl Gift<'_> {
    /// In the format that its prefix names, or else in the `usual` one.
    pub fn text(self, usual: Markup) -> Text {
        let text = self.0.trim();
        let named = [
            ("[html]", Markup::Html),
            ("[moodle]", Markup::Auto),
            ("[plain]", Markup::Plain),
            ("[markdown]", Markup::Markdown),
        ];
        let prefixed = named.into_iter().find_map(|(prefix, markup)| Some((markup, text.strip_prefix(prefix)?)));
        let (markup, text) = prefixed.unwrap_or((usual, text));
        Text(markup, Gift(text).unescaped())
    }

    pub fn unescaped(self) -> String {
        let (mut out, mut rest) = (String::with_capacity(self.0.len()), self.0);
        while let Some((before, after)) = rest.split_once('\\') {
            out += before;
            let is_latex = ["neq ", "nabla", "notin"].iter().any(|command| after.starts_with(command));
            let escaped = after.chars().next().filter(|&c| "\\:#={}~n".contains(c) && !is_latex);
            out.push(escaped.map_or('\\', |c| if c == 'n' { '\n' } else { c }));
            rest = &after[usize::from(escaped.is_some())..];
        }
        out + rest
    }

    /// What comes before the first `#`, and what comes after it. The `#` of `&#241;` is part of a letter.
    pub fn split_comment(self) -> (Self, Self) {
        let text = self.0;
        let is_entity = |at: usize| {
            text[..at].ends_with('&') && text[at + 1..].starts_with(|c: char| c.is_ascii_digit() || c == 'x')
        };
        let comment = signs(text, b"#").find(|&(at, _)| !is_entity(at));
        comment.map_or((self, Gift("")), |(at, _)| (Gift(&text[..at]), Gift(&text[at + 1..])))
    }
}
