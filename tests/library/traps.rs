//! What Master draws once it has proven that it is lost.

use dots::ai::{Computer, Level, Limit, Solver};
use dots::engine::{Game, Line};

use crate::levels::choice;
use crate::positions::game;

/// Master sets traps while more safe lines than this are left.
const ROOM_FOR_MISTAKES: usize = 4;

/// The mover's, with best play to the end.
fn final_margin(solver: &mut Solver, game: &Game) -> i32 {
    let (mover, scores) = (game.turn().unwrap().index(), game.scores());
    let lead = scores[mover] as i32 - scores[1 - mover] as i32;
    lead + solver.value(game.position(), &Limit::none()).unwrap()
}

fn after(game: &Game, line: Line) -> Game {
    let mut game = game.clone();
    game.draw(line).unwrap();
    game
}

/// Of a line that claims nothing: the share of safe replies that lose, and then its margin.
fn merit(solver: &mut Solver, game: &Game, line: Line) -> (f32, i32) {
    let next = after(game, line);
    let margin = -final_margin(solver, &next);
    if !game.position().safe_lines().contains(line) {
        return (0.0, margin);
    }
    let replies = next.position().safe_lines();
    let losing = replies.iter().filter(|&reply| final_margin(solver, &after(&next, reply)) > 0);
    (losing.count() as f32 / replies.len().max(1) as f32, margin)
}

/// Normal's game against itself, until there is little more room than a trap needs.
fn near_the_last_safe_lines(seed: u64) -> Game {
    let mut game = game("5x5", 2, "");
    while game.position().safe_lines().len() > ROOM_FOR_MISTAKES + 4 {
        game.draw(choice(Level::Normal, seed, &game)).unwrap();
    }
    game
}

#[test]
fn a_lost_master_gives_up_boxes_only_for_a_better_trap() {
    let (mut solver, mut with_traps, mut without) = (Solver::with_memory(16 << 20), 0, 0);
    for seed in 0..150 {
        let game = near_the_last_safe_lines(seed);
        let position = game.position();
        if position.safe_lines().len() <= ROOM_FOR_MISTAKES || final_margin(&mut solver, &game) > 0
        {
            continue;
        }
        let limit = Limit::none().nodes(100_000_000);
        let chosen = Computer::new(Level::Master, seed).choose(&game, &limit).unwrap();
        let chosen = merit(&mut solver, &game, chosen);
        for line in position.open_lines().iter() {
            assert!(merit(&mut solver, &game, line) <= chosen, "{line} with seed {seed}");
        }
        *(if chosen.0 > 0.0 { &mut with_traps } else { &mut without }) += 1;
    }
    assert!(with_traps >= 3 && without >= 3, "{with_traps} and {without}");
}
