use std::collections::HashSet;

use dots::ai::{Computer, Level, Limit, Solver};
use dots::engine::{Game, Line};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::naive::Minimax;
use crate::positions::{game, random_game, solved};

pub fn choice(level: Level, seed: u64, game: &Game) -> Line {
    Computer::new(level, seed).choose(game, &Limit::none()).unwrap()
}

pub fn play_out(mut game: Game, levels: &[Level], seed: u64, nodes: u64) -> Game {
    let mut players: Vec<Computer> =
        (seed * 4..).zip(levels).map(|(seed, &level)| Computer::new(level, seed)).collect();
    while let Some(seat) = game.turn() {
        let line = players[seat.index()].choose(&game, &Limit::none().nodes(nodes));
        game.draw(line.unwrap()).unwrap();
    }
    game
}

#[test]
fn easy_and_normal_keep_to_their_definitions() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for seed in 0..600 {
        let game = random_game(&mut random, 1 + seed as usize % 60);
        let position = game.position();
        let (easy, normal) = (choice(Level::Easy, seed, &game), choice(Level::Normal, seed, &game));
        if position.claiming_lines().is_empty() {
            let least = position.open_lines().iter().map(|line| position.gift(line)).min();
            assert_eq!(Some(position.gift(normal)), least);
            assert_eq!(position.safe_lines().contains(normal), least == Some(0));
        } else {
            assert!(
                position.claiming_lines().contains(easy)
                    && position.claiming_lines().contains(normal)
            );
        }
        if position.safe_lines().len() > 6 {
            assert_eq!(choice(Level::Hard, seed, &game), normal);
        }
    }
}

#[test]
fn easy_may_draw_any_open_line() {
    let game = game("2x2", 2, "a1-b1 a1-a2");
    let drawn: HashSet<Line> = (0..200).map(|seed| choice(Level::Easy, seed, &game)).collect();
    assert_eq!(drawn.len(), 10);
}

#[test]
fn hard_draws_a_best_line_in_every_solved_position() {
    let mut hard = Computer::new(Level::Hard, 3);
    let mut checked = 0;
    for known in solved().iter().filter(|known| known.game.position().safe_lines().len() <= 6) {
        let line = hard.choose(&known.game, &Limit::none()).unwrap();
        assert!(known.best.contains(&line), "{line} in {:?}", known.game.position());
        checked += 1;
    }
    assert!(checked > 400, "{checked}");
}

#[test]
fn hard_never_loses_a_box_that_minimax_would_keep() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let mut hard = Computer::new(Level::Hard, 4);
    for _ in 0..150 {
        let mut game = random_game(&mut random, 14);
        let mut minimax = Minimax::default();
        while let Some(line) = hard.choose(&game, &Limit::none()) {
            let position = game.position();
            if position.safe_lines().len() <= 6 {
                assert_eq!(minimax.line_value(position, line), minimax.value(position));
            }
            game.draw(line).unwrap();
        }
    }
}

#[test]
fn hard_plays_like_normal_when_its_search_is_cut_short() {
    for known in solved().iter().filter(|known| !known.game.position().safe_lines().is_empty()) {
        let line = Computer::new(Level::Hard, 5).choose(&known.game, &Limit::none().nodes(0));
        assert_eq!(line, Some(choice(Level::Normal, 5, &known.game)));
    }
}

#[test]
fn a_seed_fixes_the_game_and_another_seed_changes_it() {
    for level in [Level::Easy, Level::Normal, Level::Hard, Level::Master] {
        let play = |seed| play_out(game("4x4", 2, ""), &[level; 2], seed, 2000);
        assert_eq!(play(1), play(1));
        assert_ne!(play(1), play(2));
    }
}

#[test]
fn hard_takes_more_boxes_than_the_normals_beside_it() {
    for seats in [3, 4] {
        let mut totals = vec![0; seats];
        for seed in 0..120 {
            let hard_seat = seed as usize % seats;
            let mut levels = vec![Level::Normal; seats];
            levels[hard_seat] = Level::Hard;
            let played = play_out(game("4x4", seats, ""), &levels, seed, 50_000);
            for (offset, total) in totals.iter_mut().enumerate() {
                *total += played.scores()[(hard_seat + offset) % seats];
            }
        }
        assert!(totals[1..].iter().all(|&normal| normal < totals[0]), "{totals:?}");
    }
}

#[test]
fn master_draws_a_best_line_in_every_solved_position() {
    let mut master = Computer::new(Level::Master, 6);
    let is_exact = |game: &Game| {
        game.position().safe_lines().len() <= 4 || game.position().grid().lines().len() <= 40
    };
    for known in solved().iter().filter(|known| is_exact(&known.game)) {
        let line = master.choose(&known.game, &Limit::none().nodes(10_000_000)).unwrap();
        assert!(known.best.contains(&line), "{line} in {:?}", known.game.position());
    }
}

#[test]
fn on_3x3_every_line_of_masters_is_a_best_one() {
    let (mut master, mut solver) = (Computer::new(Level::Master, 7), Solver::with_memory(1 << 22));
    let mut value = |game: &Game| solver.value(game.position(), &Limit::none()).unwrap();
    for seed in 0..12 {
        let mut game = game("3x3", 2, "");
        while let Some(seat) = game.turn() {
            let is_masters = seat.index() == seed as usize % 2;
            let line = if is_masters {
                master.choose(&game, &Limit::none()).unwrap()
            } else {
                choice(Level::Easy, seed, &game)
            };
            let before = value(&game);
            let after = match game.draw(line).unwrap() as i32 {
                0 => -value(&game),
                claimed => claimed + value(&game),
            };
            assert!(!is_masters || after == before, "{line} in {game:?}");
        }
    }
}

#[test]
fn the_book_answers_every_line_and_hands_over_a_tie() {
    let check = dots::hidden::book::check(3, 1, || Solver::with_memory(16 << 20)).unwrap();
    assert!(check.entries * 6 <= 2 << 20 && check.hand_overs > check.entries, "{check:?}");
}

#[test]
fn master_opens_in_many_ways_and_needs_no_search_for_an_obvious_line() {
    let chosen = |seed, game: &Game| {
        Computer::new(Level::Master, seed).choose(game, &Limit::none().nodes(0)).unwrap()
    };
    assert!(
        (0..60).map(|seed| chosen(seed, &game("4x4", 2, ""))).collect::<HashSet<_>>().len() > 20
    );
    assert_eq!(chosen(1, &game("7x7", 2, "a1-b1 a1-a2 a2-b2")).to_string(), "b1-b2");
}

#[test]
fn masters_first_lines_on_a_large_page_are_more_than_mirror_images() {
    const MIRROR_IMAGES: usize = 8;
    for size in ["5x5", "6x6"] {
        let (empty, limit) = (game(size, 2, ""), Limit::none().nodes(10_000));
        let first_line = |seed| Computer::new(Level::Master, seed).choose(&empty, &limit).unwrap();
        let different = (0..24).map(first_line).collect::<HashSet<_>>().len();
        assert!(different > MIRROR_IMAGES, "{different} on {size}");
    }
}

#[test]
fn master_beats_hard_on_5x5_even_on_a_small_budget() {
    let mut wins = 0;
    for seed in 0..10 {
        let mut levels = [Level::Hard; 2];
        levels[seed % 2] = Level::Master;
        wins += usize::from(
            play_out(game("5x5", 2, ""), &levels, seed as u64, 4000).scores()[seed % 2] > 12,
        );
    }
    assert!(wins >= 7, "{wins}");
}

#[test]
fn master_takes_a_tenth_more_boxes_than_the_hards_beside_it() {
    for seats in [3, 4] {
        let mut totals = vec![0; seats];
        for seed in 0..36 {
            let masters_seat = seed as usize % seats;
            let mut levels = vec![Level::Hard; seats];
            levels[masters_seat] = Level::Master;
            let played = play_out(game("4x4", seats, ""), &levels, seed, 20_000);
            for (offset, total) in totals.iter_mut().enumerate() {
                *total += played.scores()[(masters_seat + offset) % seats];
            }
        }
        assert!(totals[1..].iter().all(|&hard| 11 * hard <= 10 * totals[0]), "{totals:?}");
    }
}

#[test]
fn the_books_values_follow_from_one_another() {
    let count = dots::hidden::book_values::check(0, 1, || Solver::with_memory(1)).unwrap();
    assert!(count * 6 <= 2 << 20, "{count}");
    let empty = game("4x4", 2, "").position();
    assert_eq!(Solver::with_memory(1).value(empty, &Limit::none().nodes(0)), Some(0));
}
