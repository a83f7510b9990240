//! Match me, against a stand-in for a person who always plays at one level.
#![allow(clippy::unwrap_used)]

use dots::ai::{Computer, Level, Limit};
use dots::engine::Game;
use dots::hidden::{Rating, level_for};

pub fn level(number: usize) -> Level {
    format!("level:{number}").parse().unwrap()
}

/// For each game from a newcomer's first: the level that was picked, and the stand-in's points.
pub fn matched_games(stand_in: Level, games: u64, seed: u64, limit: &Limit) -> Vec<(Level, f64)> {
    let mut rating = Rating::default();
    let mut person = Computer::new(stand_in, seed);
    let mut play = |round: u64| {
        let picked = level_for(&[rating.estimate()]);
        let mut computer = Computer::new(picked, 1000 * (seed + 1) + round);
        let (mut game, own) = (Game::new(Default::default(), 2).unwrap(), round as usize % 2);
        while let Some(seat) = game.turn() {
            let mover = if seat.index() == own { &mut person } else { &mut computer };
            game.draw(mover.choose(&game, limit).unwrap()).unwrap();
        }
        let outcome = game.scores()[own].cmp(&game.scores()[1 - own]);
        rating.add_game(picked, outcome);
        (picked, f64::from(outcome as i8 + 1) / 2.0)
    };
    (0..games).map(&mut play).collect()
}
