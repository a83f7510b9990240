//! Analyses and pictures that someone has asked to keep.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::error::{FileError, in_file};
use super::files::atomic::{self, Readers};
use super::files::lock::Lock;
use super::files::text_file::{self, TextFile};
use super::home::Home;
use super::record::{Parsed, analysis_text, is_in_record_format, parse_record, with_comments_of};
use crate::coach::Variations;
use crate::engine::Line;

/// Named for the time, with a number after it if that name is taken.
fn unused_path(folder: &Path, extension: &str) -> PathBuf {
    let time = Timestamp::now()
        .to_zoned_datetime(TimeZone::system())
        .strftime("%Y-%m-%d-%H%M%S")
        .to_string();
    let mut path = folder.join(&time).with_extension(extension);
    for number in 2.. {
        if !path.exists() {
            break;
        }
        path = folder.join(format!("{time}_{number}")).with_extension(extension);
    }
    path
}

/// Where one board keeps its analysis. Another board, or someone with an editor, may change it too.
#[derive(Debug)]
pub struct AnalysisFile {
    path: Option<PathBuf>,
    /// The paths as this board opened them, or last saved them. Any other is someone else's.
    own_paths: Vec<Vec<Line>>,
}

impl AnalysisFile {
    /// `path` is where `variations` were read from, if they are one of the saved analyses.
    pub fn new(path: Option<PathBuf>, variations: &Variations) -> AnalysisFile {
        AnalysisFile { path, own_paths: variations.paths().to_vec() }
    }

    /// Keeps the file's comments, and the lines that others have added to it. If it has become
    /// something else, or cannot be read, it is left alone and the analysis gets a new file.
    pub fn save(&mut self, home: &Home, variations: &Variations) -> Result<&Path, FileError> {
        let _lock = Lock::wait_for(home, &home.analyses());
        let stored = self.path.as_deref().and_then(|path| read_analysis(path, variations));
        let path = match &self.path {
            Some(path) if stored.is_some() || !path.exists() => path.clone(),
            _ => unused_path(&home.analyses(), "dots"),
        };
        let bytes = match stored {
            Some((file, parsed)) => {
                let text = with_comments_of(&file.text, &self.merged_text(parsed, variations));
                file.stray_bytes.restored_in(&text)
            }
            None => analysis_text(&variations.main_line(), &variations.paths()[1..]).into_bytes(),
        };
        atomic::replace(&path, bytes, Readers::Anyone).map_err(in_file(&path))?;
        self.own_paths = variations.paths().to_vec();
        Ok(self.path.insert(path))
    }

    fn merged_text(&self, stored: Parsed, variations: &Variations) -> String {
        let mut merged = variations.clone();
        for path in Variations::new(&stored.record, stored.variations).paths() {
            if !self.own_paths.contains(path) {
                merged.add(path);
            }
        }
        let mut main_line = merged.main_line();
        // A board cannot rename anyone, so the file has the latest names.
        main_line.players_mut().clone_from_slice(stored.record.players());
        analysis_text(&main_line, &merged.paths()[1..])
    }
}

/// `None` unless the file is an analysis that starts where `variations` do.
fn read_analysis(path: &Path, variations: &Variations) -> Option<(TextFile, Parsed)> {
    let file = text_file::read_path(path).ok()?;
    let parsed = parse_record(&file.text).ok()?;
    let starts_alike = parsed.record.game().rewound(0) == variations.main_line().game().rewound(0);
    // A game's own record has a date, a seed and perhaps a resignation, which an analysis would drop.
    let is_analysis = is_in_record_format(&file.text) && !parsed.identified;
    (starts_alike && is_analysis).then_some((file, parsed))
}

/// The latest first.
pub fn saved_analyses(home: &Home) -> Vec<PathBuf> {
    let files = fs::read_dir(home.analyses()).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = files.map(|file| file.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "dots"));
    paths.sort();
    paths.reverse();
    paths
}

pub fn save_picture(home: &Home, svg: &str) -> Result<PathBuf, FileError> {
    let _lock = Lock::wait_for(home, &home.pictures());
    let path = unused_path(&home.pictures(), "svg");
    atomic::replace(&path, svg, Readers::Anyone).map_err(in_file(&path))?;
    Ok(path)
}

pub fn is_saved_analysis(home: &Home, path: &Path) -> bool {
    same_file::is_same_file(atomic::folder_of(path), home.analyses()).unwrap_or(false)
}
