//! Where the client looks for instructions, and in which order.

use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::account::Account;
use super::document::Document;
use super::filters::Filters;
use super::loader::Loader;
use super::repository::Repository;
use super::settings::Settings;
use super::{Instruction, Place, Scope, disk, memory, patterns};

pub struct Walk {
    /// With the real path of the working folder, which is the one that the client sees.
    pub place: Place,
    /// The working folder as it was given.
    given: PathBuf,
    /// From the top down to the working folder.
    pub folders: Vec<PathBuf>,
    pub repository: Option<Repository>,
    pub settings: Settings,
    pub filters: Filters,
    account: OnceCell<Account>,
    reals: RefCell<HashMap<OsString, PathBuf>>,
    documents: RefCell<HashMap<PathBuf, Option<Rc<Document>>>>,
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
        Self {
            place,
            given,
            folders,
            repository,
            settings,
            filters,
            account: OnceCell::new(),
            reals: RefCell::default(),
            documents: RefCell::default(),
        }
    }

    /// Like [`disk::real`], but it asks the disk once about each folder, however many files it holds.
    pub fn real(&self, path: &Path) -> PathBuf {
        if let Some(real) = self.reals.borrow().get(path.as_os_str()) {
            return real.clone();
        }
        let plain = path.parent().zip(path.file_name()).filter(|_| path.is_absolute() && !path.is_symlink());
        let real = plain.map_or_else(|| disk::real(path), |(folder, name)| self.real(folder).join(name));
        self.reals.borrow_mut().insert(path.into(), real.clone());
        real
    }

    /// The main checkout or, outside a repository, the working folder.
    pub fn project(&self) -> &Path {
        self.repository.as_ref().map_or(&self.place.folder, |repository| &repository.main)
    }

    pub fn account(&self) -> &Account {
        self.account.get_or_init(|| Account::read(&self.place, self.project()))
    }

    /// Whether the user said yes to one of the client's dialogs in this project.
    pub fn approved(&self, dialog: &str) -> bool {
        self.account().project[dialog] == true
    }

    /// Each file is read once, however many times the walk meets it.
    pub fn document(&self, real: &Path) -> Option<Rc<Document>> {
        let read = || Some(Rc::new(Document::parse(&disk::read(real)?)));
        self.documents.borrow_mut().entry(real.to_owned()).or_insert_with(read).clone()
    }

    pub fn at_start(&self) -> Vec<Instruction> {
        if self.is_switched_off() {
            return Vec::new();
        }
        let mut instructions = self.start();
        for instruction in &mut instructions {
            instruction.text = instruction.text.trim().to_owned();
        }
        instructions.extend(memory::load(&self.place, &self.settings, self.project()));
        instructions
    }

    /// The absolute path of a file, if reading it can bring anything.
    pub fn within(&self, file: &Path) -> Option<PathBuf> {
        let working = &self.place.folder;
        let file = disk::tidy(&working.join(file.strip_prefix(&self.given).unwrap_or(file)));
        (file.starts_with(working) && self.real(&file).starts_with(working)).then_some(file)
    }

    /// The folders between the working folder and a file in it, from the top down.
    pub fn above<'a>(&self, file: &'a Path) -> Vec<&'a Path> {
        let mut folders: Vec<_> =
            file.ancestors().skip(1).filter(|folder| !self.place.folder.starts_with(folder)).collect();
        folders.reverse();
        folders
    }

    pub fn after_reading(&self, file: &Path) -> Vec<Instruction> {
        let Some(file) = self.within(file) else { return Vec::new() };
        let mut found = self.on_demand(self.above(&file), |paths, base| patterns::matches(paths, base, &file));
        let real = self.real(&file);
        found.retain(|instruction| self.real(&instruction.path) != real);
        found
    }

    /// What the subfolders `below` bring, and the rules whose `paths`, seen from a folder, `apply`.
    pub fn on_demand(&self, mut below: Vec<&Path>, apply: impl Fn(&[String], &Path) -> bool) -> Vec<Instruction> {
        if self.is_switched_off() {
            return Vec::new();
        }
        let working = &self.place.folder;
        let matching = |mut rules: Vec<Instruction>, base: &Path| {
            rules.retain(|rule| apply(&rule.paths, base));
            rules
        };
        let mut loader = self.loader();
        let mut found = matching(loader.rules(&self.place.config.join("rules"), Scope::User), working);
        for folder in below.iter().filter(|folder| !is_clients_worktree(folder)) {
            found.extend(pair(&mut loader, folder, "CLAUDE.md"));
            found.extend(local(&mut loader, folder));
            // Below the working folder, `.claude` itself may be a link to anywhere.
            let rules = loader.rules(&self.real(&folder.join(".claude")).join("rules"), Scope::Project);
            let (plain, scoped): (Vec<_>, _) = rules.into_iter().partition(|rule| rule.paths.is_empty());
            found.extend(plain.into_iter().chain(matching(scoped, folder)));
        }
        for folder in self.folders.iter().filter(|folder| !self.repeats(folder)) {
            found.extend(matching(project_rules(&mut loader, folder), folder));
        }
        if self.reads_agents() {
            let mut loader = self.loader();
            below.retain(|folder| self.displacer_in(folder).is_none());
            found.extend(below.iter().flat_map(|folder| pair(&mut loader, folder, "AGENTS.md")));
        }
        if found.is_empty() {
            return found;
        }
        self.once_each(found, self.start().iter().map(|loaded| self.real(&loaded.path)).collect())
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
        self.once_each(found, HashSet::new())
    }

    fn reads_agents(&self) -> bool {
        self.folders.iter().all(|folder| self.displacer_in(folder).is_none())
    }

    /// A `CLAUDE.md` of any kind that loads from `folder`, and so displaces `AGENTS.md`. The user's own does not count.
    pub fn displacer_in(&self, folder: &Path) -> Option<PathBuf> {
        let mut loader = self.loader();
        let mut holders = vec![folder.to_owned(), folder.join(".claude")];
        holders.retain(|holder| !self.repeats(folder) && self.real(holder) != self.real(&self.place.config));
        let shared = holders.iter().map(|holder| (holder.join("CLAUDE.md"), Scope::Project));
        let mut files = shared.chain([(folder.join("CLAUDE.local.md"), Scope::Local)]);
        files.find(|(path, scope)| loader.accepts(path, *scope)).map(|(path, _)| path)
    }

    pub fn loader(&self) -> Loader<'_> {
        Loader::new(self)
    }

    pub fn repeats(&self, folder: &Path) -> bool {
        self.repository.as_ref().is_some_and(|repository| repository.repeats(folder))
    }

    pub fn is_switched_off(&self) -> bool {
        self.settings.switch("CLAUDE_CODE_DISABLE_CLAUDE_MDS") == Some(true)
    }

    /// Drops the files whose real path is `known`, or came earlier.
    fn once_each(&self, mut found: Vec<Instruction>, mut known: HashSet<PathBuf>) -> Vec<Instruction> {
        found.retain(|instruction| known.insert(self.real(&instruction.path)));
        found
    }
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
