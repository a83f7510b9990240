//! `dots standings`.

use std::io::{self, Write};

use anyhow::ensure;
use clap::Args;
use serde::Serialize;

use super::errors::warn;
use crate::present::keeper::standings_table;
use crate::store::{Home, read_room};
use crate::tournament::Standing;

#[derive(Args)]
pub struct Standings {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print comma-separated values, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// An earlier tournament, counted from 1 [default: the current one]
    #[arg(long, value_name = "N")]
    tournament: Option<u32>,
}

#[derive(Serialize)]
struct Summary {
    rounds: u32,
    standings: Vec<Row>,
}

const COLUMNS: [&str; 8] = ["place", "name", "points", "won", "drawn", "lost", "byes", "tie_break"];

#[derive(Serialize)]
struct Row {
    place: u32,
    name: String,
    points: u32,
    won: u32,
    drawn: u32,
    lost: u32,
    byes: u32,
}

impl From<&Standing> for Row {
    fn from(Standing { place, name, results, .. }: &Standing) -> Row {
        Row {
            place: *place,
            name: name.to_string(),
            points: results.points(),
            won: results.won,
            drawn: results.drawn,
            lost: results.lost,
            byes: results.byes,
        }
    }
}

impl Standings {
    pub fn run(self, home: &Home) -> anyhow::Result<()> {
        let (room, faults) = read_room(home, self.tournament)?;
        faults.into_iter().for_each(warn);
        let current = room.settings.tournament;
        let number = self.tournament.unwrap_or(current);
        ensure!(
            (1..=current).contains(&number),
            "there is no tournament {number}: the latest is number {current}"
        );

        let (rounds, standings) =
            (room.tournament.last_round(), room.tournament.standings(&room.people));
        let text = if self.json {
            serde_json::to_string(&Summary {
                rounds,
                standings: standings.iter().map(Row::from).collect(),
            })? + "\n"
        } else if self.csv {
            as_csv(&standings)?
        } else {
            let is_finished = room.settings.is_finished || number < current;
            standings_table(rounds, is_finished, &standings).join("\n") + "\n"
        };
        Ok(io::stdout().write_all(text.as_bytes())?)
    }
}

fn as_csv(standings: &[Standing]) -> anyhow::Result<String> {
    let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    csv.write_record(COLUMNS)?;
    for standing in standings {
        let row = Row { name: as_spreadsheet_text(standing.name.as_str()), ..standing.into() };
        csv.serialize((row, standing.tie_break))?;
    }
    Ok(String::from_utf8(csv.into_inner()?)?)
}

/// A spreadsheet takes some names for a formula, a number, a truth or a date, as it does a second
/// May, who is "May 2". An apostrophe in front keeps them text.
fn as_spreadsheet_text(name: &str) -> String {
    const MONTHS: [&str; 12] = [
        "january",
        "february",
        "march",
        "april",
        "may",
        "june",
        "july",
        "august",
        "september",
        "october",
        "november",
        "december",
    ];
    let lower = name.to_lowercase();
    let (letters, rest) =
        lower.split_at(lower.find(|c: char| !c.is_alphabetic()).unwrap_or(lower.len()));
    let is_a_month = letters.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(letters));
    let is_a_date = is_a_month && rest.contains(|c: char| c.is_ascii_digit());
    // Where cells are parted by semicolons, what follows one would be a cell of its own.
    let name = name.replace(';', ";'");
    if letters.is_empty() || is_a_date || lower == "true" || lower == "false" {
        format!("'{name}")
    } else {
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_a_spreadsheet_would_not_leave_alone_is_marked_as_text() {
        for name in ["=1+1", "+1", "-x", "@x", "007", "1/2", "TRUE", "May 2", "Sept-3"] {
            assert_eq!(as_spreadsheet_text(name), format!("'{name}"));
        }
        for name in ["Asha 2", "May", "Maya 2", "आशा", "O'Neil, Jo"] {
            assert_eq!(as_spreadsheet_text(name), name);
        }
        assert_eq!(as_spreadsheet_text("A;=1+1"), "A;'=1+1");
    }
}
