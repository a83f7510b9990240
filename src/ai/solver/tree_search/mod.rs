//! Monte Carlo tree search over the evaluator, for graphs that are too large to prove.
//!
//! Small graphs go to the exact solver, and larger ones once they have been visited enough to be
//! worth its time. Only short ropes are cut, so even a settled answer here is no proof.

mod findings;
mod node;
#[cfg(test)]
mod tests;
mod tree;
mod walker;

pub use findings::Finding;
use node::Origin;
use tree::Tree;
use walker::{NODES_IN_A_VISIT, Walker};

use super::evaluator::{Activations, Evaluator};
use super::{Question, on_threads};
use crate::ai::limit::Budget;
use crate::ai::{Limit, Solver};

/// The cut that a search would make.
#[derive(Clone, Debug)]
pub struct Choice {
    /// What it leaves the opponent.
    pub reply: Question,
    /// That it reaches the target.
    pub chance: f32,
}

/// Later questions build on what it has found for earlier ones.
pub struct TreeSearch<'a> {
    evaluator: &'a Evaluator,
    solver: &'a Solver,
    tree: Tree,
}

impl<'a> TreeSearch<'a> {
    pub fn new(evaluator: &'a Evaluator, solver: &'a Solver) -> TreeSearch<'a> {
        TreeSearch { evaluator, solver, tree: Tree::default() }
    }

    /// As [`TreeSearch::choose`], after about this many visits.
    pub fn explore(&self, question: &Question, visits: u64) -> Option<Choice> {
        let budget = &mut Limit::none().nodes(visits * NODES_IN_A_VISIT).start();
        self.choose(question, budget, |prior| prior)
    }

    /// The best short rope, once the budget is spent or the answer is settled, on the solver's
    /// threads. If the question is new, `vary` may change each rope's prior.
    pub(in crate::ai) fn choose(
        &self,
        question: &Question,
        budget: &mut Budget,
        vary: impl FnMut(f32) -> f32,
    ) -> Option<Choice> {
        let walker = || Walker {
            tree: &self.tree,
            evaluator: self.evaluator,
            exact: self.solver.search(Limit::none().start()),
            activations: Activations::default(),
            budget: budget.share(100),
        };
        let root = self.tree.find_or_add(question, || {
            walker().judged(question, Origin::Asked(Box::new(question.clone())), vary)
        });
        let spent = on_threads(self.solver.threads_under(budget), || {
            let mut walker = walker();
            walker.search(root);
            walker.budget.spent()
        });
        budget.charge(spent.iter().sum());
        let node = self.tree.node(root);
        let (rope, chance) = match self.tree.best(node) {
            Some(best) => (best.edge.rope, best.chance()),
            None => (node.edges.first()?.rope, node.chance()),
        };
        Some(Choice { reply: self.tree.question(root).after(rope), chance })
    }
}
