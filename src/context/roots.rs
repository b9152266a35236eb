//! The folders whose `skills`, `commands` and `agents` the client reads.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::json::{self, JsonFile};
use super::{Walk, disk};
use crate::source::spanish::list;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Root {
    /// Such as `.claude/skills`.
    pub folder: PathBuf,
    pub owner: Owner,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    User,
    Project,
    /// Its name goes before theirs.
    Plugin(String),
}

impl Root {
    pub fn qualified(&self, name: &str) -> String {
        match &self.owner {
            Owner::Plugin(plugin) => format!("{plugin}:{name}"),
            _ => name.to_owned(),
        }
    }
}

pub struct Roots<'a> {
    walk: &'a Walk,
    /// From the working folder up to the top of the repository, short of the home folder.
    projects: Vec<&'a Path>,
    plugins: Vec<(String, PathBuf)>,
}

impl<'a> Roots<'a> {
    pub fn find(walk: &'a Walk) -> Self {
        let home = walk.real(&walk.place.home);
        let in_repository =
            |folder: &Path| walk.repository.as_ref().is_none_or(|repository| folder.starts_with(&repository.checkout));
        let upwards = walk.folders.iter().rev().map(PathBuf::as_path);
        let projects = upwards.take_while(|folder| *folder != home && in_repository(folder)).collect();
        Self { walk, projects, plugins: plugins(walk) }
    }

    /// The folders called `name`: the user's, the project's from the nearest up, and the plugins'.
    pub fn of(&self, name: &str) -> Vec<Root> {
        let inside = |folder: &Path| folder.join(".claude").join(name);
        // A worktree that has no such folder borrows that of the main checkout.
        let borrowed = self
            .walk
            .repository
            .iter()
            .filter(|repository| repository.main != repository.checkout && !inside(&repository.checkout).exists());
        let projects = self.projects.iter().copied().chain(borrowed.map(|repository| repository.main.as_path()));
        let mut roots = vec![Root { folder: self.walk.place.config.join(name), owner: Owner::User }];
        roots.extend(projects.map(|folder| Root { folder: inside(folder), owner: Owner::Project }));
        roots.extend(
            self.plugins
                .iter()
                .map(|(plugin, folder)| Root { folder: folder.join(name), owner: Owner::Plugin(plugin.clone()) }),
        );
        roots
    }

    pub fn unmeasured(&self) -> Option<String> {
        let names = list(self.plugins.iter().map(|(name, _)| name), "y");
        (!names.is_empty())
            .then(|| format!("los hooks, los servidores MCP y las rutas a medida de los plugins ({names})"))
    }
}

pub fn manifest(folder: &Path) -> PathBuf {
    folder.join(".claude-plugin").join("plugin.json")
}

/// The installed plugins that settings turn on, and those that lie in a `skills` folder.
fn plugins(walk: &Walk) -> Vec<(String, PathBuf)> {
    let ids: BTreeSet<_> = walk
        .settings
        .layers()
        .flat_map(|layer| json::members(&layer.file.json["enabledPlugins"]))
        .map(|(id, _)| id)
        .collect();
    let installed = JsonFile::read(&walk.place.config.join("plugins/installed_plugins.json"))
        .map(|file| file.json)
        .unwrap_or_default();
    let enabled =
        ids.into_iter().filter(|id| walk.settings.entry("enabledPlugins", id).is_some_and(|state| state != false));
    let installation = |id: &String| {
        let applies = |copy: &&serde_json::Value| {
            copy["projectPath"].as_str().is_none_or(|project| walk.place.folder.starts_with(project))
        };
        let folder = installed["plugins"][id].as_array()?.iter().find(applies)?["installPath"].as_str()?;
        Some((id.split('@').next()?.to_owned(), PathBuf::from(folder)))
    };
    let loose = |folder: PathBuf| Some((JsonFile::read(&manifest(&folder))?.json["name"].as_str()?.to_owned(), folder));
    let own = disk::entries(&walk.place.config.join("skills")).into_iter().filter_map(loose);
    let shared = disk::entries(&walk.place.folder.join(".claude/skills")).into_iter().filter_map(loose);
    enabled
        .filter_map(installation)
        .chain(own)
        .chain(shared.filter(|_| walk.approved("hasTrustDialogAccepted")))
        .collect()
}
