//! Null-window search: every question is "can the mover net at least this many?"

use super::graph::{Cut, Graph, Rope};
use super::listing::Lister;
use super::moves::{Guess, Move};
use super::order::{Ranks, Turn};
use super::shape::{Choice, Portable, with_kernel};
use super::table::Table;
use super::team::{SHARED_SIZE, Team};
use crate::ai::limit::{Budget, Stopped};

/// Told of each question that a search has answered, to learn from.
type Witness<'a> = &'a mut dyn FnMut(&Graph, i32);

/// One thread's search.
pub(in crate::ai) struct Search<'a> {
    lister: Lister<'a>,
    pub budget: Budget,
    pub witness: Option<Witness<'a>>,
    pub(super) guess: Option<Guess<'a>>,
    pub(super) team: Option<&'a Team>,
    pub(super) kernel: Choice,
}

impl<'a> Search<'a> {
    pub(super) fn new(table: &'a Table, ranks: Ranks, budget: Budget) -> Search<'a> {
        let mut lister = Lister::new(table);
        lister.order.ranks = ranks;
        Search { lister, budget, witness: None, guess: None, team: None, kernel: Choice::fastest() }
    }

    /// Whether the player who is offered `cut` can net `target`, by taking all or handing back.
    pub fn taker_reaches(&mut self, cut: &Cut, target: i32) -> Result<bool, Stopped> {
        let mut rest = cut.rest.clone();
        rest.cancel_pairs();
        self.lister.moves.clear();
        let offer = (cut.offered, cut.hand_back);
        let cut = Move::leaving(Portable, &rest, Rope::default(), offer, 1 - target, self.guess);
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
        let known = self.lister.table.bounds(key, graph.boxes).reaches(target);
        known.map_or_else(|| self.prove(graph, key, target, turn), Ok)
    }

    fn prove(&mut self, graph: &Graph, key: u64, target: i32, turn: Turn) -> Result<bool, Stopped> {
        self.budget.spend_node()?;
        let (nodes_before, first) = (self.budget.spent(), self.lister.moves.len());
        let reached = self.list_moves(graph, (key, target), turn)
            || match self.team.filter(|_| graph.size() >= SHARED_SIZE) {
                Some(team) => self.try_moves_together(team, graph, (key, target), first, turn)?,
                None => self.try_moves(graph, first, turn)?,
            };
        self.lister.moves.truncate(first);
        let mut bounds = self.lister.table.bounds(key, graph.boxes);
        if reached {
            bounds.lower = bounds.lower.max(target)
        } else {
            bounds.upper = bounds.upper.min(target - 2)
        }
        self.lister.table.store(key, bounds, self.budget.spent() - nodes_before + 1);
        if let Some(witness) = &mut self.witness {
            witness(graph, target);
        }
        Ok(reached)
    }

    fn list_moves(&mut self, graph: &Graph, question: (u64, i32), turn: Turn) -> bool {
        let lister = &mut self.lister;
        // A copy of the code that is known not to guess is faster.
        match self.guess {
            None => {
                with_kernel!(self.kernel, |kernel| lister.list(kernel, graph, question, turn, None))
            }
            guess => with_kernel!(self.kernel, |kernel| lister
                .list(kernel, graph, question, turn, guess)),
        }
    }

    fn wins(&mut self, graph: &Graph, cut: Move, turn: Turn) -> Result<bool, Stopped> {
        let mut rest = graph.clone();
        rest.cut_in_place(cut.rope);
        rest.cancel_pairs();
        let wins = !self.is_refuted(&rest, &cut, turn.after(cut.rope))?;
        self.lister.order.note_search(turn, cut.rope, wins);
        Ok(wins)
    }

    fn try_moves(&mut self, graph: &Graph, first: usize, turn: Turn) -> Result<bool, Stopped> {
        for index in first..self.lister.moves.len() {
            let cut = self.lister.next_move(index);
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
        team: &Team,
        graph: &Graph,
        (key, target): (u64, i32),
        first: usize,
        turn: Turn,
    ) -> Result<bool, Stopped> {
        let mut put_off = Vec::new();
        let end = self.lister.moves.len();
        for index in first.. {
            let Some(cut) =
                (if index < end { Some(self.lister.next_move(index)) } else { put_off.pop() })
            else {
                break;
            };
            if team.is_done() {
                return Err(Stopped);
            }
            if let Some(answer) = self.lister.table.bounds(key, graph.boxes).reaches(target) {
                return Ok(answer);
            }
            if team.enter(cut.key) && (first + 1..end).contains(&index) {
                put_off.insert(0, cut);
                continue;
            }
            let wins = self.wins(graph, cut, turn);
            team.leave(cut.key);
            if wins? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
