//! What a room tells its keeper.

use crate::net::protocol::room::RoundGame;
use crate::store::FileError;
use crate::tournament::Round;

#[derive(Debug)]
pub enum RoomUpdate {
    /// These two come once they are stored.
    RoundBegan {
        number: u32,
        round: Round,
        games: Vec<RoundGame>,
    },
    Result {
        game: RoundGame,
        still_going: usize,
    },
    /// With the cause. The room goes on trying.
    NotSaved(String),
    SavingWorksAgain,
    /// The room has opened without this, which is kept.
    Unreadable(FileError),
    /// So many have been abandoned, and will go after a day's grace.
    WillRemoveTables(usize),
    RemovedTables(usize),
}
