//! Which move to try first. This decides how fast a proof is found, and never what it proves.

use super::graph::{Graph, Ranks, Rope};
use super::shape::Outcome;

// The sort key: how much later a move is tried for each step of its rank, each box that it gives
// and each rope that it leaves, and how much sooner if it has always won. Tuned by counting nodes.
const RANK_WEIGHT: i32 = 6;
const GIFT_WEIGHT: i32 = 150;
const SIZE_WEIGHT: i32 = 200;
const HISTORY_WEIGHT: i32 = 1000;
/// In larger graphs the order is fixed, so that different paths meet in the same positions.
const ADAPTIVE_SIZE: usize = 28;
const ALWAYS: i32 = 1 << 16;
/// A rope's history is about its last two to this power of tries.
const MEMORY: u32 = 6;

/// What one search has learnt about its moves.
pub(super) struct MoveOrder {
    pub ranks: Ranks,
    /// For each player, how often each rope has won lately.
    history: [[i32; 256]; 2],
    /// For each rope, the last that refuted it or that it refuted.
    replies: [Rope; 256],
}

/// Whose move it is, and what they are answering.
#[derive(Clone, Copy, Default)]
pub(super) struct Turn {
    player: bool,
    last: Rope,
}

impl Turn {
    pub fn after(self, rope: Rope) -> Turn {
        Turn { player: !self.player, last: rope }
    }
}

impl MoveOrder {
    pub fn new() -> MoveOrder {
        MoveOrder { ranks: [0; 256], history: [[0; 256]; 2], replies: [Rope::default(); 256] }
    }

    #[inline(always)]
    fn history(&self, turn: Turn, rope: Rope) -> i32 {
        self.history[usize::from(turn.player)][rope.index()]
    }

    /// Higher if the table is likelier to hold a proof already that this cut wins.
    #[inline(always)]
    pub fn likelihood(&self, graph: &Graph, turn: Turn, rope: Rope) -> u32 {
        let is_known_reply = self.replies[turn.last.index()] == rope;
        let shortness = 4 - i32::from(graph.marked_length_of(rope).min(4));
        (self.history(turn, rope)
            + i32::from(is_known_reply) * (ALWAYS / 2)
            + shortness * (ALWAYS / 4)) as u32
    }

    /// The part of a cut's sort key that depends on what it leaves. Lower is searched sooner.
    #[inline(always)]
    pub fn sort_key_for_outcome(graph: &Graph, outcome: &Outcome) -> i32 {
        GIFT_WEIGHT * outcome.offered
            + i32::from(graph.size() <= ADAPTIVE_SIZE) * SIZE_WEIGHT * outcome.size as i32
    }

    /// The part that depends on where it is and how it has fared.
    #[inline(always)]
    pub fn sort_key_for_rope(&self, graph: &Graph, turn: Turn, rope: Rope) -> i32 {
        let rank = self.ranks[rope.index()].min(self.ranks[graph.other_end(rope).index()]);
        let history = i32::from(graph.size() <= ADAPTIVE_SIZE) * self.history(turn, rope);
        RANK_WEIGHT * i32::from(rank) - HISTORY_WEIGHT * history / ALWAYS
    }

    /// Two moves can be made in either order, so a winning reply is often answered by what it answers.
    #[inline(always)]
    pub fn note_reply(&mut self, turn: Turn, rope: Rope) {
        (self.replies[turn.last.index()], self.replies[rope.index()]) = (rope, turn.last);
    }

    pub fn note_search(&mut self, turn: Turn, rope: Rope, wins: bool) {
        let history = &mut self.history[usize::from(turn.player)][rope.index()];
        *history += (i32::from(wins) * ALWAYS - *history) >> MEMORY;
        if wins {
            self.note_reply(turn, rope);
        }
    }
}
