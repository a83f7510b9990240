mod analysis;
mod contrasts;
mod reviews;

use std::collections::{HashMap, HashSet};

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::*;

use crate::ai::{Computer, Level, Limit, Solver, normal_line, random_stream};
use crate::engine::{Line, Position};
use crate::present::Catalogue;
use crate::table::fixtures::record;
use crate::table::{Origin, Record};

#[derive(Default)]
pub struct Minimax(HashMap<Position, i32>);

impl Minimax {
    pub fn value(&mut self, position: Position) -> i32 {
        if let Some(&value) = self.0.get(&position) {
            return value;
        }
        let value =
            position.open_lines().iter().map(|line| self.worth(position, line)).max().unwrap_or(0);
        *self.0.entry(position).or_insert(value)
    }

    pub fn worth(&mut self, mut position: Position, line: Line) -> i32 {
        match position.draw(line).unwrap() as i32 {
            0 => -self.value(position),
            claimed => claimed + self.value(position),
        }
    }
}

/// A game between careless players, in which the timer draws now and then.
fn careless_game(size: &str, players: &str, seed: u64) -> Record {
    let (mut record, mut random) = (record(size, players, ""), random_stream(seed, 0));
    while let Some(careful) = normal_line(record.game().position(), &mut random) {
        let wild = record.game().position().open_lines().iter().choose(&mut random).unwrap();
        let origin = if random.random_ratio(1, 12) { Origin::Timer } else { Origin::Player };
        record.draw(if random.random_ratio(1, 8) { wild } else { careful }, origin).unwrap();
    }
    record
}

/// The levels are numbered from 1.
pub fn game_between(size: &str, levels: [usize; 2], seed: u64) -> Record {
    let mut record = record(size, "A,B", "");
    let mut players = levels
        .map(|level| Computer::new(Level::numbered(level).unwrap(), seed + 1000 * level as u64));
    while let Some(seat) = record.turn() {
        let line = players[seat.index()].choose(record.game(), &Limit::none()).unwrap();
        record.draw(line, Origin::Player).unwrap();
    }
    record
}

fn reviewed(record: &Record, nodes: u64) -> Review {
    let (mut review, solver) = (Review::new(record.clone()), Solver::with_memory(4 << 20));
    Review::analyse_with(&solver, record, &Limit::none().nodes(nodes), |finding| {
        review.add(finding)
    });
    review
}

/// All that is said at a line, counted from 1.
fn remarks(review: &Review, shown: usize) -> String {
    let viewer = review.record.only_person();
    let remarks = Catalogue::english().remarks(review, shown, viewer, &review.shades(shown));
    remarks.iter().map(|(prose, _)| prose.to_string()).collect::<Vec<_>>().join(" ")
}

/// Takes boxes one at a time for as long as there are any, and counts them.
fn take_all(position: &mut Position) -> usize {
    std::iter::from_fn(|| {
        position.claiming_lines().iter().next().map(|line| position.draw(line).unwrap())
    })
    .sum()
}

fn gifts(position: Position) -> Vec<usize> {
    position.open_lines().iter().map(|line| take_all(&mut position.after(line))).collect()
}

fn check_forced_gift(forced_gift: ForcedGift, position: Position) {
    match forced_gift {
        ForcedGift::AtLeast(least) => {
            assert!(least > 0 && gifts(position).into_iter().min() == Some(least))
        }
        ForcedGift::Last { length, is_loop } => {
            assert!(
                position.boxes_left() == length
                    && gifts(position).iter().all(|&gift| gift == length)
            );
            assert_eq!(position.open_lines().len(), length + usize::from(!is_loop));
        }
    }
}

fn check_claims(advice: Advice, position: Position, line: Line) {
    let (after, mut rest) = (position.after(line), position.after(line));
    let (gift, claims) = (take_all(&mut rest), after.boxes_left() < position.boxes_left());
    assert_eq!(claims, matches!(advice.fact, Fact::Takes { .. }));
    let least = gifts(position).into_iter().min().unwrap();
    match advice.fact {
        Fact::Takes { on_offer } => assert_eq!(take_all(&mut { position }), on_offer),
        Fact::Leaves { left, then } => {
            assert_eq!(gift, left);
            then.into_iter().for_each(|forced_gift| check_forced_gift(forced_gift, rest));
        }
        Fact::LastSafe(forced_gift) => {
            assert_eq!(gift, 0);
            check_forced_gift(forced_gift, after);
        }
        Fact::SetsCount { long_chains } => {
            let chains = after
                .runs()
                .filter(|run| run.squares.len() >= 3 && run.lines.len() > run.squares.len());
            assert_eq!((gift, chains.count()), (0, long_chains));
        }
        Fact::Safe { left } => {
            assert_eq!((gift, gifts(after).iter().filter(|&&gift| gift == 0).count()), (0, left))
        }
        Fact::TakesThenLeaves { .. } => unreachable!("it needs a plan"),
        Fact::SplitsPair => assert_eq!((gift, after.offered_squares().len()), (2, 2)),
        Fact::GivesLeast(boxes) => assert!(boxes > 0 && (gift, least) == (boxes, boxes)),
        Fact::Sacrifices(boxes) => assert!(gift == boxes && least < boxes),
    }
}

#[test]
fn reviews_match_plain_minimax_and_every_claim_is_true() {
    let mut mistakes = HashSet::new();
    for seed in 0..200 {
        let record = careless_game(["3x3", "4x3", "4x4", "5x5"][seed as usize % 4], "A,B", seed);
        let (review, mut minimax) = (reviewed(&record, 20_000), Minimax::default());
        for (index, (played, origin)) in record.moves().enumerate() {
            let position = record.game().rewound(index).position();
            let Some(verdict) = review.verdicts[index] else {
                assert!(
                    position.open_lines().len() > 16
                        && review.verdicts[..index].iter().all(Option::is_none)
                );
                continue;
            };
            check_claims(Advice::of(position, verdict.best, 2), position, verdict.best);
            assert!(remarks(&review, index + 1).ends_with('.'));
            assert_eq!(verdict.mistake.is_some(), verdict.lost > 0 && origin == Origin::Player);
            mistakes
                .extend(verdict.mistake.map(|mistake| Catalogue::english().mistake(mistake.kind)));
            if position.open_lines().len() <= 14 {
                assert_eq!(
                    verdict.lost,
                    minimax.value(position) - minimax.worth(position, played.line)
                );
                assert_eq!(minimax.worth(position, verdict.best), minimax.value(position));
            }
        }
    }
    assert!(mistakes.len() >= 8, "{mistakes:?}");
}

#[test]
fn with_three_or_four_reasons_are_true_and_make_no_two_player_claims() {
    for seed in 0..20 {
        let record = careless_game("4x4", "A,B,C", seed);
        for (index, (played, _)) in record.moves().enumerate() {
            let position = record.game().rewound(index).position();
            let advice = Advice::of(position, played.line, 3);
            check_claims(advice, position, played.line);
            assert!(
                ["opponent", "long chain", "handed back"]
                    .iter()
                    .all(|claim| !Catalogue::english().advice(advice).contains(claim))
            );
        }
        assert_eq!(
            Hint::find(&record.game().rewound(30), &Limit::none()).unwrap().proven_margin,
            None
        );
    }
}

#[test]
fn the_count_that_a_player_wants_is_the_long_chain_rules() {
    for (size, first_wants_odd) in [("3x3", false), ("4x4", true), ("5x5", false), ("6x6", true)] {
        let wants_odd =
            |lines| Structure::of(record(size, "A,B", lines).game().position()).mover_wants_odd;
        assert_eq!((wants_odd(""), wants_odd("a1-b1")), (first_wants_odd, !first_wants_odd));
    }
}

#[test]
fn a_missed_double_cross_is_the_turning_point_and_a_hint_would_have_named_it() {
    let chains =
        "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 a4-b4 b4-c4 c4-d4 d2-d3 d3-d4 a1-a2 b1-b2";
    let hint = Hint::find(record("3x3", "A,B", chains).game(), &Limit::none()).unwrap();
    assert_eq!(
        Catalogue::english().advice(hint.advice),
        "Leave two boxes: your opponent must then open the chain of six."
    );
    assert_eq!((hint.line.to_string(), hint.proven_margin), ("d1-d2".to_owned(), Some(5)));

    let review = reviewed(&record("3x3", "A,B", &format!("{chains} c1-c2 d1-d2")), u64::MAX);
    assert_eq!(review.turning_point(), Some(15));
    assert_eq!(
        remarks(&review, 16),
        "Blunder: missed the double-cross, and a win by 5 became a loss by 3. \
         c1-c2 takes these 2 boxes. Then A has to open the chain of 6. \
         d1-d2 leaves these 2 boxes to B. Then B has to open the chain of 6. \
         Level 6 would have seen it."
    );
}

#[test]
fn overlooking_a_box_is_not_called_handing_it_back() {
    let review = reviewed(&record("3x3", "A,B", "d3-d4 c3-d3 c3-c4 a3-a4"), u64::MAX);
    assert_eq!(review.verdicts[3].unwrap().mistake.unwrap().kind, Mistake::MissedABox);
}

#[test]
fn an_early_hint_says_what_it_plays_for_and_how_sure_it_is() {
    let record = record("6x6", "A,B", "a1-b1 c3-c4");
    let hint = Hint::find(record.game(), &Limit::none().nodes(2000)).unwrap();
    let words = Catalogue::english();
    assert!(words.hint(&hint, &record, &[])[1].to_string().contains("an odd number of"));
    assert!(words.certainty(&hint, &record).contains("Master's estimate"));
}
