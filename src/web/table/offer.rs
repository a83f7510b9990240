//! What the web page offers as buttons, and where each goes.

use serde::{Deserialize, Serialize};

use crate::ai::Level;
use crate::engine::Grid;
use crate::net::ToHost;
use crate::present::{Catalogue, size_text};
use crate::table::{Action, Ink, Kind, Phase, Request, Revision, State, Venue, View};

/// The sizes of page that are offered, in boxes each way.
pub const SIDES: [u8; 4] = [3, 4, 5, 6];

/// Some come with a value: the ink of a seat, the side of a page, or the number of a level.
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
    AddSeat,
    Resize,
    Level,
}

/// The bar's two ends always hold the same kinds of button, so that none moves under a finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Slot {
    Left,
    Right,
    /// Among the ways to go on from a finished game on one phone.
    Next,
    Menu,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    button: Button,
    /// It is sent back with the button.
    value: Option<usize>,
    slot: Slot,
    label: String,
    /// The question to ask before the request is sent.
    confirmation: Option<String>,
    /// How many of the last lines it would take back.
    erases: usize,
}

impl Button {
    /// `None` if it needs a value, and this is none that it can have.
    pub fn message(
        self,
        revision: Revision,
        value: Option<usize>,
        state: &State,
    ) -> Option<ToHost> {
        Some(match self {
            Button::Resize => {
                let side = value?.try_into().ok()?;
                ToHost::Resize(revision, Grid::new(side, side)?)
            }
            Button::Level => {
                let mut plan = Box::new(state.plan_for_next_game());
                plan.setup.set_level(Level::numbered(value?)?);
                ToHost::Rearrange(revision, plan)
            }
            _ => ToHost::Request(revision, self.request(value)?),
        })
    }

    fn request(self, value: Option<usize>) -> Option<Request> {
        let ink = value.and_then(|index| Ink::ALL.get(index).copied());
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
            Button::AddSeat => Some(Request::AddSeat),
            Button::Resize | Button::Level => None,
        }
    }
}

pub fn offers(words: &Catalogue, view: &View) -> Vec<Offer> {
    let mut offers = requests(words, view);
    if view.may(Action::Rearrange) {
        offers.extend(other_levels(words, view));
        offers.extend(other_sizes(words, view));
    }
    offers
}

/// The first that is allowed takes its end of the bar, and the rest go in the menu.
fn requests(words: &Catalogue, view: &View) -> Vec<Offer> {
    let (asker, holds_up) = (view.take_back_to_answer(), view.seat_to_cover());
    let in_lobby = view.state.phase == Phase::Lobby;
    let mut wanted = vec![
        (Slot::Left, Button::ClaimWin, None),
        (Slot::Left, Button::DeclineTakeBack, asker),
        (Slot::Left, Button::Cover, holds_up),
        (Slot::Left, Button::Rematch, None),
        (Slot::Left, Button::TakeBack, None),
        (Slot::Left, Button::Undo, None),
        (if in_lobby { Slot::Left } else { Slot::Menu }, Button::AddSeat, None),
        (Slot::Right, Button::AcceptTakeBack, asker),
        (Slot::Right, Button::Start, None),
        (Slot::Right, Button::Resume, None),
        (Slot::Right, Button::Finish, None),
        (Slot::Right, Button::Resign, view.seat_to_resign()),
        (Slot::Menu, Button::Pause, None),
    ];
    for button in [Button::Cover, Button::Uncover, Button::Free] {
        let inks = Ink::ALL.into_iter().map(Some);
        let others = inks.filter(|&ink| button != Button::Cover || ink != holds_up);
        wanted.extend(others.map(|ink| (Slot::Menu, button, ink)));
    }

    let mut offers: Vec<Offer> = Vec::new();
    for (slot, button, ink) in wanted {
        let value = ink.map(Ink::index);
        let Some(request) = button.request(value).filter(|&request| view.may(request)) else {
            continue;
        };
        let Some(label) = words.offer(view, request) else { continue };
        let is_taken = offers.iter().any(|offer| offer.slot == slot);
        offers.push(Offer {
            button,
            value,
            slot: if is_taken { Slot::Menu } else { slot },
            label,
            confirmation: words.confirmation(view, request),
            erases: if request == view.undo_request() { view.lines_to_take_back() } else { 0 },
        });
    }
    offers
}

fn change_of_game(button: Button, value: usize, slot: Slot, label: String) -> Offer {
    Offer { button, value: Some(value), slot, label, confirmation: None, erases: 0 }
}

/// One down and one up, after a game on one phone against the computer.
fn other_levels(words: &Catalogue, view: &View) -> Vec<Offer> {
    let level = view.record().players().iter().find_map(|player| match player.kind {
        Kind::Computer(level) => Some(level.number()),
        _ => None,
    });
    let Some(level) = level.filter(|_| view.state.rules.venue == Venue::OneKeyboard) else {
        return Vec::new();
    };
    let offer = |number| {
        let label = words.offer_of_level(Level::numbered(number)?, number > level);
        Some(change_of_game(Button::Level, number, Slot::Next, label))
    };
    [level - 1, level + 1].into_iter().filter_map(offer).collect()
}

fn other_sizes(words: &Catalogue, view: &View) -> Vec<Offer> {
    let offer = |side: u8| {
        let grid = Grid::new(side, side).filter(|&grid| grid != view.record().game().grid())?;
        Some(match view.state.rules.venue {
            Venue::OneKeyboard => {
                change_of_game(Button::Resize, side.into(), Slot::Next, size_text(grid))
            }
            Venue::Network => {
                change_of_game(Button::Resize, side.into(), Slot::Menu, words.offer_of_size(grid))
            }
        })
    };
    SIDES.into_iter().filter_map(offer).collect()
}
