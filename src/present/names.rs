//! The names that the program makes up, in the reader's language. Records keep the English.

use super::catalogue::{Catalogue, message};
use crate::engine::SEATS;
use crate::table::{Entrant, Name, Player, Record, State, wide_marks};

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
        let place = (0..*SEATS.end()).find(|&place| Entrant::unnamed(place).name == player.name);
        place.map_or_else(|| player.name.clone(), |place| self.unnamed(place))
    }

    fn unnamed(&self, place: usize) -> Name {
        Name::made_up(message!(self, UNNAMED_PLAYER, "number" => place + 1))
    }

    /// For a record that is being shown. Whoever has no name has their place's letter in any language.
    pub fn marks_in(&self, record: &Record) -> Vec<String> {
        let mut players = record.players().to_vec();
        for place in 0..*SEATS.end() {
            let shown = self.unnamed(place);
            for player in players.iter_mut().filter(|player| player.name == shown) {
                player.name = Entrant::unnamed(place).name;
            }
        }
        wide_marks(&players)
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
