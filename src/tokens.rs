//! An estimate of how many tokens a text costs on Claude Opus 4.8 and later, in one pass and with no vocabulary.

use std::array;
use std::sync::LazyLock;

use Sign::*;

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

/// Positions in a run of characters of one class go round from here, in threes, as digits are grouped.
const LAST_POSITION: usize = LONGEST_WORD + 3;
/// Costs are added up as whole numbers of these parts of a token.
const PARTS: f64 = 10_000.0;

/// All that matters of a character. The letters with a name are those of the Spanish endings.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    A,
    O,
    AccentedO,
    N,
    R,
    S,
    Small,
    Capital,
    Caseless,
    Digit,
    Newline,
    Space,
    Mark,
    RepeatedMark,
}

const SIGNS: [Sign; 14] =
    [A, O, AccentedO, N, R, S, Small, Capital, Caseless, Digit, Newline, Space, Mark, RepeatedMark];

impl Sign {
    fn of(c: char) -> Self {
        match c {
            'a' => A,
            'o' => O,
            'ó' => AccentedO,
            'n' => N,
            'r' => R,
            's' => S,
            'A'..='Z' | 'b'..='z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | 'Ḁ'..='ỿ' => match c {
                _ if c.is_uppercase() => Capital,
                _ if c.is_lowercase() => Small,
                _ => Caseless,
            },
            '0'..='9' => Digit,
            '\r' | '\n' => Newline,
            ' ' | '\t' => Space,
            _ => Mark,
        }
    }

    fn is_letter(self) -> bool {
        !matches!(self, Digit | Newline | Space | Mark | RepeatedMark)
    }
}

/// What a character costs after a text that ends in `last`, at that position of its run, and how the text then ends.
fn step(last: Sign, position: usize, sign: Sign) -> (f64, Sign, usize) {
    let only_if = |applies, cost| if applies { cost } else { 0.0 };
    let goes_on = sign == last || (sign.is_letter() && last.is_letter());
    // The vocabulary favours English, so a Spanish word breaks into more pieces.
    let ending = only_if(!goes_on && position > 3 && matches!(last, A | O | S), SPANISH_ENDING);
    let position = match position {
        _ if !goes_on => 1,
        LAST_POSITION => LONGEST_WORD + 1,
        _ => position + 1,
    };
    let letter = only_if(position == 1, WORD)
        + LETTER
        + only_if(position > SHORT_WORD, LATE_LETTER)
        + only_if(position > LONGEST_WORD, UNBROKEN_LETTER);
    let cost = match sign {
        Digit => only_if(position % 3 == 1, DIGIT_GROUP),
        Newline if position == 1 => LINE_BREAK,
        Newline | Space => only_if(position > 1, BLANK),
        Mark => PUNCTUATION,
        RepeatedMark => REPEATED_MARK,
        Capital if position == 1 => letter + INITIAL_CAPITAL,
        Capital => letter + INNER_CAPITAL + only_if(!matches!(last, Capital | Caseless), HUMP),
        _ => letter,
    };
    // `O` also stands for the endings "ar" and "ón", and `S` only for the plural of an ending.
    let last = match (last, sign) {
        (A, R) | (AccentedO, N) => O,
        (A | O, S) => S,
        (_, R | N | S) => Small,
        _ => sign,
    };
    (ending + cost, last, position)
}

/// [`step`], worked out beforehand: it is run on megabytes, where a branch at each word's end would double its time.
struct Machine {
    /// The sign of each ASCII character, when it differs from the one before and when it repeats it.
    ascii: [[Sign; 2]; 128],
    /// By sign and then by state: the cost, and the next state.
    moves: [[(u16, u16); STATES]; SIGNS.len()],
}

const STATES: usize = 16 * 32;

fn state(last: Sign, position: usize) -> u16 {
    (last as usize * 32 + position) as u16
}

static MACHINE: LazyLock<Box<Machine>> = LazyLock::new(|| {
    let signs = |sign| [sign, if sign == Mark { RepeatedMark } else { sign }];
    let ascii = array::from_fn(|byte| signs(Sign::of(char::from(byte as u8))));
    let mut machine = Box::new(Machine { ascii, moves: [[(0, 0); STATES]; SIGNS.len()] });
    for (sign, last) in SIGNS.into_iter().flat_map(|sign| SIGNS.map(|last| (sign, last))) {
        for position in 0..=LAST_POSITION {
            let (cost, next, at) = step(last, position, sign);
            machine.moves[sign as usize][usize::from(state(last, position))] = (parts(cost) as u16, state(next, at));
        }
    }
    machine
});

fn parts(tokens: f64) -> u64 {
    (tokens * PARTS + 0.5) as u64
}

pub fn estimate(text: &str) -> usize {
    let machine = &**MACHINE;
    let (mut total, mut now, mut previous) = (0, state(Mark, 0), ' ');
    for c in text.chars() {
        let (sign, is_wide_mark) = match machine.ascii.get(c as usize) {
            Some(signs) => (signs[usize::from(c == previous)], false),
            None => (Sign::of(c), Sign::of(c) == Mark),
        };
        let (cost, next) = machine.moves[sign as usize][usize::from(now) % STATES];
        total += u64::from(cost);
        if is_wide_mark {
            total = total + parts(mark(c, c == previous)) - parts(PUNCTUATION);
        }
        (now, previous) = (next, c);
    }
    // A last word ends as it would before a mark.
    total += u64::from(machine.moves[Mark as usize][usize::from(now)].0) - parts(PUNCTUATION);
    ((total as f64 / PARTS).round() as usize).max(usize::from(!text.is_empty()))
}

/// The cost of a mark outside ASCII.
fn mark(mark: char, is_repeated: bool) -> f64 {
    match (mark, is_repeated) {
        // Cyrillic.
        ('\u{400}'..='\u{52f}', _) => 0.42,
        // Greek, Hebrew, Arabic, the Indic scripts, Thai and their neighbours; kana.
        ('\u{370}'..='\u{1fff}' | '\u{3000}'..='\u{30ff}', _) => 0.85,
        // Han and Hangul.
        ('\u{4e00}'..='\u{d7af}', _) => 1.3,
        ('─'..='▟', true) => REPEATED_MARK,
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
