//! Null-window search: every question is "can the mover net at least this many?"
//!
//! An answer is bounds on the value that settle the question. They are as tight as the proof
//! allows (the search is fail-soft), since other paths bring other targets to the same graph.

use super::graph::{Cut, Graph, Ranks, Rope};
use super::key::Key;
use super::move_generator::{Known, MoveGenerator};
use super::move_order::{LOOK_AHEAD_SIZES, delay_for_replies};
use super::moves::Move;
use super::question::Question;
use super::shape::{KernelKind, Outcome, with_kernel};
use super::shared_search::{SHARED_SIZE, SharedSearch};
use super::target::attainable;
use super::transposition::{Bounds, TranspositionTable};

use crate::ai::limit::{Budget, Stopped};
use crate::ai::search_progress::PLIES;

/// One thread's search.
pub(super) struct Search<'a> {
    generator: MoveGenerator<'a>,
    pub budget: Budget,
    pub shared: Option<&'a SharedSearch>,
    pub kernel: KernelKind,
}

/// A graph that is being searched.
#[derive(Clone, Copy)]
struct Node<'a> {
    graph: &'a Graph,
    key: Key,
    /// How many cuts have been made since the root.
    ply: usize,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a TranspositionTable, ranks: Ranks, budget: Budget) -> Search<'a> {
        let mut generator = MoveGenerator::new(table);
        generator.order.ranks = ranks;
        Search { generator, budget, shared: None, kernel: KernelKind::fastest() }
    }

    /// Whether the player who is offered `cut` can net `target`, by taking all or handing back.
    pub fn taker_reaches(&mut self, cut: &Cut, target: i32) -> Result<bool, Stopped> {
        let mut rest = cut.rest.clone();
        rest.cancel_pairs();
        self.generator.moves.clear();
        let outcome = Outcome::leaving(&rest, rest.key(), (cut.offered, cut.hand_back));
        let worth = self.worth(&rest, Move::new(Rope::default(), outcome), 1 - target, 0)?;
        Ok(worth.upper < 1 - target)
    }

    /// What `cut`, which leaves `rest`, is worth to whoever made it.
    #[inline(always)]
    fn worth(
        &mut self,
        rest: &Graph,
        cut: Move,
        target: i32,
        ply: usize,
    ) -> Result<Bounds, Stopped> {
        let node = Node { graph: rest, key: cut.key, ply };
        let mut value = self.generator.table.bounds(cut.key, rest.boxes);
        self.generator.winners.clear();
        if cut.hand_back > 0 {
            value = self.settle(node, value, cut.target_if_handed_back(target))?;
        }
        if cut.worth(value).upper >= target {
            value = self.settle(node, value, cut.takers_target(target))?;
        }
        Ok(cut.worth(value))
    }

    #[inline(always)]
    fn settle(&mut self, node: Node, known: Bounds, target: i32) -> Result<Bounds, Stopped> {
        match known.reaches(target) {
            Some(_) => Ok(known),
            None => self.prove(node, known, attainable(target, node.graph.boxes)),
        }
    }

    fn prove(&mut self, node: Node, mut value: Bounds, target: i32) -> Result<Bounds, Stopped> {
        let (table, nodes_before) = (self.generator.table, self.budget.spent());
        node.graph.for_each_near_twin(
            node.key,
            #[inline(always)]
            |key, boxes| {
                let twin = table.bounds(key, boxes);
                value = value.and(Bounds { lower: twin.lower - 1, upper: twin.upper + 1 });
            },
        );
        if value.reaches(target).is_none() {
            self.budget.spend_node()?;
            let first = self.generator.moves.len();
            value = value.and(self.expand(node, target)?);
            self.generator.moves.truncate(first);
        }
        table.store(node.key, value, self.budget.spent() - nodes_before + 1);
        Ok(value)
    }

    #[inline(always)]
    fn expand(&mut self, node: Node, target: i32) -> Result<Bounds, Stopped> {
        let first = self.generator.moves.len();
        let known = self.list_moves(node.graph, node.key, target);
        if known.best >= target {
            return Ok(Bounds { lower: known.best, upper: node.graph.boxes });
        }
        let generator = &mut self.generator;
        node.graph.for_each_near_twin(
            Key::ZERO,
            #[inline(always)]
            |difference, _| {
                // Most cuts leave the loose chains as they are.
                for cut in &generator.moves[first..] {
                    generator.table.prefetch(cut.key + difference);
                }
            },
        );
        generator.order.weigh(node.graph, target, node.ply, &mut generator.moves[first..]);
        if LOOK_AHEAD_SIZES.contains(&node.graph.size()) {
            self.weigh_replies(node.graph, target, first);
        }
        let generator = &mut self.generator;
        generator.order.judge(node.graph, target, &mut generator.moves[first..]);
        self.try_moves(node, target, first, known)
    }

    fn list_moves(&mut self, graph: &Graph, key: Key, target: i32) -> Known {
        with_kernel!(self.kernel, |kernel| self.generator.list(kernel, graph, key, target))
    }

    /// Looks up the replies to each move from `first` on. One with few left to refute is both likely
    /// to win and cheap to prove, and it leads back to where the proof has been.
    #[inline(never)]
    fn weigh_replies(&mut self, graph: &Graph, target: i32, first: usize) {
        let end = self.generator.moves.len();
        for index in first..end {
            let cut = self.generator.moves[index];
            let Question { graph: rest, target: takers_target } =
                Question::new(graph.cut(cut.rope).rest, cut.takers_target(target));
            let is_refuted = self.list_moves(&rest, cut.key, takers_target).best >= takers_target;
            let open_replies = self.generator.moves.len() - end;
            self.generator.moves.truncate(end);
            self.generator.moves[index].sort_key += delay_for_replies(open_replies, is_refuted);
        }
    }

    /// Among several threads, all try the first move together, since it usually wins if any does.
    /// After that each puts off the moves that another is inside.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: Node,
        target: i32,
        first: usize,
        known: Known,
    ) -> Result<Bounds, Stopped> {
        let Node { graph, key, ply } = node;
        let shared = self.shared.filter(|_| graph.size() >= SHARED_SIZE);
        let mut value = Bounds { lower: known.best, upper: known.best_dropped };
        let (mut index, end) = (first, self.generator.moves.len());
        while index < end {
            let cut = self.generator.next_move(index);
            if let Some(shared) = shared {
                let by_others = self.generator.table.bounds(key, graph.boxes);
                if by_others.reaches(target).is_some() {
                    self.generator.winners.clear();
                    return Ok(by_others);
                } else if shared.is_done() {
                    return Err(Stopped);
                } else if shared.enter(cut.key)
                    && index > first
                    && self.generator.moves[index].put_off()
                {
                    continue;
                }
            }
            if ply < PLIES
                && let Some(progress) = self.budget.progress()
            {
                progress.note_moves(ply, index - first, end - first);
            }
            let worth = self.try_move(node, cut, target);
            if let Some(shared) = shared {
                shared.leave(cut.key);
            }
            let Bounds { lower, upper } = worth?;
            if lower >= target {
                self.generator.winners.clear();
                self.generator.winners.push((cut, lower));
                return Ok(Bounds { lower, upper: graph.boxes });
            }
            value = Bounds { lower: value.lower.max(lower), upper: value.upper.max(upper) };
            index += 1;
            self.generator.refute_in_reverse(graph, cut, index);
        }
        // A bound of the wrong parity means the next one down.
        let upper =
            -attainable(-value.upper.max(graph.most_by_hopeless_opening(target)), graph.boxes);
        Ok(Bounds { lower: value.lower, upper })
    }

    #[inline(always)]
    fn try_move(
        &mut self,
        Node { graph, ply, .. }: Node,
        cut: Move,
        target: i32,
    ) -> Result<Bounds, Stopped> {
        if i32::from(cut.most) < target {
            let (table, least) =
                (self.generator.table, -i32::from(cut.offered) - i32::from(cut.most));
            let rest = table.bounds(cut.key, cut.boxes.into());
            let rest = Bounds { lower: rest.lower.max(least), ..rest };
            table.store(cut.key, rest, 1);
            self.generator.winners.clear();
            return Ok(cut.worth(rest));
        }
        let mut rest = graph.clone();
        rest.cut_in_place(cut.rope);
        rest.cancel_pairs();
        let worth = self.worth(&rest, cut, target, ply + 1)?;
        self.generator.order.note_search(ply, cut.rope, worth.lower >= target);
        Ok(worth)
    }
}
