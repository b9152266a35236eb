//! What every full screen shares: a title, a window that scrolls, and the keys.

use std::ops::Range;

use crossterm::event::{KeyCode, KeyEvent};

use crate::render::{Line, Style};

/// Which part of some rows is in view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scroll {
    pub top: usize,
}

impl Scroll {
    /// Moves over `total` rows, `height` at a time. Returns whether the key is one that scrolls.
    pub fn key(&mut self, key: &KeyEvent, total: usize, height: usize) -> bool {
        let last = total.saturating_sub(height);
        let top = self.top.min(last);
        // A page keeps two rows of the one before, so that the eye finds its place.
        let page = height.saturating_sub(2).max(1);
        let top = match key.code {
            KeyCode::Up => top.saturating_sub(1),
            KeyCode::Down => top + 1,
            KeyCode::PageUp => top.saturating_sub(page),
            KeyCode::PageDown => top + page,
            KeyCode::Home => 0,
            KeyCode::End => last,
            _ => return false,
        };
        self.top = top.min(last);
        true
    }

    /// Moves as little as possible to show `rows`, or their start if they do not fit.
    pub fn reveal(&mut self, rows: Range<usize>, height: usize) {
        self.top = self.top.max(rows.end.saturating_sub(height)).min(rows.start);
    }

    /// The next window shows the last rows, however many there are by then.
    pub fn to_end(&mut self) {
        self.top = usize::MAX;
    }

    /// Exactly `height` rows.
    pub fn window(&mut self, lines: &[Line], height: usize) -> Vec<Line> {
        self.top = self.top.min(lines.len().saturating_sub(height));
        lines[self.top..].iter().cloned().chain(std::iter::repeat(Line::new())).take(height).collect()
    }
}

/// A rule across the screen, with a title on the left and a state on the right. The title gives way first.
pub fn title_bar(left: &str, right: &str, width: usize) -> Line {
    let right = Line::plain(if right.is_empty() { String::new() } else { format!(" {right} ") });
    let mut bar = Line::styled(format!(" {left}"), Style::BOLD).truncated(width.saturating_sub(right.width() + 2));
    bar.pad(1);
    bar.push(&"─".repeat(width.saturating_sub(bar.width() + right.width())), Style::DIM);
    bar.append(&right);
    bar.truncated(width)
}

/// Keys and their meanings. The last ones are dropped when they do not fit.
pub fn key_bar(keys: &[(&str, &str)], width: usize) -> Line {
    let mut bar = Line::new();
    for (index, (key, meaning)) in keys.iter().enumerate() {
        let entry = Line::plain(if index == 0 { " " } else { "  " })
            .with(key, Style::ACCENT.bold())
            .with(format!(" {meaning}"), Style::PLAIN);
        if index > 0 && bar.width() + entry.width() > width {
            break;
        }
        bar.append(&entry);
    }
    bar.truncated(width)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scrolling_stays_within_the_rows() {
        let mut scroll = Scroll::default();
        scroll.to_end();
        assert!(scroll.key(&KeyCode::Up.into(), 30, 10));
        assert_eq!(scroll.top, 19);
        scroll.reveal(2..25, 10);
        assert_eq!(scroll.top, 2);
        assert_eq!(scroll.window(&[Line::plain("a")], 2), [Line::plain("a"), Line::new()]);
    }

    #[test]
    fn bars_fit_narrow_screens() {
        assert_eq!(title_bar("Qué es una sesión", "5 %", 18).text(), " Qué es un… ─ 5 % ");
        assert_eq!(key_bar(&[("q", "salir"), ("/", "buscar")], 12).text(), " q salir");
    }
}
