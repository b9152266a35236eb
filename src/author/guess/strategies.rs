//! The tricks of someone who has not studied. Each is tried both ways, since overcorrecting one leaves its opposite.

use super::item::Item;

pub(super) struct Strategy {
    pub id: &'static str,
    /// Completes "Elegir …".
    pub name: &'static str,
    pub cure: &'static str,
    pub score: fn(&Item, usize) -> f64,
    pub needs_order: bool,
    /// How much wider its luck is than that of independent guesses.
    pub spread: f64,
}

const LENGTH: &str = "Iguala las opciones en largo y detalle; los motivos van en la explicación.";
const ECHO: &str = "Reparte las palabras del enunciado entre todas las opciones, o describe el síntoma con otras.";
const NO_ECHO: &str = "No esquives en el enunciado las palabras de la correcta, ni lo llenes con las de las demás.";
const FORM: &str = "Da a todas las opciones la misma forma, y elige la correcta después de escribirlas.";
const TONE: &str = "Usa «siempre», «solo» o «puede» en las correctas tanto como en las demás.";
const WORDS: &str = "Escribe familias: las mismas opciones en otra situación, donde gane una de las que pierden.";
const ORDER: &str = "Aquí se barajan. Si exportas las preguntas, haz que se barajen también allí.";

const fn by(id: &'static str, name: &'static str, cure: &'static str, score: fn(&Item, usize) -> f64) -> Strategy {
    Strategy { id, name, cure, score, needs_order: false, spread: 1.0 }
}

const fn by_place(id: &'static str, name: &'static str, score: fn(&Item, usize) -> f64) -> Strategy {
    Strategy { needs_order: true, ..by(id, name, ORDER, score) }
}

/// How far an option's length is from the mean.
fn oddness(item: &Item, option: usize) -> f64 {
    let total: f64 = item.options.iter().map(|option| option.characters).sum();
    (item.options[option].characters * item.options.len() as f64 - total).abs()
}

pub(super) const STRATEGIES: &[Strategy] = &[
    by("mas-larga", "la más larga", LENGTH, |item, at| item.options[at].characters),
    by("mas-corta", "la más corta", LENGTH, |item, at| -item.options[at].characters),
    by("mas-palabras", "la de más palabras", LENGTH, |item, at| item.options[at].words),
    by("menos-palabras", "la de menos palabras", LENGTH, |item, at| -item.options[at].words),
    by("largo-medio", "la de largo intermedio", LENGTH, |item, at| -oddness(item, at)),
    by("largo-raro", "la de largo más distinto", LENGTH, oddness),
    by("mas-eco", "la que más repite el enunciado", ECHO, |item, at| item.options[at].echo),
    by("menos-eco", "la que menos repite el enunciado", NO_ECHO, |item, at| -item.options[at].echo),
    by("eco-relativo", "la más parecida al enunciado", ECHO, |item, at| item.options[at].echo_share),
    by("sin-eco-relativo", "la menos parecida al enunciado", NO_ECHO, |item, at| -item.options[at].echo_share),
    by("mas-comun", "la más parecida a las demás", FORM, |item, at| item.options[at].overlap),
    by("menos-comun", "la menos parecida a las demás", FORM, |item, at| -item.options[at].overlap),
    by("sin-absolutos", "la que evita los absolutos", TONE, |item, at| -item.options[at].absolutes),
    by("con-absolutos", "la que usa absolutos", TONE, |item, at| item.options[at].absolutes),
    by("con-matices", "la que más matiza", TONE, |item, at| item.options[at].hedges),
    by("mas-comas", "la de más comas e incisos", FORM, |item, at| item.options[at].commas),
    by("menos-comas", "la de menos comas e incisos", FORM, |item, at| -item.options[at].commas),
    by("mas-codigo", "la de más código", FORM, |item, at| item.options[at].code),
    by("menos-codigo", "la de menos código", FORM, |item, at| -item.options[at].code),
    // Two questions that agree by luck each teach the other, which can double the variance.
    Strategy {
        spread: std::f64::consts::SQRT_2,
        ..by("modelo-de-palabras", "por las palabras que suelen ganar", WORDS, |item, at| item.options[at].learnt)
    },
    by_place("primera", "la primera", |_, at| -(at as f64)),
    by_place("segunda", "la segunda", |_, at| f64::from(at == 1)),
    by_place("tercera", "la tercera", |_, at| f64::from(at == 2)),
    by_place("ultima", "la última", |_, at| at as f64),
];
