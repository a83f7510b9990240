//! The front end of rows in and rows out, for screen readers, pipes and scripts. It is always in
//! English, which scripts rely on.

mod command;
mod console;
mod diagram;
mod game;
mod keeper;
mod keeper_command;
mod narrator;
mod signals;
mod visit;
mod waiting;

pub use command::Source;
pub use console::{Console, OnInterruption, Standard};
pub use diagram::diagram;
pub use game::{CutShort, run};
pub use keeper::serve;
pub use visit::visit;
pub use waiting::wait_for_a_round;
