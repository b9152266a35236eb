//! The formats that people type: Aiken and CSV.

use super::{Note, assert_omits, bank, notes, refusal, seen};

#[test]
fn aiken_as_teachers_type_it() {
    let text = "Examen 1\n\nA. Einstein\ndijo <b>*esto*</b>:\na) uno\n  y más\nb.- dos\nRespuesta correcta: b) dos\n\
                Explicación: Sí.\nOrdena:\na) x\nb) y\n¿Cuál?\nA)1\nB. 2\nC) 3\nANSWER: A y C";
    assert_eq!(
        seen(text),
        ["A. Einstein\ndijo <b>*esto*</b>: | uno\n  y más | *dos (Sí.)", "Ordena:\na) x\nb) y\n¿Cuál? | *1 | 2 | *3"]
    );
    assert_eq!(bank(text).notes[&Note::LooseText], [1]);
}

#[test]
fn a_key_can_be_written_in_many_ways() {
    for key in ["ANSWER B", "answer:b", "Respuesta: B París", "Correcta = paris", "SOLUCIÓN: la b (capital)"] {
        assert_eq!(seen(&format!("```txt\nP\nA. Roma\nB. París\n{key}\n```\n")), ["P | Roma | *París"]);
    }
    assert_eq!(seen("P\nA) x\nB) y\nC) z\nANSWER: AC"), ["P | *x | y | *z"]);
    assert_omits("P\nA) x\nB) y\nANSWER: A veces", &[(1, "no señala")]);
}

#[test]
fn a_broken_aiken_question_does_not_spoil_the_next() {
    let text = "P1\nA) a\nB) b\nP2\nA) a\nB) b\nANSWER: B\nP3\nA) a\nB) b\nANSWER: C\nP4\nA) a\nC) c\nD) d\nANSWER: C\nP5\nA) a\nB) b";
    assert_eq!(seen(text), ["P2 | a | *b"]);
    assert_omits(text, &[(1, "ANSWER"), (8, "«C»"), (12, "toca la B"), (17, "ANSWER")]);
}

#[test]
fn csv_in_any_dress() {
    for text in [
        "pregunta,A,B,C,correcta,explicación\n\"a, b\",'=1,*y*,,B,Por eso\n",
        "\u{feff}Tema 1;;\r\n\r\n Nº ;ENUNCIADO;Opción 1;Opción 2;Respuesta correcta;Feedback\r\n;;;\r\n1;a, b;=1;*y*;2;Por eso",
        "Answer\tQuestion\tb\ta\texplanation\r*y*\ta, b\t*y*\t=1\tPor eso\r",
        "a, b;=1;*y*;b;Por eso",
        "Ítem|A|B|Clave|Comentario\na, b|=1|*y*|b)|Por eso",
    ] {
        assert_eq!(seen(text), ["a, b | =1 | **y* (Por eso)"], "{text}");
    }
    assert_eq!(seen("pregunta;A;B;C;correcta\nP;;;;Falso\nQ;x;;z;A, C"), ["P | Verdadero | *Falso", "Q | *x | *z"]);
    assert_eq!(seen("pregunta,correcta,incorrecta 1,incorrecta 2\nP,b,a,c"), ["P | *b | a | c"]);
    assert_eq!(notes("pregunta,A,B,correcta,nivel\nP,x,y,A,3"), [Note::Columns("«nivel»".into())]);
}

#[test]
fn csv_never_guesses_a_key() {
    let text = "pregunta,A,B,correcta\n\n\"P\nP\",x,y,\nP,2,1,2\nP,x,y,Z\nP, coma,x,y,A\nP,x,,B\n\"P,x,y,A\nQ,x,y,A";
    assert_omits(text, &[(3, "No dice"), (5, "número"), (6, "«Z»"), (7, "más celdas"), (8, "vacía"), (9, "comillas")]);
    assert!(refusal("pregunta,A,B,correcta\nP,x,y,1\nQ,x,y,0").contains("línea 3: La columna de la correcta cuenta"));
    assert!(refusal("A,B,C,correcta\nx,y,z,A").contains("Ninguna columna se llama «pregunta»"));
    assert!(refusal("question,choice1,choice2\nP,x,y").contains("ninguna columna dice cuál es la correcta"));
}

#[test]
fn only_a_column_of_options_gives_options() {
    let lettered = "Question,A,B,C,Correct Answer,Correct Feedback,Incorrect Feedback\nP,,x,y,C,Bien,Repasa";
    assert_eq!(seen(lettered), ["P | x (Repasa) | *y (Bien)"]);
    assert_eq!(seen("Question,Answer,Wrong answer 1,Incorrect feedback\nP,x,y,Repasa"), ["P | *x | y (Repasa)"]);
    for (text, unused) in [
        ("pregunta;A;B;correcta;T\nP;x;y;A;redes", "«T»"),
        ("pregunta;A;B;correcta;Incorrectas\nP;x;y;A;B", "«Incorrectas»"),
        ("pregunta;A;B;correcta;explicación C\nP;x;y;A;z", "«explicación C»"),
        ("question;answer;distractor;incorrect attempts\nP;x;y;3", "«incorrect attempts»"),
        ("pregunta;correcta;respuesta incorrecta 1;T\nP;x;y;redes", "«T»"),
    ] {
        assert_eq!((seen(text), notes(text)), (vec!["P | *x | y".into()], vec![Note::Columns(unused.into())]));
    }
    for names in
        ["Respuesta incorrecta nº 1;Incorrecta 2 (opcional)", "distractor I;distractor II", "wrong_ans1;wrong_ans2"]
    {
        assert_eq!(seen(&format!("pregunta;correcta;{names}\nP;x;y;z")), ["P | *x | y | z"], "{names}");
    }
    for names in [
        "Feedback A (incorrecta);Feedback B (incorrecta)",
        "Comentario 1;Comentario 2",
        "Feedback incorrecta;Feedback incorrecta",
    ] {
        assert_eq!(seen(&format!("pregunta;A;B;correcta;{names}\nP;x;y;A;u;v")), ["P | *x | y"], "{names}");
    }
    assert_eq!(seen("pregunta;opción 1;opción 3;correcta\nP;x;y;3"), ["P | x | *y"]);
}

#[test]
fn a_key_marks_all_that_it_names_or_is_refused() {
    let with = |key: &str| format!("P\nA) Roma\nB) Lyon\nC) París.\nD) a\nANSWER: {key}");
    let marked = |key| bank(&with(key)).questions.first().map(|question| question.wording.key());
    for (key, right) in [
        ("A) Roma, C) París", &[0, 2][..]),
        ("B. Lyon y C. París.", &[1, 2]),
        ("a) roma; la c", &[0, 2]),
        ("A (Roma) y C (París)", &[0, 2]),
        ("A-B", &[0, 1]),
        ("A-C-D", &[0, 2, 3]),
        ("B - Lyon", &[1]),
        ("D) a", &[3]),
    ] {
        assert_eq!((marked(key).as_deref(), notes(&with(key))), (Some(right), vec![]), "{key}");
    }
    for key in [
        "B) Lion",
        "B (porque Roma está en Italia)",
        "B. A orillas del Ródano",
        "B (s. III a. C.)",
        "B) Lyon (apartado a)",
    ] {
        assert_eq!((marked(key), notes(&with(key))), (Some(vec![1]), vec![Note::KeyRemark]), "{key}");
    }
    for key in ["A, C (las dos)", "A y C: ambas", "A, C) Roma y París"] {
        assert_eq!((marked(key), notes(&with(key))), (Some(vec![0, 2]), vec![Note::KeyRemark]), "{key}");
    }
    for key in ["B) Roma", "B) Lyon y Roma", "A) Rma C) Pars", "A) Roma o C", "B (París)"] {
        assert_omits(&with(key), &[(1, "también otra")]);
    }
    for (key, why) in [("A-C", "intervalo"), ("a – c", "intervalo"), ("A a C", "no señala")] {
        assert_omits(&with(key), &[(1, why)]);
    }
}

#[test]
fn a_decimal_key_is_not_two_options() {
    let with = |options: &str, key: &str| format!("pregunta;A;B;C;correcta\nP;{options};{key}");
    assert_omits(&with("0,50;1,20;3", "1,2"), &[(2, "el texto de otra")]);
    assert_omits(&with("2,00;1,00;3", "2"), &[(2, "el texto de otra")]);
    assert_omits(&with("0,5 m;1,2 m;3 m", "1,2"), &[(2, "un decimal")]);
    assert_omits(&with("x;y;z", "1.2"), &[(2, "no señala")]);
    assert_eq!(seen(&with("0,50;1,20;3", "0,5")), ["P | *0,50 | 1,20 | 3"]);
    assert_eq!(seen(&with("0,50;1,20;3", "1.2")), ["P | 0,50 | *1,20 | 3"]);
    assert_eq!(seen(&with("x;y;z", "1,2")), ["P | *x | *y | z"]);
    assert_eq!(seen(&with("2.000;1.000;3", "1")), ["P | *2.000 | 1.000 | 3"]);
}

#[test]
fn an_aiken_explanation_keeps_all_its_lines() {
    let with = |between: &str| format!("P\nA) a\nB) b\nANSWER: A\n{between}\nA) c\nB) d\nANSWER: B");
    for (between, why, stem, is_clear) in [
        ("Explicación: Uno.\nDos.\n\nQ", "Uno.\nDos.", "Q", true),
        ("Explicación:\nUno.\nComentario: Dos.\nQ", "Uno.\n\nDos.", "Q", true),
        ("Explicación: Uno.\nQ\n", "Uno.", "Q", true),
        ("Explicación: Uno,\nque sigue.\n¿Q?", "Uno,\nque sigue.", "¿Q?", false),
        ("Explicación: Uno.\nLee esto.\n¿Q?", "Uno.", "Lee esto.\n¿Q?", false),
        ("Explicación: Uno.\n2. Lee esto.\n\nf(x)\n¿Q?", "Uno.", "2. Lee esto.\n\nf(x)\n¿Q?", false),
        ("Explicación: Uno.\n\nComentario: ¿Q?", "Uno.", "Comentario: ¿Q?", true),
        ("Explicación: Uno.\n¿Q?\n\nf(x)", "Uno.", "¿Q?\n\nf(x)", false),
    ] {
        assert_eq!(seen(&with(between)), [format!("P | *a ({why}) | b"), format!("{stem} | c | *d")]);
        assert_eq!(notes(&with(between)).contains(&Note::ExplanationEnd), !is_clear, "{between}");
    }
    assert_eq!(seen("P\nA) a\nB) b\nANSWER: A\nFeedback: Uno.\n¿Ves?"), ["P | *a (Uno.\n¿Ves?) | b"]);
}

#[test]
fn an_aiken_explanation_under_an_option_is_that_options() {
    let each = "P\nA) a\nFeedback: bien\nhecho\nB) b\nFeedback: mal\nANSWER: A\nExplicación: G";
    assert_eq!(seen(each), ["P | *a (bien\nhecho\n\nG) | b (mal)"]);
    assert_eq!(seen("P\nA) a\nB) b\nExplicación: Uno\ny dos\nANSWER: A"), ["P | *a (Uno\ny dos) | b"]);
    assert_eq!(seen("P\nA) a\nB) b\nFeedback: de P\nQ\nA) c\nB) d\nANSWER: A"), ["Q | *c | d"]);
}
