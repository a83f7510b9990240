//! Analyses and pictures that someone has asked to keep.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::error::{FileError, in_file};
use super::files::atomic::{self, Readers};
use super::home::Home;
use super::record::analysis_text;
use crate::engine::Line;
use crate::table::Record;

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

pub fn new_analysis_path(home: &Home) -> PathBuf {
    unused_path(&home.analyses(), "dots")
}

pub fn save_analysis(
    path: &Path,
    record: &Record,
    variations: &[Vec<Line>],
) -> Result<(), FileError> {
    atomic::replace(path, analysis_text(record, variations), Readers::Anyone).map_err(in_file(path))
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
    let path = unused_path(&home.pictures(), "svg");
    atomic::replace(&path, svg, Readers::Anyone).map_err(in_file(&path))?;
    Ok(path)
}

pub fn is_saved_analysis(home: &Home, path: &Path) -> bool {
    same_file::is_same_file(atomic::folder_of(path), home.analyses()).unwrap_or(false)
}
