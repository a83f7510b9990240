//! Joins the web page's modules into one script, and its style sheets into one. A browser fetches
//! only six files at a time, and finds out about each import a round trip late.
//!
//! A real bundler would need Node, or minutes more to build. This one knows only the two forms that
//! the page's lint allows: `import { a, b } from "./c.js";` in one row, and `export` before a
//! `class`, `const` or `function`.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

const ASSETS: &str = "src/web/assets";

type Built<T> = Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Bundle {
    text: String,
    /// In the order in which they run. The one at place 3 is the constant `module3`.
    finished: Vec<PathBuf>,
    begun: Vec<PathBuf>,
}

impl Bundle {
    /// Adds a module after all that it imports, unless it is there already, and returns its place.
    fn add(&mut self, path: &Path) -> Built<usize> {
        let path = path.canonicalize().map_err(|error| format!("{}: {error}", path.display()))?;
        if let Some(place) = self.finished.iter().position(|known| *known == path) {
            return Ok(place);
        }
        if self.begun.contains(&path) {
            return Err(format!("{} is in a circle of imports", path.display()).into());
        }
        self.begun.push(path.clone());

        let (mut body, mut exports) = (String::new(), Vec::new());
        for row in fs::read_to_string(&path)?.lines() {
            if let Some(import) = row.strip_prefix("import ") {
                let (names, file) =
                    import.split_once(" from ").ok_or(format!("cannot join: {row}"))?;
                let place = self.add(&path.with_file_name(file.trim_matches(['"', ';'])))?;
                writeln!(body, "const {names} = module{place};")?;
            } else if let Some(declaration) = row.strip_prefix("export ") {
                let mut words = declaration.trim_start_matches("async ").split([' ', '(']);
                exports.push(words.nth(1).ok_or(format!("cannot join: {row}"))?.to_owned());
                writeln!(body, "{declaration}")?;
            } else {
                writeln!(body, "{row}")?;
            }
        }
        let (place, exports) = (self.finished.len(), exports.join(", "));
        writeln!(
            self.text,
            "const module{place} = (() => {{\n{body}return {{ {exports} }};\n}})();"
        )?;
        self.finished.push(path);
        Ok(place)
    }
}

pub fn joined_scripts() -> Built<String> {
    println!("cargo::rerun-if-changed={ASSETS}");
    let mut bundle = Bundle::default();
    bundle.add(&Path::new(ASSETS).join("main.js"))?;
    Ok(bundle.text)
}

/// In the order in which `style.css` imports them.
pub fn joined_styles() -> Built<String> {
    let mut text = String::new();
    for row in fs::read_to_string(Path::new(ASSETS).join("style.css"))?.lines() {
        if let Some(file) = row.strip_prefix("@import ") {
            text += &fs::read_to_string(Path::new(ASSETS).join(file.trim_matches(['"', ';'])))?;
        }
    }
    Ok(text)
}
