//! A room on disk: one SQLite file, in a folder that only its owner can open.
//!
//! It is read once, when the room opens. After that the room only writes to it.

mod contents;
mod database;
mod moving_in;
mod reading;
mod writing;

use std::path::PathBuf;

pub use contents::{
    Backlog, LadderGame, Purpose, RoomChange, RoomContents, RoomSettings, SavedLearner, SavedTable,
};
pub use database::{OpenedRoom, RoomDatabase, read_room};

use super::error::{FileError, in_file};
use super::files::atomic::{self, Readers};
use super::home::Home;
use super::record::record_text;
use crate::table::Record;

/// Writes each game under its number, and returns their folder.
pub fn save_round_records(
    home: &Home,
    tournament: u32,
    round: u32,
    games: &[(u32, Record)],
) -> Result<PathBuf, FileError> {
    let folder = home.round_records(tournament, round);
    for (number, record) in games {
        let path = folder.join(format!("game-{number:03}.dots"));
        atomic::replace(&path, record_text(record, &[]), Readers::Anyone)
            .map_err(in_file(&path))?;
    }
    Ok(folder)
}
