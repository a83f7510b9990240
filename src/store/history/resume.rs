//! Opening a file to play on: whether it is a game that the history has, or a new one.

use std::path::Path;

use jiff::Timestamp;

use super::naming::{is_in_history, known_path_for};
use super::saver::Saver;
use super::slot::Slot;
use super::source_file::{FileExtras, FileRemarks};
use crate::store::error::FileError;
use crate::store::files::atomic::Readers;
use crate::store::home::Home;
use crate::store::network::Ticket;
use crate::store::record::{Parsed, read_record};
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
        let mut slot = Slot::existing(home, slot_path, path)?;
        // Read under the lock, so that no last line from another copy of dots is missed.
        let parsed = read_record(path)?;
        let mut record = parsed.record.clone();
        let mut is_same_game = parsed.identified;
        if slot.note().network.is_some() {
            // Guests have seen the table's own record, so an extra copy cannot wind it back.
            record = read_record(slot.path())?.record;
        } else if has_network_seats(&record) {
            // Any other game is played on whatever has befallen its note.
            if let Some(error) = slot.damage.take() {
                return Err(error);
            }
            seat_everyone_here(&mut record);
            is_same_game = false;
        }
        let kept = read_record(slot.path()).ok().map(|kept| kept.record);
        let would_lose_lines =
            slot.path().exists() && !kept.as_ref().is_some_and(|kept| record.continues(kept));

        // Going on from an earlier copy is an undo by other means.
        let mut note = slot.note().clone();
        note.helped |= would_lose_lines;
        note.counted |= record.is_over() || kept.is_some_and(|kept| kept.is_over());

        let mut saver = if is_same_game && !would_lose_lines {
            Saver::in_slot(&record, Who::Keyboard, slot)
        } else {
            note.network = None;
            Saver::for_new_game(home, &mut record)
        };
        if is_same_game && !in_history && record.continues(&parsed.record) {
            saver.copies.paths.push(path.to_owned());
        }
        saver.note = note;
        saver.take_after(path, parsed);
        Ok((saver, record))
    }

    /// Replaces a network game of the history with one at this keyboard. It gets an identity of
    /// its own, so that joining the table again would not overwrite it.
    pub fn resume_without_table(home: &Home, path: &Path) -> Result<(Saver, Record), FileError> {
        let slot = Slot::existing(home, path.to_owned(), path)?;
        let parsed = read_record(path)?;
        let mut record = parsed.record.clone();
        seat_everyone_here(&mut record);
        let mut saver = Saver::for_new_game(home, &mut record);
        saver.take_after(path, parsed);
        saver.save(&record, None)?;
        slot.delete()?;
        Ticket::delete_that_of(home, path);
        Ok((saver, record))
    }

    fn for_new_game(home: &Home, record: &mut Record) -> Saver {
        (record.id, record.started) = (GameId(rand::random()), Timestamp::now());
        Saver::new(home, record, Who::Keyboard)
    }

    /// Keeps what the file at `source` had besides the game.
    fn take_after(&mut self, source: &Path, parsed: Parsed) {
        self.copies.source = Some((source.to_owned(), parsed.record.id));
        let Parsed { comments, stray_bytes, warning, notes, .. } = parsed;
        self.extras = FileExtras { comments, stray_bytes, readers: Readers::of(source) };
        self.remarks = FileRemarks { warning, notes };
    }
}

fn has_network_seats(record: &Record) -> bool {
    record.players().iter().any(|player| player.kind.needs_network())
}

fn seat_everyone_here(record: &mut Record) {
    for player in record.players_mut() {
        if player.kind.needs_network() {
            player.kind = Kind::Person;
        }
    }
}
