//! What depends on the model. One whose name we cannot read is allowed everything.

use serde_json::Value;

use super::{Verdict, kind};
use crate::lab::Request;
use crate::lab::request::blocks;

const FAMILIES: [&str; 5] = ["haiku", "sonnet", "opus", "fable", "mythos"];
const NO_FORCED_TOOL: [&str; 5] = ["mythos-preview", "fable-5-1", "mythos-5-1", "opus-5-5", "sonnet-5-5"];
const PLAIN_BLOCKS: [&str; 3] = ["text", "thinking", "redacted_thinking"];
const MIN_BUDGET: u64 = 1024;

type Generation = (u32, u32);

struct Model<'a> {
    name: &'a str,
    family: &'a str,
    /// (4, 6) for `claude-opus-4-6`. A date in the name is not part of it.
    generation: Option<Generation>,
}

impl<'a> Model<'a> {
    fn of(request: &'a Request) -> Self {
        let name = request.model();
        let family = name.split('-').find(|part| FAMILIES.contains(part));
        let mut numbers = name.split(['-', '@']).filter(|part| part.len() <= 2).filter_map(|part| part.parse().ok());
        let generation = family.and(numbers.next()).map(|major| (major, numbers.next().unwrap_or(0)));
        Self { name, family: family.unwrap_or(""), generation }
    }

    fn is_from(&self, first: Generation) -> bool {
        self.generation.is_some_and(|generation| generation >= first)
    }

    fn is_before(&self, first: Generation) -> bool {
        self.generation.is_some_and(|generation| generation < first)
    }

    fn is(&self, family: &str, generation: Generation) -> bool {
        (self.family, self.generation) == (family, Some(generation))
    }

    fn is_mythos_preview(&self) -> bool {
        self.name.contains("mythos-preview")
    }
}

/// `betas` is the request's `anthropic-beta` header.
pub(super) fn check_thinking(request: &Request, betas: &str) -> Verdict {
    let (body, model) = (&request.0, Model::of(request));
    match body["thinking"]["type"].as_str() {
        Some("enabled") => {
            require!(!model.is_from((4, 7)), "thinking.type: este modelo no admite «enabled». Usa «adaptive».");
            let budget = body["thinking"]["budget_tokens"].as_u64();
            require!(budget >= Some(MIN_BUDGET), "thinking.budget_tokens: el mínimo es {MIN_BUDGET}.");
            let interleaves =
                betas.contains("interleaved-thinking") && !model.is("haiku", (4, 5)) && !model.is("opus", (4, 6));
            require!(
                interleaves || budget < body["max_tokens"].as_u64(),
                "thinking.budget_tokens: tiene que ser menor que max_tokens."
            );
        }
        Some("adaptive") => require!(
            !model.is_before((4, 6)),
            "thinking.type: este modelo no admite «adaptive». Usa «enabled», con budget_tokens."
        ),
        Some("disabled") => {
            require!(
                !(model.is("fable", (5, 0)) || model.is("mythos", (5, 0)) || model.is_mythos_preview()),
                "thinking.type: este modelo no admite «disabled». Quita thinking."
            );
            let strives = matches!(body["output_config"]["effort"].as_str(), Some("xhigh" | "max"));
            require!(
                !(strives && model.family == "opus" && model.is_from((5, 0))),
                "thinking.type: con este modelo, «disabled» solo vale hasta el effort «high»."
            );
        }
        _ => {}
    }
    Ok(())
}

pub(super) fn check_prefill(request: &Request) -> Verdict {
    let (model, last) = (Model::of(request), request.messages().last().unwrap_or(&Value::Null));
    // A turn that a server tool paused, or that a refusal cut short, is sent back as it came.
    let is_resumed = blocks(&last["content"]).iter().any(|block| !PLAIN_BLOCKS.contains(&kind(block)))
        || !request.0["fallback_credit_token"].is_null();
    if last["role"] != "assistant" || is_resumed {
        return Ok(());
    }
    let cure = "El último mensaje tiene que ser de user.";
    require!(!model.is_from((4, 6)) && !model.is_mythos_preview(), "messages: este modelo no admite prefill. {cure}");
    require!(
        !matches!(request.0["thinking"]["type"].as_str(), Some("enabled" | "adaptive")),
        "messages: el prefill no vale con thinking. {cure}"
    );
    require!(request.output_schema().is_none(), "messages: el prefill no vale con output_config.format. {cure}");
    Ok(())
}

pub(super) fn check_forced_tool(request: &Request) -> Verdict {
    let cannot =
        request.0["thinking"]["type"] == "enabled" || NO_FORCED_TOOL.iter().any(|name| request.model().contains(name));
    require!(
        !(request.forces_tool() && cannot),
        "tool_choice: «any» y «tool» no valen con este modelo ni con thinking manual. Usa «auto»."
    );
    Ok(())
}

pub(super) fn check_system_role(request: &Request) -> Verdict {
    let model = Model::of(request);
    match request.messages().iter().position(|message| message["role"] == "system") {
        Some(index) if model.is_before((4, 8)) || model.is("sonnet", (5, 0)) => {
            Err(format!("messages.{index}.role: este modelo no admite «system». Usa el parámetro system."))
        }
        _ => Ok(()),
    }
}
