//! An estimate of how many tokens a text costs on Claude Opus 4.8 and later, in one pass and with no vocabulary.

use std::array;
use std::hint::select_unpredictable;
use std::sync::LazyLock;

// Tokens for each of these things, as printed by `benches/fit_tokens.py`, which mirrors the counting below.
const DIGIT_GROUP: f64 = 1.664;
const HUMP: f64 = 0.610;
const INITIAL_CAPITAL: f64 = 1.222;
const INNER_CAPITAL: f64 = 0.261;
const LATE_LETTER: f64 = 0.085;
const LETTER: f64 = 0.183;
const LINE_BREAK: f64 = 0.670;
const PUNCTUATION: f64 = 1.095;
const SPANISH_ENDING: f64 = 1.511;
const SYMBOL_BYTE: f64 = 0.787;
const WORD: f64 = 0.498;

// Too rare in its samples to be fitted, so measured apart, on texts made of little else.
const BLANK: f64 = 1.0 / 16.0;
const REPEATED_MARK: f64 = 1.0 / 5.0;
const UNBROKEN_LETTER: f64 = 0.5;

/// The letters of a word past these positions cost more. Past the second it is hardly a word, but a key or a hash.
const SHORT_WORD: usize = 6;
const LONGEST_WORD: usize = 24;

/// A bit for each letter that [`ending`] may find last, at its place in the alphabet: a, n, o, r and s.
const SPANISH_LAST_LETTERS: u32 = 1 << 1 | 1 << 14 | 1 << 15 | 1 << 18 | 1 << 19;
/// Positions in a run of characters of one class go round from here, in threes, as digits are grouped.
const LAST_POSITION: usize = LONGEST_WORD + 3;

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Latin,
    Digit,
    Newline,
    Space,
    Mark,
}

/// What the loop of [`estimate`] looks up. It is run on megabytes, where a branch at each word's end would double its time.
struct Tables {
    ascii: [Class; 128],
    /// The cost of a character by its class and its position in a run of that class.
    by_position: [[f64; LAST_POSITION + 1]; 5],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables {
    ascii: array::from_fn(|byte| class_of(char::from(byte as u8))),
    by_position: [Class::Latin, Class::Digit, Class::Newline, Class::Space, Class::Mark]
        .map(|class| array::from_fn(|position| at_position(class, position))),
});

pub fn estimate(text: &str) -> usize {
    let tables = &*TABLES;
    let (mut total, mut before, mut position, mut previous) = (0.0, Class::Mark, 0, ' ');
    for (offset, c) in text.char_indices() {
        let class = tables.ascii.get(c as usize).copied().unwrap_or_else(|| class_of(c));
        let ends_long_word = (before == Class::Latin) & (class != Class::Latin) & (position > 3);
        if select_unpredictable(ends_long_word, SPANISH_LAST_LETTERS, 0) >> (previous as u32 % 32) & 1 == 1 {
            total += ending(&text[..offset]);
        }
        let next = if position == LAST_POSITION { LONGEST_WORD + 1 } else { position + 1 };
        position = select_unpredictable(class == before, next, 1);
        total += tables.by_position[class as usize][position];
        if !c.is_ascii() | c.is_ascii_uppercase() | ((class == Class::Mark) & (c == previous)) {
            total += surcharge(class, position, c, previous);
        }
        (before, previous) = (class, c);
    }
    if before == Class::Latin && position > 3 {
        total += ending(text);
    }
    (total.round() as usize).max(usize::from(!text.is_empty()))
}

fn class_of(c: char) -> Class {
    match c {
        'A'..='Z' | 'a'..='z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | 'Ḁ'..='ỿ' => Class::Latin,
        '0'..='9' => Class::Digit,
        '\r' | '\n' => Class::Newline,
        ' ' | '\t' => Class::Space,
        _ => Class::Mark,
    }
}

fn at_position(class: Class, position: usize) -> f64 {
    let only_if = |applies, cost| if applies { cost } else { 0.0 };
    match class {
        Class::Latin => {
            let late = only_if(position > SHORT_WORD, LATE_LETTER) + only_if(position > LONGEST_WORD, UNBROKEN_LETTER);
            only_if(position == 1, WORD) + LETTER + late
        }
        Class::Digit => only_if(position % 3 == 1, DIGIT_GROUP),
        Class::Newline if position == 1 => LINE_BREAK,
        Class::Newline | Class::Space => only_if(position > 1, BLANK),
        Class::Mark => PUNCTUATION,
    }
}

/// The vocabulary favours English, so a Spanish word breaks into more pieces.
fn ending(word: &str) -> f64 {
    let singular = word.strip_suffix('s').unwrap_or(word);
    if ["a", "o", "ón", "ar"].iter().any(|ending| singular.ends_with(ending)) { SPANISH_ENDING } else { 0.0 }
}

/// What a capital, a repeated mark or a mark outside ASCII costs beyond [`at_position`].
fn surcharge(class: Class, position: usize, c: char, previous: char) -> f64 {
    match class {
        Class::Mark => mark(c, c == previous) - PUNCTUATION,
        _ if !c.is_uppercase() => 0.0,
        _ if position == 1 => INITIAL_CAPITAL,
        _ if previous.is_lowercase() => INNER_CAPITAL + HUMP,
        _ => INNER_CAPITAL,
    }
}

fn mark(mark: char, is_repeated: bool) -> f64 {
    match (mark, is_repeated) {
        // Cyrillic.
        ('\u{400}'..='\u{52f}', _) => 0.42,
        // Greek, Hebrew, Arabic, the Indic scripts, Thai and their neighbours; kana.
        ('\u{370}'..='\u{1fff}' | '\u{3000}'..='\u{30ff}', _) => 0.85,
        // Han and Hangul.
        ('\u{4e00}'..='\u{d7af}', _) => 1.3,
        ('\0'..='\x7f' | '─'..='▟', true) => REPEATED_MARK,
        _ => SYMBOL_BYTE * mark.len_utf8() as f64,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_nothing_costs_nothing() {
        assert_eq!((estimate(""), estimate(" ")), (0, 1));
    }

    /// The counts are those of `ctok` 1.3.0, family 4.8.
    #[test]
    fn unusual_text_is_not_far_too_cheap_or_dear() {
        for (piece, times, counted) in [
            ("Ejecuta las pruebas antes de guardar los cambios. ", 10, 221.0),
            ("Run the tests before you save your changes. ", 10, 121.0),
            ("保存更改之前请先运行测试。", 10, 130.0),
            ("変更を保存する前にテストを実行してください。", 10, 160.0),
            ("변경 사항을 저장하기 전에 테스트를 실행하세요. ", 10, 270.0),
            ("Запустите тесты перед сохранением изменений. ", 10, 171.0),
            ("شغّل الاختبارات قبل حفظ التغييرات. ", 10, 231.0),
            ("Εκτέλεσε τις δοκιμές πριν από την αποθήκευση. ", 10, 301.0),
            ("बदलाव सहेजने से पहले परीक्षण चलाएँ। ", 10, 271.0),
            ("🚀🎉✅🧪", 10, 110.0),
            ("RWplY3V0YSBsYXMgcHJ1ZWJhcyBhbnRlcyBkZSBndWFyZGFy", 10, 480.0),
            (" ", 4000, 250.0),
            ("─", 400, 100.0),
            ("x", 400, 400.0),
        ] {
            let ratio = estimate(&piece.repeat(times)) as f64 / counted;
            assert!((0.65..1.5).contains(&ratio), "{piece}: {ratio}");
        }
    }
}
