//! A request to the Messages API, and the one function that splits it into layers.

pub(super) mod media;

use std::path::Path;

use serde_json::Value;

use self::media::Medium;
use super::segment;
pub use crate::course::check::Layer;
use crate::tokens;

const CACHE_MARK: &str = "cache_control";

/// The JSON as it was sent. It is read tolerantly: what we do not know is kept and shown as it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Request(pub Value);

/// A piece of a request that a student can name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    pub layer: Layer,
    pub kind: Kind,
    /// A file's path, a tool's name or a command; empty for the other kinds.
    pub name: String,
    pub text: String,
    /// What its images and PDFs cost, beyond the labels that stand for them in the text.
    media_tokens: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Tool,
    SystemPrompt,
    Environment,
    DeferredTools,
    McpInstructions,
    /// `CLAUDE.md`, a rule or the auto memory.
    Instructions,
    SkillList,
    AgentList,
    HookOutput,
    /// The client tells the model that a file it has seen changed.
    ChangeNote,
    /// Any other text that the client adds.
    Reminder,
    /// A slash command, or what it printed.
    Command,
    Summary,
    User,
    Assistant,
    ToolCall,
    ToolResult,
    Other,
}

impl Part {
    pub fn new(layer: Layer, kind: Kind, name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { layer, kind, name: name.into(), text: text.into(), media_tokens: 0 }
    }

    pub fn tokens(&self) -> usize {
        tokens::estimate(&self.text) + self.media_tokens
    }

    /// Whether it is the instruction file whose path ends like this.
    pub fn is_file(&self, path: impl AsRef<Path>) -> bool {
        self.kind == Kind::Instructions && Path::new(&self.name).ends_with(path)
    }
}

impl Request {
    pub fn messages(&self) -> &[Value] {
        list(&self.0["messages"])
    }

    pub fn tools(&self) -> &[Value] {
        list(&self.0["tools"])
    }

    pub fn has_tool(&self, name: &str) -> bool {
        self.tools().iter().any(|tool| tool["name"] == name)
    }

    pub fn model(&self) -> &str {
        self.0["model"].as_str().unwrap_or("")
    }

    /// Whether `tool_choice` leaves no room for a reply in text.
    pub fn forces_tool(&self) -> bool {
        matches!(self.0["tool_choice"]["type"].as_str(), Some("any" | "tool"))
    }

    /// The JSON Schema that the reply's text must follow.
    pub fn output_schema(&self) -> Option<&Value> {
        self.0.pointer("/output_config/format/schema")
    }

    /// The tool calls of the model's last turn.
    pub fn last_calls(&self) -> impl Iterator<Item = &Value> {
        let turn = self.messages().iter().rfind(|message| message["role"] == "assistant");
        turn.into_iter().flat_map(|turn| list(&turn["content"])).filter(|block| block["type"] == "tool_use")
    }

    /// The tools of the last turn whose results come back marked as errors.
    pub fn failed_tools(&self) -> Vec<String> {
        let answers = self.messages().iter().rev().take_while(|message| message["role"] != "assistant");
        let failed: Vec<&Value> =
            answers.flat_map(|message| list(&message["content"])).filter(|block| block["is_error"] == true).collect();
        let calls = self.last_calls().filter(|call| failed.iter().any(|result| result["tool_use_id"] == call["id"]));
        calls.map(|call| text_of(&call["name"])).collect()
    }

    pub fn tokens(&self) -> usize {
        self.parts().iter().map(Part::tokens).sum()
    }

    /// Every part, in the order in which the model reads them.
    pub fn parts(&self) -> Vec<Part> {
        let tools =
            self.tools().iter().map(|tool| Part::new(Layer::System, Kind::Tool, text_of(&tool["name"]), written(tool)));
        tools.chain(self.parts_after_tools()).collect()
    }

    /// For whoever has no use for the tools, which are most of a client's request.
    pub fn parts_after_tools(&self) -> Vec<Part> {
        let system = blocks(&self.0["system"])
            .iter()
            .map(|block| Part::new(Layer::System, Kind::SystemPrompt, "", text_of(block)));
        system.chain(self.messages().iter().flat_map(message_parts)).collect()
    }

    /// The parts that follow the model's last turn: what it is now asked to answer.
    pub fn latest_parts(&self) -> Vec<Part> {
        let from =
            self.messages().iter().rposition(|message| message["role"] == "assistant").map_or(0, |last| last + 1);
        self.messages()[from..].iter().flat_map(message_parts).collect()
    }
}

fn message_parts(message: &Value) -> Vec<Part> {
    blocks(&message["content"]).iter().flat_map(|block| block_parts(block, &message["role"])).collect()
}

fn block_parts(block: &Value, role: &Value) -> Vec<Part> {
    let conversation = |kind, name: &Value, text| {
        let beyond_label = |medium: &Medium| medium.tokens().saturating_sub(tokens::estimate(&medium.label()));
        let media_tokens = Medium::within(block).iter().map(beyond_label).sum();
        vec![Part { media_tokens, ..Part::new(Layer::Conversation, kind, text_of(name), text) }]
    };
    match (block["type"].as_str().unwrap_or("text"), role.as_str()) {
        ("text", Some("assistant")) => conversation(Kind::Assistant, &Value::Null, text_of(block)),
        ("text", Some("system")) => segment::system_turn(&text_of(block)),
        ("text", _) => segment::user_turn(&text_of(block)),
        ("tool_use", _) => conversation(Kind::ToolCall, &block["name"], block["input"].to_string()),
        ("tool_result", _) => conversation(Kind::ToolResult, &block["tool_use_id"], text_of(&block["content"])),
        _ => conversation(Kind::Other, &block["type"], written(block)),
    }
}

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Content is a string or a list of blocks, and a client may switch between the two.
pub(super) fn blocks(content: &Value) -> &[Value] {
    if content.is_string() { std::slice::from_ref(content) } else { list(content) }
}

pub(super) fn text_of(content: &Value) -> String {
    match content {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(blocks) => blocks.iter().map(text_of).collect::<Vec<_>>().join("\n"),
        block => block["text"].as_str().map_or_else(|| written(block), String::from),
    }
}

/// A block as text, less the data of its media and its cache mark, which moves while the content stays the same.
fn written(block: &Value) -> String {
    let mut block = media::labelled(block);
    if block.get(CACHE_MARK).is_some()
        && let Some(fields) = block.to_mut().as_object_mut()
    {
        fields.shift_remove(CACHE_MARK);
    }
    block.as_str().map_or_else(|| serde_json::to_string(&block).unwrap_or_default(), String::from)
}

impl Layer {
    pub const ALL: [Self; 3] = [Self::System, Self::Project, Self::Conversation];

    pub fn name(self) -> &'static str {
        match self {
            Self::System => "Sistema",
            Self::Project => "Contexto del proyecto",
            Self::Conversation => "Conversación",
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_spelling_of_content_and_the_cache_mark_do_not_change_the_parts() {
        let short = Request(
            json!({"system": "s", "tools": [{"name": "t"}], "messages": [{"role": "user", "content": "hola"}]}),
        );
        let mark = json!({"type": "ephemeral"});
        let long = Request(json!({
            "system": [{"type": "text", "text": "s"}],
            "tools": [{"name": "t", "cache_control": mark}],
            "messages": [{"role": "user", "content": [{"type": "text", "text": "hola", "cache_control": mark}]}],
        }));
        assert_eq!(short.parts(), long.parts());
        assert_eq!(
            short.parts().iter().map(|part| part.kind).collect::<Vec<_>>(),
            [Kind::Tool, Kind::SystemPrompt, Kind::User]
        );
    }
}
