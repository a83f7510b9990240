//! Writes the manual pages and each shell's completions, for a release's archives.
//!
//! `cargo run --example manual -- FOLDER`

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap::ValueEnum;
use clap_complete::Shell;

fn main() -> anyhow::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).context("name a folder to write in")?);
    let (manual, completions) = (folder.join("man1"), folder.join("completions"));
    fs::create_dir_all(&manual)?;
    fs::create_dir_all(&completions)?;
    clap_mangen::generate_to(dots::cli::command(), manual)?;
    for &shell in Shell::value_variants() {
        clap_complete::generate_to(shell, &mut dots::cli::command(), "dots", &completions)?;
    }
    Ok(())
}
