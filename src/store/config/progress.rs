//! The learner's progress, in a TOML file.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::coach::{Progress, Results};
use crate::engine::Game;
use crate::store::error::{Damage, FileError};
use crate::store::files::atomic::Readers;
use crate::store::files::toml_file::{self, Text, Version};
use crate::store::home::Home;
use crate::store::record::parse_record;

pub fn load_progress(home: &Home) -> Result<Progress, FileError> {
    Ok(toml_file::read::<ProgressFile>(&home.progress())?.unwrap_or_default().into())
}

/// Changes the file as it is now, unless it is damaged.
pub fn change_progress(home: &Home, change: impl FnOnce(&mut Progress)) -> Result<(), FileError> {
    let before = load_progress(home)?;
    let mut progress = before.clone();
    change(&mut progress);
    if progress == before {
        return Ok(());
    }
    toml_file::write(&home.progress(), &ProgressFile::from(progress), Readers::Anyone)
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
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
