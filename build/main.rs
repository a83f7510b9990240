//! Prepares what is built into the program: the catalogues, and the web page's script and style.

mod catalogues;
mod web_page;

use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("messages.rs"), catalogues::as_rust()?)?;
    fs::write(folder.join("scripts.js"), web_page::joined_scripts()?)?;
    fs::write(folder.join("styles.css"), web_page::joined_styles()?)?;
    Ok(())
}
