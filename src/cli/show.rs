//! `dots show`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::errors::warn;
use crate::engine::{Outcome, Seat};
use crate::plain::diagram;
use crate::present::Catalogue;
use crate::store::{FileError, Parsed, read_record, read_record_from};
use crate::table::{Forfeit, Record, marks};

#[derive(Args)]
pub struct Show {
    /// A record, ours or another program's, a list of lines or a diagram; - is standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print the page as an SVG picture
    #[arg(long, conflicts_with = "json")]
    svg: bool,
}

#[derive(Serialize)]
struct Summary<'a> {
    size: String,
    players: Vec<&'a str>,
    moves: Vec<String>,
    scores: &'a [usize],
    turn: Option<usize>,
    result: &'static str,
    winners: Vec<usize>,
    /// With those who lost by being absent.
    resigned: Vec<usize>,
    out_of_time: Vec<usize>,
    /// Only for a game from a position that was set up.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<StartSummary>,
}

#[derive(Serialize)]
struct StartSummary {
    lines: Vec<String>,
    scores: Vec<usize>,
    turn: Option<usize>,
}

/// Reads a record from a file, or from standard input if the path is `-`.
pub fn read(path: &Path) -> Result<Parsed, FileError> {
    let parsed = if path == Path::new("-") {
        read_record_from(io::stdin().lock(), Path::new("standard input"))
    } else {
        read_record(path)
    };
    let parsed = parsed?;
    if let Some(warning) = &parsed.warning {
        warn(warning);
    }
    for note in &parsed.notes {
        warn(format_args!("{}: {note}", path.display()));
    }
    Ok(parsed)
}

impl Show {
    pub fn run(self) -> anyhow::Result<()> {
        let record = read(&self.file)?.record;
        let text = if self.json {
            serde_json::to_string(&summary(&record))?
        } else if self.svg {
            Catalogue::english().picture(&record)
        } else {
            description(&record)
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn summary(record: &Record) -> Summary<'_> {
    let game = record.game();
    let outcome = record.outcome();
    Summary {
        size: game.grid().to_string(),
        players: record.players().iter().map(|player| player.name.as_str()).collect(),
        moves: game.lines().map(|line| line.to_string()).collect(),
        scores: game.scores(),
        turn: record.turn().map(Seat::index),
        result: match outcome {
            None => "unfinished",
            Some(Outcome::Win(_)) => "win",
            Some(Outcome::Shared(_)) => "shared",
            Some(Outcome::Draw) => "draw",
        },
        winners: outcome.iter().flat_map(Outcome::winners).map(|seat| seat.index()).collect(),
        resigned: seats_that_lost_by(record, &[Forfeit::Resigned, Forfeit::Absent]),
        out_of_time: seats_that_lost_by(record, &[Forfeit::OutOfTime]),
        start: game.start().map(|start| {
            let at_start = game.rewound(0);
            StartSummary {
                lines: start.lines().iter().map(|line| line.to_string()).collect(),
                scores: at_start.scores().to_vec(),
                turn: at_start.turn().map(Seat::index),
            }
        }),
    }
}

fn seats_that_lost_by(record: &Record, causes: &[Forfeit]) -> Vec<usize> {
    let lost = record.resignations().iter().filter(|made| causes.contains(&made.cause));
    lost.map(|made| made.seat.index()).collect()
}

fn description(record: &Record) -> String {
    let game = record.game();
    let mut rows = vec![diagram(record), String::new()];
    for (seat, mark) in game.seats().zip(marks(record.players(), false)) {
        rows.push(format!("{mark} {:>2}  {}", game.score(seat), record.player(seat).name));
    }
    let words = Catalogue::english();
    rows.push(String::new());
    rows.extend(words.resignations(record));
    rows.extend(words.verdict(record).map(|verdict| verdict + "."));
    rows.extend(words.unfinished(record));
    rows.join("\n")
}
