//! Master's estimates, against solved positions that it was not trained on.

use dots::ai::Solver;
use dots::hidden::mover_wins;

use crate::positions::solved;
use crate::truth::{self, Estimates};

#[test]
fn estimates_of_5x5_openings_are_informed_and_never_too_sure() {
    let set = truth::read();
    assert!(set.len() >= 500);
    assert!(
        set.iter().all(|solved| (44..=48).contains(&solved.game.position().open_lines().len()))
    );
    let estimates = Estimates::of(&set);
    assert!(estimates.brier_score() < 0.075, "{}", estimates.brier_score());
    for fifth in estimates.in_fifths().filter(|fifth| fifth.count() > 0) {
        let (chance, share) = (fifth.mean_chance(), fifth.share_won());
        let is_even = (0.4..0.6).contains(&chance);
        let is_borne_out = if chance < 0.5 { share < chance + 0.05 } else { share > chance - 0.05 };
        assert!(is_even || is_borne_out, "{share} are won of those given {chance}");
    }
}

#[test]
fn the_proof_of_who_wins_agrees_with_known_values() {
    let solver = Solver::with_memory(8 << 20);
    for known in solved() {
        let (mover, scores) = (known.game.turn().unwrap().index(), known.game.scores());
        let margin = scores[mover] as i32 - scores[1 - mover] as i32 + known.value;
        assert_eq!(mover_wins(&solver, &known.game), margin > 0);
    }
}
