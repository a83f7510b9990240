//! `dots engine`: a computer player that speaks the engine protocol.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, bail};
use clap::Args;

use crate::ai::{Computer, Level, Limit};
use crate::driver::read_row;
use crate::engine::{Game, quoted};
use crate::store::notation_words;

#[derive(Args)]
pub struct Engine {
    /// easy, normal, hard, master, or level:1 to level:12
    #[arg(long, value_name = "L", default_value = "master")]
    level: Level,
    /// How many players its games have
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=4))]
    seats: u8,
    /// Start its random stream here, to make its choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Engine {
    pub fn run(self) -> anyhow::Result<()> {
        let computer = Computer::new(self.level, self.seed.unwrap_or_else(rand::random));
        let mut player = Player { computer, seats: self.seats.into(), game: None };
        let mut out = io::stdout().lock();
        for (row, stop) in requests() {
            match player.answer(&row, stop) {
                Ok(None) => {}
                Ok(Some(answer)) => writeln!(out, "{answer}")?,
                Err(error) => writeln!(out, "error {error}")?,
            }
            out.flush()?;
        }
        Ok(())
    }
}

/// Each request, with the flag that a later `stop` sets. Input is read on a thread of its own, so
/// that it is heard during a search.
fn requests() -> Receiver<(String, Arc<AtomicBool>)> {
    let (sender, requests) = mpsc::sync_channel(1024);
    std::thread::spawn(move || {
        let mut stop = Arc::<AtomicBool>::default();
        while let Some(row) = read_row(&mut io::stdin().lock()).filter(|row| row.trim() != "quit") {
            if row.trim() == "stop" {
                std::mem::take(&mut stop).store(true, Ordering::Relaxed);
            } else if sender.send((row, stop.clone())).is_err() {
                return;
            }
        }
    });
    requests
}

struct Player {
    computer: Computer,
    seats: usize,
    game: Option<Game>,
}

impl Player {
    fn answer(&mut self, row: &str, stop: Arc<AtomicBool>) -> anyhow::Result<Option<String>> {
        let words = notation_words(row);
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [] => Ok(None),
            ["isready"] => Ok(Some("readyok".to_owned())),
            ["position", size, "moves", ref lines @ ..] | ["position", size, ref lines @ ..] => {
                let mut game = Game::new(size.parse()?, self.seats)?;
                for line in lines {
                    game.draw(line.parse()?)?;
                }
                self.game = Some(game);
                Ok(None)
            }
            ["go", ref bounds @ ..] => {
                let limit = parse_limit(bounds)?.stop_flag(stop);
                let game = self.game.as_ref().context("no position has been given")?;
                let line = self.computer.choose(game, &limit).context("the game is over")?;
                Ok(Some(format!("bestmove {line}")))
            }
            _ => bail!(
                "{} is not one of: isready, position SIZE moves LINE..., go, stop, quit",
                quoted(row)
            ),
        }
    }
}

fn parse_limit(words: &[&str]) -> anyhow::Result<Limit> {
    words.chunks(2).try_fold(Limit::none(), |limit, pair| {
        Ok(match (pair[0], pair.get(1).and_then(|number| number.parse().ok())) {
            ("movetime", Some(milliseconds)) => limit.time(Duration::from_millis(milliseconds)),
            ("nodes", Some(nodes)) => limit.nodes(nodes),
            _ => bail!("{} is not \"movetime MS\" or \"nodes N\"", quoted(&pair.join(" "))),
        })
    })
}
