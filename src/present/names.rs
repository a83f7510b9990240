//! The names that the program makes up, in the reader's language. Records keep the English.

use super::catalogue::{Catalogue, message};
use crate::engine::SEATS;
use crate::table::{Entrant, Name, Player, Record, State};

impl Catalogue {
    pub fn name_of(&self, player: &Player) -> Name {
        if let Some(level) = player.kind.level() {
            // Any number that tells two of one level apart is kept.
            let english = level.to_string();
            return Name::made_up(player.name.as_str().replacen(
                &english,
                &self.level_name(level),
                1,
            ));
        }
        match (0..*SEATS.end()).find(|&place| Entrant::unnamed(place).name == player.name) {
            Some(place) => Name::made_up(message!(self, UNNAMED_PLAYER, "number" => place + 1)),
            None => player.name.clone(),
        }
    }

    pub fn record_to_show(&self, record: &Record) -> Record {
        let mut record = record.clone();
        for player in record.players_mut() {
            player.name = self.name_of(player);
        }
        record
    }

    pub fn state_to_show(&self, state: &State) -> State {
        let mut shown = state.clone();
        shown.record = self.record_to_show(&state.record);
        for player in state.record.players() {
            shown.earlier_games.rename(&player.name, self.name_of(player));
        }
        shown
    }
}
