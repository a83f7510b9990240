//! A position to be played against a perfect opponent, in which a wrong try is played out.

use super::lead;
use super::reason::Reason;
use crate::ai::{Limit, Query, Solver, normal_line, random_stream};
use crate::engine::{Game, Line, Seat};
use crate::table::{Ink, Kind, Name, Origin, Player, Record};

/// Which lines are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    /// Any that nets the most boxes, to the end of the game.
    Most,
    /// Any that keeps the best result to be had, for one turn. The rest is then shown.
    Result,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Trying,
    /// Lines are being drawn for the learner to watch.
    Showing,
    Failed,
    Passed,
}

pub struct Exercise {
    pub record: Record,
    pub learner: Seat,
    /// How many lines were drawn before the wrong one, if there has been one.
    went_wrong_at: Option<usize>,
    /// How many lines were there to begin with.
    start: usize,
    standard: Standard,
    solver: Solver,
}

impl Exercise {
    /// For whoever is to draw in `game`. `None` if nobody is.
    pub fn new(game: &Game, standard: Standard) -> Option<Exercise> {
        let (learner, seats) = (game.turn()?, game.scores().len());
        let player = |seat: Seat| {
            let place = (seat.index() + seats - learner.index()) % seats;
            let name = if seats == 2 {
                ["You", "Coach"][place]
            } else {
                ["You", "Next", "Third", "Fourth"][place]
            };
            Player { name: Name::made_up(name), ink: Ink::ALL[place], kind: Kind::Person }
        };
        let mut record = Record::new(game.grid(), game.seats().map(player).collect()).ok()?;
        game.lines().try_for_each(|line| record.draw(line, Origin::Quick)).ok()?;
        Some(Exercise {
            start: record.len(),
            record,
            learner,
            went_wrong_at: None,
            standard,
            solver: Solver::with_memory(4 << 20),
        })
    }

    pub fn stage(&self) -> Stage {
        let (game, has_had_turn) = (self.record.game(), self.has_had_turn());
        match (game.turn(), self.went_wrong_at) {
            (None, None) => Stage::Passed,
            (None, Some(_)) => Stage::Failed,
            (Some(seat), None)
                if seat == self.learner && !(has_had_turn && self.standard == Standard::Result) =>
            {
                Stage::Trying
            }
            _ => Stage::Showing,
        }
    }

    /// Whether the learner's first turn is behind them.
    pub fn has_had_turn(&self) -> bool {
        self.record.game().moves()[self.start..].iter().any(|played| played.seat != self.learner)
    }

    pub fn has_gone_wrong(&self) -> bool {
        self.went_wrong_at.is_some()
    }

    /// The lines that count as right now, the most natural first.
    pub fn right_lines(&self) -> Vec<Line> {
        let game = self.record.game();
        let worths = self.worths(game);
        let grade = |worth: i32| {
            if self.standard == Standard::Result { (lead(game) + worth).signum() } else { worth }
        };
        let best = worths.iter().map(|&(_, worth)| grade(worth)).max();
        worths
            .into_iter()
            .filter(|&(_, worth)| Some(grade(worth)) == best)
            .map(|(line, _)| line)
            .collect()
    }

    pub fn hint(&self) -> Option<(Line, String)> {
        let (line, game) = (*self.right_lines().first()?, self.record.game());
        Some((line, Reason::of(game.position(), line, game.scores().len()).to_string()))
    }

    /// Draws the learner's line, if it is open and theirs to draw.
    pub fn attempt(&mut self, line: Line) {
        if self.stage() == Stage::Trying {
            let wrong = (!self.right_lines().contains(&line)).then_some(self.record.len());
            if self.record.draw(line, Origin::Player).is_ok() {
                self.went_wrong_at = wrong;
            }
        }
    }

    /// Draws the next line for the learner to watch.
    pub fn show_next(&mut self) {
        if let Some(line) =
            self.best_line(self.record.game()).filter(|_| self.stage() == Stage::Showing)
        {
            self.record.draw(line, Origin::Player).expect("the line is open");
        }
    }

    /// Goes back to just before the wrong line.
    pub fn try_again(&mut self) {
        if let Some(count) = self.went_wrong_at.take() {
            self.record = self.record.rewound(count);
        }
    }

    /// After a wrong try, the boxes that the learner could have ended with.
    pub fn boxes_with_best_play(&self) -> usize {
        let game = self.record.game().rewound(self.went_wrong_at.unwrap_or(self.start));
        played_out(game, |game| self.best_line(game)).score(self.learner)
    }

    fn best_line(&self, game: &Game) -> Option<Line> {
        if game.scores().len() > 2 && game.turn() != Some(self.learner) {
            return greedy_line(game);
        }
        self.worths(game).into_iter().rev().max_by_key(|&(_, worth)| worth).map(|(line, _)| line)
    }

    /// What each line brings the mover: exactly between two, and against greedy players among more.
    fn worths(&self, game: &Game) -> Vec<(Line, i32)> {
        let position = game.position();
        let mut worths = if game.scores().len() == 2 {
            self.solver
                .analyse(position, Query::EVERY_LINE.without_book(), &Limit::none(), |_| {})
                .lines
        } else {
            let worth = |line| {
                let mut game = game.clone();
                game.draw(line)
                    .ok()
                    .map(|_| (line, played_out(game, greedy_line).score(self.learner) as i32))
            };
            position.open_lines().iter().filter_map(worth).collect()
        };
        worths.sort_by_cached_key(|&(line, _)| position.naturalness(line));
        worths
    }
}

fn greedy_line(game: &Game) -> Option<Line> {
    normal_line(game.position(), &mut random_stream(0, 0))
}

fn played_out(mut game: Game, choose: impl Fn(&Game) -> Option<Line>) -> Game {
    while choose(&game).is_some_and(|line| game.draw(line).is_ok()) {}
    game
}
