//! Changes as SQL.

use rusqlite::{Connection, Error, params};
use serde::Serialize;

use super::contents::RoomChange;
use crate::store::record::record_text;

pub fn write(database: &Connection, change: &RoomChange) -> rusqlite::Result<usize> {
    match change {
        RoomChange::Settings(settings) => {
            let (asked_port, port) = settings.ports.unzip();
            database.execute(
                "REPLACE INTO settings VALUES (1, ?, ?, ?, ?, ?)",
                params![
                    asked_port,
                    port,
                    settings.forbids_chat,
                    settings.tournament,
                    settings.is_finished
                ],
            )
        }
        RoomChange::Person(id, Some(person)) => database.execute(
            "REPLACE INTO people VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                id.0,
                person.secret.map(|secret| secret.to_string()),
                person.wanted_name.as_str(),
                person.name.as_str(),
                person.is_named_by_keeper,
                person.sits_out,
                person.is_removed,
                person.has_results,
            ],
        ),
        RoomChange::Person(id, None) => database.execute("DELETE FROM people WHERE id = ?", [id.0]),
        RoomChange::CarriedOver { tournament, person, results } => database.execute(
            "REPLACE INTO carried_over VALUES (?, ?, ?, ?, ?)",
            [person.0, *tournament, results.won, results.drawn, results.lost],
        ),
        RoomChange::Round { tournament, number, round } => database.execute(
            "REPLACE INTO rounds VALUES (?, ?, ?, ?)",
            params![tournament, number, round.grid.to_string(), round.time.to_string()],
        ),
        RoomChange::Pairing { tournament, number, pairing } => database.execute(
            "REPLACE INTO pairings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                tournament,
                number,
                pairing.round,
                pairing.first.0,
                pairing.second.map(|person| person.0),
                pairing.game.0.to_string(),
                pairing.result.map(|result| result.keyword()),
                pairing.record.as_ref().map(|record| record_text(record, &[])),
            ],
        ),
        RoomChange::Table(key, Some(table)) => {
            // Unlike REPLACE, this leaves the row where it is, and its key's index untouched.
            database.execute(
                "INSERT INTO tables VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET saved = ?2",
                [key, &as_json(table)?],
            )
        }
        RoomChange::Table(key, None) => database.execute("DELETE FROM tables WHERE key = ?", [key]),
        RoomChange::Learner(secret, Some(learner)) => database.execute(
            "REPLACE INTO learners VALUES (?, ?)",
            [secret.to_string(), as_json(learner)?],
        ),
        RoomChange::Learner(secret, None) => {
            database.execute("DELETE FROM learners WHERE secret = ?", [secret.to_string()])
        }
        RoomChange::MovedIn(file) => database.execute("REPLACE INTO moved_in VALUES (?)", [file]),
    }
}

fn as_json(value: &impl Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(value).map_err(|error| Error::ToSqlConversionFailure(error.into()))
}
