//! The client's dialect of `.gitignore` patterns, used by `paths` and by permission rules.
//!
//! `globset` does not fit it: here `?`, sets and case work on characters, not bytes, and `[!a]` negates nothing.

use std::path::Path;

/// Whether `patterns` take in `file`, which they see relative to `base`.
pub fn matches(patterns: &[String], base: &Path, file: &Path) -> bool {
    let Ok(relative) = file.strip_prefix(base) else { return false };
    let names: Vec<Vec<char>> =
        relative.iter().map(|name| name.to_string_lossy().to_lowercase().chars().collect()).collect();
    let patterns: Vec<Pattern> = patterns.iter().filter_map(|pattern| Pattern::parse(pattern)).collect();
    // Once a folder is in, no negation takes out what it holds.
    (1..=names.len()).any(|depth| {
        let last = patterns.iter().rfind(|pattern| pattern.fits(&names[..depth], depth < names.len()));
        last.is_some_and(|pattern| !pattern.negated)
    })
}

struct Pattern {
    negated: bool,
    folders_only: bool,
    names: Vec<Piece<Vec<Piece<Set>>>>,
}

/// `Any` is `**` among names and `*` among characters.
enum Piece<T> {
    Any,
    One(T),
}

/// Inclusive ranges of characters.
type Set = Vec<(char, char)>;

impl Pattern {
    fn parse(text: &str) -> Option<Self> {
        if text.starts_with('#') {
            return None;
        }
        let text = text.to_lowercase();
        let positive = text.strip_prefix('!').unwrap_or(&text);
        let path = positive.strip_suffix('/').unwrap_or(positive);
        let mut names = if path.contains('/') { Vec::new() } else { vec![Piece::Any] };
        for name in path.strip_prefix('/').unwrap_or(path).split('/') {
            names.push(if name == "**" { Piece::Any } else { Piece::One(parse_name(name)?) });
        }
        if matches!(names.last(), Some(Piece::Any)) {
            names.push(Piece::One(vec![Piece::Any]));
        }
        Some(Self { negated: text.starts_with('!'), folders_only: positive.ends_with('/'), names })
    }

    fn fits(&self, names: &[Vec<char>], is_folder: bool) -> bool {
        let holds = |set: &Set, c: &char| set.iter().any(|(low, high)| (low..=high).contains(&c));
        (is_folder || !self.folders_only) && covers(&self.names, names, |pieces, name| covers(pieces, name, holds))
    }
}

fn parse_name(name: &str) -> Option<Vec<Piece<Set>>> {
    let (mut pieces, mut rest) = (Vec::new(), name.chars());
    while let Some(c) = rest.next() {
        pieces.push(match c {
            '*' => Piece::Any,
            '?' => Piece::One(vec![(char::MIN, char::MAX)]),
            '[' => {
                let (inside, after) = rest.as_str().split_once(']')?;
                rest = after.chars();
                Piece::One(parse_set(inside))
            }
            '\\' => Piece::One(rest.next().map(|c| vec![(c, c)])?),
            _ => Piece::One(vec![(c, c)]),
        });
    }
    Some(pieces)
}

fn parse_set(inside: &str) -> Set {
    let characters: Vec<char> = inside.chars().collect();
    let (mut set, mut rest) = (Set::new(), &characters[..]);
    loop {
        let (range, after) = match rest {
            [low, '-', high, after @ ..] => ((*low, *high), after),
            [only, after @ ..] => ((*only, *only), after),
            [] => return set,
        };
        set.push(range);
        rest = after;
    }
}

/// Wildcard matching that only ever goes back to the last `Any`, so that no pattern takes exponential time.
fn covers<P, T>(pieces: &[Piece<P>], items: &[T], fits: impl Fn(&P, &T) -> bool) -> bool {
    let (mut piece, mut item, mut retry) = (0, 0, None);
    while item < items.len() {
        (piece, item) = match (pieces.get(piece), retry) {
            (Some(Piece::Any), _) => *retry.insert((piece + 1, item)),
            (Some(Piece::One(one)), _) if fits(one, &items[item]) => (piece + 1, item + 1),
            (_, Some((after_any, tried))) => *retry.insert((after_any, tried + 1)),
            (_, None) => return false,
        };
    }
    pieces[piece..].iter().all(|piece| matches!(piece, Piece::Any))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn takes(patterns: &str) -> bool {
        let patterns: Vec<String> = patterns.split(' ').map(String::from).collect();
        matches(&patterns, Path::new("base"), Path::new("base/src/[id]/año.ts"))
    }

    #[test]
    fn patterns_that_match() {
        for pattern in [
            "*.ts",
            "src",
            "/src/",
            "src/*",
            "**/AÑO.*",
            "a?o.ts",
            "a[nñ]o.ts",
            "[a-c]*",
            "src/\\[id\\]",
            "src/**/*.ts",
            "src/**/",
            "a[!ñ]o.ts",
        ] {
            assert!(takes(pattern), "{pattern}");
        }
    }

    #[test]
    fn patterns_that_do_not() {
        for pattern in [
            "/*.ts",
            "src/*.ts",
            "./src",
            "src/**.ts",
            "src/[id]",
            "año.ts/",
            "a[!x]o.ts",
            "a[ño.ts",
            "base",
            "/",
            "src\\",
        ] {
            assert!(!takes(pattern), "{pattern}");
        }
    }

    #[test]
    fn the_last_pattern_wins_unless_a_folder_is_already_in() {
        assert!(!takes("*.ts !año.ts"));
        assert!(takes("!año.ts *.ts"));
        assert!(takes("src !año.ts"));
    }
}
