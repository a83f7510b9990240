//! Why one line is better than another. Each is played out perfectly, each continuation gets an
//! account of who takes what, and a reason is the few rows of those accounts that hold the loss.

mod account;
mod contrast;
mod reason;
mod shade;

pub use account::{Account, Deed, Ending, Shares, must_open_long};
pub use contrast::{Continuation, Contrast, best_play};
pub use reason::Clause;
pub use shade::{Shade, Tint};
