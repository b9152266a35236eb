//! Seeded tests over made-up texts, questions and damaged files.

use fastrand::Rng;

use super::export::{self, Item};
use super::prose::Prose;
use super::quiz::Quiz;
use super::*;
use crate::course::{Choice, Question};
use crate::progress::Language;
use crate::render;
use crate::source::html::Origin;

const WORDS: &str = r#"sesión ñ ¿qué? ~/.claude/settings.json C# ${HOME} -> =1+1 -p @x +1 %50% [html] [a](b) ![a] <b> </p> <br>
    <nombre> <!-- --> & &amp; &#35; * ** _ __ ` ``` \ \n \\ # #### ~ ~~ = == { } {T} :: // $CATEGORY: | ; , " ' 1. 2) - --- >
    ]]> ANSWER: A) a 0 true null : 日本 🙂 &&058;"#;

fn words(rng: &mut Rng) -> String {
    let words: Vec<_> = WORDS.split_whitespace().collect();
    let mut text = rng.choice(&words).unwrap().to_string();
    for _ in 0..rng.usize(..5) {
        text.extend([*rng.choice(&["", " ", " "]).unwrap(), rng.choice(&words).unwrap()]);
    }
    text
}

fn plain_text(rng: &mut Rng) -> String {
    (0..rng.usize(..3))
        .fold(words(rng), |text, _| text + rng.choice(["\n", "\n\n", "\n  ", "  "]).unwrap() + &words(rng))
}

fn markdown(rng: &mut Rng) -> String {
    let [a, b] = [0; 2].map(|_| crate::source::markdown::escaped(&words(rng)));
    match rng.u8(..8) {
        0 => format!("{a} **{b}** y\n`` {} ``", words(rng).replace('`', "") + "x"),
        1 => format!("{a}\n\n{}", crate::source::markdown::fenced(&plain_text(rng), "sh")),
        2 => format!("{a}\n\n- {b}\n- [{a}](https://example.com/?a=1&b=2)"),
        3 => format!("| {a} | x |\n|-|-|\n| *{b}* | y |"),
        _ => Prose::of_plain(&plain_text(rng)),
    }
}

fn questions(rng: &mut Rng) -> Vec<Question> {
    let question = |number| {
        let mut options: Vec<_> = (0..rng.usize(2..7))
            .map(|_| Choice {
                text: markdown(rng),
                correct: rng.u8(..5) == 0,
                explanation: rng.bool().then(|| markdown(rng)),
            })
            .collect();
        rng.choice(&mut options).unwrap().correct = true;
        let (id, task) = (format!("p-{number}"), rng.bool().then(|| "1.10".to_owned()));
        Question { id, task, spanish: Wording { stem: markdown(rng), options }, ..Question::default() }
    };
    (0..3).map(question).collect()
}

fn exports(questions: &[Question]) -> [(Format, String); 3] {
    let items: Vec<_> = questions.iter().map(|question| Item::new(question, Language::Spanish)).collect();
    [
        (Format::Gift, export::gift(&items, "Curso")),
        (Format::Moodle, export::moodle(&items, "Curso")),
        (Format::Csv, String::from_utf8(export::csv(&items)).unwrap()),
    ]
}

fn on_screen(markdown: &str) -> String {
    let lines: Vec<_> =
        render::markdown(markdown, 1000).iter().map(|line| line.text().replace('\u{a0}', " ")).collect();
    lines.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn plain_text_reaches_the_screen_as_typed() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let text = plain_text(&mut rng);
        let markdown = Prose::of_plain(&text);
        assert_eq!(shown::plain(&markdown), text, "{markdown}");
        assert_eq!(on_screen(&markdown), text.split_whitespace().collect::<Vec<_>>().join(" "), "{markdown}");
    }
}

#[test]
fn emphasis_never_changes_the_text() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..2000 {
        let (mut html, mut text) = (String::new(), String::new());
        for _ in 0..4 {
            let (piece, gap) = (words(&mut rng), rng.choice(["", " "]).unwrap());
            let tag = rng.choice(["<b>", "</b>", "<i>", "</i>", "<code>", "</code>", ""]).unwrap();
            html.extend([tag, &quick_xml::escape::partial_escape(&piece), gap]);
            text.extend([&piece, gap]);
        }
        let markdown = html::to_markdown(&html, Origin::Editor, &mut Default::default()).unwrap();
        assert_eq!(on_screen(&markdown), text.trim(), "{html}\n{markdown}");
    }
}

#[test]
fn export_then_import_gives_the_same_questions() {
    for seed in 0..150 {
        let questions = questions(&mut Rng::with_seed(seed));
        for (format, file) in exports(&questions) {
            let (found, bank) = read(&file, None).unwrap();
            assert_eq!((found, bank.questions.len(), &bank.omitted[..]), (format, questions.len(), &[][..]), "{file}");
            for (back, question) in bank.questions.iter().zip(&questions) {
                assert_eq!(json::as_read(&back.wording), json::as_read(&question.spanish), "seed {seed}:\n{file}");
                assert_eq!((back.labels.name.as_ref(), &back.labels.task), (Some(&question.id), &question.task));
            }
        }
    }
}

#[test]
fn a_damaged_file_is_refused_or_gives_a_quiz_that_opens() {
    let aiken = "Título\n\n¿Qué\nes?\nA) uno\nB) dos\nANSWER: B\nExplicación: x\n\n1. P\na. ñ\nb. y\nRESPUESTA: a, b\n";
    let noise = WORDS
        .split_whitespace()
        .chain(["\n", "\n\n", "\r", "\t", "\0", "\u{a0}", "\u{85}", "\u{2028}", "<", "<td>", "<li>", "<sup>", "<pre>"]);
    let noise: Vec<_> = noise.collect();
    for seed in 0..40 {
        let mut rng = Rng::with_seed(seed);
        for (format, file) in exports(&questions(&mut rng)).into_iter().chain([(Format::Aiken, aiken.to_owned())]) {
            let mut file = file;
            for _ in 0..10 {
                let from = file.floor_char_boundary(rng.usize(..=file.len()));
                let to = file.floor_char_boundary(from + rng.usize(..12));
                file.replace_range(from..to, rng.choice(&noise).unwrap());
                let Ok((_, bank)) = read(&file, rng.bool().then_some(format)) else { continue };
                let question =
                    |new: Imported| Question { spanish: new.wording, task: new.labels.task, ..Question::default() };
                let questions: Vec<_> = bank.questions.into_iter().map(question).collect();
                assert!(questions.iter().all(|question| question.fault().is_none()), "{file}");
                let quiz = Quiz { name: String::new(), questions, is_known: false, displaced: None };
                assert!(quiz.to_yaml().is_ok(), "{file}");
            }
        }
    }
}
