//! The letter in each player's boxes. It is never a digit, which would read as a score.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::player::Player;
use super::setup::Entrant;
use crate::engine::SEATS;

/// Right-to-left letters would reorder the row that they stand in.
fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}' | '\u{10800}'..='\u{1efff}')
}

/// The letter of a player who is known only by number: B for "Player 2", where P and L would say nothing.
fn letter_if_unnamed(player: &Player) -> Option<char> {
    let place = (0..*SEATS.end()).find(|&place| Entrant::unnamed(place).name == player.name)?;
    ('A'..='Z').nth(place)
}

/// A player's initial, then their other initials and letters, and then the alphabet.
fn candidates(player: &Player) -> impl Iterator<Item = char> {
    let by_number = letter_if_unnamed(player);
    let name = if by_number.is_some() { "" } else { player.name.as_str() };
    let starts = name.split(' ').chain(name.graphemes(true)).filter_map(|part| part.chars().next());
    let from_name = starts.filter_map(|letter| letter.to_uppercase().next());
    by_number.into_iter().chain(from_name).chain('A'..='Z')
}

/// A different one-cell mark for each player, in seat order: their initial where it can be.
pub fn marks(players: &[Player], ascii_only: bool) -> Vec<char> {
    let fits = |letter: char| {
        letter.is_alphabetic()
            && letter.width() == Some(1)
            && !is_right_to_left(letter)
            && (letter.is_ascii() || !ascii_only)
    };
    // Everyone's initial is tried before anyone's second choice, and in the order of the inks,
    // so that marks do not change with a rematch. A name has more right to a letter than a number.
    let mut in_order: Vec<usize> = (0..players.len()).collect();
    in_order.sort_by_key(|&seat| (letter_if_unnamed(&players[seat]).is_some(), players[seat].ink));
    let mut marks = vec![None; players.len()];
    for choices in [1, usize::MAX] {
        for &seat in &in_order {
            let is_free = |&mark: &char| fits(mark) && !marks.contains(&Some(mark));
            marks[seat] =
                marks[seat].or_else(|| candidates(&players[seat]).take(choices).find(is_free));
        }
    }
    marks.into_iter().map(|mark| mark.unwrap_or('?')).collect()
}

/// For where there is room for more than a cell: a name's first syllable, if no other name has it.
pub fn wide_marks(players: &[Player]) -> Vec<String> {
    let first = |player: &Player| {
        player.name.as_str().graphemes(true).next().unwrap_or_default().to_uppercase()
    };
    let mark = |(player, narrow): (&Player, char)| {
        let syllable = first(player);
        let is_own = players.iter().filter(|other| first(other) == syllable).count() == 1;
        let is_named = letter_if_unnamed(player).is_none();
        if is_named && is_own && syllable.starts_with(char::is_alphabetic) {
            syllable
        } else {
            narrow.to_string()
        }
    };
    players.iter().zip(marks(players, false)).map(mark).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::fixtures::record;

    fn marks_of(names: &str, ascii_only: bool) -> String {
        marks(record("3x3", names, "").players(), ascii_only).into_iter().collect()
    }

    #[test]
    fn marks_are_letters_of_one_cell_and_all_different_whatever_the_names() {
        assert_eq!(marks_of("Asha,anil,Normal,Nima", false), "AINM");
        assert_eq!(marks_of("normal,normal,normal", false), "NOR");
        assert_eq!(marks_of("Player 1,Player 2", false), "AB");
        assert_eq!(marks_of("सीता,सुरेश,सानु,सबिन", false), "सरनब");
        assert_eq!(marks_of("आशा,आरती,美咲,🙂", false), "आरAB");
        assert_eq!(marks_of("आशा,Émile,עדי", true), "AMB");
        assert_eq!(marks_of("4,3,!,?", false), "ABCD");
    }

    #[test]
    fn an_unnamed_player_has_the_letter_of_their_number_where_it_is_free() {
        assert_eq!(marks_of("Mina,Player 2,Player 3,Player 4", false), "MBCD");
        assert_eq!(marks_of("Chandra,Player 2,Player 3,Player 4", false), "CBAD");
        assert_eq!(marks_of("Player 1,Asha", false), "BA");
        assert_eq!(wide_marks(record("3x3", "Mina,Player 2", "").players()), ["M", "B"]);
    }

    #[test]
    fn wide_marks_are_whole_syllables() {
        let wide = |names| wide_marks(record("3x3", names, "").players());
        assert_eq!(wide("सीता,सुरेश,सानु,सबिन"), ["सी", "सु", "सा", "स"]);
        assert_eq!(wide("Asha,anil,美咲,4"), ["A", "N", "美", "C"]);
    }
}
