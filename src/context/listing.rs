//! The list of skills that the model gets at start, and the room that its descriptions share.

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::item::Text;
use super::settings::Settings;
use super::skills::Skill;
use super::{Code, Inventory, Load, front_matter};
use crate::source::spanish::{count, number};
use crate::source::utf16_length;

const MAX_DESCRIPTION: usize = 1536;
const SHARE_OF_WINDOW: f64 = 0.01;
/// The client's own skills and the length of their descriptions, which take their room first.
const BUNDLED: [(&str, usize); 11] = [
    ("plugin-authoring", 255),
    ("dataviz", 1436),
    ("update-config", 690),
    ("keybindings-help", 228),
    ("code-review", 1060),
    ("simplify", 176),
    ("fewer-permission-prompts", 163),
    ("loop", 336),
    ("claude-api", 1170),
    ("workflow-authoring", 230),
    ("run", 361),
];
/// Its commands that are listed last, with a description only if there is room left.
const BUILT_IN: [&str; 2] = ["init", "security-review"];
/// Models with a window of 200,000 tokens, at four characters each. Later ones have a million, at three.
const EARLIER_MODELS: [&str; 7] = ["claude-3", "-4-0", "-4-1", "-4-2025", "-4-5", "-4-6", "-4@"];

pub struct Listing<'a> {
    settings: &'a Settings,
    max_description: usize,
}

impl<'a> Listing<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        let chosen = settings.value("/skillListingMaxDescChars").and_then(Value::as_u64);
        Self { settings, max_description: chosen.map_or(MAX_DESCRIPTION, |length| length as usize) }
    }

    pub fn entry(&self, skill: &Skill) -> String {
        let title = skill.title.as_ref().map(|title| format!(" ({title})")).unwrap_or_default();
        let mut description = skill.description.clone();
        if utf16_length(&description) > self.max_description {
            let kept: Vec<u16> = description.encode_utf16().take(self.max_description - 1).collect();
            description = String::from_utf16_lossy(&kept) + "…";
        }
        format!("- {}{title}: {description}", skill.item.name)
    }

    /// Every name is listed. Then each description in turn, if it fits in what is left.
    pub fn fit(&self, skills: &mut [Skill], inventory: &mut Inventory) {
        let bare = |skill: &Skill| format!("- {}", skill.item.name);
        let is_named = |skill: &&Skill| skill.item.load == Load::Description || !skill.item.text().is_empty();
        let names: usize = skills.iter().filter(is_named).map(|skill| bare(skill).width() + 1).sum();
        let mut room = (self.budget() + 1).saturating_sub(names + self.reserved(skills));
        let mut left_out = Vec::new();
        for skill in skills.iter_mut().filter(|skill| skill.item.load == Load::Description) {
            let entry = self.entry(skill);
            let Some(rest) = room.checked_sub(entry.width().saturating_sub(bare(skill).width())) else {
                skill.item.text = Text::of(bare(skill));
                (skill.item.load, skill.item.reason) =
                    (Load::OnUse, "solo se anuncia su nombre: la lista está llena".to_owned());
                left_out.push(skill.found.path.clone());
                continue;
            };
            (room, skill.item.text) = (rest, Text::of(entry));
            if utf16_length(&skill.description) > self.max_description {
                let (written, limit) = (number(utf16_length(&skill.description)), number(self.max_description));
                let message = format!("La descripción tiene {written} caracteres y solo llegan {limit}.");
                let place = (skill.found.path.as_path(), skill.description_line);
                inventory.warn(
                    Code::CutDescription,
                    place,
                    message,
                    "Deja en ella cuándo se usa y pasa el resto al cuerpo.",
                );
            }
        }
        if let Some(first) = left_out.first() {
            let message = format!(
                "La lista de skills pasa de {} caracteres: {} sin descripción, empezando por esta. Con el uso, Claude Code da preferencia a las que más llamas.",
                number(self.budget()),
                count(left_out.len(), "se anuncia", "se anuncian"),
            );
            let cure = "Acorta las descripciones, o pon «disable-model-invocation: true» en las que solo llamas tú.";
            inventory.warn(Code::FullListing, (first, 1), message, cure);
        }
    }

    /// In terminal columns, which is how the client measures the list.
    fn budget(&self) -> usize {
        let variable = |name| self.settings.entry("env", name).and_then(front_matter::scalar);
        if let Some(fixed) = variable("SLASH_COMMAND_TOOL_CHAR_BUDGET")
            .and_then(|text| text.parse::<u32>().ok())
            .filter(|&fixed| fixed > 0)
        {
            return fixed as usize;
        }
        let model = variable("ANTHROPIC_MODEL")
            .or_else(|| front_matter::scalar(self.settings.value("/model")?))
            .unwrap_or_default();
        let window = match (EARLIER_MODELS.iter().any(|version| model.contains(version)), model.ends_with("[1m]")) {
            (false, _) => 3_000_000.0,
            (true, false) => 800_000.0,
            (true, true) => 4_000_000.0,
        };
        let share = self.settings.value("/skillListingBudgetFraction").and_then(Value::as_f64);
        (window * share.unwrap_or(SHARE_OF_WINDOW)) as usize
    }

    /// What the client's own entries take, with their line ends.
    fn reserved(&self, skills: &[Skill]) -> usize {
        let is_off = self.settings.is_on("/disableBundledSkills");
        let stays = |name: &str| {
            !skills.iter().any(|skill| skill.item.name == name)
                && self.settings.entry("skillOverrides", name).is_none_or(|state| state == "on")
        };
        let bundled = BUNDLED.iter().take(if is_off { 1 } else { BUNDLED.len() }).filter(|(name, _)| stays(name));
        let built_in = BUILT_IN.iter().filter(|name| !is_off && stays(name));
        bundled
            .map(|(name, description)| "- : \n".len() + name.len() + self.max_description.min(*description))
            .sum::<usize>()
            + built_in.map(|name| "- \n".len() + name.len()).sum::<usize>()
    }
}
