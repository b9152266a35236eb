//! The one Markdown dialect: CommonMark with tables, task lists, footnotes, strikethrough and alerts.

use pulldown_cmark::{BrokenLink, BrokenLinkCallback, Options, Parser};

/// In bold, it opens what a step should give.
pub const EXPECTATION_LABEL: &str = "Tienes que ver";

/// Parses a document's body. Front matter is not part of it: see [`split_front_matter`].
pub fn parser(body: &str) -> Parser<'_> {
    Parser::new_ext(body, dialect())
}

/// Like [`parser`], but a reference that nothing defines is still a link, of one of the `Unknown` types.
pub fn parser_keeping_broken_links<'a>(body: &'a str) -> Parser<'a, impl BrokenLinkCallback<'a>> {
    Parser::new_with_broken_link_callback(body, dialect(), Some(|_: BrokenLink<'a>| Some(("".into(), "".into()))))
}

fn dialect() -> Options {
    Options::ENABLE_TABLES
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_GFM
}

/// Splits off the YAML between two `---` lines at the very top, and returns it with the rest.
/// The YAML starts on line 2. Text between rules that does not start with a key is left in the body.
pub fn split_front_matter(text: &str) -> (Option<&str>, &str) {
    let mut lines = text.split_inclusive('\n');
    let Some(opening) = lines.next().filter(|line| line.trim_end() == "---") else {
        return (None, text);
    };
    let mut end = opening.len();
    for line in lines {
        if line.trim_end() == "---" {
            let yaml = &text[opening.len()..end];
            if starts_with_key(yaml) || is_all_keys(yaml) {
                return (Some(yaml), &text[end + line.len()..]);
            }
            break;
        }
        end += line.len();
    }
    (None, text)
}

fn starts_with_key(yaml: &str) -> bool {
    let first = yaml.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    first.and_then(|line| line.split_once(':')).is_some_and(|(key, _)| !key.is_empty() && !key.contains(' '))
}

/// A key with spaces, such as `date created`, could start a sentence: it counts if nothing around it reads as prose.
fn is_all_keys(yaml: &str) -> bool {
    let is_key = |line: &str| {
        line.starts_with(|c: char| c.is_alphanumeric() || "_\"'".contains(c))
            && (line.contains(": ") || line.trim_end().ends_with(':'))
    };
    let mut lines = yaml.lines().filter(|line| !line.starts_with('#'));
    let is_plain_key = |line: &str| is_key(line) && line.split_once(':').is_some_and(|(key, _)| !key.contains(' '));
    lines.next().is_some_and(|first| {
        is_key(first) && (!first.starts_with(char::is_uppercase) || yaml.lines().any(is_plain_key))
    }) && lines.all(|line| line.is_empty() || line.starts_with([' ', '-']) || is_key(line))
}

/// Any text as a code block, which nothing inside it can close.
pub fn fenced(text: &str, language: &str) -> String {
    let fence = "`".repeat(most_backticks(text).max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n", text.trim_end())
}

/// One line of any text as inline code.
pub fn code_span(code: &str) -> String {
    let ticks = "`".repeat(most_backticks(code) + 1);
    // Markdown takes one space off each end, if both have one.
    let is_spaced = code.starts_with(' ') && code.ends_with(' ') && !code.trim_start().is_empty();
    let pad = if is_spaced || code.starts_with('`') || code.ends_with('`') { " " } else { "" };
    format!("{ticks}{pad}{code}{pad}{ticks}")
}

/// The length of the longest run.
fn most_backticks(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

/// Any text as Markdown that reads as that text.
pub fn escaped(text: &str) -> String {
    text.chars().flat_map(|c| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c])).collect()
}

/// Whether a link's address leads somewhere from any machine.
pub fn is_web(address: &str) -> bool {
    let scheme = address.split_once(':').map_or("", |(scheme, _)| scheme);
    ["http", "https", "mailto", "ftp"].iter().any(|web| scheme.eq_ignore_ascii_case(web))
}

/// The version in the text of an O mark, such as `O 2.1.358`.
pub fn observed_version(link_text: &str) -> Option<&str> {
    link_text.strip_prefix("O ").filter(|version| version.split('.').all(|part| part.parse::<u32>().is_ok()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_key_may_have_spaces_but_prose_between_rules_stays() {
        for yaml in ["date created: 2027-01-04 10:00\ntags:\n- a\n\nid: b\n", "# c\n\"mi clave\":\r\n  - a\r\n"] {
            assert_eq!(split_front_matter(&format!("---\n{yaml}---\nhola")), (Some(yaml), "hola"));
        }
        for prose in [
            "\nOjo con esto: lee.\n\n",
            "Ojo con esto: lee\ny sigue.\n",
            "**Ojo con esto**: lee.\n",
            "# A\nPara hoy: leer\n- uno\n",
        ] {
            assert_eq!(split_front_matter(&format!("---\n{prose}---\n")).0, None);
        }
    }

    #[test]
    fn front_matter_is_split_but_a_heading_between_rules_is_not() {
        assert_eq!(split_front_matter("---\r\nid: a\r\n---\r\nhola"), (Some("id: a\r\n"), "hola"));
        assert_eq!(split_front_matter("---\nFoo\n---\nBar"), (None, "---\nFoo\n---\nBar"));
        assert_eq!(split_front_matter("---\nid: a\n"), (None, "---\nid: a\n"));
    }
}
