//! What the client takes from the text of an instruction file.

use serde_json::Value;

use super::{comments, front_matter, imports};

/// What the braces of one `paths` key may expand to. Past either limit a pattern keeps its braces.
const MAX_EXPANDED_PATTERNS: usize = 1000;
const MAX_EXPANDED_BYTES: usize = 4 << 20;

pub struct Document {
    pub source: String,
    pub text: String,
    pub imports: Vec<String>,
    /// Empty if it applies to every file.
    pub paths: Vec<String>,
}

impl Document {
    pub fn parse(source: &str) -> Self {
        let (yaml, body) = front_matter::split(source);
        let paths = yaml.map(|yaml| patterns(&front_matter::parse(yaml)["paths"])).unwrap_or_default();
        Self { source: source.to_owned(), text: comments::strip(body), imports: imports::find(body), paths }
    }

    /// Where the source has the first line with words from line `number` of the trimmed text on.
    pub fn source_line(&self, number: usize) -> usize {
        let lines = || self.text.trim().lines().map(str::trim);
        let found = lines().enumerate().skip(number - 1).find(|(_, line)| !line.is_empty()).and_then(|(at, wanted)| {
            // Counted from the end, where no front matter can repeat it.
            let later = lines().skip(at + 1).filter(|&line| line == wanted).count();
            let places = self.source.lines().zip(1..).filter(|(line, _)| line.trim() == wanted);
            places.map(|(_, number)| number).collect::<Vec<usize>>().into_iter().nth_back(later)
        });
        found.unwrap_or(number)
    }
}

/// The patterns of a `paths` key, as they are matched.
pub fn patterns(value: &Value) -> Vec<String> {
    let mut budget = Budget { patterns: MAX_EXPANDED_PATTERNS, bytes: MAX_EXPANDED_BYTES };
    let patterns: Vec<String> = written(value)
        .into_iter()
        .flat_map(|pattern| budget.expand(pattern).unwrap_or_else(|| vec![pattern.to_owned()]))
        // This makes `api/**` a bare name, which then matches at any depth.
        .map(|pattern| pattern.strip_suffix("/**").unwrap_or(&pattern).to_owned())
        .filter(|pattern| !pattern.is_empty())
        .collect();
    if patterns.iter().all(|pattern| pattern == "**") { Vec::new() } else { patterns }
}

/// The patterns of a `paths` key as their author wrote them.
pub fn shown(keys: &Value) -> String {
    written(&keys["paths"]).join(", ")
}

/// Every text in `value`, split at the commas that are outside braces.
fn written(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(written).collect(),
        Value::String(text) => {
            let mut depth = 0;
            let separates = |c| {
                depth += i32::from(c == '{') - i32::from(c == '}');
                c == ',' && depth == 0
            };
            text.split(separates).map(str::trim).collect()
        }
        _ => Vec::new(),
    }
}

struct Budget {
    patterns: usize,
    bytes: usize,
}

impl Budget {
    fn expand(&mut self, pattern: &str) -> Option<Vec<String>> {
        first_group(pattern)?;
        let (mut pending, mut done) = (vec![pattern.to_owned()], Vec::new());
        while let Some(pattern) = pending.pop() {
            let Some((before, choices, after)) = first_group(&pattern) else {
                done.push(pattern);
                continue;
            };
            for choice in choices.rsplit(',') {
                self.bytes = self.bytes.checked_sub(before.len() + choice.len() + after.len())?;
                pending.push([before, choice.trim(), after].concat());
                self.patterns.checked_sub(pending.len() + done.len())?;
            }
        }
        self.patterns -= done.len();
        Some(done)
    }
}

fn first_group(pattern: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = pattern.split_once('{')?;
    let (choices, after) = rest.split_once('}')?;
    (!choices.is_empty()).then_some((before, choices, after))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn commas_and_braces_give_several_patterns() {
        assert_eq!(patterns(&json!("lib/**, {a,b}/*.{c, d}")), ["lib", "a/*.c", "a/*.d", "b/*.c", "b/*.d"]);
        assert_eq!(patterns(&json!([["a,b"], 7, "{c"])), ["a", "b", "{c"]);
    }

    #[test]
    fn some_values_restrict_nothing() {
        for value in [json!(""), json!([]), json!(7), json!({"a": "b"}), json!(["**", "**/**"]), json!("/**")] {
            assert!(patterns(&value).is_empty(), "{value}");
        }
    }

    #[test]
    fn a_pattern_past_the_budget_keeps_its_braces() {
        let bomb = "{a,b}".repeat(40);
        assert_eq!(patterns(&json!([bomb, "{c,d}"])), [&bomb, "c", "d"]);
    }
}
