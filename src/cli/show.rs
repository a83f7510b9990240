//! `dots show`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::errors::warn;
use crate::engine::{Outcome, Seat};
use crate::plain::diagram;
use crate::present::Catalogue;
use crate::store::{FileError, read_record, read_record_from};
use crate::table::{Record, marks};

#[derive(Args)]
pub struct Show {
    /// A record or a list of lines; - is standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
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
    resigned: Vec<usize>,
}

/// Reads a record from a file, or from standard input if the path is `-`.
pub fn read(path: &Path) -> Result<Record, FileError> {
    let parsed = if path == Path::new("-") {
        read_record_from(io::stdin().lock(), Path::new("standard input"))
    } else {
        read_record(path)
    };
    let parsed = parsed?;
    if let Some(warning) = parsed.warning {
        warn(warning);
    }
    Ok(parsed.record)
}

impl Show {
    pub fn run(self) -> anyhow::Result<()> {
        let record = read(&self.file)?;
        let text = if self.json {
            serde_json::to_string(&summary(&record))?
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
        resigned: record
            .resignations()
            .iter()
            .map(|resignation| resignation.seat.index())
            .collect(),
    }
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
