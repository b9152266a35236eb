//! Words that point at an option by a letter or a place, which shuffling changes.

use std::sync::LazyLock;

use regex::Regex;

/// The first branch passes over code.
static CITATION: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x) `[^`]*` | (?-u:\b) (?: (
          (?i: opci[oó]n(?:es)? | respuestas? | alternativas? | options? | answers? | choices?) \x20 \(? [A-Fb-d]
        | [Ll]a \x20 [A-E]
        | ^ (?:Ambas,?\x20|Both\x20)? [A-E] \x20 (?:y|and) \x20 [A-E]
        | (?i: (?:todas|ninguna|ambas|las\x20(?:dos|tres)) (?:\x20de)? (?:\x20las)? (?:\x20(?:opciones|respuestas))?
            \x20 anteriores )
        | (?i: (?:all|none|both|neither|any|either|two) \x20 of \x20 the \x20 above )
        | (?i: la \x20 (?:segunda|tercera|cuarta) \x20 opción | the \x20 (?:second|third|fourth) \x20 option )
        ) (?: $ | [\s.,;:)?!»\x22] )
        | ^ (?i: ( (?: (?:las?|respuestas|opciones|s[oó]lo|ambas,?|both|only) \x20 )*
            [a-e]\)? (?:,\x20[a-e]\)?)* \x20 (?:y|and) \x20 (?:la\x20)? [a-e]\)? ) (?: \.?$ | \x20 (?:son|are) \x20 ) )
    )";
    Regex::new(pattern).expect("valid")
});

/// The first such words in an option or an explanation. A `stem` may name things of its own by letter.
pub(super) fn find<'a>(text: &'a str, stem: &str) -> Option<&'a str> {
    let mut found = CITATION.captures_iter(text).filter_map(|found| Some(found.get(1).or(found.get(2))?.as_str()));
    let is_by_place = |words: &str| words.ends_with("anteriores") || words.ends_with("above");
    found.find(|words| is_by_place(&words.to_lowercase()) || !stem.to_lowercase().contains(&words.to_lowercase()))
}

#[cfg(test)]
mod tests {
    use super::find;

    #[test]
    fn only_words_that_point_at_an_option_count() {
        let citing = "Como la opción B.|la C no vale|Option (d) fails|A y C|Ninguna de las anteriores|\
            a) y b) son correctas|Las dos anteriores|Solo a, b y c.|TODAS LAS ANTERIORES|Neither of the above";
        for text in citing.split('|') {
            assert!(find(text, "").is_some(), "{text}");
        }
        let others = "La respuesta a la petición|la API|la E/S|la opción `-c`|`option A `|Answer a call|\
            a y b suman 3|`a y b`|Las versiones anteriores";
        for text in others.split('|') {
            assert_eq!(find(text, ""), None, "{text}");
        }
        assert_eq!(find("A y B", "Hay dos redes, A y B."), None);
        assert!(find("¿Ninguna de las anteriores?", "Si dudas, marca ninguna de las anteriores.").is_some());
    }
}
