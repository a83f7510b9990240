//! Results over a run of rematches.

use serde::{Deserialize, Serialize};

use super::record::Record;
use super::text::Name;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// First places, shared ones included. They go by name, so they follow a person from seat to
    /// seat, and through a game that they sit out.
    firsts: Vec<(Name, u16)>,
    pub draws: u16,
    pub games: u16,
}

impl Tally {
    pub fn new(games: u16, draws: u16, firsts: impl IntoIterator<Item = (Name, u16)>) -> Tally {
        Tally { games, draws, firsts: firsts.into_iter().filter(|&(_, count)| count > 0).collect() }
    }

    pub fn firsts_of(&self, name: &Name) -> u16 {
        self.firsts.iter().find(|(known, _)| known == name).map_or(0, |&(_, count)| count)
    }

    /// Without those who are sitting this game out.
    pub(super) fn keep_players_of(&mut self, record: &Record) {
        self.firsts.retain(|(name, _)| record.players().iter().any(|player| player.name == *name));
    }

    pub fn rename(&mut self, old: &Name, new: Name) {
        let count = self.firsts_of(old);
        self.firsts.retain(|(known, _)| known != old && *known != new);
        self.firsts.extend((count > 0).then_some((new, count)));
    }

    /// With this game counted too, if it is over.
    pub(super) fn with(mut self, record: &Record) -> Tally {
        let Some(outcome) = record.outcome() else { return self };
        self.games = self.games.saturating_add(1);
        self.draws = self.draws.saturating_add(outcome.winners().is_empty().into());
        for name in outcome.winners().iter().map(|&seat| &record.player(seat).name) {
            match self.firsts.iter_mut().find(|(known, _)| known == name) {
                Some((_, count)) => *count = count.saturating_add(1),
                None => self.firsts.push((name.clone(), 1)),
            }
        }
        self
    }
}
