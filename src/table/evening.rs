//! A run of games at one keyboard, which goes on after a visit to the menu.

use super::player::Player;
use super::setup::Setup;
use super::state::{State, Venue};
use super::tally::Tally;
use super::text::Name;

#[derive(Clone, Debug)]
pub struct Evening {
    pub tally: Tally,
    /// In the order of play of the next game.
    names: Vec<Name>,
}

impl Evening {
    /// As a table was left. `None` if it was a network table, or no game has been finished at it.
    pub fn so_far(state: &State) -> Option<Evening> {
        let mut names: Vec<Name> =
            state.record.players().iter().map(|player| player.name.clone()).collect();
        names.rotate_left(state.record.is_over().into());
        let tally = state.tally();
        (state.rules.venue == Venue::OneKeyboard && tally.games > 0)
            .then_some(Evening { tally, names })
    }

    pub fn is_for(&self, players: &[Player]) -> bool {
        players.len() == self.names.len()
            && players.iter().all(|player| self.names.contains(&player.name))
    }

    /// If the set-up is for the same people, has it start with whoever is due to.
    pub fn pass_the_start(&self, setup: &mut Setup) {
        let players = setup.players();
        if let Some(first) = players
            .iter()
            .position(|player| player.name == self.names[0])
            .filter(|_| self.is_for(&players))
        {
            setup.first = first;
        }
    }
}
