//! Results over a run of rematches.

use super::record::Record;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// First places by ink, shared ones included.
    pub firsts: [u16; 4],
    pub draws: u16,
    pub games: u16,
}

impl Tally {
    /// With this game counted too, if it is over.
    pub(super) fn with(mut self, record: &Record) -> Tally {
        let count = |total: &mut u16| *total = total.saturating_add(1);
        if let Some(outcome) = record.game().outcome() {
            count(&mut self.games);
            if outcome.winners().is_empty() {
                count(&mut self.draws);
            }
            for &seat in outcome.winners() {
                count(&mut self.firsts[record.player(seat).ink.index()]);
            }
        }
        self
    }
}
