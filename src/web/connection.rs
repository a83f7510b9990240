//! One HTTP connection, and how long it may stay open.

use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::{Arc, OnceLock};

use axum::body::Body;
use axum::extract::ws::WebSocket;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::sync::{mpsc, watch};

use super::conversation::Conversation;
use super::link::{Gone, Link, Links};
use super::messages::{Delivery, LinkRequest};
use super::review::WordedReview;
use super::routes::Routes;
use super::websocket;
use crate::driver::Reviews;
use crate::net::limits::{GREETING_TIME, MAX_REQUEST_BYTES, SPARE_CONNECTION_TIME};
use crate::net::protocol::room::RoomRefusal;
use crate::net::{Arrival, BrowserHandler, Reception, Visitor};
use crate::present::Catalogue;

/// What the connections of one listener share.
struct Shared {
    routes: Routes,
    links: Links,
    reviews: Reviews,
}

pub fn serve_browser() -> BrowserHandler {
    // Made for the first browser, since many tables never see one.
    let shared = OnceLock::new();
    Arc::new(move |stream, arrival| {
        let shared = shared.get_or_init(|| {
            let is_room = arrival.reception.room().is_some();
            let routes = if is_room { Routes::of_a_room() } else { Routes::of_a_table() };
            Arc::new(Shared { routes, links: Links::default(), reviews: Reviews::new() })
        });
        Box::pin(serve(stream, arrival, Arc::clone(shared)))
    })
}

/// What a connection last did, which decides how long it is kept.
#[derive(Clone, Copy)]
enum Role {
    /// Anything but serve a link that has a place.
    Greeting,
    /// Holds the poll of a link that has a place. There is one such for each, so it is never evicted.
    Polling,
    /// Served such a link, and waits for its next request.
    Spare,
}

pub enum LinkAnswer {
    Delivery(Delivery),
    Review(WordedReview),
    Done,
}

pub enum LinkError {
    Gone,
    NothingToReview,
    Refused(RoomRefusal),
}

impl From<Gone> for LinkError {
    fn from(Gone: Gone) -> LinkError {
        LinkError::Gone
    }
}

impl From<RoomRefusal> for LinkError {
    fn from(refusal: RoomRefusal) -> LinkError {
        LinkError::Refused(refusal)
    }
}

/// The routes' handle on the connection that a request came by.
pub struct Connection {
    /// The other end of the socket, which may be a proxy.
    pub peer: IpAddr,
    pub reception: Arc<Reception>,
    /// The limit that it is past, if any.
    pub refusal: Option<RoomRefusal>,
    shared: Arc<Shared>,
    role: watch::Sender<Role>,
    upgraded: mpsc::Sender<(WebSocket, IpAddr, &'static Catalogue)>,
}

impl Connection {
    pub async fn answer(
        &self,
        from: IpAddr,
        request: LinkRequest,
        language: impl FnOnce() -> &'static Catalogue,
    ) -> Result<LinkAnswer, LinkError> {
        let links = &self.shared.links;
        match request {
            LinkRequest::Open { table } => {
                let key = table.map(|key| key.parse()).transpose();
                let key = key.map_err(|_| RoomRefusal::NoSuchTable)?;
                let visitor = Visitor::at_table(self.reception.admit(from), key)?;
                self.poll(&links.open(Conversation::new(visitor, key, language())), 0).await
            }
            LinkRequest::Poll { link, heard } => self.poll(&*links.find(link.0)?, heard).await,
            LinkRequest::Send { link, sent, messages } => {
                let link = links.find(link.0)?;
                self.keep_for(&link, Role::Spare);
                link.send(sent, messages).await?;
                Ok(LinkAnswer::Done)
            }
            LinkRequest::Review { link } => {
                let game = links.find(link.0)?.finished_game.borrow().clone();
                let game = game.ok_or(LinkError::NothingToReview)?;
                Ok(LinkAnswer::Review(game.review(&self.shared.reviews, from)?))
            }
            LinkRequest::Close { link } => {
                links.find(link.0)?.close();
                Ok(LinkAnswer::Done)
            }
        }
    }

    pub fn upgrade(&self, socket: WebSocket, from: IpAddr, words: &'static Catalogue) {
        let _ = self.upgraded.try_send((socket, from, words));
    }

    async fn poll(&self, link: &Link, heard: usize) -> Result<LinkAnswer, LinkError> {
        self.keep_for(link, Role::Polling);
        let delivery = link.poll(heard).await;
        self.keep_for(link, Role::Spare);
        Ok(LinkAnswer::Delivery(delivery?))
    }

    fn keep_for(&self, link: &Link, role: Role) {
        self.role.send_replace(if link.has_place() { role } else { Role::Greeting });
    }
}

async fn serve(stream: TcpStream, mut arrival: Arrival, shared: Arc<Shared>) {
    let (role, roles) = watch::channel(Role::Greeting);
    let (upgraded, mut sockets) = mpsc::channel(1);
    let connection = Connection {
        peer: arrival.from,
        reception: arrival.reception.clone(),
        refusal: arrival.permit.as_ref().err().copied(),
        shared,
        role,
        upgraded,
    };
    if serve_http(stream, Arc::new(connection), &mut arrival, roles).await.is_some()
        && let Some((socket, from, words)) = arrival.stay.during(sockets.recv()).await
    {
        arrival.from = from;
        if let Ok(visitor) = Visitor::at_table(arrival, None) {
            websocket::serve(socket, Conversation::new(visitor, None, words)).await;
        }
    }
}

/// `None` if the connection failed, ran out of time or was evicted.
async fn serve_http(
    stream: TcpStream,
    connection: Arc<Connection>,
    arrival: &mut Arrival,
    mut roles: watch::Receiver<Role>,
) -> Option<()> {
    let is_admitted = connection.refusal.is_none();
    let service = service_fn(move |request: hyper::Request<Incoming>| {
        let connection = connection.clone();
        // Each request starts the time again, so a proxy can tell how long a connection will last.
        if is_admitted {
            connection.role.send_replace(Role::Greeting);
        }
        async move {
            let routes = &connection.shared.routes;
            Ok::<_, Infallible>(routes.answer(connection.clone(), request.map(Body::new)).await)
        }
    });
    let mut http = pin!(
        http1::Builder::new()
            .max_buf_size(MAX_REQUEST_BYTES)
            .keep_alive(is_admitted)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    loop {
        tokio::select! {
            // An answer that is ready is written, even if the connection's time is up.
            biased;
            result = &mut http => return result.ok(),
            Ok(()) = roles.changed() => match *roles.borrow() {
                Role::Greeting => arrival.stay.renew(GREETING_TIME),
                Role::Polling => arrival.stay.suspend(),
                Role::Spare => arrival.stay.renew(SPARE_CONNECTION_TIME),
            },
            () = arrival.stay.over() => return None,
        }
    }
}
