//! Whole folders, laid out on disk. Sessions open in `p` unless a test says otherwise, and `h` is the home.

use std::fs;

use tempfile::TempDir;

use super::*;

struct Tree {
    _temporary: TempDir,
    root: PathBuf,
    place: Place,
}

impl Tree {
    /// Each file is `path` or `path=text`.
    fn new(files: &[&str]) -> Self {
        let temporary = TempDir::new().unwrap();
        let root = disk::real(temporary.path());
        let place = Place { ceiling: Some(root.clone()), ..Place::new(root.join("p"), root.join("h")) };
        let tree = Self { _temporary: temporary, root, place };
        for file in files {
            let (path, text) = file.split_once('=').unwrap_or((file, "texto"));
            tree.write(path, text);
        }
        tree
    }

    fn opened_in(mut self, folder: &str) -> Self {
        self.place.folder = self.root.join(folder);
        self
    }

    fn write(&self, path: &str, text: &str) {
        fs::write(self.prepare(path), text).unwrap();
    }

    fn prepare(&self, path: &str) -> PathBuf {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    fn remember(&self, project: &str) -> String {
        let path = format!("h/.claude/projects/{}/memory/MEMORY.md", memory::slug(&self.root.join(project)));
        self.write(&path, "nota");
        path
    }

    fn start(&self) -> String {
        self.names(at_start(&self.place))
    }

    fn after(&self, file: &str) -> String {
        self.names(after_reading(&self.place, Path::new(file)))
    }

    fn names(&self, instructions: Vec<Instruction>) -> String {
        let name = |path: &Path| path.strip_prefix(&self.root).unwrap().to_str().unwrap().replace('\\', "/");
        instructions.iter().map(|instruction| name(&instruction.path)).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn the_order_at_start_and_the_ceiling() {
    let order = [
        "h/.claude/CLAUDE.md",
        "h/.claude/rules/u.md",
        "CLAUDE.md",
        "p/CLAUDE.md",
        "p/.claude/CLAUDE.md",
        "p/.claude/rules/a/r.md",
        "p/CLAUDE.local.md",
    ];
    let mut tree = Tree::new(&[&order[..], &["p/AGENTS.md", "p/src/CLAUDE.md", "p/.claude/rules/r.txt"]].concat());
    let memory = tree.remember("p");
    assert_eq!(tree.start(), format!("{} {memory}", order.join(" ")));
    tree.place.ceiling = Some(tree.root.join("p"));
    assert!(tree.start().contains("rules/u.md p/CLAUDE.md"));
}

#[test]
fn text_is_trimmed_at_start_only() {
    let text = "\u{feff}---\r\na: b\r\n---\r\nuno\r\n\r\n<!-- x -->\r\ndos\r\n";
    let tree = Tree::new(&[&format!("p/CLAUDE.md={text}"), &format!("p/a/CLAUDE.md={text}")]);
    assert_eq!(at_start(&tree.place)[0].text, "uno\n\ndos");
    assert_eq!(after_reading(&tree.place, Path::new("a/x"))[0].text, "uno\n\ndos\n");
}

#[test]
fn reading_brings_nested_files_and_rules_matched_from_their_own_folder() {
    let tree = Tree::new(&[
        "h/.claude/rules/u.md=---\npaths: /a/*.ts\n---\nx",
        ".claude/rules/top.md=---\npaths: /p/a\n---\nx",
        "p/.claude/rules/no.md=---\npaths: /*.ts\n---\nx",
        "p/a/.claude/rules/own.md=---\npaths: /*.ts\n---\nx",
        "p/a/.claude/rules/plain.md",
        "p/a/CLAUDE.md",
        "p/a/b/CLAUDE.md",
        "p/.claude/worktrees/w/CLAUDE.md",
    ]);
    assert_eq!(tree.start(), "");
    assert_eq!(
        tree.after("a/x.ts"),
        "h/.claude/rules/u.md p/a/CLAUDE.md p/a/.claude/rules/plain.md p/a/.claude/rules/own.md .claude/rules/top.md"
    );
    assert_eq!(tree.after("a/CLAUDE.md"), "p/a/.claude/rules/plain.md .claude/rules/top.md");
    assert_eq!(tree.after("../x.ts") + &tree.after(".claude/worktrees/w/x"), "");
}

#[test]
fn agents_md_stands_in_for_a_missing_claude_md() {
    let tree =
        Tree::new(&["p/CLAUDE.md=<!-- x -->", "p/AGENTS.md", "p/a/AGENTS.md", "p/a/b/AGENTS.md", "p/a/b/CLAUDE.md"]);
    assert_eq!((tree.start(), tree.after("a/b/x")), ("p/AGENTS.md".into(), "p/a/b/CLAUDE.md p/a/AGENTS.md".into()));
    tree.write("CLAUDE.local.md", "x");
    assert_eq!((tree.start(), tree.after("a/x")), ("CLAUDE.local.md".into(), String::new()));
}

#[test]
fn imports_take_four_hops_once_and_only_the_user_leaves_the_folder() {
    let tree = Tree::new(&[
        "h/.claude/CLAUDE.md=@~/mio.md",
        "h/mio.md",
        "fuera.md",
        "p/CLAUDE.md=@d/1.md @../fuera.md @d/4.md",
        "p/d/1.md=@2.md @../CLAUDE.md",
        "p/d/2.md=@3.md",
        "p/d/3.md=@4.md",
        "p/d/4.md=@5.md",
        "p/d/5.md",
    ]);
    assert_eq!(tree.start(), "h/.claude/CLAUDE.md h/mio.md p/CLAUDE.md p/d/1.md p/d/2.md p/d/3.md p/d/4.md");
    assert_eq!(at_start(&tree.place)[3].imported_by, Some(tree.root.join("p/CLAUDE.md")));
}

#[test]
fn what_a_rule_imports_follows_its_own_paths() {
    let tree = Tree::new(&[
        "p/.claude/rules/r.md=---\npaths: lib\n---\n@../../always.md @../../ts.md",
        "p/always.md",
        "p/ts.md=---\npaths: *.ts\n---\nx",
    ]);
    assert_eq!((tree.start(), tree.after("x.ts")), ("p/always.md".into(), "p/ts.md".into()));
}

#[test]
fn excludes_and_deny_rules() {
    let tree = Tree::new(&["h/.claude/CLAUDE.md", "p/CLAUDE.md=@d/a.md", "p/d/a.md"]);
    for (settings, left) in [
        (r#"{"claudeMdExcludes": ["CLAUDE.md", "**/p/*/{a,b}.md"]}"#, "h/.claude/CLAUDE.md p/CLAUDE.md"),
        (r#"{"claudeMdExcludes": ["!**/@(p|q)/*"]}"#, "p/CLAUDE.md"),
        (r#"{"permissions": {"deny": ["Read(./A.md)", "Edit(CLAUDE.md)"]}}"#, "h/.claude/CLAUDE.md p/CLAUDE.md"),
        (r#"{"permissions": {"deny": ["Read(/a.md)"]}}"#, "h/.claude/CLAUDE.md p/CLAUDE.md p/d/a.md"),
        (r#"{"permissions": {"deny": ["Read"]}}"#, "h/.claude/CLAUDE.md"),
        (r#"{"env": {"CLAUDE_CODE_DISABLE_CLAUDE_MDS": "1"}}"#, ""),
    ] {
        tree.write("p/.claude/settings.json", settings);
        assert_eq!(tree.start(), left, "{settings}");
    }
}

#[test]
fn some_mistakes_void_a_whole_settings_file() {
    let tree = Tree::new(&["p/CLAUDE.md"]);
    for (key, voids) in [
        ("", true),
        (r#""model": 7"#, true),
        (r#""hooks": {"PreToolUse": [{"type": "command", "command": "x"}]}"#, true),
        (r#""hooks": {"PostToolUse": [{"type": "command", "command": "x"}]}"#, false),
        (r#""otra": 7"#, false),
    ] {
        tree.write("p/.claude/settings.json", &format!(r#"{{"claudeMdExcludes": ["**"], {key}}}"#));
        assert_eq!(tree.start() == "p/CLAUDE.md", voids, "{key}");
    }
}

#[test]
fn a_subfolder_shares_the_memory_and_local_settings_of_its_repository() {
    let off = r#"{"autoMemoryEnabled": false}"#;
    let tree = Tree::new(&["p/.git/HEAD", "p/a/x", "h/m/MEMORY.md", &format!("p/.claude/settings.json={off}")])
        .opened_in("p/a");
    let memory = tree.remember("p");
    assert_eq!(tree.start(), memory);
    tree.write("h/.claude/settings.json", r#"{"autoMemoryDirectory": "~/m"}"#);
    assert_eq!(tree.start(), "h/m/MEMORY.md");
    tree.write("p/.claude/settings.local.json", off);
    assert_eq!(tree.start(), "");
}

#[test]
fn a_worktree_skips_the_shared_files_of_the_checkout_around_it() {
    let tree = Tree::new(&[
        "p/CLAUDE.md",
        "p/CLAUDE.local.md",
        "p/.git/worktrees/w/commondir=../..\n",
        "p/w/.git=gitdir: ../.git/worktrees/w\n",
        "p/w/CLAUDE.md",
    ])
    .opened_in("p/w");
    let memory = tree.remember("p");
    assert_eq!(tree.start(), format!("p/CLAUDE.local.md p/w/CLAUDE.md {memory}"));
}

#[test]
fn a_file_over_four_mebibytes_is_skipped() {
    let tree = Tree::new(&["p/CLAUDE.md"]);
    let resize =
        |size| fs::File::options().write(true).open(tree.root.join("p/CLAUDE.md")).unwrap().set_len(size).unwrap();
    resize(4 << 20);
    assert_eq!(tree.start(), "p/CLAUDE.md");
    resize((4 << 20) + 1);
    assert_eq!(tree.start(), "");
}

#[cfg(unix)]
#[test]
fn links_loops_and_fifos() {
    let tree = Tree::new(&["o/claude.md", "o/rule.md", "p/d/rule.md"]);
    for (link, target) in [
        ("p/CLAUDE.md", "../o/claude.md"),
        ("p/CLAUDE.local.md", "CLAUDE.local.md"),
        ("p/.claude/rules/in.md", "../../d/rule.md"),
        ("p/.claude/rules/again.md", "in.md"),
        ("p/.claude/rules/out.md", "../../../o/rule.md"),
        ("p/.claude/rules/loop", "."),
    ] {
        std::os::unix::fs::symlink(target, tree.prepare(link)).unwrap();
    }
    let fifos = ["p/.claude/CLAUDE.md", "p/.claude/settings.json", "p/.git"].map(|path| tree.prepare(path));
    assert!(std::process::Command::new("mkfifo").args(fifos).status().unwrap().success());
    assert_eq!(tree.start(), "p/CLAUDE.md p/d/rule.md");
}

#[cfg(unix)]
#[test]
fn links_on_the_way_to_a_file() {
    let settings = r#"p/.claude/settings.json={"claudeMdExcludes": ["**/rules/set/**"]}"#;
    let tree = Tree::new(&["p/a/CLAUDE.md", "p/a/x", "p/set/r.md", "o/CLAUDE.md", "o/x", settings]).opened_in("alias");
    for (link, target) in [("alias", "p"), ("p/out", "../o"), ("p/.claude/rules/set", "../../set")] {
        std::os::unix::fs::symlink(target, tree.prepare(link)).unwrap();
    }
    assert_eq!(tree.after(tree.root.join("alias/a/x").to_str().unwrap()), "p/a/CLAUDE.md");
    assert_eq!(tree.start() + &tree.after("out/x"), "");
}

#[test]
fn the_users_file_displaces_no_agents_md_and_moves_with_the_config_folder() {
    let mut tree = Tree::new(&["h/.claude/CLAUDE.md", "h/p/AGENTS.md", "c/CLAUDE.md"]).opened_in("h/p");
    assert_eq!(tree.start(), "h/.claude/CLAUDE.md h/p/AGENTS.md");
    tree.place.config = tree.root.join("c");
    assert_eq!(tree.start(), "c/CLAUDE.md h/.claude/CLAUDE.md");
}

#[test]
fn settings_may_be_utf16_but_instructions_are_always_taken_for_utf8() {
    let tree = Tree::new(&["p/CLAUDE.local.md"]);
    let settings = "\u{feff}{\"claudeMdExcludes\": [\"**/*.local.md\"]}".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(tree.prepare("p/.claude/settings.json"), settings.collect::<Vec<_>>()).unwrap();
    fs::write(tree.prepare("p/CLAUDE.md"), b"a\xf1o").unwrap();
    assert_eq!(at_start(&tree.place).iter().map(|one| &one.text).collect::<Vec<_>>(), ["a\u{fffd}o"]);
}

#[test]
fn no_mix_of_markup_panics() {
    let pieces = [
        "---\n", "paths: ", "<!--", "-->", "@", "ñ.md", "\\", " ", "\t", "\n", "\r", "- ", "> ", "`", "*", "[", "]",
        "{", "}", ",", "&amp;", "\0", "/",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let text: String = (0..random.usize(..30)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        assert!(document::Document::parse(&text).text.len() <= text.len(), "{text:?}");
        // The last pattern that fits decides.
        assert!(patterns::matches(&[text, "*.md".into()], Path::new("a"), Path::new("a/x/ñ.md")));
    }
}
