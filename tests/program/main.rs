//! The `dots` program, run as people and scripts run it.
#![allow(clippy::unwrap_used)]

mod commands;
mod plain;
#[cfg(unix)]
#[path = "../support/pty.rs"]
mod pty;
mod sandbox;
#[cfg(unix)]
mod terminal;
