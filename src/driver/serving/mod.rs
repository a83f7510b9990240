//! Opening a port to guests, for one table or a room, and keeping the queues to them.

pub mod binding;
pub mod front_ends;
pub mod invitation;
pub mod listening;
pub mod peers;
