//! Who answers in place of the model. It is not a model and never poses as one: it reads the request.

mod calls;

use std::path::Path;

use super::reply::within_max_tokens;
use super::request::{Kind, Layer, Part, text_of};
use super::trace::Role;
use super::{Request, Stage, sample};
use crate::course::script::Reply;
use crate::source::spanish::{count, fold};

/// How much of a line a reply quotes, in characters.
const QUOTE: usize = 200;

/// The reply to a request that no script answers.
pub fn reply(stage: &Stage, role: Role, request: &Request) -> Reply {
    within_max_tokens(whole_reply(stage, role, request), request)
}

fn whole_reply(stage: &Stage, role: Role, request: &Request) -> Reply {
    let (parts, latest) = (request.parts_after_tools(), request.latest_parts());
    let turns = count(parts.iter().filter(|part| part.kind == Kind::Assistant).count(), "respuesta", "respuestas");
    if role == Role::Compaction {
        return Reply::saying(format!("Aquí iría el resumen de una conversación con {turns}."));
    }
    let has_result = latest.iter().any(|part| part.kind == Kind::ToolResult);
    let asked = latest.iter().rfind(|part| part.kind == Kind::User).map_or("", |part| &part.text);
    if let Some(call) =
        calls::forced(request).or_else(|| calls::requested(stage, request, asked).filter(|_| !has_result))
    {
        return call;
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
    let offer = calls::callable(request)
        .next()
        .map(|tool| format!(" Para recibir una llamada, empieza tu mensaje por «Usa {}».", text_of(&tool["name"])));
    Reply::saying(format!(
        "La petición trae {messages}. El último dice {}.{}",
        quoted(asked),
        offer.unwrap_or_default()
    ))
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
