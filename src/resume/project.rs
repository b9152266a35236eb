use std::path::{Path, PathBuf};

use crate::source::Problem;
use crate::source::path::{shortened, slashed};

/// In a project and in the user's home.
pub(super) const FOLDER: &str = ".camino";

/// The folder whose `.camino/` the hooks read and write.
#[derive(Clone, Debug)]
pub struct Project {
    pub root: PathBuf,
    /// Holds the global knowledge.
    pub(super) home: Option<PathBuf>,
    /// The top of the git checkout around it.
    pub(super) checkout: Option<PathBuf>,
}

impl Project {
    /// For a session opened in `folder`, an absolute path: the nearest folder with a `.camino/`, or else `folder`.
    /// The search passes neither the checkout nor `ceiling`, and the home's `.camino/` is not a project's.
    pub fn around(folder: &Path, home: Option<&Path>, ceiling: Option<&Path>) -> Self {
        let within = |top: Option<&Path>, above: &Path| top.is_none_or(|top| above.starts_with(top));
        let upwards = || folder.ancestors().take_while(|above| within(ceiling, above));
        let checkout = upwards().find(|above| above.join(".git").exists());
        let mut candidates = upwards().take_while(|&above| within(checkout, above) && Some(above) != home);
        let root = candidates.find(|above| above.join(FOLDER).is_dir()).unwrap_or(folder);
        Self { root: root.to_owned(), home: home.map(Path::to_owned), checkout: checkout.map(Path::to_owned) }
    }

    /// Whether it lies in a linked worktree and has a `.camino/` there.
    pub fn is_own_worktree(&self) -> bool {
        let link = self.checkout.as_ref().map(|checkout| checkout.join(".git")).filter(|link| link.is_file());
        // A submodule's `.git` is a file too, but it points into `modules/`.
        let target = link.and_then(|link| std::fs::read_to_string(link).ok());
        target.is_some_and(|target| target.contains("/worktrees/")) && self.root.join(FOLDER).is_dir()
    }

    /// False, with a notice, if `path` leads out: a cloned project could point it at any file of the user's.
    pub(super) fn holds(&self, path: &Path, notices: &mut Vec<Problem>) -> bool {
        let Ok(real) = dunce::canonicalize(path) else { return true };
        let inside =
            dunce::canonicalize(self.checkout.as_ref().unwrap_or(&self.root)).is_ok_and(|top| real.starts_with(top));
        if !inside {
            let problem = Problem::new("Lleva fuera del proyecto, y no se ha leído.");
            notices.push(problem.cure("Cópialo dentro, o enlázalo desde ~/.camino/conocimiento.").in_file(path));
        }
        inside
    }

    pub(super) fn file(&self, name: &str) -> PathBuf {
        self.root.join(FOLDER).join(name)
    }

    /// A path as the session should name it: from the project, or from `~`.
    pub(super) fn shown(&self, path: &Path) -> String {
        slashed(&shortened(path, Some(&self.root), self.home.as_deref()))
    }
}
