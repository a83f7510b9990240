//! The games that the evaluator plays against itself, and the examples that they give.

use std::ops::RangeInclusive;

use dots::ai::Solver;
use dots::engine::{Grid, Position};
use dots::hidden::training::{Activations, Evaluator, Finding, Question, Rope, TreeSearch};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

/// Graphs of this many ropes or fewer are labelled by the solver, and larger ones by tree search.
pub const EXACT_SIZE: usize = 21;
/// Smaller graphs are never judged.
const LEAST_SIZE: usize = 15;
/// Each page, and how often it is played.
const PAGES: [((u8, u8), u32); 8] = [
    ((4, 4), 8),
    ((5, 3), 2),
    ((5, 4), 8),
    ((5, 5), 60),
    ((6, 5), 5),
    ((6, 6), 15),
    ((7, 4), 1),
    ((7, 7), 1),
];
/// A game is searched from this many ropes or more, and on average from so many more again. There
/// is most to learn in its middle.
const LEAST_START: usize = 24;
const MEAN_EARLIER_START: f64 = 16.0;
const VISITS: u64 = 128;
/// Every question that a search has visited this often is an example.
const LEAST_VISITS: u32 = 6;
/// The share of searched cuts that are made at random, as a proof or a careless opponent would make them.
const RANDOM_CUTS: f64 = 0.12;
/// A search averages over poor cuts too, so its log-odds are multiplied by this...
const CONFIDENCE: f32 = 1.5;
/// ...in graphs of these sizes, where proofs show it to be too cautious. In smaller ones it is
/// nearly exact. In larger ones nothing checks it, and the factor would compound into certainty.
const CAUTIOUS_SIZES: RangeInclusive<usize> = 26..=48;
/// A cut's share is its prior to this power, so that a prior which nothing confirms fades...
const PRIOR_POWER: f32 = 0.75;
/// ...and its logarithm gains this, times how much likelier to win it is than the others.
const CHANCE_WEIGHT: f32 = 5.0;

pub enum Policy {
    /// No cut wins, or which do was not asked.
    None,
    Wins(Vec<bool>),
    /// How much of its trust a search would put in each rope.
    Shares(Vec<f32>),
}

pub struct Example {
    pub question: Question,
    /// That the answer is yes.
    pub chance: f32,
    pub ropes: Vec<Rope>,
    pub policy: Policy,
}

impl Example {
    fn of_answer(question: Question, answer: bool) -> Example {
        Example { question, chance: answer.into(), ropes: Vec::new(), policy: Policy::None }
    }

    fn of_finding(Finding { question, chance, cuts }: Finding) -> Example {
        // So few visits say too little by themselves, and only adjust the priors.
        let tried = || cuts.iter().filter_map(|&(_, prior, chance)| Some((prior, chance?)));
        let tried_prior: f32 = tried().map(|(prior, _)| prior).sum();
        let usual = tried().map(|(prior, chance)| prior * chance).sum::<f32>() / tried_prior;
        let share = |&(_, prior, chance): &(Rope, f32, Option<f32>)| {
            let advantage = chance.map_or(0.0, |chance| chance - usual);
            prior.powf(PRIOR_POWER) * (CHANCE_WEIGHT * advantage).exp()
        };
        let mut shares: Vec<f32> = cuts.iter().map(share).collect();
        let total: f32 = shares.iter().sum();
        shares.iter_mut().for_each(|share| *share /= total);
        let ropes = cuts.iter().map(|&(rope, ..)| rope).collect();
        let power = if CAUTIOUS_SIZES.contains(&question.graph.size()) { CONFIDENCE } else { 1.0 };
        let (yes, no) = (chance.powf(power), (1.0 - chance).max(0.0).powf(power));
        Example { question, chance: yes / (yes + no), ropes, policy: Policy::Shares(shares) }
    }

    pub fn is_exact(&self) -> bool {
        !matches!(self.policy, Policy::Shares(_))
    }
}

struct Player<'a> {
    evaluator: &'a Evaluator,
    solver: &'a Solver,
    random: &'a mut ChaCha8Rng,
    activations: Activations,
}

/// Plays one game, with no search until its graph has at most `largest` ropes.
pub fn play(
    evaluator: &Evaluator,
    solver: &Solver,
    largest: usize,
    random: &mut ChaCha8Rng,
    examples: &mut Vec<Example>,
) {
    let &((columns, rows), _) =
        PAGES.choose_weighted(random, |page| page.1).expect("there are pages");
    let empty = Position::new(Grid::new(columns, rows).expect("these pages exist"));
    let mut question = Question::after_taking(empty, random.random_range(0..=1));
    let earlier = -MEAN_EARLIER_START * (1.0 - random.random::<f64>()).ln();
    let start = largest.min(LEAST_START + earlier as usize);
    let mut player = Player { evaluator, solver, random, activations: Activations::default() };
    question = player.open(question, start);
    question = player.search_on(question, examples);
    player.solve_on(question, examples);
}

impl Player<'_> {
    fn open(&mut self, mut question: Question, size: usize) -> Question {
        let carelessness = *[0.05, 0.3, 1.0].choose(self.random).expect("there are some");
        while question.graph.size() > size {
            let rope = if self.random.random_bool(carelessness) {
                self.careless_cut(&question)
            } else {
                self.likely_cut(&question)
            };
            let Some(rope) = rope else { break };
            question = question.after(rope);
        }
        self.balanced(question)
    }

    /// Any short rope, but seldom one that gives boxes away.
    fn careless_cut(&mut self, question: &Question) -> Option<Rope> {
        let weight = |&rope: &Rope| if question.graph.cut(rope).offered == 0 { 8 } else { 1 };
        question.short_ropes().choose_weighted(self.random, weight).ok().copied()
    }

    fn likely_cut(&mut self, question: &Question) -> Option<Rope> {
        let ropes = question.short_ropes();
        let shares = self
            .evaluator
            .judge(&question.graph, question.target, &ropes, &mut self.activations)
            .shares();
        let weighted: Vec<_> = ropes.into_iter().zip(shares).collect();
        weighted.choose_weighted(self.random, |&(_, share)| share).ok().map(|&(rope, _)| rope)
    }

    /// A question whose answer is obvious teaches little, so its target is usually moved until it is not.
    fn balanced(&mut self, mut question: Question) -> Question {
        const OBVIOUS: f32 = 2.0;
        for _ in 0..6 {
            let log_odds = self
                .evaluator
                .judge(&question.graph, question.target, &[], &mut self.activations)
                .log_odds;
            if log_odds.abs() < OBVIOUS || self.random.random_bool(0.2) {
                break;
            }
            question.target += 2 * log_odds.signum() as i32;
        }
        question
    }

    /// Plays on by tree search, and returns the first question that is small enough to solve.
    fn search_on(&mut self, mut question: Question, examples: &mut Vec<Example>) -> Question {
        let search = TreeSearch::new(self.evaluator, self.solver);
        while question.graph.size() > EXACT_SIZE && question.plain_answer().is_none() {
            let Some(best) = search.explore(&question, VISITS) else { break };
            let strays = self.random.random_bool(RANDOM_CUTS)
                || !(0.05..0.95).contains(&best.chance) && self.random.random_bool(0.5);
            question = match self.careless_cut(&question).filter(|_| strays) {
                Some(rope) => self.balanced(question.after(rope)),
                None => best.reply,
            };
        }
        examples.extend(search.findings(LEAST_VISITS).map(Example::of_finding));
        question
    }

    /// Plays on as a proof does: the winner by a winning cut, and the loser by any.
    fn solve_on(&mut self, mut question: Question, examples: &mut Vec<Example>) {
        while is_judged(&question) {
            let (next, example) = if question.answer(self.solver) {
                let ropes = question.graph.ropes();
                let wins: Vec<bool> =
                    ropes.iter().map(|&rope| question.is_won_by(rope, self.solver)).collect();
                let (mut winners, mut losers) = (question.short_ropes(), Vec::new());
                losers.extend(winners.extract_if(.., |rope| {
                    ropes.iter().zip(&wins).any(|pair| pair == (rope, &false))
                }));
                // What a losing cut leaves is labelled already, and differs little from what a winning one does.
                let after_mistake = losers.choose(self.random).map(|&rope| question.after(rope));
                examples.extend(
                    after_mistake
                        .filter(is_judged)
                        .map(|question| Example::of_answer(question, true)),
                );
                let next = winners.choose(self.random).map(|&rope| question.after(rope));
                (next, Example { question, chance: 1.0, ropes, policy: Policy::Wins(wins) })
            } else {
                let next = self.careless_cut(&question).map(|rope| question.after(rope));
                (next, Example::of_answer(question, false))
            };
            examples.push(example);
            let Some(next) = next else { return };
            question = next;
        }
    }
}

fn is_judged(question: &Question) -> bool {
    question.graph.size() >= LEAST_SIZE && question.plain_answer().is_none()
}
