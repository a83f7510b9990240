//! What each level knows, and the slips that it makes. `docs/solver.md` has the matches that set
//! these numbers.

use rand::RngExt;

use super::simple::{any_of, normal_line};
use super::{Level, Random};
use crate::engine::{Game, Grid, Line, Position};

#[derive(Clone, Copy)]
pub(super) enum Skill {
    /// Takes boxes, and otherwise draws anywhere.
    Careless,
    /// Normal's way, but for slips.
    Slipping(Slips),
    /// Normal's way until so few safe lines are left, and then it works out the ending. It may
    /// forget a double-cross.
    SeesTheEnd {
        safe_lines: usize,
        forgets: f64,
    },
    /// Like Hard, and before that it tries Master's search.
    LooksAhead(Sight),
    Master,
}

#[derive(Clone, Copy)]
pub(super) struct Slips {
    /// The chance of not looking for third sides.
    overlooks: f64,
    /// The chance of opening a chain without counting the others.
    miscounts: f64,
    /// No slip gives more than this many boxes too many, which keeps it from being absurd.
    at_most: usize,
}

/// From how many safe lines a level looks ahead. Like a person it has good games and bad ones, which
/// also keeps its matches with the next level close.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    /// The least and the most.
    usual: (usize, usize),
    /// Between two on a page larger than 4×4. Whoever sees further there nearly always wins, so the
    /// levels' ranges overlap more.
    on_large_page: (usize, usize),
    nodes_on_large_page: u64,
}

/// For a line of the levels between Hard and Master. Nodes keep them alike on every machine.
const NODES: u64 = 60_000;
/// Hard searches once no more safe lines than this are left.
pub(super) const HARD_SAFE_LINES: usize = 6;

impl Level {
    /// If not, it chooses in microseconds.
    pub(crate) fn searches(self) -> bool {
        !matches!(self.skill(), Skill::Careless | Skill::Slipping(_))
    }

    /// The lowest level that searches with this many safe lines left, in at least half of its games.
    pub(crate) fn lowest_to_search(safe_lines: usize) -> Level {
        let searches = |level: &Level| match level.skill() {
            Skill::Careless | Skill::Slipping(_) => false,
            Skill::SeesTheEnd { safe_lines: from, .. } => safe_lines <= from,
            Skill::LooksAhead(Sight { usual: (least, most), .. }) => {
                safe_lines <= (least + most) / 2
            }
            Skill::Master => true,
        };
        Level::LADDER.into_iter().find(searches).unwrap_or(Level::Master)
    }

    pub(super) fn skill(self) -> Skill {
        let slipping = |overlooks, miscounts, at_most| {
            Skill::Slipping(Slips { overlooks, miscounts, at_most })
        };
        match self {
            Level::Easy => Skill::Careless,
            Level::Two => slipping(0.9, 0.8, 4),
            Level::Three => slipping(0.65, 0.65, 3),
            Level::Four => slipping(0.35, 0.45, 2),
            Level::Normal => slipping(0.0, 0.0, 0),
            Level::Six => Skill::SeesTheEnd { safe_lines: 0, forgets: 0.25 },
            Level::Seven => Skill::SeesTheEnd { safe_lines: 4, forgets: 0.15 },
            Level::Hard => Skill::SeesTheEnd { safe_lines: HARD_SAFE_LINES, forgets: 0.0 },
            Level::Nine => Skill::LooksAhead(Sight {
                usual: (7, 13),
                on_large_page: (0, 23),
                nodes_on_large_page: NODES,
            }),
            Level::Ten => Skill::LooksAhead(Sight {
                usual: (9, 21),
                on_large_page: (2, 55),
                nodes_on_large_page: NODES,
            }),
            Level::Eleven => Skill::LooksAhead(Sight {
                usual: (16, 30),
                on_large_page: (10, 100),
                nodes_on_large_page: 3 * NODES,
            }),
            Level::Master => Skill::Master,
        }
    }
}

impl Sight {
    /// The opening lines choose it, so that it holds for a whole game, resumed or not.
    pub(super) fn in_game(self, game: &Game) -> usize {
        const OPENING_LINES: usize = 6;
        let dots = game.lines().take(OPENING_LINES).map(|line| line.dots()[1]);
        let mixed: usize = dots.map(|(x, y)| usize::from(x + 8 * y)).sum();
        let (least, most) = if is_on_large_page(game) { self.on_large_page } else { self.usual };
        least + mixed % (most - least + 1)
    }

    pub(super) fn nodes(self, game: &Game) -> u64 {
        if is_on_large_page(game) { self.nodes_on_large_page } else { NODES }
    }
}

fn is_on_large_page(game: &Game) -> bool {
    game.scores().len() == 2 && game.grid().lines().len() > Grid::default().lines().len()
}

/// No chance draws nothing from the stream, so that a seed gives Normal and Hard their usual lines.
pub(super) fn happens(chance: f64, random: &mut Random) -> bool {
    chance > 0.0 && random.random_bool(chance)
}

impl Slips {
    pub(super) fn line(self, position: Position, random: &mut Random) -> Option<Line> {
        let chance = if position.safe_lines().is_empty() { self.miscounts } else { self.overlooks };
        if !position.claiming_lines().is_empty() || !happens(chance, random) {
            return normal_line(position, random);
        }
        let open = position.open_lines().iter();
        let most = open.clone().map(|line| position.gift(line)).min()? + self.at_most;
        any_of(open.filter(|&line| position.gift(line) <= most).collect(), random)
    }
}
