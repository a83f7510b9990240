//! Builds the message catalogues in `locales/` into the program, and gives each English message a
//! constant, so that the compiler finds a name that is mistyped or no longer used.

use std::error::Error;
use std::fmt::Write;
use std::fs;

/// Messages that Rust code does not name: those of the lessons, how to play and the web page, which tests cover,
/// and parts of other messages.
const WITHOUT_CONSTANTS: [&str; 6] = ["lesson-", "rule-", "tip-", "term-", "web-", "part-"];

pub fn as_rust() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut files = Vec::new();
    for entry in fs::read_dir("locales")? {
        files.push(entry?.path());
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();

    let mut code = String::from("pub const SOURCES: &[(&str, &str)] = &[\n");
    for language in files.iter().filter_map(|file| file.file_stem()?.to_str()) {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{language}.ftl")"#);
        writeln!(code, "({language:?}, include_str!({path})),")?;
    }
    code += "];\n";

    let english = fs::read_to_string("locales/en.ftl")?;
    let definitions = english.lines().filter(|row| row.starts_with(char::is_alphabetic));
    let names: Vec<&str> = definitions.filter_map(|row| Some(row.split_once(" =")?.0)).collect();
    writeln!(code, "pub const ALL: &[&str] = &{names:?};")?;
    for name in names {
        if !WITHOUT_CONSTANTS.iter().any(|start| name.starts_with(start)) {
            let constant = name.to_uppercase().replace('-', "_");
            writeln!(code, "pub const {constant}: &str = {name:?};")?;
        }
    }
    Ok(code)
}
