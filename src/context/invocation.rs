//! What the model receives when the user types `/name arguments`.

use regex::{Captures, Regex};

use super::{Inventory, Item};

impl Inventory {
    /// The skill or command that `/name` calls.
    pub fn callable(&self, name: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.name == name && item.parameters.is_some())
    }
}

impl Item {
    /// Its body with the arguments in their places, or after it if it has no place for them.
    pub fn called_with(&self, arguments: &str) -> String {
        let words = shlex::split(arguments).unwrap_or_else(|| arguments.split_whitespace().map(String::from).collect());
        let placeholder =
            Regex::new(r"(\\?)\$(?:ARGUMENTS\[([0-9]+)\]|([0-9]+)\b|(ARGUMENTS|\w+))").expect("a valid pattern");
        let mut is_placed = false;
        let body = placeholder.replace_all(self.body(), |found: &Captures| {
            let name = found.get(4).map(|name| name.as_str());
            let position = self.parameters.iter().flatten().position(|parameter| Some(parameter.as_str()) == name);
            let value = match (found.get(2).or(found.get(3)), position) {
                (Some(index), _) => {
                    index.as_str().parse().ok().and_then(|index: usize| words.get(index)).map(String::as_str)
                }
                (_, Some(position)) => Some(words.get(position).map_or("", String::as_str)),
                _ if name == Some("ARGUMENTS") => Some(arguments),
                _ => return found[0].to_owned(),
            };
            let value = value.filter(|_| found[1].is_empty());
            is_placed |= value.is_some();
            value.unwrap_or(found[0].trim_start_matches('\\')).to_owned()
        });
        let body = body.replace("${CLAUDE_SKILL_DIR}", &self.path.parent().unwrap_or(&self.path).to_string_lossy());
        if is_placed || arguments.is_empty() { body } else { format!("{body}\n\nARGUMENTS: {arguments}") }
    }
}
