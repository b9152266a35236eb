//! Everything that a session could load in a folder, and what is wrong with it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{panic, thread};

use serde_json::Value;

use rayon::prelude::*;

use super::item::Text;
use super::roots::Roots;
use super::{
    Code, Item, Kind, Load, Place, Walk, Warning, agents, faults, hooks, instructions, servers, skills, subfolders,
};

#[derive(Debug, Default)]
pub struct Inventory {
    /// By how early they load, and then in the client's order.
    pub items: Vec<Item>,
    pub warnings: Vec<Warning>,
    /// What also takes room, or may, and has no item.
    pub unmeasured: Vec<String>,
}

impl Inventory {
    /// `reads` are files that Claude then reads. A relative path starts at the working folder.
    pub fn take(place: &Place, reads: &[PathBuf]) -> Self {
        Self::assemble(place, reads, |_| None)
    }

    /// The same, for whoever will ask what every item costs on use: it is counted along the way, on two threads.
    pub fn take_and_count(place: &Place, reads: &[PathBuf]) -> Self {
        Self::assemble(place, reads, Item::tokens_on_use)
    }

    fn assemble(place: &Place, reads: &[PathBuf], count: fn(&Item) -> Option<usize>) -> Self {
        let walk = Walk::new(place);
        let mut inventory = Self::default();
        let built_in = "las instrucciones base de Claude Code y sus herramientas, skills y subagentes de serie";
        inventory.unmeasured.push(built_in.to_owned());
        let reads: Vec<_> = reads.iter().filter_map(|file| walk.within(file)).collect();
        let below = subfolders::configured(&walk, &reads, &mut inventory);
        let finish = |walk: &Walk, part: &mut Self| {
            for item in &mut part.items {
                item.real = walk.real(&item.path);
            }
            part.items.par_iter_mut().for_each(|item| _ = count(item));
        };
        // In a large project, skills are half of the work.
        let skills = thread::scope(|scope| {
            let skills = scope.spawn(|| {
                let (walk, mut part) = (Walk::new(place), Self::default());
                skills::gather(&walk, &Roots::find(&walk), &reads, &below, &mut part);
                finish(&walk, &mut part);
                part
            });
            let roots = Roots::find(&walk);
            inventory.unmeasured.extend(roots.unmeasured());
            instructions::gather(&walk, &reads, &below, &mut inventory);
            agents::gather(&walk, &roots, &mut inventory);
            servers::gather(&walk, &mut inventory);
            hooks::gather(&walk, &mut inventory);
            faults::settings::check(&walk, &mut inventory);
            faults::strays::gather(&walk, &mut inventory);
            finish(&walk, &mut inventory);
            skills.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
        });
        let after_instructions = inventory.items.iter().take_while(|item| item.kind.is_instructions()).count();
        inventory.items.splice(after_instructions..after_instructions, skills.items);
        inventory.warnings.extend(skills.warnings);
        inventory.settle(&walk)
    }

    /// Only the skills, commands and subagents, without searching the project's subfolders.
    pub fn of_listings(place: &Place, reads: &[PathBuf]) -> Self {
        let walk = Walk::new(place);
        let (mut inventory, roots) = (Self::default(), Roots::find(&walk));
        let reads: Vec<_> = reads.iter().filter_map(|file| walk.within(file)).collect();
        skills::gather(&walk, &roots, &reads, &subfolders::holding(&walk, &reads), &mut inventory);
        agents::gather(&walk, &roots, &mut inventory);
        inventory
    }

    /// Only what is wrong with the settings files.
    pub fn of_settings(place: &Place) -> Self {
        let (walk, mut inventory) = (Walk::new(place), Self::default());
        faults::settings::check(&walk, &mut inventory);
        inventory.settle(&walk)
    }

    /// What is measured of every request, before anything is said or read.
    pub fn tokens_at_start(&self) -> usize {
        self.items.iter().map(Item::tokens_at_start).sum()
    }

    pub fn tokens_after_reading(&self) -> usize {
        self.items.iter().filter(|item| item.load == Load::AfterRead).filter_map(Item::tokens).sum()
    }

    /// Counts the hooks whose output is known without running them. `output` is asked with each hook's entry.
    pub fn measure_hooks(&mut self, output: impl Fn(&Value) -> Option<String>) {
        for hook in self.items.iter_mut().filter(|item| item.kind == Kind::Hook && item.load != Load::Never) {
            if let Some(output) = output(&hook.handler) {
                let (text, body) =
                    if hook.load == Load::Start { (output, String::new()) } else { (String::new(), output) };
                (hook.text, hook.body) = (Text::of(text), Text::of(body));
            }
        }
    }

    pub(super) fn warn(
        &mut self,
        code: Code,
        (path, line): (&Path, usize),
        message: impl Into<String>,
        cure: impl Into<String>,
    ) {
        self.warnings.push(Warning { code, path: path.to_owned(), line, message: message.into(), cure: cure.into() });
    }

    /// Lists each file once, by the earliest way in which it loads, and puts faults before notes.
    fn settle(mut self, walk: &Walk) -> Self {
        self.items.sort_by_key(|item| item.load);
        let mut positions = HashMap::new();
        for item in std::mem::take(&mut self.items) {
            let is_file = !matches!(item.kind, Kind::Hook | Kind::Server);
            let position =
                if is_file { *positions.entry(item.real.clone()).or_insert(self.items.len()) } else { usize::MAX };
            match self.items.get_mut(position) {
                None => self.items.push(item),
                // An imported skill is still listed as well.
                Some(first) if item.load == Load::Description => {
                    first.text = Text::of([first.text(), item.text()].join("\n"))
                }
                Some(_) => {}
            }
        }
        // A link in the right place brings a file that lies in a wrong one.
        let is_linked = |path: &Path| {
            positions.get(&walk.real(path)).is_some_and(|&position| self.items[position].load != Load::Never)
        };
        let is_moot = |warning: &Warning| {
            matches!(warning.code, Code::InvisibleSkill | Code::Misplaced) && is_linked(&warning.path)
        };
        self.warnings.retain(|warning| !is_moot(warning));
        let mut seen = HashSet::new();
        self.warnings.retain(|warning| seen.insert((warning.path.clone(), warning.line, warning.message.clone())));
        self.warnings.sort_by_cached_key(|warning| (!warning.code.is_fault(), warning.path.clone(), warning.line));
        self
    }
}
