//! `dots match`: games between levels and engines.

mod contestant;
mod score;
mod time_used;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, anyhow};
use clap::Args;
use contestant::Contestant;
use indicatif::{ProgressBar, ProgressStyle};
use rand::RngExt;
use score::MatchScore;
use signal_hook::consts::SIGINT;
use time_used::TimeUsed;

use super::errors::warn;
use super::progress::Progress;
use crate::ai::{Computer, Level, Limit, random_stream};
use crate::driver::fresh_stamp;
use crate::engine::Grid;
use crate::store::record_text;
use crate::table::{Forfeit, Origin, Record, Setup, TimeControl};

#[derive(Args)]
pub struct Match {
    /// Two to four: each a level, or a command in quotes that speaks the engine protocol
    #[arg(value_name = "PLAYER", required = true, num_args = 2..=4, action = clap::ArgAction::Set)]
    players: Vec<String>,
    /// Boxes across and down, each 1 to 7, like 4 or 5x3
    #[arg(long, value_name = "S", default_value_t)]
    size: Grid,
    /// How many games to play; the seats rotate after each
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Milliseconds for each line [default: each player's own pace]
    #[arg(long, value_name = "MS")]
    movetime: Option<u32>,
    /// An engine that crashes, stalls or cheats loses that game, and is started again
    #[arg(long)]
    forfeit: bool,
    /// Make the levels' choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep each game's record in this folder
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    /// Print the standings as one JSON object
    #[arg(long)]
    json: bool,
}

impl Match {
    pub fn run(self) -> anyhow::Result<()> {
        if let Some(folder) = &self.save {
            anyhow::ensure!(
                !folder.is_file(),
                "cannot keep records in {}: it is a file, not a folder",
                folder.display()
            );
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot keep records in {}", folder.display()))?;
        }
        let stop = Arc::new(AtomicBool::new(false));
        let seed = self.seed.unwrap_or_else(rand::random);
        let mut seeds = random_stream(seed, 0);
        let start = |player: &String| Contestant::start(player, seeds.random(), &stop);
        let mut contestants = self.players.iter().map(start).collect::<anyhow::Result<Vec<_>>>()?;
        let mut standings = vec![MatchScore::default(); contestants.len()];
        let mut stand_in = Computer::new(Level::Normal, seeds.random());

        let style =
            ProgressStyle::with_template("{bar:30} {pos}/{len} games, {eta} left  {wide_msg}")?;
        let progress = Progress::show(ProgressBar::new(self.games.into()), style);
        // A second Ctrl-C ends it at once, in case a level is deep in thought.
        signal_hook::flag::register_conditional_default(SIGINT, stop.clone())?;
        signal_hook::flag::register(SIGINT, stop.clone())?;
        let mut ending = Ok(());
        for round in 0..self.games as usize {
            let mut record = self.blank_record(&contestants, round)?;
            let played = loop {
                let result = self.play(&mut record, &mut contestants, &mut stand_in, round, &stop);
                match (result, record.turn()) {
                    (Err(fault), Some(seat)) if self.forfeit && !stop.load(Ordering::Relaxed) => {
                        let (number, position) = (round + 1, position_row(&record));
                        let notice = format!("game {number} is forfeited: {fault:#}\n{position}");
                        progress.suspend(|| warn(notice));
                        record.forfeit(seat, Forfeit::Resigned);
                    }
                    (result, _) => break result,
                }
            };
            if let Err(fault) = played.and(self.save(&record, round)) {
                let fault =
                    if stop.load(Ordering::Relaxed) { anyhow!("stopped by Ctrl-C") } else { fault };
                ending = Err(anyhow!(
                    "in game {}, with --seed {seed}: {fault:#}\n{}",
                    round + 1,
                    position_row(&record)
                ));
                break;
            }
            for seat in record.game().seats() {
                standings[(seat.index() + round) % contestants.len()].add(&record, seat);
            }
            progress.set_message(format!("{} for {}", standings[0].score(), self.players[0]));
            progress.inc(1);
        }
        let played = progress.position();
        drop(progress);
        if self.json {
            self.print_json(&standings, &contestants, played, seed)?;
        } else if played > 0 {
            self.print(&standings, played, seed)?;
        }
        if played > 0 {
            self.print_time_used(&contestants);
        }
        ending
    }

    fn blank_record(&self, contestants: &[Contestant], round: usize) -> anyhow::Result<Record> {
        let setup = Setup {
            grid: self.size,
            entrants: contestants.iter().map(|contestant| contestant.entrant.clone()).collect(),
            first: round % contestants.len(),
            quick: false,
            time: TimeControl::Untimed,
        };
        Ok(setup.record(fresh_stamp(), 0)?)
    }

    /// Plays on until the game ends, or whoever is to draw fails.
    fn play(
        &self,
        record: &mut Record,
        contestants: &mut [Contestant],
        stand_in: &mut Computer,
        round: usize,
        stop: &AtomicBool,
    ) -> anyhow::Result<()> {
        let movetime = self.movetime.map(|milliseconds| Duration::from_millis(milliseconds.into()));
        while let Some(seat) = record.turn() {
            anyhow::ensure!(!stop.load(Ordering::Relaxed));
            // Among three or four, the others play on after a forfeit.
            if record.has_resigned(seat) {
                let line = stand_in.choose(record.game(), &Limit::none());
                record.draw(line.context("the game is over")?, Origin::Resigned)?;
                continue;
            }
            let index = (seat.index() + round) % contestants.len();
            let line = contestants[index].choose(record.game(), movetime)?;
            record.draw(line, Origin::Player)?;
        }
        Ok(())
    }

    /// The game's identity is in the file's name, so that no earlier match is overwritten.
    fn save(&self, record: &Record, round: usize) -> anyhow::Result<()> {
        let Some(folder) = &self.save else { return Ok(()) };
        let digits = self.games.to_string().len();
        let path = folder.join(format!("{:0digits$}-{}.dots", round + 1, record.id));
        std::fs::write(&path, record_text(record, &[]))
            .with_context(|| format!("cannot write {}", path.display()))
    }

    fn print(&self, standings: &[MatchScore], games: u64, seed: u64) -> io::Result<()> {
        let mut out = io::stdout().lock();
        writeln!(out, "Games: {games}  Size: {}  Seed: {seed}", self.size)?;
        writeln!(out, "{}  Player", MatchScore::HEADING)?;
        for (standing, player) in standings.iter().zip(&self.players) {
            writeln!(out, "{standing}  {player}")?;
        }
        writeln!(out, "Margins are 95% confidence intervals.")?;
        for (standing, player) in standings.iter().zip(&self.players) {
            if standing.forfeits > 0 {
                writeln!(out, "Forfeits: {}  {player}", standing.forfeits)?;
            }
        }
        Ok(())
    }

    /// On standard error, so that the same seed gives the same standard output.
    fn print_time_used(&self, contestants: &[Contestant]) {
        let mut table = format!("Time used:\n{}  Player\n", TimeUsed::HEADING);
        for (contestant, player) in contestants.iter().zip(&self.players) {
            table += &format!("{}  {player}\n", contestant.time_used);
        }
        let _ = io::stderr().write_all(table.as_bytes());
    }

    fn print_json(
        &self,
        standings: &[MatchScore],
        contestants: &[Contestant],
        games: u64,
        seed: u64,
    ) -> io::Result<()> {
        let mut players = Vec::new();
        for (index, player) in self.players.iter().enumerate() {
            let mut fields = standings[index].json(player);
            // With no limit of time, the same seed gives the same JSON.
            if self.movetime.is_some() {
                fields["time"] = contestants[index].time_used.json();
            }
            players.push(fields);
        }
        let report = serde_json::json!({
            "size": self.size.to_string(),
            "games": games,
            "seed": seed,
            "complete": games == u64::from(self.games),
            "standings": players,
        });
        writeln!(io::stdout(), "{report}")
    }
}

/// The request that gives an engine this game, so that a fault can be tried again.
fn position_row(record: &Record) -> String {
    let lines: String = record.game().lines().map(|line| format!(" {line}")).collect();
    format!("position {} moves{lines}", record.game().grid())
}
