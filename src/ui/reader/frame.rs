//! What the pager shows.

use super::{Mode, Reader};
use crate::render::{self, Line, Style};
use crate::ui::view::{key_bar, title_bar};

const HELP: &[(&str, &str)] = &[
    ("↑ ↓ j k", "una línea"),
    ("Espacio b", "una página"),
    ("Inicio Fin", "principio y final (g G)"),
    ("← →", "un diagrama que no cabe"),
    ("/", "buscar"),
    ("n N", "siguiente y anterior"),
    ("v", "fuentes de las marcas"),
    ("Intro", "avanzar; al final, seguir"),
    ("q", "salir"),
];

impl Reader<'_> {
    /// The rows between the title, with the blank under it, and the keys, with the rule over them.
    pub(super) fn height(&self) -> usize {
        self.size.1.saturating_sub(4).max(1)
    }

    pub(super) fn visible(&self) -> &[Line] {
        let rows = self.sheet.rows.get(self.scroll.top..).unwrap_or_default();
        &rows[..rows.len().min(self.height())]
    }

    /// How far to the right the view can move.
    pub(super) fn overflow(&self) -> usize {
        self.visible().iter().map(Line::width).max().unwrap_or(0).saturating_sub(self.size.0)
    }

    /// The title and lines of what is open over the text.
    pub(super) fn panel(&self) -> Option<(&'static str, Vec<Line>)> {
        let width = self.size.0;
        match self.mode {
            Mode::Sources => Some(("Fuentes", self.sheet.sources(self.visible(), width))),
            Mode::Help => {
                let skip = self.document.next.map(|_| &("s", "saltar la lectura"));
                let lines = HELP.iter().chain(skip).flat_map(|(keys, meaning)| {
                    let keys = Line::styled(format!(" {keys:12}"), Style::ACCENT.bold());
                    render::hang(&keys, render::wrap(&Line::plain(meaning), width.saturating_sub(keys.width())))
                });
                Some(("Teclas", lines.collect()))
            }
            Mode::Reading | Mode::Typing => None,
        }
    }

    /// The rows, and the cursor.
    pub(super) fn frame(&mut self) -> (Vec<Line>, Option<(usize, usize)>) {
        let (width, height) = (self.size.0, self.height());
        let total = self.sheet.rows.len();
        let percent = ((self.scroll.top + height).min(total) * 100).checked_div(total).unwrap_or(100);
        let mut rows = vec![title_bar(self.document.title, &format!("{percent} %"), width), Line::new()];
        let sideways = self.sideways.min(self.overflow());
        rows.extend(self.visible().iter().zip(self.scroll.top..).map(|(line, row)| match &self.search {
            Some(search) => search.marked(row, line).scrolled(sideways),
            None => line.scrolled(sideways),
        }));
        rows.resize(2 + height, Line::new());
        if let Some((title, lines)) = self.panel() {
            let shown = lines.len().min(height);
            rows.truncate(1 + height - shown);
            rows.push(title_bar(title, if shown < lines.len() { "↑↓" } else { "" }, width));
            rows.extend(self.panel_scroll.window(&lines, shown));
        }
        let read = width * percent / 100;
        rows.push(Line::styled("━".repeat(read), Style::ACCENT).with("─".repeat(width - read), Style::DIM));
        let (footer, cursor) = self.footer();
        rows.push(footer);
        let cursor = cursor.map(|column| (column, rows.len() - 1));
        (rows, cursor)
    }

    fn footer(&self) -> (Line, Option<usize>) {
        let width = self.size.0;
        let found = self.search.as_ref().filter(|_| !self.query.trim().is_empty()).map(|search| search.state());
        match self.mode {
            Mode::Typing => {
                let typed = Line::styled(" Buscar: ", Style::ACCENT.bold()).with(&self.query, Style::PLAIN);
                let typed = typed.scrolled((typed.width() + 1).saturating_sub(width));
                let cursor = typed.width();
                (typed.with(format!("  {}", found.unwrap_or_default()), Style::DIM), Some(cursor))
            }
            Mode::Sources | Mode::Help => (key_bar(&[("Esc", "volver")], width), None),
            Mode::Reading => {
                let next = self.document.next.map_or("terminar".to_owned(), |next| format!("seguir con {next}"));
                let keys = [
                    found.as_deref().map(|found| ("n", found)),
                    Some(if self.at_end() { ("Intro", next.as_str()) } else { ("Espacio", "avanzar") }),
                    (self.overflow() > 0).then_some(("←→", "ver más")),
                    Some(("q", "salir")),
                    Some(("?", "teclas")),
                    self.sheet.marks_in(self.visible()).next().map(|_| ("v", "fuentes")),
                    Some(("/", "buscar")),
                    self.document.next.map(|_| ("s", "saltar")),
                    Some(("↑↓", "mover")),
                ];
                (key_bar(&keys.into_iter().flatten().collect::<Vec<_>>(), width), None)
            }
        }
    }
}
