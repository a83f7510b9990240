//! Places, by points, then by the points of one's opponents, and then by games won.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::person::{Person, PersonId};
use super::{GameResult, Tournament};
use crate::table::Name;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub byes: u32,
}

impl Results {
    /// Two for a win or a bye, and one for a draw.
    pub fn points(self) -> u32 {
        self.won.saturating_add(self.byes).saturating_mul(2).saturating_add(self.drawn)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub person: PersonId,
    /// From 1. Those whom nothing parts share one.
    pub place: u32,
    pub name: Name,
    pub results: Results,
    /// The points of everyone whom they have played, added up.
    pub tie_break: u32,
}

/// What one person has done in a tournament.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    pub results: Results,
    /// Once for each game that has a result.
    pub opponents: Vec<PersonId>,
    /// Whether they drew the first line, in each of those.
    pub starts: Vec<bool>,
    tie_break: u32,
}

impl History {
    /// The best is the least.
    pub fn rank(&self) -> impl Ord + use<> {
        Reverse((self.results.points(), self.tie_break, self.results.won))
    }
}

impl Tournament {
    /// Of everyone who has been in a round.
    pub(super) fn histories(&self) -> BTreeMap<PersonId, History> {
        let mut all = BTreeMap::new();
        for (&person, &results) in &self.carried_over {
            all.insert(person, History { results, ..History::default() });
        }
        for pairing in self.pairings.values() {
            let Some(second) = pairing.second else {
                let results = &mut all.entry(pairing.first).or_default().results;
                results.byes += u32::from(pairing.result != Some(GameResult::Void));
                continue;
            };
            for (person, opponent) in [(pairing.first, second), (second, pairing.first)] {
                let history = all.entry(person).or_default();
                let starts = person == pairing.first;
                let column = match (pairing.result, starts) {
                    (None | Some(GameResult::Void), _) => continue,
                    (Some(GameResult::Drawn), _) => &mut history.results.drawn,
                    (Some(GameResult::FirstWon), true) | (Some(GameResult::SecondWon), false) => {
                        &mut history.results.won
                    }
                    _ => &mut history.results.lost,
                };
                *column = column.saturating_add(1);
                history.opponents.push(opponent);
                history.starts.push(starts);
            }
        }
        let points: BTreeMap<PersonId, u32> =
            all.iter().map(|(&person, history)| (person, history.results.points())).collect();
        for history in all.values_mut() {
            let of_opponents = history.opponents.iter().map(|opponent| points[opponent]);
            history.tie_break = of_opponents.fold(0, u32::saturating_add);
        }
        all
    }

    /// The best first. Someone who was removed has no row, and their opponents keep their points.
    pub fn standings(&self, people: &BTreeMap<PersonId, Person>) -> Vec<Standing> {
        let mut ranked: Vec<(PersonId, History)> = self.histories().into_iter().collect();
        ranked.retain(|(id, _)| people.get(id).is_some_and(|person| !person.is_removed));
        ranked.sort_by_key(|(_, history)| history.rank());

        let mut standings: Vec<Standing> = Vec::new();
        let mut names_used = HashSet::new();
        for (person, history) in &ranked {
            let above = ranked.partition_point(|(_, other)| other.rank() < history.rank());
            let mut name = people[person].name.clone();
            // Since an earlier tournament, one of its people may have taken another's name.
            if !names_used.insert(name.as_str().to_lowercase()) {
                let own_names = ranked.iter().map(|(id, _)| &people[id].name);
                name = name.distinct_from(own_names.chain(standings.iter().map(|row| &row.name)));
            }
            standings.push(Standing {
                person: *person,
                place: above as u32 + 1,
                name,
                results: history.results,
                tie_break: history.tie_break,
            });
        }
        standings
    }
}
