//! What a game's screen offers, as the view allows.

use super::{HintState, Pane, Play};
use crate::table::{Action, Phase, Request, Venue, View};
use crate::tui::command::{ARROWS, Command, Offer};

/// What a command asks of the table, whether or not that is allowed.
pub(super) fn request_for(command: Command, view: &View) -> Option<Request> {
    match command {
        Command::Undo => Some(view.undo_request()),
        Command::Redo => Some(Request::Redo),
        Command::Finish if view.may(Request::ClaimWin) => Some(Request::ClaimWin),
        Command::Finish => Some(Request::Finish),
        Command::Rematch => Some(Request::Rematch),
        Command::Resign => view.seat_to_resign().map(Request::Resign),
        Command::Pause if view.state.phase == Phase::Paused => Some(Request::Resume),
        Command::Pause => Some(Request::Pause),
        Command::Yes => view.take_back_to_answer().map(Request::AcceptTakeBack),
        Command::No => view.take_back_to_answer().map(Request::DeclineTakeBack),
        _ => None,
    }
}

impl Play {
    pub(super) fn game_offers(&self) -> Vec<Offer> {
        if self.line_input.is_typing() {
            return self.line_input.offers(None);
        }
        let view = &self.view;
        let mut offers = Vec::new();
        if view.take_back_to_answer().is_some() {
            offers.push(Offer::called(Command::Yes, "allow"));
            offers.push(Offer::called(Command::No, "decline"));
            if self.is_asked_on_the_page() {
                offers.push(Offer::called(Command::Back, "decline").only_in_help());
            }
        }
        if matches!(self.pane, Pane::Past(_)) {
            offers.extend(self.offers_in_the_past());
        } else {
            offers.extend(self.offers_in_play());
        }
        offers.push(Offer::new(Command::Settings).only_in_help());
        offers
    }

    fn offers_in_the_past(&self) -> Vec<Offer> {
        let mut offers = vec![
            Offer::group(&ARROWS, "step").explained("Step through the lines"),
            Offer::group(&[Command::Earlier, Command::Later], "step too").only_in_help(),
            Offer::group(&[Command::First, Command::Last], "go to either end").only_in_help(),
            Offer::called(Command::Enter, "return to the game").only_in_help(),
            self.offer(Command::Chains, Action::ShowChains),
            self.pause_offer(),
            self.offer(Command::Analyse, Action::Review),
            Offer::new(Command::Picture).only_in_help(),
            Offer::called(Command::Back, "return to the game"),
        ];
        offers
            .extend(self.is_at_a_network_table().then(|| self.offer(Command::Chat, Action::Chat)));
        // These are for the page as it is now, and say so.
        let for_now = [Command::Take, Command::TypeLine, Command::Undo, Command::Hint];
        offers.extend(for_now.map(|command| Offer::new(command).possible_if(false)));
        offers
    }

    fn offers_in_play(&self) -> Vec<Offer> {
        let (view, record) = (&self.view, self.view.record());
        let mut offers = Vec::new();
        if self.awaited_bot().is_some() {
            offers.push(Offer::called(Command::Enter, "start the bot"));
        } else if view.may(Action::Hurry) && self.handle.is_in_this_process {
            offers.push(Offer::called(Command::Enter, "skip ahead"));
        }
        offers.extend(self.line_input.offers(view.own_turn().map(|_| record.game().position())));
        if matches!(&self.hint, Some(HintState::Found(hint)) if hint.contrast.is_some()) {
            offers.push(Offer::new(Command::Why));
        }
        if matches!(&self.hint, Some(HintState::Found(_))) {
            offers.push(Offer::new(Command::Terms));
        }
        offers.extend(self.next_step_offer());
        let undo = if self.is_at_a_network_table() {
            Offer::called(Command::Undo, "take back").explained("Ask to take your last line back")
        } else {
            Offer::new(Command::Undo)
        };
        let finish = if view.may(Request::ClaimWin) {
            Offer::called(Command::Finish, "claim the win").explained("Claim the win")
        } else {
            Offer::new(Command::Finish)
        };
        offers.extend([
            self.if_allowed(Offer::new(Command::Rematch)),
            self.offer(Command::Review, Action::Review),
            Offer::called(Command::NewGame, "change the game")
                .possible_if(view.may(Action::Rearrange)),
            self.if_allowed(finish),
            self.if_allowed(undo),
            self.if_allowed(Offer::new(Command::Redo)),
            self.offer(Command::Hint, Action::Hint).explained("Aim at a good line"),
            self.offer(Command::Chains, Action::ShowChains).in_bar_if(view.may(Action::Hint)),
        ]);
        if self.is_at_a_network_table() {
            offers.push(self.offer(Command::Chat, Action::Chat));
            offers.push(Offer::new(Command::Seats).in_bar_if(view.is_in_charge()));
        }
        offers.extend([
            self.pause_offer(),
            Offer::called(Command::Earlier, "look back")
                .explained("Look back through the lines; so does a click on one")
                .only_in_help()
                .possible_if(record.is_begun()),
            Offer::group(&[Command::Later, Command::First, Command::Last], "step through them")
                .possible_if(false),
            self.if_allowed(Offer::new(Command::Resign)).in_bar_if(record.is_begun()),
            self.offer(Command::Analyse, Action::Review),
            Offer::new(Command::Picture).only_in_help(),
        ]);
        if !self.stopped_bots.is_empty() {
            offers.push(Offer::new(Command::StartBot).only_in_help());
        }
        offers.push(Offer::new(Command::Leave));
        offers
    }

    /// Whether a request to take a line back is the nearest thing for Esc to dismiss.
    pub(super) fn is_asked_on_the_page(&self) -> bool {
        self.view.take_back_to_answer().is_some()
            && matches!(self.pane, Pane::Game)
            && !self.line_input.is_half_chosen()
    }

    fn pause_offer(&self) -> Offer {
        let is_paused = self.view.state.phase == Phase::Paused;
        self.if_allowed(Offer::called(Command::Pause, if is_paused { "go on" } else { "pause" }))
    }

    fn offer(&self, command: Command, action: Action) -> Offer {
        Offer::new(command).possible_if(self.view.may(action))
    }

    fn if_allowed(&self, offer: Offer) -> Offer {
        let request = request_for(offer.command(), &self.view);
        offer.possible_if(request.is_some_and(|request| self.view.may(request)))
    }

    fn is_at_a_network_table(&self) -> bool {
        self.view.state.rules.venue == Venue::Network
    }
}
