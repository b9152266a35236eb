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
    /// From the top down to the working folder.
    folders: Vec<PathBuf>,
    repository: Option<Repository>,
    settings: Settings,
    filters: Filters,
}

struct Start {
    instructions: Vec<Instruction>,
    /// `AGENTS.md` is only read in a project with no `CLAUDE.md` of any kind.
    reads_agents: bool,
}

impl Walk {
    pub fn new(place: &Place) -> Self {
        let place = Place { folder: disk::real(&place.folder), ..place.clone() };
        let ceiling = place.ceiling.as_deref().map(disk::real).unwrap_or_default();
        let above = place.folder.ancestors().skip(1).take_while(|folder| folder.starts_with(&ceiling));
        let mut folders: Vec<_> = [place.folder.as_path()].into_iter().chain(above).map(Path::to_owned).collect();
        folders.reverse();
        let repository = Repository::find(&folders);
        let settings = Settings::read(&place, repository.as_ref());
        let filters = Filters::new(&place, &settings);
        Self { place, folders, repository, settings, filters }
    }

    pub fn at_start(&self) -> Vec<Instruction> {
        if self.is_switched_off() {
            return Vec::new();
        }
        let mut instructions = self.start().instructions;
        for instruction in &mut instructions {
            instruction.text = instruction.text.trim().to_owned();
        }
        let project = self.repository.as_ref().map_or(&self.place.folder, |repository| &repository.main);
        instructions.extend(memory::load(&self.place, &self.settings, project));
        instructions
    }

    pub fn after_reading(&self, file: &Path) -> Vec<Instruction> {
        let working = &self.place.folder;
        let written = disk::tidy(&working.join(file));
        let file = if written.starts_with(working) { written } else { disk::real(&written) };
        if self.is_switched_off() || !file.starts_with(working) {
            return Vec::new();
        }
        let matching = |mut rules: Vec<Instruction>, base: &Path| {
            rules.retain(|rule| patterns::matches(&rule.paths, base, &file));
            rules
        };
        let start = self.start();
        let mut loader = Loader::new(&self.place, &self.filters);
        let mut found = matching(loader.rules(&self.place.config.join("rules"), Scope::User), working);
        let mut agents = Vec::new();
        for folder in self.folders_down_to(&file) {
            let mut own = pair(&mut loader, folder, "CLAUDE.md");
            own.extend(local(&mut loader, folder));
            if start.reads_agents && own.is_empty() {
                agents.push(folder);
            }
            // Below the working folder, `.claude` itself may be a link to anywhere.
            let rules = loader.rules(&disk::real(&folder.join(".claude")).join("rules"), Scope::Project);
            let (plain, scoped): (Vec<_>, _) = rules.into_iter().partition(|rule| rule.paths.is_empty());
            found.extend([own, plain, matching(scoped, folder)].into_iter().flatten());
        }
        for folder in self.folders.iter().filter(|folder| !self.repeats(folder)) {
            found.extend(matching(project_rules(&mut loader, folder), folder));
        }
        let mut loader = Loader::new(&self.place, &self.filters);
        found.extend(agents.into_iter().flat_map(|folder| pair(&mut loader, folder, "AGENTS.md")));
        let mut known: HashSet<_> = start.instructions.iter().map(|loaded| disk::real(&loaded.path)).collect();
        known.insert(disk::real(&file));
        found.retain(|instruction| known.insert(disk::real(&instruction.path)));
        found
    }

    fn start(&self) -> Start {
        let plain = |rules: Vec<Instruction>| rules.into_iter().filter(|rule| rule.paths.is_empty());
        let mut loader = Loader::new(&self.place, &self.filters);
        let mut instructions = loader.file(&self.place.config.join("CLAUDE.md"), Scope::User);
        instructions.extend(plain(loader.rules(&self.place.config.join("rules"), Scope::User)));
        let mut reads_agents = true;
        let mut levels = Vec::new();
        for folder in &self.folders {
            let (mut shared, mut rules) = (Vec::new(), Vec::new());
            if !self.repeats(folder) {
                shared = pair(&mut loader, folder, "CLAUDE.md");
                rules = project_rules(&mut loader, folder);
            }
            let private = local(&mut loader, folder);
            reads_agents &= shared.is_empty() && private.is_empty();
            levels.push((folder, shared.into_iter().chain(plain(rules)).chain(private)));
        }
        for (folder, level) in levels {
            instructions.extend(level);
            if reads_agents && !self.repeats(folder) {
                instructions.extend(pair(&mut loader, folder, "AGENTS.md"));
            }
        }
        Start { instructions, reads_agents }
    }

    /// The folders between the working folder and `file`, from the top down, less the client's own worktrees.
    fn folders_down_to<'a>(&self, file: &'a Path) -> Vec<&'a Path> {
        let worktrees = self.place.folder.join(".claude").join("worktrees");
        let below = file.ancestors().skip(1).filter(|folder| !self.place.folder.starts_with(folder));
        let mut folders: Vec<_> = below.filter(|folder| !folder.starts_with(&worktrees)).collect();
        folders.reverse();
        folders
    }

    fn repeats(&self, folder: &Path) -> bool {
        self.repository.as_ref().is_some_and(|repository| repository.repeats(folder))
    }

    fn is_switched_off(&self) -> bool {
        self.settings.switch("CLAUDE_CODE_DISABLE_CLAUDE_MDS") == Some(true)
    }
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
