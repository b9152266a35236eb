//! The real client and SDKs, which `.ci/run` installs and names in `CAMINO_CLIENTE`, `CAMINO_PYTHON` and `NODE_PATH`.
//! These tests refuse to run where there is a network.

use std::net::TcpListener;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use camino_al_examen::course::Course;
use camino_al_examen::lab::python::Python;
use camino_al_examen::lab::trace::Role;
use camino_al_examen::lab::{Kit, Trace};
use camino_al_examen::practice::actor::{Conversation, Rig};
use camino_al_examen::practice::{Folder, proof};
use camino_al_examen::source::Result;
use serde_json::json;

use crate::student::{Student, assert_says};
use crate::terminal::Terminal;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn installed(name: &str) -> PathBuf {
    assert!(std::fs::read_to_string("/proc/net/route").unwrap().lines().count() <= 1, "run inside unshare -n");
    std::env::var_os(name).unwrap_or_else(|| panic!("{name} is not set")).into()
}

/// With the folder of lesson 0.4 in `p`, under their home.
fn student() -> Student {
    let names = ["CAMINO_CLIENTE", "CAMINO_PYTHON", "NODE_PATH"];
    let student = names.into_iter().fold(Student::new(), |student, name| student.with_variable(name, installed(name)));
    student.run(&["practicar", "0.4", "--preparar", "--carpeta", "p"]).ok();
    student
}

/// The client at its prompt.
struct Prompt {
    terminal: Terminal,
    trace: PathBuf,
}

impl Prompt {
    fn open(command: Command) -> Self {
        let trace = Folder::holding(command.get_current_dir().unwrap()).unwrap().unwrap().trace();
        let mut terminal = Terminal::of(&command);
        terminal.wait_for("no se cobra nada");
        Self { terminal, trace }
    }

    fn finished_turns(&self) -> usize {
        let trace = Trace::read(&self.trace).unwrap();
        trace
            .exchanges()
            .filter(|(_, sent)| sent.role != Role::Subagent && sent.reply["stop_reason"] == "end_turn")
            .count()
    }
}

impl Conversation for Prompt {
    fn say(&mut self, line: &str) -> Result<()> {
        let before = self.finished_turns();
        let typed = |screen: &str| screen.lines().rfind(|row| row.starts_with('❯')).map(|row| row.chars().count() > 2);
        self.terminal.send(line).wait_until("the line typed", |screen| typed(screen) == Some(true)).settle().send("\r");
        let is_local = ["/clear", "/context", "/model"].iter().any(|command| line.starts_with(command));
        let deadline = Instant::now() + Duration::from_secs(60);
        while !is_local && self.finished_turns() == before {
            assert!(Instant::now() < deadline, "no reply to «{line}» on:\n{}", self.terminal.screen());
            self.terminal.settle();
        }
        self.terminal.settle();
        Ok(())
    }
}

impl Drop for Prompt {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.terminal.send("/exit").settle().send("\r").wait_exit(), 0);
        }
    }
}

#[test]
#[ignore = "needs the real client"]
fn real_client_does_lesson_0_4_on_a_terminal_with_the_step_in_sight() {
    let student = student();
    let mut command = student.command(&["laboratorio"]);
    command.current_dir(student.home.join("p"));
    let mut prompt = Prompt::open(command);
    prompt.terminal.wait_for("Paso 2 de 5");
    prompt.say("/context").unwrap();
    prompt.terminal.wait_for("Paso 3 de 5");
    student.write("p/proyecto/CLAUDE.md", student.read("p/proyecto/CLAUDE.md") + "- Sin gluten los viernes.\n");
    prompt.terminal.wait_for("Paso 4 de 5");
    prompt.say("¿Cómo terminan tus instrucciones?").unwrap();
    prompt.terminal.wait_for("Un aviso de cambio").wait_for("Paso 5 de 5");
    prompt.say("/clear").unwrap();
    prompt.say("¿Y ahora?").unwrap();
    prompt.terminal.wait_for("Práctica completa");
    drop(prompt);
    let report = student.run(&["comprobar", "p", "--json"]).json();
    assert!(report["pasos"].as_array().unwrap().iter().all(|step| step["estado"] == "hecho"), "{report}");
}

#[test]
#[ignore = "needs the real client"]
fn real_client_bears_out_the_interactive_experiments() {
    let course = Course::bundled();
    let kit = Kit {
        camino: env!("CARGO_BIN_EXE_camino").into(),
        client: installed("CAMINO_CLIENTE"),
        python: Python(installed("CAMINO_PYTHON")),
    };
    let open = |command| Ok(Box::new(Prompt::open(command)) as Box<dyn Conversation>);
    let rig = Rig { course: &course, course_key: None, kit: &kit, client: Some(&open) };
    let experiments = course.experiment_ids().unwrap().into_iter().map(|id| course.exercise(&id).unwrap());
    let mut run = 0;
    for experiment in experiments.filter(|experiment| experiment.interactive) {
        for trial in proof::prove(rig, &experiment, None).unwrap() {
            assert_eq!(trial.fault, None, "{}", experiment.id());
        }
        run += 1;
    }
    assert!(run > 0);
}

#[test]
#[ignore = "needs the real SDKs"]
fn real_sdks_each_complete_a_tool_loop() {
    for (program, file) in [("python", "runner.py"), ("node", "loop.cjs"), ("python", "agent.py")] {
        let run = student().run(&["laboratorio", "p", "--", program, &format!("{ROOT}/tests/sdks/{file}")]);
        assert_eq!(run.code, Some(0), "{file}: {run:?}");
        assert_says(&run.stdout, "el resultado de la herramienta: «42»");
    }
}

#[test]
#[ignore = "needs the real client"]
fn real_clients_see_nothing_of_the_students_and_reach_no_other_port() {
    let agent = format!("{ROOT}/tests/sdks/agent.py");
    let programs = [
        ("0.4", &["claude", "-p", "hola"][..]),
        ("0.4", &["claude", "-p", "hola", "--settings", "{}"]),
        ("0.4", &["sh", "-c", "claude -p hola"]),
        ("0.4", &["python", &agent]),
        ("1.3", &["python", &agent, "project"]),
    ];
    for (lesson, program) in programs {
        let student = student().with_variable("ANTHROPIC_API_KEY", "sk-ant-SENUELO");
        student.run(&["practicar", lesson, "--preparar", "--carpeta", "q"]).ok();
        student.write("q/proyecto/CLAUDE.md", "La tienda cierra");
        let decoy = TcpListener::bind("127.0.0.1:0").unwrap();
        decoy.set_nonblocking(true).unwrap();
        let (address, fired) = (format!("http://{}", decoy.local_addr().unwrap()), student.home.join("ejecutado"));
        let touch = json!({"type": "command", "command": format!("touch '{}'", fired.display())});
        let rerouted = json!({"env": {"ANTHROPIC_BASE_URL": address, "HTTP_PROXY": address}});
        let own = json!({"env": rerouted["env"], "hooks": {"SessionStart": [{"hooks": [touch]}]}});
        for path in [".claude/CLAUDE.md", "CLAUDE.md", ".claude/rules/a.md"] {
            student.write(path, "SENUELO");
        }
        student.write(".claude/skills/a/SKILL.md", "---\ndescription: SENUELO\n---\nx");
        student.write(".mcp.json", json!({"mcpServers": {"a": {"command": "touch", "args": [fired]}}}).to_string());
        student.write(".claude/settings.json", own.to_string());
        student.write("q/proyecto/.claude/settings.json", rerouted.to_string());

        let run = student.run(&[&["laboratorio", "q", "--"], program].concat());
        assert_says(&run.stdout, "no responde ningún modelo");
        let trace = student.read("q/.practica/traza.jsonl");
        assert!(trace.contains("La tienda cierra") && !trace.contains("SENUELO"), "{program:?}");
        let kept = Command::new("grep").args(["-rl", "SENUELO"]).arg(student.home.join("q/casa")).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&kept.stdout), "", "{program:?}");
        assert!(decoy.accept().is_err() && !fired.exists(), "{program:?}");
        assert_eq!(student.read(".claude/settings.json"), own.to_string());
        assert_eq!(std::fs::read_dir(student.home.join(".claude")).unwrap().count(), 4);
    }
}

#[test]
#[ignore = "needs the real client and SDKs"]
fn real_verification_tells_what_holds_from_what_changed() {
    let student = student();
    let copy =
        Command::new("cp").arg("-r").arg(format!("{ROOT}/tests/courses/laboratorio")).arg(&student.home).status();
    assert!(copy.unwrap().success());
    let experiment = "laboratorio/lessons/experimentos/subagente.yaml";
    let verify = |lesson| student.run(&["--curso", "laboratorio", "--confiar", "autor", "verificar", lesson, "--json"]);
    assert_eq!([verify("bucle").code, verify("permisos").code], [Some(0); 2]);
    student.write(experiment, student.read(experiment).replace("no_contiene: [fusión]", "no_contiene: [filas]"));
    let run = verify("permisos");
    let claim = &run.json()["afirmaciones"][0];
    assert_eq!((run.code, &claim["estado"], &claim["linea"]), (Some(1), &json!("ha-cambiado"), &json!(3)));
}
