//! What it takes to get back to a network table. It holds secrets, so it is kept apart from the
//! records, which people share, in files that only their owner can read.

use std::fs;
use std::net::IpAddr;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::atomic::Readers;
use super::lock::Lock;
use super::toml_file::{self, Text, Version};
use super::{FileError, Home};
use crate::table::{Code, Name};

/// Kept beside the record of a network game until that game is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableNote {
    Host(HostNote),
    Guest(GuestNote),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct HostNote {
    pub version: Version<1>,
    pub table: Text<u64>,
    pub bind: Option<IpAddr>,
    pub port: u16,
    pub serves_page: bool,
    pub restarts: u32,
    pub code: Option<Text<Code>>,
    pub timer_seconds: Option<u16>,
    pub starts_when_full: bool,
    pub in_lobby: bool,
    pub is_paused: bool,
    pub earlier_games: u16,
    pub earlier_draws: u16,
    pub earlier_firsts: [u16; 4],
    pub guests: Vec<HeldSeat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct HeldSeat {
    pub name: Text<Name>,
    pub token: Text<u128>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuestNote {
    pub version: Version<1>,
    pub address: String,
    pub name: Text<Name>,
    pub code: Option<Text<Code>>,
    pub watch: bool,
}

impl TableNote {
    pub(super) fn path(home: &Home, record: &Path) -> PathBuf {
        home.tables().join(record.file_name().unwrap_or_default()).with_extension("toml")
    }

    pub(super) fn read(home: &Home, record: &Path) -> Result<Option<TableNote>, FileError> {
        toml_file::read(&TableNote::path(home, record))
    }

    pub(super) fn is_hosts(home: &Home, record: &Path) -> bool {
        matches!(TableNote::read(home, record), Ok(Some(TableNote::Host(_))))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct TicketFile {
    version: Version<1>,
    name: Text<Name>,
    pub token: Text<u128>,
}

/// A guest's token for one table. While it is held, no other `dots` on this machine will use it.
#[derive(Debug)]
pub struct Ticket {
    pub token: u128,
    pub name: Name,
    path: PathBuf,
    lock: Option<Lock>,
}

impl Ticket {
    /// A ticket to this table that nobody is using, or else a new one. One under another name
    /// will do only if `any_name`.
    pub fn claim(home: &Home, table: u64, name: &Name, any_name: bool) -> Ticket {
        let prefix = format!("{table:016x}-");
        let files = fs::read_dir(home.tables()).into_iter().flatten().flatten();
        let mut stored: Vec<(TicketFile, PathBuf)> = files
            .filter(|file| file.file_name().to_string_lossy().starts_with(&prefix))
            .filter_map(|file| {
                Some((toml_file::read::<TicketFile>(&file.path()).ok()??, file.path()))
            })
            .filter(|(ticket, _)| any_name || ticket.name.0 == *name)
            .collect();
        stored.sort_by_key(|(ticket, _)| ticket.name.0 != *name);
        let unused = stored.into_iter().find_map(|(ticket, path)| {
            Some(Ticket {
                token: ticket.token.0,
                name: ticket.name.0,
                lock: Some(Lock::take(home, &path).ok()?),
                path,
            })
        });
        unused.unwrap_or_else(|| {
            let path = home.tables().join(format!("{prefix}{:08x}.ticket", rand::random::<u32>()));
            let ticket = Ticket {
                token: rand::random(),
                name: name.clone(),
                lock: Lock::take(home, &path).ok(),
                path,
            };
            // If the disk refuses, the token still works until this process ends, and saving the
            // record will give the warning.
            let file = TicketFile {
                version: Version,
                name: Text(name.clone()),
                token: Text(ticket.token),
            };
            let _ = toml_file::write(&ticket.path, &file, Readers::Owner);
            ticket
        })
    }

    /// For when it holds no seat worth coming back to.
    pub fn tear_up(self) {
        let _ = fs::remove_file(&self.path);
        self.lock.iter().for_each(Lock::retire);
    }
}
