//! What a tree search has found out beyond the evaluator's first glance, for it to learn from.

use super::TreeSearch;
use super::node::Node;
use crate::ai::solver::{Question, Rope};

/// How much a chance owes to where the best cuts lead, as against the best cut's own visits.
const HINDSIGHT: f32 = 0.6;

pub struct Finding {
    pub question: Question,
    /// That the answer is yes.
    pub chance: f32,
    /// Each short rope, its prior, and its chance if it was tried.
    pub cuts: Vec<(Rope, f32, Option<f32>)>,
}

impl TreeSearch<'_> {
    /// Of each question that has had this many visits.
    pub fn findings(&self, visits: u32) -> impl Iterator<Item = Finding> {
        let places = 0..self.tree.len();
        places.filter(move |&place| self.tree.node(place).visits() >= visits).map(|place| {
            let node = self.tree.node(place);
            let cuts = node.edges.iter().map(|edge| {
                let chance = edge.child().map(|child| 1.0 - self.tree.node(child).chance());
                (edge.rope, edge.prior(), chance)
            });
            let (question, chance) = (self.tree.question(place), self.chance_with_hindsight(node));
            Finding { question, chance, cuts: cuts.collect() }
        })
    }

    fn chance_with_hindsight(&self, node: &Node) -> f32 {
        match self
            .tree
            .best(node)
            .filter(|best| node.answer().is_none() && best.wins() != Some(false))
        {
            None => node.chance(),
            Some(best) => {
                let later = 1.0 - self.chance_with_hindsight(best.child);
                best.chance() + HINDSIGHT * (later - best.chance())
            }
        }
    }
}
