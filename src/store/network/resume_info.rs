//! Where a network game was played, and what its host must remember in order to reopen it.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use crate::store::error::Problem;
use crate::table::{Code, Name, TableId, TableImage};

/// Part of a network game's note, until that game is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ResumeInfo {
    Host(Box<HostResumeInfo>),
    Guest(GuestResumeInfo),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct HostResumeInfo {
    pub bind: Option<IpAddr>,
    pub port: u16,
    pub serves_web: bool,
    /// A table that was opened before there was SSH goes on without it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub serves_ssh: bool,
    pub public_url: Option<String>,
    /// Without its lines, which are in the record.
    pub image: TableImage,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuestResumeInfo {
    /// As a link, which also has the host's fingerprint.
    pub address: String,
    /// A note of format 1 has none.
    pub table: Option<TableId>,
    pub name: Name,
    pub code: Option<Code>,
    pub watch: bool,
    /// The host closed the table, or took this guest's seat away.
    #[serde(default)]
    pub closed: bool,
}

impl ResumeInfo {
    /// Why this game is resumed only when it is asked for by name.
    pub fn reason_to_pass_over(&self) -> Option<Problem> {
        match self {
            ResumeInfo::Guest(info) if info.watch => Some(Problem::OnlyWatched),
            ResumeInfo::Guest(info) if info.closed => Some(Problem::TableClosed),
            _ => None,
        }
    }
}
