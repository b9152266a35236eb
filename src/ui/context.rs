//! An inventory as `contexto` and `doctor` show it.

mod chart;
mod table;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::context::advice::{self, Move};
use crate::context::{CLIENT_VERSION, Inventory, Item, Kind, Load, Place, Warning, sections};
use crate::render::{self, Line, Style};
use crate::source::path::shortened;
use crate::source::spanish::{count, list, number};

const WIDEST: usize = 110;

pub struct Report {
    pub place: Place,
    pub reads: Vec<PathBuf>,
    pub inventory: Inventory,
    pub budget: usize,
}

impl Report {
    fn excess(&self) -> usize {
        self.inventory.tokens_at_start().saturating_sub(self.budget)
    }

    fn faults(&self) -> usize {
        self.inventory.warnings.iter().filter(|warning| warning.code.is_fault()).count()
    }

    pub fn passes(&self) -> bool {
        self.excess() == 0 && self.faults() == 0
    }

    pub fn moves(&self) -> Vec<Move<'_>> {
        if self.excess() == 0 { Vec::new() } else { advice::moves(&self.place, &self.inventory, self.excess()) }
    }

    /// All that the total at start leaves out.
    pub fn unmeasured(&self) -> Vec<String> {
        let unknown = |kind| {
            self.inventory
                .items
                .iter()
                .filter(|item| (item.kind, item.load, item.tokens()) == (kind, Load::Start, None))
                .count()
        };
        let (servers, hooks) = (unknown(Kind::Server), unknown(Kind::Hook));
        let mut parts = self.inventory.unmeasured.clone();
        parts.extend(
            (servers > 0).then(|| format!("las herramientas de {}", count(servers, "servidor MCP", "servidores MCP"))),
        );
        parts
            .extend((hooks > 0).then(|| format!("la salida de {}", count(hooks, "hook de inicio", "hooks de inicio"))));
        let is_later_hook = |item: &Item| (item.kind, item.load, item.tokens()) == (Kind::Hook, Load::OnUse, None);
        parts.extend(
            self.inventory
                .items
                .iter()
                .any(is_later_hook)
                .then(|| "lo que los hooks añadan durante la sesión".to_owned()),
        );
        parts
    }

    /// The tables, the warnings and, last so that it stays on screen, the picture.
    pub fn overview(&self, width: usize, all: bool) -> Vec<Line> {
        let width = width.min(WIDEST);
        let mut parts = table::phases(self, width, all);
        if self.inventory.items.is_empty() {
            parts.push(prose(
                "Aquí no hay instrucciones, skills, subagentes, servidores MCP ni hooks. Empieza por un CLAUDE.md.",
                width,
            ));
        }
        parts.extend([self.warnings(width), self.heading(width), chart::lines(self, width)]);
        let mut closing = [self.total(width), self.left_out(width)].concat();
        if !self.passes() {
            closing.extend(prose(&format!("{} Mira qué hacer con: camino doctor", self.verdict()), width));
        }
        parts.push(closing);
        joined(parts)
    }

    pub fn sections(&self, width: usize) -> Vec<Line> {
        let width = width.min(WIDEST);
        let ranked = sections::ranked(&self.inventory);
        let table = if ranked.is_empty() {
            prose("No se carga ningún fichero de instrucciones.", width)
        } else {
            table::sections(self, &ranked, width)
        };
        joined(vec![self.heading(width), table, self.total(width)])
    }

    pub fn diagnosis(&self, width: usize) -> Vec<Line> {
        let width = width.min(render::MEASURE);
        let mut moves = Vec::new();
        for one in self.moves() {
            let subject = one
                .place
                .map_or(one.subject.clone(), |(path, line)| format!("{}, {}", self.at(path, line), one.subject));
            let head = Line::plain(subject).with(format!(": {} tokens", number(one.tokens)), Style::BOLD);
            moves.extend(entry(Line::styled("→ ", Style::ACCENT), &head, &one.action, width));
        }
        if !moves.is_empty() {
            moves.insert(0, Line::styled("Qué mover", Style::BOLD));
        }
        let (mark, style) = if self.passes() { ("✓ ", Style::GOOD) } else { ("✗ ", Style::BAD) };
        let verdict = render::wrap(&Line::styled(mark, style.bold()).with(self.verdict(), Style::BOLD), width);
        joined(vec![
            self.heading(width),
            self.warnings(width),
            moves,
            [self.total(width), self.left_out(width)].concat(),
            verdict,
        ])
    }

    fn heading(&self, width: usize) -> Vec<Line> {
        let folder = shortened(&self.place.folder, None, Some(&self.place.home));
        let title = Line::styled(format!("Contexto de {}", folder.display()), Style::BOLD);
        let basis =
            Line::styled(format!("Según Claude Code {CLIENT_VERSION}. Los tokens son una estimación."), Style::DIM);
        [render::wrap(&title, width), render::wrap(&basis, width)].concat()
    }

    fn total(&self, width: usize) -> Vec<Line> {
        let (tokens, budget) = (number(self.inventory.tokens_at_start()), number(self.budget));
        let style = if self.excess() > 0 { Style::BAD.bold() } else { Style::GOOD.bold() };
        let line = Line::plain("Al inicio: ")
            .with(format!("unos {tokens} tokens"), style)
            .with(format!(", con un presupuesto de {budget}."), Style::PLAIN);
        let mut lines = render::wrap(&line, width);
        if !self.reads.is_empty() {
            let added = match self.inventory.tokens_after_reading() {
                0 => "no añade instrucciones".to_owned(),
                tokens => format!("añade unos {} tokens, además de lo leído", number(tokens)),
            };
            lines.extend(prose(&format!("Leer {} {added}.", self.read_names()), width));
        }
        lines
    }

    fn left_out(&self, width: usize) -> Vec<Line> {
        render::wrap(&Line::styled(format!("Sin medir: {}.", self.unmeasured().join("; ")), Style::DIM), width)
    }

    fn verdict(&self) -> String {
        let faults = count(self.faults(), "fallo", "fallos");
        match (self.excess(), self.faults()) {
            (0, 0) => "Dentro del presupuesto y sin fallos.".to_owned(),
            (0, _) => format!("Hay {faults}."),
            (excess, 0) => format!("Te pasas en {}.", count(excess, "token", "tokens")),
            (excess, _) => format!("Te pasas en {} y hay {faults}.", count(excess, "token", "tokens")),
        }
    }

    /// Those that say the same are said once, under all their places.
    fn warnings(&self, width: usize) -> Vec<Line> {
        let (mut groups, mut positions) = (Vec::<Vec<&Warning>>::new(), HashMap::new());
        for warning in &self.inventory.warnings {
            let position = *positions.entry((&warning.message, &warning.cure)).or_insert(groups.len());
            groups.resize_with(groups.len().max(position + 1), Vec::new);
            groups[position].push(warning);
        }
        let lines = |group: &Vec<&Warning>| {
            let Warning { code, message, cure, .. } = group[0];
            let (mark, word, style) =
                if code.is_fault() { ("✗ ", "Fallo", Style::BAD) } else { ("! ", "Nota", Style::CAUTION) };
            let room = width.saturating_sub(2);
            let places = group.iter().map(|warning| Line::styled(self.at(&warning.path, warning.line), Style::BOLD));
            let text = Line::styled(format!("{word}: "), style)
                .with(format!("{message} {cure} "), Style::PLAIN)
                .with(format!("[{}]", code.name()), Style::DIM);
            render::hang(
                &Line::styled(mark, style.bold()),
                places.chain([text]).flat_map(|line| render::wrap(&line, room)).collect(),
            )
        };
        let title = (!groups.is_empty()).then(|| Line::styled("Avisos", Style::BOLD));
        title.into_iter().chain(groups.iter().flat_map(lines)).collect()
    }

    fn at(&self, path: &Path, line: usize) -> String {
        format!("{}:{line}", self.place.label(path))
    }

    fn read_names(&self) -> String {
        list(self.reads.iter().map(|file| self.place.label(file)), "y")
    }
}

fn prose(text: &str, width: usize) -> Vec<Line> {
    render::wrap(&Line::plain(text), width)
}

fn entry(mark: Line, head: &Line, text: &str, width: usize) -> Vec<Line> {
    let room = width.saturating_sub(mark.width());
    render::hang(&mark, [render::wrap(head, room), prose(text, room)].concat())
}

/// The parts that have anything, with a blank line between them.
fn joined(mut parts: Vec<Vec<Line>>) -> Vec<Line> {
    parts.retain(|part| !part.is_empty());
    parts.join(&Line::new())
}

/// A count, or the words for one that cannot be known.
fn amount(tokens: Option<usize>) -> String {
    tokens.map_or("sin medir".to_owned(), number)
}

/// One of a kind, and several.
fn nouns(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Instructions => ("fichero de instrucciones", "ficheros de instrucciones"),
        Kind::Rule => ("regla", "reglas"),
        Kind::Memory => ("fichero de memoria", "ficheros de memoria"),
        Kind::Skill => ("skill", "skills"),
        Kind::Command => ("comando", "comandos"),
        Kind::Agent => ("subagente", "subagentes"),
        Kind::Server => ("servidor MCP", "servidores MCP"),
        Kind::Hook => ("hook", "hooks"),
    }
}
