//! Monte Carlo tree search over the evaluator, for graphs that are too large to prove.
//!
//! Different orders of the same cuts share a node. Small graphs go to the exact solver, and larger
//! ones once they have been visited enough to be worth its time. Only short ropes are cut, so even
//! a settled answer here is no proof.

use std::collections::HashMap;

use super::evaluator::{Activations, Evaluator};
use super::graph::{Cut, Rope};
use super::key::Key;
use super::question::Question;
use super::search::Search;

use crate::ai::limit::{Budget, Stopped};
use crate::ai::{Limit, Solver};

/// How much a cut's prior counts against what its visits have shown.
const EXPLORATION: f32 = 1.1;
/// How much worse than its node an untried cut is taken to be, once all the prior has been tried.
const UNTRIED_PENALTY: f32 = 0.2;
/// A graph of this many ropes is solved faster than it is judged.
const SOLVED_AT_ONCE: usize = 14;
/// About how many of the solver's nodes take as long as one visit.
const NODES_IN_A_VISIT: u64 = 30;
/// Bounds the memory to 50 MiB on 5×5, and 90 MiB on 7×7.
const MAX_NODES: usize = 32_000;

/// A cut from a node, and what is known of it.
struct Edge {
    rope: Rope,
    prior: f32,
    visits: u32,
    child: Option<u32>,
}

struct Node {
    question: Question,
    edges: Vec<Edge>,
    /// The evaluator's own estimate.
    first_chance: f32,
    /// That the answer is yes.
    chance: f32,
    visits: u32,
    is_settled: bool,
}

/// What a search has found out about one of the first cuts.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub rope: Rope,
    pub visits: u32,
    /// That it reaches the target.
    pub chance: f32,
}

pub struct TreeSearch<'a> {
    evaluator: &'a Evaluator,
    exact: Search<'a>,
    nodes: Vec<Node>,
    places: HashMap<(Key, i32), u32>,
    activations: Activations,
}

impl<'a> TreeSearch<'a> {
    pub fn new(evaluator: &'a Evaluator, solver: &'a Solver) -> TreeSearch<'a> {
        TreeSearch {
            evaluator,
            exact: solver.search(Limit::none().start()),
            nodes: Vec::new(),
            places: HashMap::new(),
            activations: Activations::default(),
        }
    }

    /// As [`TreeSearch::choices`], for about this many visits.
    pub fn explore(
        &mut self,
        question: &Question,
        visits: u64,
        vary: impl FnOnce(&mut [f32]),
    ) -> Vec<Choice> {
        self.choices(question, &mut Limit::none().nodes(visits * NODES_IN_A_VISIT).start(), vary)
    }

    /// The short ropes, best first, once the budget is spent or the answer is settled. `vary` may
    /// change their priors.
    pub(in crate::ai) fn choices(
        &mut self,
        question: &Question,
        budget: &mut Budget,
        vary: impl FnOnce(&mut [f32]),
    ) -> Vec<Choice> {
        let root = self.root(question, vary);
        while !self.nodes[root].is_settled
            && self.nodes.len() < MAX_NODES
            && budget.spend(NODES_IN_A_VISIT).is_ok()
        {
            self.visit(root, budget);
        }
        let mut edges: Vec<&Edge> = self.nodes[root].edges.iter().collect();
        let order = |edge: &Edge| {
            let settled = self.child(edge).filter(|child| child.is_settled);
            (settled.map_or(0.5, |child| 1.0 - child.chance), edge.visits, edge.prior)
        };
        edges.sort_by(|a, b| order(b).partial_cmp(&order(a)).expect("chances are numbers"));
        let choice = |edge: &Edge| {
            let chance =
                self.child(edge).map_or(self.nodes[root].chance, |child| 1.0 - child.chance);
            Choice { rope: edge.rope, visits: edge.visits, chance }
        };
        edges.into_iter().map(choice).collect()
    }

    /// A node of its own, so that its ropes are numbered as the caller's are.
    fn root(&mut self, question: &Question, vary: impl FnOnce(&mut [f32])) -> usize {
        let mut node = self.judged(question.clone());
        let mut priors: Vec<f32> = node.edges.iter().map(|edge| edge.prior).collect();
        vary(&mut priors);
        node.edges.iter_mut().zip(priors).for_each(|(edge, prior)| edge.prior = prior);
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    fn child(&self, edge: &Edge) -> Option<&Node> {
        edge.child.map(|place| &self.nodes[place as usize])
    }

    fn visit(&mut self, place: usize, budget: &mut Budget) {
        let index = self.most_promising(&self.nodes[place]);
        let Edge { rope, visits, child, .. } = self.nodes[place].edges[index];
        match child.map(|child| child as usize) {
            None => {
                let child = self.find_or_add(self.nodes[place].question.after(rope), budget);
                self.nodes[place].edges[index].child = Some(child);
            }
            // Other paths have visited it more, so this visit has something to learn as it is.
            Some(child) if self.nodes[child].visits > visits => {}
            Some(child) if self.settles(child, budget) => {}
            Some(child) => self.visit(child, budget),
        }
        self.nodes[place].edges[index].visits += 1;
        self.update(place);
    }

    fn most_promising(&self, node: &Node) -> usize {
        let tried: f32 =
            node.edges.iter().filter(|edge| edge.child.is_some()).map(|edge| edge.prior).sum();
        let untried_chance = node.chance - UNTRIED_PENALTY * tried.sqrt();
        let exploration = EXPLORATION * (node.visits as f32).sqrt();
        let mut best = (0, f32::MIN);
        for (index, edge) in node.edges.iter().enumerate() {
            let promise = match self.child(edge) {
                Some(child) if child.is_settled && child.chance == 0.0 => return index,
                Some(child) if child.is_settled => continue,
                Some(child) => {
                    1.0 - child.chance + exploration * edge.prior / (1 + edge.visits) as f32
                }
                None => untried_chance + exploration * edge.prior,
            };
            if promise > best.1 {
                best = (index, promise);
            }
        }
        best.0
    }

    /// Works a node's chance out afresh, since its children also change through other parents.
    fn update(&mut self, place: usize) {
        let node = &self.nodes[place];
        let (mut sum, mut count, mut refuted) = (node.first_chance, 1.0, 0);
        for edge in &node.edges {
            match self.child(edge) {
                Some(child) if child.is_settled && child.chance == 0.0 => {
                    return self.nodes[place].settle(true);
                }
                Some(child) if child.is_settled => {
                    (count, refuted) = (count + 1.0, refuted + 1);
                }
                Some(child) => {
                    sum += edge.visits as f32 * (1.0 - child.chance);
                    count += edge.visits as f32;
                }
                None => {}
            }
        }
        let node = &mut self.nodes[place];
        (node.chance, node.visits) = (sum / count, node.visits + 1);
        if refuted == node.edges.len() {
            node.settle(false);
        }
    }

    /// Whether a node is settled, after trying the solver on it if its visits have earned that.
    fn settles(&mut self, place: usize, budget: &mut Budget) -> bool {
        let Node { question, visits, is_settled, .. } = &self.nodes[place];
        // Each doubling of the work lets the solver take about one more rope.
        let is_worth_trying = !is_settled
            && visits.is_power_of_two()
            && question.graph.size() <= SOLVED_AT_ONCE + 2 + visits.ilog2() as usize * 5 / 4;
        if is_worth_trying
            && let Ok(answer) =
                solve(&mut self.exact, question, u64::from(*visits) * NODES_IN_A_VISIT * 4, budget)
        {
            self.nodes[place].settle(answer);
        }
        self.nodes[place].is_settled
    }

    fn find_or_add(&mut self, question: Question, budget: &mut Budget) -> u32 {
        let identity = (question.graph.key(), question.target);
        if let Some(&place) = self.places.get(&identity) {
            return place;
        }
        // With no nodes to spend, the solver still gives what it has proven already.
        let nodes = if question.graph.size() <= SOLVED_AT_ONCE { u64::MAX } else { 0 };
        let node = match solve(&mut self.exact, &question, nodes, budget) {
            Ok(answer) => Node::settled(question, answer),
            Err(Stopped) => self.judged(question),
        };
        self.places.insert(identity, self.nodes.len() as u32);
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }

    fn judged(&mut self, question: Question) -> Node {
        let ropes = question.short_ropes();
        if ropes.is_empty() {
            // Only long chains and loops are left, which the solver is quick with.
            let answer = solve(&mut self.exact, &question, u64::MAX, &mut Limit::none().start());
            return Node::settled(question, answer == Ok(true));
        }
        let judgement =
            self.evaluator.judge(&question.graph, question.target, &ropes, &mut self.activations);
        let edge = |(rope, prior)| Edge { rope, prior, visits: 0, child: None };
        let (edges, chance) =
            (ropes.into_iter().zip(judgement.shares()).map(edge).collect(), judgement.chance());
        Node { question, edges, first_chance: chance, chance, visits: 1, is_settled: false }
    }
}

fn solve(
    exact: &mut Search,
    question: &Question,
    nodes: u64,
    budget: &mut Budget,
) -> Result<bool, Stopped> {
    exact.budget = budget.with_node_cap(nodes);
    let answer = exact.taker_reaches(
        &Cut { rest: question.graph.clone(), offered: 0, hand_back: 0 },
        question.target,
    );
    budget.charge(exact.budget.spent());
    answer
}

impl Node {
    fn settled(question: Question, answer: bool) -> Node {
        let chance = f32::from(answer);
        Node {
            question,
            edges: Vec::new(),
            first_chance: chance,
            chance,
            visits: 1,
            is_settled: true,
        }
    }

    fn settle(&mut self, answer: bool) {
        (self.chance, self.is_settled) = (f32::from(answer), true);
    }
}
