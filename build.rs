//! Embeds the bundled course: a table of its files, sorted by path.

use std::fmt::Write;
use std::path::Path;

use walkdir::WalkDir;

const FOLDERS: [&str; 3] = ["lessons", "quizzes", "sandbox-templates"];

fn main() {
    link_at_a_fixed_address();
    let root = std::env::var("CARGO_MANIFEST_DIR").expect("set by cargo");
    let mut files = Vec::new();
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        for entry in WalkDir::new(Path::new(&root).join(folder)) {
            let entry = entry.expect("the course is readable");
            let relative = entry.path().strip_prefix(&root).expect("under the root");
            let name = relative.to_string_lossy().replace('\\', "/");
            let stray = name.split('/').any(|part| part.starts_with('.') || part == "__pycache__");
            if entry.file_type().is_file() && !stray {
                files.push(name);
            }
        }
    }
    files.sort();
    let mut table = String::from("&[\n");
    for name in files {
        // No absolute path: cargo keeps this table when the sources move.
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/", {name:?})"#);
        writeln!(table, "({name:?}, include_bytes!({path})),").expect("writing to a string");
    }
    table.push(']');
    let out = std::env::var("OUT_DIR").expect("set by cargo");
    std::fs::write(Path::new(&out).join("bundled.rs"), table).expect("OUT_DIR is writable");
}

/// Or the loader would patch some 30,000 pointers at every start, which is a quarter of what a hook takes.
fn link_at_a_fixed_address() {
    let target = |key| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("OS") == "linux" && target("ENV") == "gnu" && !target("FEATURE").contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
