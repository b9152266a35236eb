//! Checks on the trace. Each returns the position of the first entry that meets it.

use super::{Judge, Verdict, text_fault};
use crate::course::check::{CacheState, OutputCheck, RequestCheck, SessionCheck, Which};
use crate::lab::Request;
use crate::lab::cache::Reuse;
use crate::lab::trace::{Event, Exchange, millis};

const UNREADABLE: &str = "Esta versión de Claude Code coloca las instrucciones de un modo que camino no sabe leer. \
    Actualiza camino, haz el paso con la sesión simulada o confírmalo.";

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

    pub(super) fn output(&self, check: &OutputCheck) -> Result<usize, Verdict> {
        let mut verdict = Verdict::Untried("Falta ejecutarlo en el laboratorio.".to_owned());
        for (at, entry) in self.trace.entries.iter().enumerate() {
            let Event::Ended { code, stdout, stderr } = &entry.event else { continue };
            if *code == Some(crate::lab::launch::INTERRUPTED.into()) {
                continue;
            }
            let fault = match (check.code, code) {
                (_, None) => Some("El programa no termina solo: hubo que pararlo.".to_owned()),
                (Some(wanted), Some(code)) if wanted != *code => Some(format!("El programa termina con {code}.")),
                _ => text_fault("La salida", &format!("{stdout}\n{stderr}"), &check.holds, &check.lacks),
            };
            let Some(fault) = fault else { return Ok(at) };
            verdict = self.failed_at(at, fault, super::RUN_AGAIN);
        }
        Err(verdict)
    }

    pub(super) fn request(&self, check: &RequestCheck) -> Result<usize, Verdict> {
        const AGAIN: &str = "Falta un mensaje en la sesión que lo demuestre.";
        let from = match check.after_step {
            Some(step) => {
                let after = || Verdict::Untried(format!("Va después del paso {step}."));
                1 + self.completed_at.get(&step).ok_or_else(after)?
            }
            None => 0,
        };
        let entries = self.trace.entries.iter().enumerate().skip(from);
        let sent: Vec<(usize, &Exchange)> = entries
            .filter_map(|(at, entry)| match &entry.event {
                Event::Exchange(exchange) if exchange.role == check.role && !exchange.rejected => Some((at, exchange)),
                _ => None,
            })
            .collect();
        let sent = match check.which {
            Which::First => &sent[..sent.len().min(1)],
            Which::Last => &sent[sent.len().saturating_sub(1)..],
            Which::Any | Which::All => &sent,
        };
        let mut outcome = Err(None);
        for &(at, exchange) in sent {
            outcome = match exchange.unreadable {
                true => Err(Some((at, None))),
                false => self.request_fault(check, at, exchange).map_or(Ok(at), |fault| Err(Some((at, Some(fault))))),
            };
            if outcome.is_ok() != (check.which == Which::All) {
                break;
            }
        }
        outcome.map_err(|attempt| match attempt {
            Some((at, Some(fault))) => self.failed_at(at, fault, AGAIN),
            Some((_, None)) => Verdict::Unknown(UNREADABLE.to_owned()),
            None => Verdict::Untried(AGAIN.to_owned()),
        })
    }

    /// What came before the last save, or served an earlier step, was no attempt at this one.
    pub(super) fn failed_at(&self, at: usize, fault: String, again: &str) -> Verdict {
        let entry = &self.trace.entries[at];
        // What a program writes while it runs is not a save of the student's.
        let is_its_end =
            |later: &&crate::lab::trace::Entry| later.run == entry.run && matches!(later.event, Event::Ended { .. });
        let until = self.trace.entries[at..].iter().find(is_its_end).unwrap_or(entry).time;
        let config = self.folder.stage().place.config;
        let saves = self.folder.saves().into_iter().filter(|(path, ..)| !path.starts_with(&config));
        if saves.map(|(.., time)| millis(time)).any(|saved| saved > until) {
            Verdict::Untried(again.to_owned())
        } else if self.completed_at.values().any(|&served| served >= at) {
            Verdict::Early(fault)
        } else {
            Verdict::Fails(fault)
        }
    }

    fn request_fault(&self, check: &RequestCheck, at: usize, exchange: &Exchange) -> Option<String> {
        let request = self.trace.request(exchange);
        let mut parts = if check.latest_turn { request.latest_parts() } else { request.parts() };
        parts.retain(|part| check.layer.is_none_or(|layer| part.layer == layer));
        let subject = check.layer.map_or("La petición".to_owned(), |layer| format!("La capa «{}»", layer.name()));
        let carries = |path: &String| parts.iter().any(|part| part.is_file(path));
        let is_stale = |path: &String| exchange.stale.iter().any(|stale| std::path::Path::new(stale).ends_with(path));
        let fault =
            |verb: &str, path: Option<&String>| path.map(|path| format!("{subject} {verb} {}.", self.label(path)));
        let tool_fault = |verb: &str, tools: &[String], wanted: bool| {
            let tool = tools.iter().find(|tool| request.has_tool(tool) != wanted)?;
            Some(format!("La petición {verb} la definición de {tool}."))
        };
        fault("no trae", check.carries.iter().chain(&check.stale).chain(&check.fresh).find(|path| !carries(path)))
            .or_else(|| fault("aún trae", check.omits.iter().find(|path| carries(path))))
            .or_else(|| fault("ya trae la versión actual de", check.stale.as_ref().filter(|path| !is_stale(path))))
            .or_else(|| fault("aún trae la copia antigua de", check.fresh.as_ref().filter(|path| is_stale(path))))
            .or_else(|| tool_fault("no trae", &check.tools, true))
            .or_else(|| tool_fault("aún trae", &check.absent_tools, false))
            .or_else(|| self.cache_fault(check, at, &request))
            .or_else(|| {
                let text = parts.iter().map(|part| part.text.as_str()).collect::<Vec<_>>().join("\n");
                text_fault(&subject, &text, &check.holds, &check.lacks)
            })
    }

    fn cache_fault(&self, check: &RequestCheck, at: usize, request: &Request) -> Option<String> {
        let wanted = check.cache?;
        let Some(previous) = self.trace.previous(at) else {
            return Some("Es la primera petición de la sesión: no hay otra con la que compararla.".to_owned());
        };
        match (wanted, Reuse::of(request, &self.trace.request(previous)).break_at.map(|at| at.layer())) {
            (CacheState::Kept, None) => None,
            (CacheState::Broken, None) => Some("La petición empieza igual que la anterior.".to_owned()),
            (CacheState::Broken, Some(layer)) if check.layer.is_none_or(|wanted| wanted == layer) => None,
            (_, Some(layer)) => Some(format!("La petición se aparta de la anterior en la capa «{}».", layer.name())),
        }
    }
}
