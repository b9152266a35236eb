//! Where the client looks for instructions, and in which order.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::filters::Filters;
use super::loader::Loader;
use super::repository::Repository;
use super::settings::Settings;
use super::{Instruction, Place, Scope, disk, memory, patterns};

pub struct Walk {
    /// With the real path of the working folder, which is the one that the client sees.
    place: Place,
    /// The working folder as it was given.
    given: PathBuf,
    /// From the top down to the working folder.
    folders: Vec<PathBuf>,
    repository: Option<Repository>,
    settings: Settings,
    filters: Filters,
}

impl Walk {
    pub fn new(place: &Place) -> Self {
        let given = disk::tidy(&place.folder);
        let place = Place { folder: disk::real(&place.folder), ..place.clone() };
        let ceiling = place.ceiling.as_deref().map(disk::real).unwrap_or_default();
        let above = place.folder.ancestors().skip(1).take_while(|folder| folder.starts_with(&ceiling));
        let mut folders: Vec<_> = [place.folder.as_path()].into_iter().chain(above).map(Path::to_owned).collect();
        folders.reverse();
        let repository = Repository::find(&folders);
        let settings = Settings::read(&place, repository.as_ref());
        let filters = Filters::new(&place, &settings);
        Self { place, given, folders, repository, settings, filters }
    }

    pub fn at_start(&self) -> Vec<Instruction> {
        if self.is_switched_off() {
            return Vec::new();
        }
        let mut instructions = self.start();
        for instruction in &mut instructions {
            instruction.text = instruction.text.trim().to_owned();
        }
        let project = self.repository.as_ref().map_or(&self.place.folder, |repository| &repository.main);
        instructions.extend(memory::load(&self.place, &self.settings, project));
        instructions
    }

    pub fn after_reading(&self, file: &Path) -> Vec<Instruction> {
        let working = &self.place.folder;
        let file = disk::tidy(&working.join(file.strip_prefix(&self.given).unwrap_or(file)));
        if self.is_switched_off() || !file.starts_with(working) || !disk::real(&file).starts_with(working) {
            return Vec::new();
        }
        let matching = |mut rules: Vec<Instruction>, base: &Path| {
            rules.retain(|rule| patterns::matches(&rule.paths, base, &file));
            rules
        };
        let mut below: Vec<_> = file.ancestors().skip(1).filter(|folder| !working.starts_with(folder)).collect();
        below.reverse();
        let mut loader = self.loader();
        let mut found = matching(loader.rules(&self.place.config.join("rules"), Scope::User), working);
        for folder in below.iter().filter(|folder| !is_clients_worktree(folder)) {
            found.extend(pair(&mut loader, folder, "CLAUDE.md"));
            found.extend(local(&mut loader, folder));
            // Below the working folder, `.claude` itself may be a link to anywhere.
            let rules = loader.rules(&disk::real(&folder.join(".claude")).join("rules"), Scope::Project);
            let (plain, scoped): (Vec<_>, _) = rules.into_iter().partition(|rule| rule.paths.is_empty());
            found.extend(plain.into_iter().chain(matching(scoped, folder)));
        }
        for folder in self.folders.iter().filter(|folder| !self.repeats(folder)) {
            found.extend(matching(project_rules(&mut loader, folder), folder));
        }
        if self.reads_agents() {
            let mut loader = self.loader();
            below.retain(|folder| !self.displaces_agents(folder));
            found.extend(below.iter().flat_map(|folder| pair(&mut loader, folder, "AGENTS.md")));
        }
        if found.is_empty() {
            return found;
        }
        let known = self.start().into_iter().map(|loaded| loaded.path).chain([file]);
        once_each(found, known.map(|path| disk::real(&path)).collect())
    }

    fn start(&self) -> Vec<Instruction> {
        let plain = |rules: Vec<Instruction>| rules.into_iter().filter(|rule| rule.paths.is_empty());
        let mut loader = self.loader();
        let mut agents = self.reads_agents().then(|| self.loader());
        let mut found = loader.file(&self.place.config.join("CLAUDE.md"), Scope::User);
        found.extend(plain(loader.rules(&self.place.config.join("rules"), Scope::User)));
        for folder in &self.folders {
            if !self.repeats(folder) {
                found.extend(pair(&mut loader, folder, "CLAUDE.md"));
                found.extend(plain(project_rules(&mut loader, folder)));
                found.extend(agents.iter_mut().flat_map(|loader| pair(loader, folder, "AGENTS.md")));
            }
            found.extend(local(&mut loader, folder));
        }
        once_each(found, HashSet::new())
    }

    fn reads_agents(&self) -> bool {
        !self.folders.iter().any(|folder| self.displaces_agents(folder))
    }

    /// Whether `folder` has a `CLAUDE.md` of any kind that loads. The user's own does not count.
    fn displaces_agents(&self, folder: &Path) -> bool {
        let mut loader = self.loader();
        let mut holders = vec![folder.to_owned(), folder.join(".claude")];
        holders.retain(|holder| !self.repeats(folder) && disk::real(holder) != disk::real(&self.place.config));
        holders.iter().any(|holder| loader.accepts(&holder.join("CLAUDE.md"), Scope::Project))
            || loader.accepts(&folder.join("CLAUDE.local.md"), Scope::Local)
    }

    fn loader(&self) -> Loader<'_> {
        Loader::new(&self.place, &self.filters)
    }

    fn repeats(&self, folder: &Path) -> bool {
        self.repository.as_ref().is_some_and(|repository| repository.repeats(folder))
    }

    fn is_switched_off(&self) -> bool {
        self.settings.switch("CLAUDE_CODE_DISABLE_CLAUDE_MDS") == Some(true)
    }
}

/// Drops the files whose real path is `known`, or came earlier.
fn once_each(mut found: Vec<Instruction>, mut known: HashSet<PathBuf>) -> Vec<Instruction> {
    found.retain(|instruction| known.insert(disk::real(&instruction.path)));
    found
}

/// The top of a worktree that the client made, or the folder that holds them. It repeats the project's files.
fn is_clients_worktree(folder: &Path) -> bool {
    folder.ancestors().take(2).any(|folder| folder.ends_with(".claude/worktrees"))
}

/// The file called `name` in a folder and in its `.claude`.
fn pair(loader: &mut Loader, folder: &Path, name: &str) -> Vec<Instruction> {
    let paths = [folder.join(name), folder.join(".claude").join(name)];
    paths.iter().flat_map(|path| loader.file(path, Scope::Project)).collect()
}

fn local(loader: &mut Loader, folder: &Path) -> Vec<Instruction> {
    loader.file(&folder.join("CLAUDE.local.md"), Scope::Local)
}

fn project_rules(loader: &mut Loader, folder: &Path) -> Vec<Instruction> {
    loader.rules(&folder.join(".claude").join("rules"), Scope::Project)
}
