//! `dots solve`.

use std::fmt;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::bail;
use clap::Args;
use clap::builder::RangedU64ValueParser;
use indicatif::{HumanCount, ProgressBar, ProgressState, ProgressStyle};
use serde::Serialize;

use super::errors::{WrongUsage, warn};
use super::progress::Progress;
use super::show;
use crate::ai::{Frontier, Limit, Query, Reach, SearchProgress, Solution, Solver, cores};
use crate::engine::{Grid, Position};
use crate::store::{looks_like_size, notation_words};

#[derive(Args)]
pub struct Solve {
    /// Boxes across and down, each 1 to 7, like 4 or 5x3; or a file that show reads, for its last position
    #[arg(value_name = "SIZE|FILE")]
    page: PathBuf,
    /// The lines that are drawn already, like a1-b1
    #[arg(value_name = "LINE")]
    lines: Vec<String>,
    /// Give the value of every open line
    #[arg(long)]
    all: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// How many threads search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1024))]
    threads: Option<usize>,
    /// The most memory for what has been proven; a small position takes less
    #[arg(long, value_name = "MIB", default_value_t = 512, value_parser = RangedU64ValueParser::<usize>::new().range(1..=1 << 20))]
    memory: usize,
    /// Prove everything afresh, without the opening book
    #[arg(long)]
    no_book: bool,
}

#[derive(Serialize)]
struct Json {
    value: Option<i32>,
    best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<serde_json::Map<String, serde_json::Value>>,
    /// Only when the value is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    bounds: Option<[i32; 2]>,
    /// Only when it was stopped early, and then false.
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<()> {
        let mut position = self.first_position()?;
        for word in notation_words(&self.lines.join(" ")) {
            let drawn =
                word.parse().map_err(anyhow::Error::from).and_then(|line| Ok(position.draw(line)?));
            drawn.map_err(WrongUsage)?;
        }
        if Reach::of(position) == Reach::Beyond {
            warn(format_args!(
                "with {} lines open, a proof may take hours, or be out of reach. Ctrl-C stops, and prints what is known",
                position.open_lines().len()
            ));
        }
        let stop = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register(signal_hook::consts::SIGINT, stop.clone())?;
        let bytes = Solver::memory_for(position, self.memory.saturating_mul(1 << 20));
        let solver = Solver::with_memory(bytes).threads(self.threads.unwrap_or_else(cores));
        let solver = if self.no_book { solver.without_book() } else { solver };

        let search = Arc::<SearchProgress>::default();
        let limit = Limit::none().stop_flag(stop).reporting_to(search.clone());
        let style =
            ProgressStyle::with_template("{spinner} {elapsed_precise}  {wide_msg}\n  {search}")?
                .with_key("search", move |_: &ProgressState, out: &mut dyn fmt::Write| {
                    let _ = out.write_str(&search_text(&search));
                });
        let progress = Progress::show(ProgressBar::new_spinner(), style);
        progress.enable_steady_tick(Duration::from_millis(200));
        let show = |so_far: &Solution| {
            let lines = if self.all {
                format!(", {} of {} lines", so_far.lines.len(), position.open_lines().len())
            } else {
                String::new()
            };
            progress.set_message(format!("value {}{lines}", value_text(so_far)));
        };
        let query = if self.all { Query::EveryLine } else { Query::BestLine };
        let solution = solver.analyse(position, query, &limit, show);
        drop(progress);

        writeln!(
            io::stdout(),
            "{}",
            if self.json {
                serde_json::to_string(&self.json_of(&solution))?
            } else {
                text_of(&solution)
            }
        )?;
        if !solution.is_complete {
            bail!("stopped early; what is printed has been proven");
        }
        Ok(())
    }

    /// What looks like a size is one, even if a file has that name.
    fn first_position(&self) -> anyhow::Result<Position> {
        let text = self.page.to_string_lossy();
        let is_a_file = text == "-" || self.page.exists() || text.contains(['.', '/', '\\']);
        if looks_like_size(&text) || !is_a_file {
            return Ok(Position::new(
                text.parse::<Grid>().map_err(|error| WrongUsage(error.into()))?,
            ));
        }
        let record = show::read(&self.page)?.record;
        if record.players().len() != 2 {
            warn(format_args!(
                "that game has {} players, and the value is for two",
                record.players().len()
            ));
        }
        Ok(record.game().position())
    }

    fn json_of(&self, solution: &Solution) -> Json {
        Json {
            value: solution.value(),
            best: solution.best.map(|line| line.to_string()),
            lines: self.all.then(|| {
                solution
                    .lines
                    .iter()
                    .map(|&(line, value)| (line.to_string(), value.into()))
                    .collect()
            }),
            bounds: solution
                .value()
                .is_none()
                .then_some([solution.bounds.lower, solution.bounds.upper]),
            complete: (!solution.is_complete).then_some(false),
        }
    }
}

/// One choice at the first turn can take half an hour, so the turns under it are shown too.
fn search_text(search: &SearchProgress) -> String {
    const TURNS_SHOWN: usize = 3;
    let mut rows = vec![
        format!("{} nodes; Ctrl-C stops", HumanCount(search.nodes())),
        format!("Testing for at least {}", search.target()),
    ];
    rows.extend(search.frontiers().take(TURNS_SHOWN).map(|Frontier { ply, settled, moves }| {
        format!("Turn {}: {settled} of {moves} choices tried", ply + 1)
    }));
    rows.join("\n  ")
}

fn value_text(solution: &Solution) -> String {
    let between = || format!("between {} and {}", solution.bounds.lower, solution.bounds.upper);
    solution.value().map_or_else(between, |value| value.to_string())
}

fn text_of(solution: &Solution) -> String {
    let mut rows = vec![format!(
        "Value: {} (the mover's boxes minus the opponent's, from here on)",
        value_text(solution)
    )];
    rows.extend(solution.best.map(|line| format!("Best: {line}")));
    let mut lines = solution.lines.clone();
    lines.sort_by_key(|&(_, value)| -value);
    rows.extend(lines.iter().map(|(line, value)| format!("{line} {value:>3}")));
    rows.join("\n")
}
