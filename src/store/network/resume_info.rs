//! Where a network game was played, and what its host must remember in order to reopen it.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::store::error::{FileError, Problem};
use crate::store::files::toml_file::{self, Text, Version};
use crate::store::home::Home;
use crate::table::{Code, Name};

/// Kept beside the record of a network game until that game is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ResumeInfo {
    Host(HostResumeInfo),
    Guest(GuestResumeInfo),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct HostResumeInfo {
    pub version: Version<1>,
    pub bind: Option<IpAddr>,
    pub port: u16,
    #[serde(rename = "serves-page")]
    pub serves_web: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub public_url: Option<String>,
    #[serde(flatten)]
    pub table: TableInfo,
}

/// What a network table has that is not in its record, wherever it listens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct TableInfo {
    #[serde(rename = "table")]
    pub id: Text<u64>,
    pub restarts: u32,
    pub code: Option<Text<Code>>,
    pub timer_seconds: Option<u16>,
    pub starts_when_full: bool,
    pub in_lobby: bool,
    pub is_paused: bool,
    pub earlier_games: u16,
    pub earlier_draws: u16,
    pub earlier_firsts: [u16; 4],
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forbids_take_backs: bool,
    pub guests: Vec<HeldSeat>,
    /// The first places of those who have no seat in this game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sitting_out: Vec<(Text<Name>, u16)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct HeldSeat {
    pub name: Text<Name>,
    pub token: Text<u128>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuestResumeInfo {
    pub version: Version<1>,
    /// As a link, which also has the host's fingerprint.
    pub address: String,
    pub table: Option<Text<u64>>,
    pub name: Text<Name>,
    pub code: Option<Text<Code>>,
    pub watch: bool,
    /// The host closed the table, or took this guest's seat away.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub closed: bool,
}

impl ResumeInfo {
    pub fn path(home: &Home, record: &Path) -> PathBuf {
        home.tables().join(record.file_name().unwrap_or_default()).with_extension("toml")
    }

    pub fn read(home: &Home, record: &Path) -> Result<Option<ResumeInfo>, FileError> {
        toml_file::read(&ResumeInfo::path(home, record))
    }

    /// Why this game is resumed only when it is asked for by name.
    pub fn reason_to_pass_over(&self) -> Option<Problem> {
        match self {
            ResumeInfo::Guest(info) if info.watch => Some(Problem::OnlyWatched),
            ResumeInfo::Guest(info) if info.closed => Some(Problem::TableClosed),
            _ => None,
        }
    }

    pub fn is_hosts(home: &Home, record: &Path) -> bool {
        matches!(ResumeInfo::read(home, record), Ok(Some(ResumeInfo::Host(_))))
    }
}
