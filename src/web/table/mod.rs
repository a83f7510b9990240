//! A browser at a table: looking at it from outside, and its link once it has asked for a place.

mod conversation;
mod entrance;
mod link;
mod messages;
mod offer;
mod presenter;
mod requests;
mod scene;

pub use link::{BrowserLink, BrowserLinks, LinkId};
pub use offer::SIDES;
pub use requests::answer;
pub use scene::FinishedGame;
#[cfg(test)]
pub use {
    entrance::Entrance,
    messages::{Delivery, LinkRequest},
};
