//! Lessons done, puzzles solved, mistakes to practise, and results against each level.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::engine::Game;
use crate::store::error::{Damage, FileError};
use crate::store::files::atomic::Readers;
use crate::store::files::toml_file::{self, Text, Version};
use crate::store::home::Home;
use crate::store::record::parse_record;
use crate::table::{Kind, Record};

const MISTAKES_KEPT: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Results {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

/// A game up to some line, as a bare list.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Moment(Game);

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.grid())?;
        self.0.lines().try_for_each(|line| write!(f, " {line}"))
    }
}

impl FromStr for Moment {
    type Err = String;

    fn from_str(text: &str) -> Result<Moment, String> {
        parse_record(text)
            .map(|parsed| Moment(parsed.record.game().clone()))
            .map_err(|Damage { cause, .. }| cause)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Progress {
    version: Version<1>,
    pub lessons_done: BTreeSet<String>,
    /// The date of the last daily puzzle solved.
    pub daily_solved: Option<String>,
    /// The position before each, the latest last.
    mistakes: Vec<Text<Moment>>,
    /// By grade.
    pub puzzles_solved: BTreeMap<String, u32>,
    /// By level.
    pub results: BTreeMap<String, Results>,
}

impl Progress {
    pub fn load(home: &Home) -> Result<Progress, FileError> {
        Ok(toml_file::read(&home.progress())?.unwrap_or_default())
    }

    /// Changes the file as it is now, unless it is damaged.
    pub fn change(home: &Home, change: impl FnOnce(&mut Progress)) -> Result<(), FileError> {
        let before = Progress::load(home)?;
        let mut progress = before.clone();
        change(&mut progress);
        if progress == before {
            Ok(())
        } else {
            toml_file::write(&home.progress(), &progress, Readers::Anyone)
        }
    }

    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = &Game> {
        self.mistakes.iter().map(|moment| &moment.0.0)
    }

    pub fn keep_mistake(&mut self, before: Game) {
        if self.mistakes().all(|kept| *kept != before) {
            self.mistakes.push(Text(Moment(before)));
            self.mistakes.drain(..self.mistakes.len().saturating_sub(MISTAKES_KEPT));
        }
    }

    pub fn forget_mistake(&mut self, before: &Game) {
        self.mistakes.retain(|moment| moment.0.0 != *before);
    }

    /// Counts a finished game, if it was one person against the computer.
    pub fn count_result(&mut self, record: &Record) {
        let sides: Vec<(Kind, usize)> = record
            .players()
            .iter()
            .map(|player| player.kind)
            .zip(record.game().scores().iter().copied())
            .collect();
        if let [(Kind::Person, own), (Kind::Computer(level), other)]
        | [(Kind::Computer(level), other), (Kind::Person, own)] = sides[..]
        {
            let results = self.results.entry(level.keyword().to_owned()).or_default();
            let count = match own.cmp(&other) {
                Ordering::Greater => &mut results.won,
                Ordering::Equal => &mut results.drawn,
                Ordering::Less => &mut results.lost,
            };
            *count = count.saturating_add(1);
        }
    }
}
