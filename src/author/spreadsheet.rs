//! CSV as Spanish Excel opens it (a BOM, `;`, decimal commas), with no cell that it would take for a formula.

use std::borrow::Cow;

/// Put before a cell that a spreadsheet would compute.
const GUARD: char = '\'';

/// A whole file. Rows may differ in length.
pub fn csv<Row: IntoIterator<Item: AsRef<str>>>(rows: impl IntoIterator<Item = Row>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .flexible(true)
        .from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        let cells = row.into_iter().map(|cell| guarded(cell.as_ref()).into_owned());
        writer.write_record(cells).expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

/// A cell that is read as a number: `7,50`.
pub fn decimal(value: f64, places: usize) -> String {
    format!("{value:.places$}").replace('.', ",")
}

/// The text that a cell written by [`csv`] stands for.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix(GUARD).filter(|text| needs_guard(text)).unwrap_or(cell)
}

fn guarded(cell: &str) -> Cow<'_, str> {
    if needs_guard(cell) { format!("{GUARD}{cell}").into() } else { cell.into() }
}

/// Text that only looks guarded is guarded too, so that [`unguarded`] gives back every text.
fn needs_guard(cell: &str) -> bool {
    let start = cell.trim_start_matches(GUARD).trim_start();
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_negative_number = start.strip_prefix('-').is_some_and(|number| number.splitn(2, [',', '.']).all(is_digits));
    start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && !is_negative_number
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_has_a_bom_semicolons_and_decimal_commas() {
        let file = csv([["Ñu; \"el\"\notro", "12", &decimal(7.5, 2)]]);
        assert_eq!(String::from_utf8(file).unwrap(), "\u{feff}\"Ñu; \"\"el\"\"\notro\";12;\"7,50\"\r\n");
    }

    #[test]
    fn formulas_are_guarded_and_every_text_comes_back() {
        for formula in ["=1+1", "+34 600", "-2+3", "--help", "@SUMA(A1)", " =1", "\t=1", "\r\n=1", "'=1", "＝1"] {
            assert_eq!(guarded(formula), format!("'{formula}"));
            assert_eq!(unguarded(&guarded(formula)), formula);
        }
        for text in ["", "-5", "-0,25", "a = b", "'cita'"] {
            assert_eq!((&*guarded(text), unguarded(text)), (text, text));
        }
    }
}
