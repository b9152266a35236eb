//! `contexto`, `doctor` and `tokens`, and the same model in the built-in session and in exercises.

use serde_json::{Value, json};

use crate::student::{Student, assert_says, says};

const SKILL: &str = "---\ndescription: Publica una versión\n---\nPublica $0 y avisa: $ARGUMENTS\n";
const AGENT: &str = "---\nname: revisor\ndescription: Revisa cambios\ntools: Read, Grep\n---\nEres muy estricto.\n";

/// A repository `p` under the student's home. Paths start at it.
fn project(files: &[(&str, &str)]) -> Student {
    let student = Student::new();
    student.write("p/.git/HEAD", "ref: refs/heads/main\n");
    for (path, text) in files {
        student.write(&format!("p/{path}"), text);
    }
    student
}

fn report(student: &Student, options: &[&str]) -> Value {
    serde_json::from_str(&student.run(&[&["contexto", "p", "--json"], options].concat()).ok()).unwrap()
}

#[track_caller]
fn item<'a>(report: &'a Value, end: &str) -> &'a Value {
    let is_it =
        |item: &&Value| item["nombre"] == end || std::path::Path::new(item["ruta"].as_str().unwrap()).ends_with(end);
    report["elementos"].as_array().unwrap().iter().find(is_it).unwrap_or_else(|| panic!("no {end} in {report:#}"))
}

fn correct() -> Student {
    let settings = json!({"env": {"CLAVE": "secreto-1"}, "permissions": {"deny": ["Read(./.env)"]}, "hooks": {
        "SessionStart": [{"hooks": [{"type": "command", "command": "echo secreto-2 > ejecutado"}]}],
        "PreToolUse": [{"matcher": "Edit|Write|mcp__db__.*", "hooks": [{"type": "http", "url": "http://localhost/secreto-3"}]}],
    }});
    project(&[
        (
            "CLAUDE.md",
            "# Tienda\n\n@AGENTS.md\n\n<!-- nota -->\n\n## Estilo\n\nUsa @types/node, @Chart.js, @/lib/a.ts y `@b.md`; escribe a a@b.org o a @ana.\n",
        ),
        ("AGENTS.md", "Pasa las pruebas."),
        ("api/CLAUDE.md", "Devuelve JSON."),
        ("api/a.sql", ""),
        (".claude/rules/sql.md", "---\npaths:\n  - \"**/*.sql\"\n---\nSin SELECT *."),
        (".claude/skills/README.md", "Nuestras skills."),
        (".claude/skills/publicar/SKILL.md", SKILL),
        (".claude/skills/publicar/notas.md", "Detalles."),
        (
            ".claude/commands/borrar.md",
            "---\nargument-hint: [tabla] [fila]\ndisable-model-invocation: true\n---\nBorra.",
        ),
        (".claude/agents/revisor.md", AGENT),
        (".claude/agents/README.md", "Nuestros subagentes."),
        (".claude/settings.json", &settings.to_string()),
        (".mcp.json", r#"{"mcpServers": {"db": {"command": "db", "args": ["secreto-4"], "env": {"A": "secreto-5"}}}}"#),
    ])
}

#[test]
fn each_feature_has_its_phase_and_a_correct_project_no_warning() {
    let student = correct();
    let found = report(&student, &[]);
    assert_eq!(found["avisos"], json!([]));
    for (name, kind, load, isolated) in [
        ("p/CLAUDE.md", "instrucciones", "inicio", false),
        ("AGENTS.md", "instrucciones", "inicio", false),
        ("api/CLAUDE.md", "instrucciones", "al-usar", false),
        ("sql.md", "regla", "al-usar", false),
        ("publicar", "skill", "descripcion", false),
        ("borrar", "comando", "al-usar", false),
        ("revisor", "subagente", "descripcion", true),
        ("db", "mcp", "inicio", false),
        ("SessionStart", "hook", "inicio", false),
    ] {
        let item = item(&found, name);
        assert_eq!(json!([item["tipo"], item["carga"], item["aislado"]]), json!([kind, load, isolated]), "{name}");
        assert_eq!(item["tokens"].is_null(), ["mcp", "hook"].contains(&kind), "{name}");
        assert_eq!(item["tokens"] == 0, load == "al-usar", "{name}");
    }
    let sum: u64 = found["elementos"].as_array().unwrap().iter().filter_map(|item| item["tokens"].as_u64()).sum();
    assert_eq!(found["tokens_inicio"], sum);
    let later = report(&student, &["--tras-leer", "api/a.sql"]);
    assert!(["api/CLAUDE.md", "sql.md"].iter().all(|name| item(&later, name)["carga"] == "tras-leer"));
    assert_eq!(later["tokens_inicio"], sum);
    assert_says(&student.run(&["doctor", "p"]).ok(), "Dentro del presupuesto y sin fallos");
}

#[test]
fn nothing_is_run_and_no_secret_is_shown() {
    let student = correct();
    student.write("p/.claude/settings.local.json", r#"{"model": ["secreto-6"], "hooks": {"Stop": ["secreto-7"]}}"#);
    for args in
        [&["contexto", "p", "--todo"][..], &["contexto", "p", "--json"], &["doctor", "p"], &["doctor", "p", "--json"]]
    {
        let run = student.run(args);
        assert!(run.stdout.contains("2.1.358") && !format!("{run:?}").contains("secreto"), "{run:?}");
    }
    assert!(!student.home.join("p/ejecutado").exists() && !student.home.join("ejecutado").exists());
    let shown = student.run(&["contexto", "p"]).ok();
    assert!(shown.lines().all(|line| line.chars().count() <= 80), "{shown}");
    ["Al inicio: va en cada petición", "█", "sin medir", "estimación", "Aislado"]
        .iter()
        .for_each(|words| assert_says(&shown, words));
}

#[test]
fn each_silent_failure_is_named_with_its_line_and_cure() {
    const RULE: &str = ".claude/rules/r.md";
    const SETTINGS: &str = ".claude/settings.json";
    const SKILL_FILE: &str = ".claude/skills/s/SKILL.md";
    let hook = |event: &str, entry: &str| format!("{{\"hooks\": {{\n\"{event}\": [\n{entry}\n]}}}}");
    let matched = |matcher: &str| {
        hook("PreToolUse", &format!(r#"{{"matcher": {matcher}, "hooks": [{{"type": "command", "command": "x"}}]}}"#))
    };
    let bare = r#"{"type": "command", "command": "x"}"#;
    let (long, repeated) = (format!("---\ndescription: {}\n---\n", "a".repeat(1537)), "Una frase larga. ".repeat(20));
    let fixtures =
        [("docs/a.md", "a"), ("docs/mi guía.md", "a"), ("índice.md", "a"), ("a.pdf", "a"), ("../fuera.md", "a")];
    let chain = [("1.md", "@2.md"), ("2.md", "@3.md"), ("3.md", "@4.md"), ("4.md", "@5.md"), ("5.md", "a")];
    type Row<'a> = (&'a str, &'a str, &'a [(&'a str, &'a str)], &'a str, u64, &'a str);
    #[rustfmt::skip]
    let rows: &[Row] = &[
        ("CLAUDE.md", "a\n\n@docs/b.md", &[], "importacion-rota", 3, "no existe docs/b.md"),
        (".claude/CLAUDE.md", "@docs/a.md", &[], "importacion-rota", 1, "@../docs/a.md"),
        ("CLAUDE.md", "a\r\n@docs/mi guía.md.\r\n", &[], "importacion-mal-escrita", 2, "@docs/mi\\ guía.md"),
        ("CLAUDE.md", "`@docs/a.md`\n(@docs/a.md)", &[], "importacion-mal-escrita", 2, "pegado a la @"),
        ("CLAUDE.md", "@docs/a.md:12", &[], "importacion-mal-escrita", 1, "pegado a la ruta"),
        ("CLAUDE.md", "@docs\\a.md", &[], "importacion-mal-escrita", 1, "@docs/a.md"),
        ("CLAUDE.md", "@índice.md", &[], "importacion-mal-escrita", 1, "@./índice.md"),
        ("CLAUDE.md", "@a.pdf", &[], "importacion-mal-escrita", 1, ".pdf"),
        ("CLAUDE.md", "@1.md", &chain, "importacion-profunda", 1, "5.md"),
        ("CLAUDE.md", "@../fuera.md", &[], "fuera-del-proyecto", 1, "aprobación"),
        (".claude/CLAUDE.local.md", "a", &[], "fichero-mal-colocado", 1, "a CLAUDE.local.md"),
        (".claude/mcp.json", "{}", &[], "fichero-mal-colocado", 1, "a .mcp.json"),
        (".claude/rules/r.mdc", "a", &[], "fichero-mal-colocado", 1, ".md"),
        ("CLAUDE.md", &"a".repeat(5 << 20), &[], "fichero-ilegible", 1, "4 MiB"),
        ("AGENTS.md", "a", &[("CLAUDE.local.md", "b")], "agents-desplazado", 1, "CLAUDE.local.md"),
        ("CLAUDE.md", &repeated, &[("CLAUDE.local.md", &repeated)], "contenido-repetido", 1, "CLAUDE.md"),
        (RULE, "---\na: b\nglobs: src/**\n---\na", &[], "regla-sin-paths", 3, "«paths:»"),
        (RULE, "---\npaths:\n  - ./src/**\n---\na", &[], "patron-imposible", 3, "./"),
        (RULE, "\n---\npaths: a\n---\na", &[], "cabecera-ignorada", 2, "se carga siempre"),
        (RULE, "---\npaths:\n  - *.ts\n---\na", &[], "cabecera-ignorada", 3, "comillas"),
        (RULE, "---\npaths: a\n---\n@../../docs/a.md", &[], "importacion-al-inicio", 4, "docs/a.md"),
        (".claude/skills/g/s/SKILL.md", SKILL, &[], "skill-invisible", 1, SKILL_FILE),
        (".claude/skills/s.md", SKILL, &[], "skill-invisible", 1, SKILL_FILE),
        (SKILL_FILE, "---\ndescription: Uso: siempre\n---\n", &[], "yaml-dudoso", 2, "comillas"),
        (SKILL_FILE, "---\ndisable_model_invocation: true\n---\n", &[], "clave-ignorada", 2, "disable-model-invocation"),
        (SKILL_FILE, &long, &[], "descripcion-cortada", 2, "1536"),
        (SKILL_FILE, SKILL, &[("../.claude/skills/s/SKILL.md", SKILL)], "nombre-repetido", 1, "~/.claude/skills/s"),
        (SKILL_FILE, SKILL, &[(SETTINGS, r#"{"skillListingBudgetFraction": 0.001}"#)], "lista-llena", 1, "3000"),
        (".claude/agents/a.md", SKILL, &[], "subagente-invisible", 1, "«name»"),
        (".claude/agents/a.md", "---\nname: a\ndescription: b\nallowed-tools: Read\n---\n", &[], "clave-ignorada", 4, "todas"),
        (SETTINGS, "{\n\"model\": \"a\",\n}", &[], "ajustes-ignorados", 3, "coma final"),
        (SETTINGS, &hook("PreToolUse", bare), &[], "ajustes-ignorados", 3, "hooks.PreToolUse[0].hooks"),
        (SETTINGS, &matched("[\"Bash\"]"), &[], "ajustes-ignorados", 3, "fichero entero"),
        (SETTINGS, &hook("SessionStart", bare), &[], "hook-ignorado", 3, "no se ejecuta"),
        (SETTINGS, &hook("preToolUse", ""), &[], "hook-ignorado", 2, "«PreToolUse»"),
        (SETTINGS, &matched("\"Edit|bash\""), &[], "matcher-imposible", 3, "«Bash»"),
        (SETTINGS, &matched("\"Read(*.txt)\""), &[], "matcher-imposible", 3, "«if»"),
        (SETTINGS, r#"{"claudeMdExcludes": ["a/CLAUDE.md"]}"#, &[], "patron-imposible", 1, "**/a/CLAUDE.md"),
        (SETTINGS, "\u{feff}{}", &[], "bom", 1, "sin BOM"),
        (".mcp.json", "{\"mcpServers\": {\n\"a\": {\"url\": \"u\"}}}", &[], "mcp-ignorado", 2, "\"http\""),
    ];
    let manual = include_str!("../../docs/contexto.md");
    for (path, text, others, code, line, words) in rows {
        let run = project(&[&[(*path, *text)], &fixtures[..], others].concat()).run(&["doctor", "p", "--json"]);
        let warnings = &run.json()["avisos"];
        let [warning] = &warnings.as_array().unwrap()[..] else { panic!("{code} in {path}: {warnings:#}") };
        assert_eq!(json!([warning["codigo"], warning["linea"]]), json!([code, line]), "{warning:#}");
        assert_says(warning["mensaje"].as_str().unwrap(), words);
        let gravity = warning["gravedad"].as_str().unwrap();
        assert_eq!(run.code, Some(i32::from(gravity == "fallo")), "{code}");
        assert!(manual.contains(&format!("| `{code}` | {gravity} |")), "{code}");
    }
}

#[test]
fn from_a_subfolder_the_imports_of_a_parents_file_are_marked_as_uncertain() {
    let student = project(&[("CLAUDE.md", "@docs/a.md"), ("docs/a.md", "a"), ("src/x.ts", "")]);
    assert_eq!(report(&student, &[])["avisos"], json!([]));
    assert_eq!(student.run(&["contexto", "p/src", "--json"]).json()["avisos"][0]["codigo"], "fuera-del-proyecto");
}

#[test]
fn a_cut_memory_and_another_encoding_are_faults() {
    let student = project(&[(".claude/settings.json", r#"{"autoMemoryDirectory": "~/memoria"}"#)]);
    student.write("memoria/MEMORY.md", "- nota\n".repeat(230));
    student.write("p/CLAUDE.md", b"uno\nS\xed\n");
    let found = report(&student, &[]);
    let warnings: Vec<_> =
        found["avisos"].as_array().unwrap().iter().map(|one| json!([one["codigo"], one["linea"]])).collect();
    assert_eq!(warnings, [json!(["memoria-cortada", 201]), json!(["codificacion", 2])]);
}

#[test]
fn the_budget_comes_from_the_option_the_project_or_the_default() {
    let steps = "1. Compila el proyecto entero.\n".repeat(900);
    let student =
        project(&[("CLAUDE.md", &format!("---\na: b\n---\n# Corto\n\n```\n# no\n```\n\n## Publicar\n\n{steps}"))]);
    let over = student.run(&["doctor", "p"]);
    assert_eq!(over.code, Some(1));
    ["CLAUDE.md:10, sección «Publicar»", "pásalo a una skill", "presupuesto de 8000"]
        .iter()
        .for_each(|words| assert_says(&over.stdout, words));
    let found = report(&student, &["--secciones"]);
    let sections: Vec<_> =
        found["secciones"].as_array().unwrap().iter().map(|one| json!([one["titulo"], one["linea"]])).collect();
    assert_eq!(sections, [json!(["Publicar", 10]), json!(["Corto", 4])]);
    let tokens = found["tokens_inicio"].as_u64().unwrap();
    student.write("p/.camino/contexto.yaml", format!("presupuesto: {tokens}"));
    student.run(&["doctor", "p"]).ok();
    assert_eq!(student.run(&["doctor", "p", "--presupuesto", &(tokens - 1).to_string()]).code, Some(1));
    student.write("p/.camino/contexto.yaml", "presupuesto: mucho");
    assert_says(&student.run(&["doctor", "p"]).refused(), "contexto.yaml:1");
    student.run(&["doctor", "nada"]).refused();
}

#[test]
fn skills_share_the_room_of_their_list() {
    let student = project(&[]);
    for number in 0..60 {
        student.write(
            &format!("p/.claude/skills/s{number:03}/SKILL.md"),
            format!("---\ndescription: {}\n---\n", "a".repeat(1000)),
        );
    }
    let described = || {
        report(&student, &[])["elementos"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|item| item["carga"] == "descripcion")
            .count()
    };
    assert_eq!(described(), 23);
    student.write("p/.claude/settings.json", r#"{"model": "claude-sonnet-4-5"}"#);
    assert_eq!(described(), 1);
}

#[test]
fn our_own_hook_is_measured() {
    let student = project(&[(".camino/conocimiento/pagos.md", "# Pagos\n\nCómo cobramos.\n")]);
    assert!(
        student.command(&["hook", "instalar"]).current_dir(student.home.join("p")).output().unwrap().status.success()
    );
    let found = report(&student, &[]);
    let hooks: Vec<_> =
        found["elementos"].as_array().unwrap().iter().map(|hook| hook["tokens"].as_u64().unwrap()).collect();
    assert!(matches!(hooks[..], [(20..), 0]), "{found:#}");
    assert_eq!(found["tokens_inicio"], hooks[0]);
}

#[cfg(unix)]
#[test]
fn loops_end_and_a_linked_file_counts_once() {
    let student = project(&[
        ("AGENTS.md", "@a.md"),
        ("a.md", "@AGENTS.md"),
        (".claude/skills/grupo/s/SKILL.md", SKILL),
        (".claude/agents/a.md", AGENT),
    ]);
    for (link, target) in [
        ("CLAUDE.md", "AGENTS.md"),
        ("bucle", "."),
        (".claude/agents/bucle", "."),
        (".claude/skills/s", "grupo/s"),
        (".claude/skills/otra", "s"),
        (".claude/rules", "rules"),
    ] {
        std::os::unix::fs::symlink(target, student.home.join("p").join(link)).unwrap();
    }
    let found = report(&student, &[]);
    assert_eq!((found["elementos"].as_array().unwrap().len(), &found["avisos"]), (4, &json!([])), "{found:#}");
}

#[test]
fn tokens_are_counted_for_text_only() {
    let student = Student::new();
    student.write("a.md", "Ejecuta las pruebas.");
    student.write("b.md", "\u{feff}Ejecuta las pruebas.".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    student.write("c.png", b"\x89PNG\0\0");
    let counted = student.run_typing(&["tokens", "a.md", "b.md", "-", "--json"], "Ejecuta las pruebas.").json();
    let tokens = camino_al_examen::tokens::estimate("Ejecuta las pruebas.");
    assert_eq!(counted["ficheros"], json!(["a.md", "b.md", "-"].map(|path| json!({"ruta": path, "tokens": tokens}))));
    assert_says(&student.run(&["tokens", "a.md"]).ok(), "estimación");
    assert_says(&student.run(&["tokens", "c.png"]).refused(), "No es un fichero de texto");
    assert_says(&student.run(&["tokens", "d.md"]).refused(), "no existe");
}

/// A course of one exercise, with a step for each check, prepared in `t`.
fn exercise(checks: &[&str], files: &[(&str, &str)]) -> Student {
    let student = Student::new();
    let student = {
        let course = student.home.join("curso");
        student.with_variable("CAMINO_CURSO", course)
    };
    let steps: String = (1..=checks.len())
        .map(|step| format!("{step}. **Terminal**: hazlo.\n\n   **Tienes que ver:** algo.\n\n"))
        .collect();
    student.write("curso/lessons/1.1-a.md", format!("---\nid: \"1.1\"\ntitulo: A\n---\n\n## Haz esto\n\n{steps}"));
    let steps: String = checks
        .iter()
        .zip(1..)
        .map(|(check, step)| format!("  - paso: {step}\n    comprueba: [{{contexto: {check}}}]\n"))
        .collect();
    student.write(
        "curso/sandbox-templates/1.1/ejercicio.yaml",
        format!("pasos:\n{steps}solucion: {{explicacion: a, acciones: []}}\n"),
    );
    student.write(
        "curso/sandbox-templates/1.1/plantilla/proyecto/CLAUDE.md.plantilla",
        "Sé breve. Etiqueta la versión. ".repeat(30),
    );
    student.run(&["practicar", "1.1", "--preparar", "--carpeta", "t"]).ok();
    for (path, text) in files {
        student.write(&format!("t/proyecto/{path}"), text);
    }
    student
}

#[test]
fn an_exercise_can_ask_to_shrink_a_project_and_lose_nothing() {
    let shrink = "{presupuesto: 100, sin_avisos: true, contiene: [se breve, etiqueta la version]}";
    let short = ("CLAUDE.md", "Sé breve.");
    let skill = |text| (".claude/skills/s/SKILL.md", text);
    let manual = "---\ndisable-model-invocation: true\n---\nEtiqueta la versión.";
    type Row<'a> = (&'a str, &'a [(&'a str, &'a str)], &'a str, &'a str);
    let rows: &[Row] = &[
        (shrink, &[], "pendiente", "presupuesto es de 100"),
        (shrink, &[short, ("docs/a.md", "Etiqueta la versión.")], "fallido", "no está en ningún fichero"),
        (shrink, &[short, (".claude/skills/s.md", manual)], "fallido", "propia carpeta"),
        (shrink, &[short, skill(manual)], "hecho", ""),
        (shrink, &[short, skill("Sigue pasos.md"), (".claude/skills/s/pasos.md", "Etiqueta la versión.")], "hecho", ""),
        ("{nombre: s, carga: al-usar}", &[short, skill(SKILL)], "fallido", "se anuncia al abrir"),
        ("{ruta: proyecto/.claude/skills/s/SKILL.md, carga: [al-usar, nunca]}", &[skill(manual)], "hecho", ""),
        ("{carga: inicio, no_contiene: [etiqueta]}", &[], "pendiente", "sigue en CLAUDE.md"),
        ("{carga: inicio, contiene: [etiqueta]}", &[short, skill(manual)], "fallido", "no está donde se pide"),
        ("{sin_avisos: importacion-rota}", &[(".claude/skills/s.md", SKILL)], "hecho", ""),
    ];
    for (check, files, state, words) in rows {
        let step = &exercise(&[check], files).run(&["comprobar", "t", "--json"]).json()["pasos"][0];
        assert!(step["estado"] == *state && says(&step["mensaje"].to_string(), words), "{check}: {step}");
    }
}

#[test]
fn a_practice_folder_sees_nothing_of_the_student_and_its_session_sends_skills() {
    let nested = "---\ndescription: Migra la base\n---\nCuerpo oculto.";
    let files = [
        (".claude/skills/publicar/SKILL.md", SKILL),
        (".claude/agents/a.md", AGENT),
        ("api/.claude/skills/migrar/SKILL.md", nested),
        ("api/a.py", ""),
    ];
    let student = exercise(&["{presupuesto: 1}"], &files);
    student.write(".claude/CLAUDE.md", "Mío.");
    student.write(".claude/skills/mia/SKILL.md", SKILL);
    assert_eq!(student.run(&["contexto", "t", "--json"]).json()["elementos"].as_array().unwrap().len(), 4);
    let shown = |typed: &str| student.run_typing(&["sesion", "t"], &format!("{typed}\n/ver\n")).ok();
    let first = shown("hola");
    ["- publicar: Publica una versión", "- revisor: Revisa cambios (Tools: Read, Grep)"]
        .iter()
        .for_each(|words| assert_says(&first, words));
    assert!(["avisa", "estricto", "Migra", "- mia"].iter().all(|words| !says(&first, words)), "{first}");
    assert_says(&shown("/publicar \"v 2\" hoy"), "Publica v 2 y avisa: \"v 2\" hoy");
    let later = shown("/migrar\nLee api/a.py\n/ver\n/migrar ya");
    ["ni ve una skill", "- migrar: Migra la base", "Cuerpo oculto. ARGUMENTS: ya"]
        .iter()
        .for_each(|words| assert_says(&later, words));
}

#[test]
fn a_nested_rule_with_no_paths_loads_with_its_folder_even_in_a_worktree_of_the_client() {
    let student = project(&[
        (".claude/worktrees/w/web/.claude/rules/estilo.md", "a"),
        (".claude/worktrees/w/api/CLAUDE.md", "b"),
    ]);
    let report = student.run(&["contexto", "p/.claude/worktrees/w", "--json"]).json();
    assert_eq!(item(&report, "estilo.md")["carga"], "al-usar");
    assert_eq!(item(&report, "estilo.md")["motivo"], "al leer un fichero de web/");
    assert_eq!(item(&report, "api/CLAUDE.md")["motivo"], "al leer un fichero de api/");
}

#[test]
fn lines_are_those_of_the_file_as_it_was_saved() {
    let student = project(&[("CLAUDE.md", "---\na: b\n---\n# Uso\n```sh\n# Pruebas\n```\n\n# Pruebas\nx")]);
    let memory = student.write("memoria/MEMORY.md", format!("---\na: b\n---\n<!-- c -->\n{}", "- igual\n".repeat(205)));
    student.write(".claude/settings.json", json!({"autoMemoryDirectory": memory.parent()}).to_string());
    let report = report(&student, &["--secciones"]);
    let section = report["secciones"].as_array().unwrap().iter().find(|it| it["titulo"] == "Pruebas").unwrap();
    assert_eq!(section["linea"], 9);
    assert_eq!(
        (&report["avisos"][0]["codigo"], &report["avisos"][0]["linea"]),
        (&json!("memoria-cortada"), &json!(205))
    );
}
