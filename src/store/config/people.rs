//! Each person's results, mistakes and puzzles, in a TOML file.

use serde::{Deserialize, Serialize};

use super::config_file::{self, Loaded};
use super::progress::load_progress;
use crate::ai::Level;
use crate::coach::{People, Person};
use crate::store::error::FileError;
use crate::store::files::toml_file::Version;
use crate::store::home::Home;
use crate::table::{Kind, Name, Player, Setup};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct PeopleFile {
    version: Version<1>,
    people: People,
}

/// While nobody is known by name, the totals of the progress file are taken to be `asker`'s.
pub fn load_people(home: &Home, asker: &Name) -> Result<Loaded<People>, FileError> {
    let Loaded { value, warning } = config_file::load::<PeopleFile>(&home.people())?;
    Ok(Loaded { value: with_earlier_results(home, value.people, asker), warning })
}

/// It must come before the same change to the totals, or the first person would get that twice.
pub fn change_person(
    home: &Home,
    name: &Name,
    change: impl FnOnce(&mut Person),
) -> Result<(), FileError> {
    config_file::change(home, &home.people(), |file: PeopleFile| {
        let mut people = with_earlier_results(home, file.people, name);
        change(people.person_mut(name));
        PeopleFile { people, ..file }
    })
}

fn with_earlier_results(home: &Home, mut people: People, name: &Name) -> People {
    if people.is_empty() {
        people.credit_with_earlier(name, &load_progress(home).unwrap_or_default());
    }
    people
}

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
