//! What a terminal and a room say to each other, before a table is chosen.

use serde::{Deserialize, Serialize};

use super::greeting::Summary;
use crate::net::TableKey;
use crate::table::{Name, TableId, TablePlan, Token};
use crate::tournament::{GameResult, PersonId, Standing};

/// The secret by which a room knows someone from one visit to the next. The visitor makes it up.
pub type VisitorId = u128;

/// One to a connection. A table's key needs no code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToRoom {
    /// The connection then goes on as at any table, with `Join`.
    Enter(TableKey),
    Open {
        code: Option<String>,
        plan: Box<TablePlan>,
        starts_when_full: bool,
    },
    List {
        code: Option<String>,
    },
    Visit(Visit),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FromRoom {
    Entered(Summary),
    Opened(Placement, OtherWaysIn),
    /// One for each listed table, and then `Unlisted`.
    Listed(TableOutline),
    Unlisted(u32),
    /// A bulletin comes a row at a time, since a frame is small: this, its rows, and then `News`.
    Bulletin(Bulletin),
    Standing(Standing),
    Game(RoundGame),
    News(RoomNews),
    Refused(RoomRefusal),
}

/// How those who have no `dots` reach a port.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OtherWaysIn {
    /// For browsers, if not at the port itself.
    pub public_url: Option<String>,
    /// The fingerprint of the key that it shows to `ssh`, if it serves that.
    pub ssh_key: Option<String>,
}

/// Someone is in the room, and can be paired. They say so every second or two.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub visitor: VisitorId,
    pub code: Option<String>,
    /// Nobody is paired before they have given one.
    pub name: Option<String>,
    /// Whether to be paired with whoever else is waiting, for a game that does not count.
    pub is_waiting: bool,
    /// Only when they have just chosen, since the keeper can choose too.
    pub sits_out: Option<bool>,
    /// They will not be there for a round that begins now.
    pub is_leaving: bool,
    /// The last table that the room sent them to.
    pub last_placement: Option<TableKey>,
    pub wants_bulletin: bool,
    /// The edition of the one that they have, which is not sent again.
    pub edition: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomNews {
    /// What the room calls them, and what part they have in it, once they have given a name.
    pub person: Option<(Name, Part)>,
    /// Whether their name has a number, because a namesake had it first.
    pub has_namesake: bool,
    /// They cannot then change it.
    pub is_named_by_keeper: bool,
    /// Their row of the standings, and how many rows there are.
    pub standing: Option<(Standing, u32)>,
    pub others_present: u32,
    pub is_someone_waiting: bool,
    /// A seat that is kept for them.
    pub placement: Option<Placement>,
    pub is_unsaved: bool,
    /// What `Visit::sits_out` last set, or the keeper did.
    pub sits_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    /// They will be paired in the next round.
    Ready,
    SittingOut,
    /// These two give the round.
    Playing(u32),
    HasBye(u32),
    /// The keeper has ended the tournament.
    Finished,
}

/// The tournament as one visitor is shown it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bulletin {
    /// Changes whenever any of the rest does.
    pub edition: u32,
    pub rounds: u32,
    pub is_finished: bool,
    pub reader: Option<PersonId>,
    pub standings: Vec<Standing>,
    /// The reader's own, and those that are still going.
    pub games: Vec<RoundGame>,
}

/// A game of a round, or a bye.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundGame {
    pub number: u32,
    pub round: u32,
    /// In the order of play. A bye has one, and someone who was removed has no name.
    pub players: Vec<(PersonId, Option<Name>)>,
    pub result: Option<GameResult>,
    /// Its table, while that is kept.
    pub key: Option<TableKey>,
}

impl RoundGame {
    pub fn is_played_by(&self, person: Option<PersonId>) -> bool {
        self.players.iter().any(|&(player, _)| Some(player) == person)
    }
}

/// A table at which there is a seat to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub key: TableKey,
    pub table: TableId,
    /// At a table that the room has paired, each seat has its token from the start.
    pub token: Option<Token>,
}

/// As much of a table as a list shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableOutline {
    pub key: TableKey,
    pub size: (u8, u8),
    /// The name and boxes of each seat that is taken.
    pub scores: Vec<(String, u8)>,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    NotStarted,
    /// With the ink that is to draw, unless the game is paused.
    Playing(Option<u8>),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomRefusal {
    NoSuchTable,
    CodeNeeded,
    WrongCode,
    TooManyGuesses,
    BadName,
    /// No such table can be opened in a room.
    BadPlan,
    DiskFailed,
    /// By the keeper.
    Removed,
    /// One address has as many as it may.
    AddressLimit(Limited),
    RoomLimit(Limited),
}

/// What a room has only so many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limited {
    Connections,
    Visitors,
    Tables,
    Searches,
}
