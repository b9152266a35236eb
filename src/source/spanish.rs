//! Small pieces of Spanish that messages and comparisons share.

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// Lower case and without accents, for comparing what people type.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    text.chars().for_each(|c| fold_char(c, |c| folded.push(c)));
    folded
}

/// Gives what [`fold`] makes of one character.
pub fn fold_char(c: char, mut each: impl FnMut(char)) {
    if c.is_ascii() {
        each(c.to_ascii_lowercase());
    } else {
        decompose_canonical(c, |c| c.to_lowercase().filter(|_| !is_combining_mark(c)).for_each(&mut each));
    }
}

/// Text as it is compared: whatever its case, accents and spacing.
pub fn loose(text: &str) -> String {
    fold(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A number with its noun: "1 lección", "3 lecciones".
pub fn count(n: usize, one: &str, many: &str) -> String {
    format!("{} {}", number(n), if n == 1 { one } else { many })
}

/// Digits in groups of three from 10 000 up, which reads the same in every Spanish-speaking country.
pub fn number(n: usize) -> String {
    let mut digits = n.to_string();
    if n >= 10_000 {
        for at in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert(at, ' ');
        }
    }
    digits
}

/// "a, b y c", with the given last word ("y", "o").
pub fn list<T: AsRef<str>>(items: impl IntoIterator<Item = T>, last_word: &str) -> String {
    let items: Vec<T> = items.into_iter().collect();
    let items: Vec<&str> = items.iter().map(T::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {last_word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wording() {
        assert_eq!(fold("SESIÓN Añadir"), "sesion anadir");
        assert_eq!(count(1, "paso", "pasos"), "1 paso");
        assert_eq!(count(0, "paso", "pasos"), "0 pasos");
        assert_eq!([9999, 10_000, 123_456, 1_234_567].map(number), ["9999", "10 000", "123 456", "1 234 567"]);
        assert_eq!(list(["a", "b", "c"], "o"), "a, b o c");
        assert_eq!(list(["a"], "y"), "a");
    }
}
