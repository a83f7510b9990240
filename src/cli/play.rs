//! `dots play`.

use clap::Args;

use super::front_end::FrontEnd;
use crate::driver::Launch;
use crate::engine::{Grid, SEATS};
use crate::store::Home;
use crate::table::{Entrant, Kind, MAX_GUESTS, Setup};

#[derive(Clone)]
pub struct Players(pub Vec<Entrant>);

impl Players {
    pub fn with_guests(list: &str) -> Result<Players, String> {
        let entrant = |(place, word): (usize, &str)| match word.parse() {
            Ok(level) => Ok(Entrant::computer(level, place)),
            Err(_) if word.trim().eq_ignore_ascii_case("open") => Ok(Entrant::open(place)),
            Err(_) => word
                .parse()
                .map(|name| Entrant { kind: Kind::Person, name })
                .map_err(|error| error.to_string()),
        };
        let players = Players(list.split(',').enumerate().map(entrant).collect::<Result<_, _>>()?);
        if !SEATS.contains(&players.0.len()) {
            return Err(format!(
                "a game needs two to four players, not {}; try Asha,normal",
                players.0.len()
            ));
        }
        if players.guests() > MAX_GUESTS {
            return Err(format!("a table takes at most {MAX_GUESTS} guests"));
        }
        Ok(players)
    }

    fn local(list: &str) -> Result<Players, String> {
        let players = Players::with_guests(list)?;
        if players.guests() > 0 {
            return Err(
                "\"open\" waits for a guest, which needs a hosted table: use dots host".to_owned()
            );
        }
        Ok(players)
    }

    fn guests(&self) -> usize {
        self.0.iter().filter(|entrant| entrant.kind == Kind::Open).count()
    }
}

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
            .map_or_else(|| Setup::usual(settings.own_name()).entrants, |players| players.0);
        let setup = Setup { grid: self.size, entrants, first: 0, quick: self.quick };
        self.front_end.play(home, &settings, Launch::local(home, &setup, self.seed)?)
    }
}
