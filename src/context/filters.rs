//! The settings that keep an instruction file out: `claudeMdExcludes` and `Read` deny rules.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobSet};

use super::loader::Refusal;
use super::settings::Settings;
use super::{Place, Scope, disk, patterns};

pub struct Filters {
    /// Each glob, and whether it is negated.
    excludes: Vec<(GlobSet, bool)>,
    /// Patterns by the folder they start at.
    denied: BTreeMap<PathBuf, Vec<String>>,
}

impl Filters {
    pub fn new(place: &Place, settings: &Settings) -> Self {
        let excludes =
            settings.layers().flat_map(|layer| layer.list("/claudeMdExcludes")).filter_map(exclude).collect();
        let mut denied = BTreeMap::<_, Vec<_>>::new();
        for layer in settings.layers() {
            for (base, pattern) in layer.list("/permissions/deny").filter_map(|rule| denial(rule, place, &layer.root)) {
                let pattern = pattern.strip_suffix("/**").filter(|folder| !folder.is_empty()).unwrap_or(pattern);
                denied.entry(disk::real(base)).or_default().push(pattern.to_owned());
            }
        }
        Self { excludes, denied }
    }

    /// Deny rules do not reach the user's own files.
    pub fn refusal(&self, path: &Path, scope: Scope) -> Option<Refusal> {
        if self.excludes.iter().any(|(glob, negated)| glob.is_match(path) != *negated) {
            return Some(Refusal::Excluded);
        }
        let is_denied = self.denied.iter().any(|(base, denied)| patterns::matches(denied, base, path));
        (scope != Scope::User && is_denied).then_some(Refusal::Denied)
    }
}

/// A glob for absolute paths. The client also takes `@(a|b)` for `{a,b}`, and negates no set with `!`.
fn exclude(pattern: &str) -> Option<(GlobSet, bool)> {
    let mut glob = pattern.strip_prefix('!').unwrap_or(pattern).replace("[!", "[");
    if let Some((before, rest)) = glob.split_once("@(")
        && let Some((choices, after)) = rest.split_once(')')
    {
        glob = format!("{before}{{{}}}{after}", choices.replace('|', ","));
    }
    let glob = GlobBuilder::new(&glob).literal_separator(true).empty_alternates(true).build().ok()?;
    // Unlike `compile_matcher`, a set reports an oversized glob instead of panicking.
    Some((GlobSet::new([glob]).ok()?, pattern.starts_with('!')))
}

/// The folder that a `Read` rule starts at, and its pattern from there.
fn denial<'a>(rule: &'a str, place: &'a Place, root: &'a Path) -> Option<(&'a Path, &'a str)> {
    let top = place.folder.ancestors().last()?;
    if ["Read", "Read()", "Read(*)"].contains(&rule) {
        return Some((top, "*"));
    }
    let pattern = rule.strip_prefix("Read(")?.strip_suffix(')')?;
    Some(match pattern.as_bytes() {
        [b'/', b'/', ..] => (top, &pattern[1..]),
        [b'~', b'/', ..] => (&place.home, &pattern[1..]),
        [b'/', ..] => (root, pattern),
        _ => (&place.folder, pattern.strip_prefix("./").unwrap_or(pattern)),
    })
}
