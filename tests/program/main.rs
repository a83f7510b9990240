//! The `dots` program, run as people and scripts run it.
#![allow(clippy::unwrap_used)]

#[cfg(unix)]
mod bots;
mod commands;
mod encryption;
mod ladder;
mod network;
mod plain;
#[path = "../support/process.rs"]
mod process;
#[cfg(unix)]
#[path = "../support/pty.rs"]
mod pty;
mod room;
mod sandbox;
mod saved_games;
#[cfg(unix)]
mod ssh;
#[cfg(unix)]
mod take_backs;
#[cfg(unix)]
mod terminal;
mod tournament;
mod web;
