//! The front end of rows in and rows out, for screen readers, pipes and scripts. It is always in
//! English, which scripts rely on.

mod command;
mod diagram;
mod game;
mod narrator;

mod room;
mod signals;

pub use diagram::diagram;
pub use game::{CutShort, run};
pub use room::serve;
