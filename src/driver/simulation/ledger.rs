//! What the host has saved and what everyone has asked for, against which every screen is checked.

use std::time::Instant;

use crate::net::{Change, Host};
use crate::table::{
    Event, Forfeit, GameId, Ink, Origin, Presence, Record, Request, Revision, State, TableImage,
    View, Who,
};

pub const NOT_STORED: &str = "something is announced that a kill would lose";

/// Each thing that must outlive a kill is named here, apart from the runner's own idea of them.
pub fn check_stored(stored: &TableImage, host: &Host) {
    let (kept, state) = (&stored.state, host.state());
    let covered = |state: &State| state.presence.map(|presence| presence == Presence::Covered);
    let is_stored = kept.record == state.record
        && kept.revision.restarts() == state.revision.restarts()
        && kept.phase == state.phase
        && kept.rules == state.rules
        && kept.in_charge == state.in_charge
        && kept.rightly_in_charge == state.rightly_in_charge
        && kept.rematch_askers == state.rematch_askers
        && kept.earlier_games == state.earlier_games
        && covered(kept) == covered(state)
        && stored.credentials == *host.credentials();
    assert!(is_stored, "{NOT_STORED}");
}

#[derive(Default)]
pub struct Ledger {
    /// Every state that has reached the disk, in order.
    saved: Vec<State>,
    /// Each with the game and the revision that it answered.
    requests: Vec<(Who, GameId, Revision, Request)>,
    pub take_backs: u64,
    pub rematches: u64,
    pub resignations: u64,
    pub losses_on_time: u64,
    pub changes_of_charge: u64,
}

impl Ledger {
    pub fn note_request(&mut self, view: &View, request: Request) {
        self.requests.push((view.viewer, view.record().id, view.state.revision, request));
    }

    fn has_asked(&self, who: Who, state: &State, is_it: impl Fn(Request) -> bool) -> bool {
        let at = (who, state.record.id, state.revision);
        self.requests
            .iter()
            .any(|&(who, game, revision, request)| (who, game, revision) == at && is_it(request))
    }

    /// A game only changes by a line that was asked for or timed, a take-back with everyone's
    /// consent, or a player's own resignation. Only a finished game is followed by another.
    pub fn note_saved(&mut self, Change { state, events }: &Change) {
        if let Some(before) = self.saved.last().cloned() {
            if before.in_charge != state.in_charge {
                self.changes_of_charge += 1;
                let presence =
                    |ink: Option<Ink>| state.presence(ink.expect("a host's role never passes"));
                let is_regained = before.rightly_in_charge == state.ink_in_charge();
                assert!(
                    (is_regained || presence(before.ink_in_charge()) != Presence::Here)
                        && presence(state.ink_in_charge()) == Presence::Here,
                    "the role passed from someone who was here, or to someone who was not"
                );
            }
            if before.record.id == state.record.id {
                self.check_lines(&before, &state.record);
                self.check_resignations(&before, state);
            } else {
                assert!(before.record.is_over(), "an unfinished game was replaced");
                if !events.contains(&Event::Rearranged) {
                    self.check_rematch(before.record.id, state);
                }
            }
        }
        self.saved.push(state.clone());
    }

    /// For a game that began with no lobby before it.
    fn check_rematch(&mut self, last_game: GameId, state: &State) {
        self.rematches += 1;
        for who in state.record.game().seats().map(|seat| state.occupant(seat)) {
            let wish = (who, last_game, Request::Rematch);
            let mut requests = self.requests.iter();
            let has_asked = requests.any(|&(who, game, _, request)| (who, game, request) == wish);
            assert!(who == Who::Computer || has_asked, "a rematch began unasked");
        }
    }

    fn check_lines(&mut self, before: &State, after: &Record) {
        let common = before.record.len().min(after.len());
        assert!(
            before.record.moves().take(common).eq(after.moves().take(common)),
            "a line changed"
        );
        for (played, origin) in after.moves().skip(common) {
            let is_asked = self.has_asked(before.holder(played.seat), before, |request| {
                request == Request::Draw(played.line)
            });
            assert!(origin == Origin::Timer || is_asked, "nobody asked for that line");
        }
        if after.len() < before.record.len() {
            self.take_backs += 1;
            let consents =
                |request| matches!(request, Request::TakeBack | Request::AcceptTakeBack(_));
            for who in before.record.game().seats().map(|seat| before.holder(seat)) {
                assert!(
                    who == Who::Computer || self.has_asked(who, before, consents),
                    "a line was lost without consent"
                );
            }
        }
    }

    fn check_resignations(&mut self, before: &State, now: &State) {
        let after = &now.record;
        assert!(
            before
                .record
                .resignations()
                .iter()
                .all(|resignation| after.has_resigned(resignation.seat))
        );
        for resignation in &after.resignations()[before.record.resignations().len()..] {
            if resignation.cause == Forfeit::OutOfTime {
                self.losses_on_time += 1;
                // A seat can be covered just after its time runs out, or taken back with none left.
                let sitters = [before, now].map(|state| state.occupant(resignation.seat));
                assert!(sitters != [Who::Computer; 2], "the computer lost on time");
                let left = now.clock_at(Instant::now(), resignation.seat);
                assert!(left.is_none_or(|left| left.is_zero()), "someone lost with time left");
                continue;
            }
            self.resignations += 1;
            let asked = (
                before.occupant(resignation.seat),
                after.id,
                Request::Resign(after.player(resignation.seat).ink),
            );
            assert!(
                self.requests.iter().any(|&(who, game, _, request)| (who, game, request) == asked),
                "nobody resigned"
            );
        }
    }

    pub fn check_reopened(&self, state: &State) {
        let last = self.saved.last().map(|last| &last.record);
        assert!(
            last.is_none_or(|last| last.moves().eq(state.record.moves())),
            "a restart changed the page"
        );
    }

    pub fn check_view(&self, view: &View) {
        let is_it = |saved: &State| {
            saved.revision == view.state.revision && saved.record == view.state.record
        };
        assert!(
            self.saved.iter().rev().any(is_it),
            "a guest sees a board that the host never saved"
        );
    }

    pub fn check_result(&self, record: &Record) {
        assert!(
            record.is_over() && self.saved.iter().any(|saved| saved.record == *record),
            "a result differs"
        );
    }

    pub fn check_accepted(&self, request: Request, before: &Record) {
        let mut games =
            self.saved.iter().map(|saved| &saved.record).filter(|record| record.id == before.id);
        let has_happened = match request {
            Request::Draw(line) => {
                games.any(|record| record.game().lines().nth(before.len()) == Some(line))
            }
            Request::Resign(_) => {
                games.any(|record| record.resignations().len() > before.resignations().len())
            }
            _ => true,
        };
        assert!(has_happened, "an accepted request is missing");
    }
}
