//! What every search asks: can whoever must cut a rope of this graph net at least a target?

use super::graph::{Cut, Graph, LONG, Rope};
use super::key::Key;
use super::target::attainable;
use crate::ai::{Limit, Solver};
use crate::engine::Position;

#[derive(Clone, Debug)]
pub struct Question {
    /// With its pairs cancelled.
    pub graph: Graph,
    pub target: i32,
}

impl Question {
    pub fn new(mut graph: Graph, target: i32) -> Question {
        graph.cancel_pairs();
        Question { target: attainable(target, graph.boxes), graph }
    }

    /// The mover's, once they have taken whatever is on offer.
    pub fn after_taking(position: Position, target: i32) -> Question {
        let Cut { rest, offered, .. } = Cut::of(position);
        Question::new(rest, target - offered)
    }

    /// The opponent's, once they have taken what this cut offers.
    pub fn after(&self, rope: Rope) -> Question {
        let Cut { rest, offered, .. } = self.graph.cut(rope);
        Question::new(rest, 1 - self.target - offered)
    }

    /// The same for every way of numbering the ropes.
    pub fn identity(&self) -> (Key, i32) {
        (self.graph.key(), self.target)
    }

    /// The cuts that leave the opponent no choice of handing back.
    pub fn short_ropes(&self) -> Vec<Rope> {
        let mut ropes = self.graph.ropes();
        ropes.retain(|&rope| self.graph.marked_length_of(rope) < LONG);
        ropes
    }

    /// The answer, if the number of boxes alone gives it.
    pub fn plain_answer(&self) -> Option<bool> {
        let is_sure = self.target <= -self.graph.boxes;
        (is_sure || self.target > self.graph.boxes).then_some(is_sure)
    }

    /// The exact answer, however long that takes.
    pub fn answer(&self, solver: &Solver) -> bool {
        let cut = Cut { rest: self.graph.clone(), offered: 0, hand_back: 0 };
        solver.search(Limit::none().start()).taker_reaches(&cut, self.target) == Ok(true)
    }

    /// Exactly whether this cut reaches the target.
    pub fn is_won_by(&self, rope: Rope, solver: &Solver) -> bool {
        let cut = self.graph.cut(rope);
        solver.search(Limit::none().start()).taker_reaches(&cut, 1 - self.target) == Ok(false)
    }
}
