//! Who answers in place of the model. It is not a model and never poses as one: it reads the request.

use std::path::Path;

use serde_json::{Map, Value, json};

use super::request::{Kind, Layer, Part, text_of};
use super::trace::Role;
use super::{Request, Stage, sample};
use crate::course::script::{Call, Reply};
use crate::source::spanish::{count, fold};

/// How much of a line a reply quotes, in characters.
const QUOTE: usize = 200;

/// The reply to a request that no script answers.
pub fn reply(stage: &Stage, role: Role, request: &Request) -> Reply {
    let (parts, latest) = (request.parts_after_tools(), request.latest_parts());
    let turns = count(parts.iter().filter(|part| part.kind == Kind::Assistant).count(), "respuesta", "respuestas");
    if role == Role::Compaction {
        return Reply::saying(format!("Aquí iría el resumen de una conversación con {turns}."));
    }
    let has_result = latest.iter().any(|part| part.kind == Kind::ToolResult);
    let asked = latest.iter().rfind(|part| part.kind == Kind::User).map_or("", |part| &part.text);
    let call = forced_call(request).or_else(|| requested_call(stage, request, asked).filter(|_| !has_result));
    if let Some(call) = call {
        return Reply { calls: vec![call], ..Reply::default() };
    }
    if let Some(schema) = request.output_schema() {
        return Reply { literal: Some(sample::of(schema).to_string()), ..Reply::default() };
    }
    if has_result {
        return Reply::saying(arrivals(stage, request, &latest));
    }
    if request.has_tool("Read") || parts.iter().any(|part| part.kind == Kind::Instructions) {
        return Reply::saying(instructions(stage, &parts, asked));
    }
    let messages = count(request.messages().len(), "mensaje", "mensajes");
    let offer = request
        .tools()
        .first()
        .map(|tool| format!(" Para recibir una llamada, empieza tu mensaje por «Usa {}».", text_of(&tool["name"])));
    Reply::saying(format!(
        "La petición trae {messages}. El último dice {}.{}",
        quoted(asked),
        offer.unwrap_or_default()
    ))
}

/// The call that `tool_choice` demands.
fn forced_call(request: &Request) -> Option<Call> {
    let name = &request.0["tool_choice"]["name"];
    let mut tools = request.tools().iter().filter(|_| request.forces_tool());
    tools.find(|tool| name.is_null() || tool["name"] == *name).map(|tool| call_of(tool, None))
}

/// The call that a message asks for: "Lee RUTA", or "Usa HERRAMIENTA", perhaps with its input in JSON.
fn requested_call(stage: &Stage, request: &Request, message: &str) -> Option<Call> {
    let offered = |name: &str| request.tools().iter().find(|tool| tool["name"] == name);
    if let Some(path) = file_to_read(message) {
        return Some(call_of(offered("Read")?, Some(json!({"file_path": stage.resolve(path)}))));
    }
    let (_, rest) = message.trim().split_once(' ').filter(|(verb, _)| matches!(fold(verb).as_str(), "usa" | "use"))?;
    let (name, input) = rest.split_once(' ').unwrap_or((rest, ""));
    let name = name.trim_matches(['`', '.', ',', ':']);
    // A deferred tool is only named in the request, and can be called all the same.
    let deferred = json!({"name": name});
    let tool = offered(name).or_else(|| name.starts_with("mcp__").then_some(&deferred))?;
    Some(call_of(tool, serde_json::from_str(input).ok()))
}

fn call_of(tool: &Value, input: Option<Value>) -> Call {
    let input = match input.unwrap_or_else(|| sample::of(&tool["input_schema"])) {
        Value::Object(fields) => fields,
        _ => Map::new(),
    };
    Call { tool: text_of(&tool["name"]), input }
}

/// The file in a message such as "Lee api/pedidos.py".
fn file_to_read(message: &str) -> Option<&str> {
    let (verb, rest) = message.trim().split_once(' ')?;
    if !matches!(fold(verb).as_str(), "lee" | "leer" | "read") {
        return None;
    }
    let rest = ["el fichero ", "el archivo "].iter().find_map(|filler| rest.strip_prefix(filler)).unwrap_or(rest);
    let path = rest.trim().trim_end_matches('.').trim_matches(['`', '"', '\'', '@']);
    (!path.contains('\n') && (path.contains(['.', '/']) || !path.contains(' '))).then_some(path)
}

/// What came with the result of a tool.
fn arrivals(stage: &Stage, request: &Request, latest: &[Part]) -> String {
    let mut results = request.messages().iter().rev().flat_map(|message| super::request::list(&message["content"]));
    if let Some(failed) =
        results.find(|block| block["type"] == "tool_result").filter(|result| result["is_error"] == true)
    {
        return format!("La herramienta devolvió un error: {}", quoted(&text_of(&failed["content"])));
    }
    let files: Vec<String> = latest
        .iter()
        .filter(|part| part.kind == Kind::Instructions)
        .map(|part| stage.label(Path::new(&part.name)))
        .collect();
    let result = latest.iter().rfind(|part| part.kind == Kind::ToolResult).map_or("", |part| &part.text);
    match files.is_empty() {
        true if request.last_calls().any(|call| call["name"] != "Read") => {
            format!("Ha llegado el resultado de la herramienta: {}", quoted(result))
        }
        true => "Ha llegado el resultado de la herramienta, sin instrucciones nuevas.".to_owned(),
        false => format!(
            "Ha llegado el resultado de la herramienta y, con él, {}.",
            crate::source::spanish::list(files, "y")
        ),
    }
}

/// The last line of the instruction files that the message names, or of all, and what the notes add.
fn instructions(stage: &Stage, parts: &[Part], asked: &str) -> String {
    let files: Vec<&Part> = parts.iter().filter(|part| part.kind == Kind::Instructions).collect();
    let label = |part: &Part| stage.label(Path::new(&part.name));
    let named: Vec<&Part> = files.iter().copied().filter(|file| fold(asked).contains(&fold(&label(file)))).collect();
    if files.is_empty() {
        return "Esta petición no trae ningún fichero de instrucciones.".to_owned();
    }
    if named.is_empty() && files.len() > 2 {
        return format!(
            "Esta petición trae {} ficheros de instrucciones. Nombra uno y te cito su última línea.",
            files.len()
        );
    }
    let mut sentences = Vec::new();
    for file in if named.is_empty() { files } else { named } {
        let place = if file.layer == Layer::Project { "el contexto del proyecto" } else { "la conversación" };
        sentences.push(format!("En {place}, {} termina en {}", label(file), quoted(last_line(&file.text))));
        if let Some(note) = parts.iter().rfind(|part| part.kind == Kind::ChangeNote && part.name == file.name) {
            let mut lines = note.text.lines().filter_map(|line| Some(line.split_once('\t')?.1));
            let added = lines.rfind(|line| !file.text.contains(line.trim()));
            sentences.push(
                added.map_or("Un aviso de cambio dice que ese fichero ya no es igual.".to_owned(), |line| {
                    format!("Un aviso de cambio, en la conversación, trae además {}", quoted(line))
                }),
            );
        }
    }
    sentences.join("\n")
}

fn last_line(text: &str) -> &str {
    text.trim_end().lines().next_back().unwrap_or("")
}

fn quoted(text: &str) -> String {
    let text = text.trim();
    let end = text.char_indices().nth(QUOTE).map_or(text.len(), |(end, _)| end);
    format!("«{}{}»", &text[..end], if end < text.len() { "…" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_to_read_is_told_from_a_sentence() {
        assert_eq!(file_to_read("Lee api/a b.py."), Some("api/a b.py"));
        assert_eq!(file_to_read("LEE el archivo `Makefile`"), Some("Makefile"));
        assert_eq!(file_to_read("Lee mis instrucciones y dime"), None);
        assert_eq!(file_to_read("¿Lee a.py?"), None);
    }
}
