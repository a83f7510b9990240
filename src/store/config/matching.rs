//! The level that a matched seat plays at, from the results of the people at the keyboard.

use super::progress::load_people;
use crate::ai::Level;
use crate::store::home::Home;
use crate::table::{Kind, Name, Player, Setup};

/// The level that suits the people among `players`, if any seat is to be matched to them. A file
/// that cannot be read gives a newcomer's level, and is reported when there is a result to count.
pub fn matched_level(home: &Home, players: &[Player]) -> Option<Level> {
    players.iter().find(|player| matches!(player.kind, Kind::Matched(_)))?;
    let here = players.iter().filter(|player| player.kind == Kind::Person);
    let names: Vec<&Name> = here.map(|player| &player.name).collect();
    let loaded = names.first().and_then(|name| load_people(home, name).ok());
    Some(loaded.unwrap_or_default().value.matched_level(&names))
}

/// The set-up, with each matched seat at the level that its people have earned by now.
pub fn with_matched_levels(home: &Home, setup: &Setup) -> Setup {
    let mut setup = setup.clone();
    if let Some(level) = matched_level(home, &setup.players()) {
        for entrant in &mut setup.entrants {
            if let Kind::Matched(old) = &mut entrant.kind {
                *old = level;
            }
        }
    }
    setup
}
