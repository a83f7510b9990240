//! What a web page asks of a room: to open a table, or to be counted as present.

mod bulletin;
mod games;
mod new_game;
mod visit;

use axum::response::Response;
use serde::Deserialize;
pub use visit::{RoomReply, VisitRequest, news_for_a_table};

use super::connection::{Asker, Role};
use super::cookies;
use super::responses::{Declined, json};
use crate::net::Caller;
use crate::net::protocol::room::VisitorId;
use crate::store::Text;

/// The body of a POST to `room`.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum RoomRequest {
    Open(new_game::OpenRequest),
    Visit(VisitRequest),
}

/// Who someone is in a room, and what lets them in.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pass {
    /// `None` from a browser that is new here, or has lost what it stored.
    #[cfg_attr(test, ts(as = "Option<String>"))]
    visitor: Option<Text<VisitorId>>,
    code: Option<String>,
}

impl Pass {
    pub fn caller(&self, asker: &Asker) -> Caller<'_> {
        let given = self.visitor.as_ref().map(|visitor| visitor.0);
        let visitor = given.or_else(|| cookies::visitor(&asker.headers));
        Caller { from: asker.from, code: self.code.as_deref(), visitor }
    }
}

pub async fn answer(asker: &Asker, request: RoomRequest) -> Result<Response, Declined> {
    let room = asker.room().ok_or(Declined::Malformed)?;
    // A visit is held, and a slow disk may take longer than a connection is otherwise given.
    asker.connection.take_role(Role::Spare);
    match request {
        RoomRequest::Open(request) => Ok(json(&new_game::open(asker, room, request).await?)),
        RoomRequest::Visit(request) => {
            let reply = visit::news_for_the_front_page(asker, room, request).await;
            let mut response = json(&reply);
            cookies::keep_visitor(&mut response, &asker.headers, reply.visitor.0);
            Ok(response)
        }
    }
}
