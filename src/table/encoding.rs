//! How serde writes and reads a table's parts, for files and for the wire. What it reads has been
//! through the same checks as what people type and play.

use std::fmt::Display;
use std::str::FromStr;

use jiff::Timestamp;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::player::{Ink, Kind, Player};
use super::record::{Forfeit, GameId, Origin, Record, Ruling};
use super::setup::TablePlan;
use super::state::State;
use super::text::{Code, Name};
use super::time_control::TimeControl;
use crate::engine::{DrawError, Grid, Line, SeatCountError};

/// A value that is kept as the text that people write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Text<T>, D::Error> {
        String::deserialize(from)?.parse().map(Text).map_err(D::Error::custom)
    }
}

/// [`Text`] for a field, as `#[serde(with = "as_text")]`.
pub mod as_text {
    use super::{Deserialize, Deserializer, Display, FromStr, Serialize, Serializer, Text};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        Text(value).serialize(to)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        Ok(Text::deserialize(from)?.0)
    }
}

macro_rules! written_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                as_text::serialize(self, to)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<$name, D::Error> {
                as_text::deserialize(from)
            }
        }
    )*};
}

written_as_text!(Code, Kind, Name, TimeControl);

/// For types with `#[serde(remote = "Self")]`, which derives plain functions in place of the traits.
/// The traits then add `validate`, so that no reader can forget it.
macro_rules! validated_when_read {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                <$name>::serialize(self, to)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<$name, D::Error> {
                let value = <$name>::deserialize(from)?;
                value.validate().map_err(D::Error::custom)?;
                Ok(value)
            }
        }
    )*};
}

validated_when_read!(State, TablePlan);

/// Why no table could have been as it was described.
#[derive(Debug, thiserror::Error)]
pub enum Impossible {
    #[error(transparent)]
    Seats(#[from] SeatCountError),
    #[error(transparent)]
    Line(#[from] DrawError),
    #[error("each seat needs an ink of its own")]
    Inks,
    #[error("the seat that starts is not at the table")]
    FirstSeat,
    #[error("the game's date is out of range")]
    Date,
    #[error("a line comes after the end of the game")]
    LineAfterTheEnd,
    #[error("a resignation does not fit the game")]
    Resignation,
    #[error("the winner by a ruling is not at the table")]
    Ruling,
    #[error("the phase does not fit the game")]
    Phase,
    #[error("only a person can be in charge")]
    InCharge,
    #[error("there is no line to take back")]
    TakeBack,
}

pub(super) fn are_distinct(inks: &[Ink]) -> bool {
    inks.iter().enumerate().all(|(index, ink)| !inks[..index].contains(ink))
}

/// The engine's own type has no serde, which would become part of the library's promise.
#[derive(Serialize, Deserialize)]
#[serde(remote = "DrawError")]
pub(super) enum DrawErrorParts {
    OffPage(#[serde(with = "as_text")] Line, #[serde(with = "as_text")] Grid),
    AlreadyDrawn(#[serde(with = "as_text")] Line),
}

/// A record of a game that began on a blank page, as every network game does. Scores, turns and
/// the result are left out, since replaying the lines gives them.
#[derive(Serialize, Deserialize)]
pub(super) struct RecordParts {
    id: u64,
    /// Seconds since 1970.
    started: i64,
    seed: u64,
    size: Text<Grid>,
    players: Vec<Player>,
    lines: Vec<(Text<Line>, Origin)>,
    /// Each with the number of lines before it.
    resignations: Vec<(Ink, usize, Forfeit)>,
    ruling: Option<Ruling>,
}

impl From<Record> for RecordParts {
    fn from(record: Record) -> RecordParts {
        let resignations = record.resignations().iter();
        RecordParts {
            id: record.id.0,
            started: record.started.as_second(),
            seed: record.seed,
            ruling: record.ruling(),
            size: Text(record.game().grid()),
            players: record.players().to_vec(),
            lines: record.moves().map(|(played, origin)| (Text(played.line), origin)).collect(),
            resignations: resignations
                .map(|made| (record.player(made.seat).ink, made.after_lines, made.cause))
                .collect(),
        }
    }
}

impl TryFrom<RecordParts> for Record {
    type Error = Impossible;

    fn try_from(parts: RecordParts) -> Result<Record, Impossible> {
        let inks: Vec<Ink> = parts.players.iter().map(|player| player.ink).collect();
        let mut record = Record::new(parts.size.0, parts.players)?;
        if !are_distinct(&inks) {
            return Err(Impossible::Inks);
        }
        let started = Timestamp::from_second(parts.started).ok().filter(|_| parts.started >= 0);
        record.started = started.ok_or(Impossible::Date)?;
        record.id = GameId(parts.id);
        record.seed = parts.seed;

        for (Text(line), origin) in parts.lines {
            resign_those_due(&mut record, &parts.resignations)?;
            if record.is_over() {
                return Err(Impossible::LineAfterTheEnd);
            }
            record.draw(line, origin)?;
        }
        resign_those_due(&mut record, &parts.resignations)?;
        if record.resignations().len() != parts.resignations.len() {
            return Err(Impossible::Resignation);
        }
        if parts.ruling.is_some_and(|ruling| !record.rule(ruling)) {
            return Err(Impossible::Ruling);
        }
        Ok(record)
    }
}

fn resign_those_due(
    record: &mut Record,
    resignations: &[(Ink, usize, Forfeit)],
) -> Result<(), Impossible> {
    for &(ink, after_lines, cause) in resignations {
        if after_lines == record.len() {
            let seat = record.game().seats().find(|&seat| record.player(seat).ink == ink);
            if !seat.is_some_and(|seat| record.forfeit(seat, cause)) {
                return Err(Impossible::Resignation);
            }
        }
    }
    Ok(())
}
