//! A position to be played against a perfect opponent, in which a wrong try is played out.

use std::collections::VecDeque;

use super::counting::{Question, Working};
use super::idea::Idea;
use crate::ai::{Limit, Query, Solver, normal_choices, normal_line, random_stream};
use crate::coach::hint::Hint;
use crate::coach::review::classify;
use crate::coach::solving::lead;
use crate::coach::why::{Account, Contrast};
use crate::engine::{Game, Line, Seat};
use crate::table::{Entrant, Ink, Origin, Player, Record};

/// What the learner is to do. Unless it says otherwise, the rest of the game is then shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Net the most boxes, playing to the end of the game.
    Most,
    /// Keep the best result to be had, for one turn.
    Result,
    /// Net the most boxes by one line, or by what is done with the boxes on offer.
    BestChoice,
    /// The same, in a game that goes on in the next step, so that nothing more is shown.
    BestChoiceInGame,
    Count(Question),
    /// Only look and read.
    Read,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The lines that lead up to the task are being drawn.
    LeadingIn,
    Reading,
    /// A number is wanted. One may have been given already, and been wrong.
    Counting {
        wrong_answer: Option<i32>,
    },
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

    pub fn is_counting(self) -> bool {
        matches!(self, Stage::Counting { .. })
    }

    pub fn is_showing(self) -> bool {
        matches!(self, Stage::LeadingIn | Stage::ShowingRight | Stage::ShowingWrong)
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
    /// How many lines there are when the task begins.
    pub start: usize,
    /// Whether there has been a wrong try, or a hint.
    pub has_stumbled: bool,
    /// What a puzzle turns on. Lessons and drills have theirs from the task.
    pub idea: Option<Idea>,
    /// What is still to be drawn before the task begins.
    lead_in: VecDeque<Line>,
    goal: Goal,
    wrong_try: Option<WrongTry>,
    /// The number, from 0, of each line on the page that the learner chose.
    chosen: Vec<usize>,
    /// The last number that was given.
    answer: Option<i32>,
    solver: Solver,
}

impl Exercise {
    /// For whoever is to draw in `game`. `None` if nobody is.
    pub fn new(game: &Game, goal: Goal) -> Option<Exercise> {
        Exercise::with_lead_in(game, game.lines().len(), goal)
    }

    pub fn puzzle(game: &Game) -> Option<Exercise> {
        let exercise = Exercise::new(game, Goal::Result)?;
        Some(Exercise { idea: exercise.idea_behind_best_line(), ..exercise })
    }

    /// The same as [`Exercise::new`], but the game's lines after the first `drawn` are shown one by one.
    pub fn with_lead_in(game: &Game, drawn: usize, goal: Goal) -> Option<Exercise> {
        let (learner, seats) = (game.turn()?, game.scores().len());
        let player = |seat: Seat| {
            let place = (seat.index() + seats - learner.index()) % seats;
            let Entrant { name, kind } = Entrant::unnamed(place);
            Player { name, ink: Ink::ALL[place], kind }
        };
        let mut record = Record::new(game.grid(), game.seats().map(player).collect()).ok()?;
        game.lines().take(drawn).try_for_each(|line| record.draw(line, Origin::Quick)).ok()?;
        Some(Exercise {
            record,
            learner,
            start: game.lines().len(),
            has_stumbled: false,
            idea: None,
            lead_in: game.lines().skip(drawn).collect(),
            goal,
            wrong_try: None,
            chosen: Vec::new(),
            answer: None,
            solver: Solver::with_memory(4 << 20),
        })
    }

    pub fn stage(&self) -> Stage {
        let game = self.record.game();
        if !self.lead_in.is_empty() {
            return Stage::LeadingIn;
        }
        if let Some(wrong) = &self.wrong_try {
            let (got, best) = (game.score(self.learner), wrong.boxes_with_best_play);
            return if self.record.is_over() {
                Stage::Failed { got, best }
            } else {
                Stage::ShowingWrong
            };
        }
        let Some(mover) = game.turn() else { return Stage::Passed };
        let is_own_turn = mover == self.learner;
        match self.goal {
            Goal::Read => Stage::Reading,
            Goal::Count(_) if self.answer != self.working().map(|working| working.answer()) => {
                Stage::Counting { wrong_answer: self.answer }
            }
            Goal::Most | Goal::Result if is_own_turn && !self.has_had_turn() => Stage::FirstTurn,
            Goal::Most if is_own_turn => Stage::LaterTurn,
            Goal::BestChoice | Goal::BestChoiceInGame if !self.has_chosen() => Stage::FirstTurn,
            Goal::BestChoiceInGame => Stage::Passed,
            _ => Stage::ShowingRight,
        }
    }

    fn game_at_the_start(&self) -> Game {
        self.record.game().rewound(self.start)
    }

    /// For a question.
    pub fn working(&self) -> Option<Working> {
        let Goal::Count(question) = self.goal else { return None };
        Working::of(question, self.game_at_the_start().position())
    }

    pub fn give_answer(&mut self, answer: i32) {
        if self.stage().is_counting() {
            self.answer = Some(answer);
            self.has_stumbled |= self.stage().is_counting();
        }
    }

    /// What the obvious line would miss.
    fn idea_behind_best_line(&self) -> Option<Idea> {
        let game = self.game_at_the_start();
        let (position, line_values) = (game.position(), self.line_values(&game));
        let best = self.best_line(&game)?;
        let is_obvious = |line| normal_choices(position).contains(line);
        let worth =
            |wanted| line_values.iter().find(|&&(line, _)| line == wanted).map(|found| found.1);
        let mut open = position.open_lines().iter();
        let mistake = open.find(|&line| is_obvious(line) && worth(line) < worth(best))?;
        let kind = classify(&self.solver, position, mistake, best, &mut Limit::none().start());
        Some(kind.ok()?.idea_in(position))
    }

    /// Whether the learner has drawn a line that passed the turn, or taken all that was on offer.
    fn has_chosen(&self) -> bool {
        let game = self.record.game();
        let own = &game.moves()[self.start..];
        let takes_on = own.iter().all(|played| !played.claimed.is_empty())
            && !game.position().claiming_lines().is_empty();
        !own.is_empty() && !takes_on
    }

    /// Whether the learner's first turn is behind them.
    fn has_had_turn(&self) -> bool {
        self.record.game().moves()[self.start..].iter().any(|played| played.seat != self.learner)
    }

    /// The lines that count as right now, the most natural first.
    pub fn right_lines(&self) -> Vec<Line> {
        let game = self.record.game();
        let line_values = self.line_values(game);
        let merit = |worth: i32| {
            if self.goal == Goal::Result { (lead(game) + worth).signum() } else { worth }
        };
        let best = line_values.iter().map(|&(_, worth)| merit(worth)).max();
        line_values
            .into_iter()
            .filter(|&(_, worth)| Some(merit(worth)) == best)
            .map(|(line, _)| line)
            .collect()
    }

    pub fn take_hint(&mut self) -> Option<Hint> {
        self.has_stumbled = true;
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

    /// The same, once it has been played out. The page then goes back to where it was drawn.
    pub fn failed_line(&self) -> Option<(usize, Line)> {
        self.wrong_line().filter(|_| matches!(self.stage(), Stage::Failed { .. }))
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
        if self.record.draw(line, Origin::Player).is_err() {
            return;
        }
        let lines_before = before.lines().len();
        self.chosen.push(lines_before);
        if !is_right {
            self.has_stumbled = true;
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
        if !self.stage().is_showing() {
            return;
        }
        let planned = self.lead_in.pop_front().or(explained);
        if let Some(line) = planned.or_else(|| self.best_line(self.record.game())) {
            self.record.draw(line, Origin::Player).expect("the line is open");
        }
    }

    pub fn show_the_rest(&mut self) {
        while self.stage().is_showing() {
            self.show_next();
        }
    }

    /// Goes back to the start of the turn that had the wrong line, which is what the task speaks of.
    pub fn try_again(&mut self) {
        let Some(wrong) = self.wrong_try.take() else { return };
        let earlier = &self.record.game().moves()[self.start..wrong.lines_before];
        let own_turn =
            earlier.iter().rev().take_while(|played| played.seat == self.learner).count();
        self.record = self.record.rewound(wrong.lines_before - own_turn);
        self.chosen.retain(|&index| index < self.record.len());
    }

    /// The learner's own, as against those that were drawn for them to watch.
    pub fn chosen_lines(&self) -> impl Iterator<Item = Line> {
        self.chosen.iter().map(|&index| self.record.game().moves()[index].line)
    }

    /// Once a choice among safe lines has been played out: the number of lines after which the page
    /// has the shape that it was for, and the first long chain is about to be opened.
    pub fn lines_to_the_ending(&self) -> Option<usize> {
        let before = self.game_at_the_start();
        let shapes_the_page = !before.position().safe_lines().is_empty()
            && before.position().claiming_lines().is_empty()
            && matches!(self.goal, Goal::BestChoice | Goal::Result);
        if !shapes_the_page || self.stage() != Stage::Passed {
            return None;
        }
        let lines: Vec<Line> = self.record.game().lines().skip(self.start).collect();
        Some(self.start + Account::of(&before, &lines)?.ending?.after_lines)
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
