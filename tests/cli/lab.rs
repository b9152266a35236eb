//! The laboratory with no client or SDK: the test itself speaks to the stand-in, while a shell holds it open.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::{Value, json};

use crate::student::{Run, Student, assert_says};
use crate::terminal::Terminal;

const LESSON: &str = "# Uno\n\n## Haz esto\n\n1. Envía algo.\n";

struct Lab {
    child: Child,
    address: String,
    token: String,
}

/// A student with a practice folder, `p`, whose exercise has this YAML.
fn student_with(plan: &str) -> Student {
    let student = Student::new();
    student.write("curso/lessons/uno.md", LESSON);
    student.write("curso/sandbox-templates/uno/plantilla/proyecto/CLAUDE.md.plantilla", "Norma del proyecto.");
    student.write("curso/sandbox-templates/uno/ejercicio.yaml", plan);
    let course = student.home.join("curso");
    let student = student.with_variable("CAMINO_CURSO", course);
    student.run(&["practicar", "uno", "--preparar", "--carpeta", "p"]).ok();
    student
}

impl Lab {
    fn open(student: &Student) -> Self {
        let hold = "echo $ANTHROPIC_BASE_URL $ANTHROPIC_AUTH_TOKEN; cat";
        let mut child = student.command(&["laboratorio", "p", "--confiar", "--", "sh", "-c", hold]).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let (address, token) = line.trim().trim_start_matches("http://").split_once(' ').unwrap();
        Self { address: address.to_owned(), token: token.to_owned(), child }
    }

    /// The response, with its headers.
    fn exchange(&self, head: &str, body: &[u8]) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(&[format!("{head}connection: close\r\n\r\n").as_bytes(), body].concat()).unwrap();
        stream.shutdown(std::net::Shutdown::Write).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    fn raw(&self, head: &str, body: &[u8]) -> (u16, String) {
        let answer = self.exchange(head, body);
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn call(&self, request: &str, headers: &str, body: &str) -> (u16, String) {
        let fixed =
            format!("x-api-key: {}\r\nanthropic-version: 2023-06-01\r\ncontent-length: {}", self.token, body.len());
        self.raw(&format!("{request} HTTP/1.1\r\n{fixed}\r\n{headers}"), body.as_bytes())
    }

    fn json(&self, request: &str, body: &Value) -> (u16, Value) {
        let (status, text) = self.call(request, "", &body.to_string());
        (status, serde_json::from_str(&text).unwrap())
    }

    fn send(&self, body: &Value) -> (u16, Value) {
        self.json("POST /v1/messages?beta=true", body)
    }

    fn send_as_client(&self, body: &Value) -> Value {
        let (_, text) = self.call("POST /v1/messages", "x-claude-code-session-id: s\r\n", &body.to_string());
        serde_json::from_str(&text).unwrap()
    }

    fn close(self) -> Run {
        Run::of(self.child)
    }
}

fn saying(text: &str) -> Value {
    json!({"model": "m", "max_tokens": 999, "messages": [{"role": "user", "content": text}]})
}

#[test]
fn a_script_plays_calls_stops_and_errors_and_the_trace_keeps_them() {
    let student = student_with(
        "guion:
  - {si: {mensaje: ocupado}, veces: 1, responde: {error: 529}}
  - {si: {mensaje: largo}, responde: {texto: Corta, parada: max_tokens}}
  - {si: {mensaje: dos}, responde: {llamadas: [{herramienta: a, entrada: {n: 1}}, {herramienta: b}]}}
pasos: [{paso: 1, comprueba: [peticion: {contiene: [largo]}]}]",
    );
    let lab = Lab::open(&student);
    let (status, overloaded) = lab.send(&saying("¿Ocupado?"));
    assert_eq!((status, &overloaded["error"]["type"]), (529, &json!("overloaded_error")));
    assert_eq!(lab.send(&saying("¿Ocupado?")).0, 200);
    let (_, cut) = lab.send(&saying("Algo largo"));
    assert_eq!(cut["stop_reason"], "max_tokens");
    assert_eq!(cut["content"][0]["text"], "[Simulación: no responde ningún modelo] Corta");
    let (_, calls) = lab.send(&saying("Haz dos"));
    assert_eq!((&calls["stop_reason"], &calls["content"][2]["name"]), (&json!("tool_use"), &json!("b")));
    let mut answered = saying("Haz dos");
    let results =
        [1, 2].map(|at| json!({"type": "tool_result", "tool_use_id": calls["content"][at]["id"], "is_error": at == 2}));
    let turns =
        [json!({"role": "assistant", "content": calls["content"]}), json!({"role": "user", "content": results})];
    answered["messages"].as_array_mut().unwrap().extend(turns);
    assert_eq!(lab.send(&answered).0, 200);
    let (status, refused) = lab.send(&json!({"model": "m", "messages": []}));
    assert_eq!((status, &refused["error"]["type"]), (400, &json!("invalid_request_error")));
    let token = lab.token.clone();
    let summary = lab.close().stderr;
    assert_says(&summary, "6 peticiones");
    assert_says(&summary, "trae un error de b → end_turn");

    assert!(!student.read("p/.practica/traza.jsonl").contains(&token));
    assert_eq!(student.run(&["traza", "p", "--peticion", "3", "--json"]).json()["peticion"], saying("Algo largo"));
    assert_says(&student.run(&["traza", "p"]).ok(), "tool_use: a, b");
    assert_says(&student.run(&["traza", "p", "--peticion", "4", "--parte", "conversación"]).ok(), "Haz dos");
    assert_eq!(student.run(&["comprobar", "p", "--json"]).json()["completa"], true);
}

#[test]
fn streams_threads_batches_and_counts_are_spoken() {
    let student = student_with("pasos: []");
    let lab = Lab::open(&student);
    let mut body = saying("Usa sumar {\"a\": \"un texto lo bastante largo como para llegar en más de un trozo\"}");
    (body["tools"], body["stream"]) = (json!([{"name": "sumar", "input_schema": {"type": "object"}}]), json!(true));
    body["thread"] = json!({"type": "create"});
    let (_, stream) = lab.call("POST /v1/messages", "", &body.to_string());
    let events: Vec<Value> =
        stream.lines().filter_map(|line| serde_json::from_str(line.strip_prefix("data: ")?).ok()).collect();
    let input: String = events.iter().filter_map(|event| event["delta"]["partial_json"].as_str()).collect();
    assert!(serde_json::from_str::<Value>(&input).unwrap()["a"].as_str().unwrap().ends_with("un trozo"));

    let call = events.iter().find(|event| event["content_block"]["type"] == "tool_use").unwrap();
    let mut next = saying("");
    next["messages"][0]["content"] =
        json!([{"type": "tool_result", "tool_use_id": call["content_block"]["id"], "content": "7"}]);
    assert_eq!(lab.send(&next).0, 400);
    next["thread"] = json!({"type": "continue", "previous_message_id": events[0]["message"]["id"]});
    assert_says(lab.send(&next).1["content"][0]["text"].as_str().unwrap(), "«7»");

    assert!(lab.json("POST /v1/messages/count_tokens", &saying("uno dos tres")).1["input_tokens"].as_u64() > Some(2));

    let mut warming = saying("b");
    warming["max_tokens"] = json!(0);
    assert_eq!(lab.send(&warming).0, 200);
    let items = json!([{"custom_id": "a", "params": saying("a")}, {"custom_id": "b", "params": warming}]);
    let (_, batch) = lab.json("POST /v1/messages/batches", &json!({"requests": items}));
    let path = format!("GET /v1/messages/batches/{}", batch["id"].as_str().unwrap());
    assert_eq!(lab.call(&format!("{path}/results"), "", "").0, 400);
    let states = [0; 4].map(|_| lab.json(&path, &json!({})).1["processing_status"].clone());
    assert_eq!(states, ["in_progress", "in_progress", "in_progress", "ended"]);
    let (_, results) = lab.call(&format!("{path}/results"), "", "");
    let results: Vec<Value> = results.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        [&results[0]["custom_id"], &results[0]["result"]["type"], &results[1]["result"]["type"]],
        ["b", "errored", "succeeded"]
    );
    lab.close();
}

#[test]
fn a_reply_in_a_thread_is_continued_once() {
    let student = student_with("guion: [{si: {mensaje: ocupado}, responde: {error: 529}}]\npasos: []");
    let lab = Lab::open(&student);
    let mut first = saying("uno");
    first["thread"] = json!({"type": "create"});
    let id = lab.send(&first).1["id"].clone();
    let after = |id: &Value, text| {
        let mut body = saying(text);
        body["thread"] = json!({"type": "continue", "previous_message_id": id});
        body
    };
    let outcome = |body: Value| {
        let (status, reply) = lab.send(&body);
        (status, reply["error"]["details"]["error_code"].clone())
    };
    assert_eq!(["ocupado", "dos"].map(|text| outcome(after(&id, text)).0), [529, 200]);
    assert_eq!(outcome(after(&id, "dos")), (400, json!("thread_already_continued")));
    assert_eq!(outcome(after(&json!("msg_x"), "dos")), (404, json!("thread_not_found")));
    assert_eq!(lab.send_as_client(&after(&id, "dos"))["type"], "message");
    lab.close();
}

#[test]
fn a_program_is_only_asked_to_run_its_own_tools_and_when_it_allows_it() {
    let student = student_with("pasos: []");
    let lab = Lab::open(&student);
    let own = json!({"name": "t", "input_schema": {"type": "object"}});
    let search = json!({"type": "web_search_20250305", "name": "web_search"});
    let toolset = json!({"type": "mcp_toolset", "mcp_server_name": "x"});
    for (text, tools, choice, expected) in [
        ("Usa t", json!([own]), "none", "text"),
        ("Usa mcp__x__t", json!([own]), "none", "text"),
        ("Usa web_search", json!([search]), "auto", "server_tool_use web_search_tool_result text"),
        ("hola", json!([search]), "any", "server_tool_use web_search_tool_result text"),
        ("hola", json!([toolset]), "any", "text"),
        ("hola", json!([toolset, own]), "any", "tool_use"),
    ] {
        let mut body = saying(text);
        (body["tools"], body["tool_choice"]) = (tools, json!({"type": choice}));
        let (_, reply) = lab.send(&body);
        let kinds = reply["content"].as_array().unwrap().iter().map(|block| block["type"].as_str().unwrap());
        assert!(kinds.eq(expected.split(' ')), "{body}: {reply}");
        assert_eq!(reply["stop_reason"], if expected == "tool_use" { "tool_use" } else { "end_turn" });
    }
    lab.close();
}

#[test]
fn every_response_has_a_request_id_and_an_error_repeats_it() {
    let student = student_with("pasos: []");
    let lab = Lab::open(&student);
    let body = saying("hola").to_string();
    for (key, times) in [(lab.token.as_str(), 1), ("otra", 2)] {
        let headers = format!("x-api-key: {key}\r\nanthropic-version: 2023-06-01\r\ncontent-length: {}", body.len());
        let answer = lab.exchange(&format!("POST /v1/messages HTTP/1.1\r\n{headers}\r\n"), body.as_bytes());
        let id = answer.lines().find_map(|line| line.strip_prefix("request-id: ")).unwrap();
        assert!(id.starts_with("req_") && answer.matches(id).count() == times, "{answer}");
    }
    lab.close();
}

#[test]
fn only_the_token_opens_it_and_only_while_the_child_lives() {
    let student = student_with("pasos: []");
    let lab = Lab::open(&student);
    let head = |more: &str| format!("POST /v1/messages HTTP/1.1\r\nanthropic-version: 2026-10-21\r\n{more}\r\n");
    let body = saying("hola").to_string();
    let with = |credential: &str| {
        lab.raw(&head(&format!("{credential}\r\ncontent-length: {}", body.len())), body.as_bytes()).0
    };
    assert_eq!([with("x-api-key: otra"), with(&format!("Authorization: Bearer {}", lab.token))], [401, 200]);
    assert_eq!(lab.raw(&head(&format!("x-api-key: {}\r\ncontent-length: 9000000000000", lab.token)), b"{}").0, 413);
    assert_eq!(lab.call("POST /v1/messages", "", &"[".repeat(100_000)).0, 400);
    let address = lab.address.clone();
    assert!(address.starts_with("127.0.0.1:"));
    assert_eq!(lab.close().code, Some(0));
    assert!(TcpStream::connect(address).is_err());
}

#[test]
fn mangled_requests_never_bring_the_stand_in_down() {
    let student = student_with("pasos: []");
    let lab = Lab::open(&student);
    let call = json!({"type": "tool_use", "id": "1", "name": "t", "input": {}});
    let whole = json!({"model": "m", "max_tokens": 9, "stream": true, "system": [{"type": "text", "text": "s"}],
        "thread": {"type": "create"}, "tool_choice": {"type": "any"}, "stop_sequences": ["x"],
        "tools": [{"name": "t", "input_schema": {"type": "object", "required": ["a"], "properties": {"a": {"$ref": "#"}}}}],
        "messages": [{"role": "user", "content": "Usa t"}, {"role": "assistant", "content": [call]},
            {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "1", "content": "r"}]}]});
    let junk =
        [json!(null), json!(-1), json!(""), json!("ñ\u{1b}"), json!([]), json!({}), json!([[null]]), json!(["a"])];
    let mut random = fastrand::Rng::with_seed(4);
    for round in 0..400 {
        let mut body = whole.clone();
        let mut node = &mut body;
        for _ in 0..random.usize(1..6) {
            node = match node.clone() {
                Value::Array(items) => &mut node[random.usize(..items.len())],
                Value::Object(fields) if !fields.is_empty() => &mut node[random.choice(fields.keys()).unwrap()],
                _ => node,
            };
        }
        *node = random.choice(&junk).unwrap().clone();
        let headers = if round % 2 == 0 { "" } else { "x-claude-code-session-id: s\r\n" };
        let (status, _) = lab.call("POST /v1/messages", headers, &body.to_string());
        assert!([200, 400].contains(&status), "{status} for {body}");
    }
    assert!(!lab.close().stderr.contains("panicked"));
    assert!(!student.run(&["traza", "p"]).ok().contains('\u{1b}'));
}

#[test]
fn a_client_gets_no_call_outside_the_folder_and_no_verdict_from_a_layout_we_cannot_read() {
    let student = student_with("pasos: [{paso: 1, comprueba: [peticion: {no_trae: [proyecto/CLAUDE.md]}]}]");
    let lab = Lab::open(&student);
    let mut body = saying("Lee ../../curso/lessons/uno.md");
    (body["tools"], body["system"]) = (json!([{"name": "Read"}]), json!("<nuevo>Norma del proyecto.</nuevo>"));
    assert_says(lab.send_as_client(&body)["content"][0]["text"].as_str().unwrap(), "queda fuera");
    lab.close();
    let step = &student.run(&["comprobar", "p", "--json"]).json()["pasos"][0];
    assert_eq!(step["estado"], "no-comprobable");
    assert_says(step["mensaje"].as_str().unwrap(), "no sabe leer");
}

#[test]
fn instructions_from_above_the_folder_stay_out_of_the_trace() {
    let student = student_with("pasos: []");
    let lab = Lab::open(&student);
    let file = |path: &str, text| format!("Contents of {} (why):\n\n{text}", student.home.join(path).display());
    let files = [file(".claude/CLAUDE.md", "SEÑUELO\n\nSEÑUELO"), file("p/proyecto/CLAUDE.md", "Norma del proyecto.")];
    lab.send_as_client(&saying(&format!("<system-reminder>\nPreface.\n\n{}\n</system-reminder>", files.join("\n\n"))));
    lab.send_as_client(&saying("Respond with TEXT ONLY\n\nContents of /etc/a.ini:\n\nLo he pegado yo."));
    lab.close();
    let trace = student.read("p/.practica/traza.jsonl");
    assert!(!trace.contains("SEÑUELO") && trace.contains("Norma del proyecto."), "{trace}");
    assert!(trace.contains("Lo he pegado yo.") && !trace.contains("<summary>"), "{trace}");
}

#[cfg(unix)]
#[test]
fn in_the_guide_every_claude_goes_through_the_laboratory() {
    use std::os::unix::fs::PermissionsExt;

    let student = Student::new();
    let client = student.write("bin/claude", "#!/bin/sh\necho \"$(cat) en ${ANTHROPIC_BASE_URL:-la API real}\"\n");
    std::fs::set_permissions(&client, PermissionsExt::from_mode(0o700)).unwrap();
    let path = format!("{}:/usr/bin:/bin", client.parent().unwrap().display());
    let student = student.with_variable("PATH", path).with_variable("CAMINO_CLIENTE", "");
    let shown = student.run_typing(&["practicar", "0.4"], "echo diff | claude -p revisa\n").ok();
    assert_says(&shown, "diff en http://127.0.0.1");
}

#[test]
fn the_child_gets_nothing_of_the_students_and_its_status_is_passed_on() {
    let secrets =
        ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN", "HTTPS_PROXY", "CLAUDE_CODE_USE_BEDROCK", "AWS_PROFILE"];
    let student =
        secrets.into_iter().fold(student_with("pasos: []"), |student, name| student.with_variable(name, "SEÑUELO"));
    let run = student.run(&["laboratorio", "p", "--confiar", "--variable", "MIA=1", "--", "sh", "-c", "env; exit 7"]);
    assert_eq!(run.code, Some(7));
    assert!(!run.stdout.contains("SEÑUELO") && run.stdout.contains("MIA=1"), "{}", run.stdout);
    assert!(run.stdout.contains(&format!("\nHOME={}", student.home.join("p/casa").display())));
}

#[test]
fn no_program_runs_where_a_client_would_take_the_students_settings_for_a_projects() {
    let student = Student::new();
    student.write(".claude/settings.json", "{}");
    student.write("web/.claude/settings.json", "{}");
    assert_says(&student.run(&["laboratorio", "--", "touch", "x"]).refused(), "tu configuración de Claude Code");
    assert!(!student.home.join("x").exists());
    assert_eq!(student.run(&["laboratorio", "web", "--", "true"]).code, Some(0));
    let moved = student.with_variable("CLAUDE_CONFIG_DIR", "web/.claude");
    assert_says(&moved.run(&["laboratorio", "web", "--", "true"]).refused(), "tu configuración de Claude Code");
}

#[test]
fn a_request_is_taken_up_to_its_limits_of_size_and_nesting() {
    let student = student_with("pasos: []");
    let lab = Lab::open(&student);
    let padded = |size: usize| {
        let body = saying("hola").to_string();
        lab.call("POST /v1/messages", "", &(" ".repeat(size - body.len()) + &body)).0
    };
    assert_eq!(padded(32 << 20), 200);
    let over =
        format!("POST /v1/messages HTTP/1.1\r\nx-api-key: {}\r\ncontent-length: {}\r\n", lab.token, (32 << 20) + 1);
    assert_eq!(lab.raw(&over, b"{}").0, 413);
    let with_schema = |schema: Value| {
        let mut body = saying("Usa t");
        body["tools"] =
            json!([{"name": "t", "input_schema": {"type": "object", "required": ["a"], "properties": {"a": schema}}}]);
        lab.send(&body).0
    };
    let nested = |levels| (0..levels).fold(json!({}), |inner, _| json!({"type": "array", "items": inner}));
    let batch = |size: usize| {
        // The same id twice is the next thing that is refused, which spares playing them all.
        let requests = vec![json!({"custom_id": "a", "params": {}}); size];
        lab.json("POST /v1/messages/batches", &json!({"requests": requests})).1.to_string().contains("de 1 a 10000")
    };
    assert_eq!([10_000, 10_001].map(batch), [false, true]);
    assert_eq!([nested(121), json!({"$ref": "#"}), nested(122)].map(with_schema), [200, 200, 400]);
    lab.close();
    assert!(student.run(&["traza", "p", "--peticion", "3", "--json"]).json()["peticion"]["tools"].is_array());
}

#[test]
fn a_program_that_loops_or_floods_is_stopped_with_its_children() {
    let student = student_with("limite_peticiones: 2\npasos: []");
    let stopped =
        |script: &str| student.run(&["laboratorio", "p", "--confiar", "--limite", "1", "--", "sh", "-c", script]);
    let endless = stopped("sleep 600 & echo $!; wait");
    assert_eq!(endless.code, Some(1));
    assert_says(&endless.stderr, "seguía en marcha");
    assert_gone(&endless.stdout);
    assert_says(&stopped("yes").stderr, "ha escrito más de");

    let mut lab = Lab::open(&student);
    let _held_open = lab.child.stdin.take();
    assert_eq!([0, 1].map(|_| lab.send(&saying("otra")).0), [200, 200]);
    let body = saying("otra").to_string();
    let head = format!("POST /v1/messages HTTP/1.1\r\nx-api-key: {}\r\nanthropic-version: 2023-06-01", lab.token);
    let mut third = TcpStream::connect(&lab.address).unwrap();
    write!(third, "{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len()).unwrap();
    assert_says(&lab.close().stderr, "más de 2 peticiones");
}

pub fn assert_gone(pid: &str) {
    let state = std::process::Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap().stdout;
    assert!(matches!(state.first(), None | Some(b'Z')), "{pid} lives");
}

#[test]
fn ctrl_c_ends_the_child_and_the_laboratory() {
    let student = Student::new();
    let mut terminal = Terminal::start(
        &student,
        &["laboratorio", "--", "sh", "-c", "sleep 600 & echo $! > hijo; read a; echo eco $a; wait"],
    );
    terminal.send("hola\r").wait_for("eco hola").send("\x03");
    assert_eq!(terminal.wait_exit(), 130);
    assert_gone(&student.read("hijo"));
}

#[test]
fn a_course_from_a_folder_runs_nothing_until_trusted_and_is_asked_about_again_when_it_changes() {
    let student = student_with("pasos: []");
    let run = ["laboratorio", "p", "--", "true"];
    assert_says(&student.run(&run).refused(), "añade --confiar");
    let mut terminal = Terminal::start(&student, &run);
    terminal.wait_for("cualquier programa").send("sí\r");
    assert_eq!(terminal.wait_exit(), 0);
    assert_eq!(student.run(&run).code, Some(0));
    student.write("curso/sandbox-templates/uno/comprobar.py", "");
    assert_says(&student.run(&run).refused(), "ha cambiado");
    assert_says(&student.run(&["comprobar", "p"]).refused(), "añade --confiar");
}

#[test]
fn what_is_missing_is_named_and_never_counted_as_passed() {
    let student = Student::new();
    student.run(&["practicar", "0.4", "--preparar", "--carpeta", "p"]).ok();
    assert_says(&student.run(&["laboratorio", "p"]).refused(), "camino sesion");
    let course = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/courses/laboratorio");
    let run = student.run(&["--curso", course, "--confiar", "autor", "verificar", "--json"]);
    assert_eq!((run.code, &run.json()["saltadas"], &run.json()["se_cumplen"]), (Some(1), &json!(3), &json!(0)));
    let opening = student.run(&["--curso", course, "--confiar", "practicar", "bucle", "--preparar"]).ok();
    assert_says(&opening, "anthropic (unos 7 MB de descarga)");
}
