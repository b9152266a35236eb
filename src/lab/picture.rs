//! A request summed up in a few rows: what each layer holds, its size, and what was already sent.

use std::collections::HashSet;
use std::path::Path;

use super::cache::{Break, Reuse};
use super::request::{Kind, Layer, Part};
use super::{Request, Stage};

/// Earlier turns are folded into one row when they would take more than this.
const UNFOLDED_TURNS: usize = 2;

#[derive(Clone, Debug)]
pub struct Picture {
    /// The request's number; `None` for the context as it stands between requests.
    pub number: Option<usize>,
    pub rows: Vec<Row>,
    /// The tokens that a cache could reuse from the request before, and what stops it from reusing more.
    pub cache: Option<(usize, Option<String>)>,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub layer: Layer,
    pub label: String,
    pub tokens: usize,
    pub resent: bool,
    /// An instruction file that has changed on disk since it was loaded.
    pub stale: bool,
    pub parts: Vec<Part>,
}

impl Picture {
    /// A request, compared with the one before it.
    pub fn of(stage: &Stage, number: usize, request: &Request, previous: Option<&Request>, stale: &[String]) -> Self {
        let (parts, before) = (request.parts(), previous.map(Request::parts).unwrap_or_default());
        let (turns_before, fixed_before): (Vec<&Part>, Vec<&Part>) =
            before.iter().partition(|part| part.layer == Layer::Conversation);
        let fixed_before: HashSet<&Part> = fixed_before.into_iter().collect();
        let (mut turns_before, mut same_so_far) = (turns_before.into_iter(), true);
        let marked = parts.into_iter().map(|part| {
            if part.layer != Layer::Conversation {
                return (fixed_before.contains(&part), part);
            }
            // The same words said again are new: only a repeated beginning counts as resent.
            same_so_far &= turns_before.next() == Some(&part);
            (same_so_far, part)
        });
        let cache = previous.map(|previous| Reuse::of(request, previous)).map(|reuse| {
            let culprit = reuse.break_at.map(|at| match at {
                Break::Parameter(name, _) => name.to_owned(),
                Break::Part(part) if part.layer == Layer::Conversation => "la conversación".to_owned(),
                Break::Part(part) if part.kind == Kind::Reminder => "el contexto del proyecto".to_owned(),
                Break::Part(part) => format!("«{}»", label(stage, &part)),
            });
            (reuse.tokens, culprit)
        });
        Self { number: Some(number), rows: rows(stage, marked.collect(), stale), cache }
    }

    pub fn at_rest(stage: &Stage, request: &Request, stale: &[String]) -> Self {
        Self {
            number: None,
            rows: rows(stage, request.parts().into_iter().map(|part| (true, part)).collect(), stale),
            cache: None,
        }
    }

    pub fn tokens(&self) -> usize {
        self.rows.iter().map(|row| row.tokens).sum()
    }

    pub fn resent_tokens(&self) -> usize {
        self.rows.iter().filter(|row| row.resent).map(|row| row.tokens).sum()
    }
}

fn rows(stage: &Stage, mut parts: Vec<(bool, Part)>, stale: &[String]) -> Vec<Row> {
    parts.sort_by_key(|(_, part)| part.layer);
    let is_old_turn = |resent: bool, part: &Part| {
        resent && part.layer == Layer::Conversation && !matches!(part.kind, Kind::Instructions | Kind::ChangeNote)
    };
    let fold = parts.iter().filter(|(resent, part)| is_old_turn(*resent, part)).count() > UNFOLDED_TURNS;
    let mut rows: Vec<Row> = Vec::new();
    let mut preface = None;
    for (resent, part) in parts {
        // The line that introduces the instruction files is counted with the first of them.
        if (part.layer, part.kind) == (Layer::Project, Kind::Reminder) {
            preface = Some(part);
            continue;
        }
        let folded = fold && is_old_turn(resent, &part);
        let label = if folded { "Turnos anteriores".to_owned() } else { label(stage, &part) };
        let joins = folded || !matches!(part.kind, Kind::User | Kind::Assistant | Kind::Instructions);
        let twin =
            rows.iter().position(|row| joins && (row.layer, row.resent, &row.label) == (part.layer, resent, &label));
        let index = twin.unwrap_or_else(|| {
            let stale = part.kind == Kind::Instructions && stale.contains(&part.name);
            rows.push(Row { layer: part.layer, label, tokens: 0, resent, stale, parts: Vec::new() });
            rows.len() - 1
        });
        for part in preface.take().into_iter().chain([part]) {
            rows[index].tokens += part.tokens();
            rows[index].parts.push(part);
        }
    }
    for row in rows.iter_mut().filter(|row| row.label == TOOLS) {
        row.label = match &row.parts[..] {
            [only] => format!("Herramienta {}", only.name),
            all => format!("{} herramientas", all.len()),
        };
    }
    rows
}

const TOOLS: &str = "Herramientas";

pub fn label(stage: &Stage, part: &Part) -> String {
    let opening = || {
        part.text.trim_start_matches(super::reply::DISCLAIMER).split_whitespace().take(20).collect::<Vec<_>>().join(" ")
    };
    match part.kind {
        Kind::Tool => TOOLS.to_owned(),
        Kind::SystemPrompt if super::segment::is_attribution(&part.text) => "Versión del cliente".to_owned(),
        Kind::SystemPrompt => "Instrucciones base".to_owned(),
        Kind::Environment => "Entorno".to_owned(),
        Kind::DeferredTools => "Herramientas diferidas".to_owned(),
        Kind::McpInstructions => "Instrucciones de MCP".to_owned(),
        Kind::Instructions => stage.label(Path::new(&part.name)),
        Kind::SkillList => "Lista de skills".to_owned(),
        Kind::AgentList => "Lista de subagentes".to_owned(),
        Kind::HookOutput => format!("Hook {}", part.name),
        Kind::ChangeNote => format!("Aviso de cambio: {}", stage.label(Path::new(&part.name))),
        Kind::Reminder => "Notas del cliente".to_owned(),
        Kind::Command => "Órdenes que has usado".to_owned(),
        Kind::Summary => "Resumen de lo anterior".to_owned(),
        Kind::User => format!("Tú: {}", opening()),
        Kind::Assistant => format!("Respuesta: {}", opening()),
        Kind::ToolCall => format!("Llamada a {}", part.name),
        Kind::ToolResult => "Resultado de herramienta".to_owned(),
        Kind::Other => format!("Bloque {}", part.name),
    }
}
