//! Who sits in a seat, and how their boxes are told apart.

use std::fmt;
use std::str::FromStr;

use unicode_width::UnicodeWidthChar;

use super::text::Name;
use crate::ai::Level;
use crate::engine::quoted;

/// A player's colour. It stays with them when the seats rotate, so it also identifies them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    Blue,
    Red,
    Green,
    Violet,
}

impl Ink {
    pub const ALL: [Ink; 4] = [Ink::Blue, Ink::Red, Ink::Green, Ink::Violet];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn keyword(self) -> &'static str {
        ["blue", "red", "green", "violet"][self.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Someone at the table's own keyboard.
    Person,
    Computer(Level),
    /// Someone who has joined over the network.
    Guest,
    /// Waiting for a guest.
    Open,
}

impl Kind {
    /// The kinds that need no network.
    pub fn local() -> impl Iterator<Item = Kind> {
        [Kind::Person].into_iter().chain(Level::ALL.map(Kind::Computer))
    }

    fn all() -> impl Iterator<Item = Kind> {
        Kind::local().chain([Kind::Guest, Kind::Open])
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Kind::Person => f.write_str("person"),
            Kind::Guest => f.write_str("guest"),
            Kind::Open => f.write_str("open"),
            Kind::Computer(level) => f.write_str(level.keyword()),
        }
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(word: &str) -> Result<Kind, String> {
        Kind::all().find(|kind| kind.to_string().eq_ignore_ascii_case(word)).ok_or_else(|| {
            let kinds: Vec<String> = Kind::all().map(|kind| kind.to_string()).collect();
            format!("{} is not one of {}", quoted(word), kinds.join(", "))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    pub ink: Ink,
    pub kind: Kind,
}

/// A different one-cell mark for each player, in seat order: their initial where it can be.
pub fn marks(players: &[Player], ascii_only: bool) -> Vec<char> {
    // Right-to-left letters would reorder the row that they stand in.
    let right_to_left = |c: char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}' | '\u{10800}'..='\u{1efff}');
    let fits = |c: &char| {
        c.is_alphanumeric()
            && c.width() == Some(1)
            && !right_to_left(*c)
            && (c.is_ascii() || !ascii_only)
    };
    // Everyone's initial is tried before anyone's second choice, and in the order of the inks,
    // so that marks do not change with a rematch.
    let mut by_ink: Vec<usize> = (0..players.len()).collect();
    by_ink.sort_by_key(|&seat| players[seat].ink);
    let mut marks = vec![None; players.len()];
    for choices in [1, usize::MAX] {
        for &seat in &by_ink {
            let Player { name, ink, .. } = &players[seat];
            let initials = name.as_str().split(' ').filter_map(|word| word.chars().next());
            let letters = name.as_str().chars().filter(char::is_ascii);
            let digits = ('1'..='9').skip(ink.index());
            let candidates = initials.chain(letters).chain(digits).take(choices);
            let free = |mark: &char| fits(mark) && !marks.contains(&Some(*mark));
            marks[seat] =
                marks[seat].or_else(|| candidates.flat_map(char::to_uppercase).find(free));
        }
    }
    marks.into_iter().map(|mark| mark.unwrap_or('?')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::fixtures::record;

    fn marks_of(names: &str, ascii_only: bool) -> String {
        marks(record("3x3", names, "").players(), ascii_only).into_iter().collect()
    }

    #[test]
    fn marks_are_one_cell_and_all_different_whatever_the_names() {
        assert_eq!(marks_of("Asha,anil,Normal,Nima", false), "AINM");
        assert_eq!(marks_of("normal,normal,normal", false), "N23");
        assert_eq!(marks_of("आशा,आरती,美咲,🙂", false), "आ234");
        assert_eq!(marks_of("आशा,Émile,עדי", true), "1M3");
        assert_eq!(marks_of("4,3,!,?", false), "4356");
    }
}
