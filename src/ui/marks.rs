//! Marks drawn as bars and as a map of the exam's tasks.

use crate::render::{Line, Style, bar, wrap};
use crate::study::{DomainMarks, Score};

const MAX_WIDTH: usize = 100;
const MAX_NAME_WIDTH: usize = 48;
const MAX_BAR_WIDTH: usize = 20;
/// Room for "100 de 100", a percent and the spaces around the bar.
const FIGURES_WIDTH: usize = 19;
/// With less than this for a task, tasks go one to a row.
const LEAST_CELL_WIDTH: usize = 38;

pub fn heading(text: &str, width: usize) -> Vec<Line> {
    wrap(&Line::styled(text, Style::BOLD), width)
}

pub fn aside(text: &str, width: usize) -> Vec<Line> {
    wrap(&Line::styled(text, Style::DIM), width.min(MAX_WIDTH))
}

/// A line cut or filled to exactly `width`.
pub fn cell(line: &Line, width: usize) -> Line {
    line.truncated(width).padded(width)
}

/// A name, a bar and some figures, in the same columns for any row of the same width.
pub fn row(name: &Line, share: f64, style: Style, figures: &str, width: usize) -> Line {
    let name_width = (width / 2).min(MAX_NAME_WIDTH);
    let mut line = cell(name, name_width).with(" ", Style::PLAIN);
    line.append(&bar(share, (width - name_width).saturating_sub(FIGURES_WIDTH).min(MAX_BAR_WIDTH), style));
    line.with(format!(" {figures}"), Style::PLAIN)
}

/// A row for some right answers out of some.
pub fn score_row(name: &Line, score: Score, width: usize) -> Line {
    let figures = match score.answered {
        0 => "sin datos".to_owned(),
        answered => format!("{:>3} %  {} de {answered}", score.percent(), score.right),
    };
    row(name, score.share(), Style::ACCENT, &figures, width)
}

/// Every domain with its bar, and its tasks under it.
pub fn map(domains: &[DomainMarks], width: usize) -> Vec<Line> {
    let across = if width >= 2 * LEAST_CELL_WIDTH { 2 } else { 1 };
    let cell_width = width.min(MAX_WIDTH) / across;
    let mut lines = Vec::new();
    for marks in domains {
        let name = Line::styled(format!("{} · {}", marks.domain.id, marks.domain.title), Style::ACCENT.bold());
        lines.push(score_row(&name, marks.score(), width));
        for tasks in marks.tasks.chunks(across) {
            let mut line = Line::new();
            for (task, score) in tasks {
                let (sign, style) = look(*score);
                let figures =
                    if score.answered == 0 { "–".into() } else { format!("{}/{}", score.right, score.answered) };
                let name =
                    Line::styled(format!(" {sign} "), style).with(format!("{} {}", task.id, task.title), Style::PLAIN);
                line.append(&cell(&name, cell_width.saturating_sub(5.max(figures.chars().count() + 2))));
                line.push(&format!(" {figures:>3} "), style);
            }
            lines.push(line);
        }
    }
    lines.extend(aside("✓ tres de cada cuatro o más   ~ la mitad o más   ✗ menos   · sin datos", width));
    lines
}

fn look(score: Score) -> (char, Style) {
    match score.percent() {
        _ if score.answered == 0 => ('·', Style::DIM),
        75.. => ('✓', Style::GOOD),
        50.. => ('~', Style::CAUTION),
        _ => ('✗', Style::BAD),
    }
}
