//! A room's rows as its contents. A row that makes no sense is passed over, and stays where it is.

use std::error::Error;

use rusqlite::{Connection, Params, Row};

use super::contents::{RoomContents, RoomSettings};
use crate::store::error::Problem;
use crate::store::record::parse_record;
use crate::table::GameId;
use crate::tournament::{GameResult, Pairing, Person, PersonId, Results, Round};

/// What has been read so far, which is worth having even if the rest cannot be.
#[derive(Default)]
pub struct Reading {
    pub contents: RoomContents,
    pub moved_in: Vec<String>,
    pub bad_rows: Vec<Problem>,
}

type RowResult = Result<(), Box<dyn Error>>;

impl Reading {
    /// With the current tournament, unless another is named.
    pub fn read(&mut self, database: &Connection, tournament: Option<u32>) -> rusqlite::Result<()> {
        self.each_row(database, "settings", "", [], Reading::add_settings)?;
        self.each_row(database, "people", "", [], Reading::add_person)?;
        let number = [tournament.unwrap_or(self.contents.settings.tournament)];
        let of_it = "WHERE tournament = ?";
        self.each_row(database, "carried_over", of_it, number, Reading::add_carried_over)?;
        self.each_row(database, "rounds", of_it, number, Reading::add_round)?;
        self.each_row(database, "pairings", of_it, number, Reading::add_pairing)?;
        self.each_row(database, "moved_in", "", [], Reading::add_moved_in)?;
        // Format 1 has none.
        if database.table_exists(None, "learners")? {
            self.each_row(database, "learners", "", [], Reading::add_learner)?;
        }
        self.each_row(database, "tables", "", [], Reading::add_table)
    }

    fn each_row(
        &mut self,
        database: &Connection,
        table: &'static str,
        condition: &str,
        parameters: impl Params,
        add: fn(&mut Reading, &Row) -> RowResult,
    ) -> rusqlite::Result<()> {
        let mut query = database.prepare(&format!("SELECT * FROM {table} {condition}"))?;
        let mut rows = query.query(parameters)?;
        while let Some(row) = rows.next()? {
            if let Err(cause) = add(self, row) {
                self.bad_rows.push(Problem::BadRow(table, cause.to_string()));
            }
        }
        Ok(())
    }

    fn add_settings(&mut self, row: &Row) -> RowResult {
        let asked_port: Option<u16> = row.get("asked_port")?;
        self.contents.settings = RoomSettings {
            ports: asked_port.zip(row.get("port")?),
            forbids_chat: row.get("forbids_chat")?,
            tournament: row.get("tournament")?,
            is_finished: row.get("is_finished")?,
        };
        Ok(())
    }

    fn add_person(&mut self, row: &Row) -> RowResult {
        let secret: Option<String> = row.get("secret")?;
        let person = Person {
            secret: secret.map(|secret| secret.parse()).transpose()?,
            wanted_name: text(row, "wanted_name")?.parse()?,
            name: text(row, "name")?.parse()?,
            is_named_by_keeper: row.get("is_named_by_keeper")?,
            sits_out: row.get("sits_out")?,
            is_removed: row.get("is_removed")?,
            has_results: row.get("has_results")?,
        };
        self.contents.people.insert(PersonId(row.get("id")?), person);
        Ok(())
    }

    fn add_carried_over(&mut self, row: &Row) -> RowResult {
        let results = Results {
            won: row.get("won")?,
            drawn: row.get("drawn")?,
            lost: row.get("lost")?,
            byes: 0,
        };
        self.contents.tournament.carried_over.insert(PersonId(row.get("person")?), results);
        Ok(())
    }

    fn add_round(&mut self, row: &Row) -> RowResult {
        let round = Round { grid: text(row, "size")?.parse()?, time: text(row, "time")?.parse()? };
        self.contents.tournament.rounds.insert(row.get("number")?, round);
        Ok(())
    }

    fn add_pairing(&mut self, row: &Row) -> RowResult {
        let second: Option<u32> = row.get("second")?;
        let result: Option<String> = row.get("result")?;
        let record: Option<String> = row.get("record")?;
        let result = result.map(|word| GameResult::called(&word).ok_or("it has no known result"));
        let pairing = Pairing {
            round: row.get("round")?,
            first: PersonId(row.get("first")?),
            second: second.map(PersonId),
            game: GameId(text(row, "game")?.parse()?),
            result: result.transpose()?,
            // The result counts even without it.
            record: record.and_then(|text| Some(parse_record(&text).ok()?.record)),
        };
        self.contents.tournament.pairings.insert(row.get("number")?, pairing);
        Ok(())
    }

    fn add_moved_in(&mut self, row: &Row) -> RowResult {
        self.moved_in.push(row.get("file")?);
        Ok(())
    }

    fn add_learner(&mut self, row: &Row) -> RowResult {
        let learner = serde_json::from_str(&text(row, "saved")?)?;
        self.contents.learners.insert(text(row, "secret")?.parse()?, learner);
        Ok(())
    }

    fn add_table(&mut self, row: &Row) -> RowResult {
        self.contents.tables.insert(row.get("key")?, serde_json::from_str(&text(row, "saved")?)?);
        Ok(())
    }
}

fn text(row: &Row, column: &str) -> rusqlite::Result<String> {
    row.get(column)
}
