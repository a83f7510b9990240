//! Each rule that the lessons teach, held to the solver within the limits that they give.

use super::super::counting::Question;
use super::*;
use crate::coach::tests::game_between;
use crate::coach::why::{best_play, must_open_long};
use crate::coach::{ChainKind, Parity, Structure};
use crate::engine::{Game, Grid, Position, Seat};

/// Calls `check` at every point of many games, and returns how often it had something to check.
fn over_many_games(mut check: impl FnMut(&Game, &dyn Fn(Position) -> i32) -> Option<()>) -> usize {
    let solver = Solver::with_memory(8 << 20);
    let value = |position| solver.solve(position, &mut Limit::none().start()).unwrap();
    let mut checked = 0;
    for seed in 0..900 {
        let record = game_between(["3x3", "4x4", "5x5"][seed as usize % 3], [5, 5], seed);
        for lines in 0..record.len() {
            checked += usize::from(check(&record.game().rewound(lines), &value).is_some());
        }
    }
    checked
}

fn is_time_to_give(position: Position) -> bool {
    position.safe_lines().is_empty() && position.claiming_lines().is_empty()
}

#[test]
fn a_pairs_middle_line_is_never_worse_than_its_ends() {
    let checked = over_many_games(|game, value| {
        let position = Some(game.position()).filter(|&position| is_time_to_give(position))?;
        let pair = position.runs().find(|run| run.squares.len() == 2 && run.lines.len() == 3)?;
        let middle =
            pair.lines.iter().find(|&line| pair.squares.touching(line.into()).len() == 2)?;
        assert!(
            pair.lines
                .iter()
                .all(|end| value(position.after(middle)) <= value(position.after(end)))
        );
        Some(())
    });
    assert!(checked > 500, "{checked}");
}

#[test]
fn with_no_loop_or_junction_short_chains_go_in_turn_and_their_number_decides_who_opens() {
    let solver = Solver::with_memory(8 << 20);
    let checked = over_many_games(|game, _| {
        let working = Working::of(Question::BoxesInTrade, game.position())?;
        let Working::Trade(lengths) = &working else { return None };
        let first = normal_line(game.position(), &mut random_stream(0, 0))
            .filter(|_| !lengths.is_empty())?;
        // Of the lines that give least, a pair's middle is wanted.
        let run = game.position().run_through(first).lines;
        let first = run.iter().min_by_key(|&line| game.position().after(line).offer().hand_back)?;
        let budget = &mut Limit::none().start();
        let value = solver.solve(game.position(), budget).unwrap();
        assert_eq!(solver.line_reaches(game.position(), first, value, budget), Ok(true));

        let mut played = game.clone();
        for line in best_play(&solver, game.position(), first, budget).unwrap() {
            if must_open_long(played.position()) {
                assert_eq!(played.turn() == game.turn(), lengths.len().is_multiple_of(2));
                break;
            }
            played.draw(line).unwrap();
        }
        let mover = game.turn()?;
        assert_eq!((played.score(mover) - game.score(mover)) as i32, working.answer());
        Some(())
    });
    assert!(checked > 300, "{checked}");
}

#[test]
fn the_sum_for_control_is_exact_from_two_up() {
    let mut bonuses = HashSet::new();
    let checked = over_many_games(|game, value| {
        let working = Working::of(Question::WorthOfControl, game.position())?;
        assert_eq!(working.answer(), -value(game.position()));
        bonuses.insert(working.terms().pop());
        Some(())
    });
    assert!(checked > 500 && bonuses.len() == 3, "{checked}, {bonuses:?}");
}

#[test]
fn handing_back_pays_just_when_the_rest_is_worth_more_than_it_costs() {
    let mut outcomes = HashSet::new();
    over_many_games(|game, value| {
        let (position, cost) = (game.position(), game.position().boxes_to_hand_back()? as i32);
        let rest = Some(position.offer().rest).filter(|&rest| must_open_long(rest))?;
        let by_taking_all = cost + value(rest);
        let pays = value(position) > by_taking_all;
        assert_eq!(pays, -value(rest) > cost);
        outcomes.insert((cost, pays));
        Some(())
    });
    assert_eq!(outcomes.len(), 4, "a chain and a loop, each kept and given up");
}

#[test]
fn the_count_says_who_opens_if_no_line_has_claimed_two_boxes_whatever_was_sacrificed() {
    let checked = over_many_games(|game, _| {
        let has_double = game.moves().iter().any(|played| played.claimed.len() == 2);
        let is_plain = must_open_long(game.position()) && game.position().joints().is_empty();
        // Whole chains that are gone took a turn each, and would have to be counted too.
        let has_lost_a_chain =
            (0..game.lines().len()).any(|lines| game.rewound(lines).position().offer().boxes >= 3);
        (is_plain && !has_double && !has_lost_a_chain).then_some(())?;
        let empty = game.rewound(0);
        let wanted = Structure::of(empty.position()).wanted_by(&empty, Seat::FIRST)?;
        let count = Parity::of(Structure::of(game.position()).long_chains());
        assert_eq!(game.turn() != Some(Seat::FIRST), count == wanted);
        Some(())
    });
    assert!(checked > 300, "{checked}");
}

#[test]
fn for_the_same_boxes_loops_and_chains_of_three_make_control_worth_less() {
    let checked = over_many_games(|game, value| {
        let position = game.position();
        (must_open_long(position) && position.joints().is_empty()).then_some(())?;
        let structure = Structure::of(position);
        let is_dear =
            structure.count(ChainKind::Loop) > 0 || structure.lengths(ChainKind::Long).contains(&3);
        (is_dear && structure.chains.len() > 1).then_some(())?;
        // As one long chain they would all go to whoever has control.
        assert!(-value(position) <= position.boxes_left() as i32 - 4);
        Some(())
    });
    assert!(checked > 300, "{checked}");
}

#[test]
fn on_four_by_four_every_first_line_ties() {
    let (empty, mut solver) = (Position::new(Grid::default()), Solver::with_memory(1 << 20));
    for line in empty.open_lines().iter() {
        assert_eq!(solver.value(empty.after(line), &Limit::none()), Some(0));
    }
}
