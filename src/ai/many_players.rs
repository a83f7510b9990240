//! The ending for three or four players: the line that brings the mover most boxes on average.
//!
//! With more than two there is no "perfect opponent" to assume, so the search has a model of the others.

use std::collections::HashMap;

use super::Limit;
use super::ladder::HARD_SAFE_LINES;
use super::limit::{Budget, Stopped};
use super::solver::{Cut, Graph, Key};
use crate::engine::{Line, Position};

/// The searcher's own later gifts are tried up to this much above the smallest.
const EXTRA_GIFT: i32 = 2;
/// Bounds the memory of one search to some tens of MiB.
const MAX_NODES: u64 = 200_000;
/// Averages closer than this are equal but for rounding.
const TOLERANCE: f32 = 1e-3;

/// How the other players are expected to play.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Others {
    /// They take what is offered and give the least, as Normal and most people do.
    Simple,
    /// Near the end they make this same search, taking the rest to be simple, as Hard does.
    Searching,
}

/// The first of `lines` that brings the mover most, or `None` if the limit is reached.
pub(super) fn first_best(
    position: Position,
    seats: usize,
    others: Others,
    lines: &[Line],
    limit: &Limit,
) -> Option<Line> {
    let budget = limit.clone().nodes(MAX_NODES).start();
    let mut search = Search { seats, budget, known: HashMap::new() };
    let mut best: Option<(Line, f32)> = None;
    for &line in lines {
        let claimed = position.claimed_by(line).len();
        let (cut, taker) = (Cut::of(position.after(line)), usize::from(claimed == 0));
        let Ok(to_come) = search.offered(&cut, taker, others) else {
            // The lines come in order of promise, so the best of some is better than a guess.
            return best.filter(|_| others == Others::Searching).map(|(line, _)| line);
        };
        let boxes = claimed as f32 + to_come;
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
    known: HashMap<(Key, u8, Others), f32>,
}

fn is_searched_by_others(graph: &Graph, others: Others) -> bool {
    others == Others::Searching && graph.safe_lines() <= HARD_SAFE_LINES
}

impl Search {
    fn offered(&mut self, cut: &Cut, taker: usize, others: Others) -> Result<f32, Stopped> {
        if taker == 0 {
            let (by_taking, by_handing_back) = self.options(cut, others)?;
            return Ok(by_taking.max(by_handing_back));
        }
        if cut.hand_back > 0 && is_searched_by_others(&cut.rest, others) {
            let (by_taking, by_handing_back) = self.options(cut, Others::Simple)?;
            if by_handing_back > by_taking + TOLERANCE {
                let next = (taker + 1) % self.seats;
                let handed = if next == 0 { cut.hand_back as f32 } else { 0.0 };
                return Ok(handed + self.quiet(&cut.rest, next, others)?);
            }
        }
        self.quiet(&cut.rest, taker, others)
    }

    /// What the searcher gets by taking all that it is offered, and by handing back.
    fn options(&mut self, cut: &Cut, others: Others) -> Result<(f32, f32), Stopped> {
        let by_taking = cut.offered as f32 + self.quiet(&cut.rest, 0, others)?;
        if cut.hand_back == 0 {
            return Ok((by_taking, 0.0));
        }
        Ok((by_taking, (cut.offered - cut.hand_back) as f32 + self.quiet(&cut.rest, 1, others)?))
    }

    fn quiet(&mut self, graph: &Graph, mover: usize, others: Others) -> Result<f32, Stopped> {
        if graph.boxes == 0 {
            return Ok(0.0);
        }
        let key = (graph.key(), mover as u8, others);
        if let Some(&boxes) = self.known.get(&key) {
            return Ok(boxes);
        }
        self.budget.spend_node()?;
        let mut cuts: Vec<Cut> = graph.ropes().into_iter().map(|rope| graph.cut(rope)).collect();
        if mover != 0 && is_searched_by_others(graph, others) {
            cuts = self.best_for_their_player(cuts)?;
        }
        let smallest = cuts.iter().map(|cut| cut.offered).min().unwrap_or(0);
        cuts.retain(|cut| cut.offered <= smallest + if mover == 0 { EXTRA_GIFT } else { 0 });
        let (mut most, mut sum) = (0.0_f32, 0.0);
        for cut in &cuts {
            let boxes = self.offered(cut, (mover + 1) % self.seats, others)?;
            most = most.max(boxes);
            sum += boxes;
        }
        let boxes = if mover == 0 { most } else { sum / cuts.len() as f32 };
        self.known.insert(key, boxes);
        Ok(boxes)
    }

    fn best_for_their_player(&mut self, mut cuts: Vec<Cut>) -> Result<Vec<Cut>, Stopped> {
        let worths = cuts
            .iter()
            .map(|cut| self.offered(cut, 1, Others::Simple))
            .collect::<Result<Vec<_>, _>>()?;
        let most = worths.iter().copied().fold(0.0, f32::max);
        let mut worths = worths.into_iter();
        cuts.retain(|_| worths.next().is_some_and(|worth| worth >= most - TOLERANCE));
        Ok(cuts)
    }
}
