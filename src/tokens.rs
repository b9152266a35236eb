//! An estimate of how many tokens a text costs on Claude Opus 4.8 and later, in one pass and with no vocabulary.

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

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Latin,
    Digit,
    Newline,
    Space,
    Mark,
}

pub fn estimate(text: &str) -> usize {
    let (mut total, mut rest) = (0.0, text);
    while let Some(class) = rest.chars().next().map(class_of) {
        let (run, after) = rest.split_at(rest.find(|c| class_of(c) != class).unwrap_or(rest.len()));
        total += match class {
            Class::Latin => word(run),
            Class::Digit => DIGIT_GROUP * run.len().div_ceil(3) as f64,
            Class::Newline => LINE_BREAK + BLANK * (run.len() - 1) as f64,
            Class::Space => BLANK * (run.len() - 1) as f64,
            Class::Mark => marks(run),
        };
        rest = after;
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

fn word(word: &str) -> f64 {
    let (mut cost, mut letters, mut previous) = (WORD, 0_usize, ' ');
    for letter in word.chars() {
        if letter.is_uppercase() {
            cost += if letters == 0 { INITIAL_CAPITAL } else { INNER_CAPITAL };
            cost += if previous.is_lowercase() { HUMP } else { 0.0 };
        }
        (letters, previous) = (letters + 1, letter);
    }
    // The vocabulary favours English, so a Spanish word breaks into more pieces.
    let singular = word.strip_suffix('s').unwrap_or(word);
    if letters > 3 && ["a", "o", "ón", "ar"].iter().any(|ending| singular.ends_with(ending)) {
        cost += SPANISH_ENDING;
    }
    let past = |position| letters.saturating_sub(position) as f64;
    cost + LETTER * past(0) + LATE_LETTER * past(SHORT_WORD) + UNBROKEN_LETTER * past(LONGEST_WORD)
}

fn marks(run: &str) -> f64 {
    let mut previous = ' ';
    let cost = |mark| match (mark, std::mem::replace(&mut previous, mark) == mark) {
        // Cyrillic.
        ('\u{400}'..='\u{52f}', _) => 0.42,
        // Greek, Hebrew, Arabic, the Indic scripts, Thai and their neighbours; kana.
        ('\u{370}'..='\u{1fff}' | '\u{3000}'..='\u{30ff}', _) => 0.85,
        // Han and Hangul.
        ('\u{4e00}'..='\u{d7af}', _) => 1.3,
        ('\0'..='\x7f' | '─'..='▟', true) => REPEATED_MARK,
        ('\0'..='\x7f', false) => PUNCTUATION,
        _ => SYMBOL_BYTE * mark.len_utf8() as f64,
    };
    run.chars().map(cost).sum()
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
