use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use dots::ai::{Limit, Solver};
use dots::engine::{Grid, Position};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::naive::Minimax;
use crate::positions::{random_game, solved};

#[test]
fn values_match_the_solved_positions() {
    for threads in [1, 3] {
        let mut solver = Solver::with_memory(16 << 20).threads(threads);
        for known in solved() {
            let value = solver.value(known.game.position(), &Limit::none());
            assert_eq!(value, Some(known.value), "{:?}", known.game.position());
        }
    }
}

#[test]
fn empty_pages_have_wilsons_values() {
    for (size, value, threads) in [("3x3", -3, 1), ("3x3", -3, 4), ("2x2", 2, 1)] {
        let empty = Position::new(size.parse().unwrap());
        assert_eq!(
            Solver::with_memory(1 << 20).threads(threads).value(empty, &Limit::none()),
            Some(value)
        );
    }
}

#[test]
fn several_threads_agree_with_one_where_they_really_share_the_work() {
    let mut random = ChaCha8Rng::seed_from_u64(6);
    for _ in 0..60 {
        let position = random_game(&mut random, 25).position();
        let value =
            |threads| Solver::with_memory(1 << 18).threads(threads).value(position, &Limit::none());
        assert_eq!(value(4), value(1), "{position:?}");
    }
}

#[test]
fn values_match_plain_minimax_even_in_a_tiny_table() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut solvers = [Solver::with_memory(1 << 20), Solver::with_memory(0)];
    for _ in 0..400 {
        let mut position = random_game(&mut random, 15).position();
        let mut minimax = Minimax::default();
        while let Some(line) = position.open_lines().iter().next() {
            for solver in &mut solvers {
                let value = solver.value(position, &Limit::none());
                assert_eq!(value, Some(minimax.value(position)), "{position:?}");
            }
            position.draw(line).unwrap();
        }
    }
}

#[test]
fn a_search_that_reaches_its_limit_claims_nothing() {
    let empty = Position::new(Grid::new(7, 7).unwrap());
    let stopped = Limit::none().stop_flag(Arc::new(AtomicBool::new(true)));
    for limit in [Limit::none().nodes(1000), Limit::none().time(std::time::Duration::ZERO), stopped]
    {
        assert_eq!(Solver::with_memory(1 << 20).value(empty, &limit), None);
    }
}
