//! Who is ahead, by proof or by estimate.

use super::catalogue::{Catalogue, message};
use super::coach::result_and_margin;
use crate::ai::Chances;
use crate::coach::Outlook;
use crate::engine::{Line, Seat};
use crate::table::Record;

/// An estimate is never put as a certainty.
fn percent(chance: f32) -> u32 {
    ((100.0 * chance).round() as u32).clamp(1, 99)
}

impl Catalogue {
    pub fn outlook(&self, record: &Record, outlook: Outlook) -> String {
        match outlook {
            Outlook::Proven(margin) => self.with_best_play(record, Seat::FIRST, margin),
            Outlook::Estimated(chances) => self.estimate(record, chances),
        }
    }

    /// `margin` is the final one of `seat`.
    pub fn with_best_play(&self, record: &Record, seat: Seat, margin: i32) -> String {
        message!(self, OUTLOOK_PROVEN, "result" => self.final_result(record, seat, margin))
    }

    /// Such as "Asha wins by 3".
    pub fn final_result(&self, record: &Record, seat: Seat, margin: i32) -> String {
        let winner = if margin < 0 { seat.next(2) } else { seat };
        let (result, margin) = result_and_margin(margin);
        message!(self, OUTLOOK_RESULT, "result" => result, "margin" => margin, "name" => record.player(winner).name.as_str())
    }

    /// Of the likeliest result.
    pub(super) fn estimate(&self, record: &Record, chances: Chances) -> String {
        let second = Seat::FIRST.next(2);
        let favourite =
            if chances.of_win(second) > chances.of_win(Seat::FIRST) { second } else { Seat::FIRST };
        if chances.of_tie() > chances.of_win(favourite) {
            return message!(self, OUTLOOK_ESTIMATED_TIE, "percent" => percent(chances.of_tie()));
        }
        message!(self, OUTLOOK_ESTIMATED, "name" => record.player(favourite).name.as_str(),
            "percent" => percent(chances.of_win(favourite)))
    }

    pub fn masters_guess(&self, line: Line) -> String {
        message!(self, ANALYSIS_GUESS, "line" => line.to_string())
    }
}
