mod typed;

use super::*;
use crate::source::html::Origin;

fn bank(text: &str) -> Bank {
    read(text, None).unwrap_or_else(|problem| panic!("{problem}:\n{text}")).1
}

/// Each question as the student reads it: `stem | *right (why) | wrong`.
fn seen(text: &str) -> Vec<String> {
    let line = |question: &Imported| {
        let wording = json::as_read(&question.wording);
        let options = wording.options.into_iter().map(|option| {
            let why = option.explanation.map_or(String::new(), |why| format!(" ({why})"));
            format!("{}{}{why}", if option.correct { "*" } else { "" }, option.text)
        });
        [wording.stem].into_iter().chain(options).collect::<Vec<_>>().join(" | ")
    };
    bank(text).questions.iter().map(line).collect()
}

fn notes(text: &str) -> Vec<Note> {
    bank(text).notes.into_keys().collect()
}

#[track_caller]
fn assert_omits(text: &str, expected: &[(usize, &str)]) {
    let omitted = bank(text).omitted;
    let fits = |(found, (line, words)): (&Omitted, &(usize, &str))| found.line == *line && found.reason.contains(words);
    assert!(omitted.len() == expected.len() && omitted.iter().zip(expected).all(fits), "{omitted:#?}");
}

fn refusal(text: &str) -> String {
    read(text, None).unwrap_err().to_string()
}

fn xml(kind: &str, inside: &str) -> String {
    format!("<quiz>\n<question type=\"{kind}\"><questiontext><text>P</text></questiontext>{inside}</question></quiz>")
}

fn markdown(html: &str) -> String {
    html::to_markdown(html, Origin::Editor, &mut Default::default()).unwrap()
}

#[test]
fn gift_as_moodle_reads_it() {
    assert_eq!(seen("// c\n::T\\: 1:: Ojo: 1+1=2 {=sí#bien ~no####Suma.}"), ["Ojo: 1+1=2 | *sí (bien\n\nSuma.) | no"]);
    assert_eq!(seen("El {~a~b=c} va."), ["El _____ va. | a | b | *c"]);
    assert_eq!(
        seen("P{F#mal#bien}\n\nQ{ verdadero }"),
        ["P | Verdadero (mal) | *Falso (bien)", "Q | *Verdadero | Falso"]
    );
    assert_eq!(seen("P{~%50%a ~%50,0%b ~%-100%c ~ }"), ["P | *a | *b | c"]);
    assert_eq!(seen(r"a\nb{=\~/x ~C\# ~$\{H\} ~C\:\\n\d ~[x] y}"), ["a\nb | *~/x | C# | ${H} | C:\\n\\d | [x] y"]);
    assert_eq!(seen("[markdown]**a**{=`b` ~[plain]`c` ~[html]<i>d</i>}"), ["a | *b | `c` | d"]);
    assert_eq!(seen("P{=a -> b ~ni&#241;o} // fin"), ["P | *a -> b | niño"]);
}

#[test]
fn gift_as_people_type_it() {
    assert_eq!(seen("$CATEGORY: x\nP{T}\nQ\n{\n=a\n\n~b\n\n}\n::t::R\n\n{\n~a =b}").len(), 3);
    for text in ["P{\n~x = 1\n=x = 2\n~cd ~/x\n}", "P{~x = 1 =x = 2 ~cd \\~/x}"] {
        assert_eq!(seen(text), ["P | x = 1 | *x = 2 | cd ~/x"]);
        assert_eq!(notes(text), [Note::BareSign]);
    }
    assert_eq!(seen("P{ ~ a = b ~ c }\n\nQ{\n~a\n~=b\n}"), ["P | a | *b | c", "Q | a | *b"]);
    assert_eq!(notes("P{=C# ~Java}"), [Note::Sharp]);
}

#[test]
fn gift_names_all_that_it_leaves_out() {
    let text = "a\n\nb{}\n\n// c\nc{#1:2}\n\nd{=x =y}\n\ne{=x->y =z->w}\n\nf{=a ~b\n\ng \\frac{1}{2} {T}\n\nh{~a ~b}\n\n\
                i{=#include ~b}\n\n{=a ~b}\n\nj{T}";
    let kinds = [(1, "descripción"), (3, "ensayo"), (6, "numérica"), (8, "corta"), (10, "emparejamiento")];
    let faults = [(12, "llave }"), (14, "más llaves"), (16, "correcta"), (18, "#"), (20, "enunciado")];
    assert_omits(text, &[kinds, faults].concat());
    assert_eq!(seen(text), ["j | *Verdadero | Falso"]);
}

#[test]
fn what_changes_on_the_way_is_noted() {
    assert_eq!(seen("P{=a ~%50%b ~c}"), ["P | *a | b | c"]);
    for (text, note) in [
        ("P{=a ~%50%b ~c}", Note::PartialCredit),
        ("P{=a =b ~c}", Note::AnyOfSeveral),
        ("P{=a ~%-25%b}", Note::Scoring),
        ("P{=<b>a</b> ~<strong>a</strong>}", Note::SameOptions),
        ("P{=a ~Ninguna de las anteriores}", Note::CitesOptions),
        ("P{=a ~A y B son correctas}", Note::CitesOptions),
        ("<img src='data:image/png;base64,AAAA'>{T}", Note::Image),
        ("[markdown]![x](y.png){T}", Note::Image),
        ("P<audio src='a.mp3'></audio>{T}", Note::Attachment),
        ("<span style='color: red'>P</span>{T}", Note::Colour),
        ("$$x^2$${T}", Note::Formula),
    ] {
        assert_eq!(notes(text), [note], "{text}");
    }
}

#[test]
fn text_that_looks_like_a_tag_is_kept() {
    for text in ["List<String> y <div>", "a<b y c>d", "x<y", "R&D ?a&copy", "<script>f()</script>", "2*3*4 _a_ `b`"] {
        assert_eq!(seen(&format!("{text}{{=<br> ~</p>}}")), [format!("{text} | *<br> | </p>")]);
    }
    assert_eq!(seen("uno\ndos <b>tres</b>\ncuatro{T}"), ["uno\ndos tres cuatro | *Verdadero | Falso"]);
}

#[test]
fn html_becomes_markdown_that_reads_the_same() {
    for (html, expected) in [
        ("<!-- c --><p>a\n  <b>b </b>c&nbsp;</p><p>&nbsp;</p><p><o:p>d</o:p><br></p>", "a **b** c\n\nd"),
        ("a<br>- b<br><br>1. c", "a\\\n\\- b\n\n1\\. c"),
        ("in<b>(c)</b><i>ierto</i> <code>a`b</code>", "in<b>(c)</b><i>ierto</i> ``a`b``"),
        ("~/.claude, C# y a_b * 2", "~/.claude, C# y a_b * 2"),
        ("*a* &lt;b&gt; &amp;lt;", "\\*a\\* \\<b> \\&lt;"),
        ("x<sup>2</sup> H<sub>2</sub>O e<sup>xy</sup>", "x² H₂O e^(xy)"),
        ("<pre><code class=language-py>if a:<br>  b()\n</code></pre>", "```py\nif a:\n  b()\n```"),
        ("<ol start=3><li>a<ul><li>b</li></ul><li>c</ol>d", "3. a\n   - b\n4. c\n\nd"),
        ("<ol type=I><li>a</li><li>b</li></ol>", "- I) a\n- II) b"),
        ("<table><tr><th>a<th>b<tr><td>1|2<td><p>3</p></table>", "| a | b |\n| --- | --- |\n| 1\\|2 | 3 |"),
        (
            "¡Ve!<a href='https://x.es/a (b)'>ahí</a> <img src='@@PLUGINFILE@@/f.png'>",
            "¡Ve\\![ahí](https://x.es/a%20%28b%29) ![f.png]()",
        ),
        ("<style>p{}</style><a href='javascript:f()'>a</a> <nombre>", "a \\<nombre>"),
    ] {
        assert_eq!(markdown(html), expected);
    }
}

#[test]
fn moodle_xml() {
    let answers = "<generalfeedback><text>G</text></generalfeedback><correctfeedback><text>Respuesta correcta</text></correctfeedback>\
        <incorrectfeedback><text>Repasa el tema</text></incorrectfeedback><hint><text>h</text></hint>\
        <answer fraction='100.0'><text>a &amp;amp; <![CDATA[<b>b</b>]]>&nbsp;<i>c</i></text></answer>\
        <answer format='plain_text'><text>&lt;b&gt;</text><feedback><text>&#241;</text></feedback></answer>";
    assert_eq!(seen(&xml("multichoice", answers)), ["P | *a & b c (G) | <b> (ñ\n\nRepasa el tema)"]);
    assert_eq!(notes(&xml("multichoice", answers)), [Note::Hints]);
    let reversed = "<answer fraction='100'><text>false</text></answer><answer fraction='0'><text>true</text></answer>";
    assert_eq!(seen(&xml("truefalse", reversed)), ["P | Verdadero | *Falso"]);
    assert_omits(&xml("cloze", ""), &[(2, "cloze")]);
    assert!(refusal("<quiz>\n<question>\n</quiz>").starts_with("línea 3: El XML está mal escrito"));
    assert!(refusal("<quiz><question type='essay'/>").contains("cortado"));
}

#[test]
fn only_moodles_own_words_for_a_verdict_are_left_out() {
    let with = |feedback: &str| {
        let answers = "<answer fraction='100'><text>a</text></answer><answer><text>b</text></answer>";
        let feedback = format!("<incorrectfeedback><text><![CDATA[{feedback}]]></text></incorrectfeedback>");
        seen(&xml("multichoice", &format!("{feedback}{answers}"))).concat()
    };
    for stock in [
        "<p>Respuesta incorrecta.</p>",
        "¡Incorrecto!",
        "La teva resposta és incorrecta.",
        "Your answer is&nbsp;partially correct.",
    ] {
        assert_eq!(with(stock), "P | *a | b");
    }
    for own in ["El correo usa SMTP.", "Incorrecto. Repasa el tema 3.", "La correcta es 4", "Corre"] {
        assert_eq!(with(own), format!("P | *a | b ({own})"));
    }
}

#[test]
fn exports_keep_the_html_that_changes_the_meaning() {
    let text = "10<sup class=a>3</sup> e<sup>xy</sup> H<sub>2</sub>O <s>no</s> <u>así</u>";
    assert_eq!(shown::plain(text), "10³ e^(xy) H₂O ~~no~~ así");
    assert_eq!(shown::html(text), "10<sup>3</sup> e<sup>xy</sup> H<sub>2</sub>O <del>no</del> <u>así</u>");
}

#[test]
fn a_style_counts_as_the_tag_that_it_stands_for() {
    for (style, expected) in [
        ("text-decoration: underline;", "a *bc* d"),
        ("color:black; TEXT-DECORATION-LINE:line-through", "a \\~\\~bc\\~\\~ d"),
        ("font-weight:700;font-style:italic !important", "a ***bc*** d"),
        ("vertical-align: super", "a ^(bc) d"),
        ("text-decoration:none;font-weight:400", "a bc d"),
    ] {
        assert_eq!(markdown(&format!("a <span style='{style}'><span>b</span>c</span> d")), expected);
    }
    assert_eq!(markdown("<del style='text-decoration:line-through'><s>no</s></del>"), markdown("<s>no</s>"));
}

#[test]
fn past_a_limit_the_file_or_the_question_is_refused() {
    assert!(refusal("<?xml version='1.0'?><!DOCTYPE quiz [<!ENTITY a 'aa'>]><quiz>&a;</quiz>").contains("entidades"));
    assert!(refusal(&format!("<quiz>{}", "<a>".repeat(100_000))).contains("64 niveles"));
    assert!(refusal(&"P\nA) x\n".repeat(3000)).contains("5000 líneas"));
    assert_omits(&format!("{}{{T}}", "x ".repeat(600_000)), &[(1, "1 MiB")]);
    assert!(refusal(&"P{}\n\n".repeat(MAX_QUESTIONS + 1)).contains("20 000 preguntas"));
    assert_omits(&format!("P{{=a{}}}", " ~b".repeat(26)), &[(1, "26 opciones")]);
    assert_omits(&format!("[html]{}{{T}}", "<ul><li>".repeat(100_000)), &[(1, "16 listas")]);
}

#[test]
fn exports_hold_only_what_the_student_reads() {
    let text = "Usa <nombre> y\n`a < b`: [guía](docs/x.md) <img src=x onerror=f() alt=foto>\u{1b}";
    assert_eq!(shown::html(text), "Usa &lt;nombre&gt; y <code>a &lt; b</code>: guía ▣\u{a0}foto ");
    assert_eq!(shown::plain("| y | o | |\n|-|-|-|\n| && | `\\|\\|` | |\n| a | \\|"), "y | o\n&& | ||\na | |");
    assert_eq!(
        shown::plain("Mira:\n\n1. **a**\n   - b\n2. c\n\n```\n x\n```\n[d](https://e.es)"),
        "Mira:\n\n1. a\n  • b\n2. c\n\n x\n\nd (https://e.es)"
    );
}
