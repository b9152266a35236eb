//! The three phases as bars: at start, on use and isolated.

use std::collections::BTreeMap;

use super::{Report, amount, nouns};
use crate::context::{Item, Kind, Load};
use crate::render::{self, Color, Line, Style};
use crate::source::spanish::count;

const LABEL_COLUMN: usize = 36;
const AMOUNT_COLUMN: usize = 10;
const LONGEST_BAR: usize = 32;

struct Phase {
    title: &'static str,
    /// Each phase has its own shape, so that it reads without colour.
    cell: &'static str,
    color: Color,
    /// What an item costs in this phase, if it has a part in it.
    cost: fn(&Item) -> Option<Option<usize>>,
}

const PHASES: [Phase; 3] = [
    Phase {
        title: "Al inicio: va en cada petición",
        cell: "█",
        color: Color::Blue,
        cost: |item| (item.load == Load::Start || item.tokens_at_start() > 0).then(|| item.tokens()),
    },
    Phase {
        title: "Al usar: si llegara a usarse todo",
        cell: "▒",
        color: Color::Cyan,
        cost: |item| {
            (!item.isolated && item.load != Load::Never && item.load != Load::Start).then(|| item.tokens_on_use())
        },
    },
    Phase {
        title: "Aislado: fuera de tu contexto",
        cell: "░",
        color: Color::Magenta,
        cost: |item| (item.isolated && item.load != Load::Never).then(|| item.tokens_on_use()),
    },
];

/// The first phase is drawn against the budget. The others may be far larger, and share a scale of their own.
pub fn lines(report: &Report, width: usize) -> Vec<Line> {
    let groups = PHASES.each_ref().map(|phase| groups(phase, &report.inventory.items));
    let first_scale = report.budget.max(report.inventory.tokens_at_start()).max(1);
    let later = groups[1..].iter().flatten().filter_map(|(_, tokens)| *tokens);
    let scales = [first_scale, later.fold(first_scale, usize::max)];
    let label_width = LABEL_COLUMN.min(width.saturating_sub(AMOUNT_COLUMN + 2)).max(1);
    let bar_width = width.saturating_sub(label_width + AMOUNT_COLUMN + 4).min(LONGEST_BAR);
    let mut lines = Vec::new();
    for (index, (phase, groups)) in PHASES.iter().zip(&groups).enumerate() {
        let (style, scale) = (Style::color(phase.color), scales[index.min(1)]);
        let remark = if scale == first_scale || groups.is_empty() { "" } else { " (a otra escala)" };
        lines.extend(render::wrap(&Line::styled(phase.title, style.bold()).with(remark, Style::DIM), width));
        if groups.is_empty() {
            lines.push(Line::styled("  (nada)", Style::DIM));
        }
        for (label, tokens) in groups {
            let mut rows = render::wrap(&Line::plain(label), label_width);
            let mut last = rows.pop().unwrap_or_default().padded(label_width);
            last.push(&format!("{:>AMOUNT_COLUMN$}", amount(*tokens)), Style::PLAIN);
            let cells = (tokens.unwrap_or(0) * bar_width).div_ceil(scale);
            if cells > 0 {
                last.push(&format!("  {}", phase.cell.repeat(cells)), style);
            }
            rows.push(last);
            lines.extend(render::hang(&Line::plain("  "), rows));
        }
    }
    lines
}

/// A row for each kind, and another for those of its items that cannot be measured.
fn groups(phase: &Phase, items: &[Item]) -> Vec<(String, Option<usize>)> {
    let mut sums = BTreeMap::<(Kind, bool), (usize, usize)>::new();
    for (item, tokens) in items.iter().filter_map(|item| Some((item, (phase.cost)(item)?))) {
        let (items, sum) = sums.entry((item.kind, tokens.is_none())).or_default();
        (*items, *sum) = (*items + 1, *sum + tokens.unwrap_or(0));
    }
    let row = |((kind, is_unknown), (items, sum)): ((Kind, bool), _)| {
        let is_listed = phase.title == PHASES[0].title && matches!(kind, Kind::Skill | Kind::Command | Kind::Agent);
        let (one, many) = nouns(kind);
        (count(items, one, many) + if is_listed { " (descripción)" } else { "" }, (!is_unknown).then_some(sum))
    };
    sums.into_iter().map(row).collect()
}
