//! What it takes to get back to a network table. It holds secrets, so it is kept apart from the
//! records, which people share, in files that only their owner can read.

mod resume_info;
pub(super) mod ticket;

pub use resume_info::{GuestResumeInfo, HeldSeat, HostResumeInfo, ResumeInfo};
pub use ticket::Ticket;
