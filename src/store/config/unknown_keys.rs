//! Finding the keys of a TOML file that this `dots` does not read.

use toml::{Table, Value};

/// The dotted name of each key of `file` that `known` lacks.
pub fn unknown_keys(file: &Table, known: &Table) -> Vec<String> {
    let mut names = Vec::new();
    for (key, value) in file {
        match known.get(key) {
            None => names.push(key.clone()),
            Some(known) => {
                names.extend(
                    unknown_within(value, known).iter().map(|name| format!("{key}.{name}")),
                );
            }
        }
    }
    names
}

fn unknown_within(file: &Value, known: &Value) -> Vec<String> {
    match (file, known) {
        (Value::Table(file), Value::Table(known)) => unknown_keys(file, known),
        (Value::Array(file), Value::Array(known)) => {
            file.iter().zip(known).flat_map(|(file, known)| unknown_within(file, known)).collect()
        }
        _ => Vec::new(),
    }
}
