//! Checks on what a session would load, by the same model as `camino contexto`.

use std::path::PathBuf;

use super::{Judge, Verdict};
use crate::context::{Inventory, Item, Load, Place};
use crate::course::check::ContextCheck;
use crate::source::spanish::{loose, number};

impl Judge<'_> {
    pub(super) fn context(&self, check: &ContextCheck) -> Verdict {
        let (place, root) = (self.folder.stage().place, self.folder.root());
        let reads: Vec<_> = check.after_reading.iter().map(|read| root.join(read)).collect();
        let inventory = Inventory::take(&place, &reads);
        let path = check.path.as_ref().map(|path| root.join(path));
        let is_meant = |item: &&Item| {
            let is_named = |name: &String| {
                *name == item.name || item.name.split_once(" (").is_some_and(|(event, _)| event == name)
            };
            path.as_ref().is_none_or(|path| [&item.path, &item.real].contains(&path))
                && check.name.as_ref().is_none_or(is_named)
        };
        let found = Found {
            check,
            items: inventory.items.iter().filter(is_meant).collect(),
            subject: check.name.clone().or(check.path.as_ref().map(|path| self.label(path))).unwrap_or_default(),
            when: check
                .after_reading
                .as_ref()
                .map_or("al abrir la sesión".to_owned(), |read| format!("al leer {}", self.label(read))),
            inventory: &inventory,
            place,
            path: path.clone(),
        };
        let fault = found
            .arrival()
            .or_else(|| found.load())
            .or_else(|| found.warning())
            .or_else(|| found.text())
            .or_else(|| found.budget());
        let touched = check.path.as_ref().map_or_else(|| self.folder.touched_any(), |path| self.folder.touched(path));
        Self::on_work(Ok(fault), touched)
    }
}

/// Each method gives the fault that one key finds, in words.
struct Found<'a> {
    check: &'a ContextCheck,
    inventory: &'a Inventory,
    place: Place,
    path: Option<PathBuf>,
    /// Those that the check speaks of.
    items: Vec<&'a Item>,
    subject: String,
    when: String,
}

impl Found<'_> {
    fn arrival(&self) -> Option<String> {
        let wanted = if self.check.after_reading.is_some() { Load::AfterRead } else { Load::Start };
        let arrives = self.items.iter().any(|item| item.load == wanted);
        (arrives != self.check.arrives?)
            .then(|| format!("{} {}se carga {}.", self.subject, if arrives { "" } else { "no " }, self.when))
    }

    fn load(&self) -> Option<String> {
        let wanted = self.check.loads.as_ref().filter(|_| self.check.has_subject())?;
        match self.items.first() {
            None if wanted.takes(Load::Never) => None,
            None if self.path.as_ref().is_some_and(|path| !path.exists()) => {
                Some(format!("No existe {}.", self.subject))
            }
            None => Some(format!("Claude Code no encuentra {}.", self.subject)),
            Some(_) if self.items.iter().any(|item| wanted.takes(item.load)) => None,
            Some(item) => Some(format!("{} {} ({}).", self.subject, item.load.phrase(), item.reason)),
        }
    }

    fn warning(&self) -> Option<String> {
        let codes = self.check.free_of.as_ref()?;
        let mut warnings = self.inventory.warnings.iter().filter(|warning| codes.takes(warning.code));
        let warning = warnings.find(|warning| self.path.as_ref().is_none_or(|path| *path == warning.path))?;
        Some(format!("{}:{}: {} {}", self.place.label(&warning.path), warning.line, warning.message, warning.cure))
    }

    fn text(&self) -> Option<String> {
        let counts = |load| self.check.loads.as_ref().is_none_or(|wanted| wanted.takes(load));
        let sent = |item: &Item| {
            let mut texts = Vec::from_iter(counts(item.load).then(|| item.text().to_owned()));
            if counts(Load::OnUse) {
                texts.extend([item.body().to_owned()].into_iter().chain(item.companions()));
            }
            loose(&texts.join("\n"))
        };
        let texts: Vec<_> = self.items.iter().map(|item| (*item, sent(item))).collect();
        let holder = |text: &str| texts.iter().find(|(_, sent)| sent.contains(&loose(text))).map(|(item, _)| *item);
        if let Some(lost) = self.check.holds.iter().find(|text| holder(text).is_none()) {
            let elsewhere = self
                .inventory
                .items
                .iter()
                .find(|item| loose(&[item.text(), item.body()].join("\n")).contains(&loose(lost)));
            return Some(match elsewhere {
                Some(item) => format!(
                    "«{lost}» no está donde se pide: está en {}, que {}.",
                    self.place.label(&item.path),
                    item.load.phrase()
                ),
                None => format!("«{lost}» no está en ningún fichero que Claude Code cargue."),
            });
        }
        let (unwanted, item) = self.check.lacks.iter().find_map(|text| Some((text, holder(text)?)))?;
        Some(format!("«{unwanted}» sigue en {}, que {}.", self.place.label(&item.path), item.load.phrase()))
    }

    fn budget(&self) -> Option<String> {
        let (tokens, budget) = (self.inventory.tokens_at_start(), self.check.budget?);
        (tokens > budget).then(|| {
            format!("Al inicio se cargan unos {} tokens, y el presupuesto es de {}.", number(tokens), number(budget))
        })
    }
}
