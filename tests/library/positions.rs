//! Games to test on: written out, from the solved lists, or random.

use dots::ai::{Computer, Level, Limit};
use dots::engine::{Game, Grid, Line};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

pub fn game(size: &str, seats: usize, lines: &str) -> Game {
    let mut game = Game::new(size.parse().unwrap(), seats).unwrap();
    for line in lines.split_whitespace() {
        game.draw(line.parse().unwrap()).unwrap();
    }
    game
}

pub struct Solved {
    pub game: Game,
    pub value: i32,
    pub best: Vec<Line>,
}

/// The chain games and the endgames.
pub fn solved() -> Vec<Solved> {
    let lists = [include_str!("../data/chain-games.tsv"), include_str!("../data/endgames.tsv")];
    let rows = lists.into_iter().flat_map(str::lines).filter(|row| !row.starts_with('#'));
    let solved: Vec<Solved> = rows
        .map(|row| {
            let fields: Vec<&str> = row.split('\t').collect();
            Solved {
                game: game(fields[0], 2, fields[1]),
                value: fields[2].parse().unwrap(),
                best: fields[3].split(' ').map(|line| line.parse().unwrap()).collect(),
            }
        })
        .collect();
    assert_eq!(solved.len(), 500);
    solved
}

/// A two-player game with at most `open` lines left, reached by a mix of careful and wild lines.
pub fn random_game(random: &mut ChaCha8Rng, open: usize) -> Game {
    let grid = Grid::new(random.random_range(1..=7), random.random_range(1..=7)).unwrap();
    let mut game = Game::new(grid, 2).unwrap();
    let mut normal = Computer::new(Level::Normal, random.random());
    let wildness = [0.0, 0.1, 0.5][random.random_range(0..3)];
    while game.position().open_lines().len() > open {
        let line = if random.random_bool(wildness) {
            game.position().open_lines().iter().choose(random)
        } else {
            normal.choose(&game, &Limit::none())
        };
        game.draw(line.unwrap()).unwrap();
    }
    game
}
