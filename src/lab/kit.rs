//! The programs that exercises run, and what to say when one is missing.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::python::Python;
use crate::course::needs::Needs;
use crate::course::{Course, Files};
use crate::source::{Problem, Result};

const IN_NPM_PACKAGE: [&str; 4] = ["@anthropic-ai", "claude-code", "bin", "claude.exe"];

#[derive(Clone, Debug)]
pub struct Kit {
    /// This program.
    pub camino: PathBuf,
    /// The student's Claude Code: a path, or a name to look for on `PATH`.
    pub client: PathBuf,
    pub python: Python,
}

impl Kit {
    pub fn client(&self) -> Result<PathBuf> {
        let found = which::which(&self.client).ok().and_then(|path| std::path::absolute(path).ok());
        found.map(past_batch_file).ok_or_else(|| {
            Problem::new(format!("No se encuentra Claude Code («{}»).", self.client.display())).cure(
                "Instálalo, gratis y sin cuenta, como explica https://code.claude.com/docs/en/setup, o indica su \
                 ruta con CAMINO_CLIENTE.",
            )
        })
    }

    /// What is not installed yet, each with how to get it.
    pub fn missing(&self, needs: &Needs) -> Vec<Problem> {
        let client = needs.client.then(|| self.client().err()).flatten();
        client.into_iter().chain(needs.python.then(|| self.python.ready_for(needs).err()).flatten()).collect()
    }

    /// What makes another `camino` use this course and this Python.
    pub fn variables<'a>(&'a self, course: &'a Course) -> Vec<(&'static str, &'a Path)> {
        let mut variables = vec![("CAMINO_PYTHON", self.python.0.as_path())];
        if let Files::Folder { root, .. } = course.files() {
            variables.push(("CAMINO_CURSO", root));
        }
        variables
    }

    /// `PATH` with the course's Python, `client` and this program ahead of the rest.
    pub fn path(&self, client: Option<&Path>) -> OsString {
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let ours = [Some(self.python.programs()), client.map(Path::to_owned), self.camino.parent().map(Path::to_owned)];
        std::env::join_paths(ours.into_iter().flatten().chain(std::env::split_paths(&inherited))).unwrap_or(inherited)
    }
}

/// On Windows npm installs a `claude.cmd`, through which no argument with a line break can pass, and which Python's
/// `subprocess` does not find. The program itself is in the package, below a global prefix or beside a `.bin`.
fn past_batch_file(client: PathBuf) -> PathBuf {
    if !client.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("cmd")) {
        return client;
    }
    let packages = [Some(client.with_file_name("node_modules")), client.ancestors().nth(2).map(Path::to_owned)];
    let programs = packages.into_iter().flatten().map(|folder| folder.join(PathBuf::from_iter(IN_NPM_PACKAGE)));
    programs.into_iter().find(|program| program.is_file()).unwrap_or(client)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::file;

    #[test]
    fn the_batch_file_of_npm_gives_way_to_the_program() {
        let folder = tempfile::tempdir().unwrap();
        let at = |path: &str| folder.path().join(path);
        let program = at("npm/node_modules/@anthropic-ai/claude-code/bin/claude.exe");
        file::write_new(&program, b"").unwrap();
        for batch in ["npm/claude.CMD", "npm/node_modules/.bin/claude.cmd"] {
            assert_eq!(past_batch_file(at(batch)), program);
        }
        for other in ["otro/claude.cmd", "npm/claude.exe"] {
            assert_eq!(past_batch_file(at(other)), at(other));
        }
    }
}
