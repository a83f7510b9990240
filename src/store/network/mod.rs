//! What it takes to get back to a network table. It holds secrets, so it is kept apart from the
//! records, which people share, in files that only their owner can read.

mod host_secret;
mod resume_info;
mod room;
pub(super) mod ticket;

pub use host_secret::host_secret;
pub use resume_info::{GuestResumeInfo, HeldSeat, HostResumeInfo, ResumeInfo, TableInfo};
pub use room::{Purpose, RoomFile, RoomFolder, SavedTable, Standing};
pub use ticket::{Claim, OtherHost, Ticket};
