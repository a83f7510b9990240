//! The words for what a player can ask for, and the questions that come before it.

use super::catalogue::{Catalogue, message};
use crate::table::{Request, View};

impl Catalogue {
    /// The label of a button that makes a request, for those that have one.
    pub fn offer(&self, request: Request) -> Option<String> {
        match request {
            Request::Finish => Some(message!(self, OFFER_FINISH)),
            Request::Rematch => Some(message!(self, OFFER_REMATCH)),
            Request::TakeBack => Some(message!(self, OFFER_TAKE_BACK)),
            Request::AcceptTakeBack(_) => Some(message!(self, OFFER_ACCEPT_TAKE_BACK)),
            Request::DeclineTakeBack(_) => Some(message!(self, OFFER_DECLINE_TAKE_BACK)),
            Request::Resign(_) => Some(message!(self, OFFER_RESIGN)),
            _ => None,
        }
    }

    /// What to ask before a request that ends someone's game.
    pub fn confirmation(&self, view: &View, request: Request) -> Option<String> {
        let Request::Resign(ink) = request else {
            return (request == Request::Finish).then(|| message!(self, CONFIRM_FINISH));
        };
        let (record, seat) = (view.record(), view.state.seat_of(ink)?);
        let name = |seat| record.player(seat).name.as_str();
        let others: Vec<_> = record.contenders().filter(|&other| other != seat).collect();
        Some(match others[..] {
            [_] if view.only_seat() != Some(seat) => {
                message!(self, CONFIRM_RESIGN_FOR, "name" => name(seat))
            }
            _ if view.only_seat() != Some(seat) => {
                message!(self, CONFIRM_RESIGN_FOR_AMONG_MORE, "name" => name(seat))
            }
            [winner] => message!(self, CONFIRM_RESIGN, "winner" => name(winner)),
            _ => message!(self, CONFIRM_RESIGN_AMONG_MORE),
        })
    }
}
