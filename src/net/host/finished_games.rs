//! The latest finished games, for guests who were away when they ended.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::table::{GameId, Ink, Kind, Phase, Presence, State, Who};

const KEPT: usize = 16;

#[derive(Debug)]
struct FinishedGame {
    state: Arc<State>,
    /// The guests who have not been sent its result.
    owed: Vec<Ink>,
}

#[derive(Debug, Default)]
pub struct FinishedGames(VecDeque<FinishedGame>);

impl FinishedGames {
    /// Follows the table as it is sent to everyone.
    pub fn note(&mut self, state: &State) {
        if state.phase != Phase::Over {
            return;
        }
        if self.0.front().is_none_or(|game| game.state.record.id != state.record.id) {
            let guests = state.record.players().iter().filter(|player| player.kind == Kind::Guest);
            self.0.truncate(KEPT - 1);
            self.0.push_front(FinishedGame {
                state: Arc::new(state.clone()),
                owed: guests.map(|guest| guest.ink).collect(),
            });
        }
        self.0[0].owed.retain(|&ink| state.presence(ink) != Presence::Here);
    }

    pub fn is_owed(&self, id: GameId, ink: Ink) -> bool {
        self.0.iter().any(|game| game.state.record.id == id && game.owed.contains(&ink))
    }

    /// A seat has been freed, so whoever takes it next has missed nothing.
    pub fn forget(&mut self, ink: Ink) {
        for game in &mut self.0 {
            game.owed.retain(|&owed| owed != ink);
        }
    }

    /// The games before `current` whose end a returning peer has missed, oldest first. The one that
    /// they saw last counts even if they were sent its end, which may have been lost on the way.
    pub fn take_missed(
        &mut self,
        who: Who,
        last_seen: Option<GameId>,
        current: GameId,
    ) -> Vec<Arc<State>> {
        let is_missed = |game: &&FinishedGame| {
            let id = game.state.record.id;
            id != current
                && (Some(id) == last_seen
                    || matches!(who, Who::Guest(ink) if game.owed.contains(&ink)))
        };
        let missed = self.0.iter().rev().filter(is_missed).map(|game| game.state.clone()).collect();
        if let Who::Guest(ink) = who {
            self.forget(ink);
        }
        missed
    }
}
