//! The branch and the uncommitted files, from one run of `git status`.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Project;
use crate::process::{self, Ending, Limits};
use crate::source::{Problem, Result};

const LIMITS: Limits = Limits { time: Duration::from_secs(5), output: 64 << 20 };
const MAX_FILES: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
pub struct GitStatus {
    /// `None` on a detached head.
    #[serde(rename = "rama")]
    pub branch: Option<String>,
    /// `None` before the first one.
    pub commit: Option<String>,
    /// The first ones, tracked before untracked.
    #[serde(rename = "sin_commit")]
    pub files: Vec<String>,
    #[serde(rename = "total_sin_commit")]
    pub total: usize,
}

impl Project {
    /// `None` outside a repository.
    pub fn git_status(&self) -> Result<Option<GitStatus>> {
        let Some(checkout) = &self.checkout else { return Ok(None) };
        let inside = self.root.strip_prefix(checkout).unwrap_or(Path::new(""));
        let mut git = Command::new("git");
        // Without optional locks it never makes a git command of the user's fail.
        git.args(["--no-optional-locks", "--literal-pathspecs", "status", "--porcelain=v2", "-z", "--branch"]);
        git.arg("--no-ahead-behind").current_dir(checkout);
        if !inside.as_os_str().is_empty() {
            git.arg("--").arg(inside);
        }
        let finished = process::run(git, b"", LIMITS, &mut || false)?;
        if finished.ending != Ending::Exited(0) {
            let said = finished.stderr.lines().next().unwrap_or_default().to_owned();
            return Err(Problem::new(finished.ending.complaint(LIMITS).unwrap_or(said)).in_file("git status"));
        }
        let prefix: String = inside.iter().map(|name| format!("{}/", name.to_string_lossy())).collect();
        Ok(Some(parse(&finished.stdout, &prefix)))
    }
}

fn parse(porcelain: &str, prefix: &str) -> GitStatus {
    let mut status = GitStatus::default();
    let mut records = porcelain.split('\0');
    while let Some(record) = records.next() {
        if let Some(branch) = record.strip_prefix("# branch.head ") {
            status.branch = (branch != "(detached)").then(|| branch.to_owned());
        } else if let Some(commit) = record.strip_prefix("# branch.oid ") {
            status.commit = (commit != "(initial)").then(|| commit.chars().take(8).collect());
        }
        let fields_before_path = match record.bytes().next() {
            Some(b'1') => 8,
            // A rename, whose old name follows.
            Some(b'2') => {
                records.next();
                9
            }
            Some(b'u') => 10,
            Some(b'?') => 1,
            _ => continue,
        };
        let path = record.splitn(fields_before_path + 1, ' ').last().unwrap_or_default();
        let path = path.strip_prefix(prefix).filter(|rest| !rest.is_empty()).unwrap_or(path);
        if path != ".camino/checkpoint.json" {
            status.total += 1;
            if status.files.len() < MAX_FILES {
                status.files.push(path.to_owned());
            }
        }
    }
    status
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_record_gives_its_path() {
        let records = [
            "# branch.oid 0123456789abcdef",
            "# branch.head (detached)",
            "1 .M N... 100644 100644 100644 a b web/con espacio.md",
            "2 R. N... 100644 100644 100644 a b R100 web/nuevo",
            "1 nombre antiguo",
            "u UU N... 100644 100644 100644 100644 a b c web/en conflicto",
            "? web/año/",
            "? web/.camino/checkpoint.json",
        ];
        let files = ["con espacio.md", "nuevo", "en conflicto", "año/"].map(String::from).to_vec();
        let expected = GitStatus { branch: None, commit: Some("01234567".into()), files, total: 4 };
        assert_eq!(parse(&records.join("\0"), "web/"), expected);
    }
}
