//! `contexto` against recordings of the real client. `CAMINO_CASOS` names another folder of them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use camino_al_examen::context::{Inventory, Load, Place};
use serde::Deserialize;
use serde_json::Value;

use crate::student::Student;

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

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Observed {
    start: BTreeSet<String>,
    listed: BTreeSet<String>,
    after_read: BTreeSet<String>,
    listed_after_read: BTreeSet<String>,
    never: BTreeSet<String>,
    repeated: BTreeSet<String>,
    spots: BTreeMap<String, String>,
}

fn expand(template: &str, root: &Path) -> String {
    let root = root.to_str().unwrap();
    template.replace("{ROOT}", root).replace("{SLUG}", &root.replace(|c: char| !c.is_ascii_alphanumeric(), "-"))
}

impl Case {
    fn lay_out(&self, root: &Path) {
        let prepare = |path: &str| {
            let path = root.join(expand(path, root));
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            path
        };
        for folder in [&self.cwd, "home/.claude"] {
            fs::create_dir_all(root.join(folder)).unwrap();
        }
        for (path, content) in &self.files {
            fs::write(prepare(path), expand(content, root)).unwrap();
        }
        for (path, target) in &self.symlinks {
            std::os::unix::fs::symlink(expand(target, root), prepare(path)).unwrap();
        }
        for folder in &self.git {
            fs::create_dir_all(root.join(folder).join(".git")).unwrap();
        }
    }

    /// Each file's `carga` in the JSON against the list that it was recorded in.
    fn differences_in_loads(&self, root: &Path) -> Vec<String> {
        let student = Student::new().with_variable("HOME", root.join("home"));
        let folder = root.join(&self.cwd);
        let mut args = vec!["contexto", folder.to_str().unwrap(), "--json"];
        let reads: Vec<_> = self.read.iter().map(|file| root.join(file)).collect();
        args.extend(reads.iter().flat_map(|file| ["--tras-leer", file.to_str().unwrap()]));
        let report: Value = serde_json::from_str(&student.run(&args).ok()).unwrap();
        let Observed { start, listed, after_read, listed_after_read, never, repeated, .. } = &self.observed;
        let lists = [
            ("start", start),
            ("listed", listed),
            ("after_read", after_read),
            ("listed_after_read", listed_after_read),
            ("never", never),
        ];
        let compare = |(recorded, path): (&str, &String)| {
            let real = root.join(expand(path, root));
            let items: Vec<_> = report["elementos"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|item| item["ruta"] == real.to_str().unwrap())
                .collect();
            let found = match items
                .iter()
                .map(|item| (item["carga"].as_str().unwrap(), item["tipo"].as_str().unwrap()))
                .collect::<Vec<_>>()[..]
            {
                [("inicio", _)] => "start",
                [("descripcion", _)] => "listed",
                [("tras-leer", "skill")] => "listed_after_read",
                [("tras-leer", _)] => "after_read",
                [] | [_] => "never",
                _ => "repeated",
            };
            // A recording sees a description only by its marker, which may lie in a part that is not the description.
            let is_unmarked = recorded == "never" && found == "listed";
            (found != recorded && !is_unmarked || repeated.contains(path))
                .then(|| format!("{path}: {found}, recorded {recorded}"))
        };
        lists.iter().flat_map(|(name, paths)| paths.iter().map(move |path| (*name, path))).filter_map(compare).collect()
    }

    /// When each marker would reach the model, going by the texts that the tokens are counted on.
    fn differences_in_texts(&self, root: &Path) -> Vec<String> {
        let reads: Vec<_> = self.read.iter().map(|file| root.join(file)).collect();
        let inventory = Inventory::take(&Place::new(root.join(&self.cwd), root.join("home")), &reads);
        let sent = |later| {
            inventory.items.iter().filter(move |item| (item.load == Load::AfterRead) == later).map(|item| item.text())
        };
        let start: String = sent(false).collect();
        let later = sent(true)
            .map(String::from)
            .chain(reads.iter().map(|file| fs::read_to_string(file).unwrap()))
            .collect::<String>();
        let (marker, observed) = (regex::Regex::new(r"MK_\d+_(?:B|D|X[a-z0-9]+)_").unwrap(), &self.observed);
        let mut differences = Vec::new();
        for (path, text) in &self.files {
            for marker in marker.find_iter(text).map(|found| found.as_str()) {
                let (first, second) = match marker.split('_').nth(2) {
                    Some("B") => (&observed.start, &observed.after_read),
                    Some("D") if observed.start.contains(path) || observed.after_read.contains(path) => continue,
                    _ => (&observed.listed, &observed.listed_after_read),
                };
                let listed =
                    [(first, "start"), (second, "after_read")].into_iter().find(|(list, _)| list.contains(path));
                let recorded =
                    observed.spots.get(marker).map_or(listed.map_or("never", |(_, name)| name), String::as_str);
                let found =
                    [(&start, "start"), (&later, "after_read")].into_iter().find(|(text, _)| text.contains(marker));
                let found = found.map_or("never", |(_, name)| name);
                if found != recorded {
                    differences.push(format!("{path} {marker}: {found}, recorded {recorded}"));
                }
            }
        }
        differences
    }
}

#[test]
#[ignore = "needs ../shared"]
fn everything_loads_as_recorded() {
    let shared = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/client/cases");
    let folder = std::env::var_os("CAMINO_CASOS").map_or_else(shared, PathBuf::from);
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    assert!(!paths.is_empty());
    let mut differences = Vec::new();
    for path in paths {
        let case: Case = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        let temporary = tempfile::TempDir::new().unwrap();
        let root = dunce::canonicalize(temporary.path()).unwrap();
        case.lay_out(&root);
        let found = [case.differences_in_loads(&root), case.differences_in_texts(&root)].concat();
        differences.extend(found.iter().map(|difference| format!("{}: {difference}", path.display())));
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
