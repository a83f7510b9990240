//! The board: where it lies in the window, how it is drawn, and choosing a line on it.

pub mod chains;
pub mod geometry;
mod ghost;
pub mod layout;
pub mod line_input;
mod pointing;
pub mod view;
