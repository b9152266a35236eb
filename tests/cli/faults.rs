//! Processes that die and disks that refuse: what was acknowledged stays.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use fastrand::Rng;

use crate::bank;
use crate::questions::{numbered, totals};
use crate::student::{Run, Student, assert_says};

const LOG: &str = "datos/cursos/prueba/progreso.jsonl";
const VERDICT: &str = "orrecto.";

/// A lesson whose 200 questions have ids that start with its own.
fn add_quiz(student: &Student, lesson: &str) {
    student.write(&format!("curso/lessons/{lesson}.md"), "# Larga\n\n## Haz esto\n\n1. Escribe algo.\n");
    let questions = numbered(200).replace("id: p", &format!("id: {lesson}-"));
    student.write(&format!("curso/quizzes/{lesson}.yaml"), format!("preguntas:\n{questions}"));
}

fn saved(student: &Student, lesson: &str) -> usize {
    let log = fs::read(student.home.join(LOG)).unwrap_or_default();
    String::from_utf8_lossy(&log).matches(&format!("\"pregunta\":\"{lesson}-")).count()
}

/// Answers until it has been killed so many times, and returns how many answers must be in the store.
fn answer_and_die(student: &Student, lesson: &str, kills: usize, mut random: Rng) -> usize {
    let (mut killed, mut kept) = (0, 0);
    while killed < kills {
        let mut child = student.command(&["preguntas", lesson]).spawn().unwrap();
        let mut keyboard = child.stdin.take().unwrap();
        keyboard.write_all("a\n".repeat(12).as_bytes()).unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let mut shown: String = output.by_ref().lines().take(random.usize(..50)).map(Result::unwrap).collect();
        std::thread::sleep(Duration::from_micros(random.u64(..2000)));
        child.kill().unwrap();
        let status = child.wait().unwrap();
        assert!(status.success() || status.signal() == Some(9), "{:?}", Run::of(child));
        killed += usize::from(!status.success());
        output.read_to_string(&mut shown).unwrap();
        let acknowledged = kept + shown.matches(VERDICT).count();
        kept = saved(student, lesson);
        // The kill may fall between saving an answer and showing its verdict.
        assert!((acknowledged..=acknowledged + 1).contains(&kept), "{kept} saved of {acknowledged}");
    }
    kept
}

/// Imports three old answers at a time, which rewrites the whole log, and is often killed on the way.
fn import_and_die(student: &Student, over: &AtomicBool, mut random: Rng) -> usize {
    let (mut kept, mut patience) = (0, Duration::MAX);
    while !over.load(Ordering::Relaxed) {
        let records = (kept..kept + 3).map(|n| {
            let answer =
                format!(r#""pregunta":"fuera-{n}","ronda":"r","elegidas":[],"acierto":true,"idioma":"es","ms":1"#);
            format!("{{\"id\":\"{n}\",\"t\":{n},\"evento\":{{\"respuesta\":{{{answer}}}}}}}\n")
        });
        student.write("otro.jsonl", format!("{{\"formato\":1}}\n{}", records.collect::<String>()));
        let (mut child, started) =
            (student.command(&["progreso", "importar", "otro.jsonl"]).spawn().unwrap(), Instant::now());
        while child.try_wait().unwrap().is_none() && started.elapsed() < patience {
            std::thread::sleep(Duration::from_micros(500));
        }
        child.kill().unwrap();
        let (finished, now) = (child.wait().unwrap().success(), saved(student, "fuera"));
        assert!(now == kept + 3 || (now == kept && !finished), "{now} after {kept}");
        kept = now;
        patience = if finished { started.elapsed().mul_f64(random.f64()) } else { Duration::MAX };
    }
    kept
}

fn kill_writers(kills: usize) {
    let (student, over) = (bank::small(), AtomicBool::new(false));
    let (student, over) = (&student, &over);
    ["una", "otra"].iter().for_each(|lesson| add_quiz(student, lesson));
    let (answered, imported) = std::thread::scope(|scope| {
        let importer = scope.spawn(|| import_and_die(student, over, Rng::with_seed(3)));
        let writers = [("una", 1), ("otra", 2)].map(|(lesson, seed)| {
            scope.spawn(move || answer_and_die(student, lesson, kills / 2, Rng::with_seed(seed)))
        });
        let answered = writers.map(|writer| writer.join());
        over.store(true, Ordering::Relaxed);
        (answered.map(Result::unwrap).iter().sum::<usize>(), importer.join().unwrap())
    });
    assert!(answered > kills / 2 && imported > 0, "{answered} and {imported} prove little");
    assert_eq!(totals(student).0 as usize, answered + imported);
    let litter = fs::read_dir(student.home.join(LOG).parent().unwrap()).unwrap().count();
    assert!(litter <= 3, "{litter} files beside the log");
}

#[test]
fn two_writers_and_an_import_killed_at_random_lose_no_acknowledged_answer() {
    kill_writers(20);
}

#[test]
#[ignore = "a thousand processes"]
fn slow_a_thousand_kills_lose_no_acknowledged_answer() {
    kill_writers(1000);
}

/// Under `datos/` it has answers, a mock half-way, an edited practice with its trace, and a project with settings.
fn busy(student: Student) -> Student {
    add_quiz(&student, "una");
    student.write("curso/sandbox-templates/una/plantilla/proyecto/a.txt", "de serie");
    student.write("curso/sandbox-templates/una/ejercicio.yaml", "pasos: [{paso: 1, confirma: true, pistas: [Así.]}]");
    student.run_typing(&["preguntas", "una"], "a\n").ok();
    student.run_typing(&["simulacro"], "a\n").ok();
    student.run(&["practicar", "una", "--preparar", "--carpeta", "datos/p"]).ok();
    student.run_typing(&["sesion", "datos/p"], "Hola\n").ok();
    assert_eq!(student.run(&["laboratorio", "datos/p", "--confiar", "--", "true"]).code, Some(0));
    student.run(&["progreso", "exportar", "datos/copia.json"]).ok();
    student.write("otro.json", student.read("datos/copia.json").replace("\"id\":\"", "\"id\":\"otro"));
    student.write("datos/p/proyecto/a.txt", "mi trabajo");
    student.write("datos/web/.claude/settings.json", "{\"model\": \"opus\"}");
    student
}

fn files(student: &Student) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = walkdir::WalkDir::new(student.home.join("datos")).into_iter().flatten();
    entries.filter_map(|entry| Some((entry.path().to_owned(), fs::read(entry.path()).ok()?))).collect()
}

/// All that writes stops with `cause` and spoils nothing, all that reads goes on, and after `mend` the work does too.
/// `limit` is a line of `sh` to run before each command.
fn nothing_is_lost(student: &Student, limit: &str, cause: &str, mend: impl FnOnce()) {
    let (before, many) = (files(student), |line: &str| line.repeat(150));
    let run = |line: &str, input: &str| {
        Run::typing(student.command_after(limit, &line.split(' ').collect::<Vec<_>>()), input)
    };
    // A full disk still has the rest of each file's last block, hence so much input.
    let answering = run("preguntas una", &many("a\n"));
    let answered = 1 + answering.stdout.matches(VERDICT).count();
    assert_says(&answering.refused(), cause);
    assert_eq!(saved(student, "una"), answered);
    for (line, input) in [
        ("simulacro", many("b\natras\n")),
        ("simulacro --nuevo", many("b\natras\n")),
        ("progreso importar otro.json", String::new()),
        ("progreso exportar datos/copia.json", String::new()),
        ("practicar una --preparar --carpeta datos/q", String::new()),
        ("pista datos/p", String::new()),
        ("hook instalar --equipo datos/web", String::new()),
        ("hook instalar --local datos/web", String::new()),
    ] {
        assert_says(&run(line, &input).refused(), cause);
    }
    for (line, input) in [("sesion datos/p", many("Hola\n")), ("laboratorio datos/p -- true", String::new())] {
        let run = run(line, &input);
        assert_says(&format!("{}{}", run.stdout, run.stderr), cause);
    }
    for line in ["progreso", "temario", "leer una", "traza datos/p", "progreso exportar fuera.json"] {
        if limit == ":" || !line.contains("exportar") {
            run(line, "").ok();
        }
    }
    let after = files(student);
    for (path, bytes) in &before {
        let is_log = path.extension().is_some_and(|extension| extension == "jsonl");
        assert!(after[path] == *bytes || (is_log && after[path].starts_with(bytes)), "{path:?}");
    }
    assert_eq!(after.keys().collect::<Vec<_>>(), before.keys().collect::<Vec<_>>());

    let complaint = run("reiniciar datos/p", "").refused();
    assert_says(&complaint, cause);
    let work = if complaint.contains("anteriores/1.") { "anteriores/1/proyecto" } else { "proyecto" };
    assert_eq!(student.read(&format!("datos/p/{work}/a.txt")), "mi trabajo");

    mend();
    student.run_typing(&["preguntas", "una"], "a\n").ok();
    let history = bank::store(student).history().unwrap();
    assert_eq!((history.answers().len(), history.damaged()), (answered + 1, 0));
    let first = &history.mocks()[0];
    assert_eq!(first.mark(&first.paper.questions[0]).unwrap().chosen.len(), 1);
    student.run(&["reiniciar", "datos/p"]).ok();
    student.run(&["practicar", "una", "--preparar", "--carpeta", "datos/q"]).ok();
    assert_eq!(["p", "q"].map(|name| student.read(&format!("datos/{name}/proyecto/a.txt"))), ["de serie"; 2]);
    student.run(&["hook", "instalar", "datos/web"]).ok();
}

#[test]
fn when_no_file_may_grow_everything_says_so_and_nothing_is_lost() {
    nothing_is_lost(&busy(bank::small()), "trap '' XFSZ; ulimit -f 0", "no queda espacio", || ());
}

/// Runs the test again with mounts of its own, which end with it, and there gives it a small disk at `datos/`.
fn on_a_small_disk(test: &str, body: impl FnOnce(&Student, &dyn Fn(&str))) {
    const INSIDE: &str = "CAMINO_TEST_OWN_MOUNTS";
    if std::env::var_os(INSIDE).is_none() {
        let mut again = Command::new("unshare");
        again.arg("-rm").arg(std::env::current_exe().unwrap()).args(["--ignored", "--exact", test]).env(INSIDE, "1");
        let output = again.output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        return assert!(said.contains("1 passed"), "{said}{}", String::from_utf8_lossy(&output.stderr));
    }
    let student = bank::small();
    let home = student.home.clone();
    let sh = |line: &str| assert!(Command::new("sh").args(["-c", line]).current_dir(&home).status().unwrap().success());
    sh("mkdir datos && mount -t tmpfs -o size=512k disco datos");
    let student = busy(student);
    body(&student, &sh);
    sh("umount datos");
}

#[test]
#[ignore = "needs unshare"]
fn slow_a_full_disk_is_named_and_loses_nothing() {
    on_a_small_disk("faults::slow_a_full_disk_is_named_and_loses_nothing", |student, sh| {
        // So that the trace has no room left in its last block either.
        let trace = student.read("datos/p/.practica/traza.jsonl");
        student.write("datos/p/.practica/traza.jsonl", trace.clone() + &"\n".repeat(4090 - trace.len() % 4096));
        fs::write(student.home.join("datos/relleno"), vec![0; 1 << 20]).unwrap_err();
        nothing_is_lost(student, ":", "no queda espacio", || sh("rm datos/relleno"));
    });
}

#[test]
#[ignore = "needs unshare"]
fn slow_a_read_only_disk_is_named_and_loses_nothing() {
    on_a_small_disk("faults::slow_a_read_only_disk_is_named_and_loses_nothing", |student, sh| {
        sh("mount -o remount,bind,ro datos");
        nothing_is_lost(student, ":", "solo lectura", || sh("mount -o remount,bind,rw datos"));
    });
}

#[test]
fn a_file_marked_read_only_is_not_replaced() {
    use std::os::unix::fs::PermissionsExt;
    let student = Student::new();
    let settings = student.write("web/.claude/settings.json", "{}");
    fs::set_permissions(&settings, PermissionsExt::from_mode(0o444)).unwrap();
    assert_says(&student.run(&["hook", "instalar", "--equipo", "web"]).refused(), "no tienes permiso");
    assert_eq!(student.read("web/.claude/settings.json"), "{}");
}

#[test]
fn a_newer_store_or_practice_is_refused_untouched_by_every_command() {
    let student = busy(bank::small());
    let newer =
        |path: &str, old: &str| student.write(path, student.read(path).replacen(old, &old.replace('1', "2"), 1));
    let refuse = |lines: &[&str]| {
        let before = files(&student);
        for line in lines {
            let run = student.run_typing(&line.split_whitespace().collect::<Vec<_>>(), "a\n");
            assert_eq!(run.code, Some(2), "{line}");
            assert_says(&run.refused(), "más nueva");
            assert!(files(&student) == before, "{line}");
        }
    };
    newer("datos/p/.practica/practica.json", "\"formato\": 1");
    refuse(&["practicar una", "comprobar datos/p", "pista datos/p", "reiniciar datos/p", "sesion datos/p"]);
    refuse(&["laboratorio datos/p -- true", "traza datos/p"]);
    newer(LOG, "\"formato\":1");
    refuse(&["", "progreso", "temario", "preguntas una", "simulacro", "repasar", "plan --dias 3 --minutos 30"]);
    refuse(&["progreso importar otro.json", "progreso exportar datos/x", "practicar una --carpeta datos/q"]);
}
