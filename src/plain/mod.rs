//! The front end of rows in and rows out, for screen readers, pipes and scripts. It is always in
//! English, which scripts rely on.

mod command;
mod diagram;
mod game;
mod narrator;
mod rows;
mod signals;

pub use diagram::diagram;
pub use game::run;
pub use rows::read_row;
