//! One thread's part in a tree search: each visit walks down to something new, and back.

use super::node::{Edge, Node, Origin, Place};
use super::tree::{Branch, Tree};
use crate::ai::Limit;
use crate::ai::limit::{Budget, Stopped};
use crate::ai::solver::evaluator::{Activations, Evaluator};
use crate::ai::solver::search::Search;
use crate::ai::solver::{Cut, Question};

/// A graph of this many ropes is solved faster than it is judged.
const SOLVED_AT_ONCE: usize = 14;
/// The solver is tried on a graph of this size as soon as it is visited again...
const FIRST_TRIED: usize = 18;
/// ...for as long as this many visits take, for each that the graph has had.
const VISITS_FOR_A_TRY: u64 = 8;
/// About how many of the solver's nodes take as long as one visit.
pub(super) const NODES_IN_A_VISIT: u64 = 30;

pub(super) struct Walker<'a> {
    pub tree: &'a Tree,
    pub evaluator: &'a Evaluator,
    pub exact: Search<'a>,
    pub activations: Activations,
    pub budget: Budget,
}

impl Walker<'_> {
    /// Until the budget is spent or the answer is settled.
    pub fn search(&mut self, root: Place) {
        while self.tree.node(root).answer().is_none()
            && !self.tree.is_full()
            && self.budget.spend(NODES_IN_A_VISIT).is_ok()
        {
            self.visit(root);
        }
    }

    fn visit(&mut self, place: Place) {
        let (tree, node) = (self.tree, self.tree.node(place));
        if let Some(Branch { edge, place, child }) = tree.most_promising(node) {
            // If other paths have visited it more, this visit has something to learn as it is.
            if child.visits() <= edge.count_visit() && !self.settles(place) {
                self.visit(place);
            }
        } else if let Some(edge) = node.take_up_next() {
            edge.count_visit();
            let question = tree.question(place).after(edge.rope);
            let origin = Origin::Cut(place, edge.rope);
            edge.lead_to(tree.find_or_add(&question, || self.solved_or_judged(&question, origin)));
        }
        tree.update(node);
    }

    /// Whether a node is settled, after trying the solver on it if its visits have earned that.
    fn settles(&mut self, place: Place) -> bool {
        let node = self.tree.node(place);
        let doublings = node.visits().ilog2();
        // Each doubling of the work lets the solver take about one more rope.
        let is_worth_trying = node.answer().is_none()
            && usize::from(node.size) <= FIRST_TRIED + doublings as usize * 5 / 4
            && node.take_solver_try(doublings as u8 + 1);
        if is_worth_trying
            && let Ok(answer) = self.solve(
                &self.tree.question(place),
                (VISITS_FOR_A_TRY * NODES_IN_A_VISIT) << doublings,
            )
        {
            node.settle(answer);
        }
        node.answer().is_some()
    }

    fn solved_or_judged(&mut self, question: &Question, origin: Origin) -> Node {
        // With no nodes to spend, the solver still gives what it has proven already.
        let size = question.graph.size();
        match self.solve(question, if size <= SOLVED_AT_ONCE { u64::MAX } else { 0 }) {
            Ok(answer) => Node::settled(origin, size, answer),
            Err(Stopped) => self.judged(question, origin, |prior| prior),
        }
    }

    pub fn judged(
        &mut self,
        question: &Question,
        origin: Origin,
        mut vary: impl FnMut(f32) -> f32,
    ) -> Node {
        let (ropes, size) = (question.short_ropes(), question.graph.size());
        if ropes.is_empty() {
            // Only long chains and loops are left, which the solver is quick with.
            let answer = self.ask(question, Limit::none().start());
            return Node::settled(origin, size, answer == Ok(true));
        }
        let judgement =
            self.evaluator.judge(&question.graph, question.target, &ropes, &mut self.activations);
        let edges = ropes.into_iter().zip(judgement.shares());
        let edges = edges.map(|(rope, share)| Edge::new(rope, vary(share))).collect();
        Node::judged(origin, size, judgement.chance(), edges)
    }

    fn solve(&mut self, question: &Question, nodes: u64) -> Result<bool, Stopped> {
        let answer = self.ask(question, self.budget.with_node_cap(nodes));
        self.budget.charge(self.exact.budget.spent());
        answer
    }

    fn ask(&mut self, question: &Question, budget: Budget) -> Result<bool, Stopped> {
        self.exact.budget = budget;
        let cut = Cut { rest: question.graph.clone(), offered: 0, hand_back: 0 };
        self.exact.taker_reaches(&cut, question.target)
    }
}
