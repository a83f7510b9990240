//! Each claim in a reason is worked out again here, from the lines alone.

use super::*;
use crate::engine::{Game, Seat};

/// The game after each of a continuation's lines.
fn replay(before: &Game, continuation: &Continuation) -> Vec<Game> {
    let mut game = before.clone();
    let draw = |&line: &Line| {
        game.draw(line).unwrap();
        game.clone()
    };
    continuation.lines.iter().map(draw).collect()
}

/// The first moment at which nothing can be taken, and every line gives at least this many boxes.
fn first_forced_gift(games: &[Game], boxes: usize) -> Option<&Game> {
    games.iter().find(|game| {
        let position = game.position();
        take_all(&mut { position }) == 0 && gifts(position).into_iter().min() >= Some(boxes)
    })
}

/// The long chains, and the loops.
fn count_chains(position: Position) -> (usize, usize) {
    let long = || position.runs().filter(|run| run.squares.len() >= 3);
    let loops = long().filter(|run| run.lines.len() == run.squares.len()).count();
    (long().count() - loops, loops)
}

fn is_true(claim: Consequence, before: &Game, games: &[Game]) -> bool {
    let seat = before.turn().unwrap();
    let scores = |game: &Game| (game.score(seat), game.score(seat.next(2)));
    let opening = first_forced_gift(games, 3);
    let on_offer_to = |taker: Seat| {
        let turn = games.iter().find(|game| game.turn() == Some(taker));
        turn.map_or(0, |game| take_all(&mut game.position()))
    };
    match claim {
        Consequence::CanTake { taker, boxes } => on_offer_to(taker) == boxes,
        Consequence::MustOpen { opener, long_chains } => opening.is_some_and(|game| {
            let counted = count_chains(game.position()).0;
            game.turn() == Some(opener) && long_chains.is_none_or(|count| count == counted)
        }),
        Consequence::NoLongChain => opening.is_none(),
        Consequence::RunsOut(seat) => {
            first_forced_gift(games, 1).is_some_and(|game| game.turn() == Some(seat))
        }
        Consequence::SharesFirst { mover, other } => opening.is_some_and(|game| {
            scores(game) == (scores(before).0 + mover, scores(before).1 + other)
        }),
        Consequence::Controls { holder, long_chains, loops, boxes } => {
            opening.is_some_and(|game| {
                game.turn() != Some(holder)
                    && game.position().boxes_left() == boxes
                    && count_chains(game.position()) == (long_chains, loops)
            })
        }
        Consequence::EndsAt { mover, other } => scores(games.last().unwrap()) == (mover, other),
    }
}

#[test]
fn every_reason_is_true_of_its_own_line_and_false_of_the_other() {
    let solver = Solver::with_memory(8 << 20);
    let (mut mistakes, mut short_reasons) = (0, 0);
    for seed in 0..200 {
        let record = careless_game(["3x3", "4x3", "4x4", "5x5"][seed as usize % 4], "A,B", seed);
        let review = reviewed(&record, 20_000);
        for (index, (played, _)) in record.moves().enumerate() {
            let Some(verdict) = review.verdicts[index].filter(|verdict| verdict.lost > 0) else {
                continue;
            };
            let before = record.game().rewound(index);
            let contrast = Contrast::of(
                &solver,
                &before,
                verdict.best,
                played.line,
                &mut Limit::none().start(),
            );
            let contrast = contrast.ok().flatten().unwrap();
            let (better, worse) =
                (replay(&before, &contrast.better), replay(&before, &contrast.worse));
            for (claim, own, other) in [
                (contrast.better.consequence, &better, &worse),
                (contrast.worse.consequence, &worse, &better),
            ] {
                assert!(
                    is_true(claim, &before, own),
                    "seed {seed}, line {index}: {claim:?} is false"
                );
                assert!(
                    !is_true(claim, &before, other),
                    "seed {seed}, line {index}: {claim:?} is true of both"
                );
            }
            if let Some(boxes) = contrast.sacrifice {
                assert_eq!(take_all(&mut better[0].position()), boxes);
            }
            let boxes = |games: &[Game]| games.last().unwrap().score(before.turn().unwrap()) as i32;
            assert_eq!(2 * (boxes(&better) - boxes(&worse)), verdict.lost);
            mistakes += 1;
            short_reasons += usize::from(contrast.has_short_reason());
        }
    }
    println!("{short_reasons} of {mistakes} mistakes have a short reason");
    assert!(mistakes > 500 && short_reasons * 10 > mistakes * 8, "{short_reasons} of {mistakes}");
}
