use rand::seq::IndexedRandom;

use super::*;
use crate::ai::solver::{Question, TreeSearch};
use crate::ai::{Solver, random_stream};
use crate::engine::{Grid, Position};

/// From random 5×5 games, a question of 22 ropes or fewer whose answer is only just yes.
fn close_questions(solver: &Solver, count: u64) -> impl Iterator<Item = Question> {
    (0..count).map(|seed| {
        let (mut random, mut position) =
            (random_stream(seed, 0), Position::new(Grid::new(5, 5).unwrap()));
        while Question::after_taking(position, 0).graph.size() > 22 {
            let safe: Vec<_> = position.safe_lines().iter().collect();
            let Some(&line) = safe.choose(&mut random) else { break };
            position = position.after(line);
        }
        let value = solver.solve(position, &mut crate::ai::Limit::none().start()).unwrap();
        Question::after_taking(position, value)
    })
}

#[test]
fn the_weights_read_back_and_any_other_file_is_refused_by_its_fault() {
    let bytes = Evaluator::trained().to_bytes();
    assert!(bytes == include_bytes!("weights.bin") && bytes.len() <= 4 << 20);
    let mut later = bytes.clone();
    later[8] += 1;
    let faults = [&bytes[1..], &later, &bytes[..bytes.len() - 4]]
        .map(|bytes| Evaluator::from_bytes(bytes).err());
    assert_eq!(
        faults,
        [BadWeights::NotWeights, BadWeights::OtherVersion, BadWeights::WrongLength].map(Some)
    );
}

#[test]
fn the_evaluator_mostly_knows_a_value_to_within_four() {
    let (solver, mut activations) = (Solver::with_memory(4 << 20), Activations::default());
    let is_near = |Question { graph, target }: &Question| {
        let mut log_odds =
            |target| Evaluator::trained().judge(graph, target, &[], &mut activations).log_odds;
        log_odds(target - 4) > 0.0 && log_odds(target + 6) < 0.0
    };
    let near = close_questions(&solver, 100).filter(is_near).count();
    assert!(near >= 70, "{near}");
}

#[test]
fn a_short_tree_search_mostly_finds_a_best_cut() {
    let solver = Solver::with_memory(4 << 20);
    let finds_one = |question: &Question| {
        // A solver of its own, which does not know the answer already.
        let fresh = Solver::with_memory(1 << 20);
        let choice = TreeSearch::new(Evaluator::trained(), &fresh).explore(question, 100);
        choice.is_some_and(|choice| !choice.reply.answer(&solver))
    };
    let has_one = |question: &Question| {
        question.short_ropes().into_iter().any(|rope| question.is_won_by(rope, &solver))
    };
    let questions: Vec<_> = close_questions(&solver, 40).filter(has_one).collect();
    let found = questions.iter().filter(|question| finds_one(question)).count();
    assert!(
        questions.len() >= 30 && 10 * found >= 7 * questions.len(),
        "{found} of {}",
        questions.len()
    );
}
