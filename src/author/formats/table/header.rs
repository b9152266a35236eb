//! Which row names the columns, and what separates them.

use csv::StringRecord;

use super::column::{self, Column};
use super::{COLUMNS, rows};
use crate::author::formats::key;
use crate::source::spanish::list;
use crate::source::{Problem, Result};

const DELIMITERS: [u8; 4] = *b";,\t|";
/// How far down, and how wide, a header is looked for.
const MAX_LINES_ABOVE: usize = 50;
const MAX_HEADER_BYTES: usize = 4096;

pub(in crate::author::formats) struct Header {
    pub(super) delimiter: u8,
    pub(super) columns: Vec<Column>,
    names: StringRecord,
    /// The line and the byte at which the table starts.
    pub(super) line: usize,
    pub(super) start: usize,
}

impl Header {
    pub fn find(text: &str) -> Option<Self> {
        Self::candidates(text).find_map(|mut header| {
            header.columns = column::all(&header.names);
            let known = header.columns.iter().filter(|&&column| column != Column::Unused).count();
            let (has_stem, has_key) = (header.has(Column::Stem), header.has(Column::Key));
            let first_option = header.columns.iter().position(|&column| column == Column::Option('a'));
            // Whatever it is called, the only column before the options is the stem.
            if !has_stem && first_option == Some(1) && header.columns[0] == Column::Unused {
                header.columns[0] = Column::Stem;
            }
            let is_header = has_stem && (has_key || known > 2) || has_key && first_option.is_some() && known > 2;
            is_header.then_some(header)
        })
    }

    /// With no header, the columns are the usual ones if a row ends in a letter, or in a letter and an explanation.
    pub fn guess(text: &str) -> Option<Self> {
        let mut header = Self::candidates(text).take_while(|header| header.line <= 3).find_map(|mut header| {
            let width = header.names.len();
            let is_key = |at: &usize| {
                key::letters(&header.names[*at])
                    .is_some_and(|letters| letters.iter().all(|&letter| usize::from(letter as u8 - b'a') < at - 1))
            };
            let key = (width.saturating_sub(2).max(3)..width).rev().find(is_key)?;
            let options = ('a'..='z').take(key - 1).map(Column::Option);
            header.columns =
                [Column::Stem].into_iter().chain(options).chain([Column::Key, Column::Explanation]).collect();
            Some(header)
        })?;
        // What is above may be a question too, and is reported if it is not.
        (header.names, header.line, header.start) = (StringRecord::new(), 1, 0);
        Some(header)
    }

    fn candidates(text: &str) -> impl Iterator<Item = Self> {
        let mut next = 0;
        text.split_inclusive('\n').zip(1..=MAX_LINES_ABOVE).flat_map(move |(_, line)| {
            let start = next;
            next += text[start..].find('\n').map_or(0, |end| end + 1);
            let near = &text[start..text.floor_char_boundary(start + MAX_HEADER_BYTES)];
            DELIMITERS.into_iter().filter(move |_| !near.starts_with('\n')).filter_map(move |delimiter| {
                Some(Self { delimiter, columns: Vec::new(), names: rows(near, delimiter).next()?.1, line, start })
            })
        })
    }

    pub(super) fn check(&self) -> Result<()> {
        let is_repeated = |at: &usize| {
            !matches!(self.columns[*at], Column::Unused | Column::Distractor)
                && self.columns[..*at].contains(&self.columns[*at])
        };
        let problem = if !self.has(Column::Key) {
            Problem::new("Es un CSV de preguntas, pero ninguna columna dice cuál es la correcta.").cure(format!(
                "Añade una columna «correcta» con su letra (A si siempre es la primera). Las columnas son {COLUMNS}."
            ))
        } else if !self.has(Column::Stem) {
            Problem::new("Ninguna columna se llama «pregunta».").cure(format!("Las columnas son {COLUMNS}."))
        } else if let Some(at) = (0..self.columns.len()).find(is_repeated) {
            Problem::new(format!("La columna «{}» dice lo mismo que otra.", self.names[at].trim()))
                .cure("Quita una de las dos, o cámbiale el nombre.")
        } else {
            return Ok(());
        };
        Err(problem.at_line(self.line))
    }

    pub(super) fn has(&self, column: Column) -> bool {
        self.columns.contains(&column)
    }

    /// Without the nameless columns that a spreadsheet leaves at the end.
    pub(super) fn width(&self) -> usize {
        let nameless = self.names.iter().rev().take_while(|name| name.trim().is_empty()).count();
        self.columns.len() - nameless
    }

    pub(super) fn is_repeated_in(&self, row: &StringRecord) -> bool {
        !self.names.is_empty() && self.names.iter().zip(row).take(self.width()).all(|(name, cell)| name == cell)
    }

    pub(super) fn unused(&self) -> Option<String> {
        let named = self.columns.iter().zip(&self.names).filter(|(_, name)| !name.trim().is_empty());
        let unused =
            named.filter(|(column, _)| **column == Column::Unused).map(|(_, name)| format!("«{}»", name.trim()));
        Some(list(unused, "y")).filter(|names| !names.is_empty())
    }
}
