//! Checks on the trace. Each returns the position of the first entry that meets it.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};

use super::{Judge, Verdict, loose, phrase_fault, text_fault};
use crate::course::check::{CacheState, OutputCheck, RequestCheck, SessionCheck, Which};
use crate::lab::Request;
use crate::lab::cache::Reuse;
use crate::lab::trace::{Event, Exchange, millis};

const UNREADABLE: &str = "Esta versión de Claude Code coloca las instrucciones de un modo que camino no sabe leer. \
    Actualiza camino, haz el paso con la sesión simulada o confírmalo.";

/// Something that a check names, and a request has.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Found<'a> {
    File(&'a str),
    Tool(&'a str),
    Phrase(&'a str),
}

/// Adds what the next piece of a request has.
fn look_for<'a>(check: &'a RequestCheck, found: &mut HashSet<Found<'a>>, piece: &Request) {
    if check.latest_turn && piece.messages().iter().any(|message| message["role"] == "assistant") {
        return found.clear();
    }
    let mut parts = if check.latest_turn { piece.latest_parts() } else { piece.parts() };
    parts.retain(|part| check.layer.is_none_or(|layer| part.layer == layer));
    let files = check.carries.iter().chain(&check.omits).chain(&check.stale).chain(&check.fresh);
    found.extend(files.filter(|path| parts.iter().any(|part| part.is_file(path))).map(|path| Found::File(path)));
    let tools = check.tools.iter().chain(&check.absent_tools);
    found.extend(tools.filter(|tool| piece.has_tool(tool)).map(|tool| Found::Tool(tool)));
    let text = LazyCell::new(|| loose(&parts.iter().map(|part| part.text.as_str()).collect::<Vec<_>>().join("\n")));
    let phrases = check.holds.iter().chain(&check.lacks);
    found.extend(phrases.filter(|phrase| text.contains(&loose(phrase))).map(|phrase| Found::Phrase(phrase)));
}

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
        let (mut outcome, mut sums) = (Err(None), HashMap::new());
        for &(at, exchange) in sent {
            let found = self.trace.add_up(exchange, &mut sums, |found, piece| look_for(check, found, piece));
            let fault = || self.request_fault(check, at, exchange, &found);
            outcome = match exchange.unreadable {
                true => Err(Some((at, None))),
                false => fault().map_or(Ok(at), |fault| Err(Some((at, Some(fault))))),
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

    fn request_fault(
        &self,
        check: &RequestCheck,
        at: usize,
        exchange: &Exchange,
        found: &[HashSet<Found>],
    ) -> Option<String> {
        let has = |sought: Found| found.iter().any(|found| found.contains(&sought));
        let subject = check.layer.map_or("La petición".to_owned(), |layer| format!("La capa «{}»", layer.name()));
        let carries = |path: &String| has(Found::File(path));
        let is_stale = |path: &String| exchange.stale.iter().any(|stale| std::path::Path::new(stale).ends_with(path));
        let fault =
            |verb: &str, path: Option<&String>| path.map(|path| format!("{subject} {verb} {}.", self.label(path)));
        let tool_fault = |verb: &str, tools: &[String], wanted: bool| {
            let tool = tools.iter().find(|tool| has(Found::Tool(tool)) != wanted)?;
            Some(format!("La petición {verb} la definición de {tool}."))
        };
        fault("no trae", check.carries.iter().chain(&check.stale).chain(&check.fresh).find(|path| !carries(path)))
            .or_else(|| fault("aún trae", check.omits.iter().find(|path| carries(path))))
            .or_else(|| fault("ya trae la versión actual de", check.stale.as_ref().filter(|path| !is_stale(path))))
            .or_else(|| fault("aún trae la copia antigua de", check.fresh.as_ref().filter(|path| is_stale(path))))
            .or_else(|| tool_fault("no trae", &check.tools, true))
            .or_else(|| tool_fault("aún trae", &check.absent_tools, false))
            .or_else(|| self.cache_fault(check, at, exchange))
            .or_else(|| phrase_fault(&subject, &check.holds, &check.lacks, |phrase| has(Found::Phrase(phrase))))
    }

    fn cache_fault(&self, check: &RequestCheck, at: usize, exchange: &Exchange) -> Option<String> {
        let wanted = check.cache?;
        let Some(previous) = self.trace.previous(at) else {
            return Some("Es la primera petición de la sesión: no hay otra con la que compararla.".to_owned());
        };
        let reuse = Reuse::of(&self.trace.request(exchange), &self.trace.request(previous));
        match (wanted, reuse.break_at.map(|at| at.layer())) {
            (CacheState::Kept, None) => None,
            (CacheState::Broken, None) => Some("La petición empieza igual que la anterior.".to_owned()),
            (CacheState::Broken, Some(layer)) if check.layer.is_none_or(|wanted| wanted == layer) => None,
            (_, Some(layer)) => Some(format!("La petición se aparta de la anterior en la capa «{}».", layer.name())),
        }
    }
}
