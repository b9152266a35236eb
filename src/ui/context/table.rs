//! Every item with its path, its cost and its reason.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Report, amount, nouns};
use crate::context::sections::Section;
use crate::context::{Item, Kind, Load};
use crate::render::{self, Line, Style};
use crate::source::spanish::{count, number};

const AMOUNT_COLUMN: usize = 9;
/// A longer run of items that load for the same reason shows its dearest, and sums up the rest.
const LONGEST_RUN: usize = 8;
const SHOWN_OF_A_RUN: usize = 5;

struct Row {
    amounts: Vec<String>,
    name: Line,
    remark: String,
}

type Column = (&'static str, fn(&Item) -> Option<usize>);
const NOW: Column = ("Tokens", Item::tokens);
const ON_USE: Column = ("Al usar", Item::tokens_on_use);

pub fn phases(report: &Report, width: usize, all: bool) -> Vec<Vec<Line>> {
    let after_reading = format!("Al leer {}", report.read_names());
    let tables: [(&str, Load, Option<bool>, &[Column]); 6] = [
        ("Al inicio, enteros", Load::Start, None, &[NOW]),
        ("Al inicio, solo la descripción", Load::Description, None, &[NOW, ON_USE]),
        (&after_reading, Load::AfterRead, None, &[NOW]),
        ("Al usar", Load::OnUse, Some(false), &[ON_USE]),
        ("Aislado", Load::OnUse, Some(true), &[ON_USE]),
        ("No se carga", Load::Never, None, &[]),
    ];
    let table = |(title, load, isolated, columns): (&str, Load, Option<bool>, &[Column])| {
        let belongs = |item: &&Item| item.load == load && isolated.is_none_or(|isolated| isolated == item.isolated);
        let items: Vec<&Item> = report.inventory.items.iter().filter(belongs).collect();
        // What every request carries whole is never summed up.
        let rows = rows(report, &items, columns, all || load == Load::Start);
        let headers: Vec<_> = columns.iter().map(|(header, _)| *header).collect();
        draw(title, &headers, &rows, width)
    };
    tables.map(table).into()
}

fn rows(report: &Report, items: &[&Item], columns: &[Column], all: bool) -> Vec<Row> {
    let row = |item: &Item| {
        let path = report.place.label(&item.path);
        let (name, remark) = match item.kind {
            Kind::Hook | Kind::Server => {
                (format!("{} {}", nouns(item.kind).0, item.name), format!("en {path}; {}", item.reason))
            }
            // The title says it already.
            _ if item.load == Load::Description => (path, if item.isolated { "aislado" } else { "" }.to_owned()),
            _ => (path, item.reason.clone()),
        };
        Row { amounts: columns.iter().map(|(_, cost)| amount(cost(item))).collect(), name: Line::plain(name), remark }
    };
    if all {
        return items.iter().map(|item| row(item)).collect();
    }
    let mut runs = BTreeMap::<_, Vec<&Item>>::new();
    for item in items {
        let reason = if item.kind == Kind::Hook && item.load != Load::Never { "" } else { &item.reason };
        runs.entry((item.kind, reason)).or_default().push(item);
    }
    let mut rows = Vec::new();
    for ((kind, _), mut run) in runs {
        run.sort_by_key(|item| Reverse(columns.first().map(|(_, cost)| cost(item))));
        let (shown, rest) = run.split_at(if run.len() > LONGEST_RUN { SHOWN_OF_A_RUN } else { run.len() });
        rows.extend(shown.iter().map(|item| row(item)));
        if !rest.is_empty() {
            let (one, many) = nouns(kind);
            rows.push(Row {
                amounts: columns.iter().map(|(_, cost)| amount(rest.iter().map(|item| cost(item)).sum())).collect(),
                name: Line::styled(format!("… y {} más (con --todo)", count(rest.len(), one, many)), Style::DIM),
                remark: String::new(),
            });
        }
    }
    rows
}

pub fn sections(report: &Report, ranked: &[Section], width: usize) -> Vec<Line> {
    let row = |section: &Section| Row {
        amounts: vec![number(section.tokens)],
        name: Line::plain(if section.title.is_empty() { "(sin título)" } else { &section.title }),
        remark: report.at(&section.item.path, section.line),
    };
    draw("Secciones, de más a menos", &["Tokens"], &ranked.iter().map(row).collect::<Vec<_>>(), width)
}

/// A remark goes beside its name if both fit, and otherwise under it. Nothing is cut.
fn draw(title: &str, headers: &[&str], rows: &[Row], width: usize) -> Vec<Line> {
    if rows.is_empty() {
        return Vec::new();
    }
    let cells = |cells: &mut dyn Iterator<Item = &str>| {
        cells.map(|cell| format!("{cell:>AMOUNT_COLUMN$}")).collect::<String>() + "  "
    };
    let margin = Line::styled(cells(&mut headers.iter().copied()), Style::DIM);
    let room = width.saturating_sub(margin.width()).max(1);
    let mut lines = render::wrap(&Line::styled(title, Style::BOLD), width);
    if !headers.is_empty() {
        lines.push(margin.part(0..margin.text().trim_end().len()));
    }
    let fits = |row: &Row, column: usize| row.name.width().max(column) + 2 + Line::plain(&row.remark).width() <= room;
    let remarks = rows.iter().map(|row| Line::plain(&row.remark).width()).filter(|&width| width <= room / 2).max();
    let names = rows.iter().filter(|row| !row.remark.is_empty()).map(|row| row.name.width());
    let widest = names.filter(|name| name + 2 + remarks.unwrap_or(0) <= room).max().unwrap_or(0);
    for row in rows {
        let remark = Line::styled(&row.remark, Style::DIM);
        let mut text = render::wrap(&row.name, room);
        if let Some(column) = [widest, 0].into_iter().find(|&column| !row.remark.is_empty() && fits(row, column)) {
            text = vec![row.name.clone().padded(column).with("  ", Style::PLAIN).with(&row.remark, Style::DIM)];
        } else if !row.remark.is_empty() {
            text.extend(render::hang(&Line::plain("  "), render::wrap(&remark, room.saturating_sub(2))));
        }
        lines.extend(render::hang(&Line::plain(cells(&mut row.amounts.iter().map(String::as_str))), text));
    }
    lines
}
