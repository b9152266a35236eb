//! Paths as text, and where they really lead.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

/// With `/` between its parts on every system.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// As the user knows it: from `root`, or else from `~`.
pub fn shortened(path: &Path, root: Option<&Path>, home: Option<&Path>) -> PathBuf {
    let below = |top: Option<&Path>| path.strip_prefix(top?).ok();
    let in_home = || below(home).map(|rest| Path::new("~").join(rest));
    below(root).map(Path::to_owned).or_else(in_home).unwrap_or_else(|| path.to_owned())
}

/// Whether writing at one path would replace what was written at the other.
pub fn same_place(one: &Path, other: &Path) -> bool {
    let real = |path| nearest_real(&std::path::absolute(path).ok()?).map(|(real, rest)| real.join(rest));
    real(one) == real(other)
}

/// Whether a file written at `path` would end up inside `real_root`, whatever links lie on the way.
pub fn lands_in(path: &Path, real_root: &Path) -> bool {
    nearest_real(path).is_some_and(|(real, _)| real.starts_with(real_root))
}

/// Where the part of `path` that exists really is, and the rest of it.
fn nearest_real(path: &Path) -> Option<(PathBuf, &Path)> {
    path.ancestors().find_map(|top| Some((dunce::canonicalize(top).ok()?, path.strip_prefix(top).ok()?)))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_backslash_in_a_name_is_no_separator() {
        assert_eq!(slashed(Path::new("a/b\\c.md")), "a/b\\c.md");
    }

    #[test]
    fn a_link_that_leaves_the_root_is_seen_before_the_file_exists() {
        let folder = crate::source::file::temporary_folder().unwrap();
        let root = folder.path().join("root");
        std::fs::create_dir(&root).unwrap();
        std::os::unix::fs::symlink(folder.path(), root.join("out")).unwrap();
        assert!(lands_in(&root.join("new/a.md"), &root));
        assert!(!lands_in(&root.join("out/new/a.md"), &root));
    }
}
