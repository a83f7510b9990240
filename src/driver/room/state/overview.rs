//! The room as its keeper sees it.

use std::cmp::Reverse;
use std::time::Instant;

use super::RoomState;
use crate::net::protocol::room::{RoundGame, TableOutline};
use crate::store::{Purpose, RoomSettings};
use crate::table::Name;
use crate::tournament::{PersonId, Round, Standing};

#[derive(Clone, Debug, Default)]
pub struct RoomOverview {
    pub settings: RoomSettings,
    /// By name, with those who were removed last.
    pub people: Vec<(PersonId, Name, Attendance)>,
    /// How many there have been.
    pub rounds: u32,
    pub usual_round: Round,
    /// The latest round first.
    pub games: Vec<GameAtTable>,
    pub standings: Vec<Standing>,
    /// Those that are no round's, each with whether it is awake. Those that are come first.
    pub tables: Vec<(TableOutline, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    /// The next round will pair them.
    Here,
    Away,
    Playing,
    /// Their game of a round is going on without them.
    AwayFromGame,
    SittingOut,
    Removed,
}

#[derive(Clone, Debug)]
pub struct GameAtTable {
    pub game: RoundGame,
    /// While it is going: each side's boxes, and whether they are at the table.
    pub sides: Option<[(usize, bool); 2]>,
}

impl RoomOverview {
    pub fn count(&self, attendance: Attendance) -> usize {
        self.people.iter().filter(|&&(.., own)| own == attendance).count()
    }

    pub fn games_still_going(&self) -> usize {
        self.games.iter().filter(|row| row.game.result.is_none()).count()
    }
}

impl RoomState {
    pub fn overview(&self, now: Instant) -> RoomOverview {
        let mut ids = self.people_in_view(now);
        ids.extend(self.people.iter().filter(|(_, person)| person.is_removed).map(|(&id, _)| id));
        ids.sort_by_cached_key(|id| {
            let person = &self.people[id];
            (person.is_removed, person.name.as_str().to_lowercase(), *id)
        });
        ids.dedup();
        let person = |id| (id, self.people[&id].name.clone(), self.attendance(now, id));

        let mut games = Vec::new();
        for (number, pairing) in self.tournament.numbered() {
            let table = self.directory.table_of(pairing.game).filter(|_| pairing.result.is_none());
            let sides = table.map(|entry| {
                [0, 1].map(|side| (entry.state().record.game().scores()[side], entry.present[side]))
            });
            games.push(GameAtTable { game: self.round_game(number, pairing), sides });
        }
        games.sort_by_key(|row| Reverse(row.game.round));

        let mut tables = self.directory.in_order();
        tables.retain(|entry| entry.table.purpose != Purpose::ForARound);
        RoomOverview {
            settings: self.settings,
            people: ids.into_iter().map(person).collect(),
            rounds: self.tournament.last_round(),
            usual_round: self.tournament.usual_round(),
            games,
            standings: self.standings.clone(),
            tables: tables.into_iter().map(|entry| (entry.outline(), entry.is_awake)).collect(),
        }
    }

    pub(super) fn attendance(&self, now: Instant, id: PersonId) -> Attendance {
        let person = &self.people[&id];
        let visitor = person.secret.and_then(|secret| self.visitors.get(&secret));
        if person.is_removed {
            Attendance::Removed
        } else if let Some((_, pairing)) = self.tournament.unfinished_game_of(id) {
            match self.directory.table_of(pairing.game).zip(pairing.side_of(id)) {
                Some((entry, side)) if entry.present[side] => Attendance::Playing,
                _ => Attendance::AwayFromGame,
            }
        } else if person.sits_out {
            Attendance::SittingOut
        } else if visitor.is_some_and(|visitor| visitor.is_present(now)) {
            Attendance::Here
        } else {
            Attendance::Away
        }
    }
}
