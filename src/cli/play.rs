//! `dots`, `dots play` and `dots resume`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, bail};
use clap::Args;

use super::warn;
use crate::driver::{Launch, new_record};
use crate::engine::{Grid, SEATS, quoted};
use crate::store::{Home, Saver, Settings, latest_unfinished, saved_games};
use crate::table::{Entrant, Kind, Setup};
use crate::{plain, tui};

/// The flags of every command that plays a game.
#[derive(Args)]
pub struct FrontEnd {
    /// Rows of text in and out, for screen readers, pipes and scripts
    #[arg(long)]
    plain: bool,
    /// Keep an extra copy of the record here as play goes on
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl FrontEnd {
    fn check(&self) -> anyhow::Result<()> {
        if self.plain { Ok(()) } else { require_terminal() }
    }

    fn play(&self, home: &Home, mut launch: Launch) -> anyhow::Result<()> {
        if let Some(path) = &self.save
            && let Err(error) = launch.saver.copy_to(path, &launch.record)
        {
            launch.saver.close(&launch.record, false);
            return Err(error.into());
        }
        if self.plain { Ok(plain::run(launch)?) } else { full_screen(home, Some(launch)) }
    }
}

fn require_terminal() -> anyhow::Result<()> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        bail!(
            "there is no terminal to draw on; add --plain to play in rows of text, as in: dots play --plain"
        );
    }
    Ok(())
}

fn full_screen(home: &Home, launch: Option<Launch>) -> anyhow::Result<()> {
    if let Some(farewell) = tui::run(home, launch)? {
        // The terminal may be gone, and the game is saved either way.
        let _ = writeln!(io::stdout(), "{farewell}");
    }
    Ok(())
}

pub fn menu(home: &Home) -> anyhow::Result<()> {
    require_terminal()?;
    full_screen(home, None)
}

#[derive(Clone)]
struct Players(Vec<Entrant>);

fn parse_players(list: &str) -> Result<Players, String> {
    let entrant = |(place, word): (usize, &str)| match word.parse() {
        Ok(level) => Ok(Entrant::computer(level, place)),
        Err(_) if word.trim().eq_ignore_ascii_case("open") => {
            Err(format!("{} waits for a guest, which needs a hosted table", quoted(word)))
        }
        Err(_) => word
            .parse()
            .map(|name| Entrant { kind: Kind::Person, name })
            .map_err(|error| error.to_string()),
    };
    let entrants = list.split(',').enumerate().map(entrant).collect::<Result<Vec<_>, _>>()?;
    if !SEATS.contains(&entrants.len()) {
        return Err(format!(
            "a game needs two to four players, not {}; try Asha,normal",
            entrants.len()
        ));
    }
    Ok(Players(entrants))
}

#[derive(Args)]
pub struct Play {
    /// Boxes across and down, each 1 to 7, like 4 or 5x3
    #[arg(long, value_name = "S", default_value_t)]
    size: Grid,
    /// The seats in order, with commas: a name is a person; easy, normal or hard is the computer
    #[arg(long, value_name = "LIST", value_parser = parse_players)]
    players: Option<Players>,
    /// Start with most of the safe lines already drawn
    #[arg(long)]
    quick: bool,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    front_end: FrontEnd,
}

impl Play {
    pub fn run(self, home: &Home) -> anyhow::Result<()> {
        self.front_end.check()?;
        let settings = Settings::load(home).unwrap_or_else(|error| {
            // The full screen reports it where it can be seen.
            if self.front_end.plain {
                warn(error);
            }
            Settings::default()
        });
        let entrants = self
            .players
            .map_or_else(|| Setup::usual(settings.own_name()).entrants, |players| players.0);
        let record = new_record(
            &Setup { grid: self.size, entrants, first: 0, quick: self.quick },
            self.seed,
        )?;
        self.front_end.play(home, Launch { saver: Saver::new(home, &record), record })
    }
}

#[derive(Args)]
pub struct Resume {
    /// A record or a list of lines [default: the latest unfinished game]
    file: Option<PathBuf>,
    #[command(flatten)]
    front_end: FrontEnd,
}

impl Resume {
    pub fn run(self, home: &Home) -> anyhow::Result<()> {
        self.front_end.check()?;
        let path = match self.file {
            Some(path) => path,
            None => {
                let (latest, damaged) = latest_unfinished(saved_games(home));
                damaged.into_iter().for_each(warn);
                latest.context("there is no unfinished game; start one with: dots play")?.path
            }
        };
        let (saver, record) = Saver::resume(home, &path)?;
        self.front_end.play(home, Launch { record, saver })
    }
}
