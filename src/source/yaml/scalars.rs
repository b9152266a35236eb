//! The values of a YAML file as they were typed, which parsing into types forgets.

use std::borrow::Cow;
use std::collections::HashSet;

use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle};

use crate::source::{Problem, Result};

#[derive(Debug)]
pub struct Scalar<'a> {
    /// The key it hangs from, directly or through lists.
    pub key: Cow<'a, str>,
    /// The keys above that one, from the top.
    pub above: Vec<Cow<'a, str>>,
    pub value: Cow<'a, str>,
    pub line: usize,
    /// What follows an unquoted value on its last line.
    pub trailing: &'a str,
    /// It starts with a `!tag`, or with an `&anchor` that nothing uses, and the value lacks that word.
    pub lost_first_word: bool,
}

impl Scalar<'_> {
    /// Whether it hangs, at any depth, from one of these keys.
    pub fn is_under(&self, keys: &[&str]) -> bool {
        self.above.iter().chain([&self.key]).any(|key| keys.contains(&&**key))
    }
}

enum Open<'a> {
    List,
    /// `awaiting` is true between a key and its value.
    Map {
        key: Cow<'a, str>,
        awaiting: bool,
    },
}

/// Every value of every document, in order. Aliases are not expanded.
pub fn scalars(text: &str) -> Result<Vec<Scalar<'_>>> {
    let (mut found, mut open) = (Vec::new(), Vec::new());
    let (mut anchored, mut aliased) = (Vec::new(), HashSet::new());
    for step in Parser::new_from_str(text) {
        let (event, span) = step.map_err(|error| super::malformed().at_line(error.marker().line()))?;
        match event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                if let Some(Open::Map { key, awaiting: false }) = open.last_mut() {
                    *key = value;
                } else {
                    let keys = open.iter().filter_map(|level| match level {
                        Open::Map { key, .. } => Some(key.clone()),
                        Open::List => None,
                    });
                    let mut above: Vec<_> = keys.collect();
                    let end = span
                        .end
                        .byte_offset()
                        .filter(|_| matches!(style, ScalarStyle::Plain { .. }) && !span.is_empty());
                    let rest = end.and_then(|end| text.get(end..)).filter(|rest| rest.starts_with([' ', '\t']));
                    let comment = rest.filter(|rest| rest.trim_start_matches([' ', '\t']).starts_with('#'));
                    anchored.extend((anchor_id > 0).then_some((found.len(), anchor_id)));
                    found.push(Scalar {
                        key: above.pop().unwrap_or_default(),
                        above,
                        value,
                        line: span.start.line(),
                        trailing: comment.and_then(|rest| rest.lines().next()).unwrap_or(""),
                        lost_first_word: tag.is_some_and(|tag| !tag.is_yaml_core_schema()),
                    });
                }
            }
            Event::Alias { anchor_id, .. } => drop(aliased.insert(anchor_id)),
            Event::SequenceStart { .. } | Event::MappingStart { .. } if open.len() == MAX_DEPTH => {
                return Err(Problem::new(format!("El YAML tiene más de {MAX_DEPTH} niveles."))
                    .cure("Revisa la sangría y los corchetes.")
                    .at_line(span.start.line()));
            }
            Event::SequenceStart { .. } => {
                open.push(Open::List);
                continue;
            }
            Event::MappingStart { .. } => {
                open.push(Open::Map { key: Cow::default(), awaiting: false });
                continue;
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => drop(open.pop()),
            _ => continue,
        }
        if let Some(Open::Map { awaiting, .. }) = open.last_mut() {
            *awaiting = !*awaiting;
        }
    }
    for (index, anchor) in anchored {
        found[index].lost_first_word |= !aliased.contains(&anchor);
    }
    Ok(found)
}

const MAX_DEPTH: usize = 64;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_keep_their_key_their_line_and_what_was_cut() {
        let found = scalars("a:\n  - {b: ñ}\n  - usa #1\nc: &x y\nd: &z w\ne: *z\nf: !ojo v\ng: 'k' #2\n").unwrap();
        let seen: Vec<_> = found.iter().map(|s| (&*s.key, &*s.value, s.line, s.trailing, s.lost_first_word)).collect();
        let expected = [
            ("b", "ñ", 2, "", false),
            ("a", "usa", 3, " #1", false),
            ("c", "y", 4, "", true),
            ("d", "w", 5, "", false),
            ("f", "v", 7, "", true),
            ("g", "k", 8, "", false),
        ];
        assert_eq!(seen, expected);
    }
}
