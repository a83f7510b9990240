//! The requests that the web page offers as buttons.

use serde::{Deserialize, Serialize};

use crate::engine::Grid;
use crate::present::Catalogue;
use crate::table::{Action, Ink, Request, View};

/// The sizes of page that are offered, in boxes each way.
pub const SIDES: [u8; 4] = [3, 4, 5, 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Button {
    Undo,
    TakeBack,
    DeclineTakeBack,
    AcceptTakeBack,
    Rematch,
    Finish,
    ClaimWin,
    Resign,
    Start,
    Pause,
    Resume,
    Cover,
    Uncover,
    Free,
    Resize,
}

impl Button {
    /// `None` if the request is about a seat and `ink` names none, and for `Resize`, which is no request.
    pub fn request(self, ink: Option<usize>) -> Option<Request> {
        let ink = ink.and_then(|index| Ink::ALL.get(index).copied());
        match self {
            Button::Undo => Some(Request::Undo),
            Button::TakeBack => Some(Request::TakeBack),
            Button::DeclineTakeBack => ink.map(Request::DeclineTakeBack),
            Button::AcceptTakeBack => ink.map(Request::AcceptTakeBack),
            Button::Rematch => Some(Request::Rematch),
            Button::Finish => Some(Request::Finish),
            Button::ClaimWin => Some(Request::ClaimWin),
            Button::Resign => ink.map(Request::Resign),
            Button::Start => Some(Request::Start),
            Button::Pause => Some(Request::Pause),
            Button::Resume => Some(Request::Resume),
            Button::Cover => ink.map(Request::Cover),
            Button::Uncover => ink.map(Request::Uncover),
            Button::Free => ink.map(Request::Free),
            Button::Resize => None,
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    button: Button,
    /// The seat that the request is about. It is sent back with the button, as is the size.
    ink: Option<usize>,
    size: Option<u8>,
    label: String,
    /// The question to ask before the request is sent.
    confirmation: Option<String>,
}

pub fn offers(words: &Catalogue, view: &View) -> Vec<Offer> {
    let offer = |(button, ink): (Button, Option<Ink>)| {
        let ink = ink.map(Ink::index);
        let request = button.request(ink).filter(|&request| view.may(request))?;
        let (label, confirmation) =
            (words.offer(view, request)?, words.confirmation(view, request));
        Some(Offer { button, ink, size: None, label, confirmation })
    };
    let buttons = [
        (Button::Undo, None),
        (Button::TakeBack, None),
        (Button::DeclineTakeBack, view.take_back_to_answer()),
        (Button::AcceptTakeBack, view.take_back_to_answer()),
        (Button::Rematch, None),
        (Button::ClaimWin, None),
        (Button::Finish, None),
        (Button::Resign, view.seat_to_resign()),
        (Button::Start, None),
        (Button::Pause, None),
        (Button::Resume, None),
    ];
    let about_seats = [Button::Cover, Button::Uncover, Button::Free]
        .into_iter()
        .flat_map(|button| Ink::ALL.map(|ink| (button, Some(ink))));
    let resize = |side| {
        let grid = Grid::new(side, side).filter(|&grid| grid != view.record().game().grid())?;
        let label = view.may(Action::Rearrange).then(|| words.offer_of_size(grid))?;
        Some(Offer {
            button: Button::Resize,
            ink: None,
            size: Some(side),
            label,
            confirmation: None,
        })
    };
    let requests = buttons.into_iter().chain(about_seats).filter_map(offer);
    requests.chain(SIDES.into_iter().filter_map(resize)).collect()
}
