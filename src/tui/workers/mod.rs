//! Work on other threads, whose results wake the event loop.

mod job;
mod session;

pub use job::Job;
pub use session::SessionHandle;
