//! A trace as the student sees it: a list, a request by layers, and the text of its parts.

mod browser;

use super::block::Block;
use super::guide::{self, Guide};
use super::reader::{self, Document};
use super::{Ui, picture};
use crate::course::outline::Place;
use crate::lab::picture::Picture;
use crate::lab::trace::{Entry, Event, Exchange, Role};
use crate::lab::{Stage, Trace, reply};
use crate::render::{self, Line, Style};
use crate::source::markdown::fenced;
use crate::source::spanish::{count, fold, number};
use crate::source::{Problem, Result};

/// How the summary of a run starts.
pub(super) const SUMMARY: &str = "Laboratorio, sin modelo ni coste: ";
/// The requests listed after a run.
const LISTED: usize = 8;
/// The rows of a step that fit under the client's prompt.
const STATUS_ROWS: usize = 8;
const EDITING: &str = "Edita en otra ventana, con /memory, o tras salir con /exit.";

/// A trace's requests, numbered from 1.
pub struct Sent {
    pub trace: Trace,
    positions: Vec<usize>,
}

impl Sent {
    fn of(trace: Trace) -> Self {
        let is_request = |at: &usize| matches!(trace.entries[*at].event, Event::Exchange(_));
        Self { positions: (0..trace.entries.len()).filter(is_request).collect(), trace }
    }

    pub fn at(stage: &Stage) -> Result<Self> {
        stage.trace.as_deref().map_or_else(|| Ok(Trace::default()), Trace::read).map(Self::of)
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }

    /// The number given, if there is such a request, or else the last.
    pub fn checked(&self, number: Option<usize>) -> Result<usize> {
        match number.unwrap_or(self.len()) {
            _ if self.is_empty() => Err(Problem::new("Aún no hay ninguna petición en esta carpeta.")
                .cure("Envía alguna con camino sesion o camino laboratorio.")),
            number if (1..=self.len()).contains(&number) => Ok(number),
            number => {
                Err(Problem::new(format!("No hay una petición {number}.")).cure(format!("Van de 1 a {}.", self.len())))
            }
        }
    }

    pub fn get(&self, number: usize) -> (&Entry, &Exchange) {
        let entry = &self.trace.entries[self.positions[number - 1]];
        let Event::Exchange(exchange) = &entry.event else { unreachable!("only exchanges are numbered") };
        (entry, exchange)
    }

    fn of_run(&self, run: &str) -> Vec<usize> {
        (1..=self.len()).filter(|&number| self.get(number).0.run == run).collect()
    }

    fn picture(&self, stage: &Stage, number: usize) -> Picture {
        let (_, exchange) = self.get(number);
        let previous = self.trace.previous(self.positions[number - 1]).map(|previous| self.trace.request(previous));
        Picture::of(stage, number, &self.trace.request(exchange), previous.as_ref(), &exchange.stale)
    }

    /// Whose it is, and what it was answered.
    fn outcome(&self, number: usize) -> Line {
        let (_, exchange) = self.get(number);
        let who = match (&exchange.batch, exchange.role) {
            (Some((_, id)), _) => format!("lote, {id} "),
            (_, Role::Main) => String::new(),
            (_, Role::Subagent) => "subagente ".to_owned(),
            (_, Role::Compaction) => "compactación ".to_owned(),
            (_, Role::Errand) => "auxiliar ".to_owned(),
        };
        let style = if exchange.reply["type"] == "error" { Style::BAD } else { Style::PLAIN };
        let failed = exchange.failed_tools.join(", ");
        Line::styled(who, Style::ACCENT)
            .with(if failed.is_empty() { failed } else { format!("trae un error de {failed} ") }, Style::CAUTION)
            .with("→ ", Style::DIM)
            .with(reply::gist(&exchange.reply), style)
    }

    fn row(&self, at: usize, width: usize) -> Vec<Line> {
        let (_, exchange) = self.get(at);
        let counted = exchange.reply["usage"]["input_tokens"].as_u64().map(|tokens| tokens as usize);
        let tokens = counted.unwrap_or_else(|| self.trace.request(exchange).tokens());
        let margin =
            Line::styled(format!("{at:>4} "), Style::BOLD).with(format!("{:>7} tokens ", number(tokens)), Style::DIM);
        render::hang(&margin, render::wrap(&self.outcome(at), width.saturating_sub(margin.width()).max(10)))
    }

    /// The Markdown of the parts that `wanted` names, or of the whole request and its reply.
    fn text(&self, stage: &Stage, number: usize, wanted: &str) -> Result<String> {
        let wanted = if fold(wanted) == "todo" { "" } else { wanted };
        let (_, exchange) = self.get(number);
        let mut text = picture::full_text(stage, &self.picture(stage, number), wanted);
        let mut fields = self.trace.request(exchange).0;
        if let Some(fields) = fields.as_object_mut() {
            fields.retain(|key, _| !["tools", "system", "messages"].contains(&key.as_str()));
        }
        for (title, json) in [("Parámetros", &fields), ("Respuesta", &exchange.reply)] {
            if fold(title).contains(&fold(wanted)) {
                text += &format!("## {title}\n\n{}\n", fenced(&format!("{json:#}"), "json"));
            }
        }
        if text.is_empty() {
            return Err(Problem::new(format!("La petición no tiene ninguna parte «{wanted}»."))
                .cure("Con «todo» la ves entera."));
        }
        Ok(text)
    }
}

fn page(ui: &mut Ui, number: usize, markdown: &str) -> Result<()> {
    reader::read(ui, &Document { title: &format!("Petición {number}"), markdown, start: 0, next: None }, &mut |_| {})
        .map(drop)
}

pub fn open(ui: &mut Ui, stage: &Stage, number: Option<usize>, part: Option<&str>) -> Result<()> {
    let sent = Sent::at(stage)?;
    if let Some(part) = part {
        let number = sent.checked(number)?;
        return page(ui, number, &sent.text(stage, number, part)?);
    }
    if ui.full_screen() {
        let number = number.map(|number| sent.checked(Some(number))).transpose()?;
        return browser::run(ui, stage, sent, number);
    }
    let shown = sent.checked(number)?;
    if number.is_none() {
        (1..=sent.len()).try_for_each(|at| ui.lines(&sent.row(at, ui.width())))?;
        ui.blank()?;
    }
    ui.lines(&picture::lines(&sent.picture(stage, shown), ui.width()))?;
    ui.lines(&render::wrap(&sent.outcome(shown), ui.width()))
}

/// What a run of the laboratory sent.
pub fn summary(stage: &Stage, run: &str, width: usize) -> Result<Vec<Line>> {
    let sent = Sent::at(stage)?;
    let numbers = sent.of_run(run);
    let heading = Line::styled(SUMMARY, Style::ACCENT.bold())
        .with(count(numbers.len(), "petición.", "peticiones."), Style::PLAIN)
        .with(if numbers.is_empty() { "" } else { " Más detalle: camino traza" }, Style::DIM);
    let latest = &numbers[numbers.len().saturating_sub(LISTED)..];
    Ok(render::wrap(&heading, width).into_iter().chain(latest.iter().flat_map(|&at| sent.row(at, width))).collect())
}

/// The current step and the last request, as plain rows for the client's status line.
pub fn status(guide: &Guide, run: &str, halt: Option<Problem>) -> String {
    let width = super::screen::terminal_size().0.saturating_sub(6).max(20);
    let stage = guide.folder.stage();
    let last = Sent::at(&stage).ok().and_then(|sent| Some(sent.picture(&stage, *sent.of_run(run).last()?)));
    let idle = Line::plain("Laboratorio: no responde ningún modelo y no se cobra nada.");
    let mut lines = vec![last.as_ref().map_or(idle, picture::heading)];
    match (halt, guide.report.current()) {
        (Some(problem), _) => lines.extend(render::wrap(&Line::plain(problem.to_string()), width)),
        (_, None) => lines.push(Line::plain("✓ Práctica completa. Sal con /exit")),
        (_, Some(step)) => {
            let failure =
                guide::verdict(step).into_iter().take(usize::from(step.state == crate::practice::StepState::Failed));
            let shown = guide.step(step.number);
            let how = (shown.place == Some(Place::Editor)).then(|| Block::text(EDITING));
            let text = format!("**Paso {} de {}.** {}", step.number, guide.report.steps.len(), shown.markdown);
            let rows = failure.chain(how).chain([Block::Markdown(text)]).flat_map(|block| block.lines(width));
            // The frames of code blocks would take the rows that the step needs.
            let rows = rows.filter(|line| !line.text().trim().is_empty() && !line.text().starts_with('╰'));
            let unframed = |line: Line| match line.text().strip_prefix('╭') {
                Some(label) => Line::plain(format!("{}:", label.trim_matches(['─', ' ']))),
                None => line,
            };
            lines.extend(rows.map(unframed).filter(|line| line.text() != ":").take(STATUS_ROWS));
        }
    }
    lines.iter().map(|line| format!("{}\n", line.text())).collect()
}
