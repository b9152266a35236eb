//! A request drawn by layers.

use crate::lab::picture::{self, Picture, Row};
use crate::lab::request::{Kind, Layer, Part};
use crate::render::{self, Color, Line, Style};
use crate::source::markdown::{escaped, fenced};
use crate::source::spanish::{fold, number};

const LAYER_COLUMN: usize = 23;
const TOKENS_COLUMN: usize = 7;
const STATE_COLUMN: usize = 10;
const STALE: &str = " · copia antigua";
/// Below this, a layer's name takes a row of its own.
const SIDE_BY_SIDE: usize = 76;
const WIDEST: usize = 100;

pub fn lines(picture: &Picture, width: usize) -> Vec<Line> {
    with_selection(picture, None, width).0
}

/// With one row in reverse video, and the line on which that row ends.
pub fn with_selection(picture: &Picture, selected: Option<&Row>, width: usize) -> (Vec<Line>, usize) {
    let width = width.min(WIDEST);
    let mut lines = render::wrap(&heading(picture), width);
    let largest = picture.rows.iter().map(|row| row.tokens).max().unwrap_or(0).max(1);
    let mut selected_line = 0;
    for layer in Layer::ALL {
        let name = Line::styled(layer.name(), style(layer).bold());
        let margin = if width < SIDE_BY_SIDE { 2 } else { LAYER_COLUMN };
        let mut rows: Vec<Line> = Vec::new();
        for row in picture.rows.iter().filter(|row| row.layer == layer) {
            let mut drawn = row_lines(picture, row, largest, width.saturating_sub(margin));
            if selected.is_some_and(|selected| std::ptr::eq(selected, row)) {
                let reversed =
                    |line: &Line| line.restyled(0..line.text().len(), |_| Style { reverse: true, ..Style::PLAIN });
                drawn = drawn.iter().map(reversed).collect();
                selected_line = lines.len() + rows.len() + drawn.len() - usize::from(width >= SIDE_BY_SIDE);
            }
            rows.extend(drawn);
        }
        if rows.is_empty() {
            rows.push(Line::styled("(nada)", Style::DIM));
        }
        if width < SIDE_BY_SIDE {
            lines.push(name);
            lines.extend(render::hang(&Line::plain("  "), rows));
        } else {
            lines.extend(render::hang(&name.padded(margin), rows));
        }
    }
    if let Some((tokens, culprit)) = &picture.cache {
        let line = Line::styled(format!("Una caché reutilizaría unos {} tokens", number(*tokens)), Style::DIM);
        lines.extend(render::wrap(
            &match culprit {
                Some(culprit) => line.with(format!(": cambia {culprit}."), Style::CAUTION),
                None => line.with(": toda la petición anterior.", Style::DIM),
            },
            width,
        ));
    }
    (lines, selected_line)
}

pub fn heading(picture: &Picture) -> Line {
    let (total, resent) = (picture.tokens(), picture.resent_tokens());
    let size = format!(" · unos {} tokens", number(total));
    match picture.number {
        None => Line::styled("Contexto ahora", Style::BOLD).with(size, Style::PLAIN).with(" (estimación)", Style::DIM),
        Some(position) => Line::styled(format!("Petición {position}"), Style::BOLD)
            .with(format!("{size}: "), Style::PLAIN)
            .with(format!("{} nuevos", number(total - resent)), Style::GOOD)
            .with(format!(", {} reenviados", number(resent)), Style::PLAIN),
    }
}

fn row_lines(picture: &Picture, row: &Row, largest: usize, width: usize) -> Vec<Line> {
    let state = match (picture.number, row.resent) {
        (None, _) => Line::new(),
        (Some(_), true) => Line::styled(" reenviado", Style::DIM),
        (Some(_), false) => Line::styled(" nuevo", Style::GOOD.bold()),
    };
    let bar_width = if width >= 50 { (width - 44).min(12) / 2 * 2 - 2 } else { 0 };
    let label_width = width.saturating_sub(TOKENS_COLUMN + STATE_COLUMN + bar_width).max(8);
    let label = Line::plain(&row.label).with(if row.stale { STALE } else { "" }, Style::CAUTION.bold());
    // A message can be cut short, since the student wrote it; a file's name cannot.
    let is_speech = row.parts.iter().all(|part| matches!(part.kind, Kind::User | Kind::Assistant));
    let mut lines =
        if is_speech { vec![label.truncated(label_width - 1)] } else { render::wrap(&label, label_width - 1) };
    let mut last = lines.pop().unwrap_or_default().padded(label_width);
    if bar_width > 0 {
        let cells = (row.tokens * bar_width).div_ceil(largest);
        last.append(&Line::styled("■".repeat(cells), style(row.layer)).padded(bar_width));
    }
    last.push(&format!("{:>TOKENS_COLUMN$}", number(row.tokens)), Style::PLAIN);
    last.append(&state);
    lines.push(last);
    lines
}

fn style(layer: Layer) -> Style {
    Style::color(match layer {
        Layer::System => Color::Magenta,
        Layer::Project => Color::Blue,
        Layer::Conversation => Color::Cyan,
    })
}

/// The whole text of the rows whose label or layer holds `wanted`, as Markdown. Empty if there are none.
pub fn full_text(stage: &crate::lab::Stage, picture: &Picture, wanted: &str) -> String {
    let mut text = String::new();
    for layer in Layer::ALL {
        let is_wanted = |row: &&Row| {
            row.layer == layer && [layer.name(), &row.label].iter().any(|name| fold(name).contains(&fold(wanted)))
        };
        for (index, part) in picture.rows.iter().filter(is_wanted).flat_map(|row| &row.parts).enumerate() {
            if index == 0 {
                text += &format!("## {}\n\n", layer.name());
            }
            text += &part_text(stage, part);
        }
    }
    text
}

pub fn part_text(stage: &crate::lab::Stage, part: &Part) -> String {
    let title =
        if part.kind == Kind::Tool { format!("Herramienta {}", part.name) } else { picture::label(stage, part) };
    let json = serde_json::from_str::<serde_json::Value>(&part.text).ok().filter(|value| value.is_object());
    let block = match json.filter(|_| matches!(part.kind, Kind::Tool | Kind::ToolCall | Kind::Other)) {
        Some(json) => fenced(&format!("{json:#}"), "json"),
        None => fenced(&part.text, "text"),
    };
    format!("### {}\n\n{block}\n", escaped(&title))
}
