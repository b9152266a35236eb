//! Markdown written block by block: paragraphs, lists, listings and tables.

use crate::author::formats::draft::Outcome;
use crate::author::formats::prose::{Look, Prose};
use crate::source::markdown::{self, is_web};

const MAX_NESTED_LISTS: usize = 16;
const MAX_COLUMNS: usize = 64;

#[derive(Default)]
pub(super) struct Page {
    pub prose: Prose,
    out: String,
    link: Option<String>,
    lists: Vec<List>,
    /// The last block was part of a list that is still open.
    follows_item: bool,
    open_tables: usize,
    rows: Vec<Vec<String>>,
}

#[derive(Default)]
struct List {
    /// Of the next item; none for bullets.
    number: Option<u16>,
    /// The `type` of an `<ol>`.
    numbering: String,
    /// Waits for the item's first block.
    marker: Option<String>,
    indent: usize,
}

impl Page {
    pub fn finish(mut self) -> String {
        self.open_tables = self.open_tables.min(1);
        self.close_table();
        self.out
    }

    pub fn line_break(&mut self) {
        self.close_link();
        self.prose.line_break();
    }

    pub fn end_block(&mut self) {
        self.close_link();
        match self.rows.last_mut().and_then(|row| row.last_mut()) {
            Some(cell) => {
                for paragraph in self.prose.take("<br>") {
                    cell.extend([if cell.is_empty() { "" } else { "<br>" }, &paragraph]);
                }
            }
            None => self.prose.take("\\\n").iter().for_each(|paragraph| self.write(paragraph)),
        }
    }

    fn write(&mut self, block: &str) {
        let is_item = self.lists.last().is_some_and(|list| list.marker.is_some());
        // A list that starts at another number cannot follow a line of text directly.
        let is_tight = is_item
            && self.follows_item
            && self.lists.last().is_some_and(|list| list.indent > 0 || list.number <= Some(2));
        if !self.out.is_empty() && !is_tight {
            self.out.push('\n');
        }
        for line in block.lines() {
            if !self.out.is_empty() {
                self.out.push('\n');
            }
            for list in &mut self.lists {
                let marker = list.marker.take().unwrap_or_else(|| " ".repeat(list.indent));
                list.indent = marker.len();
                self.out += &marker;
            }
            self.out += line;
        }
        self.follows_item = !self.lists.is_empty();
    }

    pub fn listing(&mut self, code: &str, language: &str) {
        self.end_block();
        let code = code.replace('\u{a0}', " ");
        if self.is_in_table() {
            for line in code.lines() {
                self.prose.text(&line.replace(' ', "\u{a0}"), Look { code: true, ..Look::default() });
                self.prose.line_break();
            }
        } else if !code.trim().is_empty() {
            self.write(&markdown::fenced(code.trim_start_matches('\n'), language));
        }
    }

    pub fn open_link(&mut self, address: &str) {
        self.close_link();
        if is_web(address) {
            self.prose.opening_markup("[");
            self.link = Some(destination(address));
        }
    }

    pub fn close_link(&mut self) {
        if let Some(address) = self.link.take() {
            self.prose.closing_markup(&format!("]({address})"));
        }
    }

    pub fn image(&mut self, description: &str, address: &str) {
        self.prose.opening_markup("![");
        self.prose.text(description, Look::default());
        self.prose
            .closing_markup(&format!("]({})", if is_web(address) { destination(address) } else { String::new() }));
    }

    pub fn open_list(&mut self, number: Option<u16>, numbering: &str) -> Outcome<()> {
        if self.lists.len() == MAX_NESTED_LISTS {
            return Err(format!("Tiene más de {MAX_NESTED_LISTS} listas una dentro de otra, que es el límite."));
        }
        self.end_block();
        self.lists.push(List { number, numbering: numbering.to_owned(), ..List::default() });
        Ok(())
    }

    pub fn close_list(&mut self) {
        self.end_block();
        self.lists.pop();
        self.follows_item &= !self.lists.is_empty();
    }

    pub fn item(&mut self) {
        self.end_block();
        let Some(list) = self.lists.last_mut() else { return };
        let number = list.number;
        list.number = number.map(|number| number.saturating_add(1));
        // Markdown numbers only with digits, and the options may cite an item by its letter.
        let label = number.and_then(|number| label(number.into(), &list.numbering));
        let marker = number.filter(|_| label.is_none()).map_or("- ".to_owned(), |number| format!("{number}. "));
        if self.open_tables == 0 {
            list.marker = Some(marker);
        } else if label.is_none() {
            self.prose.text(&marker, Look::default());
        }
        self.prose.text(&label.unwrap_or_default(), Look::default());
    }

    pub fn is_in_table(&self) -> bool {
        self.open_tables > 0
    }

    pub fn open_table(&mut self) {
        self.end_block();
        self.open_tables += 1;
    }

    pub fn row(&mut self) {
        self.end_block();
        if self.open_tables == 1 {
            self.rows.push(Vec::new());
        }
    }

    pub fn cell(&mut self) -> Outcome<()> {
        self.end_block();
        match self.rows.last_mut().filter(|_| self.open_tables == 1) {
            Some(row) if row.len() == MAX_COLUMNS => {
                return Err(format!("Tiene una tabla de más de {MAX_COLUMNS} columnas, que es el límite."));
            }
            Some(row) => row.push(String::new()),
            None => {}
        }
        Ok(())
    }

    pub fn close_table(&mut self) {
        self.end_block();
        self.open_tables = self.open_tables.saturating_sub(1);
        if self.is_in_table() {
            return;
        }
        let mut rows = std::mem::take(&mut self.rows);
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        if columns < 2 || rows.len() < 2 {
            // It only laid things out.
            return rows.iter().flatten().filter(|cell| !cell.is_empty()).for_each(|cell| self.write(cell));
        }
        rows[0].resize(columns, String::new());
        rows.insert(1, vec!["---".to_owned(); columns]);
        let line = |row: &Vec<String>| {
            row.iter().map(|cell| format!("| {} ", cell.replace('|', "\\|"))).collect::<String>() + "|\n"
        };
        self.write(&rows.iter().map(line).collect::<String>());
    }
}

fn label(number: usize, numbering: &str) -> Option<String> {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let label = match numbering {
        "a" | "A" => ('a'..='z').nth(number.checked_sub(1)?)?.to_string(),
        "i" | "I" if (1..40).contains(&number) => "x".repeat(number / 10) + UNITS[number % 10],
        _ => return None,
    };
    Some(if matches!(numbering, "A" | "I") { label.to_uppercase() } else { label } + ") ")
}

/// An address that nothing in Markdown can cut short.
fn destination(address: &str) -> String {
    let is_unsafe = |c: char| c.is_ascii_control() || " <>()[]\\\"`|".contains(c);
    address.chars().map(|c| if is_unsafe(c) { format!("%{:02X}", u32::from(c)) } else { c.to_string() }).collect()
}
