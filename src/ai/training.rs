//! Trains the evaluator on the solver's own proofs, from games that the evaluator itself plays.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::solver::evaluator::{Evaluator, HEAD_SCALE, ROWS, SUM_SCALE, WIDTH, features, is_head};
use super::solver::{Cut, Graph, attainable};
use super::{Limit, Random, Solver, random_stream};
use crate::engine::{Grid, Position};

/// For each round: how many games are played, and at what size they are handed to the solver.
const ROUNDS: [(u64, usize); 3] = [(3000, 18), (2000, 23), (900, 27)];
const SIDES: [u8; 5] = [4, 5, 5, 6, 6];
/// Games are dealt to this many streams whatever the machine's number of cores.
const STREAMS: u64 = 2;
const NODES_FOR_A_QUESTION: u64 = 400_000;
const LEARNING_RATE: f32 = 0.06;

/// Labelled positions: the rows of each one's features, then its head row.
#[derive(Default)]
struct Examples {
    rows: Vec<u16>,
    /// Where each one's rows start, how many there are, and the answer.
    index: Vec<(u32, u8, bool)>,
}

impl Examples {
    fn add(&mut self, graph: &Graph, target: i32, reached: bool) {
        let start = self.rows.len();
        let head = features(graph, &graph.shape(), target, |row| self.rows.push(row as u16));
        self.rows.push(head as u16);
        self.index.push((start as u32, (self.rows.len() - start) as u8, reached));
    }

    fn append(&mut self, other: Examples) {
        let offset = self.rows.len() as u32;
        self.index.extend(
            other.index.into_iter().map(|(start, count, reached)| (start + offset, count, reached)),
        );
        self.rows.extend(other.rows);
    }
}

/// Plays a game until it is small enough, solves it, and keeps a share of what the solver proved.
fn play(
    solver: &Solver,
    evaluator: &Evaluator,
    size: usize,
    random: &mut Random,
    examples: &mut Examples,
) -> Option<()> {
    let side = *SIDES.choose(random)?;
    let empty = Position::new(Grid::new(side, side)?);
    let mut graph = Cut::of(empty).rest;
    let (mut lead, mut path) = (0, Vec::new());
    let noise = *[40, 100, 400].choose(random)?;
    while graph.size() > size {
        let cuts =
            graph.ropes().into_iter().map(|rope| graph.cut(rope)).filter(|cut| cut.hand_back == 0);
        let risk = |cut: &Cut| {
            let log_odds = evaluator.log_odds(
                &cut.rest,
                &cut.rest.shape(),
                attainable(lead - cut.offered, cut.rest.boxes),
            );
            log_odds + 2 * noise * cut.offered + random.random_range(0..noise)
        };
        let mut cut = cuts.min_by_key(risk)?;
        cut.rest.cancel_pairs();
        lead = cut.offered - lead;
        path.push((std::mem::replace(&mut graph, cut.rest), cut.offered));
    }

    // Small graphs are countless, so the larger a graph is, the likelier it is to be kept.
    let mut met = Vec::new();
    let mut observer = |graph: &Graph, target| {
        let rarity = size.saturating_sub(graph.size() + 3).min(10);
        if random.random_ratio(1, 1 << rarity) {
            met.push((graph.clone(), target));
        }
    };
    let question = Cut { rest: graph, offered: 0, hand_back: 0 };
    let mut search = solver.search(empty, Limit::none().start());
    search.observer = Some(&mut observer);
    let (mut lower, mut upper) = (-question.rest.boxes, question.rest.boxes);
    while lower < upper {
        let target = attainable(-lead, question.rest.boxes).clamp(lower + 2, upper);
        search.budget = Limit::none().nodes(NODES_FOR_A_QUESTION).start();
        if search.taker_reaches(&question, target).ok()? {
            lower = target
        } else {
            upper = target - 2
        }
    }
    // A proof shows only the moves that were tried, so every move is now asked about alike.
    let mut search = solver.search(empty, Limit::none().nodes(NODES_FOR_A_QUESTION).start());
    for (graph, target) in &met {
        for mut cut in
            graph.ropes().into_iter().map(|rope| graph.cut(rope)).filter(|cut| cut.hand_back == 0)
        {
            cut.rest.cancel_pairs();
            let target = attainable(1 - target - std::mem::take(&mut cut.offered), cut.rest.boxes);
            examples.add(&cut.rest, target, search.taker_reaches(&cut, target).ok()?);
        }
    }
    // Earlier positions are beyond proof, and are labelled with how the game turned out.
    for (graph, offered) in path.iter().rev() {
        lower = -offered - lower;
        (-6..=6)
            .filter(|target| (target ^ graph.boxes) & 1 == 0)
            .for_each(|target| examples.add(graph, target, lower >= target));
    }
    Some(())
}

/// The evaluator's weights as they are learnt, by AdaGrad with one step size for each row.
struct Trainer {
    weights: Vec<[f32; WIDTH]>,
    squared_gradients: Vec<f32>,
}

impl Trainer {
    fn new(random: &mut Random) -> Trainer {
        let weights =
            (0..ROWS).map(|_| std::array::from_fn(|_| random.random_range(-0.05..0.05))).collect();
        Trainer { weights, squared_gradients: vec![0.0; ROWS] }
    }

    /// Returns whether it had the answer right beforehand.
    fn learn(&mut self, rows: &[u16], reached: bool) -> bool {
        let Some((&head, inputs)) = rows.split_last() else { return false };
        let mut sum = [0.0; WIDTH];
        for &row in inputs {
            sum.iter_mut()
                .zip(&self.weights[usize::from(row)])
                .for_each(|(sum, weight)| *sum += weight);
        }
        let (active, head_weights) = (sum.map(|sum| sum.max(0.0)), self.weights[usize::from(head)]);
        let logit = dot(&active, &head_weights);
        let error = 1.0 / (1.0 + (-logit).exp()) - f32::from(reached);
        let gradient =
            std::array::from_fn(
                |lane| if sum[lane] > 0.0 { error * head_weights[lane] } else { 0.0 },
            );
        self.step(inputs, &gradient);
        self.step(&[head], &active.map(|active| error * active));
        (logit > 0.0) == reached
    }

    fn step(&mut self, rows: &[u16], gradient: &[f32; WIDTH]) {
        let squared = dot(gradient, gradient) / WIDTH as f32;
        for row in rows.iter().map(|&row| usize::from(row)) {
            self.squared_gradients[row] += squared;
            let step = LEARNING_RATE / (self.squared_gradients[row] + 0.01).sqrt();
            self.weights[row]
                .iter_mut()
                .zip(gradient)
                .for_each(|(weight, gradient)| *weight -= step * gradient);
        }
    }

    fn to_bytes(&self) -> Vec<u8> {
        let scaled = |(row, weights): (usize, &[f32; WIDTH])| {
            // A row that no example touched still holds its random start.
            let scale = if self.squared_gradients[row] == 0.0 {
                0.0
            } else if is_head(row) {
                HEAD_SCALE
            } else {
                SUM_SCALE
            };
            weights.map(|weight| (weight * scale).round() as i16)
        };
        self.weights.iter().enumerate().flat_map(scaled).flat_map(i16::to_le_bytes).collect()
    }
}

/// Adds in eight lanes, which the compiler may not do to a plain sum of floats.
fn dot(a: &[f32; WIDTH], b: &[f32; WIDTH]) -> f32 {
    let mut lanes = [0.0; 8];
    (0..WIDTH).for_each(|index| lanes[index % 8] += a[index] * b[index]);
    lanes.iter().sum()
}

/// Trains from nothing, and returns the weights. `report` is told how each round went.
pub fn train(mut report: impl FnMut(String)) -> Vec<u8> {
    let mut random = random_stream(0, 0);
    let (mut trainer, mut evaluator, mut examples) =
        (Trainer::new(&mut random), Evaluator::from_bytes(&[]), Examples::default());
    for (round, (games, size)) in (1..).zip(ROUNDS) {
        let stream = |stream| {
            let (mut random, mut examples) = (random_stream(round, stream), Examples::default());
            let mut solver = Solver::with_memory(32 << 20);
            for _ in 0..games / STREAMS {
                solver.next_generation();
                play(&solver, &evaluator, size, &mut random, &mut examples);
            }
            examples
        };
        std::thread::scope(|scope| {
            let streams: Vec<_> =
                (0..STREAMS).map(|index| scope.spawn(move || stream(index))).collect();
            streams
                .into_iter()
                .for_each(|stream| examples.append(stream.join().expect("a game does not panic")));
        });
        trainer.squared_gradients.iter_mut().for_each(|squared| *squared *= 0.05);
        examples.index.shuffle(&mut random);
        let rows = |start: u32, count: u8| &examples.rows[start as usize..][..count.into()];
        let right = examples
            .index
            .iter()
            .filter(|&&(start, count, reached)| trainer.learn(rows(start, count), reached))
            .count();
        evaluator = Evaluator::from_bytes(&trainer.to_bytes());
        let (count, share) =
            (examples.index.len(), 100.0 * right as f64 / examples.index.len() as f64);
        report(format!("round {round} of {}: {count} examples, {share:.1}% right", ROUNDS.len()));
    }
    trainer.to_bytes()
}
