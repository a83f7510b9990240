//! The page on the screen: where it lies, how it looks, and choosing a line on it.

pub mod chains;
pub mod geometry;
pub mod ghost;
pub mod layout;
pub mod line_input;
pub mod look;
pub mod motion;
pub mod pointing;
mod solid;
mod thin;
pub mod view;
