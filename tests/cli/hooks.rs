use std::fs;
use std::io::Write;
use std::process::Command;

use serde_json::{Value, json};

use crate::student::{Student, assert_says};

const SHARED: &str = "mi web/.claude/settings.json";
const PERSONAL: &str = "mi web/.claude/settings.local.json";
const CHECKPOINT: &str = "mi web/.camino/checkpoint.json";

/// As the client calls a hook of a session opened in `mi web`.
fn in_project() -> Student {
    let student = Student::new();
    student.write("mi web/src/año.txt", "1");
    let project = student.home.join("mi web");
    student.with_variable("CLAUDE_PROJECT_DIR", project)
}

fn git(student: &Student, args: &[&str]) {
    let mut git = Command::new("git");
    git.env_clear().envs(student.variables.iter().cloned()).current_dir(student.home.join("mi web"));
    let output = git.args(["-c", "user.name=a", "-c", "user.email=a@example.com"]).args(args).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

fn in_repository() -> Student {
    let student = in_project();
    [&["init", "-b", "pagos"][..], &["add", "."], &["commit", "-m", "a"]].iter().for_each(|args| git(&student, args));
    student
}

fn json_at(student: &Student, path: &str) -> Value {
    serde_json::from_str(student.read(path).trim_start_matches('\u{feff}')).unwrap()
}

fn on_path(student: Student) -> Student {
    student.with_variable("PATH", std::path::Path::new(env!("CARGO_BIN_EXE_camino")).parent().unwrap())
}

#[test]
fn installing_twice_is_once_and_removing_gives_back_every_byte() {
    let theirs = r#"{
  "permissions": { "allow": ["Bash(ls)", "a\u00f1o"] },
  "hooks": {
    "Stop": [
      { "hooks": [{ "type": "command", "command": "make" }] }
    ]
  },

  "n": 1.50
}
"#;
    let windows = format!("\u{feff}{}", theirs.replace('\n', "\r\n").replace("  ", "\t"));
    for original in [theirs, &windows, "{}", "{\n    \"model\": \"opus\"\n}"] {
        let student = on_path(in_project());
        student.write(SHARED, original);
        assert_says(&student.run(&["hook", "instalar", "mi web"]).ok(), "Instalados");
        let installed = student.read(SHARED);
        assert_eq!(installed.matches("\"camino hook ").count(), 2);
        assert_eq!(installed.contains("\r\n"), !installed.replace("\r\n", "").contains('\n'));
        for flags in [&[][..], &["--local"]] {
            assert_says(&student.run(&[&["hook", "instalar", "mi web"], flags].concat()).ok(), "Ya estaban");
        }
        assert_eq!(student.read(SHARED), installed);
        student.run(&["hook", "quitar", "mi web"]).ok();
        assert_eq!(student.read(SHARED), original);
    }
}

#[test]
fn a_path_of_this_machine_never_goes_in_the_teams_file() {
    let student = in_project().with_variable("PATH", "nada");
    assert_says(&student.run(&["hook", "instalar", "mi web"]).ok(), "no está en tu PATH");
    let handler = &json_at(&student, PERSONAL)["hooks"]["Stop"][0]["hooks"][0];
    assert!(std::path::Path::new(handler["command"].as_str().unwrap()).is_file());
    assert_eq!(handler["args"], json!(["hook", "parada"]));
    assert!(!student.home.join(SHARED).exists());
    student.run(&["hook", "instalar", "--equipo", "mi web"]).ok();
    assert!(!student.home.join(PERSONAL).exists());
    student.run(&["hook", "parada"]).ok();
    student.run(&["hook", "quitar", "mi web"]).ok();
    assert_eq!(fs::read_dir(student.home.join("mi web")).unwrap().count(), 1);
}

#[test]
fn git_does_not_see_the_file_that_names_this_machines_path() {
    let student = in_repository();
    student.run(&["hook", "instalar", "--local", "mi web"]).ok();
    git(&student, &["check-ignore", "--quiet", ".claude/settings.local.json"]);
    student.write("mi web/.claude/.gitignore", "suyo\n");
    assert_says(&student.run(&["hook", "instalar", "--local", "mi web"]).ok(), "añade settings.local.json");
    student.run(&["hook", "quitar", "mi web"]).ok();
    assert_eq!(student.read("mi web/.claude/.gitignore"), "suyo\n");
}

#[test]
fn a_moved_program_is_found_again_and_the_users_own_things_stay() {
    let student = in_project();
    let (old, theirs) = (
        json!({ "type": "command", "command": "/antes/camino", "args": ["hook", "parada"] }),
        json!({ "type": "command", "command": "make" }),
    );
    student.write(
        PERSONAL,
        json!({ "disableAllHooks": true, "hooks": { "Stop": [{ "hooks": [old, theirs] }] } }).to_string(),
    );
    student.write("mi web/.camino/perfil.yaml", "nivel: avanzado");
    assert_says(&student.run(&["hook", "instalar", "--local", "mi web"]).ok(), "«disableAllHooks» apaga");
    assert!(!student.read(PERSONAL).contains("/antes/") && student.read(PERSONAL).matches("parada").count() == 1);
    student.run(&["hook", "quitar", "mi web"]).ok();
    assert_eq!(json_at(&student, PERSONAL)["hooks"], json!({ "Stop": [{ "hooks": [theirs] }] }));
    assert_eq!(student.read("mi web/.camino/perfil.yaml"), "nivel: avanzado");
}

#[test]
fn settings_that_cannot_be_edited_are_left_alone() {
    for (text, complaint) in [
        ("{\n\"a\": 1,\n}", "settings.json:3: No es un objeto JSON válido"),
        ("// nota\n{}", "settings.json:1:"),
        ("[]", "No es un objeto JSON"),
        (r#"{"hooks": []}"#, "«hooks» no es un objeto"),
        (r#"{"hooks": {"Stop": "make"}}"#, "«hooks.Stop» no es una lista"),
        (r#"{"hooks": {}, "hooks": {}}"#, "está repetida"),
    ] {
        let student = on_path(in_project());
        student.write(SHARED, text);
        assert_says(&student.run(&["hook", "instalar", "mi web"]).refused(), complaint);
        assert_eq!(student.read(SHARED), text);
        assert!(!student.home.join("mi web/.camino").exists());
    }
    assert_says(&Student::new().run(&["hook", "instalar"]).refused(), "Es tu carpeta personal");
}

#[test]
fn the_next_session_is_told_where_the_last_one_stopped() {
    let student = in_repository().with_variable("CAMINO_HOOK_LOG", "hooks.log");
    student.write("mi web/src/año.txt", "2");
    let input = json!({ "session_id": "s1", "cwd": student.home.join("mi web/src") }).to_string();
    assert_eq!(student.run_typing(&["hook", "parada"], &input).ok(), "");
    let checkpoint = json_at(&student, CHECKPOINT);
    assert_eq!((&checkpoint["git"]["rama"], &checkpoint["sesion"]), (&json!("pagos"), &json!("s1")));
    assert_eq!(checkpoint["git"]["sin_commit"], json!(["src/año.txt"]));
    git(&student, &["add", ".camino"]);
    git(&student, &["switch", "-c", "cesta"]);
    let text = student.run_typing(&["hook", "inicio"], &input).ok();
    assert_says(&text, "en otra rama: pagos - Rama: cesta - Sin commit (2): .camino/.gitignore, src/año.txt");
    let log = student.read("hooks.log");
    let hooks: Vec<Value> =
        log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["hook"].take()).collect();
    assert_eq!(hooks, ["parada", "inicio"]);
    let without_git = student.with_variable("PATH", "nada").run(&["hook", "inicio"]).ok();
    assert_says(&without_git, "Rama: pagos");
    assert_says(&without_git, "son los del último turno");
}

#[test]
fn a_worktree_keeps_its_own_checkpoint() {
    let student = in_repository();
    git(&student, &["worktree", "add", "-b", "aparte", "../aparte"]);
    student.write("aparte/.camino/perfil.yaml", "");
    student.run_typing(&["hook", "parada"], &json!({ "cwd": student.home.join("aparte/src") }).to_string()).ok();
    assert_eq!(json_at(&student, "aparte/.camino/checkpoint.json")["git"]["rama"], "aparte");
}

#[test]
fn no_input_argument_or_course_makes_a_hook_block() {
    let student = in_project().with_variable("CAMINO_CURSO", "no-existe");
    for hook in ["inicio", "parada"] {
        for input in ["", "hola", "[1]", "{\"cwd\": 3}", "{\"cwd\": \"/no/existe\"", &"[".repeat(1 << 20)] {
            assert_eq!(student.run_typing(&["hook", hook], input).ok().contains("## Retomar"), hook == "inicio");
        }
        for args in [["hook", hook, "--nada"], ["--colr", "hook", hook], ["hook", "inico", hook]] {
            assert_eq!(student.run(&args).code, Some(1), "{args:?}");
        }
        let mut child = student.command(&["hook", hook]).spawn().unwrap();
        let mut left_open = child.stdin.take().unwrap();
        let _ = left_open.write_all(b"{");
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(json_at(&student, CHECKPOINT)["git"], Value::Null);
    fs::remove_dir_all(student.home.join("mi web/.camino")).unwrap();
    student.write("mi web/.camino", "un fichero");
    let run = student.run(&["hook", "parada"]);
    assert_eq!((run.code, run.stderr.contains("No se puede escribir")), (Some(0), true));
    student.run(&["leer", "hook", "--nada"]).refused();
}

#[cfg(unix)]
#[test]
fn the_checkpoint_is_not_written_through_a_link() {
    let student = in_project();
    student.write("mi web/.camino/perfil.yaml", "");
    std::os::unix::fs::symlink(student.write("notas", "mías"), student.home.join(CHECKPOINT)).unwrap();
    student.run(&["hook", "parada"]).ok();
    assert_eq!((student.read("notas").as_str(), &json_at(&student, CHECKPOINT)["formato"]), ("mías", &json!(1)));
}

#[test]
fn in_a_practice_folder_the_step_comes_from_the_last_check_and_nothing_is_checked() {
    let student = Student::new();
    student.write(
        "curso/lessons/1.md",
        "# Sumar\n\n## Haz esto\n\n1. Crea a [V][f].\n2. Crea b.\n\n[f]: https://example.com\n",
    );
    let step =
        |n, name| format!("  - {{paso: {n}, comprueba: [{{fichero: {{ruta: proyecto/{name}, existe: true}}}}]}}\n");
    student.write("curso/sandbox-templates/1/ejercicio.yaml", format!("pasos:\n{}{}", step(1, "a"), step(2, "b")));
    student.write("curso/sandbox-templates/1/plantilla/proyecto/leeme", "");
    let project = student.home.join("p/proyecto");
    let student = student.with_variable("CAMINO_CURSO", "curso").with_variable("CLAUDE_PROJECT_DIR", project);
    student.run(&["practicar", "1", "--preparar", "--carpeta", "p"]).ok();
    student.write(".camino/conocimiento/privado.md", "De la casa de verdad");
    student.write("p/proyecto/a", "");
    let text = student.run(&["hook", "inicio"]).ok();
    assert_says(&text, "Lección 1 · Sumar - Paso 1 de 2, según la última comprobación: Crea a");
    assert!(!text.contains("privado") && !text.contains("example.com"), "{text}");
    student.run(&["comprobar", "p"]);
    assert_says(&student.run(&["hook", "inicio"]).ok(), "Paso 2 de 2, según la última comprobación: Crea b.");
    let without_course = student.with_variable("CAMINO_CURSO", "").run(&["hook", "inicio"]).ok();
    assert_says(&without_course, "Lección 1 - Paso 2, según");
}

#[test]
fn removing_keeps_a_file_of_the_users_that_had_only_the_schema() {
    let student = on_path(in_project());
    let theirs = "{\n  \"$schema\": \"https://json.schemastore.org/claude-code-settings.json\"\n}\n";
    student.write(SHARED, theirs);
    student.run(&["hook", "instalar", "mi web"]).ok();
    student.run(&["hook", "quitar", "mi web"]).ok();
    assert_eq!(student.read(SHARED), theirs);
}

#[test]
fn installing_in_a_file_that_the_client_ignores_says_so() {
    let student = on_path(in_project());
    student.write(SHARED, r#"{"hooks": {"PreToolUse": [{"type": "command", "command": "x"}]}}"#);
    assert_says(&student.run(&["hook", "instalar", "mi web"]).ok(), "Claude Code ignora el fichero entero");
}
