//! Everyone's progress, in a TOML file.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::config_file::{ConfigFile, Loaded};
use super::migration;
use crate::coach::{Attempt, People, Person, Progress, Results, Task};
use crate::engine::Game;
use crate::store::error::{Damage, FileError};
use crate::store::files::lock::Lock;
use crate::store::files::toml_file::Text;
use crate::store::home::Home;
use crate::store::record::parse_record;
use crate::table::Name;

pub(super) const FORMAT: i64 = 2;

pub fn load_progress(home: &Home) -> Result<Progress, FileError> {
    Ok(load_progress_with_warning(home)?.value)
}

pub fn load_progress_with_warning(home: &Home) -> Result<Loaded<Progress>, FileError> {
    let Loaded { value: file, warning } = load(home)?;
    Ok(Loaded { value: file.progress(), warning })
}

/// While nobody is known by name, the results and puzzles that have no name are taken to be `asker`'s.
pub fn load_people(home: &Home, asker: &Name) -> Result<Loaded<People>, FileError> {
    let Loaded { value: mut file, warning } = load(home)?;
    file.credit_first_person(asker);
    Ok(Loaded { value: file.people, warning })
}

pub fn change_progress(home: &Home, change: impl FnOnce(&mut Progress)) -> Result<(), FileError> {
    change_file(home, |file| file.change_progress(change))
}

pub fn change_person(
    home: &Home,
    name: &Name,
    change: impl FnOnce(&mut Person),
) -> Result<(), FileError> {
    change_file(home, |file| change(file.person_mut(name)))
}

/// Marks a task as done unless it was given up, and credits it to `name` if it is personal.
pub fn count_task(
    home: &Home,
    task: &Task,
    name: &Name,
    attempt: Attempt,
) -> Result<(), FileError> {
    change_file(home, |file| {
        // The person comes first, since the first one also gets the totals so far.
        if task.is_personal() {
            task.credit(file.person_mut(name), attempt);
        }
        if attempt != Attempt::GivenUp {
            file.change_progress(|progress| task.mark_done(progress));
        }
    })
}

fn load(home: &Home) -> Result<Loaded<ProgressFile>, FileError> {
    let file = ConfigFile::read(home.progress(), FORMAT)?;
    if migration::is_due(home, &file) {
        let _lock = Lock::wait_for(home, &home.progress());
        return read_under_lock(home)?.load();
    }
    file.load()
}

/// Changes the file as it is now, unless it is damaged or newer. Other copies of `dots` wait.
fn change_file(home: &Home, change: impl FnOnce(&mut ProgressFile)) -> Result<(), FileError> {
    let _lock = Lock::wait_for(home, &home.progress());
    read_under_lock(home)?.change(|mut file: ProgressFile| {
        change(&mut file);
        file
    })
}

fn read_under_lock(home: &Home) -> Result<ConfigFile, FileError> {
    let file = ConfigFile::read(home.progress(), FORMAT)?;
    if migration::is_due(home, &file) { migration::migrate(home, file) } else { Ok(file) }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(super) struct ProgressFile {
    version: Format,
    lessons_done: BTreeSet<String>,
    daily_solved: Option<String>,
    mistakes: Vec<Text<BareList>>,
    puzzles_solved: BTreeMap<String, u32>,
    /// Results that have no name, until the first person is credited with them.
    results: Option<BTreeMap<String, Results>>,
    pub(super) people: People,
}

/// Any number, since the same fields read format 1 and a newer one is refused before they are read.
#[derive(Serialize, Deserialize)]
struct Format(i64);

impl Default for Format {
    fn default() -> Format {
        Format(FORMAT)
    }
}

impl ProgressFile {
    fn progress(&self) -> Progress {
        Progress {
            lessons_done: self.lessons_done.clone(),
            daily_solved: self.daily_solved.clone(),
            mistakes: self.mistakes.iter().map(|Text(BareList(game))| game.clone()).collect(),
            puzzles_solved: self.puzzles_solved.clone(),
        }
    }

    fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let mut progress = self.progress();
        change(&mut progress);
        let Progress { lessons_done, daily_solved, mistakes, puzzles_solved } = progress;
        self.lessons_done = lessons_done;
        self.daily_solved = daily_solved;
        self.mistakes = mistakes.into_iter().map(|game| Text(BareList(game))).collect();
        self.puzzles_solved = puzzles_solved;
    }

    fn credit_first_person(&mut self, name: &Name) {
        if self.people.is_empty() {
            let results = self.results.take().unwrap_or_default();
            self.people.person_mut(name).credit_with_earlier(self.puzzles_solved.clone(), results);
        }
    }

    fn person_mut(&mut self, name: &Name) -> &mut Person {
        self.credit_first_person(name);
        self.people.person_mut(name)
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
