//! What a tournament's results should be, going by its tables and its keeper alone.

use std::collections::BTreeMap;

use crate::net::TableKey;
use crate::net::protocol::room::RoundGame;
use crate::store::RoomContents;
use crate::tournament::{GameResult, PersonId, Results};

#[derive(Default)]
pub struct Ledger {
    games: Vec<RoundGame>,
    /// By the game's number. A kill takes the room back to those that were committed.
    results: BTreeMap<u32, GameResult>,
    committed: BTreeMap<u32, GameResult>,
}

impl Ledger {
    pub fn note_round(&mut self, games: Vec<RoundGame>) {
        self.games.extend(games);
    }

    /// Only the first game to end at a table counts.
    pub fn note_game_over(&mut self, key: TableKey, result: GameResult) {
        let game = self.games.iter().find(|game| game.key == Some(key));
        let game = game.expect("someone was sent to a table before its round was stored");
        self.results.entry(game.number).or_insert(result);
    }

    pub fn note_keepers_result(&mut self, number: u32, result: GameResult) {
        self.results.insert(number, result);
    }

    pub fn note_commit(&mut self) {
        self.committed = self.results.clone();
    }

    pub fn note_kill(&mut self) {
        self.results = self.committed.clone();
    }

    /// Returns how many games have a result.
    pub fn check(&self, stored: &RoomContents) -> usize {
        let mut expected = BTreeMap::<PersonId, Results>::new();
        for game in &self.games {
            for (side, &(person, _)) in game.players.iter().enumerate() {
                let results = expected.entry(person).or_default();
                match (self.committed.get(&game.number), side) {
                    _ if game.players.len() == 1 => results.byes += 1,
                    (Some(GameResult::FirstWon), 0) | (Some(GameResult::SecondWon), 1) => {
                        results.won += 1
                    }
                    (Some(GameResult::FirstWon | GameResult::SecondWon), _) => results.lost += 1,
                    (Some(GameResult::Drawn), _) => results.drawn += 1,
                    (Some(GameResult::Void) | None, _) => {}
                }
            }
        }
        for (_, pairing) in stored.tournament.unfinished() {
            let mut games = stored.tables.values().map(|table| table.image.state.record.id);
            assert!(games.any(|game| game == pairing.game), "a game has lost its table");
        }
        let standings = stored.tournament.standings(&stored.people);
        let counted: BTreeMap<_, _> =
            standings.iter().map(|row| (row.person, row.results)).collect();
        assert_eq!(counted, expected, "a result does not count exactly once");
        self.committed.len()
    }
}
