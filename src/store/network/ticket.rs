//! The token that holds a guest's seat.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::store::files::atomic::Readers;
use crate::store::files::lock::Lock;
use crate::store::files::toml_file::{self, Text, Version};
use crate::store::home::Home;
use crate::table::Name;

#[derive(Debug, Serialize, Deserialize)]
pub struct TicketFile {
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
    _lock: Option<Lock>,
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
                // A token that is in use would throw its guest out of their seat.
                _lock: Some(Lock::take(home, &path).ok().filter(Lock::is_held)?),
                path,
            })
        });
        unused.unwrap_or_else(|| {
            let path = home.tables().join(format!("{prefix}{:08x}.ticket", rand::random::<u32>()));
            let ticket = Ticket {
                token: rand::random(),
                name: name.clone(),
                _lock: Lock::take(home, &path).ok(),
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
    pub fn delete(self) {
        let _ = fs::remove_file(&self.path);
    }
}
