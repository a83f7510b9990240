//! The learner's progress, in a TOML file.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::config_file::{self, Loaded};
use crate::coach::{Progress, Results};
use crate::engine::Game;
use crate::store::error::{Damage, FileError};
use crate::store::files::toml_file::{Text, Version};
use crate::store::home::Home;
use crate::store::record::parse_record;

pub fn load_progress(home: &Home) -> Result<Progress, FileError> {
    Ok(load_progress_with_warning(home)?.value)
}

pub fn load_progress_with_warning(home: &Home) -> Result<Loaded<Progress>, FileError> {
    let Loaded { value, warning } = config_file::load::<ProgressFile>(&home.progress())?;
    Ok(Loaded { value: value.into(), warning })
}

/// Changes the file as it is now, unless it is damaged or in a newer format.
pub fn change_progress(home: &Home, change: impl FnOnce(&mut Progress)) -> Result<(), FileError> {
    config_file::change(home, &home.progress(), |file: ProgressFile| {
        let mut progress = file.into();
        change(&mut progress);
        progress.into()
    })
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct ProgressFile {
    version: Version<1>,
    lessons_done: BTreeSet<String>,
    daily_solved: Option<String>,
    mistakes: Vec<Text<BareList>>,
    puzzles_solved: BTreeMap<String, u32>,
    results: BTreeMap<String, Results>,
}

impl From<ProgressFile> for Progress {
    fn from(file: ProgressFile) -> Progress {
        Progress {
            lessons_done: file.lessons_done,
            daily_solved: file.daily_solved,
            mistakes: file.mistakes.into_iter().map(|Text(BareList(game))| game).collect(),
            puzzles_solved: file.puzzles_solved,
            results: file.results,
        }
    }
}

impl From<Progress> for ProgressFile {
    fn from(progress: Progress) -> ProgressFile {
        ProgressFile {
            version: Version,
            lessons_done: progress.lessons_done,
            daily_solved: progress.daily_solved,
            mistakes: progress.mistakes.into_iter().map(|game| Text(BareList(game))).collect(),
            puzzles_solved: progress.puzzles_solved,
            results: progress.results,
        }
    }
}

/// A game written as its size and its lines.
struct BareList(Game);

impl fmt::Display for BareList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.grid())?;
        self.0.lines().try_for_each(|line| write!(f, " {line}"))
    }
}

impl FromStr for BareList {
    type Err = String;

    /// The TOML reader gives the row, so only the cause is kept.
    fn from_str(text: &str) -> Result<BareList, String> {
        let parsed = parse_record(text).map_err(|Damage { cause, .. }| cause)?;
        Ok(BareList(parsed.record.game().clone()))
    }
}
