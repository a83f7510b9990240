//! A table as it looks to a browser that has no place at it.

use serde::Serialize;

use crate::net::limits::CHAT_RATE;
use crate::net::protocol::greeting::Summary;
use crate::net::protocol::wire::Reason;
use crate::net::{Failure, Overview, Port, TableKey};
use crate::present::Catalogue;
use crate::web::connection::stamp_of;
use crate::web::cookies::KeptSeat;
use crate::web::room::RoomReply;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Greeting {
    table: String,
    /// The link to send to friends, if it is not the one that the page came by.
    public_link: Option<String>,
    about: String,
    welcome: String,
    /// How many seats are open, as a sentence.
    seats: String,
    has_open_seat: bool,
    is_private: bool,
    chat_burst: u32,
    /// In milliseconds.
    chat_interval: u32,
}

/// The answer to `Look`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entrance {
    greeting: Greeting,
    /// The first of the browser's that the table is keeping.
    seat: Option<KeptSeat>,
    pub stamp: String,
    pub room: Option<RoomReply>,
}

impl Greeting {
    pub fn new(
        words: &Catalogue,
        summary: &Summary,
        port: &Port,
        key: Option<TableKey>,
    ) -> Greeting {
        let public_link = port.public_url.as_ref().zip(key);
        Greeting {
            table: summary.table.to_string(),
            public_link: public_link.map(|(url, key)| format!("{url}{}{key}", TableKey::FOLDER)),
            about: format!("{}×{}", summary.size.0, summary.size.1),
            welcome: words.welcome(summary),
            seats: words.open_seats(summary),
            has_open_seat: summary.open_seats > 0,
            is_private: summary.is_private,
            chat_burst: CHAT_RATE.burst,
            chat_interval: CHAT_RATE.interval.as_millis() as u32,
        }
    }
}

impl Entrance {
    pub fn new(
        words: &Catalogue,
        mut greeting: Greeting,
        overview: &Overview,
        own_seats: &[KeptSeat],
    ) -> Entrance {
        if own_seats.iter().any(|seat| overview.kept_out.contains(&seat.token.0)) {
            greeting.welcome = words.failure(Failure::Refused(Reason::KeptOut));
            (greeting.seats, greeting.has_open_seat) = (String::new(), false);
        }
        let is_kept = |seat: &&KeptSeat| overview.seat_tokens.contains(&Some(seat.token.0));
        let seat = own_seats.iter().find(is_kept).cloned();
        Entrance { stamp: stamp_of(&(&greeting, &seat)), greeting, seat, room: None }
    }
}
