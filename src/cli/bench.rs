//! `dots bench`: a fixed search, whose count of nodes changes only when the solver does.

use std::io::{self, Write};
use std::time::Instant;

use crate::ai::{Limit, Query, Solver};
use crate::engine::Position;

#[rustfmt::skip]
const POSITIONS: [(&str, &str); 4] = [
    ("4x3", ""),
    ("4x4", "b2-b3 b1-b2 b3-b4 e2-e3 c2-d2 a5-b5 a1-a2 d4-e4 e1-e2 e4-e5"),
    ("5x5", "b5-b6 c5-d5 c2-d2 b4-c4 a5-a6 a2-b2 b2-c2 c3-d3 c4-c5 b1-c1 e4-f4 f4-f5 a2-a3 d5-d6 e6-f6 b3-b4 e2-e3 a1-a2 f3-f4 e2-f2"),
    ("6x6", "f6-g6 b2-b3 f4-f5 b4-c4 d6-e6 e1-f1 d4-d5 e3-e4 g2-g3 b6-b7 g4-g5 f1-g1 g5-g6 g1-g2 b4-b5 d2-d3 e3-f3 b2-c2 a2-a3 d1-d2 \
             c5-c6 d3-e3 f2-f3 b5-b6 f6-f7 d5-d6 b3-b4 c1-c2 a1-b1 d1-e1 g3-g4 c6-c7"),
];

pub fn run() -> anyhow::Result<()> {
    let (mut out, start, mut total) = (io::stdout().lock(), Instant::now(), 0);
    for (size, lines) in POSITIONS {
        let mut position = Position::new(size.parse()?);
        for line in lines.split_whitespace() {
            position.draw(line.parse()?)?;
        }
        let solution = Solver::with_memory(16 << 20).analyse(
            position,
            Query::BestLine,
            &Limit::none(),
            |_| {},
        );
        let (open, value, nodes) =
            (position.open_lines().len(), solution.bounds.lower, solution.nodes);
        writeln!(out, "{size} with {open} lines open: value {value}, {nodes} nodes")?;
        total += nodes;
    }
    let seconds = start.elapsed().as_secs_f64();
    Ok(writeln!(
        out,
        "{total} nodes in {seconds:.2} s on one thread, {:.0} nodes a second",
        total as f64 / seconds
    )?)
}
