//! Finding the keys of a TOML file that this `dots` does not read.

use toml::{Table, Value};

/// Copies each key of `file` that `known` lacks into `target`, and returns their dotted names.
pub fn copy_unknown_keys(file: &Table, known: &Table, target: &mut Table) -> Vec<String> {
    let mut names = Vec::new();
    for (key, value) in file {
        match (known.get(key), target.get_mut(key)) {
            (None, _) => {
                target.insert(key.clone(), value.clone());
                names.push(key.clone());
            }
            (Some(known), Some(target)) => {
                let inner = copy_from_value(value, known, target);
                names.extend(inner.iter().map(|name| format!("{key}.{name}")));
            }
            (Some(_), None) => {}
        }
    }
    names
}

fn copy_from_value(file: &Value, known: &Value, target: &mut Value) -> Vec<String> {
    match (file, known, target) {
        (Value::Table(file), Value::Table(known), Value::Table(target)) => {
            copy_unknown_keys(file, known, target)
        }
        (Value::Array(file), Value::Array(known), Value::Array(target)) => {
            let items = file.iter().zip(known).zip(target);
            items.flat_map(|((file, known), target)| copy_from_value(file, known, target)).collect()
        }
        _ => Vec::new(),
    }
}
