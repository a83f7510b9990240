//! Reading format 1 of a table's note and of a room's table, which came before a table had one image.

use std::net::IpAddr;
use std::path::Path;

use jiff::Timestamp;
use serde::Deserialize;

use super::resume_info::{GuestResumeInfo, HostResumeInfo, ResumeInfo};
use crate::store::error::{Damage, FileError};
use crate::store::files::json_file;
use crate::store::files::toml_file::{self, Text, Version};
use crate::store::record::{parse_record, read_record};
use crate::store::room::{Purpose, SavedTable};
use crate::table::{
    Code, Credentials, Ink, Kind, Name, Phase, Presence, Record, Revision, Rules, State,
    TableImage, Tally, TimeControl, Venue, Who,
};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum TableNote {
    Host(HostNote),
    Guest(GuestResumeInfo),
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct HostNote {
    bind: Option<IpAddr>,
    port: u16,
    serves_page: bool,
    public_url: Option<String>,
    #[serde(flatten)]
    table: TableInfo,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct RoomTable {
    #[serde(rename = "version")]
    _version: Version<1>,
    purpose: Purpose,
    visited: Text<Timestamp>,
    /// Inks, by their numbers from 0.
    in_charge: Option<usize>,
    covered: Vec<usize>,
    /// The token of the phone that is the table's keyboard.
    keyboard: Option<Text<u128>>,
    table: TableInfo,
    record: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct TableInfo {
    table: Text<u64>,
    restarts: u32,
    code: Option<Code>,
    timer_seconds: Option<u16>,
    starts_when_full: bool,
    in_lobby: bool,
    is_paused: bool,
    earlier_games: u16,
    earlier_draws: u16,
    /// By ink.
    earlier_firsts: [u16; 4],
    #[serde(default)]
    forbids_take_backs: bool,
    guests: Vec<HeldSeat>,
    #[serde(default)]
    sitting_out: Vec<(Name, u16)>,
}

#[derive(Deserialize)]
struct HeldSeat {
    name: Name,
    token: Text<u128>,
}

/// A host's note names its seats and no more, so its record is read too.
pub fn read_table_note(path: &Path, record: &Path) -> Result<Option<ResumeInfo>, FileError> {
    Ok(match toml_file::read(path)? {
        Some(TableNote::Guest(info)) => Some(ResumeInfo::Guest(info)),
        Some(TableNote::Host(note)) => Some(ResumeInfo::Host(Box::new(HostResumeInfo {
            bind: note.bind,
            port: note.port,
            serves_web: note.serves_page,
            serves_ssh: false,
            public_url: note.public_url,
            image: note.table.image(read_record(record)?.record).without_lines(),
        }))),
        None => None,
    })
}

pub fn parse_room_table(text: &str) -> Result<SavedTable, Damage> {
    let old: RoomTable = json_file::parse(text)?;
    let record = parse_record(&old.record)
        .map_err(|damage| Damage { row: 1, cause: format!("in its record, {damage}") })?;
    let mut image = old.table.image(record.record);
    for ink in Ink::ALL {
        if old.in_charge == Some(ink.index()) {
            image.state.in_charge = Who::Guest(ink);
        }
        if old.covered.contains(&ink.index()) {
            image.state.presence[ink.index()] = Presence::Covered;
        }
    }
    if old.purpose == Purpose::AtOnePhone {
        image.state.rules.venue = Venue::OneKeyboard;
        image.credentials.tokens[0] = old.keyboard.map(|token| token.0);
    }
    image.state.rules.is_paired = old.purpose == Purpose::Paired;
    Ok(SavedTable::new(old.purpose, old.visited.0, image))
}

impl TableInfo {
    fn image(self, record: Record) -> TableImage {
        let mut credentials =
            Credentials { table: self.table.0, code: self.code, ..Credentials::default() };
        let mut firsts = Vec::new();
        for player in record.players() {
            let seat = self.guests.iter().find(|seat| seat.name == player.name);
            credentials.tokens[player.ink.index()] = seat.map(|seat| seat.token.0);
            firsts.push((player.name.clone(), self.earlier_firsts[player.ink.index()]));
        }
        firsts.extend(self.sitting_out);

        let has_open_seat = record.players().iter().any(|player| player.kind == Kind::Open);
        let phase = if self.in_lobby || (has_open_seat && record.len() == 0) {
            Phase::Lobby
        } else if self.is_paused {
            Phase::Paused
        } else {
            Phase::Playing
        };
        let rules = Rules {
            time: self.timer_seconds.map_or(TimeControl::Untimed, TimeControl::Timer),
            starts_when_full: self.starts_when_full,
            forbids_take_backs: self.forbids_take_backs,
            ..Rules::default()
        };
        let mut state = State::at_network_table(record.clone(), phase, rules);
        state.revision = Revision::after_restarts(self.restarts);
        state.earlier_games = Tally::new(self.earlier_games, self.earlier_draws, firsts);
        TableImage { state, credentials }.with_record(record)
    }
}
