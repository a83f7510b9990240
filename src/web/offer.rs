//! The requests that the web page offers as buttons.

use serde::{Deserialize, Serialize};

use crate::present::Catalogue;
use crate::table::{Ink, Request, View};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Button {
    TakeBack,
    DeclineTakeBack,
    AcceptTakeBack,
    Rematch,
    Finish,
    Resign,
}

impl Button {
    /// `None` if the request is about a seat, and `ink` names none.
    pub fn request(self, ink: Option<usize>) -> Option<Request> {
        let ink = ink.and_then(|index| Ink::ALL.get(index).copied());
        match self {
            Button::TakeBack => Some(Request::TakeBack),
            Button::DeclineTakeBack => ink.map(Request::DeclineTakeBack),
            Button::AcceptTakeBack => ink.map(Request::AcceptTakeBack),
            Button::Rematch => Some(Request::Rematch),
            Button::Finish => Some(Request::Finish),
            Button::Resign => ink.map(Request::Resign),
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    button: Button,
    /// The seat that the request is about. It is sent back with the button.
    ink: Option<usize>,
    label: String,
    /// The question to ask before the request is sent.
    confirmation: Option<String>,
}

pub fn offers(words: &Catalogue, view: &View) -> Vec<Offer> {
    let offer = |(button, ink): (Button, Option<Ink>)| {
        let ink = ink.map(Ink::index);
        let request = button.request(ink).filter(|&request| view.may(request))?;
        let (label, confirmation) = (words.offer(request)?, words.confirmation(view, request));
        Some(Offer { button, ink, label, confirmation })
    };
    let buttons = [
        (Button::TakeBack, None),
        (Button::DeclineTakeBack, view.take_back_to_answer()),
        (Button::AcceptTakeBack, view.take_back_to_answer()),
        (Button::Rematch, None),
        (Button::Finish, None),
        (Button::Resign, view.seat_to_resign()),
    ];
    buttons.into_iter().filter_map(offer).collect()
}
