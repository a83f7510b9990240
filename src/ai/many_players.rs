//! The ending for three or four players: the line that brings the mover most boxes on average.
//!
//! With more than two there is no "perfect opponent" to assume. The others are expected to take
//! what is offered and give the least, as Normal and most people do.

use std::collections::HashMap;

use super::Limit;
use super::limit::{Budget, Stopped};
use super::solver::{Cut, Graph};
use crate::engine::{Line, Position};

/// The searcher's own later gifts are tried up to this much above the smallest.
const EXTRA_GIFT: i32 = 2;
/// Bounds the memory of one search to a few MiB.
const MAX_NODES: u64 = 200_000;
/// Averages closer than this are equal but for rounding.
const TOLERANCE: f32 = 1e-3;

/// The first of `lines` that brings the mover most, or `None` if the limit is reached.
pub(super) fn first_best(
    position: Position,
    seats: usize,
    lines: &[Line],
    limit: &Limit,
) -> Option<Line> {
    let budget = limit.clone().nodes(MAX_NODES).start();
    let mut search = Search { seats, budget, known: HashMap::new() };
    let mut best: Option<(Line, f32)> = None;
    for &line in lines {
        let claimed = position.claimed_by(line).len();
        let taker = usize::from(claimed == 0);
        let boxes = claimed as f32 + search.offered(&Cut::of(position.after(line)), taker).ok()?;
        if best.is_none_or(|(_, earlier)| boxes > earlier + TOLERANCE) {
            best = Some((line, boxes));
        }
    }
    best.map(|(line, _)| line)
}

/// Seats are counted from the searcher's, and every result is the searcher's boxes to come.
struct Search {
    seats: usize,
    budget: Budget,
    known: HashMap<(u64, u8), f32>,
}

impl Search {
    fn offered(&mut self, cut: &Cut, taker: usize) -> Result<f32, Stopped> {
        if taker != 0 {
            return self.quiet(&cut.rest, taker);
        }
        let take_all = cut.offered as f32 + self.quiet(&cut.rest, 0)?;
        if cut.hand_back == 0 {
            return Ok(take_all);
        }
        Ok(take_all.max((cut.offered - cut.hand_back) as f32 + self.quiet(&cut.rest, 1)?))
    }

    fn quiet(&mut self, graph: &Graph, mover: usize) -> Result<f32, Stopped> {
        if graph.boxes == 0 {
            return Ok(0.0);
        }
        let key = (graph.shape().key, mover as u8);
        if let Some(&boxes) = self.known.get(&key) {
            return Ok(boxes);
        }
        self.budget.spend_node()?;
        let mut cuts: Vec<Cut> = graph.ropes().into_iter().map(|rope| graph.cut(rope)).collect();
        let smallest = cuts.iter().map(|cut| cut.offered).min().unwrap_or(0);
        cuts.retain(|cut| cut.offered <= smallest + if mover == 0 { EXTRA_GIFT } else { 0 });
        let (mut most, mut sum) = (0.0_f32, 0.0);
        for cut in &cuts {
            let boxes = self.offered(cut, (mover + 1) % self.seats)?;
            most = most.max(boxes);
            sum += boxes;
        }
        let boxes = if mover == 0 { most } else { sum / cuts.len() as f32 };
        self.known.insert(key, boxes);
        Ok(boxes)
    }
}
