//! Answering what a browser asks of a table.

use axum::response::{IntoResponse, Response};
use http::StatusCode;
use tokio::time::sleep;

use super::conversation::Conversation;
use super::entrance::{Entrance, Greeting};
use super::link::BrowserLink;
use super::messages::{Delivery, JoinRequest, LinkRequest, ToBrowser};
use crate::net::limits::POLL_TIME;
use crate::net::{Newcomer, TableKey};
use crate::store::Text;
use crate::web::connection::{Asker, Role};
use crate::web::cookies::{self, KeptSeat};
use crate::web::responses::{Declined, json};
use crate::web::room::{self, VisitRequest};

/// `key` is the table's, in a room.
pub async fn answer(
    asker: &Asker,
    key: Option<TableKey>,
    request: LinkRequest,
) -> Result<Response, Declined> {
    let links = &asker.connection.links;
    match request {
        LinkRequest::Look { token, known, visit } => {
            let mut seats = cookies::seats(&asker.headers);
            seats.splice(..0, token.map(|token| KeptSeat { token, holder: None }));
            Ok(json(&look(asker, key, &seats, known, visit).await?))
        }
        LinkRequest::Join(request) => join(asker, key, request).await,
        LinkRequest::Poll { link, heard, visit } => {
            let link = links.find(link.0)?;
            keep_connection(asker, &link, Role::Polling);
            let delivery = poll(asker, &link, heard, visit).await;
            keep_connection(asker, &link, Role::Spare);
            Ok(json(&delivery?))
        }
        LinkRequest::Send { link, sent, messages } => {
            let link = links.find(link.0)?;
            keep_connection(asker, &link, Role::Spare);
            link.send(sent, messages).await?;
            Ok(StatusCode::NO_CONTENT.into_response())
        }
        LinkRequest::Close { link } => {
            let link = links.find(link.0)?;
            keep_connection(asker, &link, Role::Spare);
            link.close();
            Ok(StatusCode::NO_CONTENT.into_response())
        }
    }
}

fn keep_connection(asker: &Asker, link: &BrowserLink, role: Role) {
    asker.connection.take_role(if link.has_place() { role } else { Role::Greeting });
}

async fn look(
    asker: &Asker,
    key: Option<TableKey>,
    seats: &[KeptSeat],
    known: Option<String>,
    visit: Option<VisitRequest>,
) -> Result<Entrance, Declined> {
    let port = &asker.connection.port;
    // The handle keeps a room's table awake for as long as someone is looking at it.
    let table = port.table(asker.from, key)?;
    let mut overview = table.watch();
    let entrance_now = || {
        let overview = table.overview();
        let greeting = Greeting::new(asker.words, &overview.summary, port, key);
        Entrance::new(asker.words, greeting, &overview, seats)
    };
    let changed =
        async { while Some(entrance_now().stamp) == known && overview.changed().await.is_ok() {} };
    asker.connection.take_role(Role::Spare);
    let room = tokio::select! {
        biased;
        news = room::news_for_a_table(asker, visit) => Some(news),
        () = changed => None,
        () = sleep(POLL_TIME) => None,
    };
    let mut entrance = entrance_now();
    entrance.room = room;
    Ok(entrance)
}

async fn join(
    asker: &Asker,
    key: Option<TableKey>,
    request: JoinRequest,
) -> Result<Response, Declined> {
    let newcomer = Newcomer::at_table(asker.connection.port.admit(asker.from), key)?;
    if newcomer.summary.table != request.table.0 {
        return Err(Declined::Gone);
    }
    let seat = KeptSeat { token: Text(request.token.0), holder: request.holder };
    let wants_a_seat = !request.watch;
    let link = asker.connection.links.open(Conversation::new(newcomer, key, request, asker.words));
    // A slow disk may take longer than a connection is otherwise given.
    asker.connection.take_role(Role::Spare);
    let mut messages = Vec::new();
    // All in one answer, since each further one would cost a round trip.
    while !messages.iter().any(|told| matches!(told, ToBrowser::Scene(_) | ToBrowser::Goodbye(_))) {
        messages.extend(link.poll(messages.len(), std::future::pending()).await?);
    }
    keep_connection(asker, &link, Role::Spare);
    let mut response = json(&Delivery { link: link.id.to_string(), messages, room: None });
    if wants_a_seat && link.has_place() {
        cookies::keep_seat(&mut response, &asker.headers, &seat);
    }
    Ok(response)
}

async fn poll(
    asker: &Asker,
    link: &BrowserLink,
    heard: usize,
    visit: Option<VisitRequest>,
) -> Result<Delivery, Declined> {
    let mut room = None;
    let has_waited_enough = async {
        tokio::select! {
            news = room::news_for_a_table(asker, visit) => room = Some(news),
            () = sleep(POLL_TIME) => {}
        }
    };
    let messages = link.poll(heard, has_waited_enough).await?;
    Ok(Delivery { link: link.id.to_string(), messages, room })
}
