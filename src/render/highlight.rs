//! Colours for code. A language's grammar is built only when a block needs it.

use std::cell::RefCell;
use std::collections::HashMap;

use synoptic::{Highlighter, TokOpt};

use super::{Color, Line, Style};

thread_local! {
    /// A highlighter that has been used is much faster than a fresh copy, and screens redraw often.
    static HIGHLIGHTERS: RefCell<HashMap<&'static str, Option<Highlighter>>> = RefCell::default();
}

/// Each grammar's name, and the other names that a fence may give it.
const LANGUAGES: &[&str] = &[
    "sh bash shell zsh",
    "json jsonc jsonl",
    "yaml yml",
    "py python",
    "md markdown",
    "ts typescript tsx",
    "js javascript jsx",
    "rs rust",
    "rb ruby",
    "cs csharp",
    "cpp c++",
    "c",
    "css",
    "diff",
    "go",
    "html",
    "java",
    "php",
    "sql",
    "toml",
    "xml",
];

/// `None` if the language is unknown. The lines hold no tabs.
pub(super) fn lines(language: &str, lines: &[String]) -> Option<Vec<Line>> {
    let names = LANGUAGES.iter().find(|names| names.split(' ').any(|name| name.eq_ignore_ascii_case(language)))?;
    let grammar = names.split(' ').next()?;
    HIGHLIGHTERS.with_borrow_mut(|highlighters| {
        let highlighter =
            highlighters.entry(grammar).or_insert_with(|| synoptic::from_extension(grammar, 1)).as_mut()?;
        highlighter.run(lines);
        Some(lines.iter().enumerate().map(|(row, line)| painted(&highlighter.line(row, line))).collect())
    })
}

fn painted(tokens: &[TokOpt]) -> Line {
    tokens.iter().fold(Line::new(), |line, token| match token {
        // YAML's grammar takes the Spanish word for a boolean.
        TokOpt::Some(text, _) if text.eq_ignore_ascii_case("no") => line.with(text, Style::PLAIN),
        TokOpt::Some(text, kind) => line.with(text, style(kind)),
        TokOpt::None(text) => line.with(text, Style::PLAIN),
    })
}

fn style(kind: &str) -> Style {
    match kind {
        "comment" => Style { italic: true, ..Style::DIM },
        "string" | "character" | "insertion" => Style::GOOD,
        "deletion" => Style::BAD,
        "keyword" | "tag" | "block" => Style::color(Color::Magenta),
        "digit" | "boolean" | "list" | "link" => Style::ACCENT,
        "key" | "function" | "macro" | "attribute" | "table" => Style::color(Color::Blue),
        "heading" | "header" | "bold" => Style::BOLD,
        _ => Style::PLAIN,
    }
}
