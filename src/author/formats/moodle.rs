//! Moodle XML.

use super::draft::{Answer, Draft, Markup, Outcome, Text, other_kind, percentage};
use super::note::Notes;
use super::xml::{self, Element};
use super::{Bank, Labels, Note, key};
use crate::source::Result;
use crate::source::spanish::fold;

pub(super) fn read(text: &str, bank: &mut Bank) -> Result<()> {
    xml::questions(text, |element, line| match element.attribute("type").unwrap_or_default().as_str() {
        "category" => {
            bank.note(line, Note::Categories);
            Ok(())
        }
        // The last two are plugins for questions with several answers.
        kind @ ("multichoice" | "truefalse" | "multichoiceset" | "oumultiresponse") => {
            bank.add(line, question(element, kind))
        }
        "" => bank.add(line, Err("No dice de qué tipo es. Añade type=\"multichoice\".".into())),
        kind => bank.add(line, Err(other_kind(in_spanish(kind)))),
    })
}

fn in_spanish(kind: &str) -> &str {
    match kind {
        "shortanswer" => "respuesta corta",
        "numerical" => "numérica",
        "matching" | "match" | "randomsamatch" => "emparejamiento",
        "essay" => "ensayo",
        "description" => "descripción",
        "cloze" | "multianswer" => "respuestas anidadas (cloze)",
        "calculated" | "calculatedsimple" | "calculatedmulti" => "calculada",
        "ddwtos" | "ddmarker" | "ddimageortext" | "ddmatch" => "arrastrar y soltar",
        "gapselect" => "elige la palabra perdida",
        "ordering" => "ordenar",
        other => other,
    }
}

fn question(element: &Element, kind: &str) -> Outcome<Draft> {
    let value = |name| element.child(name).map(Element::text).filter(|value| !value.is_empty());
    let stem = text_of(element.child("questiontext"), Markup::Html);
    let markup = stem.0;
    let mut draft = Draft {
        labels: Labels { name: value("idnumber").or(value("name")).map(str::to_owned), ..Labels::default() },
        stem,
        single: kind == "multichoice" && !matches!(value("single"), Some("false" | "0")),
        feedback: text_of(element.child("generalfeedback"), markup),
        ..Draft::default()
    };
    element.all("tags").flat_map(|tags| tags.all("tag")).for_each(|tag| draft.labels.take_tag(tag.text()));
    draft.notes.extend(value("image").map(|_| Note::Image));
    draft.notes.extend(element.all("hint").any(|hint| !hint.text().is_empty()).then_some(Note::Hints));
    for (index, option) in element.all("answer").enumerate() {
        let fraction = option.attribute("fraction").filter(|fraction| !fraction.is_empty());
        let weight = fraction.map_or(Some(0.0), |fraction| percentage(&fraction));
        let weight = weight.ok_or("El valor «fraction» de una opción no es un número.")?;
        let text = match kind {
            // Old exports have the words in the site's language, true first.
            "truefalse" if key::truth(option.text()).unwrap_or(index == 0) => Text::plain("Verdadero"),
            "truefalse" => Text::plain("Falso"),
            _ => text_of(Some(option), markup),
        };
        draft.answers.push(Answer { text, weight, feedback: vec![text_of(option.child("feedback"), markup)] });
    }
    if let ("truefalse", [only]) = (kind, &draft.answers[..]) {
        let other = if only.text.1 == "Verdadero" { "Falso" } else { "Verdadero" };
        draft.answers.push(Answer::new(Text::plain(other), only.weight <= 0.0));
    }
    if kind == "truefalse" {
        draft.answers.sort_by_key(|answer| answer.text.1 == "Falso");
    }
    for (name, is_right) in
        [("correctfeedback", true), ("partiallycorrectfeedback", false), ("incorrectfeedback", false)]
    {
        let feedback = text_of(element.child(name), markup);
        if !is_stock(&feedback) {
            draft.explain_verdict(is_right, feedback);
        }
    }
    Ok(draft)
}

fn text_of(element: Option<&Element>, usual: Markup) -> Text {
    let Some(element) = element else { return Text(usual, String::new()) };
    let markup = element.attribute("format").map_or(usual, |format| match &*format {
        "moodle_auto_format" => Markup::Auto,
        "plain_text" => Markup::Plain,
        "markdown" => Markup::Markdown,
        _ => Markup::Html,
    });
    Text(markup, element.text().to_owned())
}

/// Moodle fills these in with "Respuesta correcta" and the like, which the verdict here already says.
fn is_stock(feedback: &Text) -> bool {
    const WORDS: &str = "la su tu respuesta es parcialmente correcta correcto incorrecta incorrecto \
        your answer is partially correct incorrect teva vostra resposta parcialment a sua e esta correta incorreta \
        votre reponse est partiellement correcte incorrecte";
    let is_stock_word = |word: &str| word.is_empty() || WORDS.split(' ').any(|stock| stock == word);
    let text = feedback.to_markdown(&mut Notes::new()).map(|text| fold(&text));
    text.is_ok_and(|text| text.contains("corre") && text.split(|c: char| !c.is_alphanumeric()).all(is_stock_word))
}
