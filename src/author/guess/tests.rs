use fastrand::Rng;

use super::*;
use crate::course::{Choice, Wording};

/// Common words are far more common than rare ones, as in real text.
fn text(rng: &mut Rng, words: usize) -> String {
    let word = |_| match rng.usize(..40) {
        0 => ["siempre", "puede", "y,", "`x`"][rng.usize(..4)].to_owned(),
        _ => format!("p{}", 2000_f64.powf(rng.f64()) as usize + 10),
    };
    (0..words).map(word).collect::<Vec<_>>().join(" ")
}

/// Families of `members` whose keys are drawn by lot, all different. One in five has two right options out of five.
fn fair(seed: u64, size: usize, members: usize) -> Vec<Question> {
    let mut rng = Rng::with_seed(seed);
    let mut questions = Vec::new();
    for family in 0..size / members {
        let (options, right) = if family % 5 == 4 { (5, 2) } else { (4, 1) };
        let lengths: Vec<usize> = (0..options).map(|_| rng.usize(8..16)).collect();
        let texts: Vec<String> = lengths.into_iter().map(|words| text(&mut rng, words)).collect();
        let mut order: Vec<usize> = (0..options).collect();
        rng.shuffle(&mut order);
        for member in 0..members {
            let key: Vec<usize> = order.iter().cycle().skip(member).take(right).copied().collect();
            let choice = |at: usize| Choice { text: texts[at].clone(), correct: key.contains(&at), explanation: None };
            questions.push(Question {
                id: format!("q{family}-{member}"),
                family: (members > 1).then(|| format!("f{family}")),
                spanish: Wording { stem: text(&mut rng, 30), options: (0..options).map(choice).collect() },
                ..Question::default()
            });
        }
    }
    questions
}

fn measured(questions: &[Question]) -> Measure {
    measure(&questions.iter().collect::<Vec<_>>(), Language::Spanish).unwrap()
}

fn winners(questions: &[Question]) -> Vec<&'static str> {
    measured(questions).outcomes.iter().filter(|outcome| outcome.beats_limit).map(|outcome| outcome.id).collect()
}

/// A fair bank in which every other question has had its right or its wrong options changed.
fn biased(seed: u64, size: usize, right: bool, change: impl Fn(&str, &str) -> String) -> Vec<Question> {
    let mut questions = fair(seed, size, 1);
    for Wording { stem, options } in questions.iter_mut().step_by(2).map(|question| &mut question.spanish) {
        options.iter_mut().filter(|option| option.correct == right).for_each(|it| it.text = change(stem, &it.text));
    }
    questions
}

#[test]
fn fair_banks_are_seldom_accused() {
    for (size, members) in [(4, 1), (20, 1), (60, 2)] {
        let accused = (0..40).filter(|&seed| !winners(&fair(seed, size, members)).is_empty()).count();
        assert!(accused <= 2, "{accused} of 40 banks of {size}");
    }
}

#[test]
fn each_kind_of_bias_is_found_by_its_strategy() {
    let finds = |id, right, change: &dyn Fn(&str, &str) -> String| {
        let winners = winners(&biased(1, 120, right, change));
        assert!(winners.contains(&id), "{id}: {winners:?}");
    };
    finds("mas-larga", true, &|_, text| format!("{text} {text}"));
    finds("mas-corta", false, &|_, text| format!("{text} {text}"));
    finds("mas-eco", true, &|stem, _| stem[..60].to_owned());
    finds("sin-absolutos", false, &|_, text| format!("Nunca {text}"));
    finds("mas-comas", true, &|_, text| text.replacen(' ', ", ", 3));
    finds("menos-comun", false, &|_, text| format!("{text} uno dos tres cuatro cinco"));
    finds("modelo-de-palabras", true, &|_, text| format!("validar {text}"));

    let mut questions = fair(1, 60, 1);
    questions.iter_mut().for_each(|question| question.spanish.options.sort_by_key(|option| !option.correct));
    assert_eq!(winners(&questions), ["primera"]);
}

#[test]
fn the_word_model_cannot_learn_a_family_from_itself() {
    let questions: Vec<Question> =
        fair(2, 100, 1).into_iter().flat_map(|question| [question.clone(), question]).collect();
    let model = measured(&questions).outcomes.into_iter().find(|it| it.id == "modelo-de-palabras").unwrap();
    assert!(model.edge < 10.0, "{model:?}");
}

#[test]
fn the_clearest_giveaway_is_named_first() {
    let mut questions = fair(3, 20, 1);
    let key = questions[7].key()[0];
    questions[7].spanish.options[key].text += &" porque sí".repeat(30);
    let measure = measured(&questions);
    assert_eq!(measure.chance, 22.0);
    assert_eq!(measure.outcomes.iter().find(|it| it.id == "mas-larga").unwrap().worst[0], "q7-0");
}

#[test]
fn accents_count_the_same_however_they_are_encoded() {
    let with = |word: &str| format!("{:?}", measured(&biased(5, 20, true, |_, text| format!("{word} {text}"))));
    assert_eq!(with("número"), with("nu\u{301}mero"));
}

#[test]
fn twins_are_found_outside_a_family_only() {
    let mut questions = fair(4, 200, 2);
    assert!(twins::find(&questions).is_empty());
    let mut copy = Question { id: "copia".into(), ..questions[10].clone() };
    copy.spanish.stem += " ¿Qué haces?";
    copy.spanish.options.reverse();
    questions.push(copy);
    assert!(twins::find(&questions).is_empty());
    questions[200].family = None;
    let found: Vec<_> = twins::find(&questions).into_iter().map(|(a, b)| (&*a.id, &*b.id)).collect();
    assert_eq!(found, [("copia", "q5-0")]);
}

/// How often it errs each way: `cargo test --release --lib error_rates -- --ignored --nocapture`.
#[test]
#[ignore = "slow"]
#[allow(clippy::print_stdout)]
fn error_rates() {
    for (size, members) in [(4, 1), (20, 1), (60, 1), (60, 2), (160, 1), (480, 1), (480, 2)] {
        let accused = (0..500).filter(|&seed| !winners(&fair(seed, size, members)).is_empty()).count();
        let longer = |seed| biased(seed, size, true, |_, text| format!("{text} {text}"));
        let caught = (0..100).filter(|&seed| !winners(&longer(seed)).is_empty()).count();
        println!("{size} questions in families of {members}: {accused}/500 fair accused, {caught}/100 biased caught");
        assert!(accused < 20);
    }
}
