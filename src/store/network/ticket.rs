//! The token that holds a guest's seat.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::store::files::atomic::Readers;
use crate::store::files::lock::Lock;
use crate::store::files::toml_file::{self, Text, Version};
use crate::store::home::Home;
use crate::table::Name;

const EXTENSION: &str = "ticket";

#[derive(Debug, Serialize, Deserialize)]
struct TicketFile {
    version: Version<1>,
    name: Name,
    token: Text<u128>,
    /// The fingerprint of the only host that may be shown the token. A ticket from before there were
    /// keys takes that of the first host that it meets.
    host: Option<String>,
    /// The file name of the last game that was played with it.
    record: Option<String>,
}

/// Who wants a ticket to which table.
pub struct Claim<'a> {
    pub table: u64,
    /// The fingerprint of the host that has answered.
    pub host: String,
    /// Whether a link named that host, as against its merely having answered at an address.
    pub is_host_expected: bool,
    pub name: &'a Name,
    /// Whether a ticket under another name will do.
    pub any_name: bool,
    /// The token of a seat that a room has kept for them.
    pub token: Option<u128>,
}

/// The tickets to this table are for a host with another key.
#[derive(Debug, PartialEq, Eq)]
pub struct OtherHost;

/// A guest's token for one table. While it is held, no other `dots` on this machine will use it.
#[derive(Debug)]
pub struct Ticket {
    file: TicketFile,
    path: PathBuf,
    _lock: Option<Lock>,
}

impl Ticket {
    /// A ticket to the table that nobody is using, or else a new one.
    pub fn claim(home: &Home, claim: Claim) -> Result<Ticket, OtherHost> {
        let prefix = format!("{:016x}-", claim.table);
        let (mut own, others): (Vec<_>, Vec<_>) = stored(home, &prefix)
            .partition(|(file, _)| file.host.as_ref().is_none_or(|host| *host == claim.host));
        if own.is_empty() && !others.is_empty() && !claim.is_host_expected {
            return Err(OtherHost);
        }
        own.retain(|(file, _)| match claim.token {
            Some(token) => file.token.0 == token,
            None => claim.any_name || file.name == *claim.name,
        });
        own.sort_by_key(|(file, _)| file.name != *claim.name);
        let unused = own.into_iter().find_map(|(file, path)| Ticket::if_unused(home, file, path));
        let mut ticket = unused.unwrap_or_else(|| Ticket::new(home, &prefix, &claim));
        if ticket.file.host.is_none() {
            ticket.file.host = Some(claim.host);
            ticket.write();
        }
        Ok(ticket)
    }

    fn new(home: &Home, prefix: &str, claim: &Claim) -> Ticket {
        let path = home.tables().join(format!("{prefix}{:08x}.{EXTENSION}", rand::random::<u32>()));
        let (name, token) = (claim.name.clone(), Text(claim.token.unwrap_or_else(rand::random)));
        let file = TicketFile { version: Version, name, token, host: None, record: None };
        Ticket { file, _lock: Lock::take(home, &path).ok(), path }
    }

    /// A token that is in use would throw its guest out of their seat.
    fn if_unused(home: &Home, file: TicketFile, path: PathBuf) -> Option<Ticket> {
        let lock = Lock::take(home, &path).ok().filter(Lock::is_held)?;
        Some(Ticket { file, path, _lock: Some(lock) })
    }

    pub fn token(&self) -> u128 {
        self.file.token.0
    }

    pub fn name(&self) -> &Name {
        &self.file.name
    }

    /// Deleting that game will delete the ticket too.
    pub fn note_record(&mut self, record: &Path) {
        if self.file.record != file_name(record) {
            self.file.record = file_name(record);
            self.write();
        }
    }

    /// For when it holds no seat worth coming back to.
    pub fn delete(self) {
        let _ = fs::remove_file(&self.path);
    }

    /// Deletes the ticket that a game was the last to be played with, unless it is in use.
    pub(in crate::store) fn delete_that_of(home: &Home, record: &Path) {
        for (file, path) in stored(home, "").filter(|(file, _)| file.record == file_name(record)) {
            if let Some(ticket) = Ticket::if_unused(home, file, path) {
                ticket.delete();
            }
        }
    }

    /// If the disk refuses, the token still works until this process ends, and saving the record
    /// gives the warning.
    fn write(&self) {
        let _ = toml_file::write(&self.path, &self.file, Readers::Owner);
    }
}

fn file_name(path: &Path) -> Option<String> {
    path.file_name().map(|name| name.to_string_lossy().into_owned())
}

/// Those that can be read, of the tickets whose files' names start with `prefix`.
fn stored(home: &Home, prefix: &str) -> impl Iterator<Item = (TicketFile, PathBuf)> {
    let entries = fs::read_dir(home.tables()).into_iter().flatten().flatten();
    entries.filter_map(move |entry| {
        let name = entry.file_name().into_string().ok()?;
        if !name.starts_with(prefix) || !name.ends_with(EXTENSION) {
            return None;
        }
        Some((toml_file::read(&entry.path()).ok()??, entry.path()))
    })
}
