//! The programs that exercises run, and what to say when one is missing.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::python::Python;
use crate::course::needs::Needs;
use crate::source::{Problem, Result};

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
        found.ok_or_else(|| {
            Problem::new(format!("No se encuentra Claude Code («{}»).", self.client.display())).cure(
                "Instálalo, gratis y sin cuenta, como explica https://code.claude.com/docs/en/setup, o indica su \
                 ruta con CAMINO_CLIENTE. Sin instalar nada, tienes la sesión integrada: camino sesion",
            )
        })
    }

    /// What is not installed yet, each with how to get it.
    pub fn missing(&self, needs: &Needs) -> Vec<Problem> {
        let client = needs.client.then(|| self.client().err()).flatten();
        client.into_iter().chain(needs.python.then(|| self.python.ready_for(needs).err()).flatten()).collect()
    }

    /// `PATH` with the course's Python, `client` and this program ahead of the rest.
    pub fn path(&self, client: Option<&Path>) -> OsString {
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let ours = [Some(self.python.programs()), client.map(Path::to_owned), self.camino.parent().map(Path::to_owned)];
        std::env::join_paths(ours.into_iter().flatten().chain(std::env::split_paths(&inherited))).unwrap_or(inherited)
    }
}
