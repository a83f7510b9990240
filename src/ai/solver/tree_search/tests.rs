use rand::seq::IndexedRandom;

use super::*;
use crate::ai::random_stream;
use crate::engine::{Grid, Position};

/// From a random 5×5 game.
fn question_of_size(size: usize, seed: u64) -> Question {
    let (mut random, empty) = (random_stream(seed, 0), Position::new(Grid::new(5, 5).unwrap()));
    let mut question = Question::after_taking(empty, 1);
    while question.graph.size() > size {
        let mut ropes = question.short_ropes();
        ropes.retain(|&rope| question.graph.cut(rope).offered == 0);
        let Some(&rope) = ropes.choose(&mut random) else { break };
        question = question.after(rope);
    }
    question
}

#[test]
fn threads_that_share_a_tree_settle_on_what_the_solver_proves() {
    let (judge, mut wins) = (Solver::with_memory(8 << 20), 0);
    for question in (0..30).map(|seed| question_of_size(23, seed)) {
        let solver = Solver::with_memory(1 << 20).threads(4);
        let search = TreeSearch::new(Evaluator::trained(), &solver);
        // With no limit, only a settled answer ends it.
        let choice = search.choose(&question, &mut Limit::none().start(), |prior| prior).unwrap();
        let is_won = question.answer(&judge);
        assert_eq!((choice.chance, !choice.reply.answer(&judge)), (is_won.into(), is_won));
        wins += usize::from(is_won);
    }
    assert!((5..25).contains(&wins), "{wins}");
}

#[test]
fn under_a_limit_of_nodes_it_repeats_whatever_the_threads() {
    let question = question_of_size(40, 1);
    let [alone, among_four] = [1, 4].map(|threads| {
        let solver = Solver::with_memory(1 << 20).threads(threads);
        let choice =
            TreeSearch::new(Evaluator::trained(), &solver).explore(&question, 300).unwrap();
        (choice.reply.identity(), choice.chance)
    });
    assert_eq!(alone, among_four);
}
