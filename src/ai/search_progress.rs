//! How far a long search has got, for another thread to show.

use std::sync::atomic::{AtomicI32, AtomicU16, AtomicU64, Ordering::Relaxed};

/// How many of the first moves of a search are followed.
pub(super) const PLIES: usize = 6;

#[derive(Debug, Default)]
pub(crate) struct SearchProgress {
    nodes: AtomicU64,
    target: AtomicI32,
    /// For each ply, the moves that have been settled and those that there are, a byte each.
    plies: [AtomicU16; PLIES],
}

/// A ply at which a search has got past its first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frontier {
    /// From 0.
    pub ply: usize,
    pub settled: u8,
    pub moves: u8,
}

impl SearchProgress {
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The one that is being asked about now.
    pub fn target(&self) -> i32 {
        self.target.load(Relaxed)
    }

    /// From the root down.
    pub fn frontiers(&self) -> impl Iterator<Item = Frontier> {
        let frontier = |(ply, counts): (usize, &AtomicU16)| {
            let [settled, moves] = counts.load(Relaxed).to_le_bytes();
            (settled > 0).then_some(Frontier { ply, settled, moves })
        };
        self.plies.iter().enumerate().filter_map(frontier)
    }

    pub(super) fn add_nodes(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    pub(super) fn begin(&self, target: i32) {
        self.target.store(target, Relaxed);
        self.plies.iter().for_each(|counts| counts.store(0, Relaxed));
    }

    pub(super) fn note_moves(&self, ply: usize, settled: usize, moves: usize) {
        self.plies[ply].store(u16::from_le_bytes([settled as u8, moves as u8]), Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::ai::{Limit, Solver};
    use crate::engine::Position;

    #[test]
    fn a_search_that_is_stopped_has_said_how_far_it_got() {
        let progress = Arc::<SearchProgress>::default();
        let limit = Limit::none().nodes(40_960).reporting_to(progress.clone());
        let position = Position::new("4x3".parse().unwrap());
        assert!(Solver::with_memory(1 << 20).reaches(position, 2, &mut limit.start()).is_err());
        assert_eq!((progress.nodes(), progress.target()), (40_960, 2));
        let frontier = progress.frontiers().next().unwrap();
        assert!(0 < frontier.settled && frontier.settled < frontier.moves, "{frontier:?}");
    }
}
