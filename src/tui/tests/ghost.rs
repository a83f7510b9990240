//! How far the ghost has to go.

use std::collections::{HashMap, HashSet, VecDeque};

use rand::seq::IteratorRandom;

use crate::ai::{normal_line, random_stream};
use crate::engine::{Game, Grid, Line, Position};
use crate::tui::board::ghost::{Arrow, Ghost};

const ARROWS: [Arrow; 4] = [Arrow::Left, Arrow::Up, Arrow::Down, Arrow::Right];

/// The fewest presses that take the ghost to each line that it can reach.
fn presses_from(start: Ghost, position: Position, may_turn: bool) -> HashMap<Line, usize> {
    let (mut fewest, mut seen) = (HashMap::new(), HashSet::from([start]));
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((ghost, presses)) = queue.pop_front() {
        fewest.entry(ghost.line).or_insert(presses);
        let moves = ARROWS.into_iter().filter_map(|arrow| ghost.moved(arrow, position));
        for next in moves.chain(ghost.turned(position).filter(|_| may_turn)) {
            assert!(position.open_lines().contains(next.line));
            if seen.insert(next) {
                queue.push_back((next, presses + 1));
            }
        }
    }
    fewest
}

fn blank(size: &str) -> Position {
    Position::new(size.parse().unwrap())
}

#[test]
fn arrows_alone_reach_every_open_line_on_every_size() {
    for (columns, rows) in (1..=7).flat_map(|columns| (1..=7).map(move |rows| (columns, rows))) {
        for seed in 0..4 {
            let mut random = random_stream(seed, 0);
            let mut position = Position::new(Grid::new(columns, rows).unwrap());
            while let Some(next) = position.open_lines().iter().choose(&mut random) {
                let start = position.grid().lines().iter().choose(&mut random).unwrap();
                let reached = presses_from(Ghost::on(start), position, false);
                let missed = position.open_lines().iter().find(|line| !reached.contains_key(line));
                assert_eq!(missed, None, "from {start} in {position:?}");
                position = position.after(next);
            }
        }
    }
}

#[test]
fn left_and_right_keep_to_a_row_and_up_and_down_to_a_column() {
    let walk = |from: &str, arrow, position| {
        let first = Some(Ghost::on(from.parse().unwrap()));
        let steps = std::iter::successors(first, |ghost| ghost.moved(arrow, position));
        steps.skip(1).take(4).map(|ghost| ghost.line.to_string()).collect::<Vec<_>>().join(" ")
    };
    let page = blank("3x2");
    assert_eq!(walk("a2-b2", Arrow::Right, page), "b2-c2 c2-d2 a2-b2 b2-c2");
    assert_eq!(walk("b1-c1", Arrow::Up, page), "b1-b2 b2-c2 b2-b3 b3-c3");
    assert_eq!(walk("d2-d3", Arrow::Down, page), "c2-d2 d1-d2 c1-d1 c3-d3");
    let with_a_gap = page.after("b1-b2".parse::<Line>().unwrap());
    assert_eq!(walk("a1-a2", Arrow::Right, with_a_gap), "c1-c2 d1-d2 a1-a2 c1-c2");
}

#[test]
fn on_a_blank_page_the_opposite_key_comes_back() {
    let page = blank("4x4");
    for line in page.open_lines().iter() {
        let ghost = Ghost::on(line);
        for (there, back) in ARROWS.into_iter().zip(ARROWS.into_iter().rev()) {
            let returned = ghost.moved(there, page).and_then(|ghost| ghost.moved(back, page));
            assert_eq!(returned, Some(ghost), "{there:?}");
        }
        assert_ne!(ghost.turned(page).unwrap().line.direction(), line.direction());
    }
}

/// Normal plays itself. One seat takes its boxes with `t`, and reaches each other line from where
/// the ghost rests by the fewest arrows and Tabs, and then Enter.
#[test]
fn a_line_costs_at_most_2_4_keys() {
    let (mut keys, mut lines) = (0, 0);
    for seed in 0..200 {
        let mut game = Game::new(Grid::default(), 2).unwrap();
        while let Some(seat) = game.turn() {
            let position = game.position();
            let mut drawn = position.lines_to_take();
            let mut presses = 1;
            if drawn.is_empty() {
                let random = &mut random_stream(seed, game.lines().len() as u64);
                drawn.extend(normal_line(position, random));
                let rest = game.lines().last().map_or(Ghost::near_the_middle(position), Ghost::on);
                presses += presses_from(rest, position, true)[&drawn[0]];
            }
            if seat.index() as u64 == seed % 2 {
                keys += presses;
                lines += drawn.len();
            }
            for line in drawn {
                game.draw(line).unwrap();
            }
        }
    }
    let each = keys as f64 / lines as f64;
    println!("{keys} keys for {lines} lines: {each:.2} each");
    assert!(each <= 2.4, "{each}");
}
