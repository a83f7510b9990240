//! Handing a game to the full screen or to plain mode.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::bail;
use clap::Args;

use super::errors::{not_joined, warn};
use crate::driver::{BotFailure, FrontEnds, Launch, SessionOptions};
use crate::plain::Standard;

use crate::plain::CutShort;
use crate::present::Catalogue;
use crate::store::{Home, Loaded, Settings, load_progress_with_warning};
use crate::tui::Destination;
use crate::{ssh, web};

pub const FRONT_ENDS: FrontEnds =
    FrontEnds { web: Some(web::serve_browser), ssh: Some(ssh::serve_visitors) };
use crate::{plain, tui};

/// The flags of every command that plays a game.
#[derive(Args)]
pub struct FrontEnd {
    /// Rows of text in and out, for screen readers, pipes and scripts
    #[arg(long)]
    pub plain: bool,
    /// Keep an extra copy of the record here as play goes on
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

pub fn has_terminal() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

impl FrontEnd {
    /// Checks that the front end can run, and loads the settings for it.
    pub fn prepare(&self, home: &Home) -> anyhow::Result<Settings> {
        if !self.plain && !has_terminal() {
            bail!("there is no terminal to draw on; add --plain to play in rows of text");
        }
        let Loaded { value: settings, warning } = Settings::load(home)
            .unwrap_or_else(|error| Loaded { value: Settings::default(), warning: Some(error) });
        // The full screen reports these itself, where they can be seen.
        if self.plain {
            let in_progress =
                load_progress_with_warning(home).map_or_else(Some, |file| file.warning);
            for warning in [warning, in_progress].into_iter().flatten() {
                warn(warning);
            }
        }
        Ok(settings)
    }

    pub fn play(&self, home: &Home, settings: &Settings, mut launch: Launch) -> anyhow::Result<()> {
        if let Some(path) = &self.save {
            launch = launch.copied_to(path)?;
        }
        if !self.plain {
            return full_screen(home, Destination::Game(launch));
        }
        // Guests may be watching a screen, and need time to follow the computer.
        let (pace, address) = match &launch {
            Launch::Here(table) if table.is_hosted() => (settings.pace.per_line(), None),
            Launch::Here(_) => (Duration::ZERO, None),
            Launch::Join(plan) => (Duration::ZERO, Some(plan.address.clone())),
        };
        let (failure, address) = match (
            plain::run(
                launch,
                SessionOptions { pace, front_ends: FRONT_ENDS },
                Arc::new(Standard),
            )?,
            address,
        ) {
            (Some(CutShort::Table(failure)), Some(address)) => (failure, address),
            (Some(CutShort::Bot(failure)), _) => bail!(bot_advice(&failure)),
            _ => return Ok(()),
        };
        Err(not_joined(&address, failure).into())
    }
}

/// For the screens that have no plain mode.
pub fn require_terminal() -> anyhow::Result<()> {
    if !has_terminal() {
        bail!(
            "this needs a full-screen terminal, and TERM is dumb or there is none; a game can still be played in rows of text: dots play --plain"
        );
    }
    Ok(())
}

pub fn full_screen(home: &Home, destination: Destination) -> anyhow::Result<()> {
    if let Some(farewell) = tui::run(home, destination, FRONT_ENDS)? {
        // The terminal may be gone, and the game is saved either way.
        let _ = writeln!(io::stdout(), "{farewell}");
    }
    Ok(())
}

fn bot_advice(BotFailure { name, fault, command, .. }: &BotFailure) -> String {
    let seat =
        format!("bot:{}", command.as_ref().map_or("COMMAND".to_owned(), ToString::to_string));
    let seat = if seat.contains(['"', '$', '`']) {
        shlex::try_quote(&seat).unwrap_or_default().into_owned()
    } else {
        format!("\"{seat}\"")
    };
    format!(
        "{}\nAny lines that were drawn are saved. Go on with: dots resume --plain --players {seat}",
        Catalogue::english().bot_fault(name.as_str(), fault)
    )
}
