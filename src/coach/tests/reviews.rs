//! Grades, the focus, and what is said at the edges of a game.

use super::*;
use crate::engine::Seat;

/// Normal starts, and the person misses a double-cross at line 28.
const LOST_TO_NORMAL: &str = "c4-d4 b1-c1 e4-e5 a1-a2 b3-b4 a2-b2 b5-c5 d1-d2 a3-b3 d2-e2 d2-d3 a5-b5 d5-e5 b3-c3 c2-d2 a4-a5 b2-c2 d3-d4 c5-d5 e3-e4 e1-e2 d1-e1 a3-a4 a4-b4 b4-b5 b1-b2 a1-b1 c1-c2 c1-d1 a2-a3 b2-b3 c2-c3 c3-d3 c3-c4 b4-c4 c4-c5 d4-d5 d4-e4 d3-e3 e2-e3";
const LOST_TO_HARD: &str = "b5-c5 d6-e6 f1-f2 c2-d2 e3-f3 f3-f4 b3-c3 e6-f6 d2-d3 b3-b4 b4-b5 a5-a6 d4-d5 a3-a4 d3-e3 a5-b5 c1-c2 b6-c6 e1-e2 a2-a3 c6-d6 e5-e6 c5-d5 a1-b1 e4-e5 b2-c2 f4-f5 d1-e1 f2-f3 a2-b2 d3-d4 b1-b2 a1-a2 b1-c1 a3-b3 a4-b4 a4-a5 b2-b3 c3-d3 c2-c3 b4-c4 c4-d4 c3-c4 c4-c5 c1-d1 d1-d2 d2-e2 e2-e3 e1-f1 e2-f2 a6-b6 b5-b6 c5-c6 d5-d6 d5-e5 d4-e4 e3-e4 e4-f4 e5-f5 f5-f6";

#[test]
fn a_missed_double_cross_names_the_two_boxes_and_the_chain_of_ten() {
    let review = reviewed(&record("4x4", "normal,Asha", LOST_TO_NORMAL), 300_000);
    assert!(
        remarks(&review, 28)
            .contains("leaves these 2 boxes to Normal. Then Normal has to open the chain of 10.")
    );
    assert_eq!(
        review.shades(28).iter().map(|shade| shade.boxes.len()).collect::<Vec<_>>(),
        [10, 2]
    );
    assert_eq!(review.focus(review.record.only_person()), Some(27));
    assert_eq!(
        NextStep::after(&review.record, &Progress::default()),
        Some(NextStep::Study(Idea::DoubleCross))
    );
    let progress =
        Progress { lessons_done: ["double-cross".to_owned()].into(), ..Progress::default() };
    assert_eq!(
        NextStep::after(&review.record, &progress),
        Some(NextStep::Drill(Idea::DoubleCross))
    );

    assert_eq!(review.grade(9), Some(Grade::Deep));
    assert!(remarks(&review, 10).contains("not held against anyone"));
    let summary = review.summary(Seat::FIRST.next(2));
    assert!(summary.deep > 0 && summary.blunders > 0);
    assert_eq!(
        summary.accuracy(),
        Some(100 * summary.best / (summary.best + summary.blunders + summary.slips))
    );
    assert_eq!(remarks(&review, 40), "The last line. Normal wins, 12-4.");
}

#[test]
fn the_winners_review_opens_on_how_they_won_and_offers_the_next_level() {
    let review = reviewed(&record("4x4", "Asha,normal", LOST_TO_NORMAL), 300_000);
    let focus = review.focus(review.record.only_person()).unwrap();
    assert!(review.grade(focus) == Some(Grade::Blunder));
    assert_eq!(
        NextStep::after(&review.record, &Progress::default()),
        Level::numbered(6).map(NextStep::Climb)
    );

    let chains =
        "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 a4-b4 b4-c4 c4-d4 d2-d3 d3-d4 a1-a2";
    let mut won = record("3x3", "normal,Asha", "");
    chains.split(' ').for_each(|line| won.draw(line.parse().unwrap(), Origin::Quick).unwrap());
    for line in "b1-b2 c1-c2 d1-d2 a2-a3 b2-b3 c2-c3 c3-d3 c3-c4 b3-b4 a3-a4".split(' ') {
        won.draw(line.parse().unwrap(), Origin::Player).unwrap();
    }
    let review = reviewed(&won, u64::MAX);
    assert_eq!((review.focus(won.only_person()), review.turning_point()), (Some(15), Some(15)));
}

#[test]
fn a_line_that_hands_over_eight_boxes_is_told_of_the_eight() {
    let two_rows = "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3 d3-e3 e1-e2 e2-e3";
    let review =
        reviewed(&record("4x3", "Asha,hard", &format!("{two_rows} a4-b4 a1-a2")), u64::MAX);
    assert!(remarks(&review, 15).contains("these 8 boxes"), "{}", remarks(&review, 15));
}

#[test]
fn wherever_the_search_stops_a_mistake_has_its_better_line_and_the_graph_what_came_before() {
    let game = record("5x5", "Asha,hard", LOST_TO_HARD);
    for nodes in [0, 300, 3000, 30_000] {
        let review = reviewed(&game, nodes);
        for index in 0..game.len() {
            assert_eq!(review.drawn_and_better(index).is_some(), review.grade(index).is_some());
            let is_known = review.verdicts[index..].iter().take(2).any(Option::is_some);
            assert_eq!(
                matches!(review.outlook_after(index).unwrap(), Outlook::Proven(_)),
                is_known
            );
        }
    }
}

#[test]
fn masters_estimates_mostly_agree_with_the_proofs() {
    let (mut compared, mut agreed) = (0, 0);
    for seed in 0..20 {
        let review = reviewed(&game_between("5x5", [5, 5], seed), 100_000);
        // Later on, an estimate is itself a quick proof.
        for index in 0..28 {
            if let Some(Outlook::Proven(margin)) = review.outlook_after(index) {
                compared += 1;
                agreed += usize::from(
                    (review.estimates[index].of_win(Seat::FIRST) > 0.5) == (margin > 0),
                );
            }
        }
    }
    println!("{agreed} of {compared} estimates name the winner");
    assert!(compared > 50 && 10 * agreed >= 8 * compared, "{agreed} of {compared}");
}

#[test]
fn a_game_that_was_resigned_beyond_proof_has_masters_estimate() {
    let mut game = record("6x6", "Asha,hard", "a1-b1 c3-d3");
    game.forfeit(Seat::FIRST, crate::table::Forfeit::Resigned);
    let said = remarks(&reviewed(&game, 1000), 2);
    assert!(said.contains("Master's estimate") && said.contains("Asha resigned here."), "{said}");
}

#[test]
fn a_game_that_was_resigned_before_its_first_line_says_so() {
    let mut game = record("3x3", "Asha,hard", "");
    game.forfeit(Seat::FIRST, crate::table::Forfeit::Resigned);
    let review = reviewed(&game, 1000);
    assert_eq!(Catalogue::english().place_in_review(&review, 0), "No line was drawn");
    assert_eq!(remarks(&review, 0), "Asha resigned here.");
    assert_eq!(review.focus(Some(Seat::FIRST)), None);
}

#[test]
fn a_loop_that_was_not_handed_back_leads_to_the_lesson_on_loops() {
    // A loop of four in the top left corner, and a chain of five round it.
    let loop_and_chain =
        "a4-b4 b4-c4 a3-a4 a2-a3 a2-b2 b2-c2 c2-c3 c3-c4 a1-b1 b1-c1 c1-d1 d1-d2 d2-d3 d3-d4";
    let lines = format!("{loop_and_chain} a3-b3 b3-b4");
    let review = reviewed(&record("3x3", "normal,Asha", &lines), 300_000);
    assert_eq!(review.verdicts[15].unwrap().mistake.unwrap().idea, Idea::Loops);
}
