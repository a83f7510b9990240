//! How the table stands, in the words that the terminal and the page for phones both use.

use super::{Kind, Origin, View};
use crate::engine::{Outcome, Seat};

impl View {
    /// That it is this seat's turn, and why if it has just drawn.
    pub fn turn_words(&self, seat: Seat) -> String {
        let record = self.record();
        let name = &record.player(seat).name;
        let last = record.moves().next_back().filter(|&(_, origin)| origin != Origin::Quick);
        let claim =
            ["", "A box! ", "Two boxes! "][last.map_or(0, |(played, _)| played.claimed.len())];
        match (self.only_seat() == Some(seat), claim) {
            (true, "") => "Your turn".to_owned(),
            (true, _) => format!("{claim}Draw again"),
            (false, "") => format!("{name} to draw"),
            (false, _) => format!("{claim}{name} draws again"),
        }
    }

    /// The headline of a finished game, and its sole winner.
    pub fn result_words(&self) -> (String, Option<Seat>) {
        match self.record().game().outcome() {
            Some(Outcome::Win(seat)) if self.only_seat() == Some(seat) => {
                ("You win!".to_owned(), Some(seat))
            }
            Some(Outcome::Win(seat)) => {
                (format!("Winner: {}", self.record().player(seat).name), Some(seat))
            }
            Some(Outcome::Shared(_)) => ("First place is shared".to_owned(), None),
            Some(Outcome::Draw) | None => ("A draw".to_owned(), None),
        }
    }

    /// Who is in a seat at a network table, in a word.
    pub fn standing(&self, seat: Seat) -> &'static str {
        let player = self.record().player(seat);
        let presence = self.state.presence(player.ink);
        match player.kind {
            Kind::Computer(_) => "computer",
            Kind::Person if self.is_host() => "here",
            Kind::Person => "host",
            _ if presence.is_covered => "covered",
            Kind::Open => "open",
            Kind::Guest if presence.is_here => "joined",
            Kind::Guest => "away",
        }
    }
}
