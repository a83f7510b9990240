//! Dots and Boxes: the rules in [`engine`], and computer players and a solver in [`ai`].
//!
//! Those two modules are the library's whole promise. Items hidden from this documentation serve
//! the `dots` program, its benchmarks and its fuzz targets, and may change in any release.

pub mod ai;
pub mod engine;

#[doc(hidden)]
pub mod cli;
mod coach;
mod driver;
#[doc(hidden)]
pub mod hidden;
mod net;
mod plain;
mod present;
mod ssh;
mod store;
mod table;
mod tournament;
mod tui;
mod web;

#[cfg(test)]
#[path = "../tests/support/pty.rs"]
mod pty;
