//! Checks on the trace. Each returns the position of the first entry that meets it.

use super::{Judge, Verdict, text_fault};
use crate::course::check::{RequestCheck, SessionCheck};
use crate::lab::trace::{Event, Exchange, Role, millis};

impl Judge<'_> {
    pub(super) fn session(&self, check: &SessionCheck) -> Result<usize, Verdict> {
        let meets = |event: &Event| match (event, &check.command) {
            (Event::Command { name }, Some(wanted)) => name == wanted,
            (Event::Opened { folder }, None) => check.folder.as_ref().is_none_or(|wanted| folder.ends_with(wanted)),
            _ => false,
        };
        self.trace.entries.iter().position(|entry| meets(&entry.event)).ok_or_else(|| {
            let was_opened = self.trace.entries.iter().any(|entry| matches!(entry.event, Event::Opened { .. }));
            match (&check.command, &check.folder) {
                (Some(command), _) => Verdict::Untried(format!("Aún no has usado {command} en una sesión.")),
                (None, Some(folder)) if was_opened => {
                    Verdict::Fails(format!("La sesión no se ha abierto en {}.", self.label(folder)))
                }
                (None, _) => Verdict::Untried("Aún no has abierto una sesión.".to_owned()),
            }
        })
    }

    pub(super) fn request(&self, check: &RequestCheck) -> Result<usize, Verdict> {
        let from = match check.after_step {
            Some(step) => {
                1 + self
                    .completed_at
                    .get(&step)
                    .ok_or_else(|| Verdict::Untried(format!("Va después del paso {step}.")))?
            }
            None => 0,
        };
        let mut last_attempt = None;
        for (at, entry) in self.trace.entries.iter().enumerate().skip(from) {
            if let Event::Exchange(exchange) = &entry.event
                && exchange.role == Role::Main
            {
                let Some(fault) = self.request_fault(check, exchange) else { return Ok(at) };
                last_attempt = Some((at, entry.time, fault));
            }
        }
        // A request from before the last save, or that served an earlier step, was no attempt at this one.
        let last_save = self
            .folder
            .saves()
            .into_iter()
            .filter(|(path, ..)| !path.starts_with(self.folder.stage().place.config))
            .map(|(.., time)| millis(time))
            .max();
        let last_served = self.completed_at.values().max();
        Err(match last_attempt {
            Some((at, time, fault)) if Some(time) >= last_save && Some(&at) > last_served => Verdict::Fails(fault),
            _ => Verdict::Untried("Falta un mensaje en la sesión que lo demuestre.".to_owned()),
        })
    }

    fn request_fault(&self, check: &RequestCheck, exchange: &Exchange) -> Option<String> {
        let mut parts = self.trace.request(exchange).parts();
        parts.retain(|part| check.layer.is_none_or(|layer| part.layer == layer));
        let subject = check.layer.map_or("La petición".to_owned(), |layer| format!("La capa «{}»", layer.name()));
        let carries = |path: &String| parts.iter().any(|part| part.is_file(path));
        let is_stale = |path: &String| exchange.stale.iter().any(|stale| std::path::Path::new(stale).ends_with(path));
        let fault =
            |verb: &str, path: Option<&String>| path.map(|path| format!("{subject} {verb} {}.", self.label(path)));
        fault("no trae", check.carries.iter().chain(&check.stale).chain(&check.fresh).find(|path| !carries(path)))
            .or_else(|| fault("aún trae", check.omits.iter().find(|path| carries(path))))
            .or_else(|| fault("ya trae la versión actual de", check.stale.as_ref().filter(|path| !is_stale(path))))
            .or_else(|| fault("aún trae la copia antigua de", check.fresh.as_ref().filter(|path| is_stale(path))))
            .or_else(|| {
                text_fault(
                    &subject,
                    &parts.iter().map(|part| part.text.as_str()).collect::<Vec<_>>().join("\n"),
                    &check.holds,
                    &check.lacks,
                )
            })
    }
}
