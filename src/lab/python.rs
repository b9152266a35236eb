//! The one Python environment that all exercises share.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use crate::course::needs::{Needs, Package};
use crate::process::{self, Ending, Limits};
use crate::source::{Problem, Result, spanish};

const LIMITS: Limits = Limits { time: Duration::from_secs(60), output: 64 << 10 };

/// On Windows `python` may be the Store's alias, which only offers to install it: it fails the test like an old one.
const CANDIDATES: [&[&str]; 3] =
    if cfg!(windows) { [&["py", "-3"], &["python"], &["python3"]] } else { [&["python3"], &["python"], &["py", "-3"]] };
const PATH_IF_RECENT: &str = "import sys; print(sys.executable); sys.exit(sys.version_info < (3, 10))";
const INSTALLED: &str = "import importlib.metadata as m, sys
for name in sys.argv[1:]:
    print(next((d.version for d in m.distributions(name=name)), '-'))";

/// A virtual environment, which may not exist yet.
#[derive(Clone, Debug)]
pub struct Python(pub PathBuf);

impl Python {
    pub fn programs(&self) -> PathBuf {
        self.0.join(if cfg!(windows) { "Scripts" } else { "bin" })
    }

    pub fn interpreter(&self) -> PathBuf {
        self.programs().join(format!("python{}", std::env::consts::EXE_SUFFIX))
    }

    pub fn exists(&self) -> bool {
        self.interpreter().is_file()
    }

    /// The installed version of each package, in their order.
    pub fn versions(&self, needs: &Needs) -> Vec<Option<String>> {
        let mut ask = Command::new(self.interpreter());
        ask.args(["-I", "-c", INSTALLED]).args(needs.packages.keys());
        let answer = (!needs.packages.is_empty()).then(|| output_of(ask)).flatten().unwrap_or_default();
        let mut lines = answer.lines();
        needs.packages.iter().map(|_| lines.next().filter(|&line| line != "-").map(String::from)).collect()
    }

    /// The packages that are absent, or at another version.
    pub fn lacks<'a>(&self, needs: &'a Needs) -> Vec<(&'a String, &'a Package)> {
        let packages = needs.packages.iter().zip(self.versions(needs));
        packages.filter(|((_, package), found)| found.as_ref() != Some(&package.version)).map(|(it, _)| it).collect()
    }

    pub fn ready_for(&self, needs: &Needs) -> Result<()> {
        let lacking = self.lacks(needs);
        if self.exists() && lacking.is_empty() { Ok(()) } else { Err(not_ready(&lacking)) }
    }

    /// The command that creates the environment, with the system's own Python.
    pub fn creation(&self) -> Result<Command> {
        let mut creation = Command::new(of_system()?);
        creation.args(["-I", "-m", "venv"]).arg(&self.0);
        Ok(creation)
    }

    pub fn installation(&self, packages: &[(&String, &Package)]) -> Command {
        let mut command = Command::new(self.interpreter());
        command.args(["-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]);
        command.args(packages.iter().map(|(name, package)| format!("{name}=={}", package.version)));
        command
    }
}

/// The system's own interpreter, if it is recent enough.
pub fn of_system() -> Result<PathBuf> {
    let found = CANDIDATES.into_iter().find_map(|words| {
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).args(["-I", "-X", "utf8", "-c", PATH_IF_RECENT]);
        output_of(command)
    });
    found.map(|path| PathBuf::from(path.trim_end())).ok_or_else(no_python)
}

fn output_of(command: Command) -> Option<String> {
    let finished = process::run(command, b"", LIMITS, &mut || false).ok()?;
    (finished.ending == Ending::Exited(0)).then_some(finished.stdout)
}

/// "anthropic y mcp (unos 12 MB de descarga)".
pub fn download(packages: &[(&String, &Package)]) -> String {
    let size: usize = packages.iter().map(|(_, package)| package.megabytes).sum();
    format!("{} (unos {size} MB de descarga)", spanish::list(packages.iter().map(|(name, _)| name), "y"))
}

pub(super) fn not_ready(lacking: &[(&String, &Package)]) -> Problem {
    let what = match lacking {
        [] => "Falta crear el entorno de Python del curso, que no descarga nada.".to_owned(),
        packages => format!("Al entorno de Python del curso le falta {}.", download(packages)),
    };
    Problem::new(what).cure("Desde la carpeta de la práctica, ejecuta: camino preparar")
}

fn no_python() -> Problem {
    Problem::new("No se encuentra Python 3.10 o posterior.").cure(if cfg!(windows) {
        "Instálalo desde https://www.python.org/downloads/ y abre otra terminal. Si «python» abre la tienda de \
         Microsoft, es solo un acceso directo: Python aún no está."
    } else {
        "Instálalo con el gestor de paquetes de tu sistema o desde https://www.python.org/downloads/ y repite."
    })
}
