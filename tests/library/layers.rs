//! Each folder of `src/` uses only those above it, and none beside it.

use std::fs;
use std::path::Path;

const LAYERS: [&[&str]; 12] = [
    &["engine"],
    &["ai"],
    &["table"],
    &["tournament"],
    &["coach"],
    &["store"],
    &["net"],
    &["driver"],
    &["present"],
    &["tui", "plain", "web"],
    &["ssh"],
    &["cli"],
];

/// The code of every file under a path, without its tests.
fn code_under(path: &Path) -> String {
    let name = path.file_stem().unwrap();
    if name == "tests" || name == "simulation" {
        return String::new();
    }
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .map(|entry| code_under(&entry.unwrap().path()))
            .collect();
    }
    let text = if path.extension().unwrap() == "rs" {
        fs::read_to_string(path).unwrap()
    } else {
        String::new()
    };
    text.split("\nmod tests {").next().unwrap().to_owned()
}

#[test]
fn a_folder_uses_only_those_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (depth, layer) in LAYERS.iter().enumerate() {
        for folder in *layer {
            let code = code_under(&source.join(folder));
            assert!(!code.is_empty());
            for other in LAYERS[depth..].concat().into_iter().filter(|other| other != folder) {
                assert!(!code.contains(&format!("crate::{other}")), "{folder} uses {other}");
            }
        }
    }
}
