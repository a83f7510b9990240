//! Null-window search: every question is "can the mover net at least this many?"

use super::graph::{Cut, Graph};
use super::table::Table;
use crate::ai::Limit;
use crate::ai::limit::{Budget, Stopped};
use crate::engine::{Line, Position};

pub(super) struct Search<'a> {
    table: &'a mut Table,
    budget: Budget,
    nodes: u64,
}

impl Search<'_> {
    pub fn new<'a>(table: &'a mut Table, limit: &Limit) -> Search<'a> {
        Search { table, budget: limit.start(), nodes: 0 }
    }

    pub fn value(&mut self, position: Position) -> Result<i32, Stopped> {
        let cut = Cut::of(position);
        let boxes = position.boxes_left() as i32;
        let (mut lower, mut upper) = (-boxes, boxes);
        // A value has the parity of the boxes left, and is most often near a tie.
        while lower < upper {
            let target = (boxes % 2).clamp(lower + 2, upper);
            if self.taker_reaches(&cut, target)? { lower = target } else { upper = target - 2 }
        }
        Ok(lower)
    }

    pub fn line_reaches(
        &mut self,
        position: Position,
        line: Line,
        target: i32,
    ) -> Result<bool, Stopped> {
        let cut = Cut::of(position.after(line));
        match position.claimed_by(line).len() as i32 {
            0 => Ok(!self.taker_reaches(&cut, 1 - target)?),
            claimed => self.taker_reaches(&cut, target - claimed),
        }
    }

    /// Whether the player who is offered `cut` can net `target`, by taking all or handing back.
    fn taker_reaches(&mut self, cut: &Cut, target: i32) -> Result<bool, Stopped> {
        let kept = cut.offered - 2 * cut.hand_back;
        Ok((cut.hand_back > 0 && !self.reaches(&cut.rest, kept - target + 1)?)
            || self.reaches(&cut.rest, target - cut.offered)?)
    }

    fn reaches(&mut self, graph: &Graph, target: i32) -> Result<bool, Stopped> {
        let target = target + (target - graph.boxes).rem_euclid(2);
        if target <= -graph.boxes || target > graph.boxes {
            return Ok(target <= -graph.boxes);
        }
        let key = graph.key();
        let mut bounds = self.table.bounds(key, graph.boxes);
        if bounds.lower >= target || bounds.upper < target {
            return Ok(bounds.lower >= target);
        }
        self.budget.spend_node()?;
        let nodes_before = self.nodes;
        self.nodes += 1;
        let reached = self.some_cut_reaches(graph, target)?;
        if reached {
            bounds.lower = target
        } else {
            bounds.upper = target - 2
        }
        self.table.store(key, bounds, self.nodes - nodes_before);
        Ok(reached)
    }

    fn some_cut_reaches(&mut self, graph: &Graph, target: i32) -> Result<bool, Stopped> {
        let mut cuts: Vec<Cut> = graph.ropes().into_iter().map(|rope| graph.cut(rope)).collect();
        // Whichever of taking and declining is better gives the taker at least their average.
        cuts.retain(|cut| cut.hand_back == 0 || cut.hand_back - cut.offered >= target);
        cuts.sort_by_key(|cut| cut.offered);
        for cut in &cuts {
            if !self.taker_reaches(cut, 1 - target)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
