//! `context` against recordings of the real client. `CAMINO_CASOS` names another folder of them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use camino_al_examen::context::{self, Instruction, Place};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    files: BTreeMap<String, String>,
    #[serde(default)]
    symlinks: BTreeMap<String, String>,
    #[serde(default)]
    git: Vec<String>,
    cwd: String,
    #[serde(default)]
    read: Vec<String>,
    observed: Observed,
}

#[derive(Deserialize)]
struct Observed {
    start: BTreeSet<String>,
    after_read: BTreeSet<String>,
    #[serde(default)]
    spots: BTreeMap<String, String>,
}

impl Case {
    fn lay_out(&self, root: &Path) {
        let text = root.to_str().unwrap();
        let slug = text.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        let expand = |template: &str| template.replace("{ROOT}", text).replace("{SLUG}", &slug);
        let prepare = |path: &str| {
            let path = root.join(expand(path));
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            path
        };
        fs::create_dir_all(root.join(&self.cwd)).unwrap();
        for (path, content) in &self.files {
            fs::write(prepare(path), expand(content)).unwrap();
        }
        for (path, target) in &self.symlinks {
            std::os::unix::fs::symlink(expand(target), prepare(path)).unwrap();
        }
        for folder in &self.git {
            fs::create_dir_all(root.join(folder).join(".git")).unwrap();
        }
    }

    /// When each marker reached the model: a file's body ends in `_B_`, and a spot has its own entry.
    fn expected(&self) -> Vec<(&str, &str, &str)> {
        let marker = regex::Regex::new(r"MK_\d+_B_").unwrap();
        let Observed { start, after_read, spots } = &self.observed;
        let bodies = self.files.iter().filter_map(|(path, text)| {
            let moment =
                [(start, "start"), (after_read, "after_read")].into_iter().find(|(list, _)| list.contains(path));
            Some((path.as_str(), marker.find(text)?.as_str(), moment.map_or("never", |(_, name)| name)))
        });
        let spots = spots.iter().filter_map(|(spot, moment)| {
            let (path, _) = self.files.iter().find(|(_, text)| text.contains(spot))?;
            // The descriptions of these are listed, which is not loading instructions.
            let is_listed = ["/skills/", "/commands/", "/agents/"].iter().any(|folder| path.contains(folder));
            (!is_listed).then_some((path.as_str(), spot.as_str(), moment.as_str()))
        });
        bodies.chain(spots).collect()
    }

    fn differences(&self) -> Vec<String> {
        let temporary = tempfile::TempDir::new().unwrap();
        let root = dunce::canonicalize(temporary.path()).unwrap();
        self.lay_out(&root);
        let place = Place { ceiling: Some(root.clone()), ..Place::new(root.join(&self.cwd), root.join("home")) };
        let sent = |instructions: Vec<Instruction>| instructions.into_iter().map(|one| one.text).collect::<String>();
        let start = sent(context::at_start(&place));
        let reading = |file: PathBuf| fs::read_to_string(&file).unwrap() + &sent(context::after_reading(&place, &file));
        let later: String = self.read.iter().map(|file| reading(root.join(file))).collect();
        let compare = |(path, marker, expected)| {
            let found = match (start.matches(marker).count(), later.contains(marker)) {
                (0, false) => "never",
                (0, true) => "after_read",
                (1, false) => "start",
                _ => "repeated",
            };
            (found != expected).then(|| format!("{path} {marker}: {found}, recorded {expected}"))
        };
        self.expected().into_iter().filter_map(compare).collect()
    }
}

#[test]
#[ignore = "needs ../shared"]
fn instructions_load_as_recorded() {
    let shared = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/client/cases");
    let folder = std::env::var_os("CAMINO_CASOS").map_or_else(shared, PathBuf::from);
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    assert!(!paths.is_empty());
    let mut differences = Vec::new();
    for path in paths {
        let case: Case = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        differences.extend(case.differences().iter().map(|difference| format!("{}: {difference}", path.display())));
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
