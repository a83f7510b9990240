//! Values of flags that several commands share.

use std::path::Path;

use clap::Args;

use super::errors::warn;
use crate::ai::Level;
use crate::driver::BotCommand;
use crate::engine::SEATS;
use crate::table::{Entrant, Kind, MAX_GUESTS, TimeControl};

#[derive(Args)]
pub struct TimeFlags {
    /// Time for each line, 1 to 600; when it runs out the table draws one
    #[arg(long, value_name = "SECONDS", value_parser = TimeControl::parse_timer)]
    timer: Option<TimeControl>,
    /// Time for the whole game, and what each turn adds, like 5+3; whoever runs out loses
    #[arg(long, value_name = "MINUTES+SECONDS", value_parser = TimeControl::parse_clock, conflicts_with = "timer")]
    clock: Option<TimeControl>,
}

impl TimeFlags {
    pub fn chosen(&self) -> TimeControl {
        self.timer.or(self.clock).unwrap_or_default()
    }
}

#[derive(Clone, Default)]
pub struct Players {
    entrants: Vec<Entrant>,
    /// In the order of their seats.
    pub bots: Vec<BotCommand>,
}

impl Players {
    /// Any number of seats.
    pub fn listed(list: &str) -> Result<Players, String> {
        let mut players = Players::default();
        for word in list.split(',') {
            players.add(word.trim()).map_err(|error| error.to_string())?;
        }
        Ok(players)
    }

    fn add(&mut self, word: &str) -> anyhow::Result<()> {
        let place = self.entrants.len();
        let (label, rest) = word.split_once(':').unwrap_or_default();
        let entrant = match label.to_lowercase().as_str() {
            "bot" => {
                let command: BotCommand = rest.parse()?;
                let name = command.name();
                self.bots.push(command);
                Entrant { kind: Kind::Bot, name }
            }
            // Its level is looked up when the game starts.
            "level" if rest.trim().eq_ignore_ascii_case("auto") => {
                Entrant::of_kind(Kind::Matched(Level::Normal), place)
            }
            "level" => Entrant::of_kind(Kind::Computer(word.parse()?), place),
            _ if word.eq_ignore_ascii_case("open") => Entrant::open(place),
            _ => match word.parse() {
                Ok(level) => Entrant::of_kind(Kind::Computer(level), place),
                Err(_) => Entrant { kind: Kind::Person, name: word.parse()? },
            },
        };
        self.entrants.push(entrant);
        Ok(())
    }

    pub fn with_guests(list: &str) -> Result<Players, String> {
        let players = Players::listed(list)?;
        if !SEATS.contains(&players.entrants.len()) {
            return Err(format!(
                "a game needs two to four players, not {}; try Asha,normal",
                players.entrants.len()
            ));
        }
        if players.guests() > MAX_GUESTS {
            return Err(format!("a table takes at most {MAX_GUESTS} guests"));
        }
        Ok(players)
    }

    pub fn local(list: &str) -> Result<Players, String> {
        let players = Players::with_guests(list)?;
        if players.guests() > 0 {
            return Err(
                "\"open\" waits for a guest, which needs a hosted table: use dots host".to_owned()
            );
        }
        Ok(players)
    }

    /// The seats, after a note on any person's name that looks like a slip for a level.
    pub fn entrants(&self) -> Vec<Entrant> {
        for name in self
            .entrants
            .iter()
            .filter(|entrant| entrant.kind == Kind::Person)
            .map(|entrant| &entrant.name)
        {
            if let Some(level) = level_meant_by(name.as_str()) {
                warn(format_args!(
                    "\"{name}\" is seated as a person; for the computer, write {level}"
                ));
            } else if name
                .as_str()
                .split(' ')
                .any(|word| word.contains('.') && Path::new(word).is_file())
            {
                warn(format_args!(
                    "\"{name}\" is seated as a person; for a program, write bot:{name}"
                ));
            }
        }
        self.entrants.clone()
    }

    fn guests(&self) -> usize {
        self.entrants.iter().filter(|entrant| entrant.kind == Kind::Open).count()
    }
}

/// The level as it should have been written.
fn level_meant_by(name: &str) -> Option<String> {
    let name = name.to_lowercase();
    let after_level = name.trim_start_matches("level").trim_start_matches([' ', '-', '=']);
    let level = match name.as_str() {
        "beginner" | "novice" | "simple" => Level::Easy,
        "medium" | "intermediate" | "computer" | "cpu" | "bot" => Level::Normal,
        "difficult" | "advanced" => Level::Hard,
        "expert" | "impossible" => Level::Master,
        _ if after_level == "auto" || name == "match me" => return Some("level:auto".to_owned()),
        _ => {
            after_level.parse().ok().and_then(Level::numbered).or_else(|| misspelt_level(&name))?
        }
    };
    Some(level.keyword())
}

fn misspelt_level(name: &str) -> Option<Level> {
    Level::NAMED.into_iter().find(|level| {
        let keyword = level.keyword();
        // One other letter in a short word is more often a name, such as Hari.
        let is_another_name = keyword.len() <= 4 && strsim::hamming(name, &keyword) == Ok(1);
        strsim::osa_distance(name, &keyword) == 1 && !is_another_name
    })
}
