//! Choices that need no search.

use rand::seq::{IndexedRandom, SliceRandom};

use super::Random;
use crate::engine::{Grid, Line, LineSet, Position};

fn any_of(lines: LineSet, random: &mut Random) -> Option<Line> {
    lines.iter().collect::<Vec<_>>().choose(random).copied()
}

pub(super) fn easy_line(position: Position, random: &mut Random) -> Option<Line> {
    any_of(position.claiming_lines(), random).or_else(|| any_of(position.open_lines(), random))
}

pub(crate) fn normal_line(position: Position, random: &mut Random) -> Option<Line> {
    by_normal_preference(position, random).first().copied()
}

/// The open lines: claims first, then by the size of their gift, and equals at random.
pub(super) fn by_normal_preference(position: Position, random: &mut Random) -> Vec<Line> {
    let claiming = position.claiming_lines();
    let mut lines: Vec<Line> = position.open_lines().iter().collect();
    lines.shuffle(random);
    lines.sort_by_cached_key(|&line| (!claiming.contains(line)).then(|| position.gift(line)));
    lines
}

/// About four fifths of a random opening of safe lines, in whole rounds of the table.
pub(crate) fn quick_start(grid: Grid, seats: usize, random: &mut Random) -> Vec<Line> {
    let mut position = Position::new(grid);
    let mut lines = Vec::new();
    while let Some(line) = any_of(position.safe_lines(), random) {
        position = position.after(line);
        lines.push(line);
    }
    let rounds = (lines.len() * 4 / 5 + seats / 2) / seats;
    lines.truncate(rounds.min(lines.len().saturating_sub(1) / seats) * seats);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::random_stream;

    #[test]
    fn a_quick_start_draws_most_safe_lines_and_as_many_for_each_seat() {
        for (side, seats, seed) in (3..=7)
            .flat_map(|side| (2..=4).flat_map(move |seats| (0..20).map(move |n| (side, seats, n))))
        {
            let grid = Grid::new(side, side).unwrap();
            let lines = quick_start(grid, seats, &mut random_stream(seed, 0));
            let mut position = Position::new(grid);
            for &line in &lines {
                assert!(position.safe_lines().contains(line));
                position.draw(line).unwrap();
            }
            assert_eq!(lines.len() % seats, 0);
            assert!((1..grid.lines().len() / 2).contains(&position.safe_lines().len()));
        }
    }
}
