//! Adding the hooks to a project's settings, and taking them out.

mod settings;

use std::fs;
use std::path::{Path, PathBuf};

use self::settings::Settings;
use super::project::FOLDER;
use super::{Hook, checkpoint, profile};
use crate::source::{IoContext, Result, file};

const STARTERS: [(&str, &str); 2] = [profile::TEMPLATE, checkpoint::IGNORE_FILE];
/// Keeps out of git the settings that name a path of this machine, and itself.
const PERSONAL_IGNORE: (&str, &str) = (".claude/.gitignore", "/settings.local.json\n/.gitignore\n");

/// Whose settings take the hooks.
pub enum Scope {
    /// `.claude/settings.json`, which is committed, so it names no path.
    Team,
    /// `.claude/settings.local.json`, with the path of the program.
    Personal(String),
}

pub struct Installed {
    pub file: PathBuf,
    pub changed: bool,
    /// Our own ignore file is beside it. One of the user's is theirs to edit.
    pub ignored: bool,
    /// The settings file that turns every hook off, if one does.
    pub disabled_by: Option<PathBuf>,
}

/// Whether the team's settings have both hooks.
pub fn team_has_them(root: &Path) -> Result<bool> {
    let [team, _] = open(root)?;
    Ok(Hook::ALL.into_iter().all(|hook| team.has(hook)))
}

/// Nothing is written unless both settings files can be read.
pub fn install(root: &Path, scope: &Scope) -> Result<Installed> {
    let [team, personal] = open(root)?;
    let target = match scope {
        Scope::Team => &team,
        Scope::Personal(_) => &personal,
    };
    Hook::ALL.into_iter().try_for_each(|hook| target.add(hook, scope))?;
    if matches!(scope, Scope::Team) {
        // Left there, they would run twice.
        personal.remove_ours();
    }
    for (name, text) in STARTERS {
        let path = root.join(FOLDER).join(name);
        if path.symlink_metadata().is_err() {
            file::write_atomic(&path, text.as_bytes())?;
        }
    }
    let ignore = root.join(PERSONAL_IGNORE.0);
    if matches!(scope, Scope::Personal(_)) && ignore.symlink_metadata().is_err() {
        file::write_atomic(&ignore, PERSONAL_IGNORE.1.as_bytes())?;
    }
    let ignored = is_untouched(&ignore, PERSONAL_IGNORE.1);
    let decisive = [&personal, &team].into_iter().find_map(|file| Some((file.disables_hooks()?, file.path.clone())));
    let disabled_by = decisive.and_then(|(disabled, path)| disabled.then_some(path));
    Ok(Installed { file: target.path.clone(), changed: team.save()? | personal.save()?, ignored, disabled_by })
}

/// Returns the settings files that had them. Of `.camino/`, only what the user has not touched goes.
pub fn uninstall(root: &Path) -> Result<Vec<PathBuf>> {
    let mut changed = Vec::new();
    for settings in open(root)? {
        settings.remove_ours();
        if settings.save()? {
            changed.push(settings.path);
        }
    }
    let ignore = root.join(PERSONAL_IGNORE.0);
    if is_untouched(&ignore, PERSONAL_IGNORE.1) && !root.join(".claude/settings.local.json").exists() {
        fs::remove_file(&ignore).trying("borrar", &ignore)?;
    }
    let folder = root.join(FOLDER);
    if !changed.is_empty() && !folder.is_symlink() {
        let untouched = STARTERS.into_iter().filter(|(name, text)| is_untouched(&folder.join(name), text));
        for path in untouched.map(|(name, _)| name).chain([checkpoint::NAME]).map(|name| folder.join(name)) {
            if path.is_file() {
                fs::remove_file(&path).trying("borrar", &path)?;
            }
        }
        // Each fails, as it should, if anything is left inside.
        let _ = (fs::remove_dir(folder), fs::remove_dir(root.join(".claude")));
    }
    Ok(changed)
}

fn is_untouched(path: &Path, text: &str) -> bool {
    file::read_text(path, file::UTF_8).is_ok_and(|found| found.lines().eq(text.lines()))
}

fn open(root: &Path) -> Result<[Settings; 2]> {
    let open = |name| Settings::open(root.join(".claude").join(name));
    Ok([open("settings.json")?, open("settings.local.json")?])
}
