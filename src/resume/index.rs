//! The indexes of knowledge and of scripts: a line for each file.

use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Tag};

use super::page::{Item, LIMIT, SUMMARY, cut};
use super::{Project, notes};
use crate::source::{Problem, markdown, utf16_length};

/// A summary is looked for in this many bytes at the top of a file.
const OPENING: usize = 4096;

pub fn knowledge(project: &Project, paths: &[PathBuf], notices: &mut Vec<Problem>) -> Vec<Item> {
    index(project, paths, |path| note_summary(&notes::text(path, notices)?))
}

pub fn scripts(project: &Project, notices: &mut Vec<Problem>) -> Vec<Item> {
    let folders = [project.file("scripts"), project.root.join("scripts")];
    let paths = folders.map(|folder| notes::files(&folder, Some(project), notices)).concat();
    // A compiled program among the scripts is no mistake, so it gets no notice.
    index(project, &paths, |path| script_summary(&notes::text(path, &mut Vec::new())?))
}

fn index(project: &Project, paths: &[PathBuf], mut summary: impl FnMut(&Path) -> Option<String>) -> Vec<Item> {
    let mut used = 0;
    let item = |path: &PathBuf| {
        let shown = project.shown(path);
        let group = shown[..shown.rfind('/').map_or(0, |slash| slash + 1)].to_owned();
        // Past the limit the line will be folded, so its file is not opened.
        let summary = (used < LIMIT).then(|| summary(path)).flatten();
        let line = summary.map_or(shown.clone(), |summary| format!("{shown}: {}", cut(&summary, SUMMARY)));
        used += utf16_length(&line);
        Item { line, group }
    };
    paths.iter().map(item).collect()
}

/// The summary in its header; or else its title and first paragraph.
fn note_summary(text: &str) -> Option<String> {
    let (header, body) = notes::split(text);
    if header.summary.is_some() {
        return header.summary;
    }
    let (mut title, mut events) = (header.title, markdown::parser(&body[..body.floor_char_boundary(OPENING)]));
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::Heading { .. }) if title.is_none() => title = Some(notes::inline_text(&mut events)),
            Event::Start(Tag::Paragraph | Tag::Item) => {
                let first = notes::inline_text(&mut events);
                return Some(title.map_or(first.clone(), |title| format!("{} — {first}", title.trim())));
            }
            _ => {}
        }
    }
    title
}

/// The first line of the comment or docstring at its top that is meant for people.
fn script_summary(text: &str) -> Option<String> {
    const MARKS: [&str; 6] = ["#", "//", "--", "::", "REM ", "rem "];
    const BLOCKS: [(&str, &str); 4] = [("\"\"\"", "\"\"\""), ("'''", "'''"), ("<#", "#>"), ("/*", "*/")];
    const FOR_TOOLS: [&str; 13] = [
        "#!",
        "-*-",
        "shellcheck ",
        "SPDX-",
        "Copyright",
        "eslint-",
        "@ts-",
        "ruff:",
        "pylint:",
        "set -",
        "@echo ",
        "use strict",
        "frozen_string_literal",
    ];
    let mut closing = None;
    for line in text.lines().take(30).map(str::trim) {
        let is_for_tools = FOR_TOOLS.iter().any(|sign| line.contains(sign));
        let mut comment = match BLOCKS.iter().find(|(opening, _)| line.starts_with(opening)) {
            _ if closing.is_some() => line,
            Some(&(opening, end)) => {
                closing = Some(end);
                &line[opening.len()..]
            }
            None if is_for_tools || line.is_empty() => continue,
            None => MARKS.iter().find_map(|mark| line.strip_prefix(mark))?,
        };
        if let Some((inside, _code)) = closing.and_then(|end| comment.split_once(end)) {
            (comment, closing) = (inside, None);
        }
        let words = comment.trim_start_matches(".SYNOPSIS").trim_start_matches(['#', '/', '*', '!', '=', '-', ' ']);
        if !is_for_tools && words.contains(char::is_alphabetic) {
            return Some(words.trim_end().to_owned());
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_is_summed_up_by_its_opening_comment() {
        for text in [
            "#!/bin/sh\nset -eu\n# shellcheck disable=SC1\n#######\n# Publica la web\n",
            "#!/usr/bin/env python3\n# -*- coding: utf-8 -*-\n\"\"\"Publica la web\"\"\"\n",
            "\"\"\"\nPublica la web\n\"\"\"",
            "/**\n * Publica la web\n */",
            "<#\n.SYNOPSIS\n  Publica la web\n#>",
            "@echo off\nREM Publica la web",
            "/* Publica la web */ const CLAVE = 'secreta';",
            "/* Copyright 2026\n   */\n// Publica la web",
        ] {
            assert_eq!(script_summary(text).as_deref(), Some("Publica la web"), "{text}");
        }
    }

    #[test]
    fn code_is_never_a_summary() {
        assert_eq!(script_summary("CLAVE=secreta\n# luego"), None);
        for opening in
            ["", "/*\n * Copyright 2026\n */\n", "\"\"\"\nCopyright 2026\n\"\"\"\n", "<#\nCopyright #>\n", "/**/"]
        {
            assert_eq!(script_summary(&format!("{opening}CLAVE=secreta\n")), None, "{opening}");
        }
    }
}
