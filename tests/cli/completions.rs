//! Tab in real shells, set up with the lines that the help gives.

use std::path::Path;
use std::process::Command;

use crate::student::{Student, assert_says};
use crate::terminal::Terminal;

fn shell(student: &Student, program: &str, args: &[&str]) -> Command {
    let ours = Path::new(env!("CARGO_BIN_EXE_camino")).parent().unwrap();
    let mut command = Command::new(program);
    command.args(args).env_clear().envs(student.variables.iter().cloned()).current_dir(&student.home);
    command.env("PATH", format!("{}:{}", ours.display(), std::env::var("PATH").unwrap())).env("LANG", "C.UTF-8");
    command
}

fn setup(line: &'static str) -> &'static str {
    assert_says(&Student::new().run(&["completar", "--help"]).ok(), line);
    line
}

fn printed(mut command: Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn tab_completes(program: &str, args: &[&str], line: &'static str) {
    let student = Student::new();
    student.write("notas.md", "# Notas");
    let mut terminal = Terminal::of(&shell(&student, program, args));
    terminal.send(&format!("{}; echo listo$((1+1))\r", setup(line))).wait_for("listo2");
    terminal.send("camino practi\t").wait_for("camino practicar");
    terminal.send("0.4 --prep\t").wait_for("0.4 --preparar");
    terminal.send("\x15camino leer not\t").wait_for("camino leer notas.md");
    terminal.send("\x15camino preguntas 7.\t\t").wait_for("7.2");
    terminal.kill();
}

#[test]
fn bash_completes_commands_options_files_and_lessons() {
    tab_completes("bash", &["--norc"], r#"eval "$(camino completar bash)""#);
}

#[test]
#[ignore = "needs zsh"]
fn shells_zsh() {
    tab_completes("zsh", &["-f"], r#"autoload -U compinit && compinit && eval "$(camino completar zsh)""#);
}

#[test]
#[ignore = "needs fish"]
fn shells_fish() {
    let script = format!("{}; complete -C 'camino leer '", setup("camino completar fish | source"));
    assert_says(&printed(shell(&Student::new(), "fish", &["-c", &script])), "0.4 Qué es una sesión");
}

#[test]
#[ignore = "needs pwsh"]
fn shells_powershell() {
    // Legacy is how Windows PowerShell passes arguments.
    for passing in ["Standard", "Legacy"] {
        let script = format!(
            "$PSNativeCommandArgumentPassing = '{passing}'; {}; (TabExpansion2 'camino leer ' 12).CompletionMatches | \
             ForEach-Object {{ $_.CompletionText; $_.ToolTip }}",
            setup("camino completar powershell | Out-String | Invoke-Expression")
        );
        let student = Student::new().with_variable("POWERSHELL_TELEMETRY_OPTOUT", "1");
        let pwsh = shell(&student, "pwsh", &["-NoProfile", "-Command", &script]);
        assert_says(&printed(pwsh), "0.4 Qué es una sesión");
    }
}

#[test]
fn the_lessons_are_those_of_the_course_on_the_line_and_stay_text() {
    let student = Student::new().with_variable("CAMINO_COMPLETAR", "fish");
    student.write("curso/lessons/a.md", "---\nid: '9.1'\ntitulo: \"Uno\\e[2J\"\n---\n");
    student.write("curso/lessons/b.md", "---\nid: '9.$(x)'\ntitulo: Dos\n---\n");
    let offered = |course| student.run(&["--", "camino", "--curso", course, "practicar", "9"]).ok();
    assert_eq!(offered("curso"), "9.1\tUno [2J\n");
    assert_eq!(offered("no-existe"), "");
}
