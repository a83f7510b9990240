//! The games that the evaluator plays against itself, and the examples that they give.

use dots::ai::Solver;
use dots::engine::{Grid, Position};
use dots::hidden::training::{Activations, Evaluator, Question, Rope, TreeSearch};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

/// Graphs of this many ropes or fewer are labelled by the solver, and larger ones by tree search.
pub const EXACT_SIZE: usize = 21;
/// Smaller graphs are never judged.
const LEAST_SIZE: usize = 15;
/// Each page, and how often it is played.
const PAGES: [((u8, u8), u32); 8] = [
    ((4, 4), 14),
    ((5, 3), 4),
    ((5, 4), 14),
    ((5, 5), 42),
    ((6, 5), 6),
    ((6, 6), 18),
    ((7, 4), 1),
    ((7, 7), 1),
];
const VISITS: u64 = 128;
/// The share of searched cuts that are made at random, as a proof or a careless opponent would make them.
const RANDOM_CUTS: f64 = 0.12;
/// How much a label owes to what came later in the game, as against its own search.
const HINDSIGHT: f32 = 0.6;
/// The share of the first priors that is noise.
const NOISE: f32 = 0.25;

pub enum Policy {
    /// No cut wins, or which do was not asked.
    None,
    Wins(Vec<bool>),
    /// Each rope's share of a search's visits.
    Visits(Vec<f32>),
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

    pub fn is_exact(&self) -> bool {
        !matches!(self.policy, Policy::Visits(_))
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
    // Most games are searched only from their middle, where there is most to learn.
    let start = random.random_range(EXACT_SIZE..=largest.min(question.graph.size() + 8));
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
        let mut search = TreeSearch::new(self.evaluator, self.solver);
        let mut run_start = examples.len();
        while question.graph.size() > EXACT_SIZE && question.plain_answer().is_none() {
            let choices =
                search.explore(&question, VISITS, |priors| add_noise(priors, self.random));
            let Some(&best) = choices.first() else { break };
            let visits: Vec<f32> = match best.chance {
                // A settled win ends a search, however few visits it has had.
                1.0 => choices.iter().map(|choice| f32::from(choice.rope == best.rope)).collect(),
                _ => choices.iter().map(|choice| choice.visits as f32).collect(),
            };
            let total = visits.iter().sum::<f32>().max(1.0);
            let policy = Policy::Visits(visits.iter().map(|visits| visits / total).collect());
            let ropes = choices.iter().map(|choice| choice.rope).collect();
            examples.push(Example {
                question: question.clone(),
                chance: best.chance,
                ropes,
                policy,
            });
            if self.random.random_bool(RANDOM_CUTS)
                || !(0.02..0.98).contains(&best.chance) && self.random.random_bool(0.3)
            {
                let rope = self.careless_cut(&question).unwrap_or(best.rope);
                question = self.balanced(question.after(rope));
                add_hindsight(&mut examples[run_start..], 1.0 - best.chance);
                run_start = examples.len();
            } else {
                question = question.after(best.rope);
            }
        }
        add_hindsight(&mut examples[run_start..], f32::from(question.answer(self.solver)));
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

fn add_noise(priors: &mut [f32], random: &mut ChaCha8Rng) {
    // A high power gives most of the noise to a few cuts, which then get a real look.
    let noise: Vec<f32> = priors.iter().map(|_| random.random::<f32>().powi(6) + 1e-6).collect();
    let total: f32 = noise.iter().sum();
    for (prior, noise) in priors.iter_mut().zip(noise) {
        *prior += NOISE * (noise / total - *prior);
    }
}

/// `examples` follow one another by best cuts, and lead to a question with this chance.
fn add_hindsight(examples: &mut [Example], mut next_chance: f32) {
    for example in examples.iter_mut().rev() {
        example.chance += HINDSIGHT * (1.0 - next_chance - example.chance);
        next_chance = example.chance;
    }
}
