//! A position to be played against a perfect opponent, in which a wrong try is played out.

use super::contrast::Contrast;
use super::hint::Hint;
use super::solving::lead;
use crate::ai::{Limit, Query, Solver, normal_line, random_stream};
use crate::engine::{Game, Line, Seat};
use crate::table::{Entrant, Ink, Origin, Player, Record};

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
    /// The learner is to draw, and the other players have not yet.
    FirstTurn,
    LaterTurn,
    /// Lines are being drawn for the learner to watch.
    ShowingRight,
    ShowingWrong,
    /// The learner's boxes after the wrong line, and with best play.
    Failed {
        got: usize,
        best: usize,
    },
    Passed,
}

impl Stage {
    pub fn is_learners_turn(self) -> bool {
        matches!(self, Stage::FirstTurn | Stage::LaterTurn)
    }

    pub fn is_showing(self) -> bool {
        matches!(self, Stage::ShowingRight | Stage::ShowingWrong)
    }
}

struct WrongTry {
    lines_before: usize,
    boxes_with_best_play: usize,
    contrast: Option<Contrast>,
}

pub struct Exercise {
    pub record: Record,
    pub learner: Seat,
    wrong_try: Option<WrongTry>,
    /// How many lines were there to begin with.
    pub start: usize,
    standard: Standard,
    solver: Solver,
}

impl Exercise {
    /// For whoever is to draw in `game`. `None` if nobody is.
    pub fn new(game: &Game, standard: Standard) -> Option<Exercise> {
        let (learner, seats) = (game.turn()?, game.scores().len());
        let player = |seat: Seat| {
            let place = (seat.index() + seats - learner.index()) % seats;
            let Entrant { name, kind } = Entrant::unnamed(place);
            Player { name, ink: Ink::ALL[place], kind }
        };
        let mut record = Record::new(game.grid(), game.seats().map(player).collect()).ok()?;
        game.lines().try_for_each(|line| record.draw(line, Origin::Quick)).ok()?;
        Some(Exercise {
            start: record.len(),
            record,
            learner,
            wrong_try: None,
            standard,
            solver: Solver::with_memory(4 << 20),
        })
    }

    pub fn stage(&self) -> Stage {
        let game = self.record.game();
        match (game.turn(), &self.wrong_try) {
            (None, None) => Stage::Passed,
            (None, Some(wrong)) => {
                Stage::Failed { got: game.score(self.learner), best: wrong.boxes_with_best_play }
            }
            (Some(_), Some(_)) => Stage::ShowingWrong,
            (Some(seat), None) if seat != self.learner => Stage::ShowingRight,
            (Some(_), None) if !self.has_had_turn() => Stage::FirstTurn,
            (Some(_), None) if self.standard == Standard::Most => Stage::LaterTurn,
            (Some(_), None) => Stage::ShowingRight,
        }
    }

    /// Whether the learner's first turn is behind them.
    fn has_had_turn(&self) -> bool {
        self.record.game().moves()[self.start..].iter().any(|played| played.seat != self.learner)
    }

    /// The lines that count as right now, the most natural first.
    pub fn right_lines(&self) -> Vec<Line> {
        let game = self.record.game();
        let line_values = self.line_values(game);
        let grade = |worth: i32| {
            if self.standard == Standard::Result { (lead(game) + worth).signum() } else { worth }
        };
        let best = line_values.iter().map(|&(_, worth)| grade(worth)).max();
        line_values
            .into_iter()
            .filter(|&(_, worth)| Some(grade(worth)) == best)
            .map(|(line, _)| line)
            .collect()
    }

    pub fn hint(&self) -> Option<Hint> {
        let game = self.record.game();
        let line = self.best_line(game)?;
        if game.scores().len() > 2 {
            return Some(Hint::unproven(game, line));
        }
        let value = self.solver.solve(game.position(), &mut Limit::none().start()).ok()?;
        Some(Hint::proven(&self.solver, game, line, value, &Limit::none()))
    }

    /// The number of lines before the learner's wrong one, and that line.
    pub fn wrong_line(&self) -> Option<(usize, Line)> {
        let before = self.wrong_try.as_ref()?.lines_before;
        Some((before, self.record.game().moves()[before].line))
    }

    /// Between that line and the best, in a game of two.
    pub fn contrast(&self) -> Option<&Contrast> {
        self.wrong_try.as_ref()?.contrast.as_ref()
    }

    /// Draws the learner's line, if it is open and theirs to draw.
    pub fn attempt(&mut self, line: Line) {
        if !self.stage().is_learners_turn() {
            return;
        }
        let (before, is_right) = (self.record.game().clone(), self.right_lines().contains(&line));
        if self.record.draw(line, Origin::Player).is_ok() && !is_right {
            let lines_before = before.lines().len();
            let best = self.best_line(&before).filter(|_| before.scores().len() == 2);
            let contrast = best.and_then(|best| {
                Contrast::of(&self.solver, &before, best, line, &mut Limit::none().start()).ok()?
            });
            let boxes_with_best_play =
                played_out(before, |game| self.best_line(game)).score(self.learner);
            self.wrong_try = Some(WrongTry { lines_before, boxes_with_best_play, contrast });
        }
    }

    /// Draws the next line for the learner to watch.
    pub fn show_next(&mut self) {
        // After a wrong line they are the very lines that its explanation is about.
        let explained = self.wrong_try.as_ref().and_then(|wrong| {
            wrong
                .contrast
                .as_ref()?
                .worse
                .lines
                .get(self.record.len() - wrong.lines_before)
                .copied()
        });
        if let Some(line) = explained
            .or_else(|| self.best_line(self.record.game()))
            .filter(|_| self.stage().is_showing())
        {
            self.record.draw(line, Origin::Player).expect("the line is open");
        }
    }

    /// Goes back to just before the wrong line.
    pub fn try_again(&mut self) {
        if let Some(wrong) = self.wrong_try.take() {
            self.record = self.record.rewound(wrong.lines_before);
        }
    }

    fn best_line(&self, game: &Game) -> Option<Line> {
        if game.scores().len() > 2 && game.turn() != Some(self.learner) {
            return greedy_line(game);
        }
        self.line_values(game)
            .into_iter()
            .rev()
            .max_by_key(|&(_, worth)| worth)
            .map(|(line, _)| line)
    }

    /// What each line brings the mover: exactly between two, and against greedy players among more.
    fn line_values(&self, game: &Game) -> Vec<(Line, i32)> {
        let position = game.position();
        let mut line_values = if game.scores().len() == 2 {
            self.solver.analyse(position, Query::EveryLine, &Limit::none(), |_| {}).lines
        } else {
            let worth = |line| {
                let mut game = game.clone();
                game.draw(line)
                    .ok()
                    .map(|_| (line, played_out(game, greedy_line).score(self.learner) as i32))
            };
            position.open_lines().iter().filter_map(worth).collect()
        };
        line_values.sort_by_cached_key(|&(line, _)| position.naturalness(line));
        line_values
    }
}

fn greedy_line(game: &Game) -> Option<Line> {
    normal_line(game.position(), &mut random_stream(0, 0))
}

fn played_out(mut game: Game, choose: impl Fn(&Game) -> Option<Line>) -> Game {
    while choose(&game).is_some_and(|line| game.draw(line).is_ok()) {}
    game
}
