//! One HTTP connection, and how long it may stay open.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;

use axum::extract::ws::WebSocket;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::sync::{mpsc, watch};

use super::conversation::Conversation;
use super::link::{Gone, Link, Links};
use super::messages::{Delivery, LinkRequest};
use super::seat_holders::SeatHolders;
use super::{routes, websocket};
use crate::net::limits::{GREETING_TIME, MAX_REQUEST_BYTES, SPARE_CONNECTION_TIME};
use crate::net::{BrowserHandler, Reception, Visitor};
use crate::present::Catalogue;

pub fn serve_browser() -> BrowserHandler {
    let (links, holders) = (Links::default(), SeatHolders::default());
    Arc::new(move |stream, visitor| {
        Box::pin(serve(stream, visitor, links.clone(), holders.clone()))
    })
}

/// What a connection last did for a link, which decides how long it is kept.
#[derive(Clone, Copy)]
enum Role {
    /// Served a link that has no place yet.
    Greeting,
    /// Holds the poll of a link that has a place. There is one such for each, so it is never evicted.
    Polling,
    /// Served such a link, and waits for its next request.
    Spare,
}

/// The routes' handle on the connection that a request came by.
#[derive(Clone)]
pub struct Connection {
    from: IpAddr,
    reception: Arc<Reception>,
    links: Links,
    holders: SeatHolders,
    role: watch::Sender<Role>,
    upgraded: mpsc::Sender<(WebSocket, &'static Catalogue)>,
}

impl Connection {
    pub async fn answer(
        &self,
        request: LinkRequest,
        language: impl FnOnce() -> &'static Catalogue,
    ) -> Result<Option<Delivery>, Gone> {
        match request {
            LinkRequest::Open => {
                let (visitor, holders) = (self.reception.admit(self.from), self.holders.clone());
                let link = self.links.open(Conversation { visitor, words: language(), holders });
                self.poll(&link, 0).await.map(Some)
            }
            LinkRequest::Poll { link, heard } => {
                self.poll(&*self.links.find(link.0)?, heard).await.map(Some)
            }
            LinkRequest::Send { link, sent, messages } => {
                let link = self.links.find(link.0)?;
                self.keep_for(&link, Role::Spare);
                link.send(sent, messages).await.map(|()| None)
            }
            LinkRequest::Close { link } => {
                self.links.find(link.0)?.close();
                Ok(None)
            }
        }
    }

    pub fn upgrade(&self, socket: WebSocket, words: &'static Catalogue) {
        let _ = self.upgraded.try_send((socket, words));
    }

    async fn poll(&self, link: &Link, heard: usize) -> Result<Delivery, Gone> {
        self.keep_for(link, Role::Polling);
        let delivery = link.poll(heard).await;
        self.keep_for(link, Role::Spare);
        delivery
    }

    fn keep_for(&self, link: &Link, role: Role) {
        self.role.send_replace(if link.has_place() { role } else { Role::Greeting });
    }
}

async fn serve(stream: TcpStream, mut visitor: Visitor, links: Links, holders: SeatHolders) {
    let (role, roles) = watch::channel(Role::Greeting);
    let (upgraded, mut sockets) = mpsc::channel(1);
    let (from, reception) = (visitor.from, visitor.reception.clone());
    let connection =
        Connection { from, reception, links, holders: holders.clone(), role, upgraded };
    if serve_http(stream, connection, &mut visitor, roles).await.is_some()
        && let Some((socket, words)) = visitor.before_joining(sockets.recv()).await
    {
        websocket::serve(socket, Conversation { visitor, words, holders }).await;
    }
}

/// `None` if the connection failed, ran out of time or was evicted.
async fn serve_http(
    stream: TcpStream,
    connection: Connection,
    visitor: &mut Visitor,
    mut roles: watch::Receiver<Role>,
) -> Option<()> {
    let routes = TowerToHyperService::new(routes::all(connection));
    let mut http = pin!(
        http1::Builder::new()
            .max_buf_size(MAX_REQUEST_BYTES)
            .serve_connection(TokioIo::new(stream), routes)
            .with_upgrades()
    );
    loop {
        tokio::select! {
            // An answer that is ready is written, even if the connection's time is up.
            biased;
            result = &mut http => return result.ok(),
            Ok(()) = roles.changed() => match *roles.borrow() {
                Role::Greeting => visitor.stay.renew(GREETING_TIME),
                Role::Polling => visitor.stay.suspend(),
                Role::Spare => visitor.stay.renew(SPARE_CONNECTION_TIME),
            },
            () = visitor.stay.over() => return None,
        }
    }
}
