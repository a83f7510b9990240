//! `dots match`: games between levels and engines.

mod contestant;
mod standing;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, anyhow};
use clap::Args;
use contestant::Contestant;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rand::RngExt;
use signal_hook::consts::SIGINT;
use standing::Standing;

use crate::ai::random_stream;
use crate::engine::{Game, Grid, quoted};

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
    /// Make the levels' choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Match {
    pub fn run(self) -> anyhow::Result<()> {
        let seed = self.seed.unwrap_or_else(rand::random);
        let mut seeds = random_stream(seed, 0);
        let start = |player: &String| Contestant::start(player, seeds.random());
        let mut contestants = self.players.iter().map(start).collect::<anyhow::Result<Vec<_>>>()?;
        let mut standings = vec![Standing::default(); contestants.len()];

        let style =
            ProgressStyle::with_template("{bar:30} {pos}/{len} games, {eta} left  {wide_msg}")?;
        let progress = ProgressBar::new(self.games.into())
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        let stop = Arc::new(AtomicBool::new(false));
        // A second Ctrl-C ends it at once, in case an engine is not answering.
        signal_hook::flag::register_conditional_default(SIGINT, stop.clone())?;
        signal_hook::flag::register(SIGINT, stop.clone())?;
        let mut ending = Ok(());
        for round in 0..self.games as usize {
            let mut game = Game::new(self.size, contestants.len())?;
            if let Err(fault) = self.play(&mut game, &mut contestants, round, &stop) {
                let lines: String = game.lines().map(|line| format!(" {line}")).collect();
                let fault =
                    if stop.load(Ordering::Relaxed) { anyhow!("stopped by Ctrl-C") } else { fault };
                ending = Err(anyhow!(
                    "in game {}, with --seed {seed}: {fault:#}\nposition {} moves{lines}",
                    round + 1,
                    self.size
                ));
                break;
            }
            for seat in game.seats() {
                standings[(seat.index() + round) % contestants.len()].add(&game, seat);
            }
            progress.set_message(format!("{} for {}", standings[0].score(), self.players[0]));
            progress.inc(1);
        }
        let played = progress.position();
        drop(progress);
        if played > 0 {
            self.print(&standings, played, seed)?;
        }
        ending
    }

    fn print(&self, standings: &[Standing], games: u64, seed: u64) -> io::Result<()> {
        let mut out = io::stdout().lock();
        writeln!(out, "Games: {games}  Size: {}  Seed: {seed}", self.size)?;
        writeln!(out, "{}  Player", Standing::HEADING)?;
        for (standing, player) in standings.iter().zip(&self.players) {
            writeln!(out, "{standing}  {player}")?;
        }
        writeln!(out, "Margins are 95% confidence intervals.")
    }

    fn play(
        &self,
        game: &mut Game,
        contestants: &mut [Contestant],
        round: usize,
        stop: &AtomicBool,
    ) -> anyhow::Result<()> {
        let movetime = self.movetime.map(|milliseconds| Duration::from_millis(milliseconds.into()));
        while let Some(seat) = game.turn() {
            anyhow::ensure!(!stop.load(Ordering::Relaxed));
            let index = (seat.index() + round) % contestants.len();
            let line = contestants[index].choose(game, movetime);
            line.and_then(|line| Ok(game.draw(line)?))
                .with_context(|| format!("{} gave no legal line", quoted(&self.players[index])))?;
        }
        Ok(())
    }
}
