//! `dots play`.

use clap::Args;

use super::flags::{Players, TimeFlags};
use super::front_end::FrontEnd;
use crate::driver::Launch;
use crate::engine::Grid;
use crate::store::Home;
use crate::table::Setup;

#[derive(Args)]
pub struct Play {
    /// Boxes across and down, each 1 to 7, like 4 or 5x3
    #[arg(long, value_name = "S", default_value_t)]
    size: Grid,
    /// The seats in order, with commas: a name is a person; easy, normal, hard, master, level:1 to level:12 or level:auto is the computer; bot:COMMAND is your own program
    #[arg(long, value_name = "LIST", value_parser = Players::local)]
    players: Option<Players>,
    /// Start with most of the safe lines already drawn
    #[arg(long)]
    quick: bool,
    #[command(flatten)]
    time: TimeFlags,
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
            .as_ref()
            .map_or_else(|| Setup::usual(settings.own_name()).entrants, Players::entrants);
        let setup = Setup {
            grid: self.size,
            entrants,
            first: 0,
            quick: self.quick,
            time: self.time.chosen(),
        };
        let bots = self.players.unwrap_or_default().bots;
        self.front_end.play(
            home,
            &settings,
            Launch::local(home, &setup, self.seed)?.with_bots(bots)?,
        )
    }
}
