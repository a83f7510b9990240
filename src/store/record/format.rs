//! The record format: a first row with its version, a header, and the lines.

use jiff::Timestamp;

use super::fault::RowFault;
use super::rows::{Row, draw_rows};
use super::start::{self, StartReader};
use super::words::words;
use crate::engine::Grid;
use crate::store::error::Damage;
use crate::table::{GameId, Ink, Kind, Name, Player, Record, Ruling};

pub const MAGIC: &str = "dots record";
/// The format that is written. Each earlier one is a part of it, so one reader serves all.
pub const VERSION: u32 = 3;

/// What follows `dots record`, if this is a record's first row.
pub fn version_in(row: &Row) -> Option<u32> {
    let text = words(row.text).join(" ").to_lowercase();
    text.strip_prefix(MAGIC)?.trim().parse().ok()
}

#[derive(Default)]
struct Header {
    id: Option<GameId>,
    started: Option<Timestamp>,
    seed: Option<u64>,
    grid: Option<Grid>,
    players: Vec<Player>,
    ruling: Option<Ruling>,
}

/// The record, and whether it names its game.
pub fn full_record(first: &Row, rows: &[Row]) -> Result<(Record, bool), Damage> {
    if let Some(version) = version_in(first).filter(|&version| !(1..=VERSION).contains(&version)) {
        let cause = format!(
            "the record is in format {version}, and this dots reads up to format {VERSION}: update dots"
        );
        return Err(first.damage(cause));
    }
    let mut header = Header::default();
    let (mut header_rows, mut start_rows) = (0, Vec::new());
    for row in rows {
        let Some((key, value)) = row.text.split_once(':') else { break };
        let (key, value) = (key.trim().to_lowercase(), value.trim());
        if start::KEYS.contains(&key.as_str()) {
            start_rows.push((row, key, value));
        } else {
            header.set(&key, value).map_err(|cause| row.damage(cause))?;
        }
        header_rows += 1;
    }
    let end = rows.get(header_rows).or(rows.last()).unwrap_or(first);
    let grid = header
        .grid
        .ok_or_else(|| end.damage("a row like \"size: 4x4\" must come before the lines"))?;
    let mut record = Record::new(grid, header.players).map_err(|error| end.damage(error))?;
    record.id = header.id.unwrap_or(record.id);
    record.started = header.started.unwrap_or(record.started);
    record.seed = header.seed.unwrap_or(record.seed);
    let mut reader = StartReader::new(&record);
    for (row, key, value) in start_rows {
        reader.read(&key, value).map_err(|cause| row.damage(cause))?;
    }
    let start = reader.finish().map_err(|cause| end.damage(cause))?;
    let mut record = draw_rows(record.starting_at(start), &rows[header_rows..])?;
    if header.ruling.is_some_and(|ruling| !record.rule(ruling)) {
        return Err(end.damage("the ruling is for an ink that no player has"));
    }
    Ok((record, header.id.is_some()))
}

impl Header {
    fn set(&mut self, key: &str, value: &str) -> Result<(), RowFault> {
        let not = |expected| RowFault::BadValue { value: value.to_owned(), expected };
        let repeated = match key {
            "game" => {
                let id =
                    u64::from_str_radix(value, 16).map_err(|_| not("a game's 16 hex digits"))?;
                self.id.replace(GameId(id)).is_some()
            }
            "started" => {
                let started = value.parse().map_err(|_| not("a time like 2026-03-01T18:30:00Z"))?;
                self.started.replace(started).is_some()
            }
            "seed" => {
                self.seed.replace(value.parse().map_err(|_| not("a whole number"))?).is_some()
            }
            "size" => self.grid.replace(value.parse::<Grid>()?).is_some(),
            "ruling" => {
                let winner =
                    Ink::ALL.into_iter().find(|ink| ink.keyword().eq_ignore_ascii_case(value));
                let draw = value.eq_ignore_ascii_case("draw").then_some(Ruling::Draw);
                let ruling = winner.map(Ruling::Win).or(draw);
                self.ruling
                    .replace(ruling.ok_or_else(|| not("the winner's ink, or draw"))?)
                    .is_some()
            }
            "player" => {
                let player = parse_player(value)?;
                if self.players.iter().any(|other| other.ink == player.ink) {
                    return Err(RowFault::SharedInk(player.ink));
                }
                self.players.push(player);
                false
            }
            _ => return Err(RowFault::UnknownKey(key.to_owned())),
        };
        if repeated { Err(RowFault::RepeatedKey(key.to_owned())) } else { Ok(()) }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn parse_player(value: &str) -> Result<Player, RowFault> {
    let (ink, rest) = first_word(value);
    let (kind, name) = first_word(rest);
    let known = Ink::ALL.into_iter().find(|known| known.keyword().eq_ignore_ascii_case(ink));
    let ink = known.ok_or_else(|| RowFault::NotAnInk(ink.to_owned()))?;
    let kind: Kind = kind.parse()?;
    let name: String = serde_json::from_str(name).unwrap_or_else(|_| name.to_owned());
    Ok(Player { name: name.parse::<Name>()?, ink, kind })
}
