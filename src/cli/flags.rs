//! Values of flags that several commands share.

use std::time::Duration;

use super::errors::warn;
use crate::ai::Level;
use crate::engine::SEATS;
use crate::table::{Entrant, Kind, MAX_GUESTS, TIMER_SECONDS};

pub fn parse_timer(text: &str) -> Result<Duration, String> {
    let (least, most) = TIMER_SECONDS.into_inner();
    text.parse()
        .ok()
        .filter(|seconds| TIMER_SECONDS.contains(seconds))
        .map(|seconds| Duration::from_secs(seconds.into()))
        .ok_or(format!("a timer is {least} to {most} seconds"))
}

#[derive(Clone)]
pub struct Players(Vec<Entrant>);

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
    pub fn into_entrants(self) -> Vec<Entrant> {
        for name in self
            .0
            .iter()
            .filter(|entrant| entrant.kind == Kind::Person)
            .map(|entrant| &entrant.name)
        {
            if let Some(level) = level_meant_by(name.as_str()) {
                warn(format_args!(
                    "\"{name}\" is taken for a person's name; for the computer, write {}",
                    level.keyword()
                ));
            }
        }
        self.0
    }

    fn guests(&self) -> usize {
        self.0.iter().filter(|entrant| entrant.kind == Kind::Open).count()
    }
}

fn level_meant_by(name: &str) -> Option<Level> {
    let name = name.to_lowercase();
    match name.as_str() {
        "beginner" | "novice" | "simple" => return Some(Level::Easy),
        "medium" | "intermediate" | "computer" | "cpu" | "bot" => return Some(Level::Normal),
        "difficult" | "advanced" => return Some(Level::Hard),
        "expert" | "impossible" => return Some(Level::Master),
        _ => {}
    }
    Level::ALL.into_iter().find(|level| {
        let keyword = level.keyword();
        // One other letter in a short word is more often a name, such as Hari.
        let is_another_name = keyword.len() <= 4 && strsim::hamming(&name, keyword) == Ok(1);
        strsim::osa_distance(&name, keyword) == 1 && !is_another_name
    })
}
