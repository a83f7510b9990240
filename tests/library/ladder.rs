//! The twelve levels, and Match me.

use dots::ai::{Level, Limit};
use dots::engine::Game;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::levels::{choice, play_out};
use crate::positions::random_game;
use crate::stand_in::{level, matched_games};

#[test]
fn the_named_levels_are_steps_1_5_8_and_12_and_there_are_no_others() {
    assert_eq!([1, 5, 8, 12].map(level), [Level::Easy, Level::Normal, Level::Hard, Level::Master]);
    assert_eq!(
        [Level::Easy, Level::Normal, Level::Hard, Level::Master].map(|level| level as u8),
        [0, 1, 2, 3]
    );
    for text in ["level:0", "level:13", "level:", "level:auto", "7"] {
        assert!(text.parse::<Level>().is_err(), "{text}");
    }
}

#[test]
fn a_slip_never_leaves_a_box_untaken_nor_gives_much_too_much() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    for (number, most_too_many) in [(2, 4), (3, 3), (4, 2)] {
        let mut slips = 0;
        for seed in 0..600 {
            let game = random_game(&mut random, 1 + seed as usize % 60);
            let (position, line) = (game.position(), choice(level(number), seed, &game));
            if !position.claiming_lines().is_empty() {
                assert!(position.claiming_lines().contains(line));
                continue;
            }
            let least = position.open_lines().iter().map(|line| position.gift(line)).min().unwrap();
            assert!(position.gift(line) <= least + most_too_many);
            slips += usize::from(position.gift(line) > least);
        }
        assert!(slips > 0, "level {number} never slipped");
    }
}

#[test]
fn each_step_up_to_eleven_is_better_than_the_last_and_no_wall() {
    const GAMES: u64 = 200;
    for number in 2..=11 {
        let mut points = 0;
        for seed in 0..GAMES {
            let (mut levels, own) = ([level(number), level(number - 1)], seed as usize % 2);
            levels.rotate_left(own);
            let game = play_out(Game::new(Default::default(), 2).unwrap(), &levels, seed, 5_000);
            points += game.scores()[own].cmp(&game.scores()[1 - own]) as i64 + 1;
        }
        let percent = 50 * points / GAMES as i64;
        assert!((55..=85).contains(&percent), "level {number} scored {percent}%");
    }
}

#[test]
fn every_level_plays_every_shape_of_page_with_two_to_four() {
    for (index, size) in ["1x1", "1x7", "7x1", "2x2", "3x5", "7x7"].into_iter().enumerate() {
        for number in 1..=12 {
            let seats = 2 + (index + number) % 3;
            let game = Game::new(size.parse().unwrap(), seats).unwrap();
            let boxes = game.position().boxes_left();
            let game = play_out(game, &vec![level(number); seats], 1, 200);
            assert_eq!(game.scores().iter().sum::<usize>(), boxes);
        }
    }
}

#[test]
fn match_me_begins_at_normal_and_soon_gives_close_games() {
    for number in [2, 4, 7, 9] {
        let runs: Vec<_> = (0..4)
            .map(|seed| matched_games(level(number), 50, seed, &Limit::none().nodes(5_000)))
            .collect();
        assert!(runs.iter().all(|run| run[0].0 == Level::Normal));
        let points: f64 = runs.iter().flat_map(|run| &run[10..]).map(|&(_, points)| points).sum();
        assert!((0.35..=0.65).contains(&(points / 160.0)), "level {number}: {points} of 160");
    }
}
