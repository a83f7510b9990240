//! Preferences and the last choices of set-up, in a TOML file.

use std::io::ErrorKind;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Damage, FileError, Home, Problem, at, atomic, text_file};
use crate::engine::{Grid, SEATS};
use crate::table::{Entrant, Kind, Name, Setup};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    Paper,
    Night,
    /// No colour, and only ASCII.
    Ascii,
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    version: Version,
    pub theme: Theme,
    pub colour_blind_inks: bool,
    pub pace: Pace,
    pub confirm_lines: bool,
    last_game: Option<StoredSetup>,
}

impl Settings {
    pub fn load(home: &Home) -> Result<Settings, FileError> {
        let path = home.settings();
        match text_file::read_path(&path) {
            Ok(text) => parse(&text).map_err(at(&path)),
            Err(Problem::Io(error))
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(Settings::default())
            }
            Err(problem) => Err(at(&path)(problem)),
        }
    }

    /// Changes these settings, and the file too unless it is damaged. The file is read afresh, so
    /// that what another copy of `dots` has changed is kept.
    pub fn change(&mut self, home: &Home, change: impl Fn(&mut Settings)) -> Result<(), FileError> {
        change(self);
        let mut stored = Settings::load(home)?;
        change(&mut stored);
        let path = home.settings();
        let text = toml::to_string(&stored).map_err(std::io::Error::other).map_err(at(&path))?;
        atomic::replace(&path, &text).map_err(at(&path))
    }

    /// The last choices, or the usual game.
    pub fn setup(&self) -> Setup {
        self.last_game
            .as_ref()
            .map_or_else(|| Setup::usual(login_name()), |stored| stored.0.clone())
    }

    pub fn remember(&mut self, setup: &Setup) {
        self.last_game = Some(StoredSetup(setup.clone()));
    }

    /// What to call the person at this keyboard.
    pub fn own_name(&self) -> Name {
        let person = self.setup().entrants.into_iter().find(|entrant| entrant.kind == Kind::Person);
        person.map_or_else(login_name, |entrant| entrant.name)
    }
}

fn login_name() -> Name {
    let login = ["USER", "USERNAME"]
        .into_iter()
        .find_map(|key| std::env::var(key).ok())
        .unwrap_or_default();
    let mut letters = login.chars();
    let capitalised: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    capitalised.parse().unwrap_or_else(|_| Name::made_up("Player"))
}

/// Reads TOML, and names the row of any fault.
pub(super) fn parse<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Damage> {
    toml::from_str(text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let cause = error.message().replace(crate::engine::is_unprintable, " ");
        Damage { row: before.matches('\n').count() + 1, cause }
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
struct Version;

impl From<Version> for u32 {
    fn from(_: Version) -> u32 {
        VERSION
    }
}

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Version, String> {
        let newer =
            || format!("the file is in format {version}, and this dots reads format {VERSION}");
        (version == VERSION).then_some(Version).ok_or_else(newer)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SetupFields", into = "SetupFields")]
struct StoredSetup(Setup);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SetupFields {
    #[serde(with = "as_text")]
    size: Grid,
    quick: bool,
    /// Counted from 1.
    starts: usize,
    seats: Vec<SeatFields>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SeatFields {
    #[serde(with = "as_text")]
    kind: Kind,
    #[serde(with = "as_text")]
    name: Name,
}

impl From<StoredSetup> for SetupFields {
    fn from(StoredSetup(setup): StoredSetup) -> SetupFields {
        let seats = setup
            .entrants
            .into_iter()
            .map(|Entrant { kind, name }| SeatFields { kind, name })
            .collect();
        SetupFields { size: setup.grid, quick: setup.quick, starts: setup.first + 1, seats }
    }
}

impl TryFrom<SetupFields> for StoredSetup {
    type Error = String;

    fn try_from(
        SetupFields { size, quick, starts, seats }: SetupFields,
    ) -> Result<StoredSetup, String> {
        if !SEATS.contains(&seats.len()) {
            return Err(format!("last-game needs two to four seats, not {}", seats.len()));
        }
        if !(1..=seats.len()).contains(&starts) {
            return Err(format!("last-game has no seat {starts} to start"));
        }
        let entrants =
            seats.into_iter().map(|SeatFields { kind, name }| Entrant { kind, name }).collect();
        Ok(StoredSetup(Setup { grid: size, entrants, first: starts - 1, quick }))
    }
}

/// Stores a value as the text that people write, and checks it on the way back in.
pub(super) mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(
        value: &impl Display,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
    }
}
