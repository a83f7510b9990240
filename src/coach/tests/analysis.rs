use std::cell::RefCell;

use super::*;
use crate::ai::Query;
use crate::engine::Game;

fn prove_missing(solver: &Solver, game: &Game, values: ProvenValues) -> ProvenValues {
    let missing = values.missing(game.position());
    let values = RefCell::new(values);
    discover(solver, game, &missing, &Limit::none(), |discovery| {
        if let Discovery::Value(position, value) = discovery {
            values.borrow_mut().add(position, value);
        }
    });
    values.into_inner()
}

#[test]
fn the_boards_values_are_the_solvers_and_are_proven_once() {
    for seed in 0..20 {
        let game = careless_game("4x4", "A,B", seed).game().rewound(16 + seed as usize);
        let (solver, position) = (Solver::with_memory(4 << 20), game.position());
        let values = prove_missing(&solver, &game, ProvenValues::default());
        let solution = Solver::with_memory(4 << 20).analyse(
            position,
            Query::EveryLine,
            &Limit::none(),
            |_| {},
        );
        assert_eq!(solution.lines.len(), position.open_lines().len());
        for (line, value) in solution.lines {
            assert_eq!(values.of_line(position, line), Some(value));
            assert!(values.of_position(position.after(line)).is_some());
        }
        assert!(values.missing(position).is_empty());
    }
}

#[test]
fn a_page_beyond_reach_gets_a_guess_and_no_value() {
    let game = record("7x7", "A,B", "").game().clone();
    let found = RefCell::new(Vec::new());
    let missing = ProvenValues::default().missing(game.position());
    let limit = Limit::none().nodes(1000);
    discover(&Solver::with_memory(1 << 20), &game, &missing, &limit, |discovery| {
        found.borrow_mut().push(discovery)
    });
    assert!(matches!(found.borrow()[..], [Discovery::Guess(_)]));
}

#[test]
fn a_different_line_branches_and_a_known_one_follows() {
    let line = |text: &str| text.parse::<Line>().unwrap();
    let mut variations = Variations::new(&record("2x2", "A,B", "a1-b1 b1-c1 a3-b3"), Vec::new());
    variations.show(1);
    assert_eq!(variations.draw(line("b1-c1")), Ok(false));
    assert_eq!(variations.draw(line("c2-c3")), Ok(true));
    assert!(variations.draw(line("a1-b1")).is_err());
    assert_eq!((variations.paths().len(), variations.branches_after(1)), (2, 2));
    variations.remove();
    assert_eq!(
        (variations.paths().len(), variations.shown(), variations.main_line().len()),
        (1, 2, 3)
    );
}
