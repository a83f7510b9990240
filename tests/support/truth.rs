//! Positions from Master's own 5×5 games, with who wins each, as `tests/data/truth.tsv` holds them.
#![allow(dead_code, clippy::unwrap_used)]

use std::collections::BTreeMap;
use std::fmt::Write;

use dots::ai::Solver;
use dots::engine::{Game, Grid, Line};
use dots::hidden::{mover_wins, movers_chance};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/truth.tsv");
const HEADING: &str =
    "# Solved 5x5 positions. The last two columns have only the lines that have been tried.
# seed\tlines drawn\tthe mover\tlines that keep a win\tlines that throw it away\n";

pub struct Solved {
    /// Of the game that it is from.
    pub seed: u64,
    pub game: Game,
    pub is_won: bool,
    /// Whether each keeps the win.
    pub tried: BTreeMap<Line, bool>,
}

impl Solved {
    /// Proves it, unless that has been done before.
    pub fn is_kept_by(&mut self, line: Line, solver: &Solver) -> bool {
        *self.tried.entry(line).or_insert_with(|| {
            let mut after = self.game.clone();
            after.draw(line).unwrap();
            mover_wins(solver, &after) == (after.turn() == self.game.turn())
        })
    }
}

pub fn empty_game() -> Game {
    Game::new(Grid::new(5, 5).unwrap(), 2).unwrap()
}

pub fn listed(lines: impl Iterator<Item = Line>) -> String {
    lines.map(|line| line.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn read() -> Vec<Solved> {
    let text = std::fs::read_to_string(PATH).unwrap();
    let solved = |row: &str| {
        let fields: Vec<&str> = row.split('\t').collect();
        let lines =
            |field: usize| fields[field].split_whitespace().map(|line| line.parse().unwrap());
        let mut game = empty_game();
        lines(1).for_each(|line| _ = game.draw(line).unwrap());
        let tried = lines(3).map(|line| (line, true)).chain(lines(4).map(|line| (line, false)));
        let (seed, is_won) = (fields[0].parse().unwrap(), fields[2] == "wins");
        Solved { seed, game, is_won, tried: tried.collect() }
    };
    text.lines().filter(|row| !row.starts_with('#')).map(solved).collect()
}

pub fn write(set: &[Solved]) {
    let mut text = HEADING.to_owned();
    for Solved { seed, game, is_won, tried } in set {
        let [kept, thrown] = [true, false].map(|wanted| {
            listed(tried.iter().filter(|&(_, &keeps)| keeps == wanted).map(|(&line, _)| line))
        });
        let (lines, result) = (listed(game.lines()), if *is_won { "wins" } else { "loses" });
        writeln!(text, "{seed}\t{lines}\t{result}\t{kept}\t{thrown}").unwrap();
    }
    std::fs::write(PATH, text).unwrap();
}

/// Master's estimates that the mover wins, each beside the truth as 0 or 1.
pub struct Estimates(Vec<(f64, f64)>);

impl Estimates {
    pub fn of(set: &[Solved]) -> Estimates {
        let beside_truth =
            |solved: &Solved| (movers_chance(&solved.game).unwrap().into(), solved.is_won.into());
        Estimates(set.iter().map(beside_truth).collect())
    }

    /// Those up to 20%, those from there to 40%, and so on.
    pub fn in_fifths(&self) -> impl Iterator<Item = Estimates> {
        let fifth_of = |chance: f64| ((5.0 * chance) as usize).min(4);
        (0..5).map(move |fifth| {
            let within = self.0.iter().filter(|&&(chance, _)| fifth_of(chance) == fifth);
            Estimates(within.copied().collect())
        })
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn mean_chance(&self) -> f64 {
        self.mean(|chance, _| chance)
    }

    pub fn share_won(&self) -> f64 {
        self.mean(|_, truth| truth)
    }

    /// The mean squared error. Always saying a half scores 0.25.
    pub fn brier_score(&self) -> f64 {
        self.mean(|chance, truth| (chance - truth).powi(2))
    }

    fn mean(&self, figure: impl Fn(f64, f64) -> f64) -> f64 {
        let sum: f64 = self.0.iter().map(|&(chance, truth)| figure(chance, truth)).sum();
        sum / self.count() as f64
    }
}
