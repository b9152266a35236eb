use crate::student::{Student, assert_says};
use crate::terminal::Terminal;

#[test]
fn a_lesson_is_printed_plain_in_a_pipe_and_records_nothing() {
    let student = Student::new();
    let text = student.run(&["leer", "0.4", "--ancho", "60"]).ok();
    assert!(text.starts_with("0.4 · Qué es una sesión\n") && !text.contains('\x1b'), "{text}");
    assert!(text.lines().all(|line| line.chars().count() <= 60), "{text}");
    assert_says(&text, "• [V1] Claude Code");
    assert!(!student.home.join("datos").exists());
}

#[test]
fn a_long_command_is_printed_unbroken() {
    let command = "claude -p 'resume los cambios de esta rama' --output-format json";
    let text =
        Student::new().run_typing(&["leer", "-", "--ancho", "40"], &format!("- a\n  ```sh\n  {command}\n  ```")).ok();
    assert!(text.lines().any(|line| line == command), "{text}");
}

#[test]
fn the_way_a_file_was_saved_makes_no_difference() {
    let student = Student::new();
    let text = "---\nid: a\n---\n# Sí\n\nuno\ndos\n\n```\nls\n```\n\n|a|\n|-|\n|b|\n";
    let utf16 = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for bytes in
        [format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(), text.replace('\n', "\r").into_bytes(), utf16]
    {
        student.write("a.md", bytes);
        assert_eq!(student.run(&["leer", "a.md"]).ok(), student.run_typing(&["leer", "-"], text).ok());
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let bad = "\x1b]0;x\x07\u{9b}2J\u{202e}\x08&#27;[2J";
    let text = format!("# {bad}\n[a](<https://a.es/{bad}>) `{bad}`[^{bad}]\n```{bad}\n{bad}\n```\n<p>{bad}</p>\n");
    let student = Student::new().with_variable("FORCE_HYPERLINK", "1");
    let shown = student.run_typing(&["leer", "-"], &text).ok();
    assert!(!shown.contains(|c: char| c != '\n' && c.is_control() || c == '\u{202e}'), "{shown:?}");
    student.write("a.md", text);
    let mut terminal = Terminal::start(&student, &["leer", "a.md", "--sencillo"]);
    assert_eq!(terminal.wait_exit(), 0);
    let written = terminal.written();
    assert!(written.contains("\x1b]8;;https://a.es/%1B]0;x%07"), "{written:?}");
    assert!(!["\x1b]0", "\x1b[2J", "\x07", "\x08", "\u{9b}"].iter().any(|bad| written.contains(bad)), "{written:?}");
}

#[test]
fn colour_comes_from_the_palette_and_no_color_removes_it() {
    let codes = |student: Student| {
        let mut terminal = Terminal::start(&student, &["leer", "0.4", "--sencillo"]);
        terminal.wait_exit();
        let written = terminal.written();
        let sequences = written.split("\x1b[").skip(1).map(|rest| rest.split_once('m').unwrap().0);
        sequences.flat_map(|codes| codes.split(';')).map(|code| code.parse::<u8>().unwrap()).collect::<Vec<_>>()
    };
    let used = codes(Student::new());
    assert!(used.contains(&36) && used.iter().all(|code| matches!(code, 0..=9 | 31..=36)), "{used:?}");
    assert!(codes(Student::new().with_variable("NO_COLOR", "1")).is_empty());
}

#[test]
fn what_cannot_be_read_is_refused_in_a_line() {
    let student = Student::new();
    student.write("latino.md", b"uno\nS\xed");
    assert_says(&student.run(&["leer", "99.9"]).refused(), "camino temario");
    assert_says(&student.run(&["leer", "nada.md"]).refused(), "nada.md: No se puede leer: no existe.");
    assert_says(&student.run(&["leer", "latino.md"]).refused(), "latino.md:2: El fichero no es UTF-8.");
    assert_says(&student.run(&["leer", "0.4", "--ancho", "0"]).refused(), "entre 20 y 1000");
    assert_says(&student.run(&["leer", "latino.md", "--codificacion", "windows-1252"]).ok(), "uno Sí");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let student = Student::new();
    student.write("a.md", "palabra\n\n".repeat(50_000));
    let mut child = student.command(&["leer", "a.md"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

fn pager(student: &Student, text: &str) -> Terminal {
    student.write("a.md", text);
    let mut terminal = Terminal::start(student, &["leer", "a.md"]);
    terminal.wait_for("q salir");
    terminal
}

#[test]
fn the_pager_searches_and_keeps_its_place_on_resize() {
    let student = Student::new();
    let text: String = (1..=60).map(|n| format!("Párrafo {n}: {}\n\n", "texto ".repeat(20))).collect();
    let mut terminal = pager(&student, &text);
    terminal.send("/PARRAFO 4\r").wait_for("n 1 de 11").send("n").wait_for("n 2 de 11").wait_for("Párrafo 40:");
    terminal.send("k").wait_until("a paragraph on top", |screen| screen.lines().nth(3).unwrap().contains("Párrafo 38"));
    terminal.send("j").wait_until("a paragraph on top", |screen| screen.lines().nth(2).unwrap().contains("Párrafo 38"));
    terminal.resize(40, 24).wait_until("the same paragraph on top", |screen| {
        screen.lines().nth(2) == Some(" Párrafo 38: texto texto texto texto")
    });
    terminal.send("G").wait_for("Intro terminar").send("\r");
    assert_eq!(terminal.wait_exit(), 0);
    terminal.assert_restored();
}

#[test]
fn the_pager_shows_the_sources_of_the_marks_on_screen() {
    let student = Student::new();
    let text = format!("a [V](https://a.es)\n\n{}b [V](https://b.es)\n\n- [Guía](https://a.es)", "x\n\n".repeat(30));
    let mut terminal = pager(&student, &text);
    terminal.send("v").wait_for("[V1] Guía https://a.es").wait_for("Esc volver");
    assert!(!terminal.screen().contains("b.es"));
}

#[test]
fn wide_code_can_be_read_whole_in_the_pager() {
    let student = Student::new();
    let text = format!("```sh\necho {}último\n```\n```\n┌{}┐ borde\n```", "uno ".repeat(30), "─".repeat(85));
    pager(&student, &text).wait_for("último").wait_for("←→ ver más").send("\x1b[C\x1b[C").wait_for("┐ borde");
}

#[test]
#[cfg(unix)]
fn the_terminal_is_restored_however_the_pager_ends() {
    for ending in ["q", "\x03", "TERM", "HUP", "INT"] {
        let student = Student::new();
        let mut terminal = pager(&student, "hola");
        if ending.len() == 1 { terminal.send(ending) } else { terminal.signal(ending) }.wait_exit();
        terminal.assert_restored();
    }
}

#[test]
fn code_in_a_sentence_stands_out_in_the_pager_without_colour() {
    let student = Student::new().with_variable("NO_COLOR", "1");
    assert!(pager(&student, "usa `ls -a` ya").written().contains("usa \x1b[1mls -a\x1b[0m ya"));
}
