//! Results by name, over all of a room's games between people.

use std::cmp::Reverse;

use crate::store::{Standing, Text};
use crate::table::{Kind, Name, Record};

/// The lowest makes way for a newcomer.
const MOST_NAMES: usize = 500;

impl Standing {
    /// Two for a win and one for a draw.
    pub fn points(&self) -> u32 {
        self.won.saturating_mul(2).saturating_add(self.drawn)
    }
}

pub fn points_of(standings: &[Standing], name: &Name) -> u32 {
    standings.iter().find(|standing| standing.name.0 == *name).map_or(0, Standing::points)
}

/// Adds a finished game's guests, and keeps the best first. A shared first place is a draw.
pub fn count(standings: &mut Vec<Standing>, record: &Record) {
    let Some(outcome) = record.outcome() else { return };
    let guests = record.game().seats().filter(|&seat| record.player(seat).kind == Kind::Guest);
    for seat in guests {
        let name = &record.player(seat).name;
        let mut standing = match standings.iter().position(|standing| standing.name.0 == *name) {
            Some(place) => standings.remove(place),
            None => Standing { name: Text(name.clone()), won: 0, drawn: 0, lost: 0 },
        };
        let column = match outcome.winners() {
            [winner] if *winner == seat => &mut standing.won,
            winners if winners.is_empty() || winners.contains(&seat) => &mut standing.drawn,
            _ => &mut standing.lost,
        };
        *column = column.saturating_add(1);
        standings.push(standing);
    }
    standings.sort_by_key(|standing| (Reverse(standing.points()), standing.lost));
    while standings.len() > MOST_NAMES {
        let is_newcomer = |standing: &Standing| {
            record.players().iter().any(|player| player.name == standing.name.0)
        };
        let lowest = standings.iter().rposition(|standing| !is_newcomer(standing));
        standings.remove(lowest.unwrap_or(MOST_NAMES));
    }
}
