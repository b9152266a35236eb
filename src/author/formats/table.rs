//! CSV: a row per question, under `pregunta, A, B, C, D, correcta, explicación`.

mod column;
mod header;

use csv::StringRecord;

use self::column::Column;
pub(super) use self::header::Header;
use super::draft::{Draft, Outcome, Text};
use super::{Bank, Labels, Note, key};
use crate::author::spreadsheet::unguarded;
use crate::source::{Problem, Result};

pub(super) const COLUMNS: &str = "pregunta, A, B, C, D, correcta y, si quieres, explicación";

pub(super) fn read(text: &str, bank: &mut Bank) -> Result<()> {
    let header = Header::find(text).or_else(|| Header::guess(text)).ok_or_else(|| {
        Problem::new("No se encuentra la fila con los nombres de las columnas.").cure(format!("Llámalas {COLUMNS}."))
    })?;
    header.check()?;
    bank.notes.extend(header.unused().map(|names| (Note::Columns(names), vec![header.line])));
    for (line, row) in rows(&text[header.start..], header.delimiter) {
        let line = header.line + line - 1;
        let filled = row.iter().filter(|cell| !cell.trim().is_empty()).count();
        if filled == 0 || header.is_repeated_in(&row) {
            continue;
        }
        let is_option = |text: &str| header.options(&row).iter().any(|(_, option)| option.trim() == text);
        if header.cell(&row, Column::Key) == "0" && header.has(Column::Option('a')) && !is_option("0") {
            return Err(Problem::new("La columna de la correcta cuenta las opciones desde 0.")
                .cure("Escribe en ella la letra: A para la primera, B para la segunda…")
                .at_line(line));
        }
        bank.add(line, question(&row, &header))?;
    }
    Ok(())
}

/// Each row with the line on which it starts.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    // Text cannot fail to be read. A row's position is that of the blank lines before it.
    reader.into_records().flatten().map(move |row| {
        let (line, byte) = row.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        (line + text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count(), row)
    })
}

fn question(row: &StringRecord, header: &Header) -> Outcome<Draft> {
    let delimiter = char::from(header.delimiter);
    if row.iter().skip(header.width()).any(|cell| !cell.trim().is_empty()) {
        return Err(format!("Tiene más celdas que columnas. Pon entre comillas el texto que lleve «{delimiter}»."));
    }
    let is_row = |line: &str| line.matches(delimiter).count() + 1 >= header.width();
    let has_rows_inside = row.iter().any(|cell| cell.contains('\n') && cell.lines().any(is_row));
    let cell = |column| header.cell(row, column);
    if has_rows_inside && cell(Column::Key).is_empty() {
        return Err("Abre unas comillas y no las cierra, y con ellas se lleva las filas siguientes. Ciérralas.".into());
    }
    let label = |column| Some(cell(column)).filter(|value| !value.is_empty()).map(str::to_owned);
    let mut draft = Draft {
        labels: Labels {
            name: label(Column::Id),
            family: label(Column::Family),
            task: label(Column::Task),
            scenario: label(Column::Scenario),
            source: label(Column::Source),
        },
        stem: Text::plain(cell(Column::Stem)),
        feedback: Text::plain(cell(Column::Explanation)),
        ..Draft::default()
    };
    draft.notes.extend(has_rows_inside.then_some(Note::OpenQuote));
    let mut options = header.options(row);
    let letters: Vec<char> = options.iter().map(|&(letter, _)| letter).collect();
    if header.has(Column::Distractor) {
        // The column of the right answer holds its text.
        let wrong = header.cells(row, Column::Distractor);
        options = ('a'..='z').zip([cell(Column::Key)].into_iter().chain(wrong).map(str::to_owned)).collect();
        key::apply("a", options, &mut draft)?;
        draft.notes.remove(&Note::LetterOrText);
    } else {
        key::apply(cell(Column::Key), options, &mut draft)?;
    }
    for (answer, letter) in draft.answers.iter_mut().zip(letters) {
        answer.feedback.push(Text::plain(cell(Column::Why(letter))));
    }
    for is_right in [true, false] {
        draft.explain_verdict(is_right, Text::plain(cell(Column::Verdict(is_right))));
    }
    Ok(draft)
}

impl Header {
    fn cells<'a>(&self, row: &'a StringRecord, wanted: Column) -> impl Iterator<Item = &'a str> {
        self.columns
            .iter()
            .zip(row)
            .filter(move |(column, _)| **column == wanted)
            .map(|(_, cell)| unguarded(cell.trim()))
    }

    fn cell<'a>(&self, row: &'a StringRecord, wanted: Column) -> &'a str {
        self.cells(row, wanted).next().unwrap_or_default()
    }

    fn options(&self, row: &StringRecord) -> Vec<(char, String)> {
        let letters = ('a'..='z').filter(|&letter| self.has(Column::Option(letter)));
        letters.map(|letter| (letter, self.cell(row, Column::Option(letter)).to_owned())).collect()
    }
}
