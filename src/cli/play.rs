//! `dots play` and `dots resume`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use clap::Args;

use super::errors::warn;
use super::flags::{Players, parse_timer};
use super::front_end::FrontEnd;
use crate::driver::Launch;
use crate::engine::Grid;
use crate::store::{Home, latest_unfinished, saved_games};
use crate::table::Setup;

#[derive(Args)]
pub struct Play {
    /// Boxes across and down, each 1 to 7, like 4 or 5x3
    #[arg(long, value_name = "S", default_value_t)]
    size: Grid,
    /// The seats in order, with commas: a name is a person; easy, normal, hard or master is the computer
    #[arg(long, value_name = "LIST", value_parser = Players::local)]
    players: Option<Players>,
    /// Start with most of the safe lines already drawn
    #[arg(long)]
    quick: bool,
    /// Time for each line, 1 to 600; when it runs out the table draws one
    #[arg(long, value_name = "SECONDS", value_parser = parse_timer)]
    timer: Option<Duration>,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    front_end: FrontEnd,
}

impl Play {
    pub fn run(self, home: &Home) -> anyhow::Result<()> {
        let settings = self.front_end.prepare(home)?;
        let entrants = self
            .players
            .map_or_else(|| Setup::usual(settings.own_name()).entrants, Players::into_entrants);
        let setup =
            Setup { grid: self.size, entrants, first: 0, quick: self.quick, timer: self.timer };
        self.front_end.play(home, &settings, Launch::local(home, &setup, self.seed)?)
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
        let settings = self.front_end.prepare(home)?;
        let path = match self.file {
            Some(path) if path == Path::new("-") => {
                bail!("\"-\" cannot be resumed, since play needs standard input; name a file")
            }
            Some(path) => path,
            None => {
                let (latest, passed_over) = latest_unfinished(home, saved_games(home));
                passed_over
                    .into_iter()
                    .for_each(|error| warn(format_args!("passing over {error}")));
                latest
                    .context(
                        "there is no unfinished game to go on with; start one with: dots play",
                    )?
                    .path
            }
        };
        self.front_end.play(home, &settings, Launch::resume(home, &path)?)
    }
}
