//! Null-window search: every question is "can the mover net at least this many?"

use super::graph::{Cut, Graph, Ranks, Rope};
use super::move_generator::MoveGenerator;
use super::move_order::Turn;
use super::moves::{DepthLimit, Move};
use super::shape::{KernelKind, Portable, with_kernel};
use super::shared_search::{SHARED_SIZE, SharedSearch};
use super::transposition::TranspositionTable;
use crate::ai::limit::{Budget, Stopped};

/// Called with the graph and target of each node that is searched, to collect training examples.
type NodeObserver<'a> = &'a mut dyn FnMut(&Graph, i32);

/// One thread's search.
pub(in crate::ai) struct Search<'a> {
    generator: MoveGenerator<'a>,
    pub budget: Budget,
    pub observer: Option<NodeObserver<'a>>,
    pub(super) depth_limit: Option<DepthLimit<'a>>,
    pub(super) shared: Option<&'a SharedSearch>,
    pub(super) kernel: KernelKind,
}

impl<'a> Search<'a> {
    pub(super) fn new(table: &'a TranspositionTable, ranks: Ranks, budget: Budget) -> Search<'a> {
        let mut generator = MoveGenerator::new(table);
        generator.order.ranks = ranks;
        Search {
            generator,
            budget,
            observer: None,
            depth_limit: None,
            shared: None,
            kernel: KernelKind::fastest(),
        }
    }

    /// Whether the player who is offered `cut` can net `target`, by taking all or handing back.
    pub fn taker_reaches(&mut self, cut: &Cut, target: i32) -> Result<bool, Stopped> {
        let mut rest = cut.rest.clone();
        rest.cancel_pairs();
        self.generator.moves.clear();
        let offer = (cut.offered, cut.hand_back);
        let cut =
            Move::leaving(Portable, &rest, Rope::default(), offer, 1 - target, self.depth_limit);
        self.is_refuted(&rest, &cut, Turn::default())
    }

    fn is_refuted(&mut self, rest: &Graph, cut: &Move, turn: Turn) -> Result<bool, Stopped> {
        Ok(!self.reaches(rest, cut.key, cut.after_declining.into(), turn)?
            || self.reaches(rest, cut.key, cut.by_taking.into(), turn)?)
    }

    #[inline(always)]
    fn reaches(
        &mut self,
        graph: &Graph,
        key: u64,
        target: i32,
        turn: Turn,
    ) -> Result<bool, Stopped> {
        if target <= -graph.boxes {
            return Ok(true);
        }
        let known = self.generator.table.bounds(key, graph.boxes).reaches(target);
        known.map_or_else(|| self.prove(graph, key, target, turn), Ok)
    }

    fn prove(&mut self, graph: &Graph, key: u64, target: i32, turn: Turn) -> Result<bool, Stopped> {
        self.budget.spend_node()?;
        let (nodes_before, first) = (self.budget.spent(), self.generator.moves.len());
        let reached = self.list_moves(graph, (key, target), turn)
            || match self.shared.filter(|_| graph.size() >= SHARED_SIZE) {
                Some(shared) => {
                    self.try_moves_together(shared, graph, (key, target), first, turn)?
                }
                None => self.try_moves(graph, first, turn)?,
            };
        self.generator.moves.truncate(first);
        let mut bounds = self.generator.table.bounds(key, graph.boxes);
        if reached {
            bounds.lower = bounds.lower.max(target)
        } else {
            bounds.upper = bounds.upper.min(target - 2)
        }
        self.generator.table.store(key, bounds, self.budget.spent() - nodes_before + 1);
        if let Some(observer) = &mut self.observer {
            observer(graph, target);
        }
        Ok(reached)
    }

    fn list_moves(&mut self, graph: &Graph, question: (u64, i32), turn: Turn) -> bool {
        let generator = &mut self.generator;
        // A copy of the code that is known to have no depth limit is faster.
        match self.depth_limit {
            None => {
                with_kernel!(self.kernel, |kernel| generator
                    .list(kernel, graph, question, turn, None))
            }
            depth_limit => with_kernel!(self.kernel, |kernel| generator.list(
                kernel,
                graph,
                question,
                turn,
                depth_limit
            )),
        }
    }

    fn wins(&mut self, graph: &Graph, cut: Move, turn: Turn) -> Result<bool, Stopped> {
        let mut rest = graph.clone();
        rest.cut_in_place(cut.rope);
        rest.cancel_pairs();
        let wins = !self.is_refuted(&rest, &cut, turn.after(cut.rope))?;
        self.generator.order.note_search(turn, cut.rope, wins);
        Ok(wins)
    }

    fn try_moves(&mut self, graph: &Graph, first: usize, turn: Turn) -> Result<bool, Stopped> {
        for index in first..self.generator.moves.len() {
            let cut = self.generator.next_move(index);
            if self.wins(graph, cut, turn)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// All threads try the first move together, since it usually wins if any does. After that each
    /// puts off the moves that another is inside.
    fn try_moves_together(
        &mut self,
        shared: &SharedSearch,
        graph: &Graph,
        (key, target): (u64, i32),
        first: usize,
        turn: Turn,
    ) -> Result<bool, Stopped> {
        let mut put_off = Vec::new();
        let end = self.generator.moves.len();
        for index in first.. {
            let Some(cut) =
                (if index < end { Some(self.generator.next_move(index)) } else { put_off.pop() })
            else {
                break;
            };
            if shared.is_done() {
                return Err(Stopped);
            }
            if let Some(answer) = self.generator.table.bounds(key, graph.boxes).reaches(target) {
                return Ok(answer);
            }
            if shared.enter(cut.key) && (first + 1..end).contains(&index) {
                put_off.insert(0, cut);
                continue;
            }
            let wins = self.wins(graph, cut, turn);
            shared.leave(cut.key);
            if wins? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
