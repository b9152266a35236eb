//! Good files, damaged at random: each is read or refused, and nothing panics or reaches the terminal raw.
//!
//! A failure prints its seed and its input. `CAMINO_TEST_SEED` starts the long runs at other seeds.

#![expect(clippy::print_stderr, reason = "a failed test shows which input it was")]

use std::fs;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use camino_al_examen::author::formats;
use camino_al_examen::context::{Inventory, Place, advice};
use camino_al_examen::course::glossary::Glossary;
use camino_al_examen::course::{Course, Lesson, search};
use camino_al_examen::render::{self, Layout, WideCode};
use camino_al_examen::resume::install::{self, Scope};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::stored;
use crate::student::Student;

const NOISE: &str = "\n¦\n\n¦\r¦\r\n¦\t¦ ¦    ¦\0¦\x1b[2J¦\u{9b}¦\u{a0}¦\u{feff}¦\u{2028}¦\u{200d}¦ñ¦İ¦ß¦日本¦e\u{301}¦👨‍🎨¦\
    ---\n¦# ¦## Haz esto\n¦> ¦> [!NOTE]\n¦- ¦- [ ] ¦1. ¦999999999. ¦**¦*¦`¦\n```\n¦|¦\n|a|b|\n|-|-:|\n¦[¦]¦(¦)¦[^a]¦[V][a]¦\
    **Editor**¦**Tienes que ver:**¦<¦>¦<br>¦<!--¦-->¦&#27;¦@¦@../¦@~/¦\\¦/¦{¦}¦=¦~¦%50%¦::¦#¦####¦[html]¦A) ¦ANSWER: ¦\
    : ¦,¦;¦\"¦'¦&a ¦*a¦!¦?¦..";
const NUMBERS: [&str; 8] = ["0", "1", "2", "27", "-1", "4294967295", "9223372036854775807", "18446744073709551615"];

fn span(text: &str, longest: usize, random: &mut Rng) -> Range<usize> {
    let from = text.floor_char_boundary(random.usize(..=text.len()));
    from..text.floor_char_boundary(from + random.usize(..longest))
}

/// Most changes keep a file well formed, so that they reach what lies behind its parser.
fn mutate(text: &str, random: &mut Rng) -> String {
    static VALUES: std::sync::LazyLock<[regex::Regex; 4]> = std::sync::LazyLock::new(|| {
        [r"[0-9]+", r#""[^"\n]*""#, r"\[[^\[\]\n]*\]", r"(?m)^.*\n"].map(|it| regex::Regex::new(it).unwrap())
    });
    let (mut text, noise) = (text.to_owned(), NOISE.split('¦').collect::<Vec<_>>());
    for _ in 0..random.choice([1, 1, 2, 3, 12]).unwrap() {
        let (kind, junk) = (random.usize(..7), *random.choice(&noise).unwrap());
        let found = VALUES.get(kind).map(|values| values.find_iter(&text).map(|it| it.range()).collect::<Vec<_>>());
        let found = found.unwrap_or_default();
        let (at, new) = match (kind, random.choice(&found).cloned()) {
            (0, Some(at)) => (at, random.choice(NUMBERS).unwrap().to_owned()),
            (1, Some(at)) if random.bool() => (at, json!(junk.repeat(random.usize(..3))).to_string()),
            (2, Some(at)) => (at, random.choice(["[]", "null", "[[]]", "{}", "[1]"]).unwrap().to_owned()),
            (3, Some(at)) if random.bool() => (at, String::new()),
            (_, Some(at)) => (at, text[random.choice(&found).unwrap().clone()].to_owned()),
            (4, _) => (span(&text, 3, random), text[span(&text, 80, random)].to_owned()),
            _ => (span(&text, 8, random), junk.repeat(random.choice([0, 1, 1, 1, 2, 70]).unwrap())),
        };
        text.replace_range(at, &new);
    }
    text
}

/// Tries a mutant of one of `samples` for each seed; `try_it` is told of which.
fn fuzz(seeds: Range<u64>, samples: &[impl AsRef<str>], try_it: impl Fn(usize, &str, &mut Rng)) {
    let fails = |&seed: &u64| {
        let mut random = Rng::with_seed(seed);
        let which = random.usize(..samples.len());
        let text = mutate(samples[which].as_ref(), &mut random);
        let outcome = catch_unwind(AssertUnwindSafe(|| try_it(which, &text, &mut random)));
        outcome.inspect_err(|_| eprintln!("seed {seed}: {text:?}")).is_err()
    };
    assert_eq!(seeds.filter(fails).take(8).collect::<Vec<_>>(), [0; 0]);
}

fn lessons(seeds: Range<u64>) {
    let course = Course::bundled();
    let texts: Vec<_> = course.lesson_paths().unwrap().iter().map(|path| course.files().text(path).unwrap()).collect();
    let around = |text: &str, from: usize| text[from..text.floor_char_boundary(from + 1500)].to_owned();
    let samples = texts
        .iter()
        .flat_map(|text| [Some(0), text.find("## Haz esto"), text.find("\n|")].map(|at| Some(around(text, at?))));
    let glossary = Glossary::load(course.files()).unwrap();
    fuzz(seeds, &samples.flatten().collect::<Vec<_>>(), |_, text, random| {
        let width = random.usize(..130);
        let wide_code = random.choice([WideCode::Folded, WideCode::Unbroken, WideCode::FoldedExceptDiagrams]).unwrap();
        let layout =
            Layout { wide_code, highlight: random.u8(..8) == 0, clickable: random.bool(), ..Layout::new(width) };
        render::document(text, layout, &mut |line, _| {
            assert!(width < 20 || wide_code != WideCode::Folded || line.width() <= width, "{width}: {}", line.text());
            assert!(!line.text().contains(char::is_control));
        });
        let query = &text[span(text, 30, random)];
        glossary.find(query);
        let Ok(lesson) = Lesson::parse("lessons/1.md", text.to_owned()) else { return };
        assert!(lesson.outline().steps.iter().all(|step| lesson.body().is_char_boundary(step.offset)));
        lesson.claims();
        let terms: Vec<_> = random.choice(&glossary.terms).into_iter().collect();
        let lessons = [lesson];
        assert!(search::search(&lessons, query, &terms).iter().all(|hit| hit.offset <= hit.lesson.body().len()));
    });
}

fn banks(seeds: Range<u64>) {
    let samples = [
        "$CATEGORY: a/b\n\n// [id:x]\n::T\\: 1::[html]<p>Año <b>1</b></p><ul><li>a</li></ul>{=sí#bien ~no####Suma.}\n\n\
         Dos {~%50%a ~%50%b ~%-100%c} y más.\n\n[markdown]Tres {T#no#sí}\n\nCuatro {#1:2}\n\nCinco {=a -> b}\n",
        "Título\n\n¿Qué\nes?\nA) uno\nB) dos\nANSWER: B\nExplicación: x\n\n1. P\na. ñ\nb. y\nRESPUESTA: a, b\n",
        "pregunta;a;b;c;correcta;explicación\n\"¿Año; 1?\";uno;dos;;B;x\nOtra;1;2;3;\"a,c\";\n",
        "<quiz><question type=\"multichoice\"><questiontext format=\"html\"><text><![CDATA[<table><tr><td>a</td></tr>\
         </table><pre>b</pre>]]></text></questiontext><answer fraction=\"100\"><text>a</text></answer>\n\
         <answer fraction=\"0\"><text>b &amp; c</text></answer></question></quiz>\n",
    ];
    fuzz(seeds, &samples, |_, text, _| {
        let Ok((_, bank)) = formats::read(text, None) else { return };
        for question in bank.questions {
            let options = &question.wording.options;
            assert!(options.len() >= 2 && options.iter().any(|option| option.correct));
        }
    });
}

const SETTINGS: &str = r#"{
  "permissions": {"deny": ["Read(./a/**)"]}, "claudeMdExcludes": ["**/b.md"],
  "skillListingBudgetFraction": 0.01,
  "hooks": {
    "PreToolUse": [{"matcher": "Edit|Bash", "hooks": [{"type": "command", "command": "make", "timeout": 5}]}],
    "Stop": [
      {"hooks": [{"type": "command", "command": "/a/camino", "args": ["hook", "parada"]}]},
      {"hooks": [{"type": "command", "command": "camino hook parada"}, {"type": "prompt", "prompt": "ñ"}]}
    ]
  }
}
"#;

fn configurations(seeds: Range<u64>) {
    let header =
        "---\nname: a\ndescription: \"Uso: b\"\nallowed-tools: [Read]\npaths:\n  - \"src/**/*.{ts,md}\"\n---\n";
    let body = format!("{header}# A\n\nLee @docs/a.md, @./b\\ c.md y `@d`.\n\n<!-- e -->\n## B\n- @~/f.md#g\n");
    let files = [
        ("CLAUDE.md", &*body),
        (".claude/rules/a.md", &body),
        (".claude/skills/a/SKILL.md", &body),
        (".claude/agents/a.md", &body),
        (".claude/commands/a.md", &body),
        (".claude/settings.json", SETTINGS),
        (".mcp.json", r#"{"mcpServers": {"a": {"type": "http", "url": "u"}, "b": {"command": "c", "args": ["d"]}}}"#),
    ];
    let student = Student::new();
    student.write("p/docs/a.md", "@../CLAUDE.md");
    let place = Place { ceiling: Some(student.home.clone()), ..Place::new(student.home.join("p"), &student.home) };
    fuzz(seeds, &files.map(|(_, text)| text), |which, text, _| {
        let path = student.write(&format!("p/{}", files[which].0), text);
        let inventory = Inventory::take_and_count(&place, &["src/a.ts".into()]);
        advice::moves(&place, &inventory, 5);
        fs::remove_file(path).unwrap();
    });
}

/// All but the hooks stays as it was, and the hooks that are not ours do too.
fn settings_edits(seeds: Range<u64>) {
    let (student, path) = (Student::new(), "p/.claude/settings.json");
    let theirs = || {
        let mut settings: Value = serde_json::from_str(student.read(path).trim_start_matches('\u{feff}')).ok()?;
        let hooks = settings.as_object_mut()?.shift_remove("hooks").unwrap_or_default().to_string();
        Some((settings, ["\"make\"", "\"ñ\""].map(|text| hooks.matches(text).count())))
    };
    fuzz(seeds, &[SETTINGS], |_, text, _| {
        student.write(path, text);
        let (before, root) = (theirs(), student.home.join("p"));
        if install::install(&root, &Scope::Team).is_err() {
            return assert_eq!(student.read(path), text);
        }
        assert!(install::team_has_them(&root).unwrap() && !install::install(&root, &Scope::Team).unwrap().changed);
        assert_eq!(theirs(), before);
        install::uninstall(&root).unwrap();
        assert!(!install::team_has_them(&root).unwrap());
        assert_eq!(theirs().map(|(rest, _)| rest), before.map(|(rest, _)| rest));
    });
}

/// Through the binary, which works out plans and estimates from them.
fn courses_stores_and_traces(seeds: Range<u64>) {
    const STUDY: &[&str] = &["", "progreso", "plan", "repasar", "simulacro", "simulacro --resultado", "preguntas 1.1"];
    const GUIDE: &[&str] = &["comprobar p", "practicar 1.1 --carpeta p", "traza p", "traza p --peticion 2", "pista p"];
    let files: [(&str, &[&str]); 12] = [
        (stored::LOG, STUDY),
        (stored::LOG, STUDY),
        ("exportado.json", &["autor clase exportado.json", "progreso importar exportado.json", "progreso", "plan"]),
        ("p/.practica/traza.jsonl", GUIDE),
        ("p/.practica/sesion.json", &GUIDE[1..2]),
        ("p/.practica/practica.json", GUIDE),
        ("curso/lessons/examen.yaml", &["autor revisar", "simulacro --nuevo", "progreso", "plan"]),
        ("curso/lessons/curso.yaml", &["autor revisar", "temario", ""]),
        ("curso/lessons/1.1.md", &["autor revisar", "temario", "practicar 1.1 --carpeta p"]),
        ("curso/quizzes/1.1.yaml", &["autor revisar", "preguntas 1.1", "autor exportar --formato gift"]),
        ("curso/quizzes/examen/banco.yaml", &["autor revisar", "simulacro", "simulacro --resultado", "progreso"]),
        ("curso/sandbox-templates/1.1/ejercicio.yaml", &["autor revisar", "comprobar p", "pista p", "solucion p"]),
    ];
    let clean = stored::student("1");
    fuzz(seeds, &files.map(|(path, _)| clean.read(path)), |which, text, _| {
        let (student, (path, lines)) = (stored::student("1"), files[which]);
        student.write(path, text);
        for line in lines {
            let run = student.run_typing(&line.split_whitespace().collect::<Vec<_>>(), "\na\nb\n/context\n");
            assert!(matches!(run.code, Some(0..=2)), "{path}, {line}: {}", run.stderr);
            let shown = if line.contains("exportar") { run.stderr } else { run.stdout + &run.stderr };
            assert!(
                !shown.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t')),
                "{path}, {line}: {shown:?}"
            );
        }
    });
}

/// A quick test and a long one of each target.
macro_rules! runs {
    ($($target:ident, $quick:ident: $few:expr, $slow:ident: $many:expr;)*) => {$(
        #[test]
        fn $quick() {
            $target(0..$few);
        }

        #[test]
        #[ignore = "a long run"]
        fn $slow() {
            let first = std::env::var("CAMINO_TEST_SEED").map_or($few, |seed| seed.parse().unwrap());
            $target(first..first + $many);
        }
    )*};
}

runs! {
    lessons, damaged_lessons: 200, slow_damaged_lessons: 10_000;
    banks, damaged_banks: 500, slow_damaged_banks: 50_000;
    configurations, damaged_configurations: 200, slow_damaged_configurations: 10_000;
    settings_edits, damaged_settings: 50, slow_damaged_settings: 3000;
    courses_stores_and_traces, damaged_courses_stores_and_traces: 12, slow_damaged_courses_stores_and_traces: 600;
}
