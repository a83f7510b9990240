//! Opening a file to play on: whether it is a game that the history has, or a new one.

use std::path::Path;

use jiff::Timestamp;

use super::naming::{is_in_history, known_path_for};
use super::saver::Saver;
use super::slot::Slot;
use crate::store::error::FileError;
use crate::store::home::Home;
use crate::store::record::read_record;
use crate::table::{GameId, Kind, Record, Who};

impl Saver {
    /// A record is kept up to date where it is; a bare list is not. A network game whose table is
    /// not known here becomes a new game at this keyboard.
    pub fn resume(home: &Home, path: &Path) -> Result<(Saver, Record), FileError> {
        let in_history = is_in_history(home, path);
        let slot_path = if in_history {
            path.to_owned()
        } else {
            known_path_for(home, &read_record(path)?.record)
        };
        let slot = Slot::existing(home, slot_path, path)?;
        // Read under the lock, so that no last line from another copy of dots is missed.
        let parsed = read_record(path)?;
        let mut record = parsed.record.clone();
        let mut is_same_game = parsed.identified;
        if slot.info().is_some() {
            // Guests have seen the table's own record, so an extra copy cannot wind it back.
            record = read_record(slot.path())?.record;
        } else {
            for player in record.players_mut() {
                if matches!(player.kind, Kind::Guest | Kind::Open) {
                    (player.kind, is_same_game) = (Kind::Person, false);
                }
            }
        }
        let would_lose_lines = slot.path().exists()
            && !read_record(slot.path()).is_ok_and(|kept| record.continues(&kept.record));
        let mut saver = if is_same_game && !would_lose_lines {
            Saver::in_slot(home, &record, Who::Keyboard, slot)
        } else {
            (record.id, record.started) = (GameId(rand::random()), Timestamp::now());
            Saver::new(home, &record, Who::Keyboard)
        };
        if is_same_game && !in_history && record.continues(&parsed.record) {
            saver.copies.paths.push(path.to_owned());
        }
        saver.copies.source = Some((path.to_owned(), parsed.record.id));
        saver.comments = parsed.comments;
        Ok((saver, record))
    }
}
