//! Who answers in place of the model. It is not a model and never poses as one: it reads the request.

use std::path::Path;

use serde_json::{Value, json};

use super::request::{Kind, Layer, Part};
use super::trace::Role;
use super::{Request, Stage};
use crate::source::spanish::{count, fold};

/// Opens every text that we send back.
pub const DISCLAIMER: &str = "[Simulación: no responde ningún modelo]";

/// How much of a line a reply quotes, in characters.
const QUOTE: usize = 200;

/// The content blocks of the reply to a request.
pub fn reply(stage: &Stage, role: &Role, request: &Request) -> Vec<Value> {
    let text = |text: String| vec![json!({"type": "text", "text": text})];
    let (parts, latest) = (request.parts(), request.latest_parts());
    if *role == Role::Compaction {
        let turns = count(parts.iter().filter(|part| part.kind == Kind::Assistant).count(), "respuesta", "respuestas");
        return text(format!("<summary>{DISCLAIMER} Aquí iría el resumen de una conversación con {turns}.</summary>"));
    }
    let has_result = latest.iter().any(|part| part.kind == Kind::ToolResult);
    let asked = latest.iter().rfind(|part| part.kind == Kind::User).map_or("", |part| &part.text);
    if let Some(path) = file_to_read(asked).filter(|_| !has_result && request.has_tool("Read")) {
        let id = format!("toolu_{:016x}", fastrand::u64(..));
        return vec![
            json!({"type": "tool_use", "id": id, "name": "Read", "input": {"file_path": stage.resolve(path)}}),
        ];
    }
    let report = if has_result { arrivals(stage, request, &latest) } else { instructions(stage, &parts, asked) };
    text(format!("{DISCLAIMER} {report}"))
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
        return format!("La herramienta devolvió un error: {}", quoted(&super::request::text_of(&failed["content"])));
    }
    let files: Vec<String> = latest
        .iter()
        .filter(|part| part.kind == Kind::Instructions)
        .map(|part| stage.label(Path::new(&part.name)))
        .collect();
    match files.is_empty() {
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
