//! How soon Match me finds a stand-in's level on 4×4, and how close the games then are.

#[path = "../tests/support/stand_in.rs"]
mod stand_in;

use std::time::Duration;

use dots::ai::{Level, Limit};
use stand_in::{level, matched_games};

const NEWCOMERS: u64 = 10;
const SETTLING_GAMES: usize = 10;
const LATER_GAMES: usize = 40;

fn main() {
    let limit = Limit::none().time(Duration::from_millis(100));
    for number in 2..=11 {
        let is_near = |picked: Level| (number - 1..=number + 1).any(|near| level(near) == picked);
        let games = (SETTLING_GAMES + LATER_GAMES) as u64;
        let runs: Vec<_> =
            (0..NEWCOMERS).map(|seed| matched_games(level(number), games, seed, &limit)).collect();
        let settled = runs.iter().filter(|run| is_near(run[SETTLING_GAMES].0)).count();
        let later = || runs.iter().flat_map(|run| &run[SETTLING_GAMES..]);
        let percent = |sum: f64| 100.0 * sum / later().count() as f64;
        println!(
            "level {number}: within one level after ten games for {settled} of {NEWCOMERS}, and in {:.0}% of later games, in which it scores {:.1}%",
            percent(later().filter(|&&(picked, _)| is_near(picked)).count() as f64),
            percent(later().map(|&(_, points)| points).sum()),
        );
    }
}
