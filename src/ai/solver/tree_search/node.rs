//! A question that a tree search has met, and what is known of it so far.
//!
//! Threads share nodes without locks. An estimate is always worked out afresh from the children's,
//! so one that is lost in a race is made good by the next visit.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU8, AtomicU32};

use crate::ai::solver::{Question, Rope};

/// A node's place in its tree.
pub(super) type Place = u32;

const NO_CHILD: Place = Place::MAX;
const PRIOR_UNIT: f32 = 1.0 / u16::MAX as f32;
/// In place of 0 or 1, for no and yes.
const UNSETTLED: u8 = 2;

/// How to make a node's question again, since its graph would take more room than all the rest.
pub(super) enum Origin {
    Asked(Box<Question>),
    Cut(Place, Rope),
}

/// A cut from a node.
pub(super) struct Edge {
    pub rope: Rope,
    prior: u16,
    visits: AtomicU32,
    child: AtomicU32,
}

impl Edge {
    pub fn new(rope: Rope, prior: f32) -> Edge {
        let prior = (prior / PRIOR_UNIT).ceil() as u16;
        Edge { rope, prior, visits: AtomicU32::new(0), child: AtomicU32::new(NO_CHILD) }
    }

    pub fn prior(&self) -> f32 {
        f32::from(self.prior) * PRIOR_UNIT
    }

    pub fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    /// Returns the visits before this one.
    pub fn count_visit(&self) -> u32 {
        self.visits.fetch_add(1, Relaxed)
    }

    /// `None` until the thread that took the cut up has judged what it leaves.
    pub fn child(&self) -> Option<Place> {
        Some(self.child.load(Acquire)).filter(|&child| child != NO_CHILD)
    }

    pub fn lead_to(&self, child: Place) {
        self.child.store(child, Release);
    }
}

pub(super) struct Node {
    pub origin: Origin,
    /// The likeliest first, which is the order in which they are taken up.
    pub edges: Box<[Edge]>,
    /// The evaluator's own estimate.
    pub first_chance: f32,
    /// How many ropes its graph has.
    pub size: u8,
    taken_up: AtomicU8,
    answer: AtomicU8,
    /// How many times its visits had doubled when the solver was last tried on it.
    last_solver_try: AtomicU8,
    chance: AtomicU32,
    visits: AtomicU32,
}

impl Node {
    pub fn judged(origin: Origin, size: usize, chance: f32, mut edges: Box<[Edge]>) -> Node {
        edges.sort_unstable_by_key(|edge| (u16::MAX - edge.prior, edge.rope.index()));
        Node {
            origin,
            edges,
            first_chance: chance,
            size: size as u8,
            taken_up: AtomicU8::new(0),
            answer: AtomicU8::new(UNSETTLED),
            last_solver_try: AtomicU8::new(0),
            chance: AtomicU32::new(chance.to_bits()),
            visits: AtomicU32::new(1),
        }
    }

    pub fn settled(origin: Origin, size: usize, answer: bool) -> Node {
        let node = Node::judged(origin, size, answer.into(), Box::default());
        node.settle(answer);
        node
    }

    pub fn answer(&self) -> Option<bool> {
        let answer = self.answer.load(Relaxed);
        (answer != UNSETTLED).then_some(answer == 1)
    }

    pub fn settle(&self, answer: bool) {
        self.answer.store(answer.into(), Relaxed);
    }

    /// That the answer is yes.
    pub fn chance(&self) -> f32 {
        self.answer().map_or(f32::from_bits(self.chance.load(Relaxed)), f32::from)
    }

    pub fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    pub fn count_visit(&self, chance: f32) {
        self.chance.store(chance.to_bits(), Relaxed);
        self.visits.fetch_add(1, Relaxed);
    }

    /// The cuts that some thread has taken up.
    pub fn tried(&self) -> &[Edge] {
        &self.edges[..self.taken_up.load(Relaxed).into()]
    }

    /// The likeliest cut that no thread has, which is now the caller's to judge.
    pub fn take_up_next(&self) -> Option<&Edge> {
        let next = |count: u8| (usize::from(count) < self.edges.len()).then_some(count + 1);
        let index = self.taken_up.fetch_update(Relaxed, Relaxed, next).ok()?;
        Some(&self.edges[usize::from(index)])
    }

    /// True for one caller, each time that the visits have doubled.
    pub fn take_solver_try(&self, doublings: u8) -> bool {
        self.last_solver_try.load(Relaxed) < doublings
            && self.last_solver_try.fetch_max(doublings, Relaxed) < doublings
    }
}
