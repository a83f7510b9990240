//! Choices that need no search.

use rand::seq::{IndexedRandom, SliceRandom};

use super::Random;
use crate::engine::{Line, LineSet, Position};

pub(super) fn any_of(lines: LineSet, random: &mut Random) -> Option<Line> {
    lines.iter().collect::<Vec<_>>().choose(random).copied()
}

pub(super) fn easy_line(position: Position, random: &mut Random) -> Option<Line> {
    any_of(position.claiming_lines(), random).or_else(|| any_of(position.open_lines(), random))
}

pub(crate) fn normal_line(position: Position, random: &mut Random) -> Option<Line> {
    by_normal_preference(position, random).first().copied()
}

/// Every line that Normal might draw: a box, or else the smallest gift.
pub(crate) fn normal_choices(position: Position) -> LineSet {
    if !position.claiming_lines().is_empty() {
        return position.claiming_lines();
    }
    let open = position.open_lines().iter();
    let least = open.clone().map(|line| position.gift(line)).min();
    open.filter(|&line| Some(position.gift(line)) == least).collect()
}

/// The open lines: claims first, then by the size of their gift, and equals at random.
pub(super) fn by_normal_preference(position: Position, random: &mut Random) -> Vec<Line> {
    let claiming = position.claiming_lines();
    let mut lines: Vec<Line> = position.open_lines().iter().collect();
    lines.shuffle(random);
    lines.sort_by_cached_key(|&line| (!claiming.contains(line)).then(|| position.gift(line)));
    lines
}
