//! The nodes of one tree search: which cut to look at next, and what the cuts say of their node.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::node::{Edge, Node, Origin, Place};
use crate::ai::solver::{Key, Question};

/// How much a cut's prior counts against what its visits have shown.
const EXPLORATION: f32 = 0.7;
/// In a node's chance, the evaluator's own estimate counts as this many visits.
const FIRST_CHANCE_VISITS: f32 = 3.0;
/// A cut is trusted enough to be played with this share of the visits of the most visited.
const TRUSTED_SHARE: f32 = 0.5;
const MOST_BYTES: usize = 90 << 20;
/// A node, its entry in a map that may be half empty, and the allocator's share of its edges.
const NODE_BYTES: usize = size_of::<Node>() + 2 * size_of::<((Key, i32), Place)>() + 24;

#[derive(Default)]
pub(super) struct Tree {
    nodes: boxcar::Vec<Node>,
    /// By each question's identity, so that different orders of the same cuts share a node.
    places: Mutex<HashMap<(Key, i32), Place>>,
    bytes: AtomicUsize,
}

/// A cut that has been tried, and what it leaves.
#[derive(Clone, Copy)]
pub(super) struct Branch<'a> {
    pub edge: &'a Edge,
    pub place: Place,
    pub child: &'a Node,
}

impl Branch<'_> {
    /// That the cut reaches the target.
    pub fn chance(&self) -> f32 {
        1.0 - self.child.chance()
    }

    /// Whether the cut reaches the target, once that is settled.
    pub fn wins(&self) -> Option<bool> {
        self.child.answer().map(|answer| !answer)
    }
}

impl Tree {
    pub fn node(&self, place: Place) -> &Node {
        &self.nodes[place as usize]
    }

    pub fn len(&self) -> Place {
        self.nodes.count() as Place
    }

    pub fn is_full(&self) -> bool {
        self.bytes.load(Relaxed) >= MOST_BYTES
    }

    fn places(&self) -> MutexGuard<'_, HashMap<(Key, i32), Place>> {
        self.places.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The node for a question, which `make` gives if there is none yet.
    pub fn find_or_add(&self, question: &Question, make: impl FnOnce() -> Node) -> Place {
        let identity = question.identity();
        if let Some(&place) = self.places().get(&identity) {
            return place;
        }
        let node = make();
        self.bytes.fetch_add(NODE_BYTES + size_of_val(&*node.edges), Relaxed);
        let place = self.nodes.push(node) as Place;
        // Another thread may have come to it meanwhile.
        *self.places().entry(identity).or_insert(place)
    }

    /// With its ropes numbered as the node's edges are.
    pub fn question(&self, place: Place) -> Question {
        match &self.node(place).origin {
            Origin::Asked(question) => (**question).clone(),
            &Origin::Cut(parent, rope) => self.question(parent).after(rope),
        }
    }

    pub fn branches<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = Branch<'a>> + Clone {
        node.tried().iter().filter_map(|edge| {
            let place = edge.child()?;
            Some(Branch { edge, place, child: self.node(place) })
        })
    }

    /// The branch to visit, or `None` if it is time to try another cut.
    pub fn most_promising<'a>(&'a self, node: &'a Node) -> Option<Branch<'a>> {
        let exploration = EXPLORATION * (node.visits() as f32).sqrt();
        let (mut best, mut most_promise) = (None, f32::MIN);
        for branch in self.branches(node) {
            let Branch { edge, .. } = branch;
            let promise = match branch.wins() {
                Some(true) => return Some(branch),
                Some(false) => continue,
                None => branch.chance() + exploration * edge.prior() / (1 + edge.visits()) as f32,
            };
            if promise > most_promise {
                (best, most_promise) = (Some(branch), promise);
            }
        }
        // An untried cut is taken to be as good as its node.
        let is_better = |edge: &Edge| node.chance() + exploration * edge.prior() > most_promise;
        best.filter(|_| !node.edges.get(node.tried().len()).is_some_and(is_better))
    }

    /// Works a node's chance out afresh, since its children also change through other parents.
    pub fn update(&self, node: &Node) {
        let (mut sum, mut count) = (FIRST_CHANCE_VISITS * node.first_chance, FIRST_CHANCE_VISITS);
        let mut refuted = 0;
        for branch in self.branches(node) {
            match branch.wins() {
                Some(true) => return node.settle(true),
                Some(false) => (count, refuted) = (count + 1.0, refuted + 1),
                None => {
                    let visits = branch.edge.visits() as f32;
                    (sum, count) = (sum + visits * branch.chance(), count + visits);
                }
            }
        }
        node.count_visit(sum / count);
        if refuted == node.edges.len() {
            node.settle(false);
        }
    }

    /// The cut to play: one that is settled to win, or else the likeliest of the well visited.
    pub fn best<'a>(&'a self, node: &'a Node) -> Option<Branch<'a>> {
        let open = self.branches(node).filter(|branch| branch.wins().is_none());
        let most_visits = open.map(|branch| branch.edge.visits()).max().unwrap_or(0);
        let merit = |branch: &Branch| match branch.wins() {
            Some(true) => (3, 0.0),
            None if branch.edge.visits() as f32 >= TRUSTED_SHARE * most_visits as f32 => {
                (2, branch.chance())
            }
            None => (1, 0.0),
            // The one that took longest to refute is the opponent's best chance to go wrong.
            Some(false) => (0, branch.edge.visits() as f32),
        };
        self.branches(node)
            .max_by(|a, b| merit(a).partial_cmp(&merit(b)).expect("chances are numbers"))
    }
}
