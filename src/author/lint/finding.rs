use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use crate::course::Files;
use crate::source::{Problem, Result};

/// Characters of a line that are kept as its snippet.
const SNIPPET: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Level {
    #[serde(rename = "error")]
    Error,
    #[serde(rename = "nota")]
    Note,
}

#[derive(Debug, Serialize)]
pub struct Finding {
    #[serde(rename = "nivel")]
    pub level: Level,
    #[serde(rename = "codigo")]
    pub code: &'static str,
    /// Relative to the course.
    #[serde(rename = "ruta")]
    pub path: String,
    #[serde(rename = "linea")]
    pub line: Option<usize>,
    #[serde(rename = "fragmento")]
    pub snippet: Option<String>,
    #[serde(rename = "mensaje")]
    pub message: String,
    #[serde(rename = "remedio")]
    pub cure: Option<String>,
}

/// What the checks have found so far.
pub(super) struct Findings<'a> {
    pub files: &'a Files,
    pub strict: bool,
    by_file: BTreeMap<String, Vec<Finding>>,
}

pub(super) fn at(line: usize, message: impl Into<String>, cure: impl Into<String>) -> Problem {
    Problem::new(message).cure(cure).at_line(line)
}

impl<'a> Findings<'a> {
    pub fn new(files: &'a Files) -> Self {
        Self { files, strict: false, by_file: BTreeMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.by_file.is_empty()
    }

    /// Something that is broken or misleads the student.
    pub fn error(&mut self, code: &'static str, path: &str, problem: Problem) {
        self.add(Level::Error, code, path, problem);
    }

    /// Something that a finished course has and a draft may lack.
    pub fn missing(&mut self, code: &'static str, path: &str, problem: Problem) {
        self.add(if self.strict { Level::Error } else { Level::Note }, code, path, problem);
    }

    pub fn note(&mut self, code: &'static str, path: &str, problem: Problem) {
        self.add(Level::Note, code, path, problem);
    }

    /// The value, or else its problem as an error in the file it names, by default `path`.
    pub fn loaded<T>(&mut self, path: &str, outcome: Result<T>) -> Option<T> {
        let report = |problem: Problem| {
            let own = problem.path.as_deref().and_then(|own| self.files.relative(own));
            self.error("no-se-carga", own.as_deref().unwrap_or(path), problem);
        };
        outcome.map_err(report).ok()
    }

    fn add(&mut self, level: Level, code: &'static str, path: &str, problem: Problem) {
        let Problem { line, message, cure, .. } = problem;
        let finding = Finding { level, code, path: path.to_owned(), line, snippet: None, message, cure };
        self.by_file.entry(path.to_owned()).or_default().push(finding);
    }

    /// The findings in the wanted files, each once and with its snippet.
    pub fn finish(self, wanted: impl Fn(&str) -> bool) -> Vec<Finding> {
        let mut all = Vec::new();
        for (path, findings) in self.by_file.into_iter().filter(|(path, _)| wanted(path)) {
            let text = self.files.text(&path).unwrap_or_default();
            let lines: Vec<&str> = text.lines().collect();
            let mut seen = HashSet::new();
            for finding in findings.into_iter().filter(|finding| seen.insert((finding.line, finding.message.clone()))) {
                let line = finding.line.and_then(|line| lines.get(line.checked_sub(1)?)).map(|line| line.trim());
                let snippet = line.filter(|line| !line.is_empty()).map(|line| line.chars().take(SNIPPET).collect());
                all.push(Finding { snippet, ..finding });
            }
        }
        all
    }
}
