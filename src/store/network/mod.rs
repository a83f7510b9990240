//! What it takes to get back to a network table. It holds secrets, so it is kept apart from the
//! records, which people share, in files that only their owner can read.

mod host_secret;
mod resume_info;
mod ticket;
pub(super) mod version_1;
mod visitor_secret;
mod visitors;

pub use host_secret::host_secret;
pub use resume_info::{GuestResumeInfo, HostResumeInfo, ResumeInfo};
pub use ticket::{Claim, OtherHost, Ticket};
pub use visitor_secret::visitor_secret;
pub use visitors::{VisitorFiles, VisitorNote};
