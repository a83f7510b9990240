//! The index's files. One that is missing, damaged or cannot be written costs only time.

use std::fs;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::files::atomic::{self, Readers};

pub fn read<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_str(&fs::read_to_string(path).ok()?).ok()
}

pub fn write(path: &Path, value: &impl Serialize) {
    if let Ok(text) = serde_json::to_string(value) {
        let _ = atomic::replace(path, text, Readers::Anyone);
    }
}
