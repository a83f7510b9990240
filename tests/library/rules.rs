use std::collections::BTreeSet;

use dots::engine::{DrawError, Game, Grid, Line, LineSet, Outcome};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::naive::NaiveGame;
use crate::positions::game;

fn names(lines: LineSet) -> BTreeSet<String> {
    lines.iter().map(|line| line.to_string()).collect()
}

fn check_against_naive_grid(grid: Grid, seats: usize, picks: &[usize]) {
    let mut game = Game::new(grid, seats).unwrap();
    let mut naive = NaiveGame::new(grid.columns(), grid.rows(), seats);
    for pick in &picks[..naive.open.len()] {
        let position = game.position();
        let open_where = |test: &dyn Fn(&String) -> bool| -> BTreeSet<String> {
            naive.open.iter().filter(|line| test(line)).cloned().collect()
        };
        assert_eq!(names(position.open_lines()), naive.open);
        assert_eq!(names(position.claiming_lines()), open_where(&|line| naive.beside(line, 1) > 0));
        let safe = open_where(&|line| naive.beside(line, 1) + naive.beside(line, 2) == 0);
        assert_eq!(names(position.safe_lines()), safe);
        assert_eq!(game.turn().map(|seat| seat.index()), Some(naive.turn));
        assert_eq!(game.outcome(), None);

        let name = naive.open.iter().nth(pick % naive.open.len()).unwrap().clone();
        let line: Line = name.parse().unwrap();
        if pick % 8 == 0 {
            assert_eq!(position.gift(line), naive.gift(&name));
        }
        assert_eq!(game.draw(line), Ok(naive.draw(&name)));
        assert_eq!(game.draw(line), Err(DrawError::AlreadyDrawn(line)));
        assert_eq!(game.scores(), naive.scores);
    }
    let top = naive.scores.iter().max().unwrap();
    let mut leaders: Vec<usize> = (0..seats).filter(|&seat| naive.scores[seat] == *top).collect();
    if leaders.len() == seats {
        leaders.clear();
    }
    let outcome = game.outcome().unwrap();
    assert_eq!(outcome.winners().iter().map(|seat| seat.index()).collect::<Vec<_>>(), leaders);
    assert_eq!(matches!(outcome, Outcome::Win(_)), leaders.len() == 1);
    assert_eq!(matches!(outcome, Outcome::Shared(_)), leaders.len() > 1);
    assert_eq!(game.turn(), None);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn bitboards_match_a_naive_grid_on_every_size_and_player_count(
        picks in prop::collection::vec(0..10_000_usize, 112),
    ) {
        for (columns, rows) in (1..=7).flat_map(|columns| (1..=7).map(move |rows| (columns, rows))) {
            for seats in 2..=4 {
                check_against_naive_grid(Grid::new(columns, rows).unwrap(), seats, &picks);
            }
        }
    }
}

fn turn(game: &Game) -> usize {
    game.turn().unwrap().index()
}

#[test]
fn one_box_or_two_earn_exactly_one_line() {
    let one = "a1-b1 a2-b2 a1-a2 b1-b2";
    let two = "a1-b1 a2-b2 a1-a2 b1-c1 b2-c2 c1-c2 b1-b2";
    for (lines, scores, taker) in [(one, [0, 1], 1), (two, [2, 0], 0)] {
        let mut game = game("3x3", 2, lines);
        assert_eq!((game.scores(), turn(&game)), (&scores[..], taker));
        game.draw("c4-d4".parse().unwrap()).unwrap();
        assert_eq!(turn(&game), 1 - taker);
    }
}

#[test]
fn a_border_line_that_closes_nothing_passes_the_turn() {
    for line in ["a1-b1", "a1-a2", "c4-d4", "d3-d4"] {
        assert_eq!(turn(&game("3x3", 2, line)), 1);
    }
}

#[test]
fn the_fourth_side_claims_whoever_drew_the_rest() {
    let game = game("3x3", 2, "a1-b1 c4-d4 a2-b2 a4-b4 a1-a2 b1-b2");
    assert_eq!(game.scores(), [0, 1]);
}

#[test]
fn a_player_may_decline_the_end_of_a_chain() {
    let chain = "a1-b1 a2-b2 b1-c1 b2-c2 c1-d1 c2-d2 a1-a2";
    let game = game("3x2", 2, &format!("{chain} b1-b2 d1-d2"));
    assert_eq!((game.scores(), turn(&game)), (&[0, 1][..], 0));
    assert_eq!(names(game.position().claiming_lines()), BTreeSet::from(["c1-c2".to_owned()]));
}

#[test]
fn what_is_not_a_game_is_refused() {
    assert!(Game::new(Grid::default(), 1).is_err() && Game::new(Grid::default(), 5).is_err());
    let error = game("3x3", 2, "").draw("d1-e1".parse().unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "d1-e1 is off the 3x3 page");
}
