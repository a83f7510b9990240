//! Preferences and the last choices of set-up, in a TOML file.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::config_file::{ConfigFile, Loaded};
use crate::ai::Level;
use crate::engine::{Grid, SEATS};
use crate::store::error::FileError;
use crate::store::files::lock::Lock;
use crate::store::files::toml_file::{Text, Version};
use crate::store::home::Home;
use crate::table::{Clock, Entrant, Kind, Name, Setup, TimeControl};

const FORMAT: i64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    Paper,
    Night,
    /// No colour, and only ASCII.
    Ascii,
}

/// How lines are drawn, where the terminal allows a choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strokes {
    /// In half blocks, which need colour, and leave seams in a terminal that spaces its rows.
    #[default]
    Solid,
    /// In box-drawing characters.
    Thin,
}

/// How quickly the computer's lines appear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    Slow,
    #[default]
    Steady,
    Fast,
    Instant,
}

impl Pace {
    pub fn per_line(self) -> Duration {
        Duration::from_millis(match self {
            Pace::Slow => 1000,
            Pace::Steady => 450,
            Pace::Fast => 150,
            Pace::Instant => 0,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    version: Version<1>,
    pub theme: Theme,
    pub colour_blind_inks: bool,
    pub pace: Pace,
    pub confirm_lines: bool,
    pub bell: bool,
    pub strokes: Strokes,
    pub motion: bool,
    guest_name: Option<Text<Name>>,
    /// The latest first.
    recent_addresses: Option<Vec<String>>,
    /// Kept as it was written, since a mistake in one key must not cost the other settings.
    keys: Option<toml::Table>,
    last_game: Option<StoredSetup>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: Version,
            theme: Theme::default(),
            colour_blind_inks: false,
            pace: Pace::default(),
            confirm_lines: false,
            bell: false,
            strokes: Strokes::default(),
            motion: true,
            guest_name: None,
            recent_addresses: None,
            keys: None,
            last_game: None,
        }
    }
}

impl Settings {
    pub fn load(home: &Home) -> Result<Loaded<Settings>, FileError> {
        ConfigFile::read(home.settings(), FORMAT)?.load()
    }

    /// Changes these settings, and the file too unless it is damaged. The file is read afresh, so
    /// that what another copy of `dots` has changed is kept.
    pub fn change(&mut self, home: &Home, change: impl Fn(&mut Settings)) -> Result<(), FileError> {
        change(self);
        let _lock = Lock::wait_for(home, &home.settings());
        ConfigFile::read(home.settings(), FORMAT)?.change(|mut stored| {
            change(&mut stored);
            stored
        })
    }

    /// The last choices, or the usual game.
    pub fn setup(&self) -> Setup {
        self.last_game.as_ref().map_or_else(
            || Setup::usual(self.guest_name().unwrap_or_else(login_name)),
            |stored| stored.0.clone(),
        )
    }

    /// A bot's command is never kept, so Normal takes its place, and Play still starts a game.
    pub fn remember(&mut self, setup: &Setup) {
        let mut setup = setup.clone();
        for (place, entrant) in setup.entrants.iter_mut().enumerate() {
            if entrant.kind == Kind::Bot {
                *entrant = Entrant::of_kind(Kind::Computer(Level::Normal), place);
            }
        }
        self.last_game = Some(StoredSetup(setup));
    }

    pub fn guest_name(&self) -> Option<Name> {
        self.guest_name.clone().map(|name| name.0)
    }

    pub fn remember_guest_name(&mut self, name: &Name) {
        self.guest_name = Some(Text(name.clone()));
    }

    pub fn recent_addresses(&self) -> &[String] {
        self.recent_addresses.as_deref().unwrap_or_default()
    }

    pub fn remember_address(&mut self, address: &str) {
        const KEPT: usize = 3;
        let recent = self.recent_addresses.get_or_insert_default();
        recent.retain(|earlier| earlier != address);
        recent.insert(0, address.to_owned());
        recent.truncate(KEPT);
    }

    /// Each action under `[keys]`, with the names of the keys that it is given.
    pub fn chosen_keys(&self) -> Vec<(String, Vec<String>)> {
        let name = |value: &toml::Value| value.as_str().map_or(value.to_string(), str::to_owned);
        let mut choices = Vec::new();
        for (action, value) in self.keys.iter().flatten() {
            let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            let names = values.iter().map(name).filter(|name| !name.is_empty());
            choices.push((action.clone(), names.collect()));
        }
        choices
    }

    /// What to call the person at this keyboard, at a network table.
    pub fn own_name(&self) -> Name {
        self.guest_name().unwrap_or_else(|| self.last_player())
    }

    /// The first person of the last game that was set up, to whom puzzles are credited.
    pub fn last_player(&self) -> Name {
        let person = self.setup().entrants.into_iter().find(|entrant| entrant.kind == Kind::Person);
        person.map(|entrant| entrant.name).or(self.guest_name()).unwrap_or_else(login_name)
    }
}

fn login_name() -> Name {
    let login = ["USER", "USERNAME"]
        .into_iter()
        .find_map(|key| std::env::var(key).ok())
        .unwrap_or_default();
    Name::capitalised(&login).unwrap_or_else(|| Name::made_up("Player"))
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SetupFields", into = "SetupFields")]
struct StoredSetup(Setup);

#[derive(Serialize, Deserialize)]
struct SetupFields {
    size: Text<Grid>,
    quick: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    timer: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<Text<Clock>>,
    /// Counted from 1.
    starts: usize,
    seats: Vec<SeatFields>,
}

#[derive(Serialize, Deserialize)]
struct SeatFields {
    kind: Text<Kind>,
    name: Text<Name>,
}

impl From<StoredSetup> for SetupFields {
    fn from(StoredSetup(setup): StoredSetup) -> SetupFields {
        let seats = setup
            .entrants
            .into_iter()
            .map(|Entrant { kind, name }| SeatFields { kind: Text(kind), name: Text(name) })
            .collect();
        SetupFields {
            size: Text(setup.grid),
            quick: setup.quick,
            timer: setup.time.timer().map(|timer| timer.as_secs() as u16),
            clock: setup.time.clock().map(Text),
            starts: setup.first + 1,
            seats,
        }
    }
}

impl TryFrom<SetupFields> for StoredSetup {
    type Error = String;

    fn try_from(
        SetupFields { size, quick, timer, clock, starts, seats }: SetupFields,
    ) -> Result<StoredSetup, String> {
        if !SEATS.contains(&seats.len()) {
            return Err(format!("last-game needs two to four seats, not {}", seats.len()));
        }
        if !(1..=seats.len()).contains(&starts) {
            return Err(format!("last-game has no seat {starts} to start"));
        }
        if seats.iter().any(|seat| seat.kind.0.needs_network()) {
            return Err("last-game can seat only people and the computer".to_owned());
        }
        let entrants = seats
            .into_iter()
            .map(|SeatFields { kind, name }| Entrant { kind: kind.0, name: name.0 })
            .collect();
        let time = match (timer, clock) {
            (None, None) => TimeControl::Untimed,
            (Some(seconds), None) => TimeControl::parse_timer(&seconds.to_string())
                .map_err(|_| "last-game needs a timer of 1 to 600 seconds, or none")?,
            (None, Some(clock)) => TimeControl::Clock(clock.0),
            (Some(_), Some(_)) => {
                return Err("last-game can have a timer or a clock, but not both".to_owned());
            }
        };
        Ok(StoredSetup(Setup { grid: size.0, entrants, first: starts - 1, quick, time }))
    }
}
