//! Input at and past each limit, and input with none, under a cap on memory and on processor time.

#![expect(clippy::print_stderr, reason = "a failed test shows which input it was")]

use std::fs::{self, File};
use std::process::Command;

use crate::lab::assert_gone;
use crate::questions::student_with;
use crate::student::{Run, Student, assert_says, says};
use crate::terminal::Terminal;

fn capped_typing(student: &Student, line: &str, input: &str) -> Run {
    // Each thread would otherwise reserve address space that it never uses.
    let caps = "ulimit -v 1000000; ulimit -t 20; export MALLOC_ARENA_MAX=1 RAYON_NUM_THREADS=2";
    let run = Run::typing(student.command_after(caps, &line.split(' ').collect::<Vec<_>>()), input);
    assert!(matches!(run.code, Some(0..=2)), "{line}: {:?} {}", run.code, run.stderr);
    run
}

fn capped(student: &Student, line: &str) -> Run {
    capped_typing(student, line, "")
}

/// The first size is taken, and the next is refused with these words.
#[track_caller]
fn stops_after(limit: usize, words: &str, attempt: impl Fn(usize) -> Run) {
    let [under, over] = [limit, limit + 1].map(attempt).map(|run| run.stdout + &run.stderr);
    assert!(!says(&under, words), "{under:.500}");
    assert!(says(&over, words), "{over:.500}");
}

#[test]
fn a_file_a_typed_line_yaml_json_and_a_question_stop_at_their_limits() {
    let student = student_with("  []");
    stops_after(64 << 20, "más de 64 MiB", |size| {
        File::create(student.home.join("grande")).unwrap().set_len(size as u64).unwrap();
        capped(&student, "progreso importar grande")
    });
    let lesson = |front: String| {
        student.write("curso/lessons/1.2.md", format!("---\n{front}\n---\n# Dos"));
        capped(&student, "leer 1.2")
    };
    stops_after(64, "supera el límite", |levels| {
        lesson(format!("a: {}{}", "[".repeat(levels - 1), "]".repeat(levels - 1)))
    });
    stops_after(10_000, "supera el límite", |events| {
        lesson(format!("a: &a [{}]\nb: *a", vec!["x"; events - 2].join(",")))
    });
    lesson("id: '1.2'".into()).ok();
    stops_after(127, "No es un objeto JSON", |levels| {
        student.write("web/.claude/settings.json", format!("{}1{}", "{\"a\":".repeat(levels), "}".repeat(levels)));
        capped(&student, "hook instalar --equipo web")
    });
    stops_after(26, "26", |options| {
        let wrong: String = (1..options).map(|n| format!(", {{texto: {}}}", "o".repeat(n))).collect();
        let question = format!("{{id: p, enunciado: E, opciones: [{{texto: sí, correcta: true}}{wrong}]}}");
        student.write("curso/quizzes/1.1.yaml", format!("preguntas: [{question}]"));
        capped(&student, "preguntas 1.1")
    });
    let student = student_with(&crate::questions::numbered(1));
    stops_after(1 << 20, "más de 1 MiB", |size| capped_typing(&student, "preguntas 1.1", &(" ".repeat(size) + "\n")));
}

#[test]
fn a_pipe_where_a_file_belongs_never_blocks_and_is_never_replaced() {
    for (path, lines) in [
        ("datos/progreso.jsonl", &["progreso", "progreso exportar x", "preguntas 0.4"][..]),
        ("datos/progreso.lock", &["preguntas 0.4"]),
        ("p/.practica/traza.jsonl", &["comprobar p", "traza p", "sesion p", "laboratorio p -- true"]),
        ("p/.practica/sesion.json", &["practicar 0.4"]),
        ("web/.claude/settings.json", &["hook instalar web", "hook quitar web"]),
        ("salida", &["progreso exportar salida"]),
    ] {
        let student = Student::new();
        student.run(&["practicar", "0.4", "--preparar", "--carpeta", "p"]).ok();
        let path = student.write(path, "");
        fs::remove_file(&path).unwrap();
        assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
        for line in lines {
            assert_says(&capped_typing(&student, line, "pista\n").refused(), "tubería");
            assert!(!path.is_file());
        }
    }
}

#[test]
fn a_pipe_named_on_the_command_line_is_read_up_to_the_limit() {
    let student = Student::new();
    assert_says(&capped_typing(&student, "leer /dev/stdin", "Hola").ok(), "Hola");
    assert_says(&capped_typing(&student, "tokens /dev/stdin", &" ".repeat((64 << 20) + 1)).refused(), "64 MiB");
}

/// Its one step runs `proyecto/a.py` from `comprobar.py`, with the machine's Python.
fn with_checker() -> Student {
    let student = student_with("  []").with_variable("CAMINO_PYTHON", "python");
    fs::create_dir_all(student.home.join("python/bin")).unwrap();
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"]).output().unwrap();
    std::os::unix::fs::symlink(String::from_utf8(python.stdout).unwrap(), student.home.join("python/bin/python"))
        .unwrap();
    student.write("curso/lessons/1.1.md", "# Uno\n\n## Haz esto\n\n1. Escribe el programa.\n");
    let file = |name: &str, text: &str| student.write(&format!("curso/sandbox-templates/1.1/{name}"), text);
    file("ejercicio.yaml", "pasos: [{paso: 1, comprueba: [programa: corre]}]");
    file("plantilla/proyecto/a.py", "");
    file(
        "comprobar.py",
        "import practica\npractica.ESPERA = 3\n\
         def corre(p): practica.exige(p.python('a.py', entrada='x' * 200000).salida[:4] == 'bien', 'No dice bien.')",
    );
    student.run(&["practicar", "1.1", "--preparar", "--carpeta", "p", "--confiar"]).ok();
    student
}

#[test]
fn a_students_program_that_floods_loops_or_leaves_children_is_stopped_by_the_checker() {
    let student = with_checker();
    let check = |program: &str| {
        student.write("p/proyecto/a.py", program);
        capped(&student, "comprobar p --json --confiar")
    };
    stops_after(8 << 20, "más de 8 MiB", |size| check(&format!("print('bien'.ljust({size}), end='')")));
    assert_says(&check("import sys\nwhile True: sys.stderr.write('x' * 9999)").stdout, "más de 8 MiB");
    let parent = "import subprocess\nopen('hijo', 'w').write(str(subprocess.Popen(['sleep', '600']).pid))\n";
    assert_eq!(check(&format!("{parent}print('bien')")).json()["completa"], true);
    assert_gone(&student.read("p/proyecto/hijo"));
    assert_says(&check(&format!("{parent}import time; time.sleep(600)")).stdout, "seguía en marcha");
    assert_gone(&student.read("p/proyecto/hijo"));
    assert_eq!(check("import sys; print('bien' if len(sys.stdin.read()) == 200000 else '')").json()["completa"], true);
}

#[test]
fn ctrl_c_and_sigterm_give_the_terminal_back_at_every_prompt() {
    for (line, keys, screen) in [
        ("", "", "Pulsa Intro"),
        ("simulacro", "", "Pulsa Intro"),
        ("simulacro", "\r", "Pregunta 1 de"),
        ("simulacro --resultado", "", "Has acertado"),
        ("preguntas 1.1", "", "Pregunta 1 de"),
        ("practicar 1.1", "", "Paso 3 de 3"),
        ("sesion p", "", "/exit"),
        ("traza p", "", "etición"),
        ("laboratorio p -- true", "", "¿Confías"),
    ] {
        for by_key in [true, false] {
            let student = crate::stored::student("1");
            if line.is_empty() || line == "simulacro" {
                fs::remove_dir_all(student.home.join("datos")).unwrap();
            }
            let mut terminal = Terminal::start(&student, &line.split_whitespace().collect::<Vec<_>>());
            terminal.send(keys).wait_for(screen);
            if by_key { terminal.send("\x03") } else { terminal.signal("TERM") }.wait_exit();
            terminal.assert_restored();
        }
    }
}

#[test]
fn a_save_during_a_check_is_checked_too() {
    let student = with_checker();
    let mut terminal = Terminal::start(&student, &["practicar", "1.1", "--confiar"]);
    terminal.wait_for("Paso 1 de 1");
    // The wrong program, while it is being checked, saves the right one.
    student.write("p/proyecto/a.py", "open('a.py', 'w').write('print(\"bien\")')");
    terminal.wait_for("Práctica completa");
}

#[test]
#[ignore = "large inputs"]
fn slow_markdown_of_any_depth_or_length_is_read_in_bounded_time_and_memory() {
    const N: usize = 20_000;
    let around = |open: &str, close: &str| format!("{}x{}", open.repeat(N), close.repeat(N));
    let fenced = |language: &str, code: &str| format!("```{language}\n{}\n```", code.repeat(N));
    let numbered = |piece: &str| (0..N).map(|n| piece.replace('N', &n.to_string())).collect::<String>();
    let nested = [(">", ""), ("- ", ""), ("*a ", " a*"), ("[", "](a)"), ("![", "](a)"), ("<div>", ""), ("a<b>", "")];
    let long = ["xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "\u{301}", "@a ", "@", "<!--", "# a\n"];
    let others = [
        fenced("py", "\"a\","),
        fenced("sh", "$("),
        fenced("json", "["),
        fenced("yaml", "a: \""),
        format!("{}|\n{}|\n{}", "|a".repeat(2000), "|-".repeat(2000), "|a\n".repeat(2000)),
        numbered("[V](http://a/N) "),
        numbered("[^N] ") + "\n\n" + &numbered("[^N]: a\n"),
        numbered("@N.md\n"),
        format!("## Haz esto\n\n{}", "1. **Terminal** a\n".repeat(N)),
        format!("---\na: {}\n---\n", around("[", "]")),
        format!("---\npaths: \"{}\"\n---\n", around("{", "}")),
        format!("---\npaths: \"{}\"\n---\n", "*a".repeat(N)),
    ];
    let texts = nested.map(|(open, close)| around(open, close)).into_iter().chain(long.map(|piece| piece.repeat(N)));
    for text in texts.chain(others) {
        let student = student_with("  []");
        for path in ["a.md", "curso/lessons/1.1.md", "CLAUDE.md", ".claude/rules/a.md", ".claude/skills/a/SKILL.md"] {
            student.write(path, &text);
        }
        eprintln!("{text:.40}");
        for line in ["leer a.md", "contexto --tras-leer a.md", "buscar a x", "autor revisar"] {
            capped(&student, line);
        }
    }
}

#[test]
#[ignore = "large inputs"]
fn slow_data_of_any_depth_or_length_is_read_or_refused_in_bounded_time_and_memory() {
    const N: usize = 50_000;
    let list = |item: &str| vec![item; N].join(",\n");
    for text in [
        "[".repeat(N) + &"]".repeat(N),
        "{\"a\":".repeat(N) + "1" + &"}".repeat(N),
        "- ".repeat(N),
        format!("\"{}\"", "a".repeat(3 << 20)),
        format!("{{\"hooks\": {{\"Stop\": [{}]}}, \"claudeMdExcludes\": [{}]}}", list("1"), list("\"a/b\"")),
    ] {
        let (review, guide) =
            (&["autor revisar", "simulacro --hoja"][..], &["comprobar p", "practicar 1.1 --confiar"][..]);
        for (path, lines) in [
            (".claude/settings.json", &["contexto"][..]),
            ("web/.claude/settings.json", &["hook instalar web", "hook quitar web"]),
            (".mcp.json", &["contexto"]),
            ("web/.camino/perfil.yaml", &["hook inicio"]),
            ("datos/cursos/prueba/progreso.jsonl", &["progreso", "progreso exportar x", "simulacro"]),
            ("f", &["progreso importar f", "autor importar f --json", "autor clase f"]),
            ("curso/lessons/curso.yaml", review),
            ("curso/lessons/glosario.yaml", review),
            ("curso/lessons/examen.yaml", review),
            ("curso/quizzes/1.1.yaml", review),
            ("curso/quizzes/examen/a.yaml", review),
            ("curso/sandbox-templates/1.1/ejercicio.yaml", review),
            ("p/.practica/traza.jsonl", guide),
            ("p/.practica/practica.json", guide),
            ("p/.practica/sesion.json", guide),
        ] {
            let student = crate::bank::small().with_variable("CLAUDE_PROJECT_DIR", "web");
            student.write("curso/lessons/1.1.md", "# Uno\n\n## Haz esto\n\n1. Algo.\n");
            student.write("curso/sandbox-templates/1.1/ejercicio.yaml", "pasos: []");
            student.run(&["practicar", "1.1", "--preparar", "--carpeta", "p"]).ok();
            student.write(path, &text);
            eprintln!("{path}: {text:.40}");
            lines.iter().for_each(|line| drop(capped(&student, line)));
        }
    }
}

#[test]
#[ignore = "large inputs"]
fn slow_banks_notes_output_and_large_yaml_stop_at_their_limits() {
    let student = student_with("  []");
    let import = |name: &str, text: String| {
        student.write(name, text);
        capped(&student, &format!("autor importar {name} --json"))
    };
    stops_after(20_000, "Divídelo", |questions| import("a.gift", "P {=a ~b}\n\n".repeat(questions)));
    stops_after(1 << 20, "1 MiB", |size| import("a.gift", format!("{} {{=a ~b}}", "p".repeat(size))));
    stops_after(64, "niveles", |levels| {
        import("a.xml", format!("<quiz>{}{}</quiz>", "<a>".repeat(levels - 1), "</a>".repeat(levels - 1)))
    });
    stops_after(16, "16 listas", |levels| import("a.gift", format!("[html]{}a{{T}}", "<ul><li>".repeat(levels))));
    stops_after(64, "64 columnas", |cells| {
        import("a.gift", format!("[html]<table><tr>{}{{T}}", "<td>a".repeat(cells)))
    });
    stops_after(1 << 20, "más de 1 MiB", |size| {
        student.write("web/.camino/trabajos/a.md", "a".repeat(size));
        Run::typing(
            student.command(&["hook", "inicio"]),
            &serde_json::json!({"cwd": student.home.join("web")}).to_string(),
        )
    });
    stops_after(8 << 20, "ha escrito más de", |size| {
        student.write("salida", "a".repeat(size));
        Run { stdout: String::new(), ..capped(&student, "laboratorio -- cat salida") }
    });
    stops_after(4 << 20, "4 MiB", |size| {
        student.write("web/CLAUDE.md", "a".repeat(size));
        capped(&student, "doctor web")
    });
    stops_after(1_000_000, "supera el límite", |events| {
        student.write("curso/lessons/1.2.md", format!("---\na: [{}]\n---\n", vec!["x"; events - 9].join(",")));
        capped(&student, "leer 1.2")
    });
}
