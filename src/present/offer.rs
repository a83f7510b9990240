//! The words for what a player can ask for, and the questions that come before it.

use super::catalogue::{Catalogue, message};
use super::status::size_text;
use crate::ai::Level;
use crate::engine::Grid;
use crate::table::{Ink, Presence, Request, View};

impl Catalogue {
    /// The label of a button that makes a request, for those that have one.
    pub fn offer(&self, view: &View, request: Request) -> Option<String> {
        match request {
            Request::Undo => Some(message!(self, OFFER_UNDO)),
            Request::Start => Some(message!(self, OFFER_START)),
            Request::AddSeat => Some(message!(self, OFFER_ADD_SEAT)),
            Request::Pause => Some(message!(self, OFFER_PAUSE)),
            Request::Resume => Some(message!(self, OFFER_RESUME)),
            Request::Free(ink) => Some(message!(self, OFFER_FREE, "name" => name_at(view, ink)?)),
            Request::Cover(ink) => Some(message!(self, OFFER_COVER, "name" => name_at(view, ink)?)),
            Request::Uncover(ink) => {
                Some(message!(self, OFFER_UNCOVER, "name" => name_at(view, ink)?))
            }
            Request::Finish => Some(message!(self, OFFER_FINISH)),
            Request::ClaimWin => Some(message!(self, OFFER_CLAIM_WIN)),
            Request::Rematch => Some(message!(self, OFFER_REMATCH)),
            Request::TakeBack => Some(message!(self, OFFER_TAKE_BACK)),
            Request::AcceptTakeBack(_) => Some(message!(self, OFFER_ACCEPT_TAKE_BACK)),
            Request::DeclineTakeBack(_) => Some(message!(self, OFFER_DECLINE_TAKE_BACK)),
            Request::Resign(_) => Some(message!(self, OFFER_RESIGN)),
            _ => None,
        }
    }

    pub fn offer_of_size(&self, grid: Grid) -> String {
        message!(self, OFFER_RESIZE, "size" => size_text(grid))
    }

    pub fn offer_of_level(&self, level: Level, is_harder: bool) -> String {
        let way = if is_harder { "up" } else { "down" };
        message!(self, OFFER_LEVEL, "way" => way, "level" => self.level_name(level))
    }

    /// What to ask before a request that ends someone's game, takes it out of their hands, or
    /// does more than they may think.
    pub fn confirmation(&self, view: &View, request: Request) -> Option<String> {
        match request {
            Request::Finish => Some(message!(self, CONFIRM_FINISH)),
            Request::Free(ink) if view.state.presence(ink) == Presence::Here => {
                Some(message!(self, CONFIRM_KEEP_OUT, "name" => name_at(view, ink)?))
            }
            Request::Free(ink) => Some(message!(self, CONFIRM_FREE, "name" => name_at(view, ink)?)),
            Request::Cover(ink) => {
                Some(message!(self, CONFIRM_COVER, "name" => name_at(view, ink)?))
            }
            Request::TakeBack => self.before_taking_back(view),
            Request::Resign(ink) => self.before_resigning(view, ink),
            _ => None,
        }
    }

    /// One line is what anyone expects to lose.
    fn before_taking_back(&self, view: &View) -> Option<String> {
        let moves @ [first, _, ..] = view.moves_to_take_back() else { return None };
        let line = first.line.to_string();
        Some(message!(self, CONFIRM_TAKE_BACK, "line" => line, "lines" => moves.len()))
    }

    fn before_resigning(&self, view: &View, ink: Ink) -> Option<String> {
        let (record, seat) = (view.record(), view.state.seat_of(ink)?);
        let name = |seat| record.player(seat).name.as_str();
        let others: Vec<_> = record.contenders().filter(|&other| other != seat).collect();
        Some(match others[..] {
            [winner] if view.only_seat() != Some(seat) => {
                message!(self, CONFIRM_RESIGN_FOR, "name" => name(seat), "winner" => name(winner))
            }
            _ if view.only_seat() != Some(seat) => {
                message!(self, CONFIRM_RESIGN_FOR_AMONG_MORE, "name" => name(seat))
            }
            [winner] => message!(self, CONFIRM_RESIGN, "winner" => name(winner)),
            _ => message!(self, CONFIRM_RESIGN_AMONG_MORE),
        })
    }
}

fn name_at(view: &View, ink: Ink) -> Option<&str> {
    view.state.player_with(ink).map(|player| player.name.as_str())
}
